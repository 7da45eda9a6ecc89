// Lines whose special is a number in a game's table, and setting them off by crossing, using or shooting them.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <utility>
#include <variant>

#include "games/sector/level.hpp"
#include "games/sector/movers/floors.hpp"
#include "games/sector/movers/lifts.hpp"

namespace mesquite::games::sector {

struct LineSpecial {
  enum class Trigger : std::uint8_t { None, Walk, Switch, Shoot, Push };  // A pushed line is itself the door.
  enum class Repeat : std::uint8_t { Once, Again };
  enum class Users : std::uint8_t { Players, Monsters, Anyone };

  struct LightLevel {
    int light = 0;
  };
  enum class Deed : std::uint8_t {
    Exit,
    SecretExit,
    Teleport,
    Donut,
    HaltLifts,
    HaltCeilings,
    Strobe,
    BrightenToNeighbours,
    DimToNeighbours,
  };
  // A game's own. It says whether anything came of it.
  using Errand = bool (*)(Level&, Actor&, LineId, Side from);
  // False, having told the actor why, if it lacks the key.
  using Lock = bool (*)(Level&, const Actor&, const LineSpecial&);

  Trigger trigger = Trigger::None;
  Repeat repeat = Repeat::Once;
  std::variant<DoorStyle, FloorStyle, StairStyle, LiftStyle, CeilingStyle, LightLevel, Deed, Errand> effect;
  Users users = Users::Players;
  Lock lock = nullptr;
};

using NumberedSpecial = std::pair<int, LineSpecial>;

// Each list is in rising order, and overrides those before it. The trigger is None for a number that means nothing.
template <const auto&... lists>
const LineSpecial& special_numbered(int number) {
  static constexpr auto by_number = [] {
    std::array<LineSpecial, std::max({std::rbegin(lists)->first...}) + 1> specials;
    for (const auto list : {std::span<const NumberedSpecial>(lists)...})
      for (const auto& [place, special] : list) specials[place] = special;
    return specials;
  }();
  return by_number[number > 0 && number < std::ssize(by_number) ? number : 0];
}

// The answers to Rules::cross_line, use_line and shoot_line.
void cross_special(Level& level, Actor& actor, LineId line, const LineSpecial& special, Side from);
bool use_special(Level& level, Actor& actor, LineId line, const LineSpecial& special, Side from);
void shoot_special(Level& level, Actor& shooter, LineId line, const LineSpecial& special);

// Its effect alone. Whether anything came of it.
bool activate(Level& level, Actor& actor, LineId line, const LineSpecial& special, Side from = Side::Front);

}  // namespace mesquite::games::sector
