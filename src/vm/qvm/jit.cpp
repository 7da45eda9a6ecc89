// Runs the machine code that a program is compiled to, and answers what it asks for.
#include <algorithm>
#include <exception>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "vm/qvm/byte_code.hpp"
#include "vm/qvm/machine.hpp"
#include "vm/qvm/pages.hpp"
#include "vm/qvm/program.hpp"
#include "vm/qvm/scoped_value.hpp"
#include "vm/qvm/x86_code.hpp"

namespace mesquite::vm::qvm {

#if defined(__x86_64__)

namespace {

class Jit final : public Machine {
 public:
  Jit(const Qvm& qvm, const Program& program, std::int64_t full_budget)
      : Machine(qvm, full_budget),
        text_(max_x86_size(program)),
        code_(compile_for_x86(program, mask(), {text_.data(), text_.size()})),
        context_{.system_call = serve<&Jit::answer_system_call>,
                 .copy = serve<&Jit::answer_copy>,
                 .fail = serve<&Jit::answer_fail>,
                 .machine = this,
                 .memory = base(),
                 .stack_floor = base() + stack_floor(),
                 .budget = &budget(),
                 .entries = code_.entries.data(),
                 .saved = saved_.as<std::uint32_t>()} {
    if (!text_.make_executable())
      throw DataError(qvm.name, "this system does not let programs make machine code", "Use --vm interpret.");
  }

 private:
  std::uint32_t run(std::uint32_t frame) override {
    const ScopedValue saved(context_.saved, context_.saved);
    const std::uint64_t result =
        reinterpret_cast<X86Code::Entry*>(text_.data() + X86Code::entry_offset)(context_, base() + frame);
    if (result == JitContext::abandon) std::rethrow_exception(std::exchange(failure_, nullptr));
    return result;
  }

  std::uint32_t answer_system_call(std::uint32_t number, std::uint32_t frame, std::uint32_t /*unused*/) {
    return system_call(number, frame);
  }
  std::uint32_t answer_copy(std::uint32_t to, std::uint32_t from, std::uint32_t size) {
    copy(to, from, size);
    return 0;
  }
  std::uint32_t answer_fail(std::uint32_t fault, std::uint32_t /*unused*/, std::uint32_t /*unused*/) {
    fail(static_cast<Fault>(fault));
  }

  template <auto answer>
  static std::uint64_t serve(JitContext& context, std::uint32_t a, std::uint32_t b, std::uint32_t c) noexcept {
    Jit& jit = *static_cast<Jit*>(context.machine);
    // A nested entry moves it.
    const std::uint8_t* const* const innermost = context.innermost_return;
    try {
      return (jit.*answer)(a, b, c);
    } catch (...) {
      jit.keep_failure(innermost);
      return JitContext::abandon;
    }
  }

  void keep_failure(const std::uint8_t* const* innermost) {
    try {
      std::vector<std::uint32_t> places;
      for (const auto* address = innermost; address != context_.outermost_return - 1; ++address) {
        const auto offset = static_cast<std::uint32_t>(*address - text_.data());
        places.push_back(std::ranges::lower_bound(code_.returns, offset, {}, &X86Code::Return::offset)->origin);
      }
      rethrow_with_trace(places);
    } catch (...) {
      failure_ = std::current_exception();
    }
  }

  Pages text_;
  X86Code code_;
  Pages saved_{max_saved_size};
  JitContext context_;
  std::exception_ptr failure_;
};

}  // namespace

std::unique_ptr<Module> load_compiled(const Qvm& qvm, std::int64_t budget) {
  return std::make_unique<Jit>(qvm, translate(qvm), budget);
}

#else

std::unique_ptr<Module> load_compiled(const Qvm& qvm, std::int64_t /*budget*/) {
  throw DataError(qvm.name, "byte code is compiled only for x86-64", "Use --vm interpret.");
}

#endif

}  // namespace mesquite::vm::qvm
