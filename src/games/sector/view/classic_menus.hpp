// The menu art that came with the engine, which Doom and Strife have under the same names.
#pragma once

#include <array>
#include <string_view>

#include "games/sector/view/menus.hpp"

namespace mesquite::games::sector::inline view {

class ClassicMenus : public MenuDress {
 public:
  void draw_banner(Canvas& canvas, const game::MenuPage& menu, const game::MenuItemPlace& place) const final;
  void draw_slot(Canvas& canvas, const scene::Area& row) const final;
  void draw_pause(Canvas& canvas) const final;

 protected:
  // Of an item that leads to that page. Null if there is none.
  const Picture* banner_for(game::MenuRole role) const;
  // For a page that has no picture.
  void write_title(Canvas& canvas, const game::MenuPage& menu, float y) const;
  void draw_slider_track(Canvas& canvas, const scene::Area& travel, float y) const;

  static constexpr int cell_width = 8;
  static constexpr int slot_cells = 30;
  static constexpr int slider_cells = 10;
  static constexpr MenuArrangement slots{MenuArrangement::Look::Slots, 48, 48 + slot_cells* cell_width, 36, 16, 9};

 private:
  virtual const Picture* picture(std::string_view lump) const = 0;
  // For an item that has no picture.
  virtual void write_banner(Canvas& canvas, std::string_view label, const scene::Area& row, Ink ink) const = 0;

  const Picture* banner_for(const game::MenuPage& menu, std::size_t index) const;
  void draw_trough(Canvas& canvas, const std::array<const char*, 3>& lumps, float left, float y, int cells) const;
};

}  // namespace mesquite::games::sector::inline view
