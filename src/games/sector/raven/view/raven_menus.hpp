// Dresses the player program's menus in the art that Heretic and Hexen share.
#pragma once

#include "games/sector/raven/view/gallery.hpp"
#include "games/sector/view/menus.hpp"

namespace mesquite::games::sector::raven::view {

class RavenMenus : public MenuDress {
 public:
  explicit RavenMenus(const Gallery& pictures) : gallery_(pictures) {}

  const Font& font() const override { return gallery_.small(); }
  const formats::ColourMap& dusk() const override;
  MenuArrangement arrangement(const game::MenuPage& menu) const override;
  void draw_title(Canvas& canvas, const game::MenuPage& menu, int tics) const override;
  void draw_banner(Canvas& canvas, const game::MenuPage& menu, const game::MenuItemPlace& place) const override;
  void draw_cursor(Canvas& canvas, MenuArrangement::Look look, const scene::Area& row, int tics) const override;
  void draw_slot(Canvas& canvas, const scene::Area& row) const override;
  void draw_slider(Canvas& canvas, const scene::Area& travel, float knob) const override;
  void draw_pause(Canvas& canvas) const override;

 protected:
  const Gallery& gallery() const { return gallery_; }

 private:
  // What moves on either side of the main page.
  virtual void draw_ornaments(Canvas& canvas, int tics) const = 0;

  const Gallery& gallery_;
};

void draw_pause(Canvas& canvas, const Gallery& gallery);

}  // namespace mesquite::games::sector::raven::view
