// Doom's cheat codes, as a patch may have respelled them.
#pragma once

#include <cstdint>
#include <optional>

#include "games/sector/doom/player/cheats.hpp"
#include "games/sector/doom/tables/texts.hpp"
#include "games/sector/view/cheat_matcher.hpp"

namespace mesquite::games::sector::doom::view {

// The cheats that the game need not know of.
enum class ViewCheat : std::uint8_t { None, ChangeMusic, ShowPosition, ListPowers, RevealMap };

// One of the two kinds is None.
struct TypedCheat {
  Cheat for_game = Cheat::None;
  ViewCheat for_view = ViewCheat::None;
  int argument = 0;
};

class CheatCodes {
 public:
  explicit CheatCodes(const Texts& texts);

  // The cheat that this letter completes.
  std::optional<TypedCheat> type(char letter);

  const CheatMatcher& matcher() const { return matcher_; }

 private:
  CheatMatcher matcher_;
};

}  // namespace mesquite::games::sector::doom::view
