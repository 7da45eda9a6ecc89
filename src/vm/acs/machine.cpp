#include "vm/acs/machine.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/fixed.hpp"
#include "vm/acs/interpreter.hpp"

namespace mesquite::vm::acs {
namespace {

void release(Machine& machine, ThreadId id) {
  if (machine.last_run == id) machine.last_run = {};
  machine.threads.release(id);
}

// The original ends whichever thread ran last, not the one that was told to end, which only lies idle until its script
// is started again. Maps were tuned against that, and demos depend on it.
void end_by_order(Machine& machine, Status& status, const Globals& globals) {
  status.state = State::Inactive;
  wake(machine, State::AwaitingScript, globals.last_script_run);
  if (machine.last_run) machine.threads[machine.last_run].is_cancelled = true;
}

}  // namespace

ThreadId start(Machine& machine, const Program& program, ScriptId script, const Parameters& parameters, int delay) {
  const Script& code = program.scripts[script];
  if (machine.threads.slots() - machine.threads.free_ids().size() == max_threads)
    throw GameFault(fmt::format("script {} cannot start, since {} are running", code.number, max_threads));
  const ThreadId id = machine.threads.allocate();
  Thread& thread = machine.threads[id] = {.script = script, .next = code.entry, .delay = delay};
  std::copy_n(parameters.begin(), code.parameters, thread.variables.begin());
  machine.statuses[script].state = State::Running;
  return id;
}

bool resume(Machine& machine, ScriptId script) {
  State& state = machine.statuses[script].state;
  if (state != State::Suspended) return false;
  state = State::Running;
  return true;
}

bool suspend(Machine& machine, ScriptId script) {
  State& state = machine.statuses[script].state;
  if (state == State::Inactive || state == State::Suspended || state == State::Terminating) return false;
  state = State::Suspended;
  return true;
}

bool terminate(Machine& machine, ScriptId script) {
  State& state = machine.statuses[script].state;
  if (state == State::Inactive || state == State::Terminating) return false;
  state = State::Terminating;
  return true;
}

void wake(Machine& machine, State state, int number) {
  for (Status& status : machine.statuses) {
    if (status.state == state && status.awaited == number) status.state = State::Running;
  }
}

bool take_turn(Machine& machine, ThreadId id, const Program& program, Globals& globals, Host& host) {
  Thread& thread = machine.threads[id];
  Status& status = machine.statuses[thread.script];
  if (!thread.is_cancelled && status.state == State::Terminating) end_by_order(machine, status, globals);
  if (thread.is_cancelled) {
    release(machine, id);
    return false;
  }
  if (status.state != State::Running) return true;
  if (thread.delay != 0) {
    thread.delay = wrapping_subtract(thread.delay, 1);
    return true;
  }

  const int number = program.scripts[thread.script].number;
  machine.last_run = id;
  globals.last_script_run = number;
  try {
    if (interpret(machine, thread, program, globals, host) == Halt::Paused) return true;
  } catch (const GameFault& fault) {
    throw GameFault(fmt::format("script {}: {}", number, fault.what()));
  }
  status.state = State::Inactive;
  wake(machine, State::AwaitingScript, number);
  release(machine, id);
  return false;
}

bool is_sound(const Machine& machine, const Program& program, std::span<const ThreadId> running) {
  std::vector<ThreadId> all = machine.threads.free_ids();
  all.insert(all.end(), running.begin(), running.end());
  std::ranges::sort(all);
  const bool has_each_once = all.size() == machine.threads.slots() && std::ranges::adjacent_find(all) == all.end() &&
                             (all.empty() || all.back().index == all.size() - 1);
  const auto can_run = [&](ThreadId id) {
    const Thread& thread = machine.threads[id];
    return program.scripts.holds(thread.script) && program.instructions.holds(thread.next) &&
           thread.depth <= stack_depth;
  };
  return has_each_once && running.size() <= max_threads && machine.statuses.size() == program.scripts.size() &&
         (!machine.last_run || machine.last_run.index < all.size()) && std::ranges::all_of(running, can_run);
}

}  // namespace mesquite::vm::acs
