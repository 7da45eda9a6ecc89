#include "render/software/tile/tile_sight.hpp"

#include <algorithm>
#include <cmath>

#include "render/software/stamp.hpp"

namespace mesquite::render::software::tile {

void Sight::look(const scene::TileWorld& world, const scene::Viewport& viewport) {
  const PixelGrid grid(viewport);
  area_ = grid.cover(world.area);
  horizon_ = grid.to_pixel_y((world.area.top + world.area.bottom) / 2);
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
  if (strip.layers()) read_slices(bounds.columns, grid, strip.layers());
  for (const Billboard& part : parts_) {
    if ((part.columns & bounds.columns).empty()) continue;
    const Reading reading = part.sprite != nullptr ? reading_of(part.nearness, part.sprite->label) : weapon_reading;
    draw_stamp(part.stamp, grid, strip, strip.layers() ? &reading : nullptr);
  }
}

Reading Sight::reading_of(float nearness, scene::Label label) const {
  return reading_at(units_per_tile * projection_.unit_nearness / nearness, label);
}

// Floor and ceiling are as deep as a wall that would end on that row.
void Sight::read_slices(Interval columns, const PixelGrid& grid, const LayerPen& pen) const {
  const double unit_rows = scene::classic_view_scale * grid.y_scale() / 2;
  for (int y = area_.rows.first; y < area_.rows.end; ++y) {
    const bool is_ceiling = y < (area_.rows.first + area_.rows.end) / 2;
    pen.fill_row(columns, y,
                 reading_at(units_per_tile * unit_rows / std::abs(y + 0.5 - horizon_),
                            is_ceiling ? scene::labels::ceiling : scene::labels::floor));
  }
  for (int x = columns.first; x < columns.end; ++x) {
    const int place = x - area_.columns.first;
    pen.fill_column(x, projection_.slices[place].wall, reading_of(projection_.nearness[place], scene::labels::wall));
  }
}

}  // namespace mesquite::render::software::tile
