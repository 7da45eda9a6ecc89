// What a game writes: settings, logs, demos and the modules' own files. All of it stays within one folder.
#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"

namespace mesquite::games::quake3 {

inline constexpr std::size_t max_user_file_size = 256 << 20;

// Whether the path stays within its folder, and names nothing that could be loaded as a program or a pak.
bool is_writable_path(std::string_view path);

class UserFiles {
 public:
  // What is written is then kept in memory alone, so that a run leaves nothing behind and depends on nothing.
  UserFiles() = default;
  explicit UserFiles(std::filesystem::path folder) : folder_(std::move(folder)) {}

  const std::optional<std::filesystem::path>& folder() const { return folder_; }

  // Paths match in any letter case. These throw DataError.
  std::optional<File> find(std::string_view path) const;
  void write(std::string_view path, ByteSpan bytes);  // Atomically.
  void append(std::string_view path, ByteSpan bytes);
  // Of the files below that folder, each from the top.
  std::vector<std::string> paths(std::string_view folder) const;

 private:
  std::filesystem::path place_for(std::string_view path) const;

  std::optional<std::filesystem::path> folder_;
  std::map<std::string, Bytes, std::less<>> in_memory_;
};

}  // namespace mesquite::games::quake3
