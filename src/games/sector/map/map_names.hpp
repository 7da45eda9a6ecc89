// Maps as people name them: in full, or by their numbers alone.
#pragma once

#include <optional>
#include <string_view>

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

// "E2M3", "2 3" or "23". A lone digit is in the first episode.
std::optional<PlaceInCampaign> place_in_episodes(std::string_view text);
// "MAP07", "7" or "1 7".
std::optional<PlaceInCampaign> place_in_sequence(std::string_view text);

}  // namespace mesquite::games::sector
