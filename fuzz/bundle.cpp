#include "fuzz/bundle.hpp"

#include <algorithm>

#include "base/byte_writer.hpp"

namespace mesquite::fuzz {
namespace {

// Each part is this, a name of eight bytes, and whatever comes before the next.
constexpr std::string_view marker = "<PART>";
constexpr std::size_t name_size = 8;

}  // namespace

Bytes write_bundle(std::span<const vfs::Lump> parts) {
  ByteWriter out;
  for (const vfs::Lump& part : parts) out.append(bytes_of(marker)).name8(part.name).append(part.bytes);
  return out.release();
}

std::vector<vfs::Lump> read_bundle(ByteSpan input) {
  std::vector<vfs::Lump> parts;
  const std::string_view text = as_text(input);
  for (std::size_t start = text.find(marker); start != std::string_view::npos;) {
    start += marker.size();
    const std::size_t end = text.find(marker, start);
    const std::string_view part = text.substr(start, end - start);
    parts.push_back({part.substr(0, name_size), bytes_of(part.substr(std::min(name_size, part.size()))), "fuzz.wad"});
    start = end;
  }
  return parts;
}

vfs::Wad wad_from_bundle(ByteSpan input) {
  return vfs::Wad(File::holding("fuzz.wad", vfs::write_wad(read_bundle(input))));
}

}  // namespace mesquite::fuzz
