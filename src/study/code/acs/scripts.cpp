#include "study/code/acs/scripts.hpp"

#include <algorithm>
#include <map>

#include "study/code/effort.hpp"
#include "study/code/listing.hpp"

namespace mesquite::study::acs {
namespace {

// Scripts may share code, but not so that a lump comes to several times the largest.
constexpr std::size_t most_steps = vm::acs::max_program_size / 2;

std::optional<std::size_t> text_argument_of(Operation operation) {
  switch (operation) {
    case Operation::PrintString:
    case Operation::SectorSound:
    case Operation::AmbientSound:
    case Operation::SoundSequence: return 0;
    case Operation::ChangeFloor:
    case Operation::ChangeCeiling:
    case Operation::ThingSound: return 1;
    case Operation::SetLineTexture: return 3;
    default: return std::nullopt;
  }
}

std::vector<Step> steps_from(const vm::acs::Program& program, vm::acs::InstructionId entry, Effort& effort) {
  std::map<std::uint32_t, vm::acs::InstructionId> by_offset;
  for (std::vector pending{entry}; !pending.empty();) {
    const vm::acs::InstructionId id = pending.back();
    pending.pop_back();
    if (!id || !by_offset.emplace(program.instructions[id].offset, id).second) continue;
    effort.spend();
    pending.insert(pending.end(), {program.instructions[id].next, program.instructions[id].target});
  }
  std::vector<Step> steps;
  steps.reserve(by_offset.size());
  for (const auto& [offset, id] : by_offset) steps.push_back({program.instructions[id]});
  for (Step& step : steps) {
    if (!step.target) continue;
    const auto target = std::ranges::lower_bound(steps, program.instructions[step.target].offset, {}, &Step::offset);
    step.target_step = target - steps.begin();
    target->is_target = true;
  }
  return steps;
}

// Follows the stack through each straight run.
void trace_constants(std::vector<Step>& steps) {
  std::vector<Step*> pushes;  // Null for what is worked out.
  for (Step& step : steps) {
    if (step.is_target) pushes.clear();
    const std::optional<std::size_t> text = text_argument_of(step.operation);
    if (step.is_direct) {
      std::copy_n(step.direct_arguments.begin(), step.arguments, step.constants.begin());
      step.text_argument = text;
    }
    for (std::size_t i = values_taken(step); i-- > 0 && !pushes.empty();) {
      if (Step* const push = pushes.back()) {
        step.constants[i] = push->direct_arguments[0];
        if (i == text) push->text_argument = 0;
      }
      pushes.pop_back();
    }
    if (gives_value(step.operation)) pushes.push_back(step.operation == Operation::Push ? &step : nullptr);
  }
}

}  // namespace

int values_taken(const Step& step) {
  if (step.operation == Operation::And || step.operation == Operation::Or) return 2;
  return step.is_direct ? 0 : step.arguments;
}

bool gives_value(Operation operation) {
  return (operation >= Operation::Push && operation <= Operation::Load) ||
         (operation >= Operation::Random && operation <= Operation::Timer);
}

Scripts::Scripts(const File& file) : program(vm::acs::load_program(file.bytes, file.name, ignore_warning)) {
  Effort effort(file.name, most_steps);
  for (const vm::acs::Script& script : program.scripts) {
    all.push_back({script, steps_from(program, script.entry, effort)});
    trace_constants(all.back().steps);
  }
}

std::optional<std::string> Scripts::text(std::int32_t number) const {
  if (static_cast<std::uint32_t>(number) >= program.strings.size()) return std::nullopt;
  return quotation(program.strings[number]);
}

}  // namespace mesquite::study::acs
