#include "render/software/sector/wall_drawer.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace mesquite::render::software::sector {
namespace {

// The sky is 1024 texels around, with its row 100 on the horizon.
constexpr int sky_angle_shift = 22;
constexpr Fixed sky_anchor = 100_fx;
constexpr Fixed tall_sky_anchor = Fixed::from_int(scene::tall_sky_height);

struct Texturing {
  int texture_x;
  std::uint32_t step;
  int light_level;
};

// Follows an edge across the screen, a column for each call.
class EdgeWalker {
 public:
  EdgeWalker(const Edge& edge, int columns_skipped, Interval rows)
      : position_(edge.start + columns_skipped * edge.step), step_(edge.step), rows_(rows) {}

  // Where something that hangs from the edge begins, and where something that stands on it ends. A row exactly on the
  // edge belongs to both.
  int next_top() { return rows_.clamp(round_up<Edge::fraction_bits>(next())); }
  int next_bottom() { return rows_.clamp((next() >> Edge::fraction_bits) + 1); }

 private:
  std::int64_t next() { return std::exchange(position_, position_ + step_); }

  std::int64_t position_;
  std::int64_t step_;
  Interval rows_;
};

}  // namespace

void WallDrawer::draw(const Sight& sight, Rect bounds, Strip& strip, Silhouettes& silhouettes) {
  sight_ = &sight;
  strip_ = &strip;
  bounds_ = bounds;
  all_openings_.assign(bounds.columns.size(), {bounds.rows.first, bounds.rows.end});
  before_.resize(all_openings_.size());
  covered_.resize(all_openings_.size());
  flats_.begin(bounds);
  if (sight.world().tall_sky) tall_sky_.begin(sight.world());
  subsector_ = {};
  silhouettes.list.clear();
  silhouettes.openings.clear();

  for (const Wall& wall : sight.walls()) {
    columns_ = wall.columns & bounds.columns;
    if (columns_.empty()) continue;
    openings_ = std::span(all_openings_).subspan(columns_.first - bounds.columns.first, columns_.size());
    add(wall);
    if (Witness* witness = sight.witness()) witness->places(wall, columns_, openings_);
    if (!wall.clips_sprites()) continue;
    silhouettes.list.push_back({columns_, &wall, silhouettes.openings.size()});
    silhouettes.openings.insert(silhouettes.openings.end(), openings_.begin(), openings_.end());
  }
  // Seen from outside, or through a hole in the map, some openings never close.
  columns_ = bounds.columns;
  covered_ = all_openings_;
  draw_void();

  flats_.draw(sight, strip);
  strip.flush();
}

void WallDrawer::add(const Wall& wall) {
  if (wall.subsector != subsector_) ceiling_plane_ = floor_plane_ = {};
  subsector_ = wall.subsector;

  const bool narrows_top = wall.ends_ceiling || wall.is_solid || wall.upper.texture != nullptr;
  const bool narrows_bottom = wall.ends_floor || wall.is_solid || wall.lower.texture != nullptr;
  if (narrows_bottom) std::ranges::copy(openings_, before_.begin());
  if (narrows_top) cover_ceiling(wall);
  if (narrows_bottom) cover_floor(wall);
  if (wall.upper.texture != nullptr) cover_upper(wall);
  if (wall.lower.texture != nullptr) cover_lower(wall);
  if (wall.is_solid) close(wall);
}

void WallDrawer::cover_ceiling(const Wall& wall) {
  EdgeWalker ceiling(wall.outline.edges.ceiling, columns_.first - wall.columns.first, bounds_.rows);
  for (Rows* covered = covered_.data(); Rows & opening : openings_) {
    const int top = std::max<int>(ceiling.next_top(), opening.top);
    *covered++ = {opening.top, std::min<int>(top, opening.bottom)};
    opening.top = static_cast<std::int16_t>(top);
  }
  if (wall.ends_ceiling) {
    draw_flat({wall.front->ceiling, wall.front->ceiling_flat, wall.front->light}, ceiling_plane_);
  } else {
    draw_void();
  }
}

void WallDrawer::cover_floor(const Wall& wall) {
  EdgeWalker floor(wall.outline.edges.floor, columns_.first - wall.columns.first, bounds_.rows);
  for (std::size_t i = 0; i < openings_.size(); ++i) {
    const int bottom = std::min<int>(floor.next_bottom(), before_[i].bottom);
    covered_[i] = {std::max<int>(bottom, before_[i].top), before_[i].bottom};
    openings_[i].bottom = static_cast<std::int16_t>(bottom);
  }
  if (wall.ends_floor) {
    draw_flat({wall.front->floor, wall.front->floor_flat, wall.front->light, wall.drift}, floor_plane_);
  } else {
    draw_void();
  }
}

void WallDrawer::cover_upper(const Wall& wall) {
  EdgeWalker lintel(wall.outline.edges.back_ceiling, columns_.first - wall.columns.first, bounds_.rows);
  for (std::size_t i = 0; i < openings_.size(); ++i) {
    Rows& opening = openings_[i];
    covered_[i] = {opening.top, std::min<int>(lintel.next_bottom(), opening.bottom)};
    opening.top = std::max(opening.top, covered_[i].bottom);
  }
  draw_texture(wall, wall.upper);
}

