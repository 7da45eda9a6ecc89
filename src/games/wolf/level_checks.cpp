#include "games/wolf/level_checks.hpp"

#include <algorithm>

namespace mesquite::games::wolf {
namespace {

constexpr bool is_within(std::int64_t value, std::int64_t least, std::int64_t most) {
  return value >= least && value <= most;
}

// A few things stray a little way off the grid.
bool is_near_grid(TileSpot spot) {
  return is_within(spot.x, -scene::grid_side, 2 * scene::grid_side) &&
         is_within(spot.y, -scene::grid_side, 2 * scene::grid_side);
}

bool is_possible(const Actor& actor) {
  return is_near_grid(actor.spot) && is_near_grid(actor.position.spot()) && actor.ticks_left >= 0 && actor.speed >= 0 &&
         is_within(actor.degrees, 0, 359) && actor.distance >= -Fixed::from_int(scene::grid_side) &&
         actor.distance <= 1_fx;
}

bool is_possible(const Player& player) {
  const auto& [lives, score, next_life, is_invulnerable] = player.career;
  return is_within(player.kit.health, 0, full_health) && is_within(player.kit.ammo, 0, most_ammo) &&
         is_within(lives, 0, most_lives) && is_within(score, 0, most_score) &&
         is_within(next_life, score + std::int64_t{1}, most_score + points_per_life) && player.face.glance < 3 &&
         is_near_grid(player.spot) && is_near_grid(player.position.spot()) && is_near_grid(player.sighted_at.spot()) &&
         is_within(player.degrees, 0, 359) && player.attack_step < steps_per_attack && player.tint < 10;
}

// Each slot is either in the order of turns or free, once.
bool are_actors_possible(const Level& level) {
  const std::size_t slots = level.actors.slots();
  if (slots > max_actors || level.turn_order.size() + level.actors.free_ids().size() != slots) return false;
  std::vector<bool> is_listed(slots);
  for (const auto* list : {&level.turn_order, &level.actors.free_ids()}) {
    for (const ActorId id : *list) {
      if (id.index >= slots || is_listed[id.index] || level.actors[id].id != id || !is_possible(level.actors[id]))
        return false;
      is_listed[id.index] = true;
    }
  }
  return std::ranges::all_of(level.occupants.values,
                             [&](Occupant occupant) { return !occupant.actor() || occupant.actor().index < slots; });
}

}  // namespace

bool is_possible(const Stats& stats) {
  const auto is_count = [](Count count) {
    return is_within(count.found, 0, 10'000'000) && is_within(count.total, 0, max_actors);
  };
  return is_within(stats.ticks, 0, most_ticks) && is_count(stats.kills) && is_count(stats.secrets) &&
         is_count(stats.treasures);
}

bool is_possible(const Level& level) {
  return level.rules.skill < skill_count && level.door_count <= scene::max_doors && is_possible(level.stats) &&
         is_possible(level.player) && are_actors_possible(level) && is_near_grid(level.pushwall.spot) &&
         is_near_grid(level.boss_killed_from.spot()) && is_within(level.grid.pushed_by.raw, 0, (1_fx).raw) &&
         std::ranges::all_of(level.doors, is_near_grid, &Door::spot) &&
         std::ranges::all_of(level.items, is_near_grid, &Item::spot);
}

}  // namespace mesquite::games::wolf
