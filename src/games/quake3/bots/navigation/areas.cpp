#include "games/quake3/bots/navigation/areas.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

namespace mesquite::games::quake3::bots {
namespace {

using formats::quake3::AreaFace;

constexpr int root = 1;
// How far short of a wall a trace stops.
constexpr float clearance = 0.125F;

std::pair<Vec3, Vec3> ends_of(const AreaMap& map, std::int32_t edge) {
  const auto [first, second] = map.edges[std::abs(edge)];
  return {map.vertices[edge < 0 ? second : first], map.vertices[edge < 0 ? first : second]};
}

bool lies_over(const AreaMap& map, const AreaFace& face, Vec3 point) {
  return std::ranges::all_of(face.edges.of(map.face_edges), [&](std::int32_t edge) {
    const auto [from, to] = ends_of(map, edge);
    return dot(point - from, cross(to - from, map.planes[face.plane].normal)) >= -0.1F;
  });
}

float size_of(const AreaMap& map, const AreaFace& face) {
  const std::span<const std::int32_t> edges = face.edges.of(map.face_edges);
  float size = 0;
  for (const std::int32_t edge : edges) {
    const Vec3 corner = ends_of(map, edges.front()).first;
    const auto [from, to] = ends_of(map, edge);
    size += length(cross(from - corner, to - corner)) / 2;
  }
  return size;
}

}  // namespace

struct Areas::Tracing {
  std::int32_t stance = 0;
  AreaTrace result;
};

Areas::Areas(AreaMap map) : map_(std::move(map)) {
  forks_.reserve(map_.nodes.size());
  for (const auto& [plane, children] : map_.nodes) forks_.push_back({map_.planes[plane], children, plane});
}

void Areas::set_enabled(int area, bool enabled) {
  if (has(area) && enabled != is_enabled(area)) map_.areas[area].flags ^= Area::Disabled;
}

int Areas::at(Vec3 point) const {
  int node = root;
  while (node > 0) {
    const Fork& fork = forks_[node];
    node = fork.height_of(point) > 0 ? fork.children[0] : fork.children[1];
  }
  return -node;
}

std::span<AreaEntry> Areas::along(Vec3 start, Vec3 end, std::span<AreaEntry> room) const {
  std::span<AreaEntry> rest = room;
  if (is_finite(end - start)) list_along(root, start, end, rest);
  return room.first(room.size() - rest.size());
}

void Areas::list_along(int node, Vec3 start, Vec3 end, std::span<AreaEntry>& room) const {
  while (node > 0 && !room.empty()) {
    const Fork& fork = forks_[node];
    const float from = fork.height_of(start);
    const float to = fork.height_of(end);
    if ((from > 0) != (to > 0)) {
      const Vec3 crossing = between(start, end, from / (from - to));
      list_along(fork.children[from > 0 ? 0 : 1], start, crossing, room);
      start = crossing;
    }
    node = fork.children[to > 0 ? 0 : 1];
  }
  if (node == 0 || room.empty()) return;
  room.front() = {-node, start};
  room = room.subspan(1);
}

std::vector<int> Areas::touching(const Box& box) const {
  std::vector<int> leaves;
  list_touching(root, box, leaves);
  // An area can be many leaves. Callers take the first that suits them, so the order is the original's.
  std::vector<bool> is_listed(map_.areas.size());
  std::vector<int> areas;
  for (const int area : leaves) {
    if (!is_listed[area]) areas.push_back(area);
    is_listed[area] = true;
  }
  std::ranges::reverse(areas);
  return areas;
}

void Areas::list_touching(int node, const Box& box, std::vector<int>& found) const {
  while (node > 0) {
    const Fork& fork = forks_[node];
    if (fork.height_of(box.corner_towards(-fork.plane.normal)) < 0) list_touching(fork.children[1], box, found);
    node = fork.height_of(box.corner_towards(fork.plane.normal)) >= 0 ? fork.children[0] : 0;
  }
  if (node != 0) found.push_back(-node);
}

AreaTrace Areas::trace(Vec3 start, Vec3 end, std::int32_t stance) const {
  Tracing tracing{stance, {.fraction = 1, .end = end}};
  AreaTrace& result = tracing.result;
  if (!is_finite(end - start)) return {.starts_solid = 1, .end = start};
  if (!is_stopped(root, start, end, 0, tracing)) return result;
  if (result.end == start) {
    result.starts_solid = 1;
    result.fraction = 0;
    return result;
  }
  const Vec3 way = normalised(end - start);
  result.fraction = length(result.end - start) / length(end - start);
  result.end -= way * clearance;
  if (dot(way, normal_of(result)) > 0) result.plane ^= 1;
  return result;
}

bool Areas::is_stopped(int node, Vec3 start, Vec3 end, std::uint32_t entry_plane, Tracing& tracing) const {
  while (node > 0) {
    const Fork& fork = forks_[node];
    const float from = fork.height_of(start);
    const float to = fork.height_of(end);
    if ((from < 0) != (to < 0)) {
      const float part = (from + (from < 0 ? clearance : -clearance)) / (from - to);
      const Vec3 crossing = between(start, end, part < 0 ? 0.001F : part > 1 ? 0.999F : part);
      if (is_stopped(fork.children[from < 0 ? 1 : 0], start, crossing, entry_plane, tracing)) return true;
      start = crossing;
      entry_plane = fork.plane_number;
    }
    node = to < 0 ? fork.children[1] : fork.children[0];
  }
  if ((map_.areas[-node].postures & tracing.stance) != 0) {
    tracing.result.last_area = -node;
    return false;
  }
  tracing.result.end = start;
  tracing.result.blocking_area = -node;
  tracing.result.plane = entry_plane;
  return true;
}

bool Areas::is_against_ladder(Vec3 origin) const {
  int number = 0;
  for (const Vec3 nudge : {Vec3(), Vec3{1, 0, 0}, Vec3{1, 1, 0}, Vec3{-1, 1, 0}, Vec3{-1, -1, 0}}) {
    if (number == 0) number = at(origin + nudge);
  }
  const Area& area = map_.areas[number];
  if ((area.flags & Area::Ladder) == 0 || (area.postures & posture::standing) == 0) return false;
  return std::ranges::any_of(area.faces.of(map_.area_faces), [&](std::int32_t side) {
    const AreaFace& face = map_.faces[std::abs(side)];
    return face.is_ladder && std::abs(map_.planes[face.plane].height_of(origin)) < 3 && lies_over(map_, face, origin);
  });
}

float Areas::volume(int area) const {
  const Area& shape = (*this)[area];
  float volume = 0;
  for (const std::int32_t side : shape.faces.of(map_.area_faces)) {
    const AreaFace& face = map_.faces[std::abs(side)];
    volume += size_of(map_, face) * std::abs(map_.planes[face.plane].height_of(shape.centre)) / 3;
  }
  return volume;
}

}  // namespace mesquite::games::quake3::bots
