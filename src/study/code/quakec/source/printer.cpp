#include "study/code/quakec/source/printer.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "study/code/quakec/analysis/conditions.hpp"
#include "study/code/quakec/literals.hpp"

namespace mesquite::study::quakec {
namespace {

// From the tightest. Compilers disagree about `!`, `&` and `|`, and about mixing && with ||, so those get brackets.
enum class Binding : std::uint8_t { Primary, Product, Sum, Bits, Comparison, Not, Logic };

Binding binding_of(const Expression& expression) {
  if (expression.action == Action::Zero)
    return expression.inputs[0].is_operator(is_not) ? Binding::Comparison : Binding::Not;
  if (expression.action != Action::Operator && expression.action != Action::Chain) return Binding::Primary;
  const Opcode opcode = expression.opcode;
  if (is_logic(opcode)) return Binding::Logic;
  if (is_not(opcode)) return Binding::Not;
  if (is_bitwise(opcode)) return Binding::Bits;
  if (is_comparison(opcode)) return Binding::Comparison;
  return opcode <= Opcode::DivF ? Binding::Product : Binding::Sum;
}

bool needs_brackets(const Expression& whole, std::size_t side) {
  const Expression& part = whole.inputs[side];
  const Binding outer = binding_of(whole);
  const Binding inner = binding_of(part);
  if (inner == Binding::Primary) return false;
  if (inner == outer && (inner == Binding::Bits || inner == Binding::Logic))
    return side == 1 || part.opcode != whole.opcode;
  if (inner == Binding::Bits || outer == Binding::Bits) return true;
  return inner > outer || (inner == outer && (side == 1 || inner == Binding::Comparison));
}

// How id's constants begin, by the field that holds them or the builtin's parameter that takes them.
std::string_view prefix_for(std::string_view use) {
  // clang-format off
  constexpr auto prefixes = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"movetype", "MOVETYPE"}, {"solid", "SOLID"}, {"flags", "FL"}, {"items", "IT"}, {"weapon", "IT"},
      {"takedamage", "DAMAGE"}, {"deadflag", "DEAD"}, {"effects", "EF"}, {"watertype", "CONTENT"}, {"state", "STATE"},
      {"attack_state", "AS"}, {"pointcontents", "CONTENT"}, {"sound 2", "CHAN"}, {"sound 5", "ATTN"},
      {"ambientsound 4", "ATTN"}, {"WriteByte 1", "MSG"}, {"WriteChar 1", "MSG"}, {"WriteShort 1", "MSG"},
      {"WriteLong 1", "MSG"}, {"WriteCoord 1", "MSG"}, {"WriteAngle 1", "MSG"}, {"WriteString 1", "MSG"},
      {"WriteEntity 1", "MSG"},
  });
  // clang-format on
  const auto* const found = std::ranges::find_if(prefixes, [&](const auto& row) { return row.first == use; });
  return found != prefixes.end() ? found->second : std::string_view();
}

class Printer {
 public:
  Printer(const Program& program, FunctionNumber number, Vocabulary& vocabulary)
      : program_(program),
        number_(number),
        function_(program.functions[number]),
        vocabulary_(vocabulary),
        locals_(vocabulary.names.locals(function_)) {}

  Definition run(const FrameMacros& frames) {
    note_tested_variables(function_.body);
    std::span<const Statement> body = function_.body;
    std::string header = heading();
    const Expression* const state = frame_state(program_, number_);
    if (state != nullptr) {
      // This declares the next function by itself.
      const std::string frame = float_literal(program_.image.real(state->inputs[0].value.number));
      header +=
          fmt::format(" [{}, {}]", frames.of(number_).value_or(frame), vocabulary_.constant(state->inputs[1].value));
      body = body.subspan(1);
    }
    declare_locals();
    const bool is_one_line =
        text_.empty() &&
        (body.empty() || (state != nullptr && body.size() == 1 && body[0].kind == Statement::Kind::Simple));
    if (is_one_line) {
      definition_.text = header + (body.empty() ? " {};\n" : fmt::format(" {{ {}; }};\n", simple(body[0])));
      return std::move(definition_);
    }
    write(body, 1);
    definition_.text = fmt::format("{}\n{{\n{}}};\n", header, text_);
    if (function_.needs_short_circuit) {
      definition_.text = fmt::format(
          "// Here, && and || skip their right side once the left one decides.\n"
          "#pragma flag enable lo\n{}#pragma flag disable lo\n",
          definition_.text);
    }
    return std::move(definition_);
  }

 private:
  std::string declaration(std::uint32_t local) {
    return fmt::format("{} {}", vocabulary_.type(function_.variables[local]), locals_[local]);
  }

  std::string heading() {
    std::vector<std::string> parameters;
    parameters.reserve(function_.parameters.size());
    for (const std::uint32_t parameter : function_.parameters) parameters.push_back(declaration(parameter));
    return fmt::format("{} {} =", vocabulary_.signature(function_.signature, parameters),
                       vocabulary_.names.functions[number_]);
  }

