// The game's words before any patch.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace mesquite::games::sector::doom {

// Recognises a text of the original executable when a patch quotes it, so that we need no copy of it.
struct Fingerprint {
  std::size_t length = 0;
  std::uint32_t checksum = 0;  // Of its capitals, without blanks and line ends, which editors change.
};

struct DefaultText {
  std::string_view key;
  std::string_view text;
  Fingerprint original;  // Left out where the text is the original's.
};

std::span<const DefaultText> default_texts();

}  // namespace mesquite::games::sector::doom
