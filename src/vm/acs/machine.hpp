// The scripts of one map as they run. It is a value that holds no addresses, so a copy is a snapshot. The game decides
// when each thread has its turn.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "base/pool.hpp"
#include "vm/acs/host.hpp"
#include "vm/acs/program.hpp"

namespace mesquite::vm::acs {

inline constexpr std::size_t stack_depth = 32;
inline constexpr std::size_t max_threads = 1 << 14;
// For all scripts together in one tic. An instruction is one unit of work, and one that calls the host is more.
inline constexpr int max_work = 1'000'000;
inline constexpr int work_of_call = 50;

using ThreadId = Id<struct ThreadTag>;
using Parameters = std::array<std::uint8_t, max_parameters>;

// One run of a script.
struct Thread {
  ScriptId script;
  InstructionId next;
  int delay = 0;
  bool is_cancelled = false;
  std::uint8_t depth = 0;
  std::array<std::int32_t, stack_depth> stack{};
  std::array<std::int32_t, variable_counts[0]> variables{};
};

void fields(auto& archive, Thread& thread) {
  archive(thread.script.index, thread.next.index, thread.delay, thread.is_cancelled, thread.depth, thread.stack,
          thread.variables);
}

enum class State : std::uint8_t {
  Inactive,
  Running,
  Suspended,
  AwaitingTag,
  AwaitingPolyobject,
  AwaitingScript,
  Terminating,
  Count,
};

struct Status {
  State state = State::Inactive;
  std::int32_t awaited = 0;
};

void fields(auto& archive, Status& status) { archive(status.state, status.awaited); }

// What lasts from one map into the next.
struct Globals {
  std::array<std::int32_t, variable_counts[2]> variables{};
  // A special that is given fewer than five arguments finds the last one's in the rest. Demos depend on it.
  Arguments special_arguments{};
  std::string message;
  int last_script_run = 0;
};

void fields(auto& archive, Globals& globals) {
  archive(globals.variables, globals.special_arguments, globals.message, globals.last_script_run);
}

struct Machine {
  Machine() = default;
  explicit Machine(const Program& program) : statuses(program.scripts.size()) {}

  IdVector<ScriptId, Status> statuses;
  Pool<ThreadId, Thread> threads;
  std::array<std::int32_t, variable_counts[1]> variables{};
  ThreadId last_run;
  int work = 0;  // The game clears it before each tic.
};

void fields(auto& archive, Machine& machine) {
  archive(machine.statuses, machine.threads, machine.variables, machine.last_run.index);
}

// The script must be inactive. The game owes the thread a turn in each tic until it is over. Throws GameFault.
ThreadId start(Machine& machine, const Program& program, ScriptId script, const Parameters& parameters, int delay);

// False if the script is in no state for it.
bool resume(Machine& machine, ScriptId script);
bool suspend(Machine& machine, ScriptId script);
bool terminate(Machine& machine, ScriptId script);

// Lets those that are in this state, and await this number, go on.
void wake(Machine& machine, State state, int number);

// False once the thread is over. Throws GameFault, with the script's number and the cause.
bool take_turn(Machine& machine, ThreadId id, const Program& program, Globals& globals, Host& host);

// For a machine from a saved game: whether these, and no others, are its threads, and can safely be run.
bool is_sound(const Machine& machine, const Program& program, std::span<const ThreadId> running);

}  // namespace mesquite::vm::acs
