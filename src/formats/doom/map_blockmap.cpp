#include "formats/doom/map_blockmap.hpp"

#include <algorithm>
#include <map>

#include "base/byte_writer.hpp"
#include "formats/doom/map_geometry.hpp"

namespace mesquite::formats::doom {
namespace {

constexpr std::size_t header_words = 4;
constexpr std::size_t max_words = 0x10000;
constexpr std::uint16_t end_of_list = 0xffff;

}  // namespace

std::optional<Blockmap> read_blockmap(ByteSpan lump, std::size_t line_count) {
  const std::size_t word_count = lump.size() / 2;
  if (word_count < header_words || word_count > max_words || line_count > end_of_list) return std::nullopt;
  ByteReader in(lump, "BLOCKMAP");
  Blockmap blockmap{.origin = read_point(in), .columns = in.u16(), .rows = in.u16()};
  const std::size_t cell_count = static_cast<std::size_t>(blockmap.columns) * blockmap.rows;
  if (cell_count == 0 || header_words + cell_count > word_count) return std::nullopt;

  // Lists may be shared or overlap, so each word is read once, backwards, noting the length of a list begun there.
  constexpr std::uint32_t no_list = 0xffff'ffff;
  std::vector<std::uint32_t> lengths(word_count + 1, no_list);
  blockmap.lines.assign(word_count, LineId(0));
  for (std::size_t at = word_count; at-- > 0;) {
    const unsigned word = lump[2 * at] | lump[2 * at + 1] << 8;
    if (word == end_of_list) {
      lengths[at] = 0;
    } else if (word < line_count && lengths[at + 1] != no_list) {
      lengths[at] = lengths[at + 1] + 1;
      blockmap.lines[at] = LineId(word);
    }
  }

  std::size_t entries = 0;
  blockmap.cells.resize(cell_count);
  for (Blockmap::Cell& cell : blockmap.cells) {
    cell.first = in.u16();
    if (cell.first >= word_count || lengths[cell.first] == no_list) return std::nullopt;
    cell.count = lengths[cell.first];
    entries += cell.count;
  }
  if (entries > max_blockmap_entries) return std::nullopt;
  return blockmap;
}

Bytes write_blockmap(const Blockmap& blockmap) {
  ByteWriter out;
  out.u16(blockmap.origin.x.to_int()).u16(blockmap.origin.y.to_int()).u16(blockmap.columns).u16(blockmap.rows);
  ByteWriter lists;
  std::map<std::vector<LineId>, std::size_t> offsets;
  std::size_t word_count = header_words + blockmap.cells.size();
  for (const Blockmap::Cell& cell : blockmap.cells) {
    const auto lines = std::span(blockmap.lines).subspan(cell.first, cell.count);
    const auto [entry, is_new] = offsets.try_emplace({lines.begin(), lines.end()}, word_count);
    out.u16(entry->second);
    if (!is_new) continue;
    word_count += lines.size() + 1;
    if (word_count > max_words || std::ranges::any_of(lines, [](LineId line) { return line.index >= end_of_list; }))
      return {};
    for (const LineId line : lines) lists.u16(line.index);
    lists.u16(end_of_list);
  }
  return out.append(lists.bytes()).release();
}

}  // namespace mesquite::formats::doom
