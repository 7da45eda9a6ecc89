// The projection for every size but the classic one: the same view by plain geometry, sampled at pixel centres. What
// a pixel shows depends on nothing but its place, so the picture can be cut into strips anywhere.
#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>

#include "render/software/sector/lighting.hpp"
#include "render/software/sector/projection.hpp"

namespace mesquite::render::software::sector {
namespace {

constexpr double classic_focal_length = scene::canvas_width / 2.0;
constexpr double half_canvas_height = scene::canvas_height / 2.0;
constexpr double radians_per_angle = std::numbers::pi / 0x8000'0000;
constexpr double nearest_wall = 1.0 / 64;
constexpr double nearest_sprite = 4;
constexpr double farthest_sprite = 32767;
// Far beyond any map and any screen. A flat's coordinates then fit 64 bits.
constexpr double farthest_flat = 0x1p18;
constexpr double widest_ray = 0x1p17;
// Node builders round the points where they split lines to whole units.
constexpr Fixed greatest_rounding = 1_fx;

struct Vector {
  double x = 0;
  double y = 0;

  friend Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y}; }
  friend Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y}; }
  friend Vector operator*(Vector a, double factor) { return {a.x * factor, a.y * factor}; }
  friend double dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y; }
  friend double cross(Vector a, Vector b) { return a.x * b.y - a.y * b.x; }
};

Vector to_vector(Point point) { return {point.x.to_double(), point.y.to_double()}; }

// In this form they compile to one instruction, and not to a branch. NaN gives the second.
double lesser(double a, double b) { return a < b ? a : b; }
double greater(double a, double b) { return a > b ? a : b; }

std::int32_t saturated(std::int64_t value) {
  using Limits = std::numeric_limits<std::int32_t>;
  return static_cast<std::int32_t>(std::clamp<std::int64_t>(value, Limits::min(), Limits::max()));
}
Fixed to_fixed(double value) { return {saturated(to_fixed_point<Fixed::fraction_bits>(value))}; }
std::uint32_t to_column_step(double texels) { return saturated(to_fixed_point<Column::fraction_bits>(texels)); }

// In the eye's space, x is to the right and y is depth.
class PreciseProjection final : public Projection {
 public:
  PreciseProjection(Rect area, const PixelGrid& grid) : centre_((area.columns.first + area.columns.end) / 2.0) {
    // An area narrower than the canvas shows the same 90 degrees, smaller.
    const double zoom = std::min(1.0, area.columns.size() / (scene::canvas_width * grid.x_scale()));
    focal_x_ = classic_focal_length * zoom * grid.x_scale();
    ray_step_ = 1 / focal_x_;
    focal_y_ = classic_focal_length * zoom * grid.y_scale();

    // The sky and the weapon are drawn for a view of at most the canvas's height. In a taller one, the sky is
    // stretched and the weapon moves down with the bottom edge.
    const double unit_step = classic_focal_length / focal_y_;
    const int rows_above = area.rows.size() / 2;
    const double half_height = std::max(half_canvas_height, (area.rows.size() - rows_above) * unit_step);
    screen_ = {.area = area,
               .sky_step = to_column_step(unit_step * half_canvas_height / half_height),
               .fuzz_grain = std::max(1, saturated(to_integer(grid.x_scale() + 0.5))),
               .focal_rows = focal_y_};
    for (int x = area.columns.first; x < area.columns.end; ++x)
      screen_.column_angles.push_back(
          Angle::from_signed(saturated(to_integer(-std::atan(ray(x)) / radians_per_angle))));
    level_weapon_anchor_ = 2 * half_canvas_height - half_height;
    tilt(0);
  }

  void aim(const scene::SectorWorld& world) override {
    const int rows = static_cast<int>(std::lround(pitch_of(world).to_double() * focal_y_ / classic_focal_length));
    if (rows != tilt_) tilt(rows);
    map_ = world.map;
    vertices_ = world.vertices();
    eye_ = world.eye;
    eye_place_ = to_vector(eye_);
    const double facing = world.facing.to_signed() * radians_per_angle;
    forward_ = {std::cos(facing), std::sin(facing)};
    const Vector right{forward_.y, -forward_.x};
    constexpr double flat_unit = 1 << FlatLine::fraction_bits;
    flat_start_ = (forward_ + right * std::max(ray(0), -widest_ray)) * flat_unit;
    flat_step_ = right * (flat_unit * std::min(ray_step_, widest_ray));
  }

  SegInView* find_in_view(std::span<const Seg> segs, SegInView* list) const override {
    for (const Seg& seg : segs) {
      const auto [left, right] = ends_of(seg);
      const Interval columns = columns_between(left, right);
      *list = {&seg, columns};
      list += pick(cross(right, left) <= 0, 0, columns.empty() ? 0 : 1);
    }
    return list;
  }

