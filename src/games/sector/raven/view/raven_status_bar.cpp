#include "games/sector/raven/view/raven_status_bar.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

namespace mesquite::games::sector::raven::view {
namespace {

constexpr float slot_pitch = 31;
constexpr int last_spin_frame = 15;

int spin_frame(const Level& level) { return level.time / 3 & last_spin_frame; }

int health_of(const Level& level, const Player& player) { return std::max(level.body_of(player).health, 0); }

}  // namespace

RavenStatusBar::RavenStatusBar(const Gallery& pictures, const StatusBarStyle& style)
    : gallery_(pictures),
      style_(style),
      digits_(pictures.numerals("IN", style.digit_pitch)),
      small_digits_(pictures.numerals("SMALLIN", 4)) {}

void RavenStatusBar::catch_up(const Level& level, const Player& player) {
  cursor_.catch_up(gear_of(level, player));
  shown_health_ = health_of(level, player);
  wings_spin_ = level.body_of(player).has(Trait::Flying);
}

void RavenStatusBar::observe(const Level& level, const Player& player) {
  cursor_.observe(gear_of(level, player));
  if (const int gap = health_of(level, player) - shown_health_; gap != 0)
    shown_health_ += (gap > 0 ? 1 : -1) * std::clamp(std::abs(gap) / 4, 1, style_.fastest_slide);
  // They start and stop only as they face the front.
  if (const int frame = spin_frame(level); frame == 0 || frame == last_spin_frame)
    wings_spin_ = level.body_of(player).has(Trait::Flying);
}

void RavenStatusBar::draw(Canvas& canvas, const Level& level, const Player& player, bool under_map) const {
  draw_sides(canvas);
  Panel panel(canvas, gallery_, {0, canvas.visible().bottom - scene::canvas_height});
  draw_frame(panel, level, player);
  if (!cursor_.is_open()) return draw_middle(panel, level, player, under_map);
  draw_inventory_back(panel);
  draw_row(panel, level, player, style_.in_bar);
}

void RavenStatusBar::draw_minimal(Canvas& canvas, const Level& level, const Player& player) const {
  const scene::Area& visible = canvas.visible();
  const float drop = visible.bottom - scene::canvas_height;
  gallery_.write_heading(canvas, std::to_string(std::min(health_of(level, player), 999)), visible.left + 41, drop + 180,
                         Align::Right);
  if (level.mode.is_deathmatch()) digits_.write(canvas, total_frags(level, player), visible.left + 72, drop + 185);

  const Picture* box = gallery_["ARTIBOX"];
  if (cursor_.is_open()) {
    Panel panel(canvas, gallery_, {0, drop});
    for (int i = 0; i < InventoryCursor::slots_shown; ++i) panel.stamp(box, 50 + i * slot_pitch, 168, style_.box_blend);
    return draw_row(panel, level, player, style_.over_world);
  }
  Panel corner(canvas, gallery_, {visible.right - scene::canvas_width, drop});
  draw_corner_ammo(corner, level, player);
  if (cursor_.ready().artifact == 0) return;
  corner.stamp(box, 286, 170, style_.box_blend);
  draw_slot(corner, cursor_.ready(), style_.corner_icon, style_.corner_count);
}

void RavenStatusBar::draw_powers(Canvas& canvas, const Level& level, const Player& player) const {
  draw_power(canvas, level, {"SPFLY", player.powers[style_.flight], 20}, !wings_spin_);
  draw_other_powers(canvas, level, player);
}

void RavenStatusBar::draw_slot(Panel& panel, Slot slot, Offset icon, Offset count) const {
  if (slot.artifact == 0 || slot.artifact > style_.artifact_icons.size()) return;
  panel.stamp(style_.artifact_icons[slot.artifact - 1], icon.x, icon.y);
  if (slot.count > 1) panel.write(small_digits_, slot.count, count.x, count.y);
}

// It blinks as the power runs out, and keeps to its own side of a wide screen.
void RavenStatusBar::draw_power(Canvas& canvas, const Level& level, const PowerIcon& icon, bool is_still) const {
  if (icon.tics_left == 0 || (icon.tics_left <= 128 && (icon.tics_left & 16) != 0)) return;
  const scene::Area& visible = canvas.visible();
  const float outwards = icon.x < canvas_centre ? visible.left : -visible.left;
  canvas.stamp(gallery_.numbered(icon.frames, is_still ? last_spin_frame : spin_frame(level)), icon.x + outwards,
               visible.top + style_.power_icons_y);
}

void RavenStatusBar::draw_sides(Canvas& canvas) const {
  const scene::Area& visible = canvas.visible();
  const float top = visible.bottom - style_.height;
  const Picture* edge = gallery_["BORDB"];
  for (const scene::Area& side : {scene::Area{visible.left, top, 0, visible.bottom},
                                  scene::Area{scene::canvas_width, top, visible.right, visible.bottom}}) {
    if (side.right <= side.left) continue;
    canvas.tile(side, gallery_.flat(style_.side_flat));
    const int step = width_of(edge);
    for (int offset = 0; step >= canvas.pixel() && side.left + offset < side.right; offset += step)
      canvas.stamp({.picture = edge, .x = side.left + offset, .y = top, .clip = side});
  }
}

void RavenStatusBar::draw_row(Panel& panel, const Level& level, const Player& player, const InventoryRow& row) const {
  const std::vector<Slot>& slots = gear_of(level, player).inventory;
  const int first = cursor_.first_shown();
  const int end = std::min<int>(first + InventoryCursor::slots_shown, slots.size());
  for (int i = first; i < end; ++i) {
    const float shift = (i - first) * slot_pitch;
    draw_slot(panel, slots[i], {row.icon.x + shift, row.icon.y}, {row.count.x + shift, row.count.y});
  }
  panel.stamp("SELECTBO", row.cursor.x + (cursor_.place() - first) * slot_pitch, row.cursor.y);
  const int blink = (level.time & 4) == 0 ? 1 : 2;
  if (first > 0) panel.stamp(gallery_.numbered("INVGEML", blink), row.left_gem.x, row.left_gem.y);
  if (end < std::ssize(slots)) panel.stamp(gallery_.numbered("INVGEMR", blink), row.right_gem_x, row.left_gem.y);
}

}  // namespace mesquite::games::sector::raven::view
