// The system calls that mean the same to all three modules, a group at a time.
#pragma once

#include <cstdint>

#include "games/quake3/modules/module_host.hpp"

namespace mesquite::games::quake3 {

Word answer_cvar_call(CommonCall common, const Call& call, Cvars& cvars);
Word answer_file_call(CommonCall common, const Call& call, OpenFiles& files, const Environment& environment);
Word answer_arithmetic_call(CommonCall common, const Call& call);
// `now` is in seconds since 1970.
Word answer_real_time(const Call& call, std::int64_t now);

}  // namespace mesquite::games::quake3
