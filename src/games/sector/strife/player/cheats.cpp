#include "games/sector/strife/player/cheats.hpp"

#include "games/sector/motion/collision.hpp"
#include "games/sector/strife/player/inventory.hpp"
#include "games/sector/strife/player/pickups.hpp"
#include "games/sector/strife/story/plot.hpp"
#include "games/sector/strife/things/population.hpp"

namespace mesquite::games::sector::strife {
namespace {

constexpr std::string_view granted = "You got the stuff!";

std::string_view toggle(bool& setting, std::string_view on, std::string_view off) {
  setting = !setting;
  return setting ? on : off;
}

std::string_view give_arsenal(World& world) {
  Player& player = world.player();
  put_on_armour(player, 2);
  for (WeaponId weapon(0); weapon.index < max_weapons; ++weapon.index) {
    if (weapon != Weapon::Sigil && has_weapon(world.edition(), weapon)) player.owns[weapon] = true;
  }
  player.ammo = player.max_ammo;
  return "Ammo Added";
}

std::string_view toggle_keys(Hero& hero) {
  constexpr std::uint32_t all = (1U << key_kinds) - 1;
  hero.keys = hero.keys == all ? 0 : all;
  return hero.keys != 0 ? "Cheater Keys Added" : "Keys removed";
}

// One that is held runs out on the next tic, or if it is not timed, at once.
std::string_view toggle_power(World& world, int number) {
  if (number > static_cast<int>(Power::Targeter)) return "";
  const auto power = static_cast<Power>(number);
  int& tics = world.player().powers[power];
  if (tics == 0) {
    give_power(world, power);
  } else {
    tics = power == Power::Shadow ? 1 : 0;
  }
  return "Power-up Toggled";
}

// Past the fifth piece it starts again.
std::string_view grow_sigil(World& world) {
  if (!has_weapon(world.edition(), Weapon::Sigil)) return "";
  const bool was_whole = world.hero.sigil_grade == sigil_pieces - 1;
  add_sigil_piece(world);
  if (was_whole) world.hero.sigil_grade = 0;
  return granted;
}

std::string_view go_to_spot(World& world, int spot) {
  Actor& body = world.body();
  const auto position = arrival_spot(world, spot);
  if (!position || !try_stomp(world, body, *position)) return "";
  body.z = body.floor;
  world.events.emplace_back(AppearanceEvent{body.id});
  return "Spawning to spot";
}

std::string_view grant(World& world, std::initializer_list<Thing> gifts, std::string_view news = granted) {
  for (const Thing gift : gifts) give(world, gift);
  return news;
}

std::string_view carry_out(World& world, Cheat cheat, int argument) {
  Player& player = world.player();
  switch (cheat) {
    case Cheat::God:
      if (!player.god_mode) heal(world, 200);
      return toggle(player.god_mode, "You're Invincible!", "You're a looney!");
    case Cheat::Arsenal: return give_arsenal(world);
    case Cheat::Keys: return toggle_keys(world.hero);
    case Cheat::NoClip: return toggle(player.no_clip, "No Clipping Mode ON", "No Clipping Mode OFF");
    case Cheat::StealthBoots: return toggle(world.hero.stealth_boots, "Stealth boots on", "Stealth boots off");
    case Cheat::Power: return toggle_power(world, argument);
    case Cheat::Medicine: return grant(world, {Thing::MedPatch, Thing::MedicalKit, Thing::SurgeryKit});
    case Cheat::Satchel: return grant(world, {Thing::Satchel});
    case Cheat::Training: return grant(world, {Thing::StaminaToken, Thing::AccuracyToken});
    case Cheat::Gold: return grant(world, {Thing::Toughness}, "You got the Midas touch, baby");
    case Cheat::Sigil: return grow_sigil(world);
    case Cheat::StoneCold: return toggle(world.stone_cold, "Kill 'em. Kill 'em All", "Enough");
    case Cheat::Spot: return go_to_spot(world, argument);
    case Cheat::Song:
      if (song_lump(world.edition(), argument).empty()) return "Impossible selection";
      world.song = argument;
      return "Music Change";
    default: return "";
  }
}

}  // namespace

void apply_cheat(World& world, Cheat cheat, int argument) {
  if (world.player().health <= 0) return;
  if (const std::string_view news = carry_out(world, cheat, argument); !news.empty()) world.announce(news);
}

void waste_enemies(World& world) {
  std::vector<ActorId> enemies;
  world.for_each_actor([&](const Actor& actor) {
    if (actor.has(ActorFlag::CountsAsKill)) enemies.push_back(actor.id);
  });
  for (const ActorId id : enemies) world.rules->damage(world, world.actors[id], {}, 10);
}

}  // namespace mesquite::games::sector::strife
