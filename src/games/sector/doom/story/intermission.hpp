// The tally between levels. It belongs to the game, because how long it lasts depends on the players' buttons.
#pragma once

#include <cstdint>
#include <optional>

#include "games/sector/doom/content.hpp"

namespace mesquite::games::sector::doom {

// The scores, totals and time are still in the finished Level.
struct Intermission {
  // Pausing and Counting alternate, once for each row, until all are Counted.
  enum class Stage : std::uint8_t { Pausing, Counting, Counted, ShowingNext, Leaving, Count };
  // In the order in which they are counted. Each kind of tally has only some of them.
  enum class Row : std::uint8_t { Kills, Items, Secrets, Time, Frags, Past, Count };

  PlaceInCampaign next;
  Stage stage = Stage::Pausing;
  Row row = Row::Kills;
  std::uint32_t stage_tics = 0;
  std::uint32_t tics = 0;
};

void fields(auto& archive, Intermission& intermission) {
  archive(intermission.next, intermission.stage, intermission.row, intermission.stage_tics, intermission.tics);
}

Intermission start_intermission(const Content& content, const Level& finished, PlaceInCampaign next);

// One tic, by the players' commands in `finished`, whose events receive the sounds.
Fate advance(Intermission& intermission, const Content& content, Level& finished);

// Whether any player has just pressed fire or use. What they hold carries into the next level.
bool take_fresh_press(Level& level);

enum class TallyKind : std::uint8_t { Single, Cooperative, Deathmatch };
TallyKind tally_kind(const Mode& mode);

inline constexpr int most_frags_shown = 99;

// Kills, items or secrets as a percentage, time in seconds, or frags.
int final_figure(const Level& finished, const Player& player, Intermission::Row row);
bool has_par_time(const Content& content, PlaceInCampaign place);
int par_seconds(const Content& content, PlaceInCampaign place);

// How far the count of a row has climbed towards `figure`. Nothing if a lone player's row has yet to start.
std::optional<int> counted_so_far(const Intermission& intermission, TallyKind kind, Intermission::Row row, int figure);

// Frags of others, less the player's own deaths by accident.
int net_frags(const Level& level, const Player& player);

}  // namespace mesquite::games::sector::doom
