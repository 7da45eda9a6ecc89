#include "formats/quake3/aas.hpp"

#include <cstdlib>
#include <string_view>

#include <fmt/core.h>

#include "base/error.hpp"
#include "formats/quake/checked_reader.hpp"

namespace mesquite::formats::quake3 {
namespace {

using quake::CheckedReader;

constexpr std::string_view areas_remedy = "Make it again from the map, with bspc -bsp2aas.";

// In the order of the file.
enum class Table : std::uint8_t {
  Postures,
  Vertices,
  Planes,
  Edges,
  FaceEdges,
  Faces,
  AreaFaces,
  Shapes,
  Areas,
  Passages,
  Nodes,
  Portals,
  ClusterPortals,
  Clusters,
};

struct Layout {
  std::string_view name;
  std::size_t entry_size;
};

constexpr std::array<Layout, 14> layouts{{
    {"bounding boxes", 32},
    {"vertices", 12},
    {"planes", 20},
    {"edges", 8},
    {"edge index", 4},
    {"faces", 24},
    {"face index", 4},
    {"areas", 48},
    {"area settings", 28},
    {"reachabilities", 44},
    {"nodes", 12},
    {"portals", 20},
    {"portal index", 4},
    {"clusters", 16},
}};

class Tables {
 public:
  explicit Tables(const File& file) : name_(file.name) {
    ByteReader in(file.bytes, name_, areas_remedy);
    if (as_text(in.take(4)) != "EAAS") fail("it is not an AAS file");
    const std::int32_t version = in.i32();
    if (version != 4 && version != 5) fail(fmt::format("its version is {}, and not 4 or 5", version));

    const ByteSpan stored = in.take(4 + 8 * layouts.size());
    Bytes plain(stored.begin(), stored.end());
    // The one thing that version 5 changed.
    for (std::size_t i = 0; version == 5 && i < plain.size(); ++i) plain[i] ^= static_cast<std::uint8_t>(i * 119);
    ByteReader header(plain, name_, areas_remedy);
    map_checksum_ = header.i32();
    for (std::size_t i = 0; i < layouts.size(); ++i) {
      const std::size_t start = header.u32();
      const std::size_t size = header.u32();
      if (size == 0) continue;
      if (start + size > file.bytes.size()) fail(fmt::format("its {} run past its end", layouts[i].name));
      tables_[i] = file.bytes.subspan(start, size);
    }
  }

  std::int32_t map_checksum() const { return map_checksum_; }
  std::size_t count(Table table) const { return tables_[slot(table)].size() / layouts[slot(table)].entry_size; }

  // Gives the function a reader at the start of each entry.
  template <class ReadEntry>
  auto read(Table table, ReadEntry read_entry) const {
    const Layout& layout = layouts[slot(table)];
    CheckedReader in(tables_[slot(table)], fmt::format("{}: {}", name_, layout.name), areas_remedy);
    std::vector<decltype(read_entry(in))> entries(count(table));
    for (std::size_t i = 0; i < entries.size(); ++i) {
      in.begin_entry(i);
      in.seek(i * layout.entry_size);
      entries[i] = read_entry(in);
    }
    return entries;
  }

  std::uint32_t index(CheckedReader& in, Table table) const { return check(in, in.i32(), table); }
  std::int32_t signed_index(CheckedReader& in, Table table) const {
    const std::int32_t value = in.i32();
    check(in, std::abs(std::int64_t{value}), table);
    return value;
  }
  std::uint32_t check(const CheckedReader& in, std::int64_t value, Table table) const {
    if (value < 0 || static_cast<std::size_t>(value) >= count(table))
      in.fail(fmt::format("it names number {} of {} {}", value, count(table), layouts[slot(table)].name));
    return static_cast<std::uint32_t>(value);
  }

