#include <set>

#include <fmt/core.h>

#include "study/code/qvm/module.hpp"
#include "study/code/qvm/tools.hpp"
#include "vm/qvm/verifier.hpp"

namespace mesquite::study::qvm {
namespace {

// What the assembler sets aside, and the original takes for granted.
constexpr std::uint32_t original_stack_size = 64 << 10;

class ModuleChecker {
 public:
  explicit ModuleChecker(const File& file) : module_(file), outline_(vm::qvm::verify(module_.qvm())) {}

  std::vector<Finding> run() {
    for (const vm::qvm::Outline::Function& function : outline_.functions) {
      function_ = function;
      has_error_ = false;
      if (function.frame_size > original_stack_size) {
        report(Finding::Severity::Warning, "limit",
               fmt::format("its frame has {} bytes, and the original's whole stack has {}", function.frame_size,
                           original_stack_size));
      }
      for (std::uint32_t place = function.start; place < function.end && !has_error_; ++place) check_instruction(place);
    }
    return std::move(findings_);
  }

 private:
  void report(Finding::Severity severity, std::string_view kind, std::string message) {
    findings_.push_back(
        {severity, kind, {}, {}, "function " + Module::function_name(function_.start), std::move(message)});
  }
  void fail(std::uint32_t place, std::string_view what) {
    has_error_ = true;
    report(Finding::Severity::Error, "bad-byte-code", fmt::format("instruction {} {}", place, what));
  }

  void check_instruction(std::uint32_t place) {
    const auto [opcode, operand] = module_.qvm().code[place];
    const Role role = module_.role_at(place);
    if (opcode == Opcode::Undefined) fail(place, "is undefined");
    if (role == Role::Label && !outline_.allows_jump(function_, operand))
      fail(place, fmt::format("jumps to {}, which is no statement of its function", operand));
    if (role == Role::Callee && !module_.function_at(operand))
      fail(place, fmt::format("calls {}, where no function starts", operand));
    // A module may ask first whether its engine has the call.
    if (role == Role::SystemCall && module_.system_call_name(~operand).empty() && unknown_.insert(operand).second) {
      report(Finding::Severity::Warning, "unknown-system-call",
             fmt::format("it makes system call {}, which the original does not give to {}", ~operand,
                         name_of(module_.kind())));
    }
  }

  Module module_;
  vm::qvm::Outline outline_;
  vm::qvm::Outline::Function function_;
  bool has_error_ = false;
  std::set<std::uint32_t> unknown_;
  std::vector<Finding> findings_;
};

}  // namespace

std::vector<Finding> check(const File& file) { return ModuleChecker(file).run(); }

}  // namespace mesquite::study::qvm
