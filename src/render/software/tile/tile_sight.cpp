#include "render/software/tile/tile_sight.hpp"

#include <algorithm>

#include "render/software/stamp.hpp"

namespace mesquite::render::software::tile {

void Sight::look(const scene::TileWorld& world, const scene::Viewport& viewport) {
  const PixelGrid grid(viewport);
  area_ = grid.cover(world.area);
  ceiling_colour_ = world.ceiling_colour;
  floor_colour_ = world.floor_colour;
  projection_.slices.clear();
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
  const auto shows = [&](int x) { return projection_.slices[x - area_.columns.first].nearness < billboard.nearness; };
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
  for (int x = bounds.columns.first; x < bounds.columns.end; ++x) draw_slice(x, strip);
  strip.flush();
  for (const Billboard& part : parts_) {
    if (!(part.columns & bounds.columns).empty()) draw_stamp(part.stamp, grid, strip);
  }
}

void Sight::draw_slice(int x, Strip& strip) const {
  const Slice& slice = projection_.slices[x - area_.columns.first];
  const Interval rows = area_.rows;
  const int horizon = (rows.first + rows.end) / 2;
  const Interval wall = slice.texels == nullptr ? Interval{horizon, horizon}
                                                : Interval{first_pixel_from(slice.top, rows),
                                                           first_pixel_from(slice.top + slice.height, rows)};
  std::uint8_t* const pixels = strip.at(x, 0);
  std::fill(pixels + rows.first, pixels + wall.first, ceiling_colour_);
  std::fill(pixels + wall.end, pixels + rows.end, floor_colour_);
  if (wall.empty()) return;
  const double step = texture_side / slice.height;
  strip.queue({.pixels = pixels + wall.first,
               .texels = slice.texels,
               .position = static_cast<std::uint32_t>(
                   to_fixed_point<Column::fraction_bits>(std::max(wall.first + 0.5 - slice.top, 0.0) * step)),
               .step = static_cast<std::uint32_t>(to_fixed_point<Column::fraction_bits>(step)),
               .count = static_cast<std::uint16_t>(wall.size()),
               .last = texture_side - 1});
}

}  // namespace mesquite::render::software::tile
