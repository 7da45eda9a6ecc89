// Scenery that breaks, burns or rings.
#include "games/sector/hexen/tables/actions.hpp"
#include "games/sector/hexen/things/offshoots.hpp"
#include "games/sector/hexen/things/things.hpp"

namespace mesquite::games::sector::hexen {
namespace {

// One of the first `looks` states of its type.
Actor& spawn_fragment(Level& level, const Actor& whole, Thing type, int looks) {
  Actor& fragment = spawn_at(level, type, whole);
  set_state(level, fragment, nth(fragment.state, level.random.next() % looks));
  return fragment;
}

void fling(Level& level, Actor& fragment, Fixed lift) {
  fragment.climb = lift * (4 + level.random.roll(8));
  fragment.velocity = {any_spread(level, 10), any_spread(level, 10)};
}

Actor& burst(Level& level, const Actor& whole, Thing type, int looks) {
  for (int left = 2 + level.random.roll(4);; --left) {
    Actor& fragment = spawn_fragment(level, whole, type, looks);
    fling(level, fragment, 3_fx / 4);
    if (left == 1) return fragment;
  }
}

// Its first argument is a spawn number.
ThingTypeId contents_of(const Actor& vessel) {
  return vessel.args[0] != 0 ? thing_for_spawn_number(vessel.args[0]) : ThingTypeId{};
}

bool is_watched_by(Level& level, const Actor& shard, const Player& player) {
  if (!player.present) return false;
  const Actor& body = level.body_of(player);
  return size_of(bearing(body.position, shard.position) - body.angle).to_signed() <= (45_deg).to_signed() &&
         can_see(level, shard, body);
}

}  // namespace

void pot_break(Level& level, Actor& pot) {
  level.play_from(burst(level, pot, Thing::Potsherd, 5), Sound::PotteryExplode);
  const ThingTypeId contents = contents_of(pot);
  if (contents && !(level.mode.no_monsters && level.definitions->things[contents].flags.has(ActorFlag::CountsAsKill)))
    spawn_at(level, contents, pot);
  remove(level, pot);
}

void potsherd_settle(Level& level, Actor& shard) {
  set_state(level, shard, nth(level.info(shard).death_state, level.random.roll(5)));
  shard.tics = 256 + 2 * level.random.next();
}

// It goes only when nobody is looking.
void potsherd_linger(Level& level, Actor& shard) {
  if (std::ranges::any_of(level.players.values,
                          [&](const Player& player) { return is_watched_by(level, shard, player); }))
    set_state(level, shard, nth(shard.state, -1));
}

void corpse_drip(Level& level, Actor& corpse) {
  if (chance(level, 129)) spawn_at(level, Thing::BloodDrip, corpse, corpse.height / 2);
}

void corpse_burst(Level& level, Actor& corpse) {
  burst(level, corpse, Thing::CorpseBit, 3);
  Actor& skull = spawn_at(level, Thing::CorpseBit, corpse);
  set_state(level, skull, State::CorpseBit4);
  fling(level, skull, 3_fx / 4);
  level.play_from(skull, Sound::FireDemonDeath);
  remove(level, corpse);
}

// Unlike a pot, it lets a monster out even when there are to be none.
void armour_collapse(Level& level, Actor& suit) {
  constexpr int pieces = 10;
  for (int index = 0; index < pieces; ++index) {
    const Fixed z = suit.z + suit.height * level.random.next() / 256;
    Actor& piece = spawn(level, Thing::ArmourChunk, anywhere_near(level, suit.position, 12), z);
    set_state(level, piece, nth(piece.state, index));
    fling(level, piece, 1_fx);
    if (index == pieces - 1) level.play_from(piece, Sound::SuitofArmorBreak);
  }
  if (const ThingTypeId contents = contents_of(suit)) spawn_at(level, contents, suit);
  remove(level, suit);
}

// Only fire kills it.
void shrub_wither(Level& level, Actor& shrub) {
  if (shrub.has(Trait::Burns)) {
    set_state(level, shrub, level.info(shrub).melee_state);
    return;
  }
  shrub.height = shrub.height << 2;
  shrub.flags.set(ActorFlag::Shootable);
  shrub.flags.clear({ActorFlag::Corpse, ActorFlag::DropsOffLedges});
  shrub.health = 35;
}

void mushroom_rest(Level& level, Actor& mushroom) { mushroom.tics = 128 + 2 * level.random.next(); }

// A bell rings by dying, and these two bring it back.
void bell_swing(Level& /*level*/, Actor& bell) {
  bell.flags.set(ActorFlag::NoGravity);
  bell.height = bell.height << 2;
}

void bell_rest(Level& /*level*/, Actor& bell) {
  bell.flags.set(ActorFlag::Shootable);
  bell.flags.clear(ActorFlag::Corpse);
  bell.health = 5;
}

}  // namespace mesquite::games::sector::hexen
