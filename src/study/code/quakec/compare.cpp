// Functions are compared as they decompile, so that the choice of compiler and its optimisations hardly shows.
#include <map>
#include <set>

#include <fmt/core.h>

#include "base/vec3.hpp"
#include "study/code/changes.hpp"
#include "study/code/listing.hpp"
#include "study/code/quakec/analysis/program.hpp"
#include "study/code/quakec/literals.hpp"
#include "study/code/quakec/tools.hpp"

namespace mesquite::study::quakec {
namespace {

std::string_view name_of(ValueType type) {
  constexpr auto names = std::to_array<std::string_view>(
      {"void", "string", "float", "vector", "entity", "field", "function", "pointer", "other"});
  return names[static_cast<std::size_t>(type)];
}

class Summary {
 public:
  explicit Summary(const File& file)
      : image_(file), program_(lift(image_, LocalNames::Drop)), places_(image_.function_count()) {
    std::uint32_t count = 0;
    for (FunctionNumber number = 0; number < image_.function_count(); ++number)
      places_[number] = image_.has_body(number) ? count++ : 0;
    for (FunctionNumber number = 0; number < image_.function_count(); ++number) {
      if (image_.has_body(number)) add_routine(number);
    }
  }

  Described fields() const {
    Described described;
    for (const Progs::Definition& each : image_.fields()) {
      const bool is_part = each.type == ValueType::Float && each.name.size() > 2 && each.name.end()[-2] == '_' &&
                           image_.field_at(each.word) != nullptr &&
                           image_.field_at(each.word)->type == ValueType::Vector;
      if (is_name(each.name) && !is_part) described.emplace(escaped(each.name), name_of(each.type));
    }
    return described;
  }

  // Optimisers drop those that nothing uses. Constants show in the functions that use them.
  Described globals() const {
    Described described;
    for (const std::uint32_t index : used_globals_) {
      const Variable& each = program_.globals[index];
      const ValueType type = each.type.dots > 0 ? ValueType::Field : each.type.base;
      if (!each.name.empty())
        described.emplace(escaped(each.name),
                          fmt::format("{}, at first {}", name_of(type), describe_value(image_, each.word, type)));
    }
    return described;
  }

  Routines routines;
  std::vector<std::vector<std::uint32_t>> nameless_globals;  // Those that each routine mentions.

 private:
  void add_routine(FunctionNumber number) {
    const Function& function = program_.functions[number];
    routines.push_back({.name = escaped(image_.function_name_or_number(number)),
                        .is_name_made_up = image_.function_name(number).empty(),
                        .size = image_.end_of(number) - image_.function(number).entry});
    nameless_globals.emplace_back();
    tokens_ = {function.parameters.size()};
    locals_.clear();
    labels_.clear();
    for (const std::uint32_t parameter : function.parameters) locals_.emplace(parameter, locals_.size());
    add(function.body);
    for (const Hash token : tokens_) routines.back().shape = mixed(routines.back().shape, token);
    add_runs_as_features(routines.back(), tokens_);
  }

  void add(const std::vector<Statement>& statements) {
    tokens_.push_back(statements.size());
    for (const Statement& each : statements) {
      tokens_.push_back(static_cast<Hash>(each.kind));
      if (each.kind == Statement::Kind::Goto || each.kind == Statement::Kind::Label)
        tokens_.push_back(labels_.emplace(each.label, labels_.size()).first->second);
      add(each.target);
      const bool is_simple = each.kind == Statement::Kind::Simple;
      add(!is_simple && compares_with_zero(each.expression, Opcode::NeF) ? each.expression.inputs[0] : each.expression);
      if (is_simple) continue;
      add(each.body);
      add(each.otherwise);
    }
  }

  // Some compilers work out what they can beforehand.
  std::optional<float> folded(const Expression& expression) const {
    if (expression.is_leaf(Storage::Constant) && expression.value.type == float_type)
      return image_.real(expression.value.number);
    if (expression.action != Action::Operator || expression.inputs.size() != 2) return std::nullopt;
    const std::optional<float> b = folded(expression.inputs[1]);
    const std::optional<float> a = b ? folded(expression.inputs[0]) : std::nullopt;
    if (!a) return std::nullopt;
    switch (expression.opcode) {
      case Opcode::AddF: return *a + *b;
      case Opcode::SubF: return *a - *b;
      case Opcode::MulF: return *a * *b;
      case Opcode::DivF: return *b != 0 ? std::optional(*a / *b) : std::nullopt;
      case Opcode::BitAnd: return static_cast<float>(truncated(*a) & truncated(*b));
      case Opcode::BitOr: return static_cast<float>(truncated(*a) | truncated(*b));
      default: return std::nullopt;
    }
  }

