// The least that is a game: someone walks along a line and fires. It shows that the player program knows nothing of
// Doom.
#pragma once

#include <cstdint>
#include <memory>

#include "game/content.hpp"
#include "game/game.hpp"

namespace mesquite::test::toy {

inline constexpr game::Seconds step_length{0.125};
// Walking back this far is a fault.
inline constexpr int cliff = -20;

// Its maps are ONE and TWO. A demo file is a letter for each step: F or B to walk, and . to stand.
std::shared_ptr<const game::Content> content();

int place(const game::Game& game);
int shots(const game::Game& game);

}  // namespace mesquite::test::toy
