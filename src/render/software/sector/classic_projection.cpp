// The original's projection. It works in angles, by table, in 16.16 fixed point. Every rounding here decides pixels
// of the classic screen, so none of it can be simplified.
#include <algorithm>
#include <array>

#include "base/trig_tables.hpp"
#include "render/software/sector/lighting.hpp"
#include "render/software/sector/projection.hpp"

namespace mesquite::render::software::sector {
namespace {

constexpr Fixed greatest_wall_scale = 64_fx;
constexpr Fixed least_wall_scale{256};
constexpr Fixed nearest_classic_sprite = 4_fx;

Angle angle_of_step(std::size_t step) { return {static_cast<std::uint32_t>(step << 19)}; }
std::uint32_t to_column_step(std::uint32_t fixed) { return fixed << (Column::fraction_bits - Fixed::fraction_bits); }

Fixed length_of(Point vector) {
  const Fixed longer = std::max(abs(vector.x), abs(vector.y));
  const Fixed shorter = std::min(abs(vector.x), abs(vector.y));
  const auto slope = static_cast<std::uint32_t>(longer ? (shorter / longer).raw : 0);
  return longer / cosine(arctangent_table[std::min<std::size_t>(slope >> 5, slope_steps)]);
}

// The perpendicular from the eye to a wall's line.
struct Perpendicular {
  Angle direction;
  Fixed length;
  Fixed foot;  // How far along the seg it lands.
};

// From straight ahead.
struct Arc {
  Angle left;
  Angle right;

  bool is_reversed() const { return left - right >= 180_deg; }
};

class ClassicProjection final : public Projection {
 public:
  explicit ClassicProjection(Rect area)
      : half_width_(Fixed::from_int(area.columns.size() / 2)),
        weapon_step_(Fixed::from_int(scene::canvas_width) / area.columns.size()) {
    const int width = area.columns.size();
    screen_ = {.area = area, .is_classic = true, .sky_step = to_column_step(weapon_step_.raw)};
    screen_.focal_rows = half_width_.to_double();
    tilt(0);
    map_angles_to_columns();
    for (const Angle angle : screen_.column_angles) ray_lengths_.push_back(1_fx / abs(cosine(angle)));
    screen_.column_angles.resize(width + column_slack, screen_.column_angles.back());
    // Rounded up, so that its multiples round down as the exact ones do.
    brightening_step_ = {(Fixed::from_int(scene::canvas_width / 2).raw + width - 1) / width};
  }

  void aim(const scene::SectorWorld& world) override {
    if (const int rows = pitch_of(world).to_int(); rows != tilt_) tilt(rows);
    vertices_ = world.vertices();
    has_fine_flats_ = world.has_fine_flats;
    eye_ = world.eye;
    facing_ = world.facing;
    forward_ = {cosine(facing_), sine(facing_)};
    flat_step_ = {cosine(facing_ - 90_deg) / half_width_, -(sine(facing_ - 90_deg) / half_width_)};
  }

  SegInView* find_in_view(std::span<const Seg> segs, SegInView* list) const override {
    for (const Seg& seg : segs) {
      const Arc arc = arc_between(vertices_[seg.from.index], vertices_[seg.to.index]);
      const Interval columns = columns_of(arc);
      *list = {&seg, columns};
      list += pick(arc.is_reversed(), 0, columns.empty() ? 0 : 1);
    }
    return list;
  }

  Interval columns_of(const Box& box) const override {
    const auto outline = outline_of(box, eye_);
    if (!outline) return around_the_eye;
    const Arc arc = arc_between(outline->left, outline->right);
    return arc.is_reversed() ? around_the_eye : columns_of(arc);
  }

  void project_wall(const Seg& seg, Interval columns, const WallLevels<Fixed>& heights, Fixed x_offset,
                    WallOutline& outline) const override {
    const Perpendicular normal = perpendicular_to(seg);
    const Fixed first_scale = scale_at(columns.first, normal);
    const Fixed last_scale = scale_at(columns.end - 1, normal);
    const Fixed scale_step{(last_scale - first_scale).raw / std::max(columns.size() - 1, 1)};

    // Rows have only 12 bits of fraction.
    const auto edge = [&](Fixed height) {
      const auto rows = [&](Fixed scale) { return ((height >> 4) * scale).raw / 4096.0; };
      return Edge{screen_.horizon - rows(first_scale), -rows(scale_step)};
    };
    set_edges(outline.shape, heights, edge);
    outline.first_scale = first_scale;
    outline.last_scale = last_scale;
    outline.classic_rays = {.first_scale = first_scale,
                            .scale_step = scale_step,
                            .foot_x = normal.foot + x_offset + seg.offset,
                            .distance = normal.length,
                            .turn = 90_deg + facing_ - normal.direction,
                            .angles = &angle_at(columns.first),
                            .brightening_step = brightening_step_};
  }

