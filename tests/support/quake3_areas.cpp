#include "support/quake3_areas.hpp"

#include <array>
#include <cstddef>
#include <stdexcept>

#include "base/byte_writer.hpp"

namespace mesquite::test {
namespace {

using namespace formats::quake3;

constexpr int room_count = 5;

// What lies behind the plane is `behind`, and the rest is for the next node to settle.
void cut_off(AreaMap& map, Plane plane, int behind) {
  map.nodes.push_back(
      {static_cast<std::uint32_t>(map.planes.size()), {static_cast<int>(map.nodes.size()) + 1, behind}});
  map.planes.insert(map.planes.end(), {plane, plane.flipped()});
}

void add_room(AreaMap& map, int room) {
  const float near = static_cast<float>(room - 1) * room_length;
  const float far = near + room_length;
  const auto first = static_cast<std::uint32_t>(map.passages.size());
  const auto add_walk = [&](int to, float x, float step) {
    if (to < 1 || to > room_count) return;
    map.passages.push_back({.to = static_cast<std::uint32_t>(to),
                            .start = {x, 0, 0},
                            .end = {x + step, 0, 0},
                            .travel = Travel::Walk,
                            .time = 1});
  };
  add_walk(room + 1, far, 5);
  add_walk(room - 1, near, -5);
  const Box bounds{{near, -100, 0}, {far, 100, 200}};
  map.areas.push_back({.contents = room == 3 ? Area::ClusterPortal : 0,
                       .flags = Area::Grounded,
                       .postures = posture::standing | posture::crouching,
                       .cluster = std::array{1, 1, -1, 2, 2}[room - 1],
                       .place_in_cluster = static_cast<std::uint32_t>((room - 1) % 3),
                       .passages = {first, static_cast<std::uint32_t>(map.passages.size()) - first},
                       .bounds = bounds,
                       .centre = bounds.centre()});
  cut_off(map, {{1, 0, 0}, far}, -room);
}

struct TableWriter : ByteWriter {
  TableWriter& put() { return *this; }
  template <class... Rest>
  TableWriter& put(std::integral auto value, Rest... rest) {
    u32(value);
    return put(rest...);
  }
  template <class... Rest>
  TableWriter& put(Vec3 point, Rest... rest) {
    f32(point.x).f32(point.y).f32(point.z);
    return put(rest...);
  }
  template <class... Rest>
  TableWriter& put(Range range, Rest... rest) {
    return put(range.count, range.first, rest...);
  }
};

}  // namespace

AreaMap row_of_rooms() {
  AreaMap map;
  map.planes.clear();
  map.nodes.resize(1);
  for (const Plane wall : {Plane{{0, 0, 1}, 0}, {{0, 0, -1}, -200}, {{0, 1, 0}, -100}, {{0, -1, 0}, -100}, {{1, 0, 0}}})
    cut_off(map, wall, 0);
  for (int room = 1; room <= room_count; ++room) add_room(map, room);
  map.nodes.back().children[0] = 0;
  map.portals.push_back({.area = 3, .clusters = {1, 2}, .places = {2, 2}});
  map.cluster_portals = {1, 1};
  map.clusters.insert(map.clusters.end(), {{3, {0, 1}}, {3, {1, 1}}});
  return map;
}

Passage& passage_between(AreaMap& map, int from, int to) {
  const Range exits = map.areas[from].passages;
  for (std::uint32_t i = exits.first; i < exits.first + exits.count; ++i) {
    if (static_cast<int>(map.passages[i].to) == to) return map.passages[i];
  }
  throw std::logic_error("there is no such passage");
}

Bytes write_area_map(const AreaMap& map, int version) {
  std::array<TableWriter, 14> tables;
  for (const Vec3 vertex : map.vertices) tables[1].put(vertex);
  for (const Plane& plane : map.planes) tables[2].put(plane.normal).f32(plane.distance).u32(0);
  for (const auto& [from, to] : map.edges) tables[3].put(from, to);
  for (const std::int32_t edge : map.face_edges) tables[4].put(edge);
  for (const AreaFace& face : map.faces)
    tables[5].put(face.plane, face.is_ladder ? 2 : 0, face.edges, face.areas[0], face.areas[1]);
  for (const std::int32_t face : map.area_faces) tables[6].put(face);
  for (const Area& area : map.areas) {
    tables[7].put(0, area.faces, area.bounds.low, area.bounds.high, area.centre);
    tables[8].put(area.contents, area.flags, area.postures, area.cluster, area.place_in_cluster, area.passages);
  }
  for (const Passage& way : map.passages)
    tables[9].put(way.to, way.face, way.edge, way.start, way.end, static_cast<int>(way.travel) | way.barred_teams,
                  way.time);
  for (const AreaNode& node : map.nodes) tables[10].put(node.plane, node.children[0], node.children[1]);
  for (const auto& [area, clusters, places] : map.portals)
    tables[11].put(area, clusters[0], clusters[1], places[0], places[1]);
  for (const std::uint32_t portal : map.cluster_portals) tables[12].put(portal);
  for (const AreaCluster& cluster : map.clusters)
    tables[13].put(cluster.routed_areas, cluster.routed_areas, cluster.portals);

  TableWriter header;
  header.put(map.map_checksum);
  std::size_t start = 12 + 8 * tables.size();
  for (const TableWriter& table : tables) {
    header.put(start, table.size());
    start += table.size();
  }
  ByteWriter file;
  file.append(bytes_of("EAAS")).u32(version);
  for (std::size_t i = 0; i < header.size(); ++i) file.u8(header.bytes()[i] ^ (version == 5 ? i * 119 : 0));
  for (const TableWriter& table : tables) file.append(table.bytes());
  return file.release();
}

}  // namespace mesquite::test
