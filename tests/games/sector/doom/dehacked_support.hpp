// Patches for tests.
#pragma once

#include <random>
#include <string>
#include <string_view>

#include "base/files.hpp"

namespace mesquite::games::sector::doom {

File patch_file(std::string name, std::string_view text);

// Valid, with values from the ordinary to the absurd, and any action on any frame.
std::string random_patch(std::mt19937& random);

}  // namespace mesquite::games::sector::doom
