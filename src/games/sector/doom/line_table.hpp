// What each of a line's special numbers means.
#pragma once

#include <variant>

#include "games/sector/floors.hpp"
#include "games/sector/level.hpp"
#include "games/sector/lifts.hpp"

namespace mesquite::games::sector::doom {

struct LineSpecial {
  enum class Trigger : std::uint8_t { None, Walk, Switch, Shoot, Push };  // A pushed line is itself the door.
  enum class Repeat : std::uint8_t { Once, Again };
  enum class Users : std::uint8_t { Players, Monsters, Anyone };
  enum class Lock : std::uint8_t { None, Blue, Yellow, Red };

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

  Trigger trigger = Trigger::None;
  Repeat repeat = Repeat::Once;
  std::variant<DoorStyle, FloorStyle, StairStyle, LiftStyle, CeilingStyle, LightLevel, Deed> effect;
  Users users = Users::Players;
  Lock lock = Lock::None;
};

inline constexpr int scrolling_wall = 48;

// Its trigger is None for a number that means nothing.
const LineSpecial& line_special(int number);

}  // namespace mesquite::games::sector::doom
