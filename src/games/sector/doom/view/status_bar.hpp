// The player's health, ammunition and keys: on the original's bar, or as bare figures over the world.
#pragma once

#include <array>

#include "games/sector/doom/view/face.hpp"
#include "games/sector/doom/view/pictures.hpp"

namespace mesquite::games::sector::doom::view {

class StatusBar {
 public:
  static constexpr float height = 32;

  explicit StatusBar(const Content& content);

  // Covers the bottom of the target, however wide.
  void draw(Canvas& canvas, const Level& level, const Player& player, Expression expression) const;
  void draw_minimal(Canvas& canvas, const Level& level, const Player& player) const;

 private:
  void draw_panel(Canvas& canvas, float top) const;
  void draw_arms(Canvas& canvas, const Player& player, float top) const;
  void draw_percentage(Canvas& canvas, int figure, float right, float y) const;
  const Picture* key_picture(const Player& player, int colour) const;

  const Picture* panel_;
  bool panel_is_solid_;
  const Picture* side_flat_;
  const Picture* side_edge_;
  const Picture* arms_panel_;
  const Picture* percent_;
  Numerals tall_;
  Numerals yellow_;
  std::array<const Picture*, 8> grey_digits_;
  std::array<const Picture*, key_count> keys_;
  const Picture* face_background_;
  std::array<std::array<const Picture*, wound_levels>, static_cast<std::size_t>(Expression::Count)> faces_{};
};

}  // namespace mesquite::games::sector::doom::view
