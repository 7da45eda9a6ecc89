#include "support/map_probe.hpp"

#include <array>
#include <cmath>
#include <limits>

#include "formats/doom/nodes/plane.hpp"

namespace mesquite::test {
namespace {

using namespace formats::doom;

struct Hit {
  double distance = std::numeric_limits<double>::infinity();
  SideId side;
};

// Rays along the other axis are cast by swapping x and y, which swaps the sides too.
template <bool upright>
std::array<Hit, 2> nearest_each_way(const Map& map, Point point) {
  const auto turned = [](Point p) { return upright ? Point{p.y, p.x} : p; };
  const Point eye = turned(point);
  std::array<Hit, 2> hits;
  for (const Line& line : map.lines) {
    const Point from = turned(map.vertices[line.from]);
    const Point to = turned(map.vertices[line.to]);
    if ((from.y < eye.y) == (to.y < eye.y)) continue;
    const Vector start = to_vector(from) - to_vector(eye);
    const Vector end = to_vector(to) - to_vector(eye);
    const double x = crossing(start, end, start.y, end.y).x;
    const bool in_front = (Plane::through(start, end).height_of({}) > 0) != upright;
    if (std::abs(x) < hits[x > 0].distance) hits[x > 0] = {std::abs(x), in_front ? line.front : line.back};
  }
  return hits;
}

SectorId sector_around(const Map& map, Point point) {
  const auto [west, east] = nearest_each_way<false>(map, point);
  const auto [south, north] = nearest_each_way<true>(map, point);
  for (const Hit& hit : {west, east, south, north})
    if (!hit.side || hit.distance <= 1 || map.sides[hit.side].sector != map.sides[west.side].sector) return {};
  return map.sides[west.side].sector;
}

}  // namespace

std::vector<Probe> probe_map(const Map& map, std::size_t count, std::mt19937& random) {
  const auto share = [&] { return static_cast<double>(random() % 65536) / 65536; };
  std::vector<Probe> probes;
  for (std::size_t tries = 20 * count; tries > 0 && probes.size() < count; --tries) {
    const Plane line = plane_of(map, map.lines[LineId(random() % map.lines.size())]);
    const Vector on_line = line.at(share());
    const double reach = 8 << random() % 7;
    const Point point = to_point(on_line + Vector{share() - 0.5, share() - 0.5} * reach);
    if (const SectorId sector = sector_around(map, point)) probes.push_back({point, sector});
  }
  return probes;
}

}  // namespace mesquite::test
