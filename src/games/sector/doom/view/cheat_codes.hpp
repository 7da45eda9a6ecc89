// Recognises cheat codes as they are typed.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "games/sector/doom/cheats.hpp"
#include "games/sector/doom/texts.hpp"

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

  // Whether the last letter was surely part of a code, and so not meant as the key that it also is.
  bool is_within_code() const;

 private:
  struct Code {
    std::string letters;
    std::size_t digits = 0;  // They follow, and make the argument.
    TypedCheat cheat;

    std::size_t length() const { return letters.size() + digits; }
  };

  bool ends_with_start_of(const Code& code, std::size_t length) const;

  std::vector<Code> codes_;
  std::string typed_;
};

}  // namespace mesquite::games::sector::doom::view
