#include "games/quake3/files/user_files.hpp"

#include <algorithm>
#include <array>
#include <fstream>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "vfs/folder.hpp"

namespace mesquite::games::quake3 {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_path_size = 255;

std::string with_slashes(std::string_view path) {
  std::string plain(path);
  std::ranges::replace(plain, '\\', '/');
  return plain;
}

bool stays_inside(const std::string& path) {
  return !path.empty() && path.size() <= max_path_size && !path.starts_with('/') && !path.starts_with('.') &&
         path.find("/.") == std::string::npos && path == printable(path);
}

void check_size(std::string_view path, std::size_t size) {
  if (size > max_user_file_size) {
    throw DataError(printable(path), fmt::format("it would pass the limit of {} MiB", max_user_file_size >> 20),
                    "Move the file away.");
  }
}

}  // namespace

bool is_writable_path(std::string_view path) {
  const std::string lower = to_lower(with_slashes(path));
  return stays_inside(lower) && !lower.ends_with('/') &&
         std::ranges::none_of(std::array{".so", ".dll", ".dylib", ".exe", ".qvm", ".pk3"},
                              [&](const char* ending) { return lower.ends_with(ending); });
}

std::optional<File> UserFiles::find(std::string_view path) const {
  const std::string plain = with_slashes(path);
  if (!folder_) {
    const auto found = in_memory_.find(to_lower(plain));
    return found != in_memory_.end() ? std::optional(File::holding(plain, found->second)) : std::nullopt;
  }
  const std::optional<fs::path> found = stays_inside(plain) ? vfs::find_ignoring_case(*folder_ / plain) : std::nullopt;
  std::error_code error;
  return found && fs::is_regular_file(*found, error) ? std::optional(read_file(*found, max_user_file_size))
                                                     : std::nullopt;
}

void UserFiles::write(std::string_view path, ByteSpan bytes) {
  const fs::path place = place_for(path);
  check_size(path, bytes.size());
  folder_ ? write_file_atomically(place, bytes) : in_memory_[place].assign(bytes.begin(), bytes.end());
}

void UserFiles::append(std::string_view path, ByteSpan bytes) {
  const fs::path place = place_for(path);
  if (!folder_) {
    Bytes& kept = in_memory_[place];
    check_size(path, kept.size() + bytes.size());
    kept.insert(kept.end(), bytes.begin(), bytes.end());
    return;
  }
  std::error_code error;
  fs::create_directories(place.parent_path(), error);
  if (const std::uintmax_t size = fs::file_size(place, error); !error) check_size(place.native(), size + bytes.size());
  if (!(std::ofstream(place, std::ios::binary | std::ios::app) << as_text(bytes) << std::flush))
    throw DataError(place.native(), "it cannot be written",
                    "Check the folder's permissions, and the disk's free space.");
}

std::vector<std::string> UserFiles::paths(std::string_view folder) const {
  std::string prefix = to_lower(with_slashes(folder));
  if (!prefix.empty() && !prefix.ends_with('/')) prefix += '/';
  std::vector<std::string> found;
  found.reserve(in_memory_.size());
  for (const auto& [path, bytes] : in_memory_) found.push_back(path);
  if (folder_) {
    for (const fs::path& path : vfs::walk_folder(*folder_).files) found.push_back(path.lexically_relative(*folder_));
  }
  std::erase_if(found, [&](const std::string& path) { return !to_lower(path).starts_with(prefix); });
  std::ranges::sort(found);
  return found;
}

fs::path UserFiles::place_for(std::string_view path) const {
  if (!is_writable_path(path))
    throw DataError(printable(path), "a game may not write a file of that name", "Choose a plain name.");
  const std::string plain = with_slashes(path);
  return folder_ ? vfs::find_ignoring_case(*folder_ / plain).value_or(*folder_ / plain) : fs::path(to_lower(plain));
}

}  // namespace mesquite::games::quake3
