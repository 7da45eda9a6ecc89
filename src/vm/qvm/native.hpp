// A module that is a shared library. It runs with the user's rights: nothing confines it.
#pragma once

#include <memory>

#include "base/files.hpp"
#include "vm/qvm/module.hpp"

namespace mesquite::vm::qvm {

// Each module gets a copy of the library, and so of its globals. Throws DataError.
std::unique_ptr<Module> load_native(const File& library);

}  // namespace mesquite::vm::qvm
