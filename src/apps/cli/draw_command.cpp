#include "apps/cli/commands.hpp"

namespace mesquite::cli {

Status draw_map(const Arguments& /*arguments*/, Console& /*console*/) { return Status::BadInput; }

}  // namespace mesquite::cli
