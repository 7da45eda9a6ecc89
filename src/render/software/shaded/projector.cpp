#include "render/software/shaded/projector.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace mesquite::render::software::shaded {
namespace {

using scene::shaded::Gauge;

// Triangles are cut at these limits. Those of the guard lie far outside the screen, so few need it.
enum Limit : std::uint8_t { Near, Opening, GuardLeft, GuardRight, GuardTop, GuardBottom, LimitCount };
constexpr unsigned cutting_limits = (1 << LimitCount) - 1;
constexpr unsigned unsound = 1 << 15;
constexpr float guard = 2 * scene::max_viewport_side;

Gauge sum_of(const Gauge& a, float a_scale, const Gauge& b, float b_scale) {
  return {a.way * a_scale + b.way * b_scale, a.offset * a_scale + b.offset * b_scale};
}

// It is within the guard.
int first_pixel_at(float position) {
  const int truncated = static_cast<int>(position);
  return truncated + (static_cast<float>(truncated) < position ? 1 : 0);
}

Edge edge_between(const Projector::Corner& upper, const Projector::Corner& lower) {
  // One that is flatter than this crosses no row but at its upper end.
  constexpr float least_height = 1e-12F;
  return {upper.x, upper.y, (lower.x - upper.x) / std::max(lower.y - upper.y, least_height)};
}

}  // namespace

Rect bounds_of(const scene::shaded::View& view, const scene::Viewport& viewport) {
  const auto rect_of = [](const scene::shaded::PixelArea& area) {
    return Rect{{area.x, area.x + area.width}, {area.y, area.y + area.height}};
  };
  return rect_of(view.area) & rect_of(view.scissor) & Rect{{0, viewport.width}, {0, viewport.height}};
}

Projector::Projector(const scene::shaded::Occasion& occasion, Rect bounds)
    : bounds_(bounds),
      edges_{static_cast<float>(bounds.columns.first - 1), static_cast<float>(bounds.columns.end),
             static_cast<float>(bounds.rows.first - 1), static_cast<float>(bounds.rows.end)} {
  if (!occasion.view.lens) return;
  const scene::shaded::PixelArea& area = occasion.view.area;
  const auto [right, up, distance, opening] = occasion.projection();
  const float half_width = static_cast<float>(area.width) / 2;
  const float half_height = static_cast<float>(area.height) / 2;
  column_ = sum_of(right, half_width, distance, static_cast<float>(area.x) + half_width - 0.5F);
  row_ = sum_of(up, -half_height, distance, static_cast<float>(area.y) + half_height - 0.5F);
  distance_ = distance;
  opening_ = opening;
  least_distance_ = scene::shaded::near_distance;

  using Sides = scene::shaded::Shader::Sides;
  const scene::shaded::Shader& shader = occasion.batch.material->shader;
  if (shader.sides != Sides::Both)
    hidden_turn_ = (shader.sides == Sides::Back) != occasion.view.lens->is_mirrored ? 1 : -1;
  if (occasion.batch.is_sky) return;
  const double share = occasion.instance.is_nearest ? scene::shaded::nearest_depth_share : 1;
  nearness_scale_ = scene::shaded::near_distance * share;
  least_nearness_ = 1 - share;
  is_decal_ = shader.is_decal;
}

Projector::Corner Projector::project(Vec3 position) const {
  return corner_at({column_.at(position), row_.at(position), distance_.at(position)}, opening_.at(position));
}

Projector::Corner Projector::corner_at(Vec3 scaled, float opening) const {
  const auto [x, y, distance] = scaled;
  const float reach = guard * distance;
  unsigned beyond = std::isfinite(x + y + distance + opening) ? 0 : unsound;
  unsigned bit = 0;
  // After the limits come the sides of the bounds, which serve only to cull.
  for (const bool is_beyond :
       {distance < least_distance_, opening < 0, x < -reach, reach < x, y < -reach, reach < y, x < edges_[0] * distance,
        edges_[1] * distance < x, y < edges_[2] * distance, edges_[3] * distance < y})
    beyond |= static_cast<unsigned>(is_beyond) << bit++;
  const auto guarded = [](float position) { return position > -guard ? std::min(position, guard) : -guard; };
  const float scale = 1 / std::max(distance, least_distance_ / 2);
  return {scaled, opening, guarded(x * scale), guarded(y * scale), static_cast<std::uint16_t>(beyond)};
}

double Projector::room_before(int limit, const Corner& corner) const {
  const double reach = double{guard} * corner.scaled.z;
  switch (limit) {
    case Near: return double{corner.scaled.z} - least_distance_;
    case Opening: return corner.opening;
    case GuardLeft: return reach + corner.scaled.x;
    case GuardRight: return reach - corner.scaled.x;
    case GuardTop: return reach + corner.scaled.y;
    default: return reach - corner.scaled.y;
  }
}

void Projector::add(const Corner& a, const Corner& b, const Corner& c, GrowingList<Triangle>& out) const {
  const unsigned any = a.beyond | b.beyond | c.beyond;
  if ((a.beyond & b.beyond & c.beyond) != 0 || (any & unsound) != 0) return;
  if ((any & cutting_limits) != 0) return add_clipped({&a, &b, &c}, out);
  const float turn = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
  if (turn * hidden_turn_ <= 0) add_piece({&a, &b, &c}, {&a, &b, &c}, out);
}

