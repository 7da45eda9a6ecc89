#include "games/wolf/frame.hpp"

#include <algorithm>

#include "games/wolf/enemies/lifecycle.hpp"
#include "games/wolf/eyesight.hpp"
#include "games/wolf/floor/doors.hpp"
#include "games/wolf/floor/pushwall.hpp"
#include "games/wolf/player/pickups.hpp"
#include "games/wolf/player/player_turn.hpp"

namespace mesquite::games::wolf {
namespace {

void fade_flashes(Player& player, int ticks) {
  constexpr int reds = 6;
  constexpr int yellows = 3;
  player.tint = 0;
  if (player.pickup_flash > 0) player.tint = reds + std::min(player.pickup_flash / 6 + 1, yellows);
  if (player.damage_flash > 0) player.tint = std::min(player.damage_flash / 10 + 1, reds);
  player.pickup_flash = std::max(player.pickup_flash - ticks, 0);
  player.damage_flash = std::max(player.damage_flash - ticks, 0);
}

void grow_bored(Level& level) {
  Face& face = level.player.face;
  face.idle_ticks += level.ticks_per_frame();
  if (face.idle_ticks <= 30 * ticks_per_second) return;
  face = {.mood = level.random.next() % 2 == 0 ? Face::Mood::Bored : Face::Mood::Yawning, .glance = face.glance};
}

}  // namespace

void run_frame(Level& level, const Input& input) {
  level.player_made_noise = false;
  if (!level.rules.is_demo) apply_cheat(level, input.cheat);
  move_doors(level);
  move_pushwall(level);
  run_player(level, input);
  run_actors(level);
  fade_flashes(level.player, level.ticks_per_frame());
  cast_view(level);
  pick_up_items(level);
  sight_actors(level);
  if (level.edition->is_spear()) grow_bored(level);
  level.stats.ticks = std::min(level.stats.ticks + level.ticks_per_frame(), most_ticks);
}

}  // namespace mesquite::games::wolf
