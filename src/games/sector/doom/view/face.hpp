// How the face on the status bar reacts to what happens to the player.
#pragma once

#include <cstdint>
#include <random>

#include "games/sector/level.hpp"

namespace mesquite::games::sector::doom::view {

enum class Expression : std::uint8_t {
  GlanceRight,
  Ahead,
  GlanceLeft,
  TurnedRight,
  TurnedLeft,
  Ouch,
  Grin,
  Snarl,
  God,
  Dead,
  Count,
};

inline constexpr int wound_levels = 5;
// From 0, for unhurt.
int wound_level(const Player& player);

class Face {
 public:
  Face() = default;
  explicit Face(const Player& player);

  // Once a tic.
  void observe(const Level& level, const Player& player);

  Expression expression() const { return reaction_.expression; }

 private:
  // A reaction lasts until its time is up, or until one at least as urgent.
  enum class Urgency : std::uint8_t { Idle, Invulnerable, Rampaging, Hurt, Attacked, Startled, Dead };
  struct Reaction {
    Urgency urgency = Urgency::Idle;
    Expression expression = Expression::Ahead;
    int tics = 0;
  };

  Reaction react(const Level& level, const Player& player);

  Reaction reaction_;
  int last_health_ = 0;
  IdArray<WeaponId, bool, max_weapons> last_owned_;
  int tics_firing_ = 0;
  std::minstd_rand glances_;
};

}  // namespace mesquite::games::sector::doom::view