// Only the outline is cut. Every piece takes its slopes from the whole, so samples are needed at no new corner.
void Projector::add_clipped(const Corners& whole, GrowingList<Triangle>& out) const {
  using Outline = std::array<Corner, most_pieces + 2>;
  Outline outline{*whole[0], *whole[1], *whole[2]};
  std::size_t count = 3;
  for (int limit = 0; limit < LimitCount; ++limit) {
    const Outline old = outline;
    const std::size_t old_count = std::exchange(count, 0);
    for (std::size_t i = 0; i < old_count; ++i) {
      const Corner* inner = &old[i];
      const Corner* outer = &old[i + 1 < old_count ? i + 1 : 0];
      const bool is_kept = room_before(limit, *inner) >= 0;
      // Only rounding could make more corners than there is room for.
      if (is_kept && count < outline.size()) outline[count++] = *inner;
      if (is_kept == (room_before(limit, *outer) >= 0) || count == outline.size()) continue;
      // Always from the inside, so that a neighbour cuts the same edge at the same point.
      if (!is_kept) std::swap(inner, outer);
      const double part = room_before(limit, *inner) / (room_before(limit, *inner) - room_before(limit, *outer));
      const auto mix = [&](double from, double to) { return static_cast<float>(from + (to - from) * part); };
      outline[count++] = corner_at({mix(inner->scaled.x, outer->scaled.x), mix(inner->scaled.y, outer->scaled.y),
                                    mix(inner->scaled.z, outer->scaled.z)},
                                   mix(inner->opening, outer->opening));
    }
  }
  for (std::size_t i = 2; i < count; ++i) add_piece(whole, {outline.data(), &outline[i - 1], &outline[i]}, out);
}

void Projector::add_piece(const Corners& whole, Corners piece, GrowingList<Triangle>& out) const {
  const auto [a, b, c] = piece;
  const Rect bounds =
      bounds_ & Rect{{first_pixel_at(std::min({a->x, b->x, c->x})), first_pixel_at(std::max({a->x, b->x, c->x}))},
                     {first_pixel_at(std::min({a->y, b->y, c->y})), first_pixel_at(std::max({a->y, b->y, c->y}))}};
  if (bounds.empty()) return;
  Triangle& triangle = *out.room_for(1);
  triangle.bounds = bounds;
  if (!set_slopes(whole, triangle)) return;
  // Without branches, which could not be foreseen.
  const auto rank = [](bool is_after_one, bool is_after_other) {
    return (is_after_one ? 1 : 0) + (is_after_other ? 1 : 0);
  };
  piece[rank(a->y > b->y, a->y > c->y)] = a;
  piece[rank(b->y >= a->y, b->y > c->y)] = b;
  piece[rank(c->y >= a->y, c->y >= b->y)] = c;
  triangle.whole = edge_between(*piece[0], *piece[2]);
  triangle.upper = edge_between(*piece[0], *piece[1]);
  triangle.lower = edge_between(*piece[1], *piece[2]);
  out.keep(1);
}

// They are the rows of the inverse of the corners' matrix, which holds even where a corner is behind the eye.
bool Projector::set_slopes(const Corners& whole, Triangle& triangle) const {
  using Row = std::array<double, 3>;
  const auto row_of = [&](const Corner* corner) {
    const double distance = corner->scaled.z;
    return Row{corner->scaled.x - distance * triangle.bounds.columns.first,
               corner->scaled.y - distance * triangle.bounds.rows.first, distance};
  };
  const auto crossed = [](const Row& p, const Row& q) {
    return Row{p[1] * q[2] - p[2] * q[1], p[2] * q[0] - p[0] * q[2], p[0] * q[1] - p[1] * q[0]};
  };
  const Row a = row_of(whole[0]);
  const Row b = row_of(whole[1]);
  const Row c = row_of(whole[2]);
  const Row first = crossed(b, c);
  const Row second = crossed(c, a);
  const Row third = crossed(a, b);
  const double turn = a[0] * first[0] + a[1] * first[1] + a[2] * first[2];
  if (turn == 0 || turn * hidden_turn_ > 0) return false;

  const double inverse = 1 / turn;
  const auto slope_of = [&](const Row& row, double scale, double lift = 0) {
    return Slope{static_cast<float>(row[2] * scale + lift), static_cast<float>(row[0] * scale),
                 static_cast<float>(row[1] * scale)};
  };
  const Row total{first[0] + second[0] + third[0], first[1] + second[1] + third[1], first[2] + second[2] + third[2]};
  triangle.second = slope_of(second, inverse);
  triangle.third = slope_of(third, inverse);
  triangle.total = slope_of(total, inverse);
  // A decal is nearer by a pixel's worth of its slant, and by two steps of a 24-bit depth buffer.
  const double scale = inverse * nearness_scale_;
  const double lift = is_decal_ ? std::max(std::abs(total[0]), std::abs(total[1])) * std::abs(scale) + 0x1p-23 : 0;
  triangle.nearness = slope_of(total, scale, least_nearness_ + lift);
  return true;
}

}  // namespace mesquite::render::software::shaded
