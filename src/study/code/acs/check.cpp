#include <algorithm>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "games/sector/hexen/world/special_numbers.hpp"
#include "study/code/acs/names.hpp"
#include "study/code/acs/scripts.hpp"
#include "study/code/acs/tools.hpp"
#include "vm/acs/machine.hpp"

namespace mesquite::study::acs {
namespace {

class ScriptChecker {
 public:
  ScriptChecker(const Scripts& scripts, const Script& script, std::vector<Finding>& findings)
      : scripts_(scripts), script_(script), findings_(findings) {}

  void run() {
    if (scripts_.program.find(script_.number).index != &script_ - scripts_.all.data())
      report(Finding::Severity::Warning, "bad-byte-code", "an earlier script has the same number");
    for (const Step& step : script_.steps) check_step(step);
    check_stack();
  }

 private:
  // One of each kind is enough for a script.
  void report(Finding::Severity severity, std::string_view kind, std::string message) {
    if (!reported_.emplace(severity, kind).second) return;
    findings_.push_back({severity, kind, {}, {}, fmt::format("script {}", script_.number), std::move(message)});
  }
  void fail(const Step& step, std::string_view what) {
    report(Finding::Severity::Error, "bad-byte-code", fmt::format("it {} at byte {}", what, step.offset));
  }

  void check_step(const Step& step) {
    if (step.operation == Operation::Trap)
      report(Finding::Severity::Error, "bad-byte-code", scripts_.program.traps[step.subject]);
    if (step.text_argument && !scripts_.text(step.direct_arguments[*step.text_argument])) {
      fail(step, fmt::format("uses string {}, of only {},", step.direct_arguments[*step.text_argument],
                             scripts_.program.strings.size()));
    }
    const bool divides =
        step.arithmetic == vm::acs::Arithmetic::Divide || step.arithmetic == vm::acs::Arithmetic::Remainder;
    if (divides && step.constants[step.arguments - 1] == 0) fail(step, "divides by zero");
    if (step.operation == Operation::Special) check_special(step);
  }

  void check_special(const Step& step) {
    namespace hexen = games::sector::hexen;
    if (step.subject != 0 && special_name(step.subject).empty()) {
      report(Finding::Severity::Warning, "unknown-special",
             fmt::format("it sets off special {} at byte {}, which Hexen does not have", step.subject, step.offset));
    }
    // The second argument is another map, if it is not zero.
    const bool starts_script = static_cast<hexen::Special>(step.subject) == hexen::Special::StartScript;
    if (starts_script && step.constants[0] && step.constants[1] == 0 && !scripts_.program.find(*step.constants[0])) {
      report(Finding::Severity::Warning, "missing-script",
             fmt::format("it starts script {} at byte {}, which the map lacks", *step.constants[0], step.offset));
    }
  }

  // With the depth that the first path to each step gives it.
  void check_stack() {
    const std::vector<Step>& steps = script_.steps;
    const std::uint32_t entry = scripts_.program.instructions[script_.entry].offset;
    std::vector<bool> is_seen(steps.size());
    const auto step_at = [&](std::uint32_t offset) -> std::size_t {
      return std::ranges::lower_bound(steps, offset, {}, &Step::offset) - steps.begin();
    };
    for (std::vector<std::pair<std::size_t, int>> pending{{step_at(entry), 0}}; !pending.empty();) {
      auto [place, depth] = pending.back();
      pending.pop_back();
      if (is_seen[place]) continue;
      is_seen[place] = true;
      const Step& step = steps[place];
      const bool is_case = step.operation == Operation::JumpIfCase;
      depth -= is_case ? 1 : values_taken(step);
      if (depth < 0) return fail(step, "takes a value from an empty stack");
      if (gives_value(step.operation) && std::cmp_greater(++depth, vm::acs::stack_depth)) {
        return report(
            Finding::Severity::Error, "limit",
            fmt::format("it needs more than {} values at once at byte {}", vm::acs::stack_depth, step.offset));
      }
      if (step.target) pending.emplace_back(step.target_step, depth);
      if (step.next)
        pending.emplace_back(step_at(scripts_.program.instructions[step.next].offset), depth + (is_case ? 1 : 0));
    }
  }

  const Scripts& scripts_;
  const Script& script_;
  std::vector<Finding>& findings_;
  std::set<std::pair<Finding::Severity, std::string_view>> reported_;
};

}  // namespace

std::vector<Finding> check(const File& file) {
  const Scripts scripts(file);
  std::vector<Finding> findings;
  for (const Script& script : scripts.all) ScriptChecker(scripts, script, findings).run();
  return findings;
}

}  // namespace mesquite::study::acs
