// The words that are in Strife's executable and not in its data.
#pragma once

#include <string>
#include <string_view>

#include "games/sector/strife/tables/names.hpp"

namespace mesquite::games::sector::strife {

std::string_view label_of(ThingTypeId type, std::string_view otherwise = "item");
std::string area_name(int map);

// The text itself, unless it asks for small talk, as "RANDOM_PEASANT" does. `variety` is not negative.
std::string_view spoken(std::string_view text, int variety);
std::string_view farewell(int variety);

}  // namespace mesquite::games::sector::strife