  Interval columns_of(const Box& box) const override {
    // Room for straightened segs, except at the very edge of the map.
    const auto above = [](Fixed side) { return std::max(side, side + greatest_rounding); };
    const auto below = [](Fixed side) { return std::min(side, side - greatest_rounding); };
    const auto outline = outline_of({above(box.top), below(box.bottom), below(box.left), above(box.right)}, eye_);
    if (!outline) return around_the_eye;
    const Vector left = to_view(to_vector(outline->left));
    const Vector right = to_view(to_vector(outline->right));
    return cross(right, left) <= 0 ? around_the_eye : columns_between(left, right);
  }

  void project_wall(const Seg& seg, Interval columns, const WallLevels<Fixed>& heights, Fixed x_offset,
                    WallOutline& outline) const override {
    const auto [start, end] = ends_of(seg);
    const Vector whole = end - start;
    const double length = std::sqrt(dot(whole, whole));
    const Vector along = whole * (1 / length);
    // The length cancels out, so this division need not wait for the other.
    const double per_area = 1 / greater(cross(whole, start), nearest_wall * length);
    const Vector first_ray{ray(columns.first), 1};
    const double first_closeness = cross(whole, first_ray) * per_area;
    const double closeness_step = -whole.y * ray_step_ * per_area;

    const auto edge = [&](Fixed height) {
      const double rows = height.to_double() * focal_y_;
      return Edge{screen_.horizon - 0.5 - rows * first_closeness, -rows * closeness_step};
    };
    set_edges(outline.shape, heights, edge);
    outline.first_scale = to_fixed(focal_y_ * first_closeness);
    outline.last_scale = to_fixed(focal_y_ * (first_closeness + (columns.size() - 1) * closeness_step));
    outline.precise_rays = {.first_closeness = first_closeness,
                            .closeness_step = closeness_step,
                            .first_slide = dot(along, first_ray),
                            .slide_step = along.x * ray_step_,
                            .foot_x = x_offset.to_double() - side_start(seg, along),
                            .focal_rows = focal_y_};
  }

  // Each steps to its start from column 0 in whole numbers, exactly as a span that began further left would.
  void lay_spans(const FlatPlacing& flat, std::span<const Crossing> crossings, Span* spans) const override {
    const FlatPlacing own = flat;  // No store to a span can change a copy.
    const auto wrapped_eye = [](Fixed coordinate) {
      return static_cast<std::uint32_t>(coordinate.raw) << (FlatLine::fraction_bits - Fixed::fraction_bits);
    };
    const std::uint32_t eye_x = wrapped_eye(eye_.x);
    const std::uint32_t eye_y = wrapped_eye(eye_.y);
    const double height = std::abs(own.height.to_double());
    for (std::size_t i = 0; i < crossings.size(); i += 2) {
      const auto [x, y] = crossings[i];
      const double distance = lesser(height * row_distances_[y - screen_.area.rows.first], farthest_flat);
      const auto wrapped = [&](double per_depth) {
        return static_cast<std::uint32_t>(static_cast<std::int64_t>(distance * per_depth));
      };
      const std::uint32_t x_step = wrapped(flat_step_.x);
      const std::uint32_t y_step = wrapped(flat_step_.y);
      // A flat's rows run from north to south.
      const FlatLine line{.u = eye_x + wrapped(flat_start_.x) + x * x_step,
                          .v = 0U - (eye_y + wrapped(flat_start_.y) + x * y_step),
                          .u_step = x_step,
                          .v_step = 0U - y_step};
      *spans++ = own.span(crossings[i], crossings[i + 1], line, flat_brightening(wrapped(1)));
    }
  }

  std::optional<Spot> locate(Point point) const override {
    const Vector place = to_view(to_vector(point));
    if (place.y < nearest_sprite || std::max(place.y, std::abs(place.x)) > farthest_sprite) return std::nullopt;
    return Spot{to_fixed(place.y), to_fixed(place.x)};
  }

  Billboard project_sprite(Spot spot, const scene::SectorArt::SpriteFace& face) const override {
    const double depth = spot.depth.to_double();
    const double texels_per_column = depth / focal_x_;
    const double width = face.picture->width;
    const double left = centre_ + (spot.across.to_double() - face.picture->origin_x) / texels_per_column;
    const Interval columns{first_pixel_from(left, screen_.area.columns),
                           first_pixel_from(left + width / texels_per_column, screen_.area.columns)};
    const double start = (columns.first + 0.5 - left) * texels_per_column;
    return {.columns = columns,
            .texture_x = to_fixed_point<Billboard::fraction_bits>(face.mirrored ? width - start : start),
            .texture_step =
                to_fixed_point<Billboard::fraction_bits>(face.mirrored ? -texels_per_column : texels_per_column),
            .size = magnification_at(depth, 1 / depth),
            .brightening = brightening_at(1 / depth)};
  }

  Billboard project_weapon(Fixed across, const scene::SectorArt::SpriteFace& face) const override {
    // At this depth a texel is one canvas unit.
    Billboard billboard = project_sprite({to_fixed(classic_focal_length), across}, face);
    billboard.brightening = greatest_nearness / 2;
    return billboard;
  }

