#include "games/sector/doom/view/status_bar.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "games/sector/doom/story/intermission.hpp"

namespace mesquite::games::sector::doom::view {
namespace {

// For each Expression, with the wound level to fill in.
constexpr std::array face_lumps{"STFST{}0",  "STFST{}1", "STFST{}2",  "STFTR{}0", "STFTL{}0",
                                "STFOUCH{}", "STFEVL{}", "STFKILL{}", "STFGOD0",  "STFDEAD0"};

constexpr int key_colours = 3;

struct AmmoRow {
  Ammo ammo;
  float y;
};
constexpr AmmoRow ammo_rows[] = {{Ammo::Bullets, 5}, {Ammo::Shells, 11}, {Ammo::Rockets, 17}, {Ammo::Cells, 23}};

constexpr IdArray<AmmoId, Sprite, ammo_count> ammo_icons{{Sprite::Clip, Sprite::Shel, Sprite::Cell, Sprite::Rock}};

int in_three_places(int figure) { return std::clamp(figure, -99, 999); }

bool hides_what_is_under(const Picture* panel) {
  if (panel == nullptr || panel->width < scene::canvas_width || panel->height < StatusBar::height) return false;
  if (panel->origin_x != 0 || panel->origin_y != 0) return false;
  int opaque = 0;
  for (const Picture::Run& run : panel->runs) opaque += run.length;
  return opaque >= panel->width * panel->height;
}

AmmoId ammo_in_use(const Level& level, const Player& player) {
  return level.definitions->weapons[player.ready_weapon].ammo;
}

// Shrunk to fit a box of this size, and standing in the middle of its floor.
void draw_icon(Canvas& canvas, const Level& level, Sprite sprite, float left, float bottom) {
  constexpr float box_width = 30;
  constexpr float box_height = 19;
  const Picture* icon = level.scenery->art->sprite_face(sprite, 0, 0).picture;
  if (width_of(icon) == 0 || height_of(icon) == 0) return;
  const float scale = std::min({1.0F, box_width / icon->width, box_height / icon->height});
  canvas.stamp({.picture = icon,
                .x = left + std::floor((box_width - icon->width * scale) / 2) + icon->origin_x * scale,
                .y = bottom + (icon->origin_y - icon->height) * scale,
                .scale = scale});
}

}  // namespace

StatusBar::StatusBar(const Content& content)
    : panel_(find_picture(content, "STBAR")),
      panel_is_solid_(hides_what_is_under(panel_)),
      side_flat_(find_flat_picture(content, content.edition().has_episodes() ? "FLOOR7_2" : "GRNROCK")),
      side_edge_(find_picture(content, "BRDR_B")),
      arms_panel_(find_picture(content, "STARMS")),
      percent_(find_picture(content, "STTPRCNT")),
      tall_{find_pictures<10>(content, "STTNUM"), find_picture(content, "STTMINUS")},
      yellow_{find_pictures<10>(content, "STYSNUM")},
      grey_digits_(find_pictures<8>(content, "STGNUM")),
      keys_(find_pictures<key_count>(content, "STKEYS")),
      face_background_(find_picture(content, "STFB0")) {
  for (std::size_t expression = 0; expression < faces_.size(); ++expression) {
    for (int wounds = 0; wounds < wound_levels; ++wounds) {
      faces_[expression][wounds] = find_picture(content, fmt::format(fmt::runtime(face_lumps[expression]), wounds));
    }
  }
}

void StatusBar::draw(Canvas& canvas, const Level& level, const Player& player, Expression expression) const {
  const float top = canvas.visible().bottom - height;
  draw_panel(canvas, top);
  // Always the first player's colour: the original loads it at start-up, before a demo can name another player.
  if (level.mode.networked) canvas.stamp(face_background_, 143, top);

  if (const AmmoId ammo = ammo_in_use(level, player))
    tall_.write(canvas, in_three_places(player.ammo[ammo]), 44, top + 3);
  for (const auto [ammo, y] : ammo_rows) {
    yellow_.write(canvas, in_three_places(player.ammo[ammo]), 288, top + y);
    yellow_.write(canvas, in_three_places(player.max_ammo[ammo]), 314, top + y);
  }
  draw_percentage(canvas, player.health, 90, top + 3);
  draw_percentage(canvas, player.armour, 221, top + 3);
  if (level.mode.is_deathmatch()) {
    tall_.write(canvas, std::clamp(net_frags(level, player), -9, most_frags_shown), 138, top + 3);
  } else {
    draw_arms(canvas, player, top);
  }
  canvas.stamp(faces_[static_cast<std::size_t>(expression)][wound_level(player)], 143, top);
  for (int colour = 0; colour < key_colours; ++colour)
    canvas.stamp(key_picture(player, colour), 239, top + 3 + 10 * colour);
}

void StatusBar::draw_minimal(Canvas& canvas, const Level& level, const Player& player) const {
  constexpr float margin = 4;
  constexpr float row_height = 21;
  constexpr float icon_width = 32;
  const float left = canvas.visible().left + margin;
  const float right = canvas.visible().right - margin;
  const float bottom = canvas.visible().bottom - margin;
  const float y = bottom - height_of(tall_.digits[0]);
  const float figures_end = left + icon_width + 3 * tall_.width();

  draw_icon(canvas, level, player.powers[Power::Berserk] != 0 ? Sprite::Pstr : Sprite::Medi, left, bottom);
  draw_percentage(canvas, player.health, figures_end, y);
  if (player.armour > 0) {
    draw_icon(canvas, level, player.armour_class > 1 ? Sprite::Arm2 : Sprite::Arm1, left, bottom - row_height);
    draw_percentage(canvas, player.armour, figures_end, y - row_height);
  }
  if (const AmmoId ammo = ammo_in_use(level, player)) {
    draw_icon(canvas, level, ammo_icons[ammo], right - icon_width, bottom);
    tall_.write(canvas, in_three_places(player.ammo[ammo]), right - icon_width, y);
  }
  // In a deathmatch everyone has every key.
  if (level.mode.is_deathmatch()) {
    tall_.write(canvas, in_three_places(net_frags(level, player)), right - icon_width, y - row_height);
    return;
  }
  for (int colour = 0; colour < key_colours; ++colour) {
    canvas.stamp(key_picture(player, colour), right - icon_width + 2 + 10 * colour, y - 12);
  }
}

void StatusBar::draw_panel(Canvas& canvas, float top) const {
  const scene::Area& visible = canvas.visible();
  const float overhang = std::max(width_of(panel_) - scene::canvas_width, 0) / 2.0F;
  const auto fill_beside = [&](float left, float right) {
    if (right <= left) return;
    const scene::Area area{left, top, right, visible.bottom};
    canvas.tile(area, side_flat_);
    const int step = width_of(side_edge_);
    for (int offset = 0; step >= canvas.pixel() && left + offset < right; offset += step) {
      canvas.stamp({.picture = side_edge_, .x = left + offset, .y = top, .clip = area});
    }
  };
  if (panel_is_solid_) {
    fill_beside(visible.left, -std::floor(overhang));
    fill_beside(scene::canvas_width + std::floor(overhang), visible.right);
  } else {
    fill_beside(visible.left, visible.right);
  }
  canvas.stamp(panel_, left_of_wide_art(panel_), top);
}

// The keys 2 to 7, lit for the weapons from the pistol to the BFG.
void StatusBar::draw_arms(Canvas& canvas, const Player& player, float top) const {
  canvas.stamp(arms_panel_, 104, top);
  int key = 2;
  for (const float y : {4.0F, 14.0F}) {
    for (const float x : {111.0F, 123.0F, 135.0F}) {
      canvas.stamp(player.owns[WeaponId(key - 1)] ? yellow_.digits[key] : grey_digits_[key], x, top + y);
      ++key;
    }
  }
}

void StatusBar::draw_percentage(Canvas& canvas, int figure, float right, float y) const {
  canvas.stamp(percent_, right, y);
  tall_.write(canvas, in_three_places(figure), right, y);
}

// A skull hides the card of its colour.
const Picture* StatusBar::key_picture(const Player& player, int colour) const {
  for (const int key : {colour + key_colours, colour}) {
    if (player.keys[KeyId(key)]) return keys_[key];
  }
  return nullptr;
}

}  // namespace mesquite::games::sector::doom::view
