#include "render/software/tile/tile_sight.hpp"

#include <algorithm>

#include "render/software/stamp.hpp"

namespace mesquite::render::software::tile {

void Sight::look(const scene::TileWorld& world, const scene::Viewport& viewport) {
  const PixelGrid grid(viewport);
  area_ = grid.cover(world.area);
  backdrop_ = {area_.rows, world.ceiling_colour, world.floor_colour};
  projection_.slices.resize(std::max(area_.columns.size(), 0));
  projection_.nearness.resize(projection_.slices.size());
  projection_.billboards.clear();
  parts_.clear();
  if (viewport == scene::classic_viewport && area_ == grid.cover(scene::classic_tile_view)) {
    project_classically(world, projection_);
  } else {
    project_precisely(world, grid, projection_);
  }
  for (const Billboard& billboard : projection_.billboards) add_visible_parts(billboard, world.area, grid);
  std::ranges::stable_sort(parts_, {}, &Billboard::nearness);
}

void Sight::add_visible_parts(const Billboard& billboard, const scene::Area& view, const PixelGrid& grid) {
  const auto shows = [&](int x) { return projection_.nearness[x - area_.columns.first] < billboard.nearness; };
  const Interval columns = billboard.columns & area_.columns;
  for (int x = columns.first; x < columns.end; ++x) {
    const int first = x;
    while (x < columns.end && shows(x)) ++x;
    if (x == first) continue;
    Billboard& part = parts_.emplace_back(billboard);
    part.columns = {first, x};
    part.stamp.clip = {static_cast<float>(grid.to_canvas_x(first)), view.top, static_cast<float>(grid.to_canvas_x(x)),
                       view.bottom};
  }
}

void Sight::draw(const PixelGrid& grid, Strip& strip) const {
  const Rect bounds = area_ & strip.bounds();
  if (bounds.empty()) return;
  const std::span slices(&projection_.slices[bounds.columns.first - area_.columns.first], bounds.columns.size());
  strip.kernels().draw_slices(slices, backdrop_, strip.columns_from(bounds.columns.first, 0));
  for (const Billboard& part : parts_) {
    if (!(part.columns & bounds.columns).empty()) draw_stamp(part.stamp, grid, strip);
  }
}

}  // namespace mesquite::render::software::tile