  void lay_spans(const FlatPlacing& flat, std::span<const Crossing> crossings, Span* spans) const override {
    const FlatPlacing own = flat;  // No store to a span can change a copy.
    for (std::size_t i = 0; i < crossings.size(); i += 2) {
      const Crossing start = crossings[i];
      const Fixed distance = own.height * row_distances_[start.y - screen_.area.rows.first];
      *spans++ = own.span(start, crossings[i + 1], line_from(start.x, distance),
                          flat_brightening(static_cast<std::uint32_t>(distance.raw) >> 16));
    }
  }

  std::optional<Spot> locate(Point point) const override {
    const auto [x, y] = point - eye_;
    const Spot spot{x * forward_.x + y * forward_.y, x * forward_.y - y * forward_.x};
    if (spot.depth < nearest_classic_sprite || abs(spot.across) > spot.depth << 2) return std::nullopt;
    return spot;
  }

  Billboard project_sprite(Spot spot, const scene::SectorArt::SpriteFace& face) const override {
    const Fixed scale = half_width_ / spot.depth;
    return spread(face, spot.across, scale, 1_fx / scale, brightening_at(scale));
  }

  Billboard project_weapon(Fixed across, const scene::SectorArt::SpriteFace& face) const override {
    const Fixed scale = Fixed::from_int(screen_.area.columns.size()) / scene::canvas_width;
    return spread(face, across, scale, weapon_step_, brightening_at(greatest_wall_scale));
  }

 private:
  // The horizon moves, and the weapon stays where it is.
  void tilt(int rows) {
    const Interval all = screen_.area.rows;
    tilt_ = rows;
    screen_.horizon = all.first + all.size() / 2 + rows;
    screen_.weapon_anchor = 100_fx + 1_fx / 2 + weapon_step_ * rows;
    row_distances_.clear();
    for (int y = all.first; y < all.end; ++y)
      row_distances_.push_back(half_width_ / abs(Fixed::from_int(y - screen_.horizon) + 1_fx / 2));
  }

  void map_angles_to_columns() {
    const Interval columns = screen_.area.columns;
    const Fixed focal_length = half_width_ / tangent_table[fine_step(135_deg)];
    std::ranges::transform(tangent_table, angle_columns_.begin(), [&](Fixed tangent) {
      const int column = (half_width_ - std::clamp(tangent, -2_fx, 2_fx) * focal_length + 1_fx - Fixed{1}).to_int();
      return static_cast<std::int16_t>(columns.clamp(columns.first + column));
    });
    // A column's angle is the first that maps to it.
    for (int x = columns.first; x < columns.end; ++x) {
      const auto first = std::ranges::partition_point(angle_columns_, [x](int column) { return column > x; });
      screen_.column_angles.push_back(angle_of_step(first - angle_columns_.begin()) - 90_deg);
    }
    half_view_ = std::min(screen_.column_angles.front(), 60_deg);
  }

