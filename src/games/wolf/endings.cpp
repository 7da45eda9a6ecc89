#include "games/wolf/endings.hpp"

#include "games/wolf/enemies/behaviours.hpp"
#include "games/wolf/enemies/lifecycle.hpp"
#include "games/wolf/enemies/walking.hpp"
#include "scene/tile_rays.hpp"

namespace mesquite::games::wolf {

void begin_running_out(Level& level) {
  level.ending = Ending::RunningOut;
  // Spear of Destiny has no pictures for the run, and the DOS game waits there for ever.
  if (level.edition->is_spear()) {
    level.outcome = Outcome::Won;
  } else if (Actor* const bj =
                 spawn_actor(level, Kind::Bj, State::BjRun1, level.player.spot + step_of(Direction::South))) {
    bj->position = level.player.position;
    bj->direction = Direction::North;
    bj->count = 6;
  }
}

void watch_ending(Level& level) {
  if (level.ending != Ending::RunningOut) return;
  constexpr int south = 270;
  Player& player = level.player;
  const int most_turn = 3 * level.ticks_per_frame();
  player.degrees += std::clamp(south - player.degrees, -most_turn, most_turn);
  const Fixed goal = Fixed::from_int(player.spot.y - 5) - Fixed{0x3000};
  if (player.position.y > goal)
    player.position.y = std::max(player.position.y - 1_fx / 16 * level.ticks_per_frame(), goal);
}

void run_out(Level& level, Actor& actor) {
  for (Fixed stride = stride_of(level, actor); stride && advance(level, actor, stride);) {
    follow_signs(level, actor);
    if (--actor.count <= 0) return enter_state(level, actor, State::BjJump1);
  }
}

void leap(Level& level, Actor& actor) { slide(level, actor, Fixed{680} * level.ticks_per_frame()); }

void cheer(Level& level, Actor& actor) { level.play(Sound::Cheer, actor.position); }

void win(Level& level, Actor& /*actor*/) { level.outcome = Outcome::Won; }

// The camera looks along the fatal shot, from as near as it fits.
void replay_death(Level& level, Actor& actor) {
  if (level.ending != Ending::None) return win(level, actor);
  level.ending = Ending::DeathCam;
  Player& player = level.player;
  player.degrees = bearing(level.boss_killed_from, actor.position);
  player.turn_rest = 0;
  player.position = level.boss_killed_from;
  for (Fixed distance{0x14000}; distance < Fixed::from_int(scene::grid_side); distance += 1_fx / 16) {
    const TilePoint place = actor.position - scene::polar(distance, player.degrees);
    if (level.touches_solid(place, player_radius)) continue;
    player.position = place;
    break;
  }
  player.sighted_at = player.position;
  player.spot = player.position.spot();
  enter_state(level, actor, info(actor.kind).replay);
}

}  // namespace mesquite::games::wolf
