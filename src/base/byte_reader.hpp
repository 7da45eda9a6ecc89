// Reads little-endian values from untrusted bytes, and throws DataError rather than pass their end.
#pragma once

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include "base/bytes.hpp"
#include "base/name8.hpp"

namespace mesquite {

class ByteReader {
 public:
  // `where` and `remedy` go into errors. The remedy must outlive the reader.
  ByteReader(ByteSpan bytes, std::string where, std::string_view remedy = "The file is damaged: get a fresh copy.")
      : bytes_(bytes), where_(std::move(where)), remedy_(remedy) {}

  std::size_t size() const { return bytes_.size(); }
  std::size_t position() const { return position_; }
  std::size_t remaining() const { return bytes_.size() - position_; }
  bool at_end() const { return remaining() == 0; }

  void seek(std::size_t position) {
    if (position > size()) fail_past_end(position);
    position_ = position;
  }
  void skip(std::size_t count) { take(count); }

  ByteSpan take(std::size_t count) {
    if (count > remaining()) fail_past_end(position_ + count);
    position_ += count;
    return bytes_.subspan(position_ - count, count);
  }

  template <std::integral Value>
  Value read() {
    const ByteSpan bytes = take(sizeof(Value));
    std::make_unsigned_t<Value> value = 0;
    for (std::size_t i = 0; i < sizeof(Value); ++i) value |= static_cast<decltype(value)>(bytes[i]) << (8 * i);
    return static_cast<Value>(value);
  }

  std::uint8_t u8() { return read<std::uint8_t>(); }
  std::int8_t i8() { return read<std::int8_t>(); }
  std::uint16_t u16() { return read<std::uint16_t>(); }
  std::int16_t i16() { return read<std::int16_t>(); }
  std::uint32_t u32() { return read<std::uint32_t>(); }
  std::int32_t i32() { return read<std::int32_t>(); }
  float f32() { return std::bit_cast<float>(u32()); }
  Name8 name8() { return as_text(take(8)); }
  // A field of that size, whose text ends at its first zero.
  std::string_view padded_text(std::size_t size) {
    const std::string_view text = as_text(take(size));
    return text.substr(0, text.find('\0'));
  }

  // Later errors name this entry of a table.
  void begin_entry(std::size_t number) { entry_ = number; }

  // Fails unless `count` entries are left, so that a false count cannot cause a large allocation.
  void expect_entries(std::size_t count, std::size_t entry_size) const;

  [[noreturn]] void fail(std::string_view cause) const;

 private:
  [[noreturn]] void fail_past_end(std::size_t wanted) const;

  ByteSpan bytes_;
  std::size_t position_ = 0;
  std::string where_;
  std::string_view remedy_;
  std::optional<std::size_t> entry_;
};

}  // namespace mesquite
