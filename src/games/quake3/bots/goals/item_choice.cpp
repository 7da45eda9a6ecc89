#include "games/quake3/bots/goals/item_choice.hpp"

namespace mesquite::games::quake3::bots {
namespace {

// Bots reckon to be a little quicker than their routes say, when they time an item's return.
constexpr float seconds_per_travel_unit = 0.009F;

bool can_be_sought(const LevelItem& item) {
  return item.is_in_this_game && item.is_for_bots && item.goal.area != 0 &&
         (item.goal.entity != 0 || item.is_roaming_place());
}

float worth_of(const LevelItem& item, const ItemSearch& search, const Tastes& tastes, brush::Random& random) {
  const std::optional<Weights::Id> weight = tastes.by_kind[item.goal.item_kind];
  if (!weight) return 0;
  const float bonus = item.is_dropped() ? search.dropped_bonus : 0;
  return (tastes.weights->by_whim(*weight, search.inventory, random) + bonus) * item.lure;
}

// What has been dropped is worth turning back for.
bool leads_away(const LevelItem& item, const ItemSearch& search, Navigation& navigation) {
  if (!search.detour || !search.detour->final_area || item.is_dropped()) return false;
  const int final_area = *search.detour->final_area;
  const int from_there = navigation.travel_time(item.goal.area, item.goal.origin, final_area, search.travel_flags);
  return from_there > navigation.travel_time(search.area, search.origin, final_area, search.travel_flags);
}

}  // namespace

const LevelItem* choose_item(std::span<const LevelItem> items, const ItemSearch& search, const Tastes& tastes,
                             const AvoidedGoals& avoided, Navigation& navigation, brush::Random& random) {
  const LevelItem* best = nullptr;
  float best_rate = 0;
  for (const LevelItem& item : items) {
    if (!can_be_sought(item)) continue;
    const float worth = worth_of(item, search, tastes, random);
    if (worth <= 0) continue;
    const auto time =
        static_cast<float>(navigation.travel_time(search.area, search.origin, item.goal.area, search.travel_flags));
    if (time <= 0 || (search.detour && time >= search.detour->time_limit) || worth / time <= best_rate) continue;
    if (avoided.time_left(item.goal.number, navigation.time()) > time * seconds_per_travel_unit) continue;
    if (leads_away(item, search, navigation)) continue;
    best = &item;
    best_rate = worth / time;
  }
  return best;
}

}  // namespace mesquite::games::quake3::bots
