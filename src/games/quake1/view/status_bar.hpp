// The status bar with the inventory above it, and the scores.
#pragma once

#include <array>
#include <cstdint>

#include "games/quake1/client/client_state.hpp"
#include "games/quake1/view/pen.hpp"

namespace mesquite::games::quake1 {

class StatusBar {
 public:
  enum class Size : std::uint8_t { None, Figures, Bar, WithInventory };

  // In its own pixels, of what hides the world.
  static int height_of(Size size) { return size == Size::WithInventory ? 48 : size == Size::Bar ? 24 : 0; }

  // After every step.
  void observe(const ClientState& client);

  // The pen's origin is at the foot of the screen.
  void describe(const Pen& pen, const KnownLevel& level, Size size, double now, bool is_wincing,
                bool shows_tally) const;

 private:
  void describe_inventory(const Pen& pen, const KnownLevel& level, double now) const;

  std::optional<std::uint32_t> items_;
  std::array<std::optional<double>, 32> picked_up_at_;
};

// Of a game with several players. The pen's origin is at the top.
void describe_scoreboard(const Pen& pen, const KnownLevel& level);

}  // namespace mesquite::games::quake1
