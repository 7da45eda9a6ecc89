// Traces that the user has asked for travel as Diagnostics do.
#pragma once

#include <string_view>

namespace mesquite {

// What begins so is a line of a trace, and no warning.
inline constexpr std::string_view trace_prefix = "trace: ";

}  // namespace mesquite
