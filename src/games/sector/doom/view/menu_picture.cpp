#include "games/sector/doom/view/menu_picture.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

namespace mesquite::games::sector::doom::view {
namespace {

using game::MenuPage;
using game::MenuRole;
using Look = MenuArrangement::Look;

constexpr int cell_width = 8;
constexpr int slot_cells = 30;
constexpr int slider_cells = 10;

// Empty if no game has one.
std::string banner_lump(MenuRole page, MenuRole item, std::size_t index) {
  constexpr std::array skills{"M_JKILL", "M_ROUGH", "M_HURT", "M_ULTRA", "M_NMARE"};
  if (page == MenuRole::Episodes) return fmt::format("M_EPI{}", index + 1);
  if (page == MenuRole::Skills) return index < skills.size() ? skills[index] : "";
  switch (item) {
    case MenuRole::NewGame: return "M_NGAME";
    case MenuRole::Options: return "M_OPTION";
    case MenuRole::Load: return "M_LOADG";
    case MenuRole::Save: return "M_SAVEG";
    case MenuRole::Help: return "M_RDTHIS";
    case MenuRole::Quit: return "M_QUITG";
    default: return "";
  }
}

}  // namespace

MenuArrangement DoomMenus::arrangement(const MenuPage& menu) const {
  constexpr float knob_left = 184;
  switch (menu.role) {
    case MenuRole::Main: return {Look::Banners, 97, 312, 64, 16, 8};
    case MenuRole::Episodes:
    case MenuRole::Skills: return {Look::Banners, 48, 316, 63, 16, 7};
    case MenuRole::Load:
    case MenuRole::Save: return {Look::Slots, 48, 48 + slot_cells * cell_width, 36, 16, 9};
    default: return {Look::List, 36, 304, 36, 13, 11, knob_left, knob_left + (slider_cells - 1) * cell_width};
  }
}

// Red letters cannot be read over a red title page.
const formats::ColourMap& DoomMenus::dusk() const { return content_.art().colour_map(22); }

void DoomMenus::draw_title(Canvas& canvas, const MenuPage& menu, int /*tics*/) const {
  constexpr float top = 12;
  const auto stamp_or_write = [&](const Picture* art, float x, float y) {
    if (art != nullptr) return canvas.stamp(art, x, y);
    font_.write(canvas, menu.title, canvas_centre, y, {.align = Align::Centre, .scale = 2, .room = menu_text_room});
  };
  const auto centred = [&](const Picture* art) {
    stamp_or_write(art, (scene::canvas_width - width_of(art)) >> 1, top);
  };
  switch (menu.role) {
    case MenuRole::Main: return stamp_or_write(picture("M_DOOM"), 94, 2);
    case MenuRole::Episodes: return stamp_or_write(picture("M_EPISOD"), 54, 38);
    case MenuRole::Skills: canvas.stamp(picture("M_NEWG"), 96, 14); return stamp_or_write(picture("M_SKILL"), 54, 38);
    case MenuRole::Options: return centred(picture("M_OPTTTL"));
    case MenuRole::Load: return centred(picture("M_LOADG"));
    case MenuRole::Save: return centred(picture("M_SAVEG"));
    default: return centred(nullptr);
  }
}

void DoomMenus::draw_cursor(Canvas& canvas, Look look, const scene::Area& row, int tics) const {
  const float middle = std::floor((row.top + row.bottom) / 2);
  if (const Picture* skull = picture(tics % 16 >= 8 ? "M_SKULL2" : "M_SKULL1")) {
    canvas.stamp(skull, row.left - 32, middle - (look == Look::Banners ? 13 : 11));
  } else {
    font_.write(canvas, ">", row.left - 16, middle - 4, {.ink = Ink::Gold});
  }
}

void DoomMenus::draw_banner(Canvas& canvas, const MenuPage& menu, const game::MenuItemPlace& place) const {
  const game::MenuItem& item = menu.items[place.index];
  const scene::Area& row = place.row;
  const Ink ink = item.enabled ? Ink::Own : Ink::Grey;
  if (const Picture* art = picture(banner_lump(menu.role, item.role, place.index))) {
    canvas.stamp({.picture = art, .x = row.left, .y = row.top, .recolour = font_.recolouring(ink)});
  } else {
    // As near to the banners' size as stays crisp.
    const float scale = canvas.pixel() > 0.5F ? 2 : 1.5F;
    font_.write(canvas, item.label, row.left, row.bottom - 1 - 7 * scale,
                {.ink = ink, .scale = scale, .room = row.right - row.left});
  }
}

void DoomMenus::draw_slot(Canvas& canvas, const scene::Area& row) const {
  draw_trough(canvas, {"M_LSLEFT", "M_LSCNTR", "M_LSRGHT"}, row.left, row.top + 11, slot_cells);
}

void DoomMenus::draw_slider(Canvas& canvas, const scene::Area& travel, float knob) const {
  constexpr float half_cell = cell_width / 2.0F;
  draw_trough(canvas, {"M_THERML", "M_THERMM", "M_THERMR"}, travel.left - half_cell, travel.top, slider_cells);
  canvas.stamp(picture("M_THERMO"), knob - half_cell, travel.top);
}

void DoomMenus::draw_pause(Canvas& canvas) const { view::draw_pause(canvas, content_); }

// Two end pieces, with `cells` of the middle one between them, starting at `left`.
void DoomMenus::draw_trough(Canvas& canvas, const std::array<const char*, 3>& lumps, float left, float y,
                            int cells) const {
  const Picture* middle = picture(lumps[1]);
  canvas.stamp(picture(lumps[0]), left - cell_width, y);
  for (int cell = 0; cell < cells; ++cell) canvas.stamp(middle, left + cell * cell_width, y);
  canvas.stamp(picture(lumps[2]), left + cells * cell_width, y);
}

void draw_pause(Canvas& canvas, const Content& content) {
  canvas.stamp_centred(find_picture(content, "M_PAUSE"), canvas_centre, 12);
}

}  // namespace mesquite::games::sector::doom::view