  bool compares_with_zero(const Expression& expression, Opcode comparison) const {
    return expression.action == Action::Operator && expression.opcode == comparison &&
           folded(expression.inputs[1]) == 0.0F;
  }

  void add(const Expression& expression) {
    if (const std::optional<float> value = folded(expression))
      return tokens_.push_back(hash_of(float_literal(*value + 0.0F)));
    if (expression.action == Action::Copy) return add(expression.value);
    // Compilers choose for themselves among the ways to negate, and among the instructions that move one word.
    if (expression.action == Action::Zero && expression.inputs[0].is_operator(is_not))
      return add(expression.inputs[0].inputs[0]);
    if (expression.action == Action::Zero || expression.is_operator(is_not) ||
        compares_with_zero(expression, Opcode::EqF)) {
      tokens_.push_back(hash_of("!"));
      return add(expression.inputs[0]);
    }
    if (expression.action == Action::Operator || expression.action == Action::Chain)
      tokens_.push_back(hash_of(facts_of(expression.opcode).symbol));
    else if (expression.action != Action::Cast)
      tokens_.push_back(mixed(static_cast<Hash>(expression.action), expression.inputs.size()));
    for (const Expression& input : expression.inputs) add(input);
  }

  void add(const Operand& operand) {
    if (operand.is(Storage::Constant)) return add_constant(operand);
    Hash token = static_cast<Hash>(operand.storage);
    if (operand.is(Storage::Local)) token = mixed(token, locals_.emplace(operand.number, locals_.size()).first->second);
    if (operand.is(Storage::Global)) {
      const Variable& global = program_.globals[operand.number];
      if (global.name.empty()) nameless_globals.back().push_back(operand.number);
      used_globals_.insert(operand.number);
      token = hash_of(global.name);
    }
    tokens_.push_back(mixed(token, operand.component.value_or(3)));
  }

  void add_constant(const Operand& constant) {
    Routine& routine = routines.back();
    const FunctionNumber callee = constant.type == function_type ? image_.bits(constant.number) : 0;
    if (callee != 0 && image_.has_body(callee)) {
      routine.callees.push_back(places_[callee]);
      return tokens_.push_back(hash_of("function"));
    }
    if (callee != 0) {
      const Builtin* const builtin = image_.builtin(callee);
      routine.engine_calls.push_back(builtin != nullptr ? std::string(builtin->name)
                                                        : escaped(image_.function_name_or_number(callee)));
      return tokens_.push_back(mixed(4, image_.function(callee).entry));
    }
    const ValueType type = constant.type.dots > 0 ? ValueType::Field : constant.type.base;
    const std::string text = describe_value(image_, constant.number, type, constant.type == vector_type.field());
    if (type == ValueType::String) routine.strings.push_back(text);
    tokens_.push_back(hash_of(type == ValueType::String ? *image_.text(image_.bits(constant.number)) : text));
  }

  Image image_;
  Program program_;
  std::vector<std::uint32_t> places_;  // Of each function among the routines.
  std::set<std::uint32_t> used_globals_;
  std::vector<Hash> tokens_;
  std::map<std::uint32_t, std::size_t> locals_;  // By first mention, as are the labels.
  std::map<std::uint32_t, std::size_t> labels_;
};

}  // namespace

std::vector<Difference> compare(const File& before, const File& after) {
  Summary was(before);
  Summary is(after);
  const Comparison comparison(std::move(was.routines), std::move(is.routines));
  Renumbering globals;
  for (const auto& [a, b] : comparison.twins()) globals.vote(was.nameless_globals[a], is.nameless_globals[b]);
  std::vector<Difference> list = comparison.differences("function", [&](std::uint32_t a, std::uint32_t b) {
    return globals.holds(was.nameless_globals[a], is.nameless_globals[b]);
  });
  add_differences(list, "field", was.fields(), is.fields());
  add_differences(list, "global", was.globals(), is.globals());
  return list;
}

}  // namespace mesquite::study::quakec
