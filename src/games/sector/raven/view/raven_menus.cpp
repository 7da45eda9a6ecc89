#include "games/sector/raven/view/raven_menus.hpp"

#include <algorithm>
#include <cmath>

namespace mesquite::games::sector::raven::view {
namespace {

using game::MenuRole;
using Look = MenuArrangement::Look;

constexpr float banner_height = 20;
constexpr float right_margin = 316;
constexpr float slot_width = 190;
// A slider's art is drawn for rows of banners, and a list's rows are closer.
constexpr float slider_scale = 0.625F;

}  // namespace

const formats::ColourMap& RavenMenus::dusk() const { return gallery_.art().colour_map(18); }

MenuArrangement RavenMenus::arrangement(const game::MenuPage& menu) const {
  switch (menu.role) {
    case MenuRole::Main: return {Look::Banners, 110, 270, 56, banner_height, 7};
    case MenuRole::Classes: return {Look::Banners, 66, 170, 66, banner_height, 6};
    case MenuRole::Episodes:
    case MenuRole::Skills: {
      int widest = 0;
      for (const game::MenuItem& item : menu.items) widest = std::max(widest, gallery_.large().width(item.label));
      const float left = std::max(std::floor(canvas_centre - widest / 2.0F), 38.0F);
      return {Look::Banners, left, right_margin, 50, banner_height, 7};
    }
    case MenuRole::Load:
    case MenuRole::Save: return {Look::Slots, 72, 72 + slot_width - 10, 30, 17, 9};
    default: return {Look::List, 40, 300, 36, 13, 11, 186, 256};
  }
}

void RavenMenus::draw_title(Canvas& canvas, const game::MenuPage& menu, int tics) const {
  if (menu.role == MenuRole::Main) {
    canvas.stamp(gallery_["M_HTIC"], 88, 0);
    return draw_ornaments(canvas, tics);
  }
  const bool is_short = menu.role == MenuRole::Episodes || menu.role == MenuRole::Skills;
  gallery_.write_heading(canvas, menu.title, canvas_centre, is_short ? 16 : 8, Align::Centre);
}

void RavenMenus::draw_banner(Canvas& canvas, const game::MenuPage& menu, const game::MenuItemPlace& place) const {
  const game::MenuItem& item = menu.items[place.index];
  const scene::Area& row = place.row;
  gallery_.large().write(canvas, item.role == MenuRole::Help ? "Info" : item.label, row.left, row.top,
                         {.ink = item.enabled ? Ink::Own : Ink::Grey, .room = row.right - row.left});
}

void RavenMenus::draw_cursor(Canvas& canvas, Look look, const scene::Area& row, int tics) const {
  const float middle = std::floor((row.top + row.bottom) / 2);
  canvas.stamp(gallery_.numbered("M_SLCTR", (tics & 16) != 0 ? 1 : 2), row.left - (look == Look::Slots ? 34 : 28),
               middle - (look == Look::Banners ? 11 : 10));
}

void RavenMenus::draw_slot(Canvas& canvas, const scene::Area& row) const {
  canvas.stamp(gallery_["M_FSLOT"], row.left - 6, row.top - 2);
}

void RavenMenus::draw_slider(Canvas& canvas, const scene::Area& travel, float knob) const {
  constexpr float cell = 8 * slider_scale;
  const auto stamp = [&](Name8 name, float x, float down = 0) {
    canvas.stamp({.picture = gallery_[name], .x = x, .y = travel.top + 1 + down, .scale = slider_scale});
  };
  const float left = travel.left - cell / 2;
  const int cells = static_cast<int>((travel.right - travel.left) / cell) + 1;
  stamp("M_SLDLT", left - 4 * cell);
  for (int i = 0; i < cells; ++i) stamp(i % 2 == 0 ? "M_SLDMD1" : "M_SLDMD2", left + i * cell);
  stamp("M_SLDRT", left + cells * cell);
  stamp("M_SLDKB", knob, 7 * slider_scale);
}

void RavenMenus::draw_pause(Canvas& canvas) const { view::draw_pause(canvas, gallery_); }

void draw_pause(Canvas& canvas, const Gallery& gallery) { canvas.stamp(gallery["PAUSED"], canvas_centre, 22); }

}  // namespace mesquite::games::sector::raven::view
