#include "formats/quake/wad2.hpp"

#include "base/text.hpp"
#include "formats/quake/art.hpp"
#include "formats/quake/checked_reader.hpp"

namespace mesquite::formats::quake {

std::vector<Wad2Entry> read_wad2_directory(const File& file) {
  constexpr std::size_t entry_size = 32;
  CheckedReader in(file.bytes, file.name);
  if (!has_wad2_signature(in.take(4))) in.fail("it is not a WAD2");
  const std::size_t count = in.between(0, 65536, "number of entries");
  in.seek(in.u32());
  in.expect_entries(count, entry_size);
  std::vector<Wad2Entry> entries(count);
  for (Wad2Entry& entry : entries) {
    const std::size_t start = in.u32();
    entry.size = in.u32();
    in.skip(4);
    entry.type = in.u8();
    in.skip(3);
    entry.name = in.padded_text(16);
    if (start > file.bytes.size()) in.fail(fmt::format("{} lies past its end", printable(entry.name)));
    entry.rest = file.bytes.subspan(start);
  }
  return entries;
}

}  // namespace mesquite::formats::quake
