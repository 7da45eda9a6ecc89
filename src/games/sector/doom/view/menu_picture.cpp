#include "games/sector/doom/view/menu_picture.hpp"

#include <cmath>

namespace mesquite::games::sector::doom::view {
namespace {

using game::MenuPage;
using game::MenuRole;
using Look = MenuArrangement::Look;

}  // namespace

MenuArrangement DoomMenus::arrangement(const MenuPage& menu) const {
  constexpr float knob_left = 184;
  switch (menu.role) {
    case MenuRole::Main: return {Look::Banners, 97, 312, 64, 16, 8};
    case MenuRole::Episodes:
    case MenuRole::Skills: return {Look::Banners, 48, 316, 63, 16, 7};
    case MenuRole::Load:
    case MenuRole::Save: return slots;
    default: return {Look::List, 36, 304, 36, 13, 11, knob_left, knob_left + (slider_cells - 1) * cell_width};
  }
}

// Red letters cannot be read over a red title page.
const formats::ColourMap& DoomMenus::dusk() const { return content_.art().colour_map(22); }

void DoomMenus::draw_title(Canvas& canvas, const MenuPage& menu, int /*tics*/) const {
  constexpr float top = 12;
  const auto stamp_or_write = [&](const Picture* art, float x, float y) {
    if (art != nullptr) return canvas.stamp(art, x, y);
    write_title(canvas, menu, y);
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

void DoomMenus::write_banner(Canvas& canvas, std::string_view label, const scene::Area& row, Ink ink) const {
  // As near to the banners' size as stays crisp.
  const float scale = canvas.pixel() > 0.5F ? 2 : 1.5F;
  font_.write(canvas, label, row.left, row.bottom - 1 - 7 * scale,
              {.ink = ink, .scale = scale, .room = row.right - row.left});
}

void DoomMenus::draw_slider(Canvas& canvas, const scene::Area& travel, float knob) const {
  draw_slider_track(canvas, travel, travel.top);
  canvas.stamp(picture("M_THERMO"), knob - cell_width / 2.0F, travel.top);
}

void draw_pause(Canvas& canvas, const Content& content) {
  canvas.stamp_centred(find_picture(content, "M_PAUSE"), canvas_centre, 12);
}

}  // namespace mesquite::games::sector::doom::view
