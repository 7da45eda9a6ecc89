#include "render/software/ground/ground_drawer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace mesquite::render::software::ground {
namespace {

enum Outside : std::uint8_t { Left = 1, Right = 2, Above = 4, Below = 8, TooNear = 16 };

terrain::Pair<float> pixel_of(Vec3 point) { return {point.x / point.z, point.y / point.z}; }

}  // namespace

struct GroundDrawer::Vertex {
  Vec3 point;  // A pixel's x and y times the depth, and the depth.
  terrain::Pair<float> pixel;
  float nearness;
  int row;  // The first whose centre is not above it.
  int outside;
};

void GroundDrawer::begin_frame(const scene::Viewport& viewport) {
  picture_ = {{0, viewport.width}, {0, viewport.height}};
  bands_.resize((viewport.height + band_height - 1) / band_height);
  for (std::vector<Triangle>& band : bands_) band.clear();
}

void GroundDrawer::project(const terrain::Patch& patch, const terrain::Lens& lens) {
  const Vec3 across = lens.right * lens.focal_length + lens.forward * lens.centre.x;
  const Vec3 down = lens.down * lens.focal_length + lens.forward * lens.centre.y;
  const auto width = static_cast<float>(picture_.columns.end);
  const auto height = static_cast<float>(picture_.rows.end);
  std::array<Vertex, std::tuple_size_v<decltype(patch.vertices)>> vertices;
  std::ranges::transform(patch.vertices, vertices.begin(), [&](Vec3 offset) {
    const Vec3 point{dot(offset, across), dot(offset, down), dot(offset, lens.forward)};
    if (point.z < lens.nearest) return Vertex{point, {}, 1 / lens.nearest, 0, TooNear};
    const float nearness = 1 / point.z;
    const terrain::Pair<float> pixel{point.x * nearness, point.y * nearness};
    return Vertex{point, pixel, nearness, static_cast<int>(std::ceil(std::clamp(pixel.y - 0.5F, -1.0F, height + 1))),
                  (pixel.x < 0 ? Left : 0) | (pixel.x > width ? Right : 0) | (pixel.y < -1 ? Above : 0) |
                      (pixel.y > height + 1 ? Below : 0)};
  });

  patch.for_each_triangle([&](int first, int second, int third) {
    const Vertex& a = vertices[first];
    const Vertex& b = vertices[second];
    const Vertex& c = vertices[third];
    const bool is_clipped = ((a.outside | b.outside | c.outside) & TooNear) != 0;
    if ((a.outside & b.outside & c.outside) != 0 || (!is_clipped && a.row == b.row && a.row == c.row)) return;
    const Vec3 normal = cross(b.point - a.point, c.point - a.point);
    const double facing = precise_dot(normal, a.point);
    if (!(facing > 1e-30)) return;
    const Triangle triangle{{a.pixel, b.pixel, c.pixel},
                            normal * static_cast<float>(1 / facing),
                            std::min({a.nearness, b.nearness, c.nearness}),
                            std::max({a.nearness, b.nearness, c.nearness})};
    is_clipped ? clip({&a, &b, &c}, lens.nearest, triangle) : add(triangle);
  });
}

void GroundDrawer::clip(const std::array<const Vertex*, 3>& corners, float nearest, const Triangle& whole) {
  std::array<terrain::Pair<float>, 4> outline;
  std::size_t count = 0;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Vertex* kept = corners[i];
    const Vertex* lost = corners[(i + 1) % corners.size()];
    if (kept->outside != TooNear) outline[count++] = kept->pixel;
    if ((kept->outside == TooNear) == (lost->outside == TooNear)) continue;
    // From the same end for both triangles that have this edge.
    if (kept->outside == TooNear) std::swap(kept, lost);
    const Vec3 cut = between(kept->point, lost->point, (kept->point.z - nearest) / (kept->point.z - lost->point.z));
    outline[count++] = pixel_of({cut.x, cut.y, nearest});
  }
  for (std::size_t last = 2; last < count; ++last) {
    Triangle part = whole;
    part.corners = {outline[0], outline[last - 1], outline[last]};
    add(part);
  }
}

void GroundDrawer::add(Triangle triangle) {
  auto& [top, middle, bottom] = triangle.corners;
  if (middle.y < top.y) std::swap(top, middle);
  if (bottom.y < middle.y) std::swap(middle, bottom);
  if (middle.y < top.y) std::swap(top, middle);
  const auto band_at = [&](float y) {
    return static_cast<int>(std::clamp<float>(y, 0, picture_.rows.end - 1)) / band_height;
  };
  for (int band = band_at(top.y - 1), last = band_at(bottom.y + 1); band <= last; ++band)
    bands_[band].push_back(triangle);
}

Lines<float> GroundDrawer::nearness() {
  return {nearness_.data(), (picture_.columns.end / widest_vector + 1) * widest_vector};
}

void GroundDrawer::begin_band(int band) {
  band_ = band;
  nearness_.assign((band_height + 2) * nearness().stride, 0);
}

void GroundDrawer::fill_band(const GroundDrawer& projector) {
  const Interval rows{band_ * band_height - 1, std::min((band_ + 1) * band_height, picture_.rows.end) + 1};
  kernels_.fill(projector.bands_[band_], {picture_.columns, rows}, nearness());
}

void GroundDrawer::shade_band(const scene::TerrainView& view, Lines<std::uint8_t> picture) {
  const int first = band_ * band_height;
  kernels_.shade(view, picture_ & Rect{picture_.columns, {first, first + band_height}}, nearness().from(1, 0),
                 picture.from(first, 0));
}

}  // namespace mesquite::render::software::ground
