#include "games/quake3/files/search_path.hpp"

#include <algorithm>
#include <mutex>
#include <ranges>

#include <fmt/core.h>

#include "base/byte_writer.hpp"
#include "base/error.hpp"
#include "vfs/zip.hpp"

namespace mesquite::games::quake3 {
namespace {

struct SharedZip {
  vfs::Zip zip;
  std::mutex turn;

  File read(const vfs::Zip::Entry& entry) {
    if (entry.size > max_packed_file_size) {
      throw DataError(zip.name_of(entry),
                      fmt::format("unpacked, it is over the limit of {} MiB", max_packed_file_size >> 20),
                      "Check that the pk3 is the one you meant.");
    }
    const std::scoped_lock lock(turn);
    return zip.read(entry);
  }
};

bool may_be_impure(std::string_view path) {
  return path.find(".dm_") != std::string_view::npos ||
         std::ranges::any_of(std::array{".cfg", ".menu", ".game", ".dat"},
                             [&](const char* ending) { return path.ends_with(ending); });
}

}  // namespace

Pak::Pak(File file, std::string name) : file_(std::move(file)), name_(std::move(name)) {
  const std::shared_ptr<SharedZip> shared(new SharedZip{vfs::Zip(file_)});
  ByteWriter checksums;
  for (const vfs::Zip::Entry& entry : shared->zip.entries()) {
    if (entry.size > 0) checksums.u32(entry.checksum);
    files_.add(entry.path, [shared, &entry] { return shared->read(entry); });
  }
  entry_checksums_ = checksums.release();
}

std::int32_t Pak::checksum() const { return block_checksum(entry_checksums_); }

std::int32_t Pak::pure_checksum(std::int32_t feed) const {
  return block_checksum(ByteWriter().u32(feed).append(entry_checksums_).bytes());
}

SearchPath::SearchPath(std::vector<std::shared_ptr<const GameFolder>> folders) : folders_(std::move(folders)) {
  for (const auto& folder : folders_) {
    for (const auto& pak : folder->paks) {
      files_.add_tree(pak->files());
      paks_.push_back({folder.get(), pak.get()});
    }
    files_.add_tree(folder->loose_files);
  }
  std::ranges::reverse(paks_);
}

SearchPath SearchPath::restricted_to(std::span<const std::int32_t> checksums) const {
  std::map<std::int32_t, Member> unused;
  for (const auto& folder : folders_) {
    for (const auto& pak : folder->paks) unused[pak->checksum()] = {folder.get(), pak.get()};
  }
  SearchPath pure;
  pure.folders_ = folders_;
  for (const std::int32_t checksum : checksums) {
    if (const auto found = unused.extract(checksum)) pure.paks_.push_back(found.mapped());
  }
  for (const Member& member : std::views::reverse(pure.paks_)) pure.files_.add_tree(member.pak->files());
  for (const auto& folder : folders_) {
    for (const std::string& path : folder->loose_files.paths("")) {
      if (may_be_impure(path)) pure.files_.add(path, [folder, path] { return *folder->loose_files.find(path); });
    }
  }
  return pure;
}

const SearchPath::Member* SearchPath::pak_with(std::string_view path) const {
  const auto found =
      std::ranges::find_if(paks_, [&](const Member& member) { return member.pak->files().contains(path); });
  return found != paks_.end() ? &*found : nullptr;
}

}  // namespace mesquite::games::quake3
