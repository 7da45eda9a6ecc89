#include "study/code/quakec/analysis/effects.hpp"

#include <numeric>

namespace mesquite::study::quakec {
namespace {

constexpr std::size_t fields_bit = 0;
constexpr std::size_t outside_bit = 1;

std::size_t bit_of_global(std::size_t number) { return 2 + number % (Footprint::Bits().size() - 2); }

}  // namespace

Effects::Effects(const Program& program) : program_(program), written_(program.functions.size()) {
  std::vector<std::vector<FunctionNumber>> callers(written_.size());
  for (FunctionNumber number = 0; number < written_.size(); ++number) {
    Footprint::Bits& written = written_[number];
    if (!program.image.has_body(number)) written = written_by_builtin(number);
    for (const Step& step : program.functions[number].steps) {
      if (step.result.is(Storage::Global)) written.set(bit_of_global(step.result.number));
      if (step.action == Action::Store || step.action == Action::State) written.set(fields_bit);
      // Function zero stands for any, and changes everything.
      if (step.action == Action::Call) callers[program.function_in(step.inputs[0])].push_back(number);
    }
  }
  std::vector<FunctionNumber> changed(written_.size());
  std::iota(changed.rbegin(), changed.rend(), 0U);
  while (!changed.empty()) {
    const FunctionNumber callee = changed.back();
    changed.pop_back();
    for (const FunctionNumber caller : callers[callee]) {
      if ((written_[callee] & ~written_[caller]).none()) continue;
      written_[caller] |= written_[callee];
      changed.push_back(caller);
    }
  }
}

Footprint::Bits Effects::written_by_builtin(FunctionNumber number) const {
  const Builtin* const builtin = number != 0 ? program_.image.builtin(number) : nullptr;
  Footprint::Bits written;
  if (builtin == nullptr || builtin->reach == Builtin::Reach::Program) return written.set();
  if (builtin->reach == Builtin::Reach::Nothing) return written;
  for (std::size_t i = 0; i < std::min(program_.globals.size(), written.size()); ++i) {
    const std::string_view name = program_.globals[i].name;
    if (name.starts_with("trace_") || name.starts_with("v_") || name.starts_with("parm")) written.set(bit_of_global(i));
  }
  return written.set(fields_bit);
}

Footprint::Bits Effects::written_by_call(const Operand& callee) const {
  return Footprint::Bits(written_[program_.function_in(callee)]).set(outside_bit);
}

Footprint Effects::of(const Expression& expression) const {
  Footprint footprint;
  for (const Expression& input : expression.inputs) footprint |= of(input);
  if (expression.is_leaf(Storage::Global)) footprint.reads.set(bit_of_global(expression.value.number));
  if (expression.action == Action::Load) footprint.reads.set(fields_bit);
  if (expression.action == Action::Store || expression.action == Action::State) footprint.writes.set(fields_bit);
  if (expression.action == Action::Call) {
    footprint.reads.set();
    footprint.writes |= written_by_call(expression.inputs[0].value);
  }
  return footprint;
}

Footprint Effects::of(const Statement& simple) const {
  Footprint footprint = of(simple.expression);
  if (simple.target.is(Storage::Global)) footprint.writes.set(bit_of_global(simple.target.number));
  return footprint;
}

}  // namespace mesquite::study::quakec
