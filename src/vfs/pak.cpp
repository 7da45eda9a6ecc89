#include "vfs/pak.hpp"

#include <fmt/core.h>

#include "base/byte_reader.hpp"
#include "base/text.hpp"

namespace mesquite::vfs {

bool has_pak_signature(ByteSpan bytes) { return as_text(bytes).starts_with("PACK"); }

std::vector<PakEntry> read_pak(const File& file) {
  constexpr std::size_t entry_size = 64;
  ByteReader in(file.bytes, file.name);
  if (!has_pak_signature(in.take(4))) in.fail("it is not a pak file");
  const std::size_t directory = in.u32();
  const std::size_t count = in.u32() / entry_size;
  in.seek(directory);
  in.expect_entries(count, entry_size);
  if (count > max_pak_entries) in.fail(fmt::format("it has {} entries, and the limit is {}", count, max_pak_entries));

  std::vector<PakEntry> entries;
  entries.reserve(count);
  while (entries.size() < count) {
    const std::string_view path = in.padded_text(56);
    const std::size_t start = in.u32();
    const std::size_t size = in.u32();
    if (start + size > file.bytes.size()) in.fail(fmt::format("{} lies past its end", printable(path)));
    entries.push_back({std::string(path), file.bytes.subspan(start, size)});
  }
  return entries;
}

}  // namespace mesquite::vfs
