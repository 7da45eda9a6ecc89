// The order of maps, and their names.
#pragma once

#include <optional>
#include <string_view>

#include "base/name8.hpp"
#include "games/sector/doom/edition.hpp"
#include "games/sector/level.hpp"

namespace mesquite::games::sector::doom {

// "E1M1" or "MAP01".
Name8 map_name(const Edition& edition, PlaceInCampaign place);
// From a name in either form and any letter case, or from numbers: "7", "1 7", "17". Nothing if this edition could not
// have such a map.
std::optional<PlaceInCampaign> place_named(const Edition& edition, std::string_view text);
bool is_nameable(PlaceInCampaign place);

// Nothing where the original has no rule, such as a secret exit on an ordinary map of Doom II.
std::optional<PlaceInCampaign> place_after(const Edition& edition, PlaceInCampaign place, Level::Exit exit);

bool is_secret_level(const Edition& edition, PlaceInCampaign place);
// It goes straight to its story, with no tally.
bool ends_episode(const Edition& edition, PlaceInCampaign place);
bool story_follows_tally(const Edition& edition, PlaceInCampaign place, Level::Exit exit);

}  // namespace mesquite::games::sector::doom
