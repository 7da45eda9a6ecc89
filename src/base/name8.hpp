// A name of up to eight characters, as WAD files hold them: letter case and anything after a zero do not count.
#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "base/text.hpp"

namespace mesquite {

class Name8 {
 public:
  constexpr Name8() = default;
  constexpr Name8(const char* text) : Name8(std::string_view(text)) {}
  constexpr Name8(const std::string& text) : Name8(std::string_view(text)) {}
  constexpr Name8(std::string_view text) {
    for (std::size_t i = 0; i < letters_.size() && i < text.size() && text[i] != '\0'; ++i)
      letters_[i] = to_upper(text[i]);
  }

  constexpr std::string_view text() const {
    const std::string_view padded(letters_.data(), letters_.size());
    return padded.substr(0, padded.find('\0'));
  }
  constexpr bool empty() const { return letters_[0] == '\0'; }
  constexpr std::uint64_t packed() const { return std::bit_cast<std::uint64_t>(letters_); }

  friend constexpr bool operator==(const Name8& a, const Name8& b) { return a.packed() == b.packed(); }
  friend constexpr auto operator<=>(const Name8& a, const Name8& b) { return a.letters_ <=> b.letters_; }

 private:
  std::array<char, 8> letters_{};
};

}  // namespace mesquite

template <>
struct std::hash<mesquite::Name8> {
  std::size_t operator()(const mesquite::Name8& name) const noexcept { return name.packed(); }
};
