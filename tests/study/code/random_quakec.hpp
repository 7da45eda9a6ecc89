// Made-up QuakeC with every kind of statement, for compile_source. Its `trial` ends, and prints much on the way.
#pragma once

#include <cstdint>
#include <string>

namespace mesquite::study {

std::string random_quakec(std::uint32_t seed);

}  // namespace mesquite::study
