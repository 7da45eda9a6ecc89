#include "study/code/quakec/analysis/program.hpp"

#include "study/code/quakec/analysis/expressions.hpp"
#include "study/code/quakec/analysis/lowering.hpp"
#include "study/code/quakec/analysis/structure.hpp"
#include "study/code/quakec/analysis/typing.hpp"
#include "study/code/quakec/analysis/variables.hpp"

namespace mesquite::study::quakec {
namespace {

// Real programs take about a tenth of this.
constexpr std::size_t effort_for_each_statement = 1000;
constexpr std::size_t least_effort = 20'000'000;

// Marks the functions whose short circuits are no expressions after all, and returns whether there were none.
bool try_to_lift(Program& program, const Widths& widths, LocalNames names, std::vector<bool>& keeps_jumps,
                 Effort& effort) {
  const Image& image = program.image;
  for (FunctionNumber number = 0; number < image.function_count(); ++number) {
    program.functions.emplace_back();
    if (image.has_body(number)) program.functions.back() = lower(image, widths, number, keeps_jumps[number]);
  }
  find_variables(program, names, effort);
  assign_types(program, widths);

  const Effects effects(program);
  bool is_sound = true;
  for (FunctionNumber number = 0; number < image.function_count(); ++number) {
    if (!image.has_body(number)) continue;
    Function& function = program.functions[number];
    if (std::optional<Flow> flow = build_expressions(program, function, effects, effort)) {
      structure(function, *flow, effort);
    } else {
      keeps_jumps[number] = true;
      is_sound = false;
    }
  }
  return is_sound;
}

}  // namespace

Program lift(const Image& image, LocalNames names) {
  const Progs& progs = image.progs();
  Effort effort(progs.file.name, least_effort + effort_for_each_statement * progs.statements.size());
  const Widths widths(image);
  std::vector<bool> keeps_jumps(image.function_count());
  for (bool is_first = true;; is_first = false) {
    Program program{image};
    if (try_to_lift(program, widths, names, keeps_jumps, effort)) return program;
    if (!is_first) keeps_jumps.assign(keeps_jumps.size(), true);
  }
}

}  // namespace mesquite::study::quakec
