#include "games/wolf/tally.hpp"

#include <algorithm>

#include "games/wolf/campaign.hpp"

namespace mesquite::games::wolf {
namespace {

constexpr int points_per_second = 500;
constexpr int points_for_all = 10'000;
constexpr int fixed_bonus = 15'000;
constexpr int pause_ticks = 45;
constexpr int longest_count = 100;

int par_of(const Level& level) { return floor_info(*level.edition, level.floor).par_seconds; }

std::array<int, tally_rows> goals_of(const Level& level) {
  const auto& [ticks, kills, secrets, treasures] = level.stats;
  return {std::max(par_of(level) - ticks / ticks_per_second, 0), kills.percent(), secrets.percent(),
          treasures.percent()};
}

int count_ticks(int goal) { return std::min(goal, longest_count); }

Sound verdict_on(int row, int goal) {
  if (row == 0) return goal > 0 ? Sound::TallyDone : Sound::None;
  return goal == 100 ? Sound::TallyFull : goal == 0 ? Sound::TallyNone : Sound::TallyDone;
}

}  // namespace

bool is_counted(const Level& level) { return par_of(level) != 0; }

int tally_ticks(const Level& level) {
  int ticks = pause_ticks;
  for (const int goal : goals_of(level)) ticks += count_ticks(goal) + pause_ticks;
  return is_counted(level) ? ticks : 1;
}

TallyReading tally_at(const Level& level, int ticks) {
  if (!is_counted(level)) return {.bonus = fixed_bonus};
  TallyReading tally{.shown = {0, -1, -1, -1}};
  const std::array goals = goals_of(level);
  ticks -= pause_ticks;
  for (int row = 0; row < tally_rows && ticks >= 0; ++row) {
    const int goal = goals[row];
    const int length = count_ticks(goal);
    tally.shown[row] = ticks >= length ? goal : static_cast<int>(std::int64_t{goal} * ticks / length);
    if (row == 0) tally.bonus += points_per_second * tally.shown[row];
    if (row > 0 && goal == 100 && ticks >= length) tally.bonus += points_for_all;
    if (ticks < length && ticks % 10 == 0) tally.sound = Sound::TallyCount;
    if (ticks == length) tally.sound = verdict_on(row, goal);
    ticks -= length + pause_ticks;
  }
  return tally;
}

}  // namespace mesquite::games::wolf