  void declare_locals() {
    constexpr std::size_t most_in_line = 8;
    std::map<std::string, std::vector<std::string_view>> by_type;
    for (std::uint32_t i = 0; i < locals_.size(); ++i) {
      if (!locals_[i].empty() && !function_.variables[i].is_parameter)
        by_type[vocabulary_.type(function_.variables[i])].push_back(locals_[i]);
    }
    for (const auto& [type, names] : by_type) {
      for (std::span rest = names; !rest.empty(); rest = rest.subspan(std::min(most_in_line, rest.size())))
        line(1, fmt::format("local {} {};", type, fmt::join(rest.first(std::min(most_in_line, rest.size())), ", ")));
    }
    if (!by_type.empty()) text_ += '\n';
  }

  void note_tested_variables(const std::vector<Statement>& statements) {
    for (const Statement& each : statements) {
      if (each.kind != Statement::Kind::Simple && each.expression.action == Action::Copy)
        tested_.emplace(each.expression.value.storage, each.expression.value.number);
      note_tested_variables(each.body);
      note_tested_variables(each.otherwise);
    }
  }

  std::string operand(const Operand& value, std::string_view prefix = {}) {
    if (value.is(Storage::Constant)) {
      if (value.type == function_type) definition_.functions.insert(program_.image.bits(value.number));
      return vocabulary_.constant(value, prefix);
    }
    if (value.is(Storage::Global)) definition_.globals.insert(value.number);
    const std::string& name = (value.is(Storage::Global) ? vocabulary_.names.globals : locals_)[value.number];
    return value.component ? name + component_suffix(*value.component) : name;
  }

  // Of the constants that go with what it reads, writes or calls.
  std::string_view prefix_of(const Expression& expression) const {
    if (expression.is_operator(is_bitwise) ||
        (expression.action == Action::Operator && expression.opcode == Opcode::SubF))
      return prefix_of(expression.inputs[0]);
    if (expression.action == Action::Call) return prefix_for(builtin_name(expression));
    if (expression.action != Action::Load && expression.action != Action::Store) return {};
    const Expression& field = expression.inputs[1];
    const Progs::Definition* const definition =
        field.is_leaf(Storage::Constant) ? program_.image.field_at(program_.image.bits(field.value.number)) : nullptr;
    return definition != nullptr ? prefix_for(definition->name) : std::string_view();
  }

  std::string_view builtin_name(const Expression& call) const {
    const FunctionNumber callee = program_.function_in(call.inputs[0].value);
    const Builtin* const builtin = callee != 0 ? program_.image.builtin(callee) : nullptr;
    return builtin != nullptr ? builtin->name : std::string_view();
  }

  std::string primary(const Expression& expression) {
    return binding_of(expression) == Binding::Primary ? text_of(expression) : "(" + text_of(expression) + ")";
  }

  std::string member(const Expression& access) {
    const Expression& field = access.inputs[1];
    const std::string entity = primary(access.inputs[0]);
    return field.action == Action::Copy ? entity + "." + text_of(field)
                                        : fmt::format("{}.({})", entity, text_of(field));
  }

  std::string call(const Expression& expression) {
    std::vector<std::string> arguments;
    for (std::size_t i = 1; i < expression.inputs.size(); ++i)
      arguments.push_back(text_of(expression.inputs[i], prefix_for(fmt::format("{} {}", builtin_name(expression), i))));
    return fmt::format("{}({})", text_of(expression.inputs[0]), fmt::join(arguments, ", "));
  }

  std::string binary(const Expression& expression, std::string_view prefix) {
    const bool takes_prefix =
        expression.is_operator(is_equality) || expression.is_operator(is_bitwise) || expression.opcode == Opcode::SubF;
    if (!prefix_of(expression.inputs[0]).empty()) prefix = prefix_of(expression.inputs[0]);
    const auto side = [&](std::size_t index) {
      const std::string text = text_of(expression.inputs[index], takes_prefix ? prefix : std::string_view());
      return needs_brackets(expression, index) ? "(" + text + ")" : text;
    };
    const std::string left = side(0);
    return fmt::format("{} {} {}", left, facts_of(expression.opcode).symbol, side(1));
  }

  std::string zero_test(const Expression& tested) {
    if (!tested.is_operator(is_not)) return "!" + primary(tested);
    const Expression& inner = tested.inputs[0];
    return fmt::format("{} != {}", primary(inner),
                       inner.value.type == string_type ? "\"\""
                       : inner.value.type.is_vector()  ? "'0 0 0'"
                                                       : "0");
  }

