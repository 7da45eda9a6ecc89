// What only one boss does.
#include "games/wolf/enemies/behaviours.hpp"
#include "games/wolf/enemies/lifecycle.hpp"

namespace mesquite::games::wolf {

void stamp(Level& level, Actor& actor) {
  if (level.is_within_earshot(actor)) level.play(Sound::MechaStep, actor.position);
}

void leave_armour(Level& level, Actor& actor) {
  Actor* const hitler = spawn_actor(level, Kind::Hitler, State::HitlerChase1, actor.spot);
  if (hitler == nullptr) return;
  hitler->position = actor.position;
  hitler->distance = actor.distance;
  hitler->direction = actor.direction;
  hitler->flags = actor.flags;
  hitler->flags.set(ActorFlag::Shootable);
}

void slurp(Level& level, Actor& /*actor*/) { level.play(Sound::Slurp); }

void begin_volley(Level& /*level*/, Actor& actor) { actor.count = 0; }

void continue_volley(Level& level, Actor& actor) {
  if (++actor.count == 3) return enter_state(level, actor, State::AngelTired1);
  if (level.random.next() % 2 != 0) enter_state(level, actor, State::AngelChase1);
}

void pant(Level& level, Actor& /*actor*/) { level.play(Sound::AngelPant); }

void return_if_clear(Level& level, Actor& actor) {
  if (gap_between(actor.position, level.player.position) <= personal_space) return;
  if (touches_any(actor.position, player_radius, [&](TileSpot spot) { return level.is_blocked(spot); })) return;
  actor.flags.set({ActorFlag::Deaf, ActorFlag::Shootable});
  actor.flags.clear(ActorFlag::Attacking);
  actor.direction = Direction::None;
  enter_state(level, actor, State::SpectreWait1);
}

}  // namespace mesquite::games::wolf
