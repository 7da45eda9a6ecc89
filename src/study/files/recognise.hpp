// Tells formats apart by a file's first bytes and its size. Only where those cannot does its name help.
#pragma once

#include <cstddef>

#include "study/files/entry.hpp"

namespace mesquite::study {

// 80 by 25 characters, each with its colours.
inline constexpr std::size_t text_screen_size = 4000;
// As BASIC saves one, with seven bytes before it and one after.
inline constexpr std::size_t saved_text_screen_size = text_screen_size + 8;
inline constexpr std::size_t screen_width = 320;

// Throws DataError if the bytes cannot be had.
Format recognise(const Entry& entry);

// Throws DataError if it is named as an archive but is none, as after a failed download, or is an archive of a kind
// that cannot be opened.
void refuse_impostor(const Entry& entry);

bool is_png(ByteSpan head);
bool looks_like_text(ByteSpan head);

}  // namespace mesquite::study
