#include "vfs/file_tree.hpp"

#include <algorithm>
#include <ranges>

#include "base/text.hpp"
#include "vfs/pak.hpp"

namespace mesquite::vfs {

std::string path_key(std::string_view path) {
  std::string key = to_lower(path);
  std::ranges::replace(key, '\\', '/');
  return key;
}

void FileTree::add(std::string_view path, Opener open) { files_[path_key(path)] = std::move(open); }

void FileTree::add_pak(const File& pak) {
  const auto shared = std::make_shared<const File>(pak);
  const std::vector<PakEntry> entries = read_pak(pak);
  // Of two with the same path in one pak, the game takes the first.
  for (const PakEntry& entry : std::views::reverse(entries)) {
    add(entry.path,
        [shared, entry] { return File{shared->name + '/' + printable(entry.path), entry.bytes, shared->owner}; });
  }
}

void FileTree::add_tree(const FileTree& other) {
  for (const auto& [path, open] : other.files_) files_[path] = open;
}

bool FileTree::contains(std::string_view path) const { return files_.contains(path_key(path)); }

std::optional<File> FileTree::find(std::string_view path) const {
  const auto found = files_.find(path_key(path));
  return found != files_.end() ? std::optional(found->second()) : std::nullopt;
}

std::vector<std::string> FileTree::paths(std::string_view prefix, std::string_view suffix) const {
  std::vector<std::string> found;
  for (auto each = files_.lower_bound(prefix); each != files_.end() && each->first.starts_with(prefix); ++each) {
    if (each->first.ends_with(suffix)) found.push_back(each->first);
  }
  return found;
}

}  // namespace mesquite::vfs
