#include "games/sector/raven/raven_demos.hpp"

#include "games/sector/sector_game.hpp"
#include "games/sector/stored_demos.hpp"

namespace mesquite::games::sector::raven {
namespace {

// The header has no place for these, so they go in the footer.
constexpr std::array<std::string_view, 3> footer_flags{"-solo-net", "-deathmatch", "-randclass"};

}  // namespace

game::Demo from_stored(const SectorContent& content, const formats::doom::RavenDemo& stored) {
  const PlaceInCampaign place{.episode = std::max(stored.episode, 1), .map = std::max(stored.map, 1)};
  game::Demo demo = common_part_of(stored, content.map_name(place));
  auto& options = demo.setup.options;
  // The original's header has none of these, so whoever plays it names them again.
  options["open-switches"] = "deathmatch respawn nomonsters";
  for (const std::string_view flag : footer_flags) {
    if (std::ranges::count(stored.flags, flag) != 0) options[std::string(flag.substr(1))];
  }
  return demo;
}

formats::doom::RavenDemo to_stored(const SectorContent& content, const game::Demo& demo, int player_slots) {
  const game::Setup& setup = demo.setup;
  const PlaceInCampaign place = content.first_place(setup);
  const Continuity game = first_continuity(setup, content.identity().name, player_slots);
  auto stored = store_common_part<formats::doom::RavenDemo>(content, demo, place, game);
  for (const std::string_view flag : footer_flags) {
    const bool on = flag == "-deathmatch" ? game.mode.is_deathmatch() : setup.has(flag.substr(1));
    if (on) stored.flags.emplace_back(flag);
  }
  return stored;
}

}  // namespace mesquite::games::sector::raven
