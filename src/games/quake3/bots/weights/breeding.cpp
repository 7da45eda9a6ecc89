#include "games/quake3/bots/weights/breeding.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <vector>

namespace mesquite::games::quake3::bots {
namespace {

struct Candidate {
  int bot;
  double chance;
};

// Takes it from the list.
int draw(std::vector<Candidate>& candidates, brush::Random& random) {
  double total = 0;
  for (const Candidate& candidate : candidates) total += candidate.chance;
  auto chosen = candidates.begin();
  if (total > 0) {
    for (double left = total * random.fraction(); left >= chosen->chance && std::next(chosen) != candidates.end();)
      left -= chosen++->chance;
  } else {
    chosen += random.below(static_cast<int>(candidates.size()));
  }
  const int bot = chosen->bot;
  candidates.erase(chosen);
  return bot;
}

}  // namespace

std::optional<Family> choose_family(std::span<const float> ranks, brush::Random& random) {
  std::vector<Candidate> candidates;
  for (int bot = 0; bot < std::ssize(ranks); ++bot)
    if (ranks[bot] >= 0 && std::isfinite(ranks[bot])) candidates.push_back({bot, ranks[bot]});
  if (candidates.size() < 3) return std::nullopt;

  Family family{.mother = draw(candidates, random), .father = draw(candidates, random)};
  const double best = std::ranges::max(candidates, {}, &Candidate::chance).chance;
  for (Candidate& candidate : candidates) candidate.chance = best - candidate.chance;
  family.child = draw(candidates, random);
  return family;
}

}  // namespace mesquite::games::quake3::bots
