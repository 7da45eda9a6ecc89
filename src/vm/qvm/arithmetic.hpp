// What byte code's operators give, on every processor. Where C leaves a result open, it is x86's.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>

#include "base/vec3.hpp"
#include "vm/qvm/byte_code.hpp"

namespace mesquite::vm::qvm {

constexpr float real_of(std::uint32_t bits) { return std::bit_cast<float>(bits); }
constexpr std::uint32_t bits_of(float real) { return std::bit_cast<std::uint32_t>(real); }
constexpr std::int32_t signed_of(std::uint32_t bits) { return static_cast<std::int32_t>(bits); }

inline constexpr std::uint32_t sign_bit = 0x80000000;
inline constexpr std::uint32_t invalid_real = 0xFFC00000;

constexpr bool is_division(Opcode opcode) { return opcode >= Opcode::Divide && opcode <= Opcode::RemainderUnsigned; }
constexpr bool takes_reals(Opcode opcode) {
  return (opcode >= Opcode::EqualReal && opcode <= Opcode::AtLeastReal) ||
         (opcode >= Opcode::AddReal && opcode <= Opcode::MultiplyReal) || opcode == Opcode::ToInteger;
}

// Processors differ over which NaN they give, and a compiler may swap operands. It is the first of them that is one.
inline std::uint32_t settled(float result, std::uint32_t a, std::uint32_t b) {
  if (!std::isnan(result)) [[likely]]
    return bits_of(result);
  constexpr std::uint32_t quiet_bit = 0x400000;
  if (std::isnan(real_of(a))) return a | quiet_bit;
  return std::isnan(real_of(b)) ? b | quiet_bit : invalid_real;
}

inline std::uint32_t square_root(std::uint32_t a) {
  return real_of(a) < 0 ? invalid_real : settled(std::sqrt(real_of(a)), a, a);
}

[[gnu::always_inline]] inline std::uint32_t evaluate(Opcode opcode, std::uint32_t a) {
  switch (opcode) {
    case Opcode::Extend8: return static_cast<std::uint32_t>(static_cast<std::int8_t>(a));
    case Opcode::Extend16: return static_cast<std::uint32_t>(static_cast<std::int16_t>(a));
    case Opcode::Negate: return 0 - a;
    case Opcode::Complement: return ~a;
    case Opcode::NegateReal: return a ^ sign_bit;
    case Opcode::ToReal: return bits_of(static_cast<float>(signed_of(a)));
    default: return truncated(real_of(a));
  }
}

// A divisor is not zero.
[[gnu::always_inline]] inline std::uint32_t evaluate(Opcode opcode, std::uint32_t a, std::uint32_t b) {
  switch (opcode) {
    case Opcode::Add: return a + b;
    case Opcode::Subtract: return a - b;
    case Opcode::Divide: return signed_of(b) == -1 ? 0 - a : signed_of(a) / signed_of(b);
    case Opcode::DivideUnsigned: return a / b;
    case Opcode::Remainder: return signed_of(b) == -1 ? 0 : signed_of(a) % signed_of(b);
    case Opcode::RemainderUnsigned: return a % b;
    case Opcode::And: return a & b;
    case Opcode::Or: return a | b;
    case Opcode::Xor: return a ^ b;
    case Opcode::ShiftLeft: return a << (b & 31);
    case Opcode::ShiftRight: return signed_of(a) >> (b & 31);
    case Opcode::ShiftRightUnsigned: return a >> (b & 31);
    case Opcode::AddReal: return settled(real_of(a) + real_of(b), a, b);
    case Opcode::SubtractReal: return settled(real_of(a) - real_of(b), a, b);
    case Opcode::DivideReal: return settled(real_of(a) / real_of(b), a, b);
    case Opcode::MultiplyReal: return settled(real_of(a) * real_of(b), a, b);
    default: return a * b;
  }
}

[[gnu::always_inline]] inline bool holds(Opcode opcode, std::uint32_t a, std::uint32_t b) {
  switch (opcode) {
    case Opcode::Equal: return a == b;
    case Opcode::Unequal: return a != b;
    case Opcode::Less: return signed_of(a) < signed_of(b);
    case Opcode::AtMost: return signed_of(a) <= signed_of(b);
    case Opcode::Greater: return signed_of(a) > signed_of(b);
    case Opcode::AtLeast: return signed_of(a) >= signed_of(b);
    case Opcode::LessUnsigned: return a < b;
    case Opcode::AtMostUnsigned: return a <= b;
    case Opcode::GreaterUnsigned: return a > b;
    case Opcode::AtLeastUnsigned: return a >= b;
    case Opcode::EqualReal: return real_of(a) == real_of(b);
    case Opcode::UnequalReal: return real_of(a) != real_of(b);
    case Opcode::LessReal: return real_of(a) < real_of(b);
    case Opcode::AtMostReal: return real_of(a) <= real_of(b);
    case Opcode::GreaterReal: return real_of(a) > real_of(b);
    default: return real_of(a) >= real_of(b);
  }
}

}  // namespace mesquite::vm::qvm
