// Random byte code, on which machines can be compared.
#pragma once

#include <cstdint>

#include "formats/quake3/qvm.hpp"

namespace mesquite::test {

// It passes the verifier, but does what no compiler's code would, and often faults. Its memory is 8 KiB.
formats::quake3::Qvm random_qvm(std::uint32_t seed);

}  // namespace mesquite::test
