#include "apps/cli/commands.hpp"

namespace mesquite::cli {

Status inspect_file(const Arguments& /*arguments*/, Console& /*console*/) { return Status::BadInput; }
Status list_entries(const Arguments& /*arguments*/, Console& /*console*/) { return Status::BadInput; }
Status extract_entries(const Arguments& /*arguments*/, Console& /*console*/) { return Status::BadInput; }
Status compare_files(const Arguments& /*arguments*/, Console& /*console*/) { return Status::BadInput; }

}  // namespace mesquite::cli
