#include "apps/cli/commands.hpp"

namespace mesquite::cli {

Status disassemble_code(const Arguments& /*arguments*/, Console& /*console*/) { return Status::BadInput; }
Status decompile_code(const Arguments& /*arguments*/, Console& /*console*/) { return Status::BadInput; }

}  // namespace mesquite::cli
