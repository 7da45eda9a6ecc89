// Runs one thread's instructions.
#pragma once

#include "vm/acs/machine.hpp"

namespace mesquite::vm::acs {

enum class Halt : std::uint8_t { None, Paused, Ended };

// Until it waits or ends. Throws GameFault.
Halt interpret(Machine& machine, Thread& thread, const Program& program, Globals& globals, Host& host);

}  // namespace mesquite::vm::acs
