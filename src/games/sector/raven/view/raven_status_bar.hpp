// What Heretic's and Hexen's status bars share: the gem's slow slide, the inventory, and the icons of powers.
#pragma once

#include <span>

#include "games/sector/raven/view/frag_tally.hpp"
#include "games/sector/raven/view/gallery.hpp"
#include "games/sector/raven/view/inventory_cursor.hpp"

namespace mesquite::games::sector::raven::view {

struct Offset {
  float x = 0;
  float y = 0;
};

// Places are those of the classic screen, for the first of the seven slots.
struct InventoryRow {
  Offset icon;
  Offset count;  // Its right end.
  Offset cursor;
  Offset left_gem;
  float right_gem_x = 0;
};

struct StatusBarStyle {
  float height = 0;
  int fastest_slide = 0;  // Of the gem, in points of health a tic.
  int digit_pitch = 0;
  Name8 side_flat;  // Beside the bar, on a wide screen.
  std::span<const Name8> artifact_icons;
  scene::Blend box_blend = scene::Blend::Opaque;
  InventoryRow in_bar;
  InventoryRow over_world;
  Offset corner_icon;  // The ready artifact, when there is no bar.
  Offset corner_count;
  float power_icons_y = 0;
  PowerId flight;
};

// Draws in the classic screen's places, moved as a whole to an edge of a larger target.
class Panel {
 public:
  Panel(Canvas& canvas, const Gallery& gallery, Offset offset) : canvas_(canvas), gallery_(gallery), offset_(offset) {}

  void stamp(const Picture* picture, float x, float y, scene::Blend blend = scene::Blend::Opaque) {
    gallery_.stamp_blended(canvas_, picture, offset_.x + x, offset_.y + y, blend);
  }
  void stamp(Name8 name, float x, float y) { stamp(gallery_[name], x, y); }
  void write(const Numerals& numerals, int number, float right, float y) {
    numerals.write(canvas_, std::clamp(number, -99, 999), offset_.x + right, offset_.y + y);
  }
  void fill(const scene::Area& area, std::uint8_t colour) { canvas_.add(scene::Fill{moved(area), colour}); }
  void shade(const scene::Area& area, int light_table) {
    canvas_.add(scene::Shade{moved(area), &gallery_.art().colour_map(light_table)});
  }

 private:
  scene::Area moved(const scene::Area& area) const {
    return {area.left + offset_.x, area.top + offset_.y, area.right + offset_.x, area.bottom + offset_.y};
  }

  Canvas& canvas_;
  const Gallery& gallery_;
  Offset offset_;
};

class RavenStatusBar {
 public:
  virtual ~RavenStatusBar() = default;

  float height() const { return style_.height; }

  void catch_up(const Level& level, const Player& player);
  void steer(game::Controls& controls, const Gear& gear) { cursor_.steer(controls, gear); }
  void observe(const Level& level, const Player& player);

  void draw(Canvas& canvas, const Level& level, const Player& player, bool under_map) const;
  // In the corners, over the world.
  void draw_minimal(Canvas& canvas, const Level& level, const Player& player) const;
  void draw_powers(Canvas& canvas, const Level& level, const Player& player) const;

 protected:
  struct PowerIcon {
    std::string_view frames;  // The prefix of sixteen.
    int tics_left;
    float x;
  };

  RavenStatusBar(const Gallery& pictures, const StatusBarStyle& style);

  const Gallery& gallery() const { return gallery_; }
  const Numerals& digits() const { return digits_; }
  const Numerals& small_digits() const { return small_digits_; }
  const InventoryCursor& cursor() const { return cursor_; }
  // It trails the player's.
  int shown_health() const { return shown_health_; }

  void draw_slot(Panel& panel, Slot slot, Offset icon, Offset count) const;
  void draw_power(Canvas& canvas, const Level& level, const PowerIcon& icon, bool is_still = false) const;

 private:
  // All but the middle, which the inventory may take.
  virtual void draw_frame(Panel& panel, const Level& level, const Player& player) const = 0;
  virtual void draw_middle(Panel& panel, const Level& level, const Player& player, bool under_map) const = 0;
  virtual void draw_inventory_back(Panel& panel) const = 0;
  // To the left of the corner's artifact.
  virtual void draw_corner_ammo(Panel& panel, const Level& level, const Player& player) const = 0;
  // All but the wings.
  virtual void draw_other_powers(Canvas& canvas, const Level& level, const Player& player) const = 0;

  void draw_sides(Canvas& canvas) const;
  void draw_row(Panel& panel, const Level& level, const Player& player, const InventoryRow& row) const;

  const Gallery& gallery_;
  StatusBarStyle style_;
  Numerals digits_;
  Numerals small_digits_;
  InventoryCursor cursor_;
  int shown_health_ = 0;
  bool wings_spin_ = false;
};

}  // namespace mesquite::games::sector::raven::view
