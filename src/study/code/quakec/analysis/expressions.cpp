#include "study/code/quakec/analysis/expressions.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace mesquite::study::quakec {
namespace {

// These keep lines readable, and recursion shallow.
constexpr std::size_t farthest_definition = 40;
constexpr std::size_t largest_expression = 120;

bool any_part(const Expression& expression, const auto& test) {
  return test(expression) ||
         std::ranges::any_of(expression.inputs, [&](const Expression& input) { return any_part(input, test); });
}

class ExpressionBuilder {
 public:
  ExpressionBuilder(const Program& program, Function& function, const Effects& effects, Effort& effort)
      : program_(program), function_(function), effects_(effects), effort_(effort) {}

  std::optional<Flow> run() {
    std::map<std::uint32_t, BlockNumber> block_at;
    std::vector<std::pair<BlockNumber, const Step*>> jumps;
    flow_.blocks.emplace_back();
    for (const Step& step : function_.steps) {
      const BlockNumber current = flow_.blocks.size() - 1;
      if (step.action == Action::Label) {
        block_at[step.label] = current + 1;
      } else if (step.action != Action::Jump) {
        add(step);
      }
      if (step.action == Action::Jump || step.action == Action::Branch) jumps.emplace_back(current, &step);
      if (step.action >= Action::Return) end_block(step.action);
    }
    for (const auto& [block, step] : jumps) {
      std::vector<BlockNumber>& successors = flow_.blocks[block].successors;
      successors.insert(step->opcode == Opcode::IfNot ? successors.end() : successors.begin(),
                        block_at.at(step->label));
    }
    if (!is_sound_ || (function_.needs_short_circuit && flow_.forbids_short_circuit)) return std::nullopt;
    return std::move(flow_);
  }

 private:
  struct Pending {
    Statement statement;
    Footprint footprint;
    std::uint32_t origin = 0;
  };

  void end_block(Action ending) {
    Block& block = flow_.blocks.back();
    if (ending == Action::Branch) {
      block.condition = std::move(pending_.back().statement.expression.inputs[0]);
      pending_.pop_back();
    }
    for (Pending& each : std::exchange(pending_, {})) block.statements.push_back(std::move(each.statement));
    if (ending == Action::Label || ending == Action::Branch) block.successors = {BlockNumber(flow_.blocks.size())};
    flow_.blocks.emplace_back();
  }

  void push(const Operand& target, Expression expression, std::uint32_t origin = 0) {
    Statement statement{.target = target, .expression = std::move(expression)};
    const Footprint footprint = effects_.of(statement);
    pending_.push_back({std::move(statement), footprint, origin});
  }

  void add(const Step& step) {
    Expression expression{step.action, step.opcode, {.type = step.result.type}, {}, step.origin};
    for (const Operand& input : step.inputs) expression.inputs.push_back({.value = input, .origin = step.origin});
    for (std::size_t i = expression.inputs.size(); i-- > 0;) {
      while (absorb(expression, i)) {
      }
    }
    if (step.action == Action::Operator) guard_against_folding(expression);
    if (expression.is_operator(is_logic)) note_logic(expression, step.label);
    if (step.action == Action::Copy) expression = Expression(std::move(expression.inputs[0]));
    push(step.result, std::move(expression), step.origin);
  }

  bool is_temporary(const Operand& operand) const {
    if (!operand.is(Storage::Local) || operand.component) return false;
    const Variable& variable = function_.variables[operand.number];
    return variable.name.empty() && !variable.is_parameter && !variable.is_read_first && variable.reads == 1 &&
           variable.writes == 1;
  }

  // Replaces that input with what was assigned to it, if it is a temporary.
  bool absorb(Expression& user, std::size_t place) {
    const Expression& input = user.inputs[place];
    if (input.action != Action::Copy || !is_temporary(input.value)) return false;
    const auto farthest = pending_.rbegin() + std::min(pending_.size(), farthest_definition);
    const auto definition = std::find_if(pending_.rbegin(), farthest, [&](const Pending& each) {
      return each.statement.target.is(Storage::Local) && each.statement.target.number == input.value.number;
    });
    if (definition == farthest || definition->statement.target.component) return false;
    Expression& value = definition->statement.expression;
    const std::size_t size = size_of(value);
    effort_.spend(size * (1 + definition - pending_.rbegin()));
    if (size + size_of(user) > largest_expression || !fits(value, user, place)) return false;
    const auto is_in_the_way = [&](const Pending& later) { return stands_between(*definition, later); };
    if (std::any_of(pending_.rbegin(), definition, is_in_the_way)) return false;

    Variable& variable = function_.variables[input.value.number];
    variable.reads = variable.writes = 0;
    user.inputs[place] = std::move(value);
    pending_.erase(std::next(definition).base());
    return true;
  }

  static bool stands_between(const Pending& moved, const Pending& later) {
    const Operand& written = later.statement.target;
    const auto reads_it = [&](const Expression& part) {
      return part.is_leaf(Storage::Local) && part.value.number == written.number;
    };
    return moved.footprint.clashes_with(later.footprint) ||
           (written.is(Storage::Local) && any_part(moved.statement.expression, reads_it));
  }

