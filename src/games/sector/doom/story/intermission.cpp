#include "games/sector/doom/story/intermission.hpp"

#include <algorithm>
#include <ranges>

namespace mesquite::games::sector::doom {
namespace {

using Row = Intermission::Row;
using Stage = Intermission::Stage;

constexpr std::uint32_t pause_tics = tics_per_second;
constexpr std::uint32_t next_place_tics = 4 * tics_per_second;
constexpr std::uint32_t leaving_tics = 10;

auto present_players(auto& level) { return level.players.values | std::views::filter(&Player::present); }

int percentage(int part, int whole) { return wrapping_multiply(part, 100) / std::max(whole, 1); }

int listed_par(const Content& content, std::size_t episode, std::size_t map) {
  const auto& table = content.tables().par_times;
  return episode < table.size() && map < table[episode].size() ? table[episode][map] : 0;
}

std::int64_t count_after(std::uint32_t tics, TallyKind kind, Row row) {
  const int rate = row == Row::Frags ? 1 : row == Row::Time ? 3 : 2;
  return std::int64_t{tics} * rate - (kind == TallyKind::Single ? 1 : 0);
}

// The original stops the counters at 99, so it waits for ever for more frags than that.
bool matrix_is_counted(const Intermission& intermission, const Level& finished) {
  const int reached = static_cast<int>(std::min<std::uint32_t>(intermission.stage_tics - 1, most_frags_shown));
  for (const Player& killer : present_players(finished)) {
    for (const Player& victim : present_players(finished)) {
      const int frags = killer.score.frags[finished.id_of(victim)];
      if (frags > reached || frags < -reached) return false;
    }
  }
  return true;
}

bool row_is_counted(const Intermission& intermission, const Content& content, const Level& finished) {
  const TallyKind kind = tally_kind(finished.mode);
  if (kind == TallyKind::Deathmatch) return matrix_is_counted(intermission, finished);
  const std::int64_t reached = count_after(intermission.stage_tics, kind, intermission.row);
  if (intermission.row == Row::Time && reached < par_seconds(content, finished.place)) return false;
  return std::ranges::all_of(present_players(finished), [&](const Player& player) {
    return reached >= final_figure(finished, player, intermission.row);
  });
}

Row row_after(Row row, const Level& finished) {
  if (row == Row::Kills) return Row::Items;
  if (row == Row::Items) return Row::Secrets;
  if (row != Row::Secrets) return Row::Past;
  if (tally_kind(finished.mode) == TallyKind::Single) return Row::Time;
  return finished.lingering.tally_has_frags ? Row::Frags : Row::Past;
}

// The original adds each level's frags to a flag that it never clears, so the column stays once it has appeared.
// That lengthens later tallies, which demos can notice.
void decide_on_frags_column(Level& finished) {
  int frags = finished.lingering.tally_has_frags ? 1 : 0;
  for (const Player& player : present_players(finished)) frags = wrapping_add(frags, net_frags(finished, player));
  finished.lingering.tally_has_frags = frags != 0;
}

void begin(Intermission& intermission, Stage stage) {
  intermission.stage = stage;
  intermission.stage_tics = 0;
}

void count(Intermission& intermission, const Content& content, Level& finished) {
  if (intermission.tics % 4 == 0) finished.play_everywhere(Sound::Pistol);
  if (!row_is_counted(intermission, content, finished)) return;
  const bool friendly_fire = intermission.row == Row::Frags && !finished.mode.is_deathmatch();
  finished.play_everywhere(friendly_fire ? Sound::Pldeth : Sound::Barexp);
  intermission.row = row_after(intermission.row, finished);
  begin(intermission, Stage::Pausing);
}

}  // namespace

Intermission start_intermission(const Content& /*content*/, const Level& finished, PlaceInCampaign next) {
  return {.next = next, .row = finished.mode.is_deathmatch() ? Row::Frags : Row::Kills};
}

Fate advance(Intermission& intermission, const Content& content, Level& finished) {
  if (intermission.tics == 0 && tally_kind(finished.mode) == TallyKind::Cooperative) decide_on_frags_column(finished);
  ++intermission.tics;
  ++intermission.stage_tics;
  const bool hurried = take_fresh_press(finished);

  if (hurried && intermission.stage < Stage::Counted) {
    finished.play_everywhere(Sound::Barexp);
    intermission.row = Row::Past;
    begin(intermission, Stage::Counted);
    return Fate::Continues;
  }
  switch (intermission.stage) {
    case Stage::Pausing:
      if (intermission.stage_tics >= pause_tics) {
        begin(intermission, intermission.row == Row::Past ? Stage::Counted : Stage::Counting);
      }
      break;
    case Stage::Counting: count(intermission, content, finished); break;
    case Stage::Counted:
      if (!hurried) break;
      finished.play_everywhere(finished.mode.is_deathmatch() ? Sound::Slop : Sound::Sgcock);
      begin(intermission, content.edition().has_episodes() ? Stage::ShowingNext : Stage::Leaving);
      break;
    case Stage::ShowingNext:
      if (hurried || intermission.stage_tics >= next_place_tics) begin(intermission, Stage::Leaving);
      break;
    default: return intermission.stage_tics >= leaving_tics ? Fate::Finished : Fate::Continues;
  }
  return Fate::Continues;
}

bool take_fresh_press(Level& level) {
  bool fresh = false;
  for (Player& player : present_players(level)) {
    fresh |= (player.command.attacks() && !player.attack_held) || (player.command.uses() && !player.use_held);
    player.attack_held = player.command.attacks();
    player.use_held = player.command.uses();
  }
  return fresh;
}

TallyKind tally_kind(const Mode& mode) {
  if (mode.is_deathmatch()) return TallyKind::Deathmatch;
  return mode.networked ? TallyKind::Cooperative : TallyKind::Single;
}

int final_figure(const Level& finished, const Player& player, Row row) {
  switch (row) {
    case Row::Kills: return percentage(player.score.kills, finished.totals.kills);
    case Row::Items: return percentage(player.score.items, finished.totals.items);
    case Row::Secrets: return percentage(player.score.secrets, finished.totals.secrets);
    case Row::Time: return finished.time / tics_per_second;
    default: return net_frags(finished, player);
  }
}

bool has_par_time(const Content& content, PlaceInCampaign place) {
  return listed_par(content, content.edition().has_episodes() ? place.episode : 0, place.map) != 0;
}

int par_seconds(const Content& content, PlaceInCampaign place) {
  if (!content.edition().has_episodes()) return listed_par(content, 0, place.map);
  // The fourth episode has none, and the original reads on into Doom II's. They are counted though never shown.
  if (place.episode == 4 && !has_par_time(content, place)) return listed_par(content, 0, place.map + 1U);
  return listed_par(content, place.episode, place.map);
}

std::optional<int> counted_so_far(const Intermission& intermission, TallyKind kind, Row row, int figure) {
  if (row < intermission.row) return figure;
  if (row > intermission.row || intermission.stage != Stage::Counting || intermission.stage_tics == 0) {
    return kind == TallyKind::Single ? std::nullopt : std::optional(0);
  }
  const std::int64_t reached = count_after(intermission.stage_tics, kind, row);
  return static_cast<int>(std::clamp<std::int64_t>(figure, -reached, reached));
}

int net_frags(const Level& level, const Player& player) {
  int frags = 0;
  for (const Player& victim : present_players(level)) {
    const int count = player.score.frags[level.id_of(victim)];
    frags = &victim == &player ? wrapping_subtract(frags, count) : wrapping_add(frags, count);
  }
  return frags;
}

}  // namespace mesquite::games::sector::doom