  // From that column to the right.
  FlatLine line_from(int x, Fixed distance) const {
    const Fixed ray = distance * ray_lengths_[x - screen_.area.columns.first];
    const Angle direction = facing_ + angle_at(x);
    const Point place{eye_.x + cosine(direction) * ray, -eye_.y - sine(direction) * ray};
    const Point stride{distance * flat_step_.x, distance * flat_step_.y};
    if (has_fine_flats_) {
      const auto widen = [](Fixed value) { return static_cast<std::uint32_t>(value.raw) << 10; };
      return {widen(place.x), widen(place.y), widen(stride.x), widen(stride.y)};
    }
    // Both coordinates share one word, with ten bits of fraction each, so the second carries into the first.
    const auto pack = [](Fixed u, Fixed v) {
      return (static_cast<std::uint32_t>(u.raw) << 10 & 0xFFFF'0000) |
             (static_cast<std::uint32_t>(v.raw) >> 6 & 0xFFFF);
    };
    const std::uint32_t start = pack(place.x, place.y);
    const std::uint32_t step = pack(stride.x, stride.y);
    return {start, start << 16, step, step << 16};
  }

  const Angle& angle_at(int x) const { return screen_.column_angles[x - screen_.area.columns.first]; }
  Angle direction_to(Point point) const { return direction_of(point.x - eye_.x, point.y - eye_.y); }

  int brightening_at(Fixed scale) const {
    return (brightening_step_ * std::min(scale.raw >> 12, greatest_nearness)).to_int();
  }

  [[gnu::always_inline]] Arc arc_between(Point left, Point right) const {
    return {direction_to(left) - facing_, direction_to(right) - facing_};
  }

  [[gnu::always_inline]] Interval columns_of(Arc arc) const {
    const auto [left, right] = arc;
    const Angle sweep = left - right;
    const bool is_left_outside = left + half_view_ > half_view_ * 2;
    const bool is_right_outside = half_view_ - right > half_view_ * 2;
    const int misses = pick(is_left_outside, left - half_view_ >= sweep ? 1 : 0, 0) |
                       pick(is_right_outside, -half_view_ - right >= sweep ? 1 : 0, 0);
    const auto column_of = [&](bool is_outside, Angle edge, Angle angle) -> int {
      return angle_columns_[fine_step(Angle{pick(is_outside, edge.raw, angle.raw)} + 90_deg)];
    };
    const int first = column_of(is_left_outside, half_view_, left);
    return {first, pick(misses != 0, first, column_of(is_right_outside, -half_view_, right))};
  }

  Perpendicular perpendicular_to(const Seg& seg) const {
    const Point start = vertices_[seg.from.index];
    const Angle direction = seg.angle + 90_deg;
    const Angle to_start = direction - direction_to(start);
    const bool start_is_right = to_start < 180_deg;
    const Angle opening = std::min(Angle{pick(start_is_right, to_start.raw, (-to_start).raw)}, 90_deg);
    const Fixed hypotenuse = length_of(start - eye_);
    const Fixed foot = hypotenuse * sine(opening);
    return {direction, hypotenuse * sine(90_deg - opening), {pick(start_is_right, (-foot).raw, foot.raw)}};
  }

  Fixed scale_at(int x, const Perpendicular& normal) const {
    const Fixed numerator = half_width_ * sine(90_deg + facing_ + angle_at(x) - normal.direction);
    const Fixed denominator = normal.length * sine(90_deg + angle_at(x));
    if (denominator <= numerator >> Fixed::fraction_bits) return greatest_wall_scale;
    return std::clamp(numerator / denominator, least_wall_scale, greatest_wall_scale);
  }

  Billboard spread(const scene::SectorArt::SpriteFace& face, Fixed across, Fixed scale, Fixed step,
                   int brightening) const {
    const auto column_of = [&](Fixed offset) {
      return screen_.area.columns.first + (half_width_ + offset * scale).to_int();
    };
    const Fixed left = across - Fixed::from_int(face.picture->origin_x);
    const Fixed width = Fixed::from_int(face.picture->width);
    const Interval whole{column_of(left), column_of(left + width)};
    const Interval columns = whole & screen_.area.columns;
    const Fixed signed_step = face.mirrored ? -step : step;
    const Fixed start = (face.mirrored ? width - Fixed{1} : Fixed{}) + signed_step * (columns.first - whole.first);
    constexpr int widening = Billboard::fraction_bits - Fixed::fraction_bits;
    return {.columns = columns,
            .texture_x = std::int64_t{start.raw} << widening,
            .texture_step = std::int64_t{signed_step.raw} << widening,
            .size = {scale, to_column_step(step.raw)},
            .brightening = brightening};
  }

  Fixed half_width_;
  Fixed weapon_step_;
  Angle half_view_;
  std::array<std::int16_t, fine_steps / 2> angle_columns_{};  // From a quarter turn right to a quarter turn left.
  std::vector<Fixed> ray_lengths_;                            // For each column, per unit of depth.
  std::vector<Fixed> row_distances_;                          // For each row, per unit of height.
  Fixed brightening_step_;

  int tilt_ = 0;
  std::span<const Point> vertices_;
  bool has_fine_flats_ = false;
  Point eye_;
  Angle facing_;
  Point forward_;
  Point flat_step_;  // From one column to the next, per unit of depth.
};

}  // namespace

std::unique_ptr<Projection> make_classic_projection(Rect area) { return std::make_unique<ClassicProjection>(area); }

}  // namespace mesquite::render::software::sector
