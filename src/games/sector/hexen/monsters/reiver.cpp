// Reivers rise from the ground or hang in the air, and feed on those they strike.
#include "games/sector/hexen/monsters/pursuit.hpp"
#include "games/sector/hexen/tables/actions.hpp"
#include "games/sector/hexen/things/damage.hpp"
#include "games/sector/hexen/things/homing.hpp"
#include "games/sector/hexen/things/launching.hpp"
#include "games/sector/hexen/things/offshoots.hpp"
#include "games/sector/map/cells.hpp"

namespace mesquite::games::sector::hexen {
namespace {

// It is moved after it is made, and so keeps the floor and ceiling of where the reiver is.
void drop_scrap(Level& level, const Actor& reiver, Thing type, int width) {
  Actor& scrap = spawn_at(level, type, reiver);
  displace(level, scrap, scrap.position + Point{any_about_zero(level, width), any_about_zero(level, width)});
  scrap.z += any_up_to(level, 10);
  scrap.target = reiver.id;
}

}  // namespace

void reiver_hover(Level& /*level*/, Actor& reiver) {
  reiver.z += 48_fx;
  reiver.memory[0] = 0;
}

void reiver_break_ground(Level& level, Actor& reiver) {
  become_shootable(level, reiver);
  reiver.game_flags.clear(Trait::Hidden);
  reiver.flags.set(ActorFlag::Solid);
  reiver.foot_clip = level.info(reiver).height;
}

void reiver_rise(Level& level, Actor& reiver) {
  if (emerge(reiver, 2_fx)) set_state(level, reiver, State::ReiverChase1);
  throw_dirt(level, reiver);
}

void reiver_chase(Level& level, Actor& reiver) {
  undulate(reiver, reiver.memory[0], 2);
  chase(level, reiver);
  const int luck = level.random.next();
  if (luck >= 25) return;
  if (luck < 10 || luck >= 20) drop_scrap(level, reiver, Thing::ReiverScrap1, 12);
  if (luck >= 10) drop_scrap(level, reiver, Thing::ReiverScrap2, 11);
}

void reiver_spark(Level& level, Actor& reiver) {
  for (int left = level.random.next() % 15; left > 0; --left) drop_scrap(level, reiver, Thing::ReiverSpark, 11);
}

void reiver_drain(Level& level, Actor& reiver) {
  Actor* victim = target_in_reach(level, reiver);
  if (victim == nullptr || !chance(level, 220)) return;
  const int amount = 2 * level.random.roll(8);
  hurt(level, *victim, {&reiver, &reiver}, amount);
  reiver.health = wrapping_add(reiver.health, amount);
}

void reiver_fire(Level& level, Actor& reiver) {
  if (fire_at_target(level, reiver, Thing::ReiverShot) != nullptr) level.play_from(reiver, Sound::WraithMissileFire);
}

void reiver_shot_sizzle(Level& level, Actor& shot) {
  for (int count = 0; count < 2; ++count) {
    Actor& ember = spawn_at(level, Thing::ReiverSizzle, shot);
    const int side = chance(level, 128) ? 1 : -1;
    const Angle direction = shot.angle + Angle::from_signed(side * level.random.next() << 22);
    ember.velocity.x = (1_fx + any_up_to(level, 7)) * cosine(direction);
    ember.velocity.y = (1_fx + any_up_to(level, 7)) * sine(direction);
    ember.target = shot.id;
    ember.foot_clip = wading_depth;
  }
}

}  // namespace mesquite::games::sector::hexen
