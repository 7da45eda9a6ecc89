#include "apps/cli/commands.hpp"

namespace mesquite::cli {

Status check_files(const Arguments& /*arguments*/, Console& /*console*/) { return Status::BadInput; }

}  // namespace mesquite::cli