  // Together, ranges may not take more than their table has, so that going through them all takes no longer.
  Range range(CheckedReader& in, Table table, std::size_t longest) {
    const std::uint32_t size = in.u32();
    const std::uint32_t first = in.u32();
    if (size == 0) return {};
    const std::string_view name = layouts[slot(table)].name;
    if (size > longest) in.fail(fmt::format("it has {} of the {}, and the limit is {}", size, name, longest));
    check(in, std::int64_t{first} + size - 1, table);
    taken_[slot(table)] += size;
    if (taken_[slot(table)] > count(table)) in.fail(fmt::format("its {} are another's too", name));
    return {first, size};
  }

  void limit(Table table, std::size_t most) const {
    if (count(table) > most)
      fail(fmt::format("it has {} {}, and the limit is {}", count(table), layouts[slot(table)].name, most));
  }
  [[noreturn]] void fail(std::string_view cause) const { throw DataError(name_, cause, areas_remedy); }

 private:
  static std::size_t slot(Table table) { return static_cast<std::size_t>(table); }

  std::string name_;
  std::int32_t map_checksum_ = 0;
  std::array<ByteSpan, layouts.size()> tables_;
  std::array<std::size_t, layouts.size()> taken_{};
};

void check_counts(const Tables& tables) {
  for (const Table table : {Table::Areas, Table::Portals, Table::Clusters}) tables.limit(table, max_bot_areas);
  tables.limit(Table::Passages, max_passages);
  if (tables.count(Table::Areas) < 2 || tables.count(Table::Nodes) < 2) tables.fail("it has no areas");
  if (tables.count(Table::Areas) != tables.count(Table::Shapes)) tables.fail("not every area has its settings");
  if (tables.count(Table::Planes) % 2 != 0) tables.fail("its planes are not in pairs");
  if (tables.count(Table::Passages) < 2 || tables.count(Table::Clusters) < 2)
    tables.fail("the ways between its areas (reachabilities and clusters) have not been worked out");
}

void read_faces(Tables& tables, AreaMap& map) {
  map.vertices = tables.read(Table::Vertices, [](CheckedReader& in) { return in.point(); });
  map.planes = tables.read(Table::Planes, [](CheckedReader& in) { return Plane{in.point(), in.number()}; });
  // Edge 0 is there even in a file without vertices.
  if (map.vertices.empty()) map.vertices.emplace_back();
  map.edges = tables.read(Table::Edges, [&](CheckedReader& in) {
    return std::array{in.index(in.i32(), map.vertices.size(), "vertex"),
                      in.index(in.i32(), map.vertices.size(), "vertex")};
  });
  map.face_edges =
      tables.read(Table::FaceEdges, [&](CheckedReader& in) { return tables.signed_index(in, Table::Edges); });
  map.faces = tables.read(Table::Faces, [&](CheckedReader& in) {
    return AreaFace{.plane = tables.index(in, Table::Planes),
                    .is_ladder = (in.i32() & 2) != 0,
                    .edges = tables.range(in, Table::FaceEdges, max_edges_per_face),
                    .areas = {tables.index(in, Table::Areas), tables.index(in, Table::Areas)}};
  });
  map.area_faces =
      tables.read(Table::AreaFaces, [&](CheckedReader& in) { return tables.signed_index(in, Table::Faces); });
}

std::vector<Area> read_areas(Tables& tables) {
  std::vector<Area> areas = tables.read(Table::Shapes, [&](CheckedReader& in) {
    Area area;
    in.skip(4);
    area.faces = tables.range(in, Table::AreaFaces, max_bot_areas);
    area.bounds = {in.point(), in.point()};
    area.centre = in.point();
    return area;
  });
  areas = tables.read(Table::Areas, [&, shape = areas.begin()](CheckedReader& in) mutable {
    Area area = *shape++;
    area.contents = in.i32();
    area.flags = in.i32();
    area.postures = in.i32();
    area.cluster = in.i32();
    tables.check(in, std::abs(std::int64_t{area.cluster}), area.cluster < 0 ? Table::Portals : Table::Clusters);
    area.place_in_cluster = in.u32();
    area.passages = tables.range(in, Table::Passages, max_passages_per_area);
    return area;
  });
  areas.front() = {};
  return areas;
}

Passage read_passage(CheckedReader& in, const Tables& tables) {
  Passage passage{
      .to = tables.index(in, Table::Areas), .face = in.i32(), .edge = in.i32(), .start = in.point(), .end = in.point()};
  const std::int32_t bits = in.i32();
  const std::int32_t travel = bits & 0xffffff;
  const bool is_known = travel > 0 && travel <= static_cast<int>(Travel::BobbingPlatform);
  passage.travel = is_known ? static_cast<Travel>(travel) : Travel::Invalid;
  passage.barred_teams = bits & (Passage::not_for_red | Passage::not_for_blue);
  passage.time = in.u16();
  return passage;
}

std::vector<AreaNode> read_tree(const Tables& tables) {
  std::vector<int> depths(tables.count(Table::Nodes));
  return tables.read(Table::Nodes, [&, next = 0](CheckedReader& in) mutable {
    const int number = next++;
    if (number == 0) return AreaNode();
    const AreaNode node{tables.index(in, Table::Planes), {in.i32(), in.i32()}};
    for (const std::int64_t child : node.children) {
      tables.check(in, std::abs(child), child > 0 ? Table::Nodes : Table::Areas);
      if (child <= 0) continue;
      if (child <= number || depths[child] != 0) in.fail("the nodes do not form a tree");
      depths[child] = depths[number] + 1;
      if (depths[child] > max_area_tree_depth) in.fail(fmt::format("the tree is over {} deep", max_area_tree_depth));
    }
    return node;
  });
}

void read_clusters(Tables& tables, AreaMap& map) {
  map.portals = tables.read(Table::Portals, [&](CheckedReader& in) {
    return ClusterPortal{.area = tables.index(in, Table::Areas),
                         .clusters = {tables.index(in, Table::Clusters), tables.index(in, Table::Clusters)},
                         .places = {in.u32(), in.u32()}};
  });
  if (map.portals.empty()) map.portals.emplace_back();
  map.cluster_portals =
      tables.read(Table::ClusterPortals, [&](CheckedReader& in) { return tables.index(in, Table::Portals); });

  std::size_t members = 0;
  std::size_t portal_routes = 0;
  map.clusters = tables.read(Table::Clusters, [&](CheckedReader& in) {
    in.skip(4);
    const AreaCluster cluster{.routed_areas = tables.index(in, Table::Areas),
                              .portals = tables.range(in, Table::ClusterPortals, max_bot_areas)};
    members += cluster.routed_areas;
    portal_routes += std::size_t{cluster.routed_areas} * cluster.portals.count;
    if (members > 2 * map.areas.size()) in.fail("the clusters hold more areas than there are");
    if (portal_routes > max_portal_routes)
      in.fail(fmt::format("there are over {} routes from areas to portals", max_portal_routes));
    return cluster;
  });
  map.clusters.front() = {};
}

}  // namespace

AreaMap read_area_map(const File& file) {
  Tables tables(file);
  check_counts(tables);
  AreaMap map;
  map.map_checksum = tables.map_checksum();
  read_faces(tables, map);
  map.areas = read_areas(tables);
  map.passages = tables.read(Table::Passages, [&](CheckedReader& in) { return read_passage(in, tables); });
  map.passages.front() = {};
  std::size_t crossings = 0;
  for (const Passage& passage : map.passages) crossings += map.areas[passage.to].passages.count;
  if (crossings > max_area_crossings)
    tables.fail(fmt::format("there are over {} ways across areas", max_area_crossings));
  map.nodes = read_tree(tables);
  read_clusters(tables, map);
  return map;
}

}  // namespace mesquite::formats::quake3
