// Lays the player program's menus out, for each game to dress in its own art.
#pragma once

#include <vector>

#include "game/front_end.hpp"
#include "games/sector/definitions.hpp"
#include "games/sector/view/font.hpp"

namespace mesquite::games::sector::inline view {

inline constexpr int menu_text_room = 304;

// A long list is shown a page at a time, so that pointing at an item never moves it.
struct MenuArrangement {
  enum class Look : std::uint8_t { Banners, Slots, List };

  Look look = Look::List;
  float left = 0;
  float right = 0;
  float top = 0;
  float row_height = 0;
  std::size_t rows = 1;
  float knob_left = 0;  // The travel of a slider's middle.
  float knob_right = 0;
};

// `tics` animates.
class MenuDress {
 public:
  virtual ~MenuDress() = default;

  // For lists, slots, questions and notices.
  virtual const Font& font() const = 0;
  // Dims what is behind.
  virtual const formats::ColourMap& dusk() const = 0;
  virtual MenuArrangement arrangement(const game::MenuPage& menu) const = 0;

  virtual void draw_title(Canvas& canvas, const game::MenuPage& menu, int tics) const = 0;
  virtual void draw_banner(Canvas& canvas, const game::MenuPage& menu, const game::MenuItemPlace& place) const = 0;
  virtual void draw_cursor(Canvas& canvas, MenuArrangement::Look look, const scene::Area& row, int tics) const = 0;
  // The frame round a save's name.
  virtual void draw_slot(Canvas& canvas, const scene::Area& row) const = 0;
  virtual void draw_slider(Canvas& canvas, const scene::Area& travel, float knob) const = 0;
  virtual void draw_pause(Canvas& canvas) const = 0;
};

// The part of a front end that follows from its dress.
class DressedFrontEnd : public game::FrontEnd {
 public:
  std::vector<game::MenuItemPlace> place_menu(const game::MenuPage& menu, const scene::Viewport& viewport) const final;
  void describe_menu(const game::MenuPage& menu, game::Seconds clock, const scene::Viewport& viewport,
                     scene::Frame& frame) const final;
  void describe_notice(std::string_view text, const scene::Viewport& viewport, scene::Frame& frame) const final;
  void describe_pause(scene::Frame& frame) const final;

 private:
  virtual const MenuDress& dress() const = 0;
};

}  // namespace mesquite::games::sector::inline view
