// Tells formats apart by a file's first bytes and its size. Only where those cannot does its name help.
#pragma once

#include <cstddef>

#include "study/files/entry.hpp"

namespace mesquite::study {

// 80 by 25 characters, each with its colours.
inline constexpr std::size_t text_screen_size = 4000;
inline constexpr std::size_t screen_width = 320;

// Throws DataError if the bytes cannot be had.
Format recognise(const Entry& entry);

bool is_png(ByteSpan head);
bool looks_like_text(ByteSpan head);

}  // namespace mesquite::study
