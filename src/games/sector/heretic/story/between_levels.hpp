// The tally after a level, and the story after an episode. How long a tally lasts depends on the players' buttons.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector::heretic {

// The scores, totals and time are still in the finished Level.
struct Intermission {
  // Only the first three episodes have a map to show.
  enum class Stage : std::uint8_t { Figures, ShowingFinished, ShowingNext, Leaving, Count };

  PlaceInCampaign next;
  Stage stage = Stage::Figures;
  std::uint32_t tics = 0;  // A press during the figures moves it on to the last of them.
  std::uint32_t stage_ends = 0;
};

void fields(auto& archive, Intermission& intermission) {
  archive(intermission.next, intermission.stage, intermission.tics, intermission.stage_ends);
}

// When a lone player's kills, items, secrets and time appear.
inline constexpr std::array<std::uint32_t, 4> figure_tics{30, 60, 90, 150};

// It never ends.
struct Finale {
  std::uint32_t tics = 0;
};

void fields(auto& archive, Finale& finale) { archive(finale.tics); }

// Nothing after an episode's last map.
std::optional<PlaceInCampaign> place_after(PlaceInCampaign place, Level::Exit exit);

Intermission start_intermission(PlaceInCampaign next);
// One tic, by the players' commands in `finished`, whose events receive the sounds.
Fate advance(Intermission& intermission, Level& finished);

}  // namespace mesquite::games::sector::heretic
