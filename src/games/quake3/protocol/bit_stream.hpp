// Messages as streams of bits. Of a number, the bits left over from whole bytes come first and as they are, and then
// its bytes in the Huffman code.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "base/bytes.hpp"
#include "games/quake3/protocol/huffman_code.hpp"

namespace mesquite::games::quake3 {

static_assert(std::endian::native == std::endian::little);

inline constexpr std::size_t max_message_size = 16384;
inline constexpr std::size_t max_text_size = 1023;
inline constexpr std::size_t max_big_text_size = 8191;

// Text travels with a full stop in place of a per cent sign, and of whatever is not ASCII.
constexpr char as_sent(char c) { return c == '%' || static_cast<unsigned char>(c) > 127 ? '.' : c; }

// Nothing here throws. Once it is full it has overflowed, and its bytes are not to be sent.
class BitWriter {
 public:
  BitWriter() { buffer_[0] = 0; }

  // Up to 56 bits that are not coded. None above them may be set.
  void raw(std::uint64_t bits, int count) {
    if (has_overflowed()) [[unlikely]]
      return;
    const std::uint64_t word = unfinished_ | (bits << (position_ % 8));
    std::memcpy(&buffer_[position_ / 8], &word, sizeof word);
    unfinished_ = word >> ((position_ % 8 + count) & ~std::size_t{7});
    position_ += count;
  }
  // The low `width` bits, from 1 to 32.
  void number(std::int32_t value, int width) {
    auto rest = static_cast<std::uint32_t>(value);
    int count = width % 8;
    std::uint64_t bits = rest & ((1U << count) - 1);
    rest >>= count;
    for (int left = width / 8; left > 0; --left, rest >>= 8) {
      const ByteCode code = byte_codes[rest & 0xFF];
      bits |= std::uint64_t{code.bits} << count;
      count += code.length;
    }
    raw(bits, count);
  }
  void flag(bool is_set) { raw(is_set ? 1 : 0, 1); }
  void u8(std::int32_t value) { number(value, 8); }
  void i16(std::int32_t value) { number(value, 16); }
  void i32(std::int32_t value) { number(value, 32); }
  // Up to its first zero, or to the limit.
  void text(std::string_view text, std::size_t limit = max_text_size);

  bool has_overflowed() const { return position_ >= max_message_size * 8; }
  // There is always a spare bit at the end, since other engines take a message without one to be cut short.
  ByteSpan bytes() const { return {buffer_.data(), has_overflowed() ? max_message_size : position_ / 8 + 1}; }

 private:
  std::array<std::uint8_t, max_message_size + 8> buffer_;
  std::size_t position_ = 0;
  std::uint64_t unfinished_ = 0;  // The bits so far of the byte at the position.
};

// Nothing here throws, nor do the functions that read from it. Past the end it gives zeros and has failed, as it has
// when they find nonsense: ask `has_failed` before using what was read.
class BitReader {
 public:
  explicit BitReader(ByteSpan bytes) : bytes_(bytes) {}

  // At least the next 56 bits, as they are.
  std::uint64_t peek() const {
    if (position_ / 8 + 8 > bytes_.size()) [[unlikely]]
      return peek_near_end();
    std::uint64_t word = 0;
    std::memcpy(&word, &bytes_[position_ / 8], sizeof word);
    return word >> (position_ % 8);
  }
  void skip(int count) { position_ += count; }

  // From 1 to 32 bits, without a sign unless it has all 32.
  std::int32_t number(int width) {
    const std::uint64_t bits = peek();
    int used = width % 8;
    auto value = static_cast<std::uint32_t>(bits & ((1U << used) - 1));
    for (int place = used; place < width; place += 8) {
      const CodedByte coded = coded_bytes[(bits >> used) % coded_bytes.size()];
      value |= std::uint32_t{coded.byte} << place;
      used += coded.length;
    }
    skip(used);
    return has_failed() ? 0 : static_cast<std::int32_t>(value);
  }
  bool flag() { return number(1) != 0; }
  std::uint8_t u8() { return static_cast<std::uint8_t>(number(8)); }
  std::int16_t i16() { return static_cast<std::int16_t>(number(16)); }
  std::int32_t i32() { return number(32); }
  // What is past the limit is read and dropped.
  std::string text(std::size_t limit = max_text_size);
  void skip_bytes(int count);

  void fail() { position_ = bytes_.size() * 8 + 1; }
  bool has_failed() const { return position_ > bytes_.size() * 8; }

 private:
  std::uint64_t peek_near_end() const;

  ByteSpan bytes_;
  std::size_t position_ = 0;
};

}  // namespace mesquite::games::quake3
