// What every way of running byte code has in common: memory, the stack, the budget, system calls and faults.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <vector>

#include "vm/qvm/byte_code.hpp"
#include "vm/qvm/pages.hpp"
#include "vm/qvm/verifier.hpp"

namespace mesquite::vm::qvm {

// The assembler sets 64 KiB aside. The original never checks, so mods may also use the room left over above that.
inline constexpr std::uint32_t max_stack_size = 512 << 10;
inline constexpr std::uint32_t max_call_depth = max_stack_size / frame_header_size;
// For the operands that wait while calls are under way.
inline constexpr std::size_t max_saved_size = std::size_t{4} * max_operands * max_call_depth;
// What lies on the stack above `vmMain`'s frame.
inline constexpr std::uint32_t entry_frame_size = frame_header_size + 4 * (1 + max_entry_arguments);

// The budget is spent in advance, and seldom. A call pays for the whole of its function. A branch or jump backwards,
// taken or not, pays for the code in between, and a computed jump for all of its function that comes before it.
inline constexpr std::uint32_t loop_cost = 16;
inline constexpr std::uint32_t library_call_cost = 32;
inline constexpr std::uint32_t engine_call_cost = 1000;
// A small copy costs no more than any other instruction.
inline constexpr std::uint32_t small_copy_size = 64;

// The system calls that are the same in all three modules, and are answered here.
enum class LibraryCall : std::uint8_t { Fill = 100, Copy, CopyText, Sine, Cosine, Arctangent, SquareRoot };

enum class Fault : std::uint8_t { StackOverflow, Runaway, DivisionByZero, BadJump, BadCall, BadCopy, Undefined };

// A power of two, so that masking an address confines it.
std::uint32_t memory_size_of(const Qvm& qvm);

// Throws GameFault.
[[noreturn]] void fail(Fault fault);

template <class Value = std::uint32_t>
Value load(const std::uint8_t* place) {
  Value value;
  std::memcpy(&value, place, sizeof value);
  return value;
}

template <class Value>
void store(std::uint8_t* place, Value value) {
  std::memcpy(place, &value, sizeof value);
}

class Machine : public Module {
 public:
  Word call(SystemCalls& engine, int entry, std::span<const std::int32_t> arguments) final;
  Memory memory() final { return memory_; }

  // An address is masked, and no more. So a word at the last address overhangs, and there is room for that.
  std::uint8_t* base() const { return pages_.data(); }
  std::uint32_t mask() const { return size_ - 1; }
  std::uint32_t private_start() const { return size_ + 64; }
  std::uint32_t stack_floor() const { return stack_floor_; }

  std::int64_t& budget() { return budget_; }
  void spend(std::int64_t cost) {
    budget_ -= cost;
    if (budget_ < 0) [[unlikely]]
      fail(Fault::Runaway);
  }

  // Its arguments are in the frame.
  std::uint32_t system_call(std::uint32_t number, std::uint32_t frame);
  void copy(std::uint32_t to, std::uint32_t from, std::uint32_t size);

 protected:
  // `private_size` bytes follow the memory, out of the code's reach.
  Machine(const Qvm& qvm, std::int64_t budget, std::size_t private_size = 0);

  // Runs `vmMain`, whose arguments are in the frame at that address.
  virtual std::uint32_t run(std::uint32_t frame) = 0;

  // Within a handler. A plain GameFault gains a trace of these instructions, innermost first.
  [[noreturn]] void rethrow_with_trace(std::span<const std::uint32_t> places) const;

 private:
  std::uint32_t ask_engine(std::uint32_t number, std::uint32_t frame);
  std::uint8_t* paid_range(std::uint32_t address, std::uint32_t size);
  void copy_text(std::uint32_t to, std::uint32_t from, std::uint32_t size);

  std::string name_;
  std::vector<std::uint32_t> function_starts_;
  std::uint32_t size_;
  std::uint32_t stack_floor_;
  Pages pages_;
  std::int64_t full_budget_;
  Memory memory_;

  std::int64_t budget_ = 0;
  std::uint32_t stack_top_;  // Where the next entry starts.
  int nesting_ = 0;
  SystemCalls* engine_ = nullptr;
};

}  // namespace mesquite::vm::qvm
