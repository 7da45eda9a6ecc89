#include "support/wolf_files.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include <fmt/format.h>

#include "base/byte_writer.hpp"
#include "base/files.hpp"

namespace mesquite::test {
namespace {

using formats::wolf::HuffmanTree;
using formats::wolf::Map;

constexpr std::uint16_t run_tag = 0xabcd;

Bytes pack_plane(const Map::Plane& plane) {
  const Bytes runs =
      ByteWriter().u16(2 * plane.size()).append(pack_rlew({plane.begin(), plane.end()}, run_tag)).release();
  return ByteWriter().u16(runs.size()).append(pack_carmack(runs)).release();
}

void add_maps(WolfFiles& files, std::string_view extension, const std::vector<Map>& maps) {
  ByteWriter head;
  ByteWriter data;
  head.u16(run_tag);
  data.append(bytes_of("TED5v1.0"));
  for (const Map& map : maps) {
    const Bytes walls = pack_plane(map.walls);
    const Bytes objects = pack_plane(map.objects);
    const std::size_t start = data.size();
    head.u32(data.append(walls).append(objects).size());
    data.u32(start)
        .u32(start + walls.size())
        .u32(0)
        .u16(walls.size())
        .u16(objects.size())
        .u16(0)
        .u16(64)
        .u16(64)
        .append(Bytes(16));
  }
  files[fmt::format("MAPHEAD.{}", extension)] = head.append(Bytes(402 - head.size())).release();
  files[fmt::format("GAMEMAPS.{}", extension)] = data.release();
}

// Every letter is a block.
Bytes font() {
  ByteWriter out;
  out.u16(8);
  for (int letter = 0; letter < 256; ++letter) out.u16(770);
  return out.append(Bytes(256, 4)).append(Bytes(32, 1)).release();
}

void add_graphics(WolfFiles& files, const WolfShape& shape) {
  std::vector<Bytes> chunks(shape.graphics_chunks);
  ByteWriter sizes;
  for (int chunk = 3; chunk < shape.graphics_chunks; ++chunk) {
    const auto [width, height] = chunk == shape.status_bar_chunk ? std::pair(320, 40) : std::pair(8, 8);
    sizes.u16(width).u16(height);
    chunks[chunk].assign(static_cast<std::size_t>(width) * height, chunk);
  }
  chunks[0] = sizes.release();
  chunks[1] = chunks[2] = font();
  const ByteSpan ending = bytes_of("^P\r\n^G16,16,3\r\nThe ^C4fend.\r\n^p\r\nTruly.\r\n^E\r\n");
  chunks[shape.end_text_chunk].assign(ending.begin(), ending.end());

  const HuffmanTree tree = huffman_tree_for(ByteWriter()
                                                .append(Bytes(100, shape.status_bar_chunk))
                                                .append(Bytes(shape.extension == "SOD" ? 500 : 0))
                                                .bytes());
  ByteWriter dictionary;
  for (const auto [zero, one] : tree) dictionary.u16(zero).u16(one);
  ByteWriter head;
  ByteWriter data;
  for (const Bytes& chunk : chunks) {
    head.u16(data.size()).u8(data.size() >> 16);
    data.u32(chunk.size()).append(pack_huffman(chunk, tree));
  }
  files[fmt::format("VGADICT.{}", shape.extension)] = dictionary.u32(0).release();
  files[fmt::format("VGAHEAD.{}", shape.extension)] = head.u16(data.size()).u8(data.size() >> 16).release();
  files[fmt::format("VGAGRAPH.{}", shape.extension)] = data.release();
}

// Columns 24 to 39, and rows 48 to 63.
Bytes sprite(int colour) {
  constexpr int pixels_at = 4 + 2 * 16;
  ByteWriter out;
  out.u16(24).u16(39);
  for (int column = 0; column < 16; ++column) out.u16(pixels_at + 16);
  return out.append(Bytes(16, colour)).u16(2 * 64).u16(pixels_at - 48).u16(2 * 48).u16(0).release();
}

// Only the first recording is there.
void add_pages(WolfFiles& files, const WolfShape& shape) {
  constexpr int walls = 12;
  std::vector<Bytes> pages;
  for (int wall = 0; wall < walls; ++wall) std::fill_n(pages.emplace_back(64 * 64, wall + 32).begin(), 64, 15);
  for (int number = 0; number < shape.sprites; ++number) pages.push_back(sprite(number % 100 + 128));
  Bytes& wave = pages.emplace_back(1000);
  for (std::size_t i = 0; i < wave.size(); ++i) wave[i] = i % 20 < 10 ? 64 : 192;
  pages.push_back(ByteWriter().u16(0).u16(1000).release());

  ByteWriter out;
  out.u16(pages.size()).u16(walls).u16(walls + shape.sprites);
  std::size_t offset = 6 + 6 * pages.size();
  for (const Bytes& page : pages) out.u32(std::exchange(offset, offset + page.size()));
  for (const Bytes& page : pages) out.u16(page.size());
  for (const Bytes& page : pages) out.append(page);
  files[fmt::format("VSWAP.{}", shape.extension)] = out.release();
}

// Each effect is one note of half a second: 497 Hz on the speaker, and 388 on the AdLib.
void add_audio(WolfFiles& files, const WolfShape& shape) {
  const Bytes beep = ByteWriter().u32(70).u16(10).append(Bytes(70, 40)).release();
  const Bytes note = ByteWriter()
                         .u32(70)
                         .u16(10)
                         .append(Bytes{0x21, 0x21, 0x3f, 0, 0xf0, 0xf0, 0x0f, 0x0f})
                         .append(Bytes(8))
                         .u8(6)
                         .append(Bytes(70, 128))
                         .release();
  const Bytes song = ByteWriter().u16(4).u8(0xb1).u8(0).u16(700).release();
  ByteWriter head;
  ByteWriter data;
  for (int chunk = 0; chunk < shape.audio_chunks; ++chunk) {
    head.u32(data.size());
    data.append(chunk < shape.sounds ? beep : chunk < 2 * shape.sounds ? note : song);
  }
  files[fmt::format("AUDIOHED.{}", shape.extension)] = head.u32(data.size()).release();
  files[fmt::format("AUDIOT.{}", shape.extension)] = data.release();
}

}  // namespace

Bytes pack_rlew(const formats::wolf::Words& words, std::uint16_t tag) {
  ByteWriter out;
  for (auto at = words.begin(); at != words.end();) {
    const auto end = std::find_if(at, words.end(), [&](std::uint16_t word) { return word != *at; });
    const bool is_run = end - at > 3 || *at == tag;
    if (is_run) out.u16(tag).u16(end - at);
    out.u16(*at);
    at = is_run ? end : at + 1;
  }
  return out.release();
}

Bytes pack_carmack(ByteSpan bytes) {
  ByteWriter out;
  const std::size_t words = bytes.size() / 2;
  for (std::size_t at = 0; at < words;) {
    std::size_t longest = 0;
    std::size_t source = 0;
    for (std::size_t from = 0; from < at; ++from) {
      const ByteSpan rest = bytes.subspan(2 * at, 2 * std::min<std::size_t>(words - at, 255));
      const std::size_t length = (std::ranges::mismatch(rest, bytes.subspan(2 * from)).in1 - rest.begin()) / 2;
      if (length > longest) std::tie(longest, source) = std::pair(length, from);
    }
    const std::uint8_t low = bytes[2 * at];
    const std::uint8_t high = bytes[2 * at + 1];
    if (longest > 1) {
      at - source < 256 ? out.u8(longest).u8(0xa7).u8(at - source) : out.u8(longest).u8(0xa8).u16(source);
    } else {
      high == 0xa7 || high == 0xa8 ? out.u8(0).u8(high).u8(low) : out.u8(low).u8(high);
    }
    at += std::max<std::size_t>(longest, 1);
  }
  return out.release();
}

HuffmanTree huffman_tree_for(ByteSpan sample) {
  std::multiset<std::pair<std::size_t, std::uint16_t>> weights;
  for (std::uint16_t byte = 0; byte < 256; ++byte) weights.emplace(1 + std::ranges::count(sample, byte), byte);
  HuffmanTree tree;
  for (std::size_t node = 0; node < tree.size(); ++node) {
    const auto first = weights.extract(weights.begin()).value();
    const auto second = weights.extract(weights.begin()).value();
    tree[node] = {first.second, second.second};
    weights.emplace(first.first + second.first, 256 + node);
  }
  return tree;
}

Bytes pack_huffman(ByteSpan bytes, const HuffmanTree& tree) {
  std::array<std::vector<bool>, 511> codes;
  for (int node = std::ssize(tree) - 1; node >= 0; --node) {
    for (const bool bit : {false, true}) (codes[tree[node][bit]] = codes[256 + node]).push_back(bit);
  }
  Bytes packed;
  std::size_t count = 0;
  for (const std::uint8_t byte : bytes) {
    for (const bool bit : codes[byte]) {
      if (count % 8 == 0) packed.push_back(0);
      packed.back() |= static_cast<int>(bit) << count++ % 8;
    }
  }
  return packed;
}

Map wolf_map(const std::vector<std::string>& rows, const std::map<char, int>& objects) {
  const std::map<char, std::pair<int, int>> legend{{'#', {1, 0}},   {'.', {108, 0}}, {',', {109, 0}}, {';', {107, 0}},
                                                   {'!', {106, 0}}, {'|', {90, 0}},  {'-', {91, 0}},  {'G', {92, 0}},
                                                   {'L', {21, 0}},  {'S', {1, 98}},  {'P', {108, 20}}};
  Map map{.where = "test"};
  map.walls.fill(1);
  for (std::size_t y = 0; y < rows.size(); ++y) {
    for (std::size_t x = 0; x < rows[y].size(); ++x) {
      const char letter = rows[y][x];
      const auto [wall, object] = legend.contains(letter)
                                      ? legend.at(letter)
                                      : std::pair(std::isupper(letter) != 0 ? 109 : 108, objects.at(letter));
      map.walls[64 * y + x] = wall;
      map.objects[64 * y + x] = object;
    }
  }
  return map;
}

WolfFiles wolf_files(const WolfShape& shape, const std::vector<Map>& maps) {
  WolfFiles files;
  add_maps(files, shape.extension, maps);
  add_graphics(files, shape);
  add_pages(files, shape);
  add_audio(files, shape);
  return files;
}

void write_all(const WolfFiles& files, const std::filesystem::path& folder) {
  for (const auto& [name, bytes] : files) write_file_atomically(folder / name, bytes);
}

}  // namespace mesquite::test
