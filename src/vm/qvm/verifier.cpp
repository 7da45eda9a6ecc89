#include "vm/qvm/verifier.hpp"

#include <string_view>

#include <fmt/core.h>

#include "base/error.hpp"

namespace mesquite::vm::qvm {
namespace {

[[noreturn]] void reject(const Qvm& qvm, std::size_t place, std::string_view cause) {
  throw DataError(qvm.name, fmt::format("instruction {} {}", place, cause), "The file is damaged: get a fresh copy.");
}

bool ends_flow(Opcode opcode) { return opcode == Opcode::Leave || opcode == Opcode::Jump; }

void check_operands(const Qvm& qvm, const Outline::Function& function, std::vector<bool>& starts_statement) {
  std::size_t depth = 0;
  for (std::uint32_t place = function.start; place < function.end; ++place) {
    const auto [opcode, operand] = qvm.code[place];
    const formats::quake3::OpcodeShape shape = shape_of(opcode);
    starts_statement[place] = depth == 0;
    if (depth < shape.pops) reject(qvm, place, "takes an operand that is not there");
    depth = depth - shape.pops + shape.pushes;
    if (depth > max_operands) reject(qvm, place, fmt::format("needs more than {} operands at once", max_operands));
    if (depth > 0 && (ends_flow(opcode) || is_branch(opcode))) reject(qvm, place, "leaves operands behind");
    if (opcode == Opcode::Leave && operand != function.frame_size)
      reject(qvm, place, "leaves a frame of another size than its function's");
  }
  if (!ends_flow(qvm.code[function.end - 1].opcode)) reject(qvm, function.end - 1, "runs off the end of its function");
}

}  // namespace

Outline verify(const Qvm& qvm) {
  if (qvm.code.empty() || qvm.code[0].opcode != Opcode::Enter) reject(qvm, 0, "does not start a function");
  Outline outline{.starts_statement = std::vector<bool>(qvm.code.size())};
  for (std::uint32_t place = 0; place < qvm.code.size(); ++place) {
    const auto [opcode, operand] = qvm.code[place];
    if (opcode == Opcode::Enter) {
      if (operand < frame_header_size || operand > formats::quake3::max_qvm_memory)
        reject(qvm, place, fmt::format("enters a frame of {} bytes", operand));
      outline.functions.push_back({.start = place, .frame_size = operand});
    }
    outline.functions.back().end = place + 1;
  }
  for (const Outline::Function& function : outline.functions) {
    check_operands(qvm, function, outline.starts_statement);
    for (std::uint32_t place = function.start; place < function.end; ++place) {
      const auto [opcode, target] = qvm.code[place];
      if (is_branch(opcode) && !outline.allows_jump(function, target))
        reject(qvm, place, fmt::format("branches to {}, which is no statement of its function", target));
    }
  }
  return outline;
}

}  // namespace mesquite::vm::qvm
