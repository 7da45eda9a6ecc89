// The stack machine as it is specified, instruction by instruction, against which the fast machines are tested.
#pragma once

#include <cstdint>
#include <memory>

#include "vm/qvm/byte_code.hpp"

namespace mesquite::vm::qvm {

std::unique_ptr<Module> load_reference(const Qvm& qvm, std::int64_t budget = default_budget);

}  // namespace mesquite::vm::qvm
