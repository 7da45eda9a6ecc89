#include "study/code/quakec/opcodes.hpp"

namespace mesquite::study::quakec {
namespace {

constexpr auto opcode_facts = [] {
  constexpr ValueType f = ValueType::Float;
  constexpr ValueType v = ValueType::Vector;
  constexpr ValueType s = ValueType::String;
  constexpr ValueType e = ValueType::Entity;
  constexpr ValueType field = ValueType::Field;
  constexpr ValueType function = ValueType::Function;
  constexpr ValueType pointer = ValueType::Pointer;
  constexpr ValueType any = ValueType::Other;
  constexpr ValueType none = ValueType::Void;
  // clang-format off
  return std::to_array<OpcodeFacts>({
      {"DONE", {any}},
      {"MUL_F", {f, f, f}, "*"}, {"MUL_V", {v, v, f}, "*"}, {"MUL_FV", {f, v, v}, "*"}, {"MUL_VF", {v, f, v}, "*"},
      {"DIV_F", {f, f, f}, "/"},
      {"ADD_F", {f, f, f}, "+"}, {"ADD_V", {v, v, v}, "+"}, {"SUB_F", {f, f, f}, "-"}, {"SUB_V", {v, v, v}, "-"},
      {"EQ_F", {f, f, f}, "=="}, {"EQ_V", {v, v, f}, "=="}, {"EQ_S", {s, s, f}, "=="}, {"EQ_E", {e, e, f}, "=="},
      {"EQ_FNC", {function, function, f}, "=="},
      {"NE_F", {f, f, f}, "!="}, {"NE_V", {v, v, f}, "!="}, {"NE_S", {s, s, f}, "!="}, {"NE_E", {e, e, f}, "!="},
      {"NE_FNC", {function, function, f}, "!="},
      {"LE", {f, f, f}, "<="}, {"GE", {f, f, f}, ">="}, {"LT", {f, f, f}, "<"}, {"GT", {f, f, f}, ">"},
      {"LOAD_F", {e, field, f}}, {"LOAD_V", {e, field, v}}, {"LOAD_S", {e, field, s}}, {"LOAD_ENT", {e, field, e}},
      {"LOAD_FLD", {e, field, field}}, {"LOAD_FNC", {e, field, function}}, {"ADDRESS", {e, field, pointer}},
      // Compilers copy a word of any type with the first of these.
      {"STORE_F", {any, any}}, {"STORE_V", {v, v}}, {"STORE_S", {s, s}}, {"STORE_ENT", {e, e}},
      {"STORE_FLD", {field, field}}, {"STORE_FNC", {function, function}},
      {"STOREP_F", {f, pointer}}, {"STOREP_V", {v, pointer}}, {"STOREP_S", {s, pointer}}, {"STOREP_ENT", {e, pointer}},
      {"STOREP_FLD", {field, pointer}}, {"STOREP_FNC", {function, pointer}},
      {"RETURN", {any}},
      {"NOT_F", {f, none, f}, "!"}, {"NOT_V", {v, none, f}, "!"}, {"NOT_S", {s, none, f}, "!"},
      {"NOT_ENT", {e, none, f}, "!"}, {"NOT_FNC", {function, none, f}, "!"},
      {"IF", {any}}, {"IFNOT", {any}},
      {"CALL0", {function}}, {"CALL1", {function}}, {"CALL2", {function}}, {"CALL3", {function}}, {"CALL4", {function}},
      {"CALL5", {function}}, {"CALL6", {function}}, {"CALL7", {function}}, {"CALL8", {function}},
      {"STATE", {f, function}}, {"GOTO"},
      {"AND", {any, any, f}, "&&"}, {"OR", {any, any, f}, "||"}, {"BITAND", {f, f, f}, "&"}, {"BITOR", {f, f, f}, "|"},
  });
  // clang-format on
}();
static_assert(opcode_facts.size() == static_cast<std::size_t>(Opcode::Count));

Place place_of(const Progs::Statement& statement, std::size_t operand) {
  const ValueType type = facts_of(statement.opcode).operands[operand];
  return type == ValueType::Void ? Place{} : Place{statement.operands[operand], width_of(type)};
}

}  // namespace

const OpcodeFacts& facts_of(Opcode opcode) { return opcode_facts[static_cast<std::size_t>(opcode)]; }

Place target_of(const Progs::Statement& statement) { return place_of(statement, is_copy(statement.opcode) ? 1 : 2); }

std::array<Place, 2> sources_of(const Progs::Statement& statement) {
  return {place_of(statement, 0), is_copy(statement.opcode) ? Place{} : place_of(statement, 1)};
}

}  // namespace mesquite::study::quakec
