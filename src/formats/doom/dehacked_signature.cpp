#include "formats/doom/dehacked_signature.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "base/decode_text.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace mesquite::formats::doom {
namespace {

bool opens_a_patch(std::string_view line) {
  constexpr std::array<std::string_view, 9> openings{"patch file for dehacked",
                                                     "doom version",
                                                     "patch format",
                                                     "[strings]",
                                                     "[codeptr]",
                                                     "[pars]",
                                                     "[sprites]",
                                                     "[sounds]",
                                                     "[music]"};
  constexpr std::array<std::string_view, 10> blocks{"thing",  "frame",  "pointer", "sound", "ammo",
                                                    "weapon", "sprite", "cheat",   "misc",  "text"};
  const std::string_view word = line.substr(0, line.find_first_of(" \t"));
  const std::string_view rest = trim(line.substr(word.size()));
  const bool numbered = !rest.empty() && rest.front() >= '0' && rest.front() <= '9';
  return (numbered && std::ranges::find(blocks, word) != blocks.end()) ||
         (word == "include" && (rest.ends_with(".deh") || rest.ends_with(".bex"))) ||
         std::ranges::any_of(openings, [&](std::string_view opening) { return line.starts_with(opening); });
}

}  // namespace

bool looks_like_dehacked(ByteSpan bytes) {
  constexpr std::size_t examined = 16 << 10;
  std::string start;
  try {
    start = to_lower(decode_text(bytes.first(std::min(bytes.size(), examined)), ""));
  } catch (const DataError&) {
    return false;
  }
  // Only comments may come first, or a manual that quotes a patch would pass for one.
  for (std::string_view rest = trim(start); !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    if (!line.starts_with('#') && !line.starts_with("//")) return opens_a_patch(trim(line));
    rest = trim(rest.substr(line.size()));
  }
  return false;
}

}  // namespace mesquite::formats::doom
