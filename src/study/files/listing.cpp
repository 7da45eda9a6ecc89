#include "study/files/listing.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/xz.hpp"
#include "vfs/folder.hpp"
#include "vfs/pak.hpp"
#include "vfs/zip.hpp"

namespace mesquite::study {
namespace {

namespace fs = std::filesystem;

// Up to this size, copying a file's start costs less than mapping the file.
constexpr std::size_t longest_copied_head = 64 << 10;

Sources list_folder(const Entry& folder) {
  const vfs::WalkLimits limits;
  vfs::Listing listing = vfs::walk_folder(*folder.path(), limits);
  if (!listing.is_complete) {
    throw DataError(folder.where(), fmt::format("it has more entries than the limit of {}", limits.entries),
                    "Name a folder inside it.");
  }
  std::ranges::sort(listing.files);
  const std::size_t prefix = (*folder.path() / "").native().size();
  Sources sources;
  for (const fs::path& path : listing.files) sources.push_back(disk_source(path, path.native().substr(prefix)));
  return sources;
}

class SharedZip {
 public:
  explicit SharedZip(File file) : zip_(std::move(file)) {}

  std::span<const vfs::Zip::Entry> entries() const { return zip_.entries(); }

  File read(const vfs::Zip::Entry& entry, std::size_t count) {
    if (count > max_unpacked_entry) {
      throw DataError(zip_.name_of(entry),
                      fmt::format("it unpacks to {} bytes, and the limit is {}", entry.size, max_unpacked_entry),
                      "If you trust it, unpack the zip with another program.");
    }
    const std::scoped_lock lock(mutex_);
    return count < entry.size ? File::holding({}, zip_.read_head(entry, count)) : zip_.read(entry);
  }

 private:
  vfs::Zip zip_;
  std::mutex mutex_;
};

Sources list_zip(const Entry& archive) {
  const auto zip = std::make_shared<SharedZip>(archive.read());
  Sources sources;
  for (const vfs::Zip::Entry& entry : zip->entries()) {
    sources.push_back({.name = entry.path, .size = entry.size, .load = [zip, &entry](std::size_t count) {
                         return zip->read(entry, count);
                       }});
  }
  return sources;
}

Sources list_xz(const Entry& packed) {
  fs::path name = fs::path(packed.name()).filename();
  if (equal_ignoring_case(name.extension().native(), ".xz")) name.replace_extension();
  const File file = File::holding({}, formats::unpack_xz(packed.read(), max_unpacked_entry));
  return {stored_source(name, file.bytes, file)};
}

Sources list_pak(const Entry& archive) {
  const File file = archive.read();
  Sources sources;
  for (vfs::PakEntry& entry : vfs::read_pak(file))
    sources.push_back(stored_source(std::move(entry.path), entry.bytes, file));
  return sources;
}

Sources numbered(Sources sources) {
  for (std::size_t number = 0; Entry::Source & source : sources) source.number = number++;
  return sources;
}

}  // namespace

Entry::Source disk_source(const fs::path& path, std::string name) {
  std::error_code error;
  if (fs::is_directory(path, error)) return {.name = std::move(name), .format = Format::Folder, .details = path};
  const std::size_t size = fs::file_size(path, error);
  const auto load = [path, is_regular = !error](std::size_t count) {
    std::optional<Bytes> head;
    if (is_regular && count <= longest_copied_head) head = vfs::read_head(path, count);
    return head ? File::holding({}, *std::move(head)) : map_file(path);
  };
  return {.name = std::move(name), .size = error ? 0 : size, .load = load, .details = path};
}

Entry::Source stored_source(std::string name, ByteSpan bytes, const File& file) {
  return {.name = std::move(name), .size = bytes.size(), .stored = {{}, bytes, file.owner}};
}

Entry::Source stored_source(std::string name, ByteSpan bytes, const File& file, Format format) {
  return {.name = std::move(name), .size = bytes.size(), .format = format, .stored = {{}, bytes, file.owner}};
}

Entry::Source made_source(std::string name, Bytes bytes, Format format) {
  const File file = File::holding({}, std::move(bytes));
  return stored_source(std::move(name), file.bytes, file, format);
}

Sources list_sources(const Entry& entry) {
  switch (entry.format()) {
    case Format::Folder: return numbered(list_folder(entry));
    case Format::Zip: return numbered(list_zip(entry));
    case Format::Xz: return list_xz(entry);
    case Format::Pak: return numbered(list_pak(entry));
    case Format::Wad: return list_wad(entry);
    case Format::DoomMap: return numbered(list_map_parts(entry));
    case Format::Textures: return numbered(list_textures(entry));
    case Format::Wad2: return numbered(list_wad2(entry));
    case Format::QuakeMap:
    case Format::Quake2Map:
    case Format::Quake3Map: return numbered(list_brush_map(entry));
    case Format::WolfPages:
    case Format::WolfGraphics:
    case Format::WolfAudio:
    case Format::WolfMaps: return list_wolf_file(entry);
    default: return {};
  }
}

}  // namespace mesquite::study
