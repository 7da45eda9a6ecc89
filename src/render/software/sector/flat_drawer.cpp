#include "render/software/sector/flat_drawer.hpp"

#include <algorithm>

namespace mesquite::render::software::sector {
namespace {

// So many stay in the first-level cache until they are drawn.
constexpr std::size_t spans_in_a_batch = 128;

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

}  // namespace

void FlatDrawer::begin(Rect bounds, const WallKernels& kernels) {
  bounds_ = bounds;
  kernels_ = &kernels;
  planes_.clear();
  buckets_.fill({});
  rows_.clear();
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
  if (!shared.empty() && kernels_->any_rows(rows_at(planes_[id], shared.first), shared.size()))
    id = planes_.add({.look = look});
  if (rows == nullptr) return id;

  Plane& plane = planes_[id];
  if (plane.columns.empty()) {
    const std::size_t width = bounds_.columns.size();
    plane.first_rows = rows_.size();
    plane.columns = columns;
    std::fill_n(reinterpret_cast<std::uint8_t*>(rows_.room_for(width + column_slack)), width * sizeof(Rows), 0);
    rows_.keep(width);
  }
  kernels_->copy_rows(rows, columns.size(), rows_at(plane, columns.first));
  plane.columns = {std::min(plane.columns.first, columns.first), std::max(plane.columns.end, columns.end)};
  return id;
}

void FlatDrawer::draw(const Sight& sight, Strip& strip) {
  const auto [columns, rows] = bounds_;
  const Lines<std::uint8_t> pixels = pixels_.reshape(rows.size(), columns.size());
  band_columns_.assign((rows.size() + band_height - 1) / band_height, {columns.end, columns.first});
  const auto draw_spans = [&] {
    strip.kernels().draw_spans(spans_.items());
    spans_.clear();
  };
  for (const Plane& plane : planes_) {
    if (plane.columns.empty()) continue;
    crossings_.clear();
    kernels_->find_spans(rows_at(plane, plane.columns.first), plane.columns, crossings_);
    lay_spans(plane, sight, pixels);
    if (strip.layers()) read_spans(plane, sight, strip.layers());
    if (spans_.size() >= spans_in_a_batch) draw_spans();
  }
  draw_spans();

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

// A plane with columns has at least one span.
void FlatDrawer::lay_spans(const Plane& plane, const Sight& sight, Lines<std::uint8_t> pixels) {
  const scene::SectorWorld& world = sight.world();
  const auto [height, flat, light, drift] = plane.look;
  const std::span crossings = crossings_.items();
  const auto band_of = [&](Crossing crossing) { return (crossing.y - bounds_.rows.first) / band_height; };
  for (int number = band_of(crossings.front()); number <= band_of(crossings.back()); ++number) {
    Interval& band = band_columns_[number];
    band = {std::min(band.first, plane.columns.first), std::max(band.end, plane.columns.end)};
  }

  const scene::FlatId shown = flat.index < world.flat_frames.size() ? world.flat_frames[flat.index] : flat;
  const std::span spans(spans_.room_for(crossings.size() / 2), crossings.size() / 2);
  sight.projection().lay_spans(
      {.height = abs(height - world.eye_z),
       .texture = &world.art->flat_texture(shown),
       .shading = sight.lighting().shading(light),
       .pixels = pixels,
       .corner = {static_cast<std::int16_t>(bounds_.columns.first), static_cast<std::int16_t>(bounds_.rows.first)}},
      crossings, spans.data());

  const bool is_sheared = sight.screen().is_classic && drift.across != 0;
  if (!is_sheared) spans_.keep(spans.size());
  if (drift.across == 0 && drift.down == 0) [[likely]]
    return;
  for (Span& span : spans) {
    span.line.v += std::uint32_t{drift.down} << FlatLine::fraction_bits;
    if (is_sheared) draw_sheared(span, drift.across);
    span.line.u += std::uint32_t{drift.across} << FlatLine::fraction_bits;
  }
}

void FlatDrawer::read_spans(const Plane& plane, const Sight& sight, const LayerPen& pen) const {
  const Fixed height = plane.look.height - sight.world().eye_z;
  const scene::Label label = height < Fixed{} ? scene::labels::floor : scene::labels::ceiling;
  const std::span crossings = crossings_.items();
  for (std::size_t i = 0; i < crossings.size(); i += 2) {
    const auto [x, y] = crossings[i];
    pen.fill_row({x, crossings[i + 1].x}, y, reading_at(sight.screen().depth_at(y, abs(height)), label));
  }
}

}  // namespace mesquite::render::software::sector