 private:
  // The horizon moves, and the weapon stays where it is.
  void tilt(int rows) {
    const Interval all = screen_.area.rows;
    tilt_ = rows;
    screen_.horizon = all.first + all.size() / 2 + rows;
    screen_.weapon_anchor = to_fixed(level_weapon_anchor_ + rows * classic_focal_length / focal_y_);
    row_distances_.clear();
    for (int y = all.first; y < all.end; ++y) row_distances_.push_back(focal_y_ / std::abs(y + 0.5 - screen_.horizon));
  }

  // How far to the right a column looks, per unit of depth.
  double ray(int x) const { return (x + 0.5 - centre_) * ray_step_; }

  Vector to_view(Vector point) const {
    const Vector offset = point - eye_place_;
    return {cross(offset, forward_), dot(offset, forward_)};
  }

  // One end of a seg, moved back onto its line. Left where it was rounded to, it lets the floor leak past the wall.
  Vector straightened(const Seg& seg, formats::doom::VertexId vertex) const {
    const Vector point = to_vector(vertices_[vertex.index]);
    const formats::doom::Line& line = map_->lines[seg.line];
    if (vertex == line.from || vertex == line.to) return point;
    const Vector start = to_vector(vertices_[line.from.index]);
    const Vector along = to_vector(vertices_[line.to.index]) - start;
    const double stray = cross(along, point - start);
    const double squared_length = dot(along, along);
    if (stray == 0 || stray * stray > 2 * greatest_rounding.to_double() * squared_length) return point;
    return point + Vector{along.y, -along.x} * (stray / squared_length);
  }

  // In the eye's space.
  [[gnu::always_inline]] std::array<Vector, 2> ends_of(const Seg& seg) const {
    const formats::doom::Line& line = map_->lines[seg.line];
    const Point start = vertices_[line.from.index];
    const Point along = vertices_[line.to.index] - start;
    const auto stray = [&](Point point) {
      return (std::int64_t{along.x.raw} * (point - start).y.raw) ^ (std::int64_t{along.y.raw} * (point - start).x.raw);
    };
    const Point from = vertices_[seg.from.index];
    const Point to = vertices_[seg.to.index];
    if ((stray(from) | stray(to)) != 0) [[unlikely]]
      return {to_view(straightened(seg, seg.from)), to_view(straightened(seg, seg.to))};
    return {to_view(to_vector(from)), to_view(to_vector(to))};
  }

  // How far along the seg's side begins, and its texture with it. A seg's own offset is rounded, which shows as a seam.
  double side_start(const Seg& seg, Vector along) const {
    const formats::doom::Line& line = map_->lines[seg.line];
    return lesser(dot(along, to_view(to_vector(vertices_[line.from.index]))),
                  dot(along, to_view(to_vector(vertices_[line.to.index]))));
  }

  // They are the right way round. An end behind the eye lies beyond its own side of the screen.
  [[gnu::always_inline]] Interval columns_between(Vector left, Vector right) const {
    const Interval all = screen_.area.columns;
    const auto column_of = [&](Vector end) {
      // Counted back from beyond the screen, so that a cast rounds it up.
      constexpr int beyond = 2 * scene::max_viewport_side;
      const double back = (beyond + 0.5 - centre_) - focal_x_ * end.x / end.y;
      const double within = lesser(greater(back, beyond - all.end), beyond - all.first);
      return beyond - static_cast<int>(within);
    };
    const int first = pick(left.y > 0, column_of(left), all.first);
    return {first, pick(right.y > 0, column_of(right), pick(left.y > 0, all.end, first))};
  }

  Magnification magnification_at(double depth, double closeness) const {
    return {to_fixed(focal_y_ * closeness), to_column_step(depth * (1 / focal_y_))};
  }

  static std::int16_t brightening_at(double closeness) {
    const double nearness = PreciseRays::nearness_per_closeness * closeness;
    return static_cast<std::int16_t>((nearness < greatest_nearness ? nearness : greatest_nearness) / 2);
  }

  double centre_;
  double focal_x_ = 0;
  double focal_y_ = 0;
  double ray_step_ = 0;                // From one column to the next.
  std::vector<double> row_distances_;  // For each row, per unit of height.

  double level_weapon_anchor_ = 0;
  int tilt_ = 0;
  const formats::doom::Map* map_ = nullptr;
  std::span<const Point> vertices_;
  Point eye_;
  Vector eye_place_;
  Vector forward_;
  // Where column 0 looks and the step to the next, per unit of depth, in a FlatLine's units.
  Vector flat_start_;
  Vector flat_step_;
};

}  // namespace

std::unique_ptr<Projection> make_precise_projection(Rect area, const PixelGrid& grid) {
  return std::make_unique<PreciseProjection>(area, grid);
}

}  // namespace mesquite::render::software::sector
