#include "games/sector/doom/new_game.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "games/sector/doom/campaign.hpp"

namespace mesquite::games::sector::doom {
namespace {

Skill skill_of(const game::Setup& setup) {
  const int number = setup.skill.value_or(3);
  if (number < 1 || number > static_cast<int>(Skill::Count)) {
    throw DataError(fmt::format("skill {}", number), "Doom has no such skill",
                    "Choose one from 1, the easiest, to 5, Nightmare.");
  }
  return static_cast<Skill>(number - 1);
}

// The option "players" lists their numbers, for a demo that leaves one out: "13".
void seat_players(const game::Setup& setup, Continuity& game) {
  const auto listed = setup.options.find("players");
  int seated = 0;
  for (int index = 0; std::cmp_less(index, max_players); ++index) {
    const bool present = listed == setup.options.end()
                             ? index < setup.seats
                             : listed->second.find(static_cast<char>('1' + index)) != std::string::npos;
    game.players[PlayerId(index)].present = present;
    seated += present ? 1 : 0;
  }
  if (seated == 0 || seated != setup.seats) {
    throw DataError(fmt::format("{} players", setup.seats), "Doom cannot seat them", "Play with one to four.");
  }
}

Contest contest_of(const game::Setup& setup, bool networked) {
  if (setup.has("altdeath")) return Contest::DeathmatchWithRespawningItems;
  if (setup.has("deathmatch")) return Contest::Deathmatch;
  return networked ? Contest::Cooperative : Contest::Single;
}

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

PlaceInCampaign first_place(const Content& content, const game::Setup& setup) {
  if (trim(setup.map).empty()) return content.opening_place();
  const auto place = place_named(content.edition(), setup.map);
  if (!place) throw content.no_such_map(printable(setup.map));
  return *place;
}

Continuity first_continuity(const Content& content, const game::Setup& setup) {
  Continuity game{.quirks = quirks_of(content.edition(), setup)};
  seat_players(setup, game);
  const Skill skill = skill_of(setup);
  const bool networked = game.players[PlayerId(1)].present || setup.has("solo-net");
  game.mode = {.skill = skill,
               .contest = contest_of(setup, networked),
               .networked = networked,
               .fast_monsters = skill == Skill::Nightmare || setup.has("fast"),
               .respawning_monsters = skill == Skill::Nightmare || setup.has("respawn"),
               .no_monsters = setup.has("nomonsters")};
  return game;
}

}  // namespace mesquite::games::sector::doom
