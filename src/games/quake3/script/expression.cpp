#include "games/quake3/script/expression.hpp"

#include <array>
#include <cstddef>
#include <string_view>
#include <type_traits>

#include <fmt/core.h>

namespace mesquite::games::quake3::script {
namespace {

// clang-format off
enum class Operation : std::uint8_t {
  Either, Both, Equal, Unequal, Less, Greater, AtMost, AtLeast,
  Add, Subtract, Multiply, Divide,
  Remainder, BitOr, BitXor, BitAnd, ShiftLeft, ShiftRight,
};
// clang-format on

struct Operator {
  std::string_view mark;
  Operation operation;
  int binding;
};

constexpr std::array<Operator, 18> operators = {{
    {"*", Operation::Multiply, 10},
    {"/", Operation::Divide, 10},
    {"%", Operation::Remainder, 10},
    {"+", Operation::Add, 9},
    {"-", Operation::Subtract, 9},
    {"<<", Operation::ShiftLeft, 8},
    {">>", Operation::ShiftRight, 8},
    {"<", Operation::Less, 7},
    {">", Operation::Greater, 7},
    {"<=", Operation::AtMost, 7},
    {">=", Operation::AtLeast, 7},
    {"==", Operation::Equal, 6},
    {"!=", Operation::Unequal, 6},
    {"&", Operation::BitAnd, 5},
    {"^", Operation::BitXor, 4},
    {"|", Operation::BitOr, 3},
    {"&&", Operation::Both, 2},
    {"||", Operation::Either, 1},
}};

const Operator* operator_of(const Token& token) {
  for (const Operator& candidate : operators)
    if (token.kind == Token::Kind::Mark && token.text == candidate.mark) return &candidate;
  return nullptr;
}

[[noreturn]] void refuse_fractions(const Token& mark) {
  mark.place.fail(fmt::format("{} works on whole numbers only", mark.describe()));
}

float calculate(Operation operation, float a, float b, const Token& mark) {
  switch (operation) {
    case Operation::Add: return a + b;
    case Operation::Subtract: return a - b;
    case Operation::Multiply: return a * b;
    case Operation::Divide: return a / b;
    default: refuse_fractions(mark);
  }
}

// It wraps round.
std::int64_t calculate(Operation operation, std::int64_t a, std::int64_t b, const Token& /*mark*/) {
  const auto bits = static_cast<std::uint64_t>(a);
  switch (operation) {
    case Operation::Add: return static_cast<std::int64_t>(bits + b);
    case Operation::Subtract: return static_cast<std::int64_t>(bits - b);
    case Operation::Multiply: return static_cast<std::int64_t>(bits * b);
    case Operation::Divide: return b == -1 ? static_cast<std::int64_t>(0 - bits) : a / b;
    case Operation::Remainder: return b == -1 ? 0 : a % b;
    case Operation::BitOr: return a | b;
    case Operation::BitXor: return a ^ b;
    case Operation::BitAnd: return a & b;
    case Operation::ShiftLeft: return static_cast<std::int64_t>(bits << (b & 63));
    default: return a >> (b & 63);
  }
}

template <class Number>
Number apply(Operation operation, Number a, Number b, const Token& mark) {
  if ((operation == Operation::Divide || operation == Operation::Remainder) && b == 0)
    mark.place.fail("it divides by zero");
  switch (operation) {
    case Operation::Either: return a != 0 || b != 0;
    case Operation::Both: return a != 0 && b != 0;
    case Operation::Equal: return a == b;
    case Operation::Unequal: return a != b;
    case Operation::Less: return a < b;
    case Operation::Greater: return a > b;
    case Operation::AtMost: return a <= b;
    case Operation::AtLeast: return a >= b;
    default: return calculate(operation, a, b, mark);
  }
}

template <class Number>
class Evaluation {
 public:
  explicit Evaluation(std::span<const Token> tokens) : tokens_(tokens) {}

  Number whole_of_it() {
    const Number value = choice(0);
    if (here().kind != Token::Kind::End) refuse("an operator");
    return value;
  }

 private:
  static constexpr bool is_whole = std::is_integral_v<Number>;

  const Token& here() const { return tokens_[position_]; }
  bool accept(std::string_view mark) {
    if (!here().is(mark)) return false;
    ++position_;
    return true;
  }
  [[noreturn]] void refuse(std::string_view wanted) const {
    here().place.fail(fmt::format("the expression needs {}, but has {}", wanted, here().describe()));
  }

  Number choice(int nesting) {
    const Number condition = chain(1, nesting);
    if (!accept("?")) return condition;
    const Number if_so = choice(nesting + 1);
    if (!accept(":")) refuse("':'");
    const Number if_not = choice(nesting + 1);
    return condition != 0 ? if_so : if_not;
  }

  Number chain(int least_binding, int nesting) {
    Number value = operand(nesting);
    for (;;) {
      const Operator* next = operator_of(here());
      if (next == nullptr || next->binding < least_binding) return value;
      const Token& mark = tokens_[position_++];
      value = apply(next->operation, value, chain(next->binding + 1, nesting), mark);
    }
  }

  Number operand(int nesting) {
    const Token& first = here();
    if (nesting > max_expression_nesting)
      first.place.fail(fmt::format("the expression is nested more than {} deep", max_expression_nesting));
    if (first.kind == Token::Kind::Number) {
      ++position_;
      if constexpr (is_whole)
        return first.integer;
      else
        return first.real;
    }
    if (accept("-")) return calculate(Operation::Subtract, Number{0}, operand(nesting + 1), first);
    if (accept("~")) return calculate(Operation::BitXor, Number{-1}, operand(nesting + 1), first);
    if (accept("!")) return operand(nesting + 1) == 0;
    if (accept("+")) return operand(nesting + 1);
    if (!accept("(")) refuse("a number");
    const Number value = choice(nesting + 1);
    if (!accept(")")) refuse("')'");
    return value;
  }

  std::span<const Token> tokens_;
  std::size_t position_ = 0;
};

}  // namespace

std::int64_t evaluate_whole(std::span<const Token> tokens) { return Evaluation<std::int64_t>(tokens).whole_of_it(); }

float evaluate_real(std::span<const Token> tokens) { return Evaluation<float>(tokens).whole_of_it(); }

}  // namespace mesquite::games::quake3::script
