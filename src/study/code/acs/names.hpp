// Opcodes and line specials, as Raven's compiler and its headers call them.
#pragma once

#include <string_view>

#include "vm/acs/opcodes.hpp"

namespace mesquite::study::acs {

std::string_view opcode_name(const vm::acs::Opcode& opcode);
// Empty if Hexen has none of that number.
std::string_view special_name(int number);

}  // namespace mesquite::study::acs
