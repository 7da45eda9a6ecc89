#include "games/quake3/protocol/bit_stream.hpp"

namespace mesquite::games::quake3 {

void BitWriter::text(std::string_view text, std::size_t limit) {
  for (const char c : text.substr(0, text.find('\0')).substr(0, limit)) u8(as_sent(c));
  u8(0);
}

std::string BitReader::text(std::size_t limit) {
  std::string text;
  while (const std::uint8_t byte = u8()) {
    if (text.size() < limit) text += as_sent(static_cast<char>(byte));
  }
  return text;
}

void BitReader::skip_bytes(int count) {
  for (; count > 0 && !has_failed(); --count) u8();
}

std::uint64_t BitReader::peek_near_end() const {
  const std::size_t start = position_ / 8;
  std::uint64_t word = 0;
  if (start < bytes_.size()) std::memcpy(&word, &bytes_[start], bytes_.size() - start);
  return word >> (position_ % 8);
}

}  // namespace mesquite::games::quake3
