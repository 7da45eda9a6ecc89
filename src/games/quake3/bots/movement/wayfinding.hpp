// Choosing the next passage towards a goal, and looking a few passages ahead.
#pragma once

#include <optional>
#include <span>

#include "games/quake3/bots/goal.hpp"
#include "games/quake3/bots/movement/move_state.hpp"
#include "games/quake3/bots/navigation/route_survey.hpp"

namespace mesquite::games::quake3::bots {

// What a bot would rather not do.
struct Aversions {
  int area_behind = -1;
  Rut rut{};
  std::span<const AvoidedSpot> spots{};
};

struct Choice {
  int passage = 0;
  bool was_barred_by_spot = false;  // Whether any was, and not only the best.
};

Choice choose_passage(Navigation& navigation, const Journey& journey, const Aversions& aversions);

// The point that lies a distance ahead along a bot's route, for it to look at.
std::optional<Vec3> point_ahead(Navigation& navigation, const MoveState& state, const Goal& goal, TravelFlags flags,
                                float distance);

// Where someone on the way to a goal will first be seen from it.
std::optional<Vec3> first_point_in_sight(Navigation& navigation, const BotWorld& world, Journey journey,
                                         const Goal& goal);

}  // namespace mesquite::games::quake3::bots
