// Files by path, from folders and archives laid over one another. Only what was added can be found, so no name from a
// map, a program or a server can lead anywhere else.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"

namespace mesquite::vfs {

// The same for every spelling of a path: in lower case, with forward slashes.
std::string path_key(std::string_view path);

// Paths match in any letter case and with either kind of slash. What is added later hides what was there.
class FileTree {
 public:
  // Any thread may call it, and it may throw DataError.
  using Opener = std::function<File()>;

  void add(std::string_view path, Opener open);
  // Throws DataError.
  void add_pak(const File& pak);
  void add_tree(const FileTree& other);

  bool contains(std::string_view path) const;
  // Throws DataError if it is there but cannot be read.
  std::optional<File> find(std::string_view path) const;
  // In lower case, and in order.
  std::vector<std::string> paths(std::string_view prefix, std::string_view suffix = {}) const;

 private:
  std::map<std::string, Opener, std::less<>> files_;
};

}  // namespace mesquite::vfs
