// The small words in which Hexen's actions are written: chance, kinds of thing, and throwing off new ones.
#pragma once

#include <utility>

#include "games/sector/hexen/party.hpp"
#include "games/sector/lifecycle.hpp"
#include "games/sector/motion/collision.hpp"
#include "games/sector/raven/momentum.hpp"
#include "games/sector/senses/sight.hpp"
#include "games/sector/thinking.hpp"

namespace mesquite::games::sector::hexen {

using raven::thrust;
using raven::wading_depth;

// Out of 256.
inline bool chance(Level& level, int odds) { return level.random.next() < odds; }

// Each draws a byte, and shifts it into a Fixed. A braced list draws in order; a function's arguments do not.
inline Fixed any_up_to(Level& level, int shift) { return {level.random.next() << shift}; }
inline Fixed any_about_zero(Level& level, int shift) { return {(level.random.next() - 128) << shift}; }
inline Fixed any_spread(Level& level, int shift) { return {level.random.spread() << shift}; }

// The y is drawn first.
inline Point anywhere_near(Level& level, Point centre, int shift) {
  const Fixed y = any_about_zero(level, shift);
  return centre + Point{any_about_zero(level, shift), y};
}

// The row that many on in its table.
inline ThingTypeId nth(ThingTypeId first, int steps) { return ThingTypeId(first.index + steps); }
inline StateId nth(StateId first, int steps) { return StateId(first.index + steps); }
inline SoundId nth(SoundId first, int steps) { return SoundId(first.index + steps); }

inline bool is_any(const Actor& actor, auto... types) { return ((actor.type == types) || ...); }
inline bool is_between(const Actor& actor, ThingTypeId first, ThingTypeId last) {
  return actor.type >= first && actor.type <= last;
}
inline bool is_creature(const Actor& actor) { return actor.player || actor.has(ActorFlag::CountsAsKill); }
inline bool is_mighty(const Actor& actor) { return actor.player || actor.has(Trait::Boss); }
inline bool is_centaur(const Actor& actor) { return is_any(actor, Thing::Centaur, Thing::Slaughtaur); }
inline bool is_stalker(const Actor& actor) { return is_any(actor, Thing::Stalker, Thing::StalkerLeader); }
inline bool is_class_boss(const Actor& actor) { return is_between(actor, Thing::Zedek, Thing::Menelkir); }
inline bool is_cube(const Actor& actor) { return is_between(actor, Thing::YellowCube, Thing::GreenCube); }

inline Angle byte_angle(int steps) { return Angle::from_signed(steps << 24); }
// Of a turn either way.
inline Angle size_of(Angle turn) { return turn > 180_deg ? -turn : turn; }
inline Point shifted(Point vector, int bits) { return {vector.x >> bits, vector.y >> bits}; }
inline Fixed middle_of(const Actor& actor) { return actor.z - actor.foot_clip + (actor.height >> 1); }

// Counts down, and is true if it was already at its end.
template <class Count>
bool has_run_out(Count& count) {
  return std::exchange(count, static_cast<Count>(wrapping_subtract(count, 1))) <= 0;
}

// Unlike hurry_state, this can take a short state below one tic, and then it never ends. Demos depend on that.
inline void shorten_state(Level& level, Actor& actor) { actor.tics -= level.random.next() & 3; }

inline Actor& spawn_at(Level& level, ThingTypeId type, const Actor& source, Fixed rise = {}) {
  return spawn(level, type, source.position, source.z + rise);
}
Actor& spawn_around(Level& level, ThingTypeId type, const Actor& source, int across_shift, int up_shift);

// Up and to any side.
void toss(Level& level, Actor& actor, int across_shift, Fixed least_climb);

// Raises what is sunk in the ground. True once it is out.
bool emerge(Actor& actor, Fixed speed);
void throw_dirt(Level& level, const Actor& digger);

// The oldest for which `suits` is true, or null. It may spawn.
Actor* first_actor(Level& level, auto&& suits) {
  for (std::size_t place = 0; place < level.thinkers.size(); ++place) {  // NOLINT(modernize-loop-convert): it may grow
    Actor* actor = level.find(level.thinkers[place].actor);
    if (actor != nullptr && !actor->removed && suits(*actor)) return actor;
  }
  return nullptr;
}

// Its special, with `activator` as the cause.
void run_own_special(Level& level, const Actor& owner, Actor* activator);
void start_own_script(Level& level, Actor& actor, int number);

}  // namespace mesquite::games::sector::hexen
