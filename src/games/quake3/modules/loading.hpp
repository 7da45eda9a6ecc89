// Finds a module's byte code or library, and chooses how to run it.
#pragma once

#include <memory>
#include <string>

#include "games/quake3/common/environment.hpp"
#include "games/quake3/modules/call_table.hpp"
#include "vm/qvm/module.hpp"

namespace mesquite::games::quake3 {

// Such as "qagamex86_64.so".
std::string library_name(ModuleKind kind);

// Throws DataError.
std::unique_ptr<vm::qvm::Module> load_module(const Environment& environment, ModuleKind kind);

}  // namespace mesquite::games::quake3