  std::string text_of(const Expression& expression, std::string_view prefix = {}) {
    const std::vector<Expression>& inputs = expression.inputs;
    switch (expression.action) {
      case Action::Copy: return operand(expression.value, prefix);
      case Action::Cast:
        return fmt::format("{}({})", vocabulary_.cast(inputs[0].value.type, expression.value.type), text_of(inputs[0]));
      case Action::Load: return member(expression);
      case Action::Call: return call(expression);
      case Action::Zero: return zero_test(inputs[0]);
      default: return inputs.size() == 1 ? "!" + primary(inputs[0]) : binary(expression, prefix);
    }
  }

  // To fteqcc, `=` binds tighter than && and ||.
  std::string assigned(const Expression& value, std::string_view prefix = {}) {
    return binding_of(value) == Binding::Logic ? primary(value) : text_of(value, prefix);
  }

  std::string simple(const Statement& statement) {
    const Expression& expression = statement.expression;
    const std::vector<Expression>& inputs = expression.inputs;
    if (expression.action == Action::Return) return inputs.empty() ? "return" : "return " + text_of(inputs[0]);
    if (expression.action == Action::State)
      return fmt::format("asm STATE {} {}", text_of(inputs[0]), text_of(inputs[1]));
    if (expression.action == Action::Store)
      return fmt::format("{} = {}", member(expression), assigned(inputs[2], prefix_of(expression)));
    if (!statement.target) return text_of(expression);
    // fteqcc drops the assignment from `x = !y; if (x)`.
    if (expression.is_operator(is_not) && tested_.contains({statement.target.storage, statement.target.number}))
      return fmt::format("{} = ({}) != 0", operand(statement.target), text_of(expression));
    return fmt::format("{} = {}", operand(statement.target), assigned(expression));
  }

  void line(int depth, std::string_view text) { text_.append(depth, '\t').append(text) += '\n'; }

  void write_block(const std::vector<Statement>& statements, int depth, bool may_be_bare = true) {
    const auto is_plain = [](const Statement& each) {
      return each.kind == Statement::Kind::Simple ||
             (each.kind >= Statement::Kind::Break && each.kind != Statement::Kind::Label);
    };
    const bool is_bare = may_be_bare && statements.size() == 1 && is_plain(statements[0]);
    if (!is_bare) line(depth, "{");
    write(statements, depth + 1);
    if (!is_bare) line(depth, "}");
  }

  void write_if(const Statement& branch, int depth, std::string_view lead) {
    const Expression& condition = branch.expression;
    const bool tests_bits = condition.action == Action::Zero && !is_tested_alike(condition.inputs[0]);
    line(depth, fmt::format("{}if {}({})", lead, tests_bits ? "not " : "",
                            text_of(tests_bits ? condition.inputs[0] : condition)));
    write_block(branch.body, depth);
    if (branch.otherwise.size() == 1 && branch.otherwise[0].kind == Statement::Kind::If)
      return write_if(branch.otherwise[0], depth, "else ");
    if (branch.otherwise.empty()) return;
    line(depth, "else");
    write_block(branch.otherwise, depth);
  }

  std::string loop_heading(const Statement& loop) {
    if (loop.kind == Statement::Kind::Loop) return "while (1)";
    if (loop.kind == Statement::Kind::While) return fmt::format("while ({})", text_of(loop.expression));
    return fmt::format("for (; {}; {})", text_of(loop.expression), simple(loop.otherwise[0]));
  }

  std::string label(std::uint32_t block) {
    return fmt::format("label{}", labels_.emplace(block, labels_.size() + 1).first->second);
  }

  void write(std::span<const Statement> statements, int depth) {
    for (const Statement& each : statements) {
      switch (each.kind) {
        case Statement::Kind::Simple: line(depth, simple(each) + ";"); break;
        case Statement::Kind::If: write_if(each, depth, ""); break;
        case Statement::Kind::Break: line(depth, "break;"); break;
        case Statement::Kind::Continue: line(depth, "continue;"); break;
        case Statement::Kind::Goto: line(depth, fmt::format("goto {};", label(each.label))); break;
        case Statement::Kind::Label: line(depth - 1, ":" + label(each.label)); break;
        case Statement::Kind::Do:
          line(depth, "do");
          write_block(each.body, depth, false);
          text_.replace(text_.size() - 1, 1, fmt::format(" while ({});\n", text_of(each.expression)));
          break;
        default: line(depth, loop_heading(each)); write_block(each.body, depth);
      }
    }
  }

  const Program& program_;
  FunctionNumber number_;
  const Function& function_;
  Vocabulary& vocabulary_;
  std::vector<std::string> locals_;
  std::set<std::pair<Storage, std::uint32_t>> tested_;
  std::map<std::uint32_t, std::size_t> labels_;
  std::string text_;
  Definition definition_;
};

}  // namespace

Definition define(const Program& program, FunctionNumber number, Vocabulary& vocabulary, const FrameMacros& frames) {
  return Printer(program, number, vocabulary).run(frames);
}

}  // namespace mesquite::study::quakec
