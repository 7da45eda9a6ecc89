#include "games/brush/wire.hpp"

#include <algorithm>

namespace mesquite::games::brush {

void write_text(ByteWriter& out, std::string_view text) {
  out.append(bytes_of(text.substr(0, std::min(text.find('\0'), max_message_text)))).u8(0);
}

std::string read_text(ByteReader& in) {
  std::string text;
  while (const std::uint8_t code = in.at_end() ? 0 : in.u8()) {
    if (text.size() < max_message_text) text += static_cast<char>(code);
  }
  return text;
}

}  // namespace mesquite::games::brush
