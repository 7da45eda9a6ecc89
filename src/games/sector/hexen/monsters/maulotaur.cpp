#include "games/sector/hexen/monsters/maulotaur.hpp"

#include "games/sector/hexen/monsters/pursuit.hpp"
#include "games/sector/hexen/player/gifts.hpp"
#include "games/sector/hexen/tables/actions.hpp"
#include "games/sector/hexen/things/damage.hpp"
#include "games/sector/hexen/things/homing.hpp"
#include "games/sector/hexen/things/launching.hpp"
#include "games/sector/hexen/things/offshoots.hpp"

namespace mesquite::games::sector::hexen {
namespace {

constexpr Fixed looking_range = 864_fx;

// Its first four arguments are the time of its summoning, and the last counts down a charge.
std::uint8_t& charge_tics(Actor& maulotaur) { return maulotaur.args[4]; }
int& has_struck_again(Actor& maulotaur) { return maulotaur.memory[1]; }

bool is_spent(const Level& level, const Actor& maulotaur) {
  std::uint32_t summoned = 0;
  for (int byte = 0; byte < 4; ++byte) summoned |= std::uint32_t{maulotaur.args[byte]} << (8 * byte);
  return level.time - summoned >= servant_tics;
}

// False if it has just died of age.
bool carries_on(Level& level, Actor& maulotaur) {
  become_opaque(level, maulotaur);
  if (is_spent(level, maulotaur)) {
    hurt(level, maulotaur, {}, certain_death);
    return false;
  }
  if (chance(level, 30)) maulotaur_look(level, maulotaur);
  return true;
}

bool is_near(const Actor& maulotaur, const Actor& other) {
  return other.health > 0 && other.id != maulotaur.tracer &&
         rough_length(maulotaur.position - other.position) <= looking_range;
}

const Actor* choose_foe(Level& level, const Actor& maulotaur) {
  if (level.mode.is_deathmatch()) {
    for (const Player& player : level.players.values) {
      if (player.present && is_near(maulotaur, level.body_of(player))) return &level.body_of(player);
    }
  }
  const Actor* master = level.find(maulotaur.tracer);
  const Actor& looker = master != nullptr && master->health > 0 && master->player ? *master : maulotaur;
  const Actor* foe = search_outwards(level, looker, 20, [&](const Actor& other) {
    return other.id != maulotaur.tracer && (other.type != Thing::Maulotaur || other.tracer != maulotaur.tracer);
  });
  if (foe != nullptr) return foe;
  return first_actor(level, [&](const Actor& other) {
    return other.has(ActorFlag::CountsAsKill) && other.has(ActorFlag::Shootable) && is_near(maulotaur, other) &&
           (other.type != Thing::Maulotaur || other.tracer != maulotaur.tracer);
  });
}

}  // namespace

// Where there is no room, the doll drops as an artifact again.
void summon(Level& level, Actor& doll) {
  Actor& maulotaur = spawn_at(level, Thing::Maulotaur, doll);
  const Actor* master = level.find(doll.tracer);
  if (!raven::fits(level, maulotaur) || master == nullptr) {
    set_state(level, maulotaur, null_state);
    spawn_at(level, Thing::DarkServant, doll).game_flags.set(Trait::DroppedItem);
    return;
  }
  for (int byte = 0; byte < 4; ++byte) maulotaur.args[byte] = level.time >> (8 * byte);
  if (Player* player = level.player_of(*master); player != nullptr && !master->has(ActorFlag::Corpse)) {
    maulotaur.tracer = master->id;
    give_power(level, *player, Power::Servant);
  }
  spawn_at(level, Thing::SummoningSmoke, doll);
  level.play_from(doll, Sound::MaulatorActive);
}

void leave_master(Level& level, const Actor& maulotaur) {
  const Actor* master = level.find(maulotaur.tracer);
  if (master == nullptr || master->health <= 0 || !master->player) return;
  const Actor* another = first_actor(level, [&](const Actor& other) {
    return other.type == Thing::Maulotaur && other.health > 0 && !is_spent(level, other) &&
           or_nobody(level.find(other.tracer)).player == master->player;
  });
  if (another == nullptr) level.players[master->player].powers[Power::Servant] = 0;
}

void maulotaur_look(Level& level, Actor& maulotaur) {
  const Actor* foe = choose_foe(level, maulotaur);
  maulotaur.target = foe != nullptr ? foe->id : ActorId{};
  show_state(level, maulotaur, foe != nullptr ? State::MaulotaurWalk1 : State::MaulotaurRoam1);
}

void maulotaur_roam(Level& level, Actor& maulotaur) {
  const auto head = [&](int eighths) {
    maulotaur.heading = static_cast<Heading>(eighths % 8);
    face_heading(maulotaur);
  };
  if (!carries_on(level, maulotaur)) return;
  if (chance(level, 6)) head(level.random.next());
  if (walk(level, maulotaur)) return;
  head(static_cast<int>(maulotaur.heading) + ((level.random.next() & 1) != 0 ? 1 : 7));
}

void maulotaur_chase(Level& level, Actor& maulotaur) {
  if (!carries_on(level, maulotaur)) return;
  if (!has_live_target(level, maulotaur) || level.actors[maulotaur.target].health <= 0) {
    set_state(level, maulotaur, State::MaulotaurLook1);
    return;
  }
  face_heading(maulotaur);
  maulotaur.reaction_time = 0;
  if (begins_melee(level, maulotaur, level.info(maulotaur).melee_state)) return;
  if (wants_to_shoot(level, maulotaur)) {
    set_state(level, maulotaur, level.info(maulotaur).missile_state);
    return;
  }
  if (!walk(level, maulotaur)) head_for_target(level, maulotaur);
  mutter(level, maulotaur, 6);
}

void maulotaur_swing(Level& level, Actor& maulotaur) {
  if (!maulotaur.target) return;
  level.play_from(maulotaur, Sound::MaulatorHamSwing);
  strike(level, maulotaur, 4);
}

void maulotaur_choose_attack(Level& level, Actor& maulotaur) {
  const Actor* foe = level.find(maulotaur.target);
  if (foe == nullptr) return;
  const Fixed distance = rough_length(maulotaur.position - foe->position);
  const bool level_with = foe->top() > maulotaur.z && foe->top() < maulotaur.top();
  if (level_with && distance > 64_fx && distance < 1024_fx && chance(level, 230)) {
    show_state(level, maulotaur, State::MaulotaurAtk4_1);
    maulotaur.flags.set(ActorFlag::Charging);
    face(level, maulotaur, *foe);
    maulotaur.velocity = polar(23_fx, maulotaur.angle);
    charge_tics(maulotaur) = tics_per_second / 2;
  } else if (foe->z == foe->floor && distance < 576_fx && chance(level, 100)) {
    set_state(level, maulotaur, State::MaulotaurAtk3_1);
    has_struck_again(maulotaur) = 0;
  } else {
    face(level, maulotaur, *foe);
  }
}

void maulotaur_charge(Level& level, Actor& maulotaur) {
  if (!maulotaur.target) return;
  if (charge_tics(maulotaur) > 0) {
    spawn_at(level, Thing::PunchPuff, maulotaur).climb = 2_fx;
    --charge_tics(maulotaur);
  } else {
    maulotaur.flags.clear(ActorFlag::Charging);
    set_state(level, maulotaur, level.info(maulotaur).see_state);
  }
}

void slam(Level& level, Actor& maulotaur, Actor& victim) {
  thrust(victim, bearing(maulotaur.position, victim.position), 16_fx + any_up_to(level, 10));
  hurt(level, victim, {.culprit = &maulotaur}, 4 * level.random.roll(8));
  if (victim.player) victim.reaction_time = 13 + level.random.roll(8);
  // This was meant to end the charge, and instead takes up to 255 tics off its life. Demos depend on it.
  maulotaur.args[0] = 0;
}

void maulotaur_fire_fan(Level& level, Actor& maulotaur) {
  if (!maulotaur.target) return;
  level.play_from(maulotaur, Sound::MaulatorHamSwing);
  if (strike(level, maulotaur, 3)) return;
  const Actor* middle = fire_at_target(level, maulotaur, Thing::MaulotaurShot);
  if (middle == nullptr) return;
  for (const int sixteenths : {-2, 2, -1, 1})
    fire_along(level, maulotaur, Thing::MaulotaurShot, middle->angle + 45_deg / 16 * sixteenths, middle->climb);
}

void maulotaur_pound_floor(Level& level, Actor& maulotaur) {
  if (!maulotaur.target) return;
  if (strike(level, maulotaur, 3)) {
    if (Player* player = level.player_of(level.actors[maulotaur.target])) player->eye_climb = -16_fx;
  } else if (const Actor* fire = fire_at_target(level, maulotaur, Thing::MaulotaurFloorFire)) {
    level.play_from(*fire, Sound::MaulatorHamHit);
  }
  if (!chance(level, 192) || has_struck_again(maulotaur) != 0) return;
  set_state(level, maulotaur, State::MaulotaurAtk3_4);
  has_struck_again(maulotaur) = 1;
}

void floor_fire_spread(Level& level, Actor& fire) {
  fire.z = fire.floor;
  const Fixed y = any_spread(level, 10);
  const Fixed x = any_spread(level, 10);
  Actor& flame = spawn_on_floor(level, Thing::MaulotaurFlame, fire.position + Point{x, y});
  flame.target = fire.target;
  flame.velocity.x = {1};  // Only what moves can strike.
  leave_muzzle(level, flame);
}

void maulotaur_smoke(Level& level, Actor& maulotaur) { spawn_at(level, Thing::PartingSmoke, maulotaur); }

}  // namespace mesquite::games::sector::hexen
