// What each instruction is called, and what its operands hold.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "formats/quake/progs.hpp"

namespace mesquite::study::quakec {

using formats::quake::Opcode;
using formats::quake::Progs;
using formats::quake::ValueType;

// A place among the globals.
using Word = std::uint32_t;

inline constexpr Word result_word = 1;
inline constexpr Word first_argument_word = 4;
inline constexpr Word reserved_words = 28;

struct OpcodeFacts {
  std::string_view name;
  // Void for an operand that is no global, and Other for one word of any type.
  std::array<ValueType, 3> operands{};
  std::string_view symbol;  // Only operators have one.
};

const OpcodeFacts& facts_of(Opcode opcode);

constexpr bool is_among(Opcode opcode, Opcode first, Opcode last) { return opcode >= first && opcode <= last; }
constexpr bool is_load(Opcode opcode) { return is_among(opcode, Opcode::LoadF, Opcode::LoadFunction); }
constexpr bool is_copy(Opcode opcode) { return is_among(opcode, Opcode::StoreF, Opcode::StoreFunction); }
constexpr bool is_store(Opcode opcode) { return is_among(opcode, Opcode::StoreThroughF, Opcode::StoreThroughFunction); }
constexpr bool is_not(Opcode opcode) { return is_among(opcode, Opcode::NotF, Opcode::NotFunction); }
constexpr bool is_call(Opcode opcode) { return is_among(opcode, Opcode::Call0, Opcode::Call8); }
constexpr bool is_equality(Opcode opcode) { return is_among(opcode, Opcode::EqF, Opcode::NeFunction); }
constexpr bool is_comparison(Opcode opcode) { return is_among(opcode, Opcode::EqF, Opcode::Gt); }
constexpr bool is_logic(Opcode opcode) { return opcode == Opcode::And || opcode == Opcode::Or; }
constexpr bool is_bitwise(Opcode opcode) { return opcode == Opcode::BitAnd || opcode == Opcode::BitOr; }
constexpr bool is_branch(Opcode opcode) { return opcode == Opcode::If || opcode == Opcode::IfNot; }
constexpr bool is_jump(Opcode opcode) { return is_branch(opcode) || opcode == Opcode::Goto; }
constexpr bool is_return(Opcode opcode) { return opcode == Opcode::Return || opcode == Opcode::Done; }

constexpr std::uint32_t argument_count(Opcode call) { return int(call) - int(Opcode::Call0); }
constexpr Word argument_word(std::uint32_t number) { return first_argument_word + 3 * number; }
constexpr std::uint32_t width_of(ValueType type) { return type == ValueType::Vector ? 3 : 1; }

// Words that follow each other: one, or a vector's three.
struct Place {
  Word word = 0;
  std::uint32_t width = 0;

  constexpr bool holds(Word other) const { return other >= word && other < word + width; }
};

// What it writes, if anything. A call names no place for its result.
Place target_of(const Progs::Statement& statement);
// What it reads. A return counts as reading one word, and a call only its function.
std::array<Place, 2> sources_of(const Progs::Statement& statement);

}  // namespace mesquite::study::quakec
