#include "render/software/lightmap/band_overlays.hpp"

#include <variant>

#include "render/software/overlay_drawer.hpp"

namespace mesquite::render::software::lightmap {

void BandOverlays::look(std::span<const scene::Pass> passes, const PixelGrid& grid) {
  overlays_.clear();
  reaches_.clear();
  recolours_ = false;
  for (const scene::Pass& pass : passes) {
    if (const auto* overlay = std::get_if<scene::Overlay>(&pass)) {
      overlays_.push_back(overlay);
      add_reach_of_marks(*overlay, grid, reaches_);
      for (const auto& mark : overlay->marks) recolours_ |= std::holds_alternative<scene::Shade>(mark);
    }
  }
}

Interval BandOverlays::columns_reached(Interval rows) const {
  Interval reached;
  for (const Rect reach : reaches_)
    if (!(reach.rows & rows).empty()) reached = reached | reach.columns;
  return reached;
}

void BandOverlays::draw(const PixelGrid& grid, Interval rows, Lines<std::uint8_t> pixels, Strip& strip) const {
  // A strip has room for all the rows above its own, so it is kept narrow.
  constexpr int strip_width = 256;
  const Interval reached = columns_reached(rows);
  for (int x = reached.first; x < reached.end; x += strip_width) {
    const Interval columns = reached & Interval{x, x + strip_width};
    strip.move_to({columns, rows});
    const Lines<std::uint8_t> turned = strip.columns_from(x, rows.first);
    strip.kernels().transpose(pixels.from(0, x), turned, rows.size(), columns.size());
    for (const scene::Overlay* overlay : overlays_) draw_overlay(*overlay, grid, strip);
    strip.kernels().transpose(turned, pixels.from(0, x), columns.size(), rows.size());
  }
}

}  // namespace mesquite::render::software::lightmap
