#include "scene/shaded/patches.hpp"

#include <algorithm>
#include <cstdint>
#include <span>

namespace mesquite::scene::shaded {
namespace {

using formats::quake3::MapSurface;
using formats::quake3::MapVertex;
using Curve = std::array<Vec3, 3>;

constexpr float least_bend = 0.1F;
constexpr int most_pieces = 32;

// How far its middle is from the line through its ends.
float bend_of(const Curve& curve) {
  const Vec3 middle = (curve[0] + curve[1] * 2 + curve[2]) * 0.25F - curve[0];
  const Vec3 chord = normalised(curve[2] - curve[0]);
  return length(middle - chord * dot(middle, chord));
}

int pieces_for(float bend, float error) {
  if (!(bend >= least_bend)) return 1;
  int pieces = 2;
  while (bend > error && pieces < most_pieces) {
    pieces *= 2;
    bend /= 4;
  }
  return pieces;
}

// The same from either end.
std::array<float, 9> curve_key(const Curve& c) {
  return std::min(std::array{c[0].x, c[0].y, c[0].z, c[1].x, c[1].y, c[1].z, c[2].x, c[2].y, c[2].z},
                  std::array{c[2].x, c[2].y, c[2].z, c[1].x, c[1].y, c[1].z, c[0].x, c[0].y, c[0].z});
}

// Position, normal, texture, lightmap and colour.
using Numbers = std::array<float, 14>;

Numbers numbers_of(const MapVertex& v) {
  const auto channel = [&](int number) { return static_cast<float>(v.colour[number]); };
  return {v.position.x, v.position.y,  v.position.z,  v.normal.x, v.normal.y, v.normal.z, v.texture[0],
          v.texture[1], v.lightmap[0], v.lightmap[1], channel(0), channel(1), channel(2), channel(3)};
}

Vertex vertex_of(const Numbers& n) {
  const auto channel = [&](int number) { return static_cast<std::uint8_t>(n[10 + number] + 0.25F); };
  return {{n[0], n[1], n[2]},
          normalised({n[3], n[4], n[5]}),
          {n[6], n[7]},
          {n[8], n[9]},
          {channel(0), channel(1), channel(2), channel(3)}};
}

// The ends are added first, so that a curve gives the same bits in either direction.
Numbers mixed(const std::array<float, 3>& weights, const auto& point) {
  const std::array<Numbers, 3> points{point(0), point(1), point(2)};
  Numbers sum{};
  for (std::size_t i = 0; i < sum.size(); ++i)
    sum[i] = (points[0][i] * weights[0] + points[2][i] * weights[2]) + points[1][i] * weights[1];
  return sum;
}

}  // namespace

PatchCutter::PatchCutter(const formats::quake3::Map& map, float error) : map_(map) {
  Edges edges;
  for (const MapSurface& surface : map.surfaces) {
    first_strips_.push_back(strips_.size());
    if (surface.kind != MapSurface::Kind::Patch) continue;
    add_strips(surface, true, error, edges);
    add_strips(surface, false, error, edges);
  }
  for (std::size_t strip = 0; strip < strips_.size(); ++strip) strips_[strip].pieces = strips_[root_of(strip)].pieces;
}

void PatchCutter::add_strips(const MapSurface& patch, bool is_across, float error, Edges& edges) {
  const std::span<const MapVertex> points = patch.vertices.of(map_.vertices);
  const int size = is_across ? patch.patch_width : patch.patch_height;
  const int lines = is_across ? patch.patch_height : patch.patch_width;
  for (int first = 0; first + 2 < size; first += 2) {
    const auto curve_on = [&](int line) {
      const auto at = [&](int i) { return points[is_across ? line * size + i : i * lines + line].position; };
      return Curve{at(first), at(first + 1), at(first + 2)};
    };
    float bend = 0;
    for (int line = 0; line < lines; ++line) bend = std::max(bend, bend_of(curve_on(line)));
    const std::size_t strip = strips_.size();
    strips_.push_back({strip, pieces_for(bend, error)});
    for (const Curve& edge : {curve_on(0), curve_on(lines - 1)}) {
      if (!(bend_of(edge) >= least_bend)) continue;
      const std::size_t other = root_of(edges.try_emplace(curve_key(edge), strip).first->second);
      const std::size_t own = root_of(strip);
      strips_[other].pieces = std::max(strips_[other].pieces, strips_[own].pieces);
      strips_[own].parent = other;
    }
  }
}

std::size_t PatchCutter::root_of(std::size_t strip) {
  while (strips_[strip].parent != strip) strip = strips_[strip].parent = strips_[strips_[strip].parent].parent;
  return strip;
}

std::array<std::vector<PatchCutter::Station>, 2> PatchCutter::stations_of(std::size_t surface) const {
  std::size_t strip = first_strips_[surface];
  const auto stations_along = [&](int size) {
    std::vector<Station> stations;
    for (int first = 0; first + 2 < size; first += 2) {
      const int pieces = strips_[strip++].pieces;
      for (int step = first == 0 ? 0 : 1; step <= pieces; ++step) {
        const float part = static_cast<float>(step) / static_cast<float>(pieces);
        stations.push_back({first, {(1 - part) * (1 - part), 2 * part * (1 - part), part * part}});
      }
    }
    return stations;
  };
  return {stations_along(map_.surfaces[surface].patch_width), stations_along(map_.surfaces[surface].patch_height)};
}

std::size_t PatchCutter::vertex_count(std::size_t surface) const {
  const auto stations = stations_of(surface);
  return stations[0].size() * stations[1].size();
}

void PatchCutter::cut(std::size_t surface, Triangles& out) const {
  const MapSurface& patch = map_.surfaces[surface];
  const std::span<const MapVertex> points = patch.vertices.of(map_.vertices);
  const auto [columns, rows] = stations_of(surface);
  const auto width = static_cast<std::uint32_t>(columns.size());
  for (const Station& row : rows) {
    for (const Station& column : columns) {
      const auto here = static_cast<std::uint32_t>(out.vertices.size());
      out.vertices.push_back(vertex_of(mixed(row.weights, [&](int y) {
        const int start = (row.first + y) * patch.patch_width + column.first;
        return mixed(column.weights, [&](int x) { return numbers_of(points[start + x]); });
      })));
      if (&row == rows.data() || &column == columns.data()) continue;
      out.indices.insert(out.indices.end(), {here - width - 1, here - 1, here - width, here - width, here - 1, here});
    }
  }
}

}  // namespace mesquite::scene::shaded
