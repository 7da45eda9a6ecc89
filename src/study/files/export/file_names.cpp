#include "study/files/export/file_names.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace mesquite::study {
namespace {

// With room for a number and an extension, in the 255 bytes that file systems allow.
constexpr std::size_t longest_file_name = 200;
// Any more are left out.
constexpr std::size_t deepest_folder = 16;

}  // namespace

std::string safe_file_name(std::string_view name) {
  const bool is_all_dots = name.find_first_not_of('.') == std::string_view::npos;
  const std::string shown = printable(name);
  std::string safe;
  for (std::size_t i = 0; i < name.size(); ++i) {
    const bool goes_on_a_letter = (shown[i] & 0xc0) == 0x80;
    if (safe.size() >= longest_file_name && !goes_on_a_letter) break;
    if (name[i] == '*' || name[i] == '\\') {
      safe += name[i] == '*' ? '#' : '^';
    } else if (is_all_dots || std::string_view("/:?\"<>|").find(shown[i]) != std::string_view::npos) {
      safe += fmt::format("%{:02X}", static_cast<unsigned char>(name[i]));
    } else {
      safe += name[i];
    }
  }
  return safe.empty() ? "_" : safe;
}

std::string FileNames::claim_folders(std::string_view name) {
  std::string folders;
  for (std::size_t depth = 0, end = name.find('/'); end != std::string_view::npos && depth < deepest_folder;
       name.remove_prefix(end + 1), end = name.find('/')) {
    if (end == 0 || name.substr(0, end) == ".") continue;
    const std::string part = safe_file_name(name.substr(0, end));
    const auto [folder, is_new] = folders_.try_emplace(to_lower(folders + part));
    if (is_new) folder->second = claim(folders, part, {}) + '/';
    folders = folder->second;
    ++depth;
  }
  return folders;
}

bool FileNames::is_taken(const std::string& path) const { return claims_.contains(to_lower(path)); }

std::string FileNames::claim(const std::string& folders, std::string_view stem, std::string_view extension) {
  std::string path = fmt::format("{}{}{}", folders, stem, extension);
  std::size_t& count = claims_[to_lower(path)];
  if (++count == 1) return path;
  for (;; ++count) {
    path = fmt::format("{}{}~{}{}", folders, stem, count, extension);
    if (claims_.try_emplace(to_lower(path), 1).second) return path;
  }
}

}  // namespace mesquite::study
