// Hexen's status bar: mana, the pieces of the fourth weapon, and under the map, keys and armour.
#pragma once

#include "games/sector/hexen/party.hpp"
#include "games/sector/hexen/session.hpp"
#include "games/sector/raven/view/raven_status_bar.hpp"

namespace mesquite::games::sector::hexen::view {

using raven::view::Gallery;
using raven::view::Panel;

class StatusBar final : public raven::view::RavenStatusBar {
 public:
  StatusBar(const Gallery& pictures, const Session& session);

 private:
  void draw_frame(Panel& panel, const Level& level, const Player& player) const override;
  void draw_middle(Panel& panel, const Level& level, const Player& player, bool under_map) const override;
  void draw_inventory_back(Panel& panel) const override { panel.stamp("INVBAR", 38, 162); }
  void draw_corner_ammo(Panel& panel, const Level& level, const Player& player) const override;
  void draw_other_powers(Canvas& canvas, const Level& level, const Player& player) const override;

  int class_number(const Hero& hero) const;
  void draw_mana(Panel& panel, const Player& player, Mana kind) const;
  const Picture* mana_icon(const Player& player, Mana kind) const;
  void draw_pieces(Panel& panel, const Hero& hero) const;
  void draw_keys_and_armour(Panel& panel, const Player& player, const Hero& hero) const;

  const Session& session_;
  Numerals red_digits_;
};

}  // namespace mesquite::games::sector::hexen::view
