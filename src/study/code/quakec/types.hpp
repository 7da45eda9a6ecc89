// The types of QuakeC's source, which say more than those of the file.
#pragma once

#include <cstdint>
#include <vector>

#include "formats/quake/progs.hpp"

namespace mesquite::study::quakec {

using formats::quake::ValueType;

// Void stands for unknown, too.
struct Type {
  ValueType base = ValueType::Void;
  std::uint8_t dots = 0;  // `.string` has one.

  // The file does not say what a field holds.
  static constexpr Type from(ValueType type) {
    if (type == ValueType::Field) return {ValueType::Float, 1};
    return {type >= ValueType::Pointer ? ValueType::Void : type};
  }

  constexpr explicit operator bool() const { return base != ValueType::Void; }
  constexpr bool is(ValueType other) const { return base == other && dots == 0; }
  constexpr bool is_vector() const { return is(ValueType::Vector); }
  constexpr Type field() const { return {base, static_cast<std::uint8_t>(dots + 1)}; }
  constexpr Type content() const { return {base, static_cast<std::uint8_t>(dots - 1)}; }

  friend constexpr auto operator<=>(Type, Type) = default;
};

inline constexpr Type float_type{ValueType::Float};
inline constexpr Type vector_type{ValueType::Vector};
inline constexpr Type string_type{ValueType::String};
inline constexpr Type entity_type{ValueType::Entity};
inline constexpr Type function_type{ValueType::Function};

struct Signature {
  Type result;
  std::vector<Type> parameters;
  bool is_open = false;  // It takes any further arguments.
  bool is_called = false;
};

}  // namespace mesquite::study::quakec
