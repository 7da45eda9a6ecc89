// A set of an enumeration's bit values.
#pragma once

#include <concepts>
#include <type_traits>

namespace mesquite {

template <class Flag>
struct Flags {
  using Bits = std::underlying_type_t<Flag>;

  Bits bits = 0;

  constexpr Flags() = default;
  template <std::same_as<Flag>... Each>
  constexpr Flags(Each... flags) : bits((static_cast<Bits>(flags) | ...)) {}

  static constexpr Flags from_bits(Bits bits) {
    Flags flags;
    flags.bits = bits;
    return flags;
  }

  constexpr bool has(Flag flag) const { return has_any(flag); }
  constexpr bool has_any(Flags flags) const { return (bits & flags.bits) != 0; }
  constexpr void set(Flags flags, bool on = true) { bits = on ? bits | flags.bits : bits & ~flags.bits; }
  constexpr void clear(Flags flags) { set(flags, false); }

  friend constexpr bool operator==(Flags, Flags) = default;
};

template <class Flag>
void fields(auto& archive, Flags<Flag>& flags) {
  archive(flags.bits);
}

}  // namespace mesquite
