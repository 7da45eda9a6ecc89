#include "render/software/sector/flat_drawer.hpp"

#include <algorithm>

namespace mesquite::render::software::sector {
namespace {

// Calls `visit` with each row of `rows` that `others` lacks.
void for_each_row_outside(Rows rows, Rows others, auto visit) {
  int y = rows.top;
  for (const int end = std::min(rows.bottom, others.top); y < end; ++y) visit(y);
  for (y = std::max<int>(y, others.bottom); y < rows.bottom; ++y) visit(y);
}

bool all_empty(const Rows* rows, int count) {
  return std::all_of(rows, rows + count, [](Rows r) { return r.empty(); });
}

Interval hull(Interval a, Interval b) {
  return a.empty() ? b : Interval{std::min(a.first, b.first), std::max(a.end, b.end)};
}

// The vector kernels transpose whole blocks fastest.
Interval widened_to(int size, Interval part, Interval whole) {
  const int end = std::min(part.first + std::max(part.size(), size), whole.end);
  return {std::max(std::min(part.first, end - size), whole.first), end};
}

// The original moves a flat by starting further into its bytes, so the end of each row runs on into the next.
void draw_sheared(const Span& span, int across) {
  auto [pixels, flat, light, line, count] = span;
  for (int i = 0; i < count; ++i, line.u += line.u_step, line.v += line.v_step) {
    const std::uint32_t column = (line.u >> FlatLine::fraction_bits) + across;
    const std::uint32_t row = (line.v >> FlatLine::fraction_bits) + column / scene::flat_side;
    pixels[i] = (*light)[flat->by_rows[row * scene::FlatTexture::stride + column % scene::flat_side]];
  }
}

void draw_drifting(Span span, scene::Drift drift, bool is_classic, const Kernels& kernels) {
  span.line.v += std::uint32_t{drift.down} << FlatLine::fraction_bits;
  if (is_classic && drift.across != 0) return draw_sheared(span, drift.across);
  span.line.u += std::uint32_t{drift.across} << FlatLine::fraction_bits;
  kernels.draw_span(span);
}

}  // namespace

void FlatDrawer::begin(Rect bounds) {
  bounds_ = bounds;
  planes_.clear();
  buckets_.fill({});
  rows_used_ = 0;
}

PlaneId FlatDrawer::first_plane_with(const FlatLook& look) {
  PlaneId& bucket =
      buckets_[static_cast<unsigned>(look.height.to_int() + 37 * look.flat.index + 5 * look.light) % buckets_.size()];
  for (PlaneId id = bucket; id; id = planes_[id].next_in_bucket)
    if (planes_[id].look == look) return id;
  return bucket = planes_.add({.look = look, .next_in_bucket = bucket});
}

PlaneId FlatDrawer::add(const FlatLook& look, PlaneId preferred, Interval columns, const Rows* rows) {
  PlaneId id = preferred ? preferred : first_plane_with(look);
  const Interval shared = columns & planes_[id].columns;
  if (!shared.empty() && !all_empty(rows_at(planes_[id], shared.first), shared.size()))
    id = planes_.add({.look = look});
  if (all_empty(rows, columns.size())) return id;

  Plane& plane = planes_[id];
  if (plane.columns.empty()) {
    plane.first_rows = rows_used_;
    rows_used_ += bounds_.columns.size();
    if (rows_.size() < rows_used_) rows_.resize(rows_used_);
  } else {
    const Interval between{std::min(plane.columns.end, columns.end), std::max(plane.columns.first, columns.first)};
    if (!between.empty()) std::fill_n(rows_at(plane, between.first), between.size(), Rows{});
  }
  std::copy_n(rows, columns.size(), rows_at(plane, columns.first));
  plane.columns = hull(plane.columns, columns);
  return id;
}

void FlatDrawer::draw(const Sight& sight, Strip& strip) {
  const auto [columns, rows] = bounds_;
  const Lines<std::uint8_t> pixels = pixels_.reshape(rows.size(), columns.size());
  span_starts_.resize(rows.end);
  band_columns_.assign((rows.size() + band_height - 1) / band_height, {columns.end, columns.first});
  for (const Plane& plane : planes_)
    if (!plane.columns.empty()) draw_plane(plane, sight, strip, pixels);

  int top = rows.first;
  for (const Interval used : band_columns_) {
    if (!used.empty()) {
      const Interval across = widened_to(tile_length, used, columns);
      const Interval down = widened_to(band_height, {top, top + band_height}, rows);
      strip.kernels().transpose(pixels.from(down.first - rows.first, across.first - columns.first),
                                strip.columns_from(across.first, down.first), down.size(), across.size());
    }
    top += band_height;
  }
}

// Sweeps from left to right. A span starts where a row enters the plane, and is drawn where the row leaves it.
void FlatDrawer::draw_plane(const Plane& plane, const Sight& sight, const Strip& strip, Lines<std::uint8_t> pixels) {
  const Kernels& kernels = strip.kernels();
  const scene::Label label = plane.look.height < sight.world().eye_z ? scene::labels::floor : scene::labels::ceiling;
  const scene::SectorWorld& world = sight.world();
  const auto [height, flat, light, drift] = plane.look;
  const bool drifts = drift.across != 0 || drift.down != 0;
  const scene::FlatId shown = flat.index < world.flat_frames.size() ? world.flat_frames[flat.index] : flat;
  const scene::FlatTexture& texture = world.art->flat_texture(shown);
  const Fixed distance = abs(height - world.eye_z);
  const int darkness = sight.lighting().darkness(light);

  const auto draw_span = [&](int y, Interval span) {
    const auto [line, brightening] = sight.projection().sample_flat(distance, span.first, y);
    const Span whole{.pixels = pixels[y - bounds_.rows.first] + (span.first - bounds_.columns.first),
                     .flat = &texture,
                     .light = &texture.shades.lit[sight.lighting().level(darkness, brightening)],
                     .line = line,
                     .count = span.size()};
    if (drifts) [[unlikely]] {
      draw_drifting(whole, plane.look.drift, sight.screen().is_classic, kernels);
    } else {
      kernels.draw_span(whole);
    }
    if (strip.layers()) strip.layers().fill_row(span, y, reading_at(sight.screen().depth_at(y, distance), label));
    Interval& band = band_columns_[(y - bounds_.rows.first) / band_height];
    band = {std::min(band.first, span.first), std::max(band.end, span.end)};
  };

  const Rows* next = rows_at(plane, plane.columns.first);
  Rows before;
  for (int x = plane.columns.first; x <= plane.columns.end; ++x) {
    const Rows here = x < plane.columns.end ? *next++ : Rows{};
    if (here == before) continue;
    for_each_row_outside(before, here, [&](int y) { draw_span(y, {span_starts_[y], x}); });
    for_each_row_outside(here, before, [&](int y) { span_starts_[y] = static_cast<std::int16_t>(x); });
    before = here;
  }
}

}  // namespace mesquite::render::software::sector
