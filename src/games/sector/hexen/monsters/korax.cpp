// Korax fights with six arms and with the map's scripts, and flees between its spots once he is hurt.
#include <array>

#include "games/sector/hexen/monsters/pursuit.hpp"
#include "games/sector/hexen/player/spirits.hpp"
#include "games/sector/hexen/tables/actions.hpp"
#include "games/sector/hexen/things/launching.hpp"
#include "games/sector/hexen/things/offshoots.hpp"
#include "games/sector/hexen/things/things.hpp"
#include "games/sector/hexen/world/specials.hpp"
#include "games/sector/hexen/world/tids.hpp"

namespace mesquite::games::sector::hexen {
namespace {

constexpr int refuge_tid = 248;
constexpr int circuit_tid = 249;
constexpr int wounded_script = 249;
constexpr int first_command_script = 250;
constexpr int death_script = 255;
constexpr Fixed bolt_length = 48_fx;

struct Volley {
  Thing shot;
  Sound sound;
};
constexpr std::array<Volley, 6> volleys{{{Thing::ReiverShot, Sound::WraithMissileFire},
                                         {Thing::GreenSerpentShot, Sound::DemonMissileFire},
                                         {Thing::BrownSerpentShot, Sound::DemonMissileFire},
                                         {Thing::AfritShot, Sound::FireDemonAttack},
                                         {Thing::SlaughtaurShot, Sound::CentaurLeaderAttack},
                                         {Thing::StalkerShot, Sound::CentaurLeaderAttack}}};

struct Arm {
  int degrees;
  Fixed length;
  Fixed height;
};
constexpr std::array<Arm, 6> arms{{{-85, 40_fx, 108_fx},
                                   {-85, 55_fx, 82_fx},
                                   {-85, 55_fx, 54_fx},
                                   {85, 40_fx, 104_fx},
                                   {85, 55_fx, 86_fx},
                                   {85, 55_fx, 53_fx}}};

int& place_in_circuit(Actor& korax) { return korax.memory[0]; }
int& has_fled(Actor& korax) { return korax.memory[1]; }

bool is_wounded(const Level& level, const Actor& korax) { return korax.health <= level.info(korax).health / 2; }

void teleport_to_next(Level& level, Actor& korax, int tid, int& position) {
  if (const Actor* spot = next_with_tid(level, tid, position))
    teleport_to(level, korax, spot->position, spot->angle, Fog::With);
}

}  // namespace

void korax_scheme(Level& level, Actor& korax) {
  if (has_fled(korax) == 0 && is_wounded(level, korax)) {
    int position = 0;  // As in the original, the map's first thing with a tid is passed over.
    teleport_to_next(level, korax, refuge_tid, position);
    start_own_script(level, korax, wounded_script);
    has_fled(korax) = 1;
    return;
  }
  if (!korax.target) return;
  if (chance(level, 30)) {
    set_state(level, korax, level.info(korax).missile_state);
  } else if (chance(level, 30)) {
    level.play_everywhere(Sound::KoraxActive);
  }
  if (korax.health < level.info(korax).health / 2 && chance(level, 10))
    teleport_to_next(level, korax, circuit_tid, place_in_circuit(korax));
}

void korax_stamp(Level& level, Actor& korax) {
  level.play_everywhere(Sound::KoraxStep);
  chase(level, korax);
}

void korax_choose_attack(Level& level, Actor& korax) {
  set_state(level, korax, chance(level, 220) ? State::KoraxMissile1 : State::KoraxCommand1);
}

void korax_fire(Level& level, Actor& korax) {
  const Volley& volley = volleys[level.random.next() % volleys.size()];
  level.play_from(korax, Sound::KoraxAttack);
  level.play_everywhere(volley.sound);
  for (const Arm& arm : arms) {
    const Point hand = korax.position + polar(arm.length, korax.angle + 1_deg * arm.degrees);
    lob_at_target_from(level, korax, volley.shot, hand, korax.z - korax.foot_clip + arm.height);
  }
}

void korax_command(Level& level, Actor& korax) {
  level.play_from(korax, Sound::KoraxCommand);
  spawn(level, Thing::KoraxBolt, korax.position + polar(27_fx, korax.angle - 90_deg), korax.z + 120_fx);
  start_own_script(level, korax, first_command_script + level.random.next() % (is_wounded(level, korax) ? 5 : 4));
}

void korax_bolt_climb(Level& level, Actor& bolt) {
  if (bolt.z + 2 * bolt_length < bolt.ceiling) spawn_at(level, Thing::KoraxBolt, bolt, bolt_length).memory[0] = 3;
}

void korax_bolt_age(Level& level, Actor& bolt) {
  if (has_run_out(bolt.memory[0])) set_state(level, bolt, null_state);
}

void korax_release_spirits(Level& level, Actor& korax) {
  for (int index = 0; index < 6; ++index) {
    Actor* spirit = fire_along(level, korax, nth(Thing::KoraxSpirit1, index), 60_deg * index, 5_fx);
    if (spirit == nullptr) continue;
    spirit->health = 35;
    spirit->tracer = korax.id;
    set_weave(*spirit, 0, 32 + (level.random.next() & 7));
    animate_spirit(level, *spirit);
  }
  start_own_script(level, korax, death_script);
}

void korax_spirit_roam(Level& level, Actor& spirit) {
  if (has_run_out(spirit.health)) {
    level.play_from(spirit, Sound::SpiritDie);
    set_state(level, spirit, State::KoraxSpiritDeath1);
    return;
  }
  if (const Actor* corpse = level.find(spirit.tracer)) swoop(level, spirit, *corpse, level.info(*corpse).height);
  flutter(level, spirit);
  if (chance(level, 50)) level.play_everywhere(Sound::SpiritActive);
}

}  // namespace mesquite::games::sector::hexen
