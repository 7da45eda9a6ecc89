#include "games/sector/raven/view/frag_tally.hpp"

#include <algorithm>
#include <cstdlib>

namespace mesquite::games::sector::raven::view {

int frags_against(const Level& level, const Player& player, PlayerId victim) {
  const int count = std::abs(std::clamp(player.score.frags[victim], -999, 999));
  return victim == level.id_of(player) ? -std::min(count, 99) : count;
}

int total_frags(const Level& level, const Player& player) {
  int total = 0;
  for (std::size_t victim = 0; victim < max_players; ++victim) total += frags_against(level, player, PlayerId(victim));
  return std::min(total, 999);
}

bool leads_in_frags(const Level& level, const Player& player) {
  bool is_ahead_of_any = false;
  for (const Player& other : level.players.values) {
    if (!other.present) continue;
    const int lead = total_frags(level, player) - total_frags(level, other);
    if (lead < 0) return false;
    is_ahead_of_any |= lead > 0;
  }
  return is_ahead_of_any;
}

}  // namespace mesquite::games::sector::raven::view
