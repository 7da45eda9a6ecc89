#include "games/sector/hexen/player/spirits.hpp"

#include <algorithm>

#include "games/sector/hexen/monsters/pursuit.hpp"
#include "games/sector/hexen/tables/actions.hpp"
#include "games/sector/hexen/things/offshoots.hpp"

namespace mesquite::games::sector::hexen {
namespace {

// In degrees.
std::uint8_t& agility(Actor& spirit) { return spirit.args[0]; }

// With prey it passes through walls, and bites what it overlaps. With none it is a plain missile.
void set_prey(Actor& spirit, const Actor* prey) {
  spirit.tracer = prey != nullptr ? prey->id : ActorId{};
  spirit.flags.set({ActorFlag::NoClip, ActorFlag::Charging}, prey != nullptr);
  spirit.flags.set(ActorFlag::Missile, prey == nullptr);
}

void look_for_prey(Level& level, Actor& spirit) {
  const Actor* prey = search_outwards(level, spirit, 6, [&](const Actor& other) { return other.id != spirit.target; });
  if (prey != nullptr) set_prey(spirit, prey);
}

void drag(Level& level, const Actor& ahead, Actor& behind, Fixed gap) {
  const Fixed before = rough_length(behind.position - ahead.position);
  rouse(level, behind);
  if (!try_move(level, behind, ahead.position + polar(gap, bearing(ahead.position, behind.position)))) return;
  const Fixed after = rough_length(behind.position - ahead.position) - 1_fx;
  if (before < 1_fx) {
    behind.z = behind.z < ahead.z ? ahead.z - gap : ahead.z + gap;
  } else {
    behind.z = ahead.z + after / before * (behind.z - ahead.z);
  }
}

}  // namespace

// The first piece's partner is the spirit, and it pulls the others along: each is the tracer of the one before.
void animate_spirit(Level& level, Actor& spirit) {
  agility(spirit) = 10;
  Actor* last = &spawn_at(level, Thing::SpiritTail, spirit);
  last->partner = spirit.id;
  for (int count = 0; count < 2; ++count) {
    Actor& piece = spawn_at(level, Thing::SpiritTail, spirit);
    set_state(level, piece, State::SpiritTail2);
    last->tracer = piece.id;
    last = &piece;
  }
}

void swoop(Level& level, Actor& spirit, const Actor& prey, Fixed height) {
  steer(level, spirit, prey, 1_deg * agility(spirit), 1_deg * 2 * agility(spirit));
  if (level.time % 16 != 0 && spirit.z <= prey.z + height && spirit.top() >= prey.z) return;
  const Fixed goal = prey.z + ((height * level.random.next()) >> 8);
  spirit.climb = climb_to_reach(spirit.position, prey.position, std::clamp(goal - spirit.z, -15_fx, 15_fx),
                                {level.info(spirit).speed});
}

void flutter(Level& level, Actor& spirit) {
  weave_sideways(level, spirit, level.random.next() % 5, 4);
  weave_upwards(spirit, level.random.next() % 5, 2);
}

void wraithverge_shot_trail(Level& level, Actor& shot) { spawn_at(level, Thing::WraithvergePuff, shot); }

void release_spirits(Level& level, Actor& shot) {
  for (int index = 0; index < 4; ++index) {
    Actor& spirit = spawn_at(level, Thing::Spirit, shot);
    const auto phase = [&](int first) { return first + (level.random.next() & 7); };
    const int sideways = index >= 2 ? phase(32) : 0;
    set_weave(spirit, sideways, index != 2 ? phase(index == 0 ? 0 : 32) : 0);
    set_course(level, spirit, shot.angle + 45_deg / 2 * (3 - 2 * index));
    spirit.target = shot.target;
    if (level.mode.is_deathmatch()) spirit.health = 85;
    // Whatever anyone last aimed at, which is not always what this shot was fired at. Demos depend on it.
    if (const Actor* prey = level.find(menagerie_of(level).last_aimed_at)) set_prey(spirit, prey);
    animate_spirit(level, spirit);
  }
}

void spirit_hunt(Level& level, Actor& spirit) {
  if (--spirit.health <= 0) {
    spirit.velocity = shifted(spirit.velocity, 2);
    spirit.climb = {};
    set_state(level, spirit, level.info(spirit).death_state);
    shorten_state(level, spirit);
    return;
  }
  if (const Actor* prey = level.find(spirit.tracer)) {
    if (prey->has(ActorFlag::Shootable) && is_creature(*prey)) {
      swoop(level, spirit, *prey, prey->height);
    } else {
      set_prey(spirit, nullptr);
      look_for_prey(level, spirit);
    }
    if (level.time % 16 == 9) agility(spirit) = 5 + level.random.next() / 20;
  }
  flutter(level, spirit);
}

void spirit_wail(Level& level, Actor& spirit) {
  spirit_hunt(level, spirit);
  if (chance(level, 20)) level.play_from(spirit, Sound::SpiritActive);
  if (!spirit.tracer) look_for_prey(level, spirit);
}

void spirit_tail_follow(Level& level, Actor& tail) {
  const Actor* spirit = level.find(tail.partner);
  if (spirit == nullptr) return;
  const bool fading = spirit->state >= level.info(*spirit).death_state;
  if (!fading && try_move(level, tail, spirit->position - polar(14_fx, spirit->angle))) tail.z = spirit->z - 5_fx;
  Actor* piece = &tail;
  for (const Fixed gap : {10_fx, 9_fx}) {
    Actor* next = level.find(piece->tracer);
    if (next == nullptr) break;
    if (fading) {
      remove(level, *next);
    } else {
      drag(level, *piece, *next, gap);
    }
    piece = next;
  }
  if (fading) remove(level, tail);
}

}  // namespace mesquite::games::sector::hexen
