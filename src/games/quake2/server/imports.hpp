// The two ways between a match and its game library. The library's calls back carry no context, so each thread notes
// which match it has entered.
#pragma once

#include <string_view>

#include "games/quake2/server/match.hpp"

namespace mesquite::games::quake2 {

class InsideGame {
 public:
  explicit InsideGame(Match& match);
  InsideGame(const InsideGame&) = delete;
  InsideGame& operator=(const InsideGame&) = delete;
  ~InsideGame();

 private:
  Match* outer_;
};

// Throws GameFault if the library gives up, or asks for something that cannot be.
auto call_game(Match& match, auto abi::Exports::* function, auto... arguments) {
  const InsideGame inside(match);
  return (match.game->exports().*function)(arguments...);
}

// Throws DataError.
void load_game(Match& match, const File& library);

// What the library will find when it asks for a command's words.
void set_command(Match& match, std::string_view command);

}  // namespace mesquite::games::quake2
