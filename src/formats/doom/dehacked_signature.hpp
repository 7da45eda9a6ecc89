// Tells DeHackEd and BEX patches from other files, whatever they are called.
#pragma once

#include "base/bytes.hpp"

namespace mesquite::formats::doom {

// Reads only the start of the file, and never throws.
bool looks_like_dehacked(ByteSpan bytes);

}  // namespace mesquite::formats::doom
