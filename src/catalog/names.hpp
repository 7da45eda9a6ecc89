// The parts of files' names, in lower case for comparing, and lists of them for messages.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

namespace mesquite::catalog {

// Of "mods/Castle.WAD": "castle.wad", "castle" and ".wad".
std::string name_of(std::string_view path);
std::string stem_of(std::string_view path);
std::string extension_of(std::string_view path);

inline std::string without_closing_slashes(std::string path) {
  while (path.size() > 1 && path.ends_with('/')) path.pop_back();
  return path;
}

inline bool is_among(std::string_view word, const auto& words) { return std::ranges::find(words, word) != words.end(); }

// "a, b and c". A long list ends "and 12 more".
std::string listed(std::span<const std::string> names, std::size_t most = 6);

}  // namespace mesquite::catalog
