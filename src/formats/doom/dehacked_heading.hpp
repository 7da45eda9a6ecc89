// The lines that give a DeHackEd patch its shape. Each function takes a line without blanks around it.
#pragma once

#include <optional>
#include <string_view>

#include "formats/doom/dehacked.hpp"

namespace mesquite::formats::doom {

struct PatchHeading {
  PatchBlock::Kind kind = PatchBlock::Kind::Unknown;
  std::optional<int> number;
  std::optional<int> second_number;  // "Text 4 4" and "Pointer 9 (Frame 14)" have two.
  std::string_view file_name;        // Of an INCLUDE.
};

std::optional<PatchHeading> read_patch_heading(std::string_view line);

bool is_patch_comment(std::string_view line);

// "Patch File for DeHackEd v3.0", which many patches leave out.
bool is_patch_title(std::string_view line);

// Removes the first word from `words`, and the blanks after it.
std::string_view take_word(std::string_view& words);

}  // namespace mesquite::formats::doom
