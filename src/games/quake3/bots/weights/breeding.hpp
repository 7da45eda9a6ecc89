// Which bots' weights are bred, and whose are replaced, when the game trains its bots against each other.
#pragma once

#include <optional>
#include <span>

#include "games/brush/random.hpp"

namespace mesquite::games::quake3::bots {

inline constexpr int max_ranked_bots = 256;

struct Family {
  int mother = 0;
  int father = 0;
  int child = 0;
};

// Three different bots: the higher a rank, the likelier a parent and the less likely the child. A negative rank is no
// bot. Nothing if there are too few.
std::optional<Family> choose_family(std::span<const float> ranks, brush::Random& random);

}  // namespace mesquite::games::quake3::bots
