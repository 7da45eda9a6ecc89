// progs.dat: a compiled QuakeC program, of version 6.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"

namespace mesquite::formats::quake {

// In the file's order. A suffix names the operands' type: float, vector, string, entity, field or function.
// clang-format off
enum class Opcode : std::uint16_t {
  Done, MulF, MulV, MulFV, MulVF, DivF, AddF, AddV, SubF, SubV,
  EqF, EqV, EqS, EqE, EqFunction, NeF, NeV, NeS, NeE, NeFunction, Le, Ge, Lt, Gt,
  LoadF, LoadV, LoadS, LoadE, LoadField, LoadFunction, Address,
  StoreF, StoreV, StoreS, StoreE, StoreField, StoreFunction,
  StoreThroughF, StoreThroughV, StoreThroughS, StoreThroughE, StoreThroughField, StoreThroughFunction,
  Return, NotF, NotV, NotS, NotE, NotFunction, If, IfNot,
  Call0, Call1, Call2, Call3, Call4, Call5, Call6, Call7, Call8,
  State, Goto, And, Or, BitAnd, BitOr, Count
};
// clang-format on

enum class ValueType : std::uint8_t { Void, String, Float, Vector, Entity, Field, Function, Pointer, Other };

inline constexpr std::size_t max_parameters = 8;
inline constexpr std::size_t max_entity_words = 16384;
inline constexpr std::size_t max_global_words = std::size_t{1} << 20;

// Every operand, jump, name and range of locals has been checked. A vector may reach two words past the last global.
struct Progs {
  struct Statement {
    Opcode opcode = Opcode::Done;
    std::array<std::uint16_t, 3> operands{};

    // In statements, from this one. Zero if it is no jump.
    int jump() const {
      if (opcode == Opcode::Goto) return static_cast<std::int16_t>(operands[0]);
      return opcode == Opcode::If || opcode == Opcode::IfNot ? static_cast<std::int16_t>(operands[1]) : 0;
    }
  };

  struct Definition {
    ValueType type = ValueType::Void;
    bool is_saved = false;
    std::uint32_t word = 0;  // Among the globals, or in an entity.
    std::string_view name;
  };

  struct Function {
    std::int32_t entry = 0;  // A statement or, if negative, the number of a builtin.
    std::uint32_t first_local = 0;
    std::uint32_t local_words = 0;
    std::string_view name;
    std::string_view source;
    std::vector<std::uint8_t> parameter_words;
  };

  File file;                          // Owns the text.
  std::uint32_t header_checksum = 0;  // Of the globals and fields that the engine shares with it.
  std::vector<Statement> statements;
  std::vector<Definition> global_definitions;
  std::vector<Definition> field_definitions;
  std::vector<Function> functions;
  std::string_view strings;  // It ends with a zero.
  ByteSpan globals;
  std::size_t entity_words = 0;
};

bool has_progs_signature(ByteSpan bytes);

// Throws DataError.
Progs read_progs(const File& file);

}  // namespace mesquite::formats::quake
