// Text files as any editor saved them.
#pragma once

#include <string>
#include <string_view>

#include "base/bytes.hpp"

namespace mesquite {

// UTF-8, or UTF-16 with a byte order mark, becomes UTF-8 without a mark. Lines end in LF, and DOS's closing Ctrl-Z is
// gone. Bytes of other code pages pass through, for the caller to judge. Throws DataError for broken UTF-16.
std::string decode_text(ByteSpan bytes, std::string_view file_name);

}  // namespace mesquite
