// Lays the register form out as steps, and runs them.
#include <cstddef>
#include <unordered_map>
#include <utility>
#include <vector>

#include "vm/qvm/byte_code.hpp"
#include "vm/qvm/machine.hpp"
#include "vm/qvm/pages.hpp"
#include "vm/qvm/program.hpp"
#include "vm/qvm/scoped_value.hpp"
#include "vm/qvm/steps.hpp"

namespace mesquite::vm::qvm {
namespace {

using Kind = Operand::Kind;

class Interpreter final : public Machine {
 public:
  // Room for the registers, and for the worst case of two constants to an instruction.
  Interpreter(const Qvm& qvm, Program program, std::int64_t budget)
      : Machine(qvm, budget, 4 * (register_count + 2 * program.instructions.size())),
        entries_(std::move(program.entries)) {
    lay_out(program.instructions);
  }

 private:
  using Constants = std::unordered_map<std::uint32_t, std::uint32_t>;

  void lay_out(const std::vector<Instruction>& instructions) {
    steps_.reserve(instructions.size());
    origins_.reserve(instructions.size());
    Constants constants;
    Operand latest;
    for (std::size_t i = 0; i < instructions.size(); ++i) {
      const Instruction& instruction = instructions[i];
      if (instruction.is_target) latest = {};
      const auto place_of = [](Operand operand, bool is_latest) {
        if (is_latest) return Place::Latest;
        return operand.is(Kind::Local) ? Place::Frame : Place::Memory;
      };
      // A function ends in a jump or in leaving, so whatever has a result has something after it.
      const bool is_used_at_once =
          instruction.result.is(Kind::Register) &&
          (instructions[i + 1].a == instruction.result || instructions[i + 1].b == instruction.result);
      steps_.push_back({
          .handler = handler_for(
              instruction.action, instruction.opcode, place_of(instruction.a, instruction.a == latest),
              place_of(instruction.b, instruction.b == latest), place_of(instruction.result, is_used_at_once)),
          .a = offset_of(instruction.a, constants),
          .b = offset_of(instruction.b, constants),
          .result =
              instruction.action == Action::Enter ? Step::function_mark : offset_of(instruction.result, constants),
          .number = instruction.has_target() ? static_cast<std::uint32_t>((instruction.number - i) * sizeof(Step))
                                             : instruction.number,
      });
      origins_.push_back(instruction.origin);
      if (instruction.action != Action::Spend && instruction.action != Action::Branch) latest = instruction.result;
    }
  }

  std::uint32_t offset_of(Operand operand, Constants& constants) const {
    if (operand.is(Kind::Register)) return private_start() + 4 * operand.number;
    if (!operand.is(Kind::Constant)) return operand.number;
    const std::uint32_t next = private_start() + 4 * (register_count + constants.size());
    const std::uint32_t offset = constants.try_emplace(operand.number, next).first->second;
    store(base() + offset, operand.number);
    return offset;
  }

  std::uint32_t run(std::uint32_t frame) override {
    Processor processor{.machine = *this,
                        .mask = mask(),
                        .steps = steps_,
                        .entries = entries_,
                        .step = steps_.data(),
                        .frame = base() + frame,
                        .returns = running_ != nullptr ? running_->returns : returns_.as<const Step*>(),
                        .saved = running_ != nullptr ? running_->saved : saved_.as<std::uint32_t>()};
    *processor.returns++ = &last_step;
    const ScopedValue<const Processor*> running(running_, &processor);
    try {
      processor.run();
    } catch (...) {
      std::vector<std::uint32_t> places{origins_[processor.step - steps_.data()]};
      while (*--processor.returns != &last_step) places.push_back(origins_[*processor.returns - 1 - steps_.data()]);
      rethrow_with_trace(places);
    }
    return processor.latest;
  }

  std::vector<Step> steps_;
  std::vector<std::uint32_t> origins_;
  std::vector<std::uint32_t> entries_;
  Pages returns_{max_call_depth * sizeof(void*)};
  Pages saved_{max_saved_size};
  const Processor* running_ = nullptr;
};

}  // namespace

std::unique_ptr<Module> load_interpreted(const Qvm& qvm, std::int64_t budget) {
  return std::make_unique<Interpreter>(qvm, translate(qvm), budget);
}

}  // namespace mesquite::vm::qvm
