// The two ways to run byte code. They agree bit for bit, faults included, and confine it to its own memory.
#pragma once

#include <cstdint>
#include <memory>

#include "formats/quake3/qvm.hpp"
#include "vm/qvm/module.hpp"

namespace mesquite::vm::qvm {

using formats::quake3::Opcode;
using formats::quake3::Qvm;

#if defined(__x86_64__)
inline constexpr bool has_jit = true;
#else
inline constexpr bool has_jit = false;
#endif

// How much work one entry into a module may do, nested entries included: roughly, in instructions.
inline constexpr std::int64_t default_budget = 8'000'000'000;

// These throw DataError.
std::unique_ptr<Module> load_interpreted(const Qvm& qvm, std::int64_t budget = default_budget);
std::unique_ptr<Module> load_compiled(const Qvm& qvm, std::int64_t budget = default_budget);

}  // namespace mesquite::vm::qvm
