#include "render/software/sector/wall_drawer.hpp"

#include <algorithm>
#include <utility>

namespace mesquite::render::software::sector {
namespace {

// The sky is 1024 texels around, with its row 100 on the horizon.
constexpr int sky_angle_shift = 22;
constexpr Fixed sky_anchor = 100_fx;
constexpr Fixed tall_sky_anchor = Fixed::from_int(scene::tall_sky_height);

constexpr Facing<scene::WallTexture> no_facing;

}  // namespace

void WallDrawer::draw(const Sight& sight, Rect bounds, Strip& strip, Silhouettes& silhouettes) {
  sight_ = &sight;
  strip_ = &strip;
  bounds_ = bounds;
  const int width = bounds.columns.size();
  openings_.assign(width + column_slack, {bounds.rows.first, bounds.rows.end});
  panels_.clear();
  rows_.clear();
  flats_.begin(bounds, *strip.kernels().walls);
  if (sight.world().tall_sky) tall_sky_.begin(sight.world());
  subsector_ = {};
  silhouettes.list.clear();
  silhouettes.openings.clear();

  for (const Wall& wall : sight.walls()) {
    const Interval columns = wall.columns & bounds.columns;
    if (!columns.empty()) add(wall, columns, silhouettes);
  }
  // Seen from outside, or through a hole in the map, some openings never close.
  // The room that this takes is also the slack after the last panel's rows.
  std::ranges::copy(openings_, rows_.room_for(openings_.size()));
  keep({nullptr, &no_facing, bounds.columns, rows_.size()}, strip.kernels().walls->any_rows(openings_.data(), width));

  flats_.draw(sight, strip);
  for (const Panel& panel : panels_.items()) {
    if (panel.facing == nullptr) {
      draw_sky(panel);
    } else {
      panel.facing->texture != nullptr ? draw_texture(panel) : draw_void(panel);
    }
  }
}

void WallDrawer::add(const Wall& wall, Interval columns, Silhouettes& silhouettes) {
  const std::size_t count = columns.size();
  const std::size_t stride = (count + column_slack - 1) / column_slack * column_slack;
  const std::size_t first_rows = rows_.size();
  Rows* const openings = &openings_[columns.first - bounds_.columns.first];
  const unsigned found = strip_->kernels().walls->cut(
      wall.outline.shape, {columns.first - wall.columns.first, columns.end - wall.columns.first}, bounds_.rows,
      openings, silhouettes.openings.room_for(count + column_slack),
      {rows_.room_for(static_cast<std::size_t>(Share::Count) * stride), static_cast<std::ptrdiff_t>(stride)});

  *silhouettes.list.room_for(1) = {columns, &wall, silhouettes.openings.size()};
  const std::size_t hides = wall.clips_sprites() ? 1 : 0;
  silhouettes.list.keep(hides);
  silhouettes.openings.keep(hides * count);

  const auto has = [&](Share share) { return (found & bit_of(share)) != 0; };
  const auto panel = [&](Share share, const Facing<scene::WallTexture>& facing) {
    return Panel{&wall, &facing, columns, first_rows + static_cast<std::size_t>(share) * stride};
  };
  const bool is_same_subsector = std::exchange(subsector_, wall.subsector) == wall.subsector;
  for (PlaneId* plane : {&ceiling_plane_, &floor_plane_})
    plane->index = pick(is_same_subsector, plane->index, PlaneId::no_index);
  const scene::SectorLook& front = *wall.front;
  add_flat(panel(Share::Ceiling, no_facing), has(Share::Ceiling), wall.ends_ceiling,
           {front.ceiling, front.ceiling_flat, front.light}, ceiling_plane_);
  add_flat(panel(Share::Floor, no_facing), has(Share::Floor), wall.ends_floor,
           {front.floor, front.floor_flat, front.light, wall.drift}, floor_plane_);
  keep(panel(Share::Upper, wall.upper), has(Share::Upper));
  keep(panel(Share::Lower, wall.lower), has(Share::Lower));
  keep(panel(Share::Middle, wall.middle), has(Share::Middle));
  if (Witness* witness = sight_->witness()) witness->places(wall, columns, {openings, count});
}

[[gnu::always_inline]] inline void WallDrawer::add_flat(const Panel& panel, bool has_rows, bool is_drawn,
                                                        const FlatLook& look, PlaneId& plane) {
  // On the classic screen even a wall without rows may start a plane, and so decide where later spans begin.
  if (!has_rows && !(is_drawn && sight_->screen().is_classic)) return;
  if (!is_drawn) return keep(panel, has_rows);
  if (look.flat == sight_->world().sky_flat)
    return keep({panel.wall, nullptr, panel.columns, panel.first_rows}, has_rows);
  plane = flats_.add(look, plane, panel.columns, has_rows ? rows_of(panel).data() : nullptr);
  if (Witness* witness = sight_->witness()) witness->gathers(plane.index, look.height, panel.columns, rows_of(panel));
}

[[gnu::always_inline]] inline void WallDrawer::keep(const Panel& panel, bool has_rows) {
  *panels_.room_for(1) = panel;
  panels_.keep(has_rows ? 1 : 0);
  const std::size_t end = pick<std::size_t>(has_rows, panel.first_rows + panel.columns.size(), 0);
  rows_.keep(std::max(end, rows_.size()) - rows_.size());
}

void WallDrawer::read(const Panel& panel, auto reading_of) const {
  if (!strip_->layers()) return;
  for (int i = 0; const Rows rows : rows_of(panel)) {
    strip_->layers().fill_column(panel.columns.first + i, {rows.top, rows.bottom}, reading_of(i));
    ++i;
  }
}

void WallDrawer::draw_columns(const Panel& panel, const scene::WallTexture& texture, Fixed anchor,
                              const Samples& samples) {
  const Screen& screen = sight_->screen();
  strip_->kernels().draw_wall(
      {.pixels = strip_->columns_from(panel.columns.first, 0),
       .rows = rows_of(panel).data(),
       .samples = samples,
       .count = panel.columns.size(),
       .texture = &texture,
       .mask = static_cast<std::uint16_t>((screen.is_classic ? scene::classic_wall_period : texture.rows) - 1),
       .anchor = static_cast<std::uint32_t>(screen.position_at(0, anchor, 0)),
       .half_rows_to_horizon = screen.half_rows_to_horizon()});
}

void WallDrawer::draw_texture(const Panel& panel) {
  const Screen& screen = sight_->screen();
  const Samples samples =
      sampler_.sample(*panel.wall, panel.columns, panel.wall->shading, screen, *strip_->kernels().walls);
  draw_columns(panel, *panel.facing->texture, panel.facing->anchor, samples);
  read(panel, [&](int i) { return reading_at(screen.depth_of(samples.steps[i]), scene::labels::wall); });
}

// As in the original, it is at full brightness even under invulnerability.
void WallDrawer::draw_sky(const Panel& panel) {
  const scene::SectorWorld& world = sight_->world();
  const Screen& screen = sight_->screen();
  const Angle* angles = &screen.column_angles[panel.columns.first - screen.area.columns.first];
  const auto sky_x = [&](int i) { return static_cast<int>((world.facing + angles[i]).raw >> sky_angle_shift); };
  const int count = panel.columns.size();
  read(panel, [](int) { return sky_reading; });
  if (!world.tall_sky) {
    const Samples samples = sampler_.room_for(count);
    std::fill_n(samples.steps, count, static_cast<std::int32_t>(screen.sky_step));
    std::fill_n(samples.levels, count, 0);
    for (int i = 0; i < count; ++i) samples.texture_xs[i] = sky_x(i);
    return draw_columns(panel, world.art->solid_texture(world.sky_texture), sky_anchor, samples);
  }
  const Lines<std::uint8_t> pixels = strip_->columns_from(panel.columns.first, 0);
  for (int i = 0; i < count; ++i) {
    const Rows rows = rows_of(panel)[i];
    if (rows.empty()) continue;
    strip_->queue(
        {.pixels = pixels[i] + rows.top,
         .texels = tall_sky_.column(sky_x(i)),
         .position = static_cast<std::uint32_t>(screen.position_at(rows.top, tall_sky_anchor, screen.sky_step)),
         .step = screen.sky_step,
         .count = static_cast<std::uint16_t>(rows.size()),
         .mask = scene::tall_sky_rows - 1,
         .last = scene::tall_sky_rows - 1});
  }
  strip_->flush();
}

// Where the original draws nothing, and so shows earlier frames: the hall of mirrors. Black depends on no history.
void WallDrawer::draw_void(const Panel& panel) {
  read(panel, [](int) { return Reading{}; });
  for (int x = panel.columns.first; const Rows rows : rows_of(panel)) {
    if (!rows.empty()) std::fill_n(strip_->at(x, rows.top), rows.size(), 0);
    ++x;
  }
}

}  // namespace mesquite::render::software::sector
