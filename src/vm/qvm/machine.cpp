#include "vm/qvm/machine.hpp"

#include <algorithm>
#include <bit>
#include <string_view>
#include <typeinfo>

#include <fmt/core.h>

#include "base/error.hpp"
#include "vm/qvm/arithmetic.hpp"
#include "vm/qvm/scoped_value.hpp"
#include "vm/qvm/trigonometry.hpp"

namespace mesquite::vm::qvm {
namespace {

constexpr std::size_t max_trace_length = 16;

std::int64_t used_size(const Qvm& qvm) { return static_cast<std::int64_t>(qvm.data.size()) + qvm.zeroed_size; }

std::uint32_t floor_of_stack(const Qvm& qvm, std::int64_t memory_size) {
  constexpr std::int64_t set_aside = 64 << 10;
  return std::max(
      {static_cast<std::int64_t>(qvm.data.size()), used_size(qvm) - set_aside, memory_size - max_stack_size});
}

std::string_view cause_of(Fault fault) {
  switch (fault) {
    case Fault::StackOverflow: return "the byte code overflows its stack";
    case Fault::Runaway: return "the byte code runs for too long, and may never stop";
    case Fault::DivisionByZero: return "the byte code divides by zero";
    case Fault::BadJump: return "the byte code jumps to what is no statement of its function";
    case Fault::BadCall: return "the byte code calls what is no function";
    case Fault::BadCopy: return "the byte code copies or fills past the end of its memory";
    case Fault::Undefined: break;
  }
  return "the byte code reaches an undefined instruction";
}

}  // namespace

std::uint32_t memory_size_of(const Qvm& qvm) {
  return std::bit_ceil(std::max<std::uint32_t>(used_size(qvm), small_copy_size));
}

void fail(Fault fault) { throw GameFault(std::string(cause_of(fault))); }

Machine::Machine(const Qvm& qvm, std::int64_t budget, std::size_t private_size)
    : name_(qvm.name),
      size_(memory_size_of(qvm)),
      stack_floor_(floor_of_stack(qvm, size_)),
      pages_(private_start() + private_size),
      full_budget_(budget),
      memory_(Memory::wrapping({base(), size_})),
      stack_top_(size_) {
  std::ranges::copy(qvm.data, base());
  for (std::uint32_t place = 0; place < qvm.code.size(); ++place) {
    if (qvm.code[place].opcode == Opcode::Enter) function_starts_.push_back(place);
  }
}

Word Machine::call(SystemCalls& engine, int entry, std::span<const std::int32_t> arguments) {
  if (nesting_ == max_nesting) throw GameFault("the module is entered from its own system calls too many times");
  if (stack_top_ - stack_floor_ < entry_frame_size) fail(Fault::StackOverflow);
  if (nesting_ == 0) budget_ = full_budget_;

  const std::uint32_t frame = stack_top_ - entry_frame_size;
  std::uint8_t* const words = base() + frame + frame_header_size;
  store(words, entry);
  for (std::size_t i = 0; i < max_entry_arguments; ++i)
    store(words + 4 + 4 * i, i < arguments.size() ? arguments[i] : 0);

  const ScopedValue<SystemCalls*> caller(engine_, &engine);
  const ScopedValue nesting(nesting_, nesting_ + 1);
  const ScopedValue top(stack_top_, frame);
  return signed_of(run(frame));
}

std::uint32_t Machine::system_call(std::uint32_t number, std::uint32_t frame) {
  if (number < static_cast<std::uint32_t>(LibraryCall::Fill) ||
      number > static_cast<std::uint32_t>(LibraryCall::SquareRoot))
    return ask_engine(number, frame);
  const std::uint8_t* const arguments = base() + frame + frame_header_size;
  const std::uint32_t first = load(arguments);
  const std::uint32_t second = load(arguments + 4);
  const std::uint32_t size = load(arguments + 8);
  const auto call = static_cast<LibraryCall>(number);
  // Where the call is plain to see it becomes an instruction, so it is free here too.
  if (call == LibraryCall::SquareRoot) return square_root(first);
  spend(library_call_cost);
  switch (call) {
    // As in the original, these two do not give their destination back.
    case LibraryCall::Fill: std::memset(paid_range(first, size), static_cast<std::uint8_t>(second), size); return 0;
    case LibraryCall::Copy: copy(first, second, size); return 0;
    case LibraryCall::CopyText: copy_text(first, second, size); return first;
    case LibraryCall::Sine: return bits_of(sine(real_of(first)));
    case LibraryCall::Cosine: return bits_of(cosine(real_of(first)));
    default: return bits_of(arctangent(real_of(first), real_of(second)));
  }
}

std::uint32_t Machine::ask_engine(std::uint32_t number, std::uint32_t frame) {
  spend(engine_call_cost);
  // The entry's frame is always above, so all of the words are within memory.
  static_assert(4 * max_call_arguments <= entry_frame_size);
  Call call;
  call.number = static_cast<int>(number);
  call.memory = memory_;
  const std::uint8_t* const arguments = base() + frame + frame_header_size;
#pragma GCC unroll 16
  for (std::size_t i = 0; i < max_call_arguments; ++i) call.words[i] = load<std::int32_t>(arguments + 4 * i);
  stack_top_ = frame;
  return static_cast<std::uint32_t>(engine_->answer(call));
}

std::uint8_t* Machine::paid_range(std::uint32_t address, std::uint32_t size) {
  if (size > size_ - (address & mask())) fail(Fault::BadCopy);
  if (size > small_copy_size) spend(size / 16);
  return base() + (address & mask());
}

void Machine::copy(std::uint32_t to, std::uint32_t from, std::uint32_t size) {
  std::uint8_t* const destination = paid_range(to, size);
  std::memmove(destination, paid_range(from, size), size);
}

void Machine::copy_text(std::uint32_t to, std::uint32_t from, std::uint32_t size) {
  std::uint8_t* const destination = paid_range(to, size);
  const std::uint8_t* const source = base() + (from & mask());
  const std::size_t length = strnlen(reinterpret_cast<const char*>(source), std::min(size, size_ - (from & mask())));
  std::memmove(destination, source, length);
  std::memset(destination + length, 0, size - length);
}

void Machine::rethrow_with_trace(std::span<const std::uint32_t> places) const {
  try {
    throw;
  } catch (const GameFault& fault) {
    if (typeid(fault) != typeid(GameFault)) throw;
    std::string text = fault.what();
    for (const std::uint32_t place : places.first(std::min(places.size(), max_trace_length))) {
      const std::uint32_t function = *(std::ranges::upper_bound(function_starts_, place) - 1);
      text += fmt::format("\n  at instruction {}, in function {} of {}", place, function, name_);
    }
    if (places.size() > max_trace_length) text += fmt::format("\n  and {} more", places.size() - max_trace_length);
    throw GameFault(text);
  }
}

}  // namespace mesquite::vm::qvm
