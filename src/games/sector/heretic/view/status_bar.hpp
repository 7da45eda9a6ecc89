// Heretic's status bar: two gargoyles, and the gem on its chain between them.
#pragma once

#include "games/sector/raven/view/raven_status_bar.hpp"

namespace mesquite::games::sector::heretic::view {

using raven::view::Gallery;
using raven::view::Panel;

class StatusBar final : public raven::view::RavenStatusBar {
 public:
  explicit StatusBar(const Gallery& pictures);

 private:
  void draw_frame(Panel& panel, const Level& level, const Player& player) const override;
  void draw_middle(Panel& panel, const Level& level, const Player& player, bool under_map) const override;
  void draw_inventory_back(Panel& panel) const override { panel.stamp("INVBAR", 34, 160); }
  void draw_corner_ammo(Panel& panel, const Level& level, const Player& player) const override;
  void draw_other_powers(Canvas& canvas, const Level& level, const Player& player) const override;

  void draw_chain(Panel& panel, const Level& level, const Player& player) const;
  // From the top left of its box.
  void draw_ammo(Panel& panel, const Level& level, const Player& player, float x, float y) const;
};

}  // namespace mesquite::games::sector::heretic::view