void WallDrawer::cover_lower(const Wall& wall) {
  EdgeWalker sill(wall.outline.edges.back_floor, columns_.first - wall.columns.first, bounds_.rows);
  for (std::size_t i = 0; i < openings_.size(); ++i) {
    Rows& opening = openings_[i];
    covered_[i] = {std::max<int>(sill.next_top(), opening.top), opening.bottom};
    opening.bottom = std::min(opening.bottom, covered_[i].top);
  }
  draw_texture(wall, wall.lower);
}

void WallDrawer::close(const Wall& wall) {
  std::ranges::copy(openings_, covered_.begin());
  std::ranges::fill(openings_, Rows{bounds_.rows.end, bounds_.rows.first});
  if (wall.middle.texture != nullptr) {
    draw_texture(wall, wall.middle);
  } else {
    draw_void();
  }
}

void WallDrawer::draw_flat(const FlatLook& look, PlaneId& plane) {
  if (look.flat == sight_->world().sky_flat) {
    draw_sky();
  } else {
    plane = flats_.add(look, plane, columns_, covered_.data());
    if (Witness* witness = sight_->witness()) witness->gathers(plane.index, look.height, columns_, covered_);
  }
}

void WallDrawer::read_covered(auto reading_of) {
  if (!strip_->layers()) return;
  for (int i = 0; i < columns_.size(); ++i)
    strip_->layers().fill_column(columns_.first + i, {covered_[i].top, covered_[i].bottom}, reading_of(i));
}

// `texturing_at` takes the number of a column of the wall in hand.
void WallDrawer::draw_columns(const scene::WallTexture& texture, Fixed anchor, auto texturing_at) {
  const Screen& screen = sight_->screen();
  const auto mask = static_cast<std::uint16_t>((screen.is_classic ? scene::classic_wall_period : texture.rows) - 1);
  const Lines<std::uint8_t> pixels = strip_->columns_from(columns_.first, 0);
  const std::span<const Rows> covered = std::span(covered_).first(columns_.size());
  for (int i = 0; i < std::ssize(covered); ++i) {
    const Rows rows = covered[i];
    if (rows.empty()) continue;
    const Texturing texturing = texturing_at(i);
    strip_->queue({.pixels = pixels[i] + rows.top,
                   .texels = texture.column(texturing.texture_x),
                   .light = &texture.shades.lit[texturing.light_level],
                   .position = static_cast<std::uint32_t>(screen.position_at(rows.top, anchor, texturing.step)),
                   .step = texturing.step,
                   .count = static_cast<std::uint16_t>(rows.size()),
                   .mask = mask,
                   .last = mask,
                   .colour_count = static_cast<std::uint16_t>(texture.shades.colour_count)});
  }
}

void WallDrawer::draw_texture(const Wall& wall, const Facing<scene::WallTexture>& facing) {
  const WallSample* samples = sight_->samples_from(wall, columns_.first);
  read_covered([&](int i) { return reading_at(sight_->screen().depth_of(samples[i].size.step), scene::labels::wall); });
  draw_columns(
      *facing.texture, facing.anchor, [samples, lighting = sight_->lighting(), darkness = wall.darkness](int i) {
        return Texturing{samples[i].texture_x, samples[i].size.step, lighting.level(darkness, samples[i].brightening)};
      });
}

// As in the original, it is at full brightness even under invulnerability.
void WallDrawer::draw_sky() {
  const scene::SectorWorld& world = sight_->world();
  const Screen& screen = sight_->screen();
  const Angle* angles = &screen.column_angles[columns_.first - screen.area.columns.first];
  const auto sky_x = [&](int i) { return static_cast<int>((world.facing + angles[i]).raw >> sky_angle_shift); };
  read_covered([](int) { return sky_reading; });
  if (!world.tall_sky) {
    return draw_columns(world.art->solid_texture(world.sky_texture), sky_anchor,
                        [&](int i) { return Texturing{sky_x(i), screen.sky_step, 0}; });
  }
  const Lines<std::uint8_t> pixels = strip_->columns_from(columns_.first, 0);
  for (int i = 0; i < columns_.size(); ++i) {
    const Rows rows = covered_[i];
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
}

// Where the original draws nothing, and so shows earlier frames: the hall of mirrors. Black depends on no history.
void WallDrawer::draw_void() {
  static constexpr std::array<std::uint8_t, 1 + scene::texel_padding> black{};
  read_covered([](int) { return Reading{}; });
  for (int x = columns_.first; x < columns_.end; ++x) {
    const Rows rows = covered_[x - columns_.first];
    if (rows.empty()) continue;
    strip_->queue(
        {.pixels = strip_->at(x, rows.top), .texels = black.data(), .count = static_cast<std::uint16_t>(rows.size())});
  }
}

}  // namespace mesquite::render::software::sector
