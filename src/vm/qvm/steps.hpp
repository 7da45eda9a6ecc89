// The interpreter's instructions. There is a small function for each action and each combination of places that its
// operands can be in, and each ends by jumping to the next one's.
#pragma once

#include <cstdint>
#include <span>

#include "vm/qvm/machine.hpp"
#include "vm/qvm/program.hpp"

namespace mesquite::vm::qvm {

enum class Place : std::uint8_t {
  Frame,
  Memory,  // Registers and constants lie here too, in the machine's private part.
  Latest,  // The latest result, which is still at hand.
};

struct Processor;

struct Step {
  using Handler = void(const Step* step, std::uint8_t* memory, std::uint8_t* frame, std::uint32_t latest, int stride,
                       Processor& processor);

  // The `result` of a function's first step, and of no other.
  static constexpr std::uint32_t function_mark = ~std::uint32_t{0};

  Handler* handler = nullptr;
  // Offsets from their places.
  std::uint32_t a = 0;
  std::uint32_t b = 0;
  std::uint32_t result = 0;
  std::uint32_t number = 0;  // The instruction's, but that a target is in bytes from this step.
};

struct Processor {
  // Goes on until `step` is null. If it throws, `step` is the one that did.
  void run();

  Machine& machine;
  std::uint32_t mask = 0;
  std::span<const Step> steps;
  std::span<const std::uint32_t> entries;

  const Step* step = nullptr;
  std::uint8_t* frame = nullptr;
  std::uint32_t latest = 0;
  // The tops of two stacks. Returning to `last_step` ends the run.
  const Step** returns = nullptr;
  std::uint32_t* saved = nullptr;
};

Step::Handler* handler_for(Action action, Opcode opcode, Place a, Place b, Place result);
extern const Step last_step;

}  // namespace mesquite::vm::qvm
