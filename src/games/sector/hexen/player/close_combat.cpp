// The weapons that are swung: fists, axe, hammer, mace, the serpent staff's bite and the pig's snout.
#include <optional>

#include "games/sector/hexen/player/gifts.hpp"
#include "games/sector/hexen/player/weapon_handling.hpp"
#include "games/sector/hexen/tables/actions.hpp"
#include "games/sector/hexen/things/launching.hpp"
#include "games/sector/hexen/things/offshoots.hpp"

namespace mesquite::games::sector::hexen {
namespace {

// The body's memory counts punches, says whether the hammer is to fly, and times the serpent staff's blink.
int& tally(Actor& body) { return body.memory[0]; }

struct Swing {
  int steps = 16;
  Angle step = 45_deg / 16;
  Fixed reach = 2 * melee_range;
};

struct Mark {
  Actor& victim;
  Shot blow;
  bool on_right = false;
};

// The victim nearest to straight ahead, trying left and right in turn.
std::optional<Mark> find_mark(Level& level, const Actor& body, const Swing& swing, int damage) {
  for (int step = 0; step < swing.steps; ++step) {
    for (const int side : {step, -step}) {
      const Angle angle = body.angle + swing.step * side;
      if (const Aim found = take_aim(level, body, angle, swing.reach); found.target != nullptr)
        return Mark{*found.target, {angle, found.slope, swing.reach, damage}, side < 0};
      if (step == 0) break;
    }
  }
  return std::nullopt;
}

void lean_towards(Actor& body, const Actor& victim) {
  const int most = (1_deg * 5).to_signed();
  body.angle +=
      Angle::from_signed(std::clamp((bearing(body.position, victim.position) - body.angle).to_signed(), -most, most));
}

void connect(Level& level, Actor& body, const Mark& mark, Thing puff, Fixed force) {
  deal_blow(level, body, mark.blow, puff);
  lean_towards(body, mark.victim);
  if (!is_creature(mark.victim)) return;
  rouse(level, mark.victim);
  thrust(mark.victim, mark.blow.angle, force);
}

bool swing_blindly(Level& level, Actor& body, Fixed reach, int damage, Thing puff) {
  tally(body) = 0;
  return deal_blow(level, body, {body.angle, take_aim(level, body, body.angle, reach).slope, reach, damage}, puff);
}

}  // namespace

// Every third blow that lands is twice as hard.
void punch(Level& level, Player& player, WeaponLayer& layer) {
  Actor& body = level.body_of(player);
  const int damage = 39 + level.random.roll(16);
  auto mark = find_mark(level, body, {}, damage);
  if (!mark) {
    swing_blindly(level, body, melee_range, damage, Thing::PunchPuff);
  } else if (++tally(body) != 3) {
    connect(level, body, *mark, Thing::PunchPuff, 2_fx);
  } else {
    mark->blow.damage *= 2;
    connect(level, body, *mark, Thing::HammerPuff, 6_fx);
    tally(body) = 0;
    set_state(level, player, layer, State::PunchAtk2_1);
    level.play_from(body, Sound::FighterGrunt);
  }
}

void swing_axe(Level& level, Player& player, WeaponLayer& layer) {
  Actor& body = level.body_of(player);
  const bool glows = player.ammo[Mana::Blue] > 0;
  int damage = 40 + (level.random.next() & 15);
  damage = (damage + (level.random.next() & 7)) * (glows ? 2 : 1);
  const Thing puff = glows ? Thing::GlowingAxePuff : Thing::AxePuff;
  const auto mark = find_mark(level, body, {.reach = 144_fx}, damage);
  if (!mark) {
    swing_blindly(level, body, melee_range, damage, puff);
    return;
  }
  // The original forgets to push a player who is to the right.
  connect(level, body, *mark, puff, glows && !(mark->on_right && mark->victim.player) ? 6_fx : Fixed{});
  if (!glows) return;
  pay_mana(level, player);
  if (player.ammo[Mana::Blue] <= 0) set_state(level, player, layer, State::AxeAtk5);
}

// If it meets nothing, it is thrown.
void swing_hammer(Level& level, Player& player, WeaponLayer& /*layer*/) {
  constexpr Swing swing{.step = 45_deg / 32, .reach = 96_fx};
  Actor& body = level.body_of(player);
  const int damage = 59 + level.random.roll(64);
  const auto mark = find_mark(level, body, swing, damage);
  if (mark) connect(level, body, *mark, Thing::HammerPuff, 10_fx);
  const bool missed = !mark && !swing_blindly(level, body, swing.reach, damage, Thing::HammerPuff);
  tally(body) = missed && player.ammo[Mana::Green] >= price_of(Class::Fighter, Weapon::Third).green ? 1 : 0;
}

void throw_hammer(Level& level, Player& player, WeaponLayer& /*layer*/) {
  Actor& body = level.body_of(player);
  if (tally(body) == 0) return;
  pay_mana(level, player);
  fire_aimed(level, body, Thing::ThrownHammer);
}

void swing_mace(Level& level, Player& player, WeaponLayer& /*layer*/) {
  Actor& body = level.body_of(player);
  const int damage = 24 + level.random.roll(16);
  if (const auto mark = find_mark(level, body, {}, damage)) {
    connect(level, body, *mark, Thing::HammerPuff, {});
  } else {
    swing_blindly(level, body, melee_range, damage, Thing::HammerPuff);
  }
}

// To the right it draws half as much life, but even from what cannot be hurt.
void staff_bite(Level& level, Player& player, WeaponLayer& layer) {
  Actor& body = level.body_of(player);
  const int damage = 19 + level.random.roll(16);
  const auto mark = find_mark(level, body, {.steps = 3, .reach = 96_fx}, damage);
  if (!mark) return;
  deal_blow(level, body, mark->blow, Thing::SerpentStaffPuff);
  const Actor& victim = mark->victim;
  body.angle = bearing(body.position, victim.position);
  if (is_creature(victim) && (mark->on_right || !victim.game_flags.has_any({Trait::Dormant, Trait::Invulnerable}))) {
    body.health = player.health = std::min(player.health + damage / (mark->on_right ? 16 : 8), full_health);
    set_state(level, player, layer, State::SerpentStaffAtk2_1);
  }
  pay_mana(level, player);
}

void staff_wake(Level& level, Player& player, WeaponLayer& /*layer*/) {
  tally(level.body_of(player)) = 20 + level.random.next() / 2;
}

void staff_blink(Level& level, Player& player, WeaponLayer& layer) {
  if (!count_down(tally(level.body_of(player)))) return;
  set_state(level, player, layer, State::SerpentStaffBlink1);
  tally(level.body_of(player)) = (level.random.next() + 50) / 4;
}

void snout_bite(Level& level, Player& player, WeaponLayer& /*layer*/) {
  Actor& pig = level.body_of(player);
  const int damage = 2 + level.random.roll(4);
  const Aim found = take_aim(level, pig, pig.angle, melee_range);
  const bool bit = deal_blow(level, pig, {pig.angle, found.slope, melee_range, damage}, Thing::SnoutPuff);
  level.play_from(pig, nth(Sound::PigActive1, level.random.next() & 1));
  if (found.target == nullptr) return;
  lean_towards(pig, *found.target);
  if (bit) level.play_from(pig, Sound::PigAttack);
}

}  // namespace mesquite::games::sector::hexen
