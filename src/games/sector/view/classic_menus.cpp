#include "games/sector/view/classic_menus.hpp"

#include <fmt/core.h>

namespace mesquite::games::sector::inline view {

const Picture* ClassicMenus::banner_for(game::MenuRole role) const {
  switch (role) {
    case game::MenuRole::NewGame: return picture("M_NGAME");
    case game::MenuRole::Options: return picture("M_OPTION");
    case game::MenuRole::Load: return picture("M_LOADG");
    case game::MenuRole::Save: return picture("M_SAVEG");
    case game::MenuRole::Help: return picture("M_RDTHIS");
    case game::MenuRole::Quit: return picture("M_QUITG");
    default: return nullptr;
  }
}

const Picture* ClassicMenus::banner_for(const game::MenuPage& menu, std::size_t index) const {
  constexpr std::array skills{"M_JKILL", "M_ROUGH", "M_HURT", "M_ULTRA", "M_NMARE"};
  if (menu.role == game::MenuRole::Episodes) return picture(fmt::format("M_EPI{}", index + 1));
  if (menu.role == game::MenuRole::Skills) return index < skills.size() ? picture(skills[index]) : nullptr;
  return banner_for(menu.items[index].role);
}

void ClassicMenus::draw_banner(Canvas& canvas, const game::MenuPage& menu, const game::MenuItemPlace& place) const {
  const game::MenuItem& item = menu.items[place.index];
  const Ink ink = item.enabled ? Ink::Own : Ink::Grey;
  if (const Picture* art = banner_for(menu, place.index)) {
    canvas.stamp({.picture = art, .x = place.row.left, .y = place.row.top, .recolour = font().recolouring(ink)});
  } else {
    write_banner(canvas, item.label, place.row, ink);
  }
}

void ClassicMenus::write_title(Canvas& canvas, const game::MenuPage& menu, float y) const {
  font().write(canvas, menu.title, canvas_centre, y, {.align = Align::Centre, .scale = 2, .room = menu_text_room});
}

void ClassicMenus::draw_slot(Canvas& canvas, const scene::Area& row) const {
  draw_trough(canvas, {"M_LSLEFT", "M_LSCNTR", "M_LSRGHT"}, row.left, row.top + 11, slot_cells);
}

void ClassicMenus::draw_slider_track(Canvas& canvas, const scene::Area& travel, float y) const {
  draw_trough(canvas, {"M_THERML", "M_THERMM", "M_THERMR"}, travel.left - cell_width / 2.0F, y, slider_cells);
}

void ClassicMenus::draw_pause(Canvas& canvas) const { canvas.stamp_centred(picture("M_PAUSE"), canvas_centre, 12); }

// Two end pieces, with `cells` of the middle one between them, starting at `left`.
void ClassicMenus::draw_trough(Canvas& canvas, const std::array<const char*, 3>& lumps, float left, float y,
                               int cells) const {
  const Picture* middle = picture(lumps[1]);
  canvas.stamp(picture(lumps[0]), left - cell_width, y);
  for (int cell = 0; cell < cells; ++cell) canvas.stamp(middle, left + cell * cell_width, y);
  canvas.stamp(picture(lumps[2]), left + cells * cell_width, y);
}

}  // namespace mesquite::games::sector::inline view
