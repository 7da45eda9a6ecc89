// Splits a DeHackEd or BEX patch into its blocks. What they mean is the game's business.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/bytes.hpp"
#include "formats/doom/dehacked_log.hpp"

namespace mesquite::formats::doom {

inline constexpr std::size_t max_patch_size = std::size_t{4} << 20;
inline constexpr int max_patch_lines = 250'000;
inline constexpr int max_patch_includes = 16;

struct PatchBlock {
  // clang-format off
  enum class Kind : std::uint8_t {
    Preamble,  // What comes before the first heading.
    Thing, Frame, Pointer, Sound, Ammo, Weapon, Sprite, Cheat, Misc, Text,
    Strings, Pars, CodePointers, Sprites, Sounds, Music, Unknown,  // BEX's, in square brackets.
    Include, IncludeWithoutText,
  };
  // clang-format on

  Kind kind = Kind::Preamble;
  int line = 1;
  int number = 0;    // The row to change. For Pointer that is the frame; for Text, the length of the old text.
  std::string text;  // Text: the old text, then the new. Include: a bare file name. Unknown: the heading, quoted.
  std::vector<PatchField> fields;

  bool is_include() const { return kind == Kind::Include || kind == Kind::IncludeWithoutText; }
};

// Throws DataError.
std::vector<PatchBlock> read_dehacked(ByteSpan bytes, PatchLog& log);

// Whether an INCLUDE of `name` means the file at `path`. Folders and letter case do not count: they were its author's.
bool include_means(std::string_view name, std::string_view path);

}  // namespace mesquite::formats::doom
