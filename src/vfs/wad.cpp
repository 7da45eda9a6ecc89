#include "vfs/wad.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/byte_reader.hpp"
#include "base/byte_writer.hpp"
#include "base/error.hpp"

namespace mesquite::vfs {
namespace {

constexpr std::size_t header_size = 12;
constexpr std::size_t entry_size = 16;

}  // namespace

std::string Lump::where() const { return fmt::format("{}: {}", file_name, printable(name.text())); }

bool Wad::has_signature(ByteSpan bytes) {
  return as_text(bytes).starts_with("IWAD") || as_text(bytes).starts_with("PWAD");
}

Wad::Wad(File file) : file_(std::make_shared<const File>(std::move(file))) {
  const ByteSpan bytes = file_->bytes;
  ByteReader in(bytes, file_->name, "The download may be incomplete or corrupt: get a fresh copy.");
  if (bytes.empty()) in.fail("it is empty");
  if (!has_signature(bytes)) in.fail("it is not a WAD file, which starts with IWAD or PWAD");
  in.skip(4);
  const std::size_t count = in.u32();
  const std::size_t directory = in.u32();
  if (count > max_lumps) in.fail(fmt::format("its directory claims {} lumps, and the limit is {}", count, max_lumps));
  if (count == 0) return;
  if (directory + count * entry_size > bytes.size())
    in.fail("it is truncated: its directory lies past the end of the file");

  in.seek(directory);
  lumps_.reserve(count);
  for (std::size_t number = 0; number < count; ++number) {
    const std::size_t offset = in.u32();
    const std::size_t size = in.u32();
    const Name8 name = in.name8();
    // Editors leave any offset on an empty marker.
    if (size > 0 && offset + size > bytes.size()) {
      in.fail(fmt::format("it is truncated: lump {} lies past the end of the file", printable(name.text())));
    }
    lumps_.push_back(
        {.name = name, .bytes = size > 0 ? bytes.subspan(offset, size) : ByteSpan{}, .file_name = file_->name});
  }
}

const Lump* Wad::find(Name8 name) const {
  const auto found =
      std::find_if(lumps_.rbegin(), lumps_.rend(), [name](const Lump& lump) { return lump.name == name; });
  return found == lumps_.rend() ? nullptr : &*found;
}

Bytes write_wad(std::span<const Lump> lumps, bool is_main) {
  ByteWriter contents;
  ByteWriter directory;
  for (const Lump& lump : lumps) {
    directory.u32(header_size + contents.size()).u32(lump.bytes.size()).name8(lump.name);
    contents.append(lump.bytes);
  }
  ByteWriter wad;
  wad.append(bytes_of(is_main ? "IWAD" : "PWAD")).u32(lumps.size()).u32(header_size + contents.size());
  return wad.append(contents.bytes()).append(directory.bytes()).release();
}

}  // namespace mesquite::vfs
