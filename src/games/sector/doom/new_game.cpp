#include "games/sector/doom/new_game.hpp"

#include "base/text.hpp"
#include "games/sector/sector_game.hpp"

namespace mesquite::games::sector::doom {
namespace {

std::string_view executable_for(Campaign campaign) {
  if (campaign == Campaign::Tnt || campaign == Campaign::Plutonia) return "final";
  return campaign == Campaign::Ultimate ? "ultimate" : "1.9";
}

Quirks quirks_of(const Edition& edition, const game::Setup& setup) {
  const auto chosen = setup.options.find("gameversion");
  const std::string version =
      to_lower(chosen != setup.options.end() ? chosen->second : executable_for(edition.campaign));
  // Versions from 1.666 on play alike.
  const bool early = version == "1.9" || version == "1.8" || version == "1.7" || version == "1.666";
  if (!early && version != "ultimate" && version != "final" && version != "final2") {
    throw DataError("-gameversion " + printable(version), "Mesquite does not have that executable's rules",
                    "Choose 1.9, ultimate, final or final2.");
  }
  return {.charges_bounce_off_floors = !early,
          .teleports_keep_height = version == "final",
          .any_boss_ends_episode = early,
          .lists_overrun = setup.purpose != game::Purpose::Play};
}

}  // namespace

Continuity first_continuity(const Content& content, const game::Setup& setup) {
  Continuity game = sector::first_continuity(setup, "Doom", player_count);
  game.quirks = quirks_of(content.edition(), setup);
  return game;
}

}  // namespace mesquite::games::sector::doom
