// A game as bytes. The library writes its own part, as files in a form that only it knows.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "base/bytes.hpp"
#include "games/brush/random.hpp"
#include "games/brush/variables.hpp"
#include "games/quake2/collision/areas.hpp"

namespace mesquite::games::quake2 {

struct Match;

struct SavedLevel {
  std::string name;
  std::vector<std::string> config_strings;
  Areas::Portals portals{};
  Bytes library_file;
};

// The levels that the players have left, and can go back to.
using Unit = std::vector<SavedLevel>;

struct SavedGame {
  // At an entrance the players have yet to appear, and the level is in the unit only if they have been there before.
  enum class Moment : std::uint8_t { Entrance, InPlay, Count };

  std::int32_t library_checksum = 0;
  Moment moment = Moment::Entrance;
  std::string command;
  std::vector<brush::Variable> rules;
  brush::Random random;
  Bytes library_file;
  Unit unit;
};

// Both enter the library.
SavedLevel save_level(Match& match);
SavedGame save_game(Match& match, SavedGame::Moment moment);

Bytes encode(const SavedGame& game);
// A library trusts its own files, so any damage is refused here. Throws DataError.
SavedGame decode_save(ByteSpan bytes, const std::string& where);

}  // namespace mesquite::games::quake2
