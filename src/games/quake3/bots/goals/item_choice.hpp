// Which item a bot goes for: the one that is worth most for the time that it takes to get there.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "base/vec3.hpp"
#include "games/brush/random.hpp"
#include "games/quake3/bots/goal.hpp"
#include "games/quake3/bots/goals/avoided_goals.hpp"
#include "games/quake3/bots/goals/level_items.hpp"
#include "games/quake3/bots/navigation/navigation.hpp"
#include "games/quake3/bots/weights/weights.hpp"

namespace mesquite::games::quake3::bots {

struct Tastes {
  std::shared_ptr<const Weights> weights;
  std::vector<std::optional<Weights::Id>> by_kind;
};

// A short way round, on the way to somewhere else.
struct SideTrip {
  float time_limit = 0;  // In hundredths of a second.
  std::optional<int> final_area;
};

struct ItemSearch {
  Vec3 origin;
  int area = 0;
  TravelFlags travel_flags{};
  Inventory inventory;
  float dropped_bonus = 0;  // What an item is worth beyond its kind's weight, for being about to vanish.
  std::optional<SideTrip> detour;
};

// Null if none is worth anything.
const LevelItem* choose_item(std::span<const LevelItem> items, const ItemSearch& search, const Tastes& tastes,
                             const AvoidedGoals& avoided, Navigation& navigation, brush::Random& random);

}  // namespace mesquite::games::quake3::bots