  bool fits(const Expression& value, const Expression& user, std::size_t place) const {
    if (user.action == Action::State) return false;
    // A variable has the signature of its calls, and so has a field that it was read from.
    if (user.action == Action::Call && place == 0 && signature_of(value) != signature_of(user.inputs[0])) return false;
    // fteqcc forgets that the result of spawn() is in use.
    if (value.action == Action::Call && is_spawn(value.inputs[0].value)) {
      const bool is_assigned = user.action == Action::Copy || user.action == Action::Return;
      if (!is_assigned && !(user.action == Action::Store && place == 2)) return false;
    }
    if (!value.is_leaf(Storage::Global)) return true;
    // A variable is read only by the operation itself, after the operands to its right. But an address comes first.
    const std::size_t end = user.action == Action::Store && place < 2 ? 2 : user.inputs.size();
    const Footprint footprint = effects_.of(value);
    for (std::size_t later = place + 1; later < end; ++later) {
      if (footprint.clashes_with(effects_.of(user.inputs[later]))) return false;
    }
    return true;
  }

  bool is_spawn(const Operand& callee) const {
    const FunctionNumber number = program_.function_in(callee);
    return number != 0 && program_.image.function_name(number) == "spawn";
  }

  std::optional<std::uint32_t> signature_of(const Expression& holder) const {
    const Operand& value = holder.value;
    if (holder.action == Action::Load) return signature_of(holder.inputs[1]);
    if (holder.is_leaf(Storage::Local)) return function_.variables[value.number].signature;
    if (holder.is_leaf(Storage::Global)) return program_.globals[value.number].signature;
    if (!holder.is_leaf(Storage::Constant) || value.type.dots == 0) return std::nullopt;
    return program_.field_signatures[program_.image.bits(value.number)];
  }

  bool is_literal(const Expression& expression, float value) const {
    return expression.is_leaf(Storage::Constant) && program_.image.real(expression.value.number) == value;
  }

  bool has_bits(const Expression& constant) const {
    if (constant.action == Action::Copy) return !is_literal(constant, 0);
    return constant.opcode == Opcode::BitOr &&
           std::ranges::all_of(constant.inputs, [this](const Expression& part) { return has_bits(part); });
  }

  // Debian's fteqcc makes `x` of `4 & x`, `x && 4` and `x | 0`, and gets the dot product of two constants wrong.
  bool is_misfolded(const Expression& operation, std::size_t place) const {
    const Expression& constant = operation.inputs[place];
    const Expression& other = operation.inputs[1 - place];
    if (!is_foldable(constant)) return false;
    switch (operation.opcode) {
      case Opcode::And:
      case Opcode::Or: return true;
      case Opcode::MulV: return is_foldable(other);
      case Opcode::BitOr: return !is_foldable(other) && !has_bits(constant);
      case Opcode::AddF: return !is_foldable(other) && is_literal(constant, 0);
      // These are right, but leave a variable that is then read later.
      case Opcode::SubF: return place == 1 && other.is_leaf(Storage::Global) && is_literal(constant, 0);
      case Opcode::MulF:
      case Opcode::DivF: return other.is_leaf(Storage::Global) && is_literal(constant, 1);
      default: return false;
    }
  }

  void guard_against_folding(Expression& operation) {
    if (operation.inputs.size() != 2) return;
    if (operation.opcode == Opcode::BitAnd && is_foldable(operation.inputs[0]) && !is_foldable(operation.inputs[1]))
      std::swap(operation.inputs[0], operation.inputs[1]);
    for (std::size_t place = 0; place < 2; ++place) {
      if (!is_misfolded(operation, place)) continue;
      const Type type = operation.inputs[place].value.type;
      const std::uint8_t width = type.is_vector() ? 3 : 1;
      const Operand holder{Storage::Local, static_cast<std::uint32_t>(function_.variables.size()), width, {}, type};
      function_.variables.push_back({.width = width, .reads = 2, .writes = 1, .type = type});
      push(holder, std::exchange(operation.inputs[place], {.value = holder}));
    }
  }

  // What lay between the jump and the operator must now be its right side, and the calls from before it must not.
  void note_logic(const Expression& logic, std::uint32_t jump) {
    if (jump == 0) {
      flow_.forbids_short_circuit |= has_call(logic.inputs[1]);
      return;
    }
    const auto has_call_from = [&](const Expression& side, bool is_after_jump) {
      return any_part(side, [&](const Expression& part) {
        return part.action == Action::Call && (part.origin > jump) == is_after_jump;
      });
    };
    const auto farthest = pending_.rbegin() + std::min(pending_.size(), farthest_definition);
    const bool is_any_left =
        std::any_of(pending_.rbegin(), farthest, [&](const Pending& each) { return each.origin > jump; });
    if (is_any_left || has_call_from(logic.inputs[0], true) || has_call_from(logic.inputs[1], false)) is_sound_ = false;
    function_.needs_short_circuit |= has_call(logic.inputs[1]);
  }

  const Program& program_;
  Function& function_;
  const Effects& effects_;
  Effort& effort_;
  Flow flow_;
  std::vector<Pending> pending_;  // The statements of the current block.
  bool is_sound_ = true;
};

}  // namespace

std::size_t size_of(const Expression& expression) {
  std::size_t size = 1;
  for (const Expression& input : expression.inputs) size += size_of(input);
  return size;
}

bool has_call(const Expression& expression) {
  return any_part(expression, [](const Expression& part) { return part.action == Action::Call; });
}

bool is_foldable(const Expression& expression) {
  return !any_part(expression, [](const Expression& part) {
    return part.action != Action::Operator && !part.is_leaf(Storage::Constant);
  });
}

std::optional<Flow> build_expressions(const Program& program, Function& function, const Effects& effects,
                                      Effort& effort) {
  return ExpressionBuilder(program, function, effects, effort).run();
}

}  // namespace mesquite::study::quakec
