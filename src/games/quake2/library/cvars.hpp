// A server's console variables, kept where its game library can read them.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/brush/variables.hpp"
#include "games/quake2/abi/game_api.hpp"

namespace mesquite::games::quake2 {

// Names match in any letter case. Making one past the limits throws GameFault.
class Cvars {
 public:
  using Flag = abi::VariableFlag;

  Cvars() = default;
  Cvars(Cvars&&) = default;
  Cvars& operator=(Cvars&&) = default;

  // A copy for a new game, in which latched values have taken effect.
  Cvars renewed() const;

  // One that exists keeps its value, and gains the flags.
  abi::Variable& declare(std::string_view name, std::string_view default_text, Flags<Flag> flags = {});
  abi::Variable& force(std::string_view name, std::string_view text);
  // Leaves one that is read-only. With `latches`, a latched one waits for the next game.
  abi::Variable& set(std::string_view name, std::string_view text, bool latches);

  // Null if there is none.
  const abi::Variable* find(std::string_view name) const;
  // Empty, and zero, for one that does not exist.
  std::string_view text(std::string_view name) const;
  float number(std::string_view name) const;
  bool is_on(std::string_view name) const { return number(name) != 0; }
  bool is_full() const { return cvars_.size() >= brush::max_variables; }

  std::vector<brush::Variable> with(Flag flag) const;

 private:
  struct Cvar {
    std::string name;
    std::string default_text;
    std::string text;
    std::optional<std::string> latched_text;
    abi::Variable shown;  // It points into the rest.

    void assign(std::string_view value);
  };

  Cvar& find_or_make(std::string_view name, std::string_view default_text);

  std::map<std::string, Cvar> cvars_;
};

}  // namespace mesquite::games::quake2
