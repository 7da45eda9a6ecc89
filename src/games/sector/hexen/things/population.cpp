// Putting a map's things and its players into it, and taking the players out again.
#include <algorithm>

#include "games/sector/hexen/player/classes.hpp"
#include "games/sector/hexen/player/gifts.hpp"
#include "games/sector/hexen/player/weapon_handling.hpp"
#include "games/sector/hexen/things/morphing.hpp"
#include "games/sector/hexen/things/offshoots.hpp"
#include "games/sector/hexen/things/things.hpp"
#include "games/sector/map/map_things.hpp"
#include "games/sector/raven/player_parts.hpp"

namespace mesquite::games::sector::hexen {
namespace {

using formats::doom::ThingOption;

bool is_wanted(const Level& level, const MapThing& thing) {
  const Mode& mode = level.mode;
  const ThingOption contest = !mode.networked        ? ThingOption::Single
                              : mode.is_deathmatch() ? ThingOption::Deathmatch
                                                     : ThingOption::Cooperative;
  if (!thing.options.has(contest) || !suits_skill(mode.skill, thing)) return false;
  return contest == ThingOption::Deathmatch || std::ranges::any_of(level.players.values, [&](const Player& player) {
           constexpr std::array by_class{ThingOption::Fighter, ThingOption::Cleric, ThingOption::Mage,
                                         ThingOption::Fighter};
           return player.present && thing.options.has(by_class[static_cast<int>(hero_of(level, player).chosen_class)]);
         });
}

Actor& spawn_at_height(Level& level, ThingTypeId type, const MapThing& thing) {
  const ThingInfo& info = level.definitions->things[type];
  const Fixed height = Fixed::from_int(thing.z);
  if (info.flags.has(ActorFlag::HangsFromCeiling)) {
    Actor& actor = spawn_on_ceiling(level, type, position_of(thing));
    actor.z -= height;
    return actor;
  }
  Actor& actor = spawn_on_floor(level, type, position_of(thing));
  actor.z += height;
  if (actor.has(Trait::Bobs)) {
    actor.health = level.random.next();
    actor.memory[0] = height.raw;
  }
  return actor;
}

void be_reborn(Level& level, Player& player) {
  player = {.present = true, .attack_held = true, .use_held = true, .health = full_health, .score = player.score};
  player.owns[Weapon::First] = true;
  Hero& hero = hero_of(level, player);
  hero = {.chosen_class = hero.chosen_class, .tics_played = hero.tics_played};
  raven::Gear& gear = raven::gear_of(level, player);
  gear = {.artifacts_used = gear.artifacts_used, .artifacts_passed = gear.artifacts_passed};
}

void clear_senses(Level& level, Player& player) {
  player.damage_flash = player.pickup_flash = player.extra_light = player.fixed_colour_map = 0;
  hero_of(level, player).poison = 0;
  raven::gear_of(level, player).morph_tics = 0;
}

}  // namespace

bool spawn_map_thing(Level& level, const MapThing& thing) {
  if (!is_wanted(level, thing)) return true;
  const ThingTypeId type = type_numbered(level, thing.type);
  if (!type) return false;
  if (is_left_out(level, type)) return true;
  if (type == Thing::HeartlessCorpse) spawn_on_floor(level, Thing::BloodPool, position_of(thing));
  Actor& actor = spawn_at_height(level, type, thing);
  actor.tid = thing.tid;
  actor.special = thing.special;
  actor.args = thing.args;
  actor.angle = actor.has(ActorFlag::CountsAsKill) ? angle_of(thing) : byte_angle(thing.degrees * 256 / 360);
  finish_placing(level, actor, thing);
  if (thing.options.has(ThingOption::Dormant)) {
    actor.game_flags.set(Trait::Dormant);
    if (type == Thing::Wendigo) set_state(level, actor, State::WendigoDormant);
    actor.tics = forever;
  }
  return true;
}

void spawn_player(Level& level, Player& player, const MapThing& start) {
  if (player.life == Player::Life::AwaitingRebirth) be_reborn(level, player);
  Hero& hero = hero_of(level, player);
  if (party_of(level).random_classes && level.mode.is_deathmatch()) {
    const int drawn = level.random.next() % 3;
    hero.chosen_class = static_cast<Class>(drawn == static_cast<int>(hero.chosen_class) ? (drawn + 1) % 3 : drawn);
  }
  hero.form = hero.chosen_class;
  Actor& body = spawn_on_floor(level, class_info(hero.form).body, position_of(start));
  dress(level, player, body);
  body.angle = angle_of(start);
  body.player = level.id_of(player);
  body.health = player.health;
  player.body = body.id;
  player.life = Player::Life::Alive;
  player.refires = 0;
  player.eye_height = level.conventions().eye_height;
  clear_senses(level, player);
  take_out(level, player, player.ready_weapon);
  if (level.mode.is_deathmatch()) player.keys.values.fill(true);
}

bool things_are_sound(const Level& level) {
  return std::ranges::all_of(level.players.values, [&](const Player& player) {
    const Hero& hero = hero_of(level, player);
    return raven::is_sound(raven::gear_of(level, player), static_cast<int>(Artifact::Count)) &&
           hero.chosen_class != Class::Pig && hero.pieces <= all_pieces && hero.poison >= 0 && hero.poison <= 100 &&
           std::ranges::all_of(player.ammo.values, [](int mana) { return mana >= -max_mana && mana <= max_mana; });
  });
}

void leave_map(Level& level, Player& player, bool leaving_hub) {
  const bool keeps_wings = !level.mode.is_deathmatch() && !leaving_hub;
  if (leaving_hub && !level.mode.is_deathmatch()) {
    player.keys = {};
    // They are used up, and so the last one's flap lingers in the player's climb.
    for (int count = 0; count < most_of_an_artifact; ++count) {
      player.powers[Power::Flight] = 0;
      use_artifact(level, player, Artifact::WingsOfWrath);
    }
  }
  const int flight = player.powers[Power::Flight];
  player.powers = {};
  player.powers[Power::Flight] = keeps_wings ? flight : 0;
  Actor& body = level.body_of(player);
  if (is_pig(level, player)) player.ready_weapon = weapon_before_morph(body);
  body.flags.clear(ActorFlag::Fuzzy);
  player.pitch = 0;
  clear_senses(level, player);
}

}  // namespace mesquite::games::sector::hexen
