#include "base/error.hpp"

#include <fmt/core.h>

namespace mesquite {

DataError::DataError(std::string_view where, std::string_view cause, std::string_view remedy)
    : std::runtime_error(fmt::format("{}: {}. {}", where, cause, remedy)) {}

}  // namespace mesquite
