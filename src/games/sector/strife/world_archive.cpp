#include "games/sector/strife/world_archive.hpp"

#include "games/sector/id_checker.hpp"
#include "games/sector/level_archive.hpp"
#include "games/sector/strife/player/inventory.hpp"
#include "games/sector/strife/player/player_turn.hpp"
#include "games/sector/strife/world/doorways.hpp"

namespace mesquite::games::sector::strife {
namespace {

// Far enough from overflow that no game will count up to it.
constexpr int most = 1 << 30;

bool is_within(int value, int lowest, int highest) { return value >= lowest && value <= highest; }

bool is_sound(const Hero& hero) {
  return hero.inventory.size() <= most_stacks && hero.maps.size() <= last_map &&
         std::ranges::all_of(hero.inventory, [](const Stack& stack) { return is_within(stack.amount, 1, most); }) &&
         is_within(hero.accuracy, 0, most_training) && is_within(hero.stamina, 0, most_training) &&
         is_within(hero.sigil_grade, 0, sigil_pieces - 1) && is_within(hero.toxin, 0, most) &&
         is_within(hero.tics_played, 0, most);
}

bool is_sound(const Player& player) {
  const auto is_count = [](int count) { return is_within(count, 0, most); };
  return player.present && is_within(player.pitch, lowest_pitch, highest_pitch) && is_count(player.health) &&
         is_count(player.armour) && std::ranges::all_of(player.ammo.values, is_count);
}

bool adds_up(const World& world) {
  return std::ranges::count(world.players.values, true, &Player::present) == 1 && is_sound(world.player()) &&
         is_sound(world.hero) && (!world.conversation || world.conversation->speaker) &&
         std::ranges::all_of(world.sliding_doors, [](const SlidingDoor& door) { return strife::is_sound(door); });
}

}  // namespace

void save_world(ArchiveWriter& archive, const World& world) {
  save_level(archive, world);
  archive.write(world);
}

World load_world(ArchiveReader& archive, const Content& content) {
  World world(load_level(archive, [&](PlaceInCampaign place, const Mode& mode) { return content.stage(place, mode); }));
  archive(world);
  IdChecker(world, archive)(world);
  archive.require(adds_up(world), "it is damaged: its game does not add up");
  return world;
}

}  // namespace mesquite::games::sector::strife
