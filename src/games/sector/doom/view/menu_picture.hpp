// Dresses the player program's menus in Doom's art, with its small capitals for whatever has no picture.
#pragma once

#include "games/sector/doom/view/pictures.hpp"
#include "games/sector/view/classic_menus.hpp"

namespace mesquite::games::sector::doom::view {

class DoomMenus final : public ClassicMenus {
 public:
  explicit DoomMenus(const Content& content) : content_(content), font_(small_capitals(content)) {}

  const Font& font() const override { return font_; }
  const formats::ColourMap& dusk() const override;
  MenuArrangement arrangement(const game::MenuPage& menu) const override;
  void draw_title(Canvas& canvas, const game::MenuPage& menu, int tics) const override;
  void draw_cursor(Canvas& canvas, MenuArrangement::Look look, const scene::Area& row, int tics) const override;
  void draw_slider(Canvas& canvas, const scene::Area& travel, float knob) const override;

 private:
  const Picture* picture(std::string_view lump) const override { return find_picture(content_, lump); }
  void write_banner(Canvas& canvas, std::string_view label, const scene::Area& row, Ink ink) const override;

  const Content& content_;
  Font font_;
};

void draw_pause(Canvas& canvas, const Content& content);

}  // namespace mesquite::games::sector::doom::view
