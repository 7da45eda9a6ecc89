// What a demo achieves, and whether it is played as it was recorded.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "game/content.hpp"
#include "game/game.hpp"
#include "host/trace.hpp"

namespace mesquite::host {

struct Verdict {
  std::size_t steps = 0;
  game::Seconds step_length{};
  game::Progress progress;               // The watched player's, at the end.
  std::optional<Difference> difference;  // The first from the reference trace.

  bool finishes_a_level() const;
};

// Plays it all without drawing. `reference` may be null. Throws DataError.
Verdict judge_demo(const game::Content& content, const game::Demo& demo, const std::string& name,
                   const ReferenceTrace* reference = nullptr);

// How the game and mods in use differ from those that the demo names, a clause for each: "it was recorded with...".
// Demos note names alone, so a renamed file counts as another.
std::vector<std::string> compare_with_recording(const game::Identity& loaded, const game::Demo& demo);

}  // namespace mesquite::host
