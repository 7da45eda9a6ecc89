// The status bar with its row of inventory, and the three panels that pop up above it.
#pragma once

#include "games/sector/strife/strife_world.hpp"
#include "games/sector/strife/view/lettering.hpp"

namespace mesquite::games::sector::strife::view {

enum class Panel : std::uint8_t { None, Status, Mission, Keys };

class StatusBar {
 public:
  static constexpr float height = 32;
  static constexpr int keys_per_page = 10;

  // Both must outlive it.
  StatusBar(const scene::SectorArt& art, const Lettering& lettering) : art_(art), lettering_(lettering) {}

  // `cursor` is a place in the inventory.
  void draw(Canvas& canvas, const World& world, std::size_t cursor) const;
  void draw_minimal(Canvas& canvas, const World& world, std::size_t cursor) const;
  // Only the keys have more than one page.
  void draw_panel(Canvas& canvas, const World& world, Panel panel, int page) const;

 private:
  const Picture* picture(Name8 lump) const { return art_.find_picture(lump); }
  const Picture* icon(const World& world, ThingTypeId type) const;
  void draw_stack(Canvas& canvas, const World& world, const Stack& stack, float x, float y) const;
  void draw_armour(Canvas& canvas, const World& world, float x, float y) const;
  void draw_frame(Canvas& canvas, Name8 glass, Name8 frame, float y) const;
  void draw_status(Canvas& canvas, const World& world, float y) const;
  void draw_mission(Canvas& canvas, const World& world, float y) const;
  void draw_keys(Canvas& canvas, const World& world, int page, float y) const;

  const scene::SectorArt& art_;
  const Lettering& lettering_;
};

}  // namespace mesquite::games::sector::strife::view
