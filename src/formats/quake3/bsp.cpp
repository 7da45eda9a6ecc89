#include "formats/quake3/bsp.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "formats/quake/checked_reader.hpp"

namespace mesquite::formats::quake3 {
namespace {

using quake::CheckedReader;

constexpr std::string_view map_remedy = "Compile the map again, or get a fresh copy.";

// clang-format off
enum class Lump : std::uint8_t {
  Entities, Shaders, Planes, Nodes, Leaves, LeafSurfaces, LeafBrushes, Models, Brushes, BrushSides, Vertices, Indices,
  Fogs, Surfaces, Lightmaps, LightGrid, Visibility,
};
constexpr std::array lump_names{
  "entities", "shaders", "planes", "nodes", "leaves", "leaf surfaces", "leaf brushes", "models", "brushes",
  "brush sides", "vertices", "indices", "fogs", "surfaces", "lightmaps", "light grid", "visibility"};
// clang-format on

constexpr std::size_t name_size = 64;
constexpr std::size_t leaf_size = 48;
constexpr std::size_t node_size = 36;
constexpr std::size_t lightmap_size = std::size_t{3} * lightmap_side * lightmap_side;
constexpr int max_clusters = 1 << 20;

// Map compilers leave rubbish in the numbers that a surface does not use.
float number_or_zero(CheckedReader& in) {
  const float value = in.f32();
  return std::abs(value) <= CheckedReader::largest_number ? value : 0;
}

Vec3 point_or_zero(CheckedReader& in) { return {number_or_zero(in), number_or_zero(in), number_or_zero(in)}; }

Box whole_bounds(CheckedReader& in) {
  const auto next = [&] { return static_cast<float>(in.i32()); };
  return {{next(), next(), next()}, {next(), next(), next()}};
}

std::int32_t index_or_none(std::int32_t value, std::size_t count) {
  return value >= 0 && static_cast<std::size_t>(value) < count ? value : -1;
}

MapVertex read_vertex(CheckedReader& in) {
  return {.position = point_or_zero(in),
          .texture = {number_or_zero(in), number_or_zero(in)},
          .lightmap = {number_or_zero(in), number_or_zero(in)},
          .normal = point_or_zero(in),
          .colour = {in.u8(), in.u8(), in.u8(), in.u8()}};
}

class MapReader {
 public:
  explicit MapReader(File file) {
    map_.file = std::move(file);
    const ByteSpan bytes = map_.file.bytes;
    CheckedReader header(bytes, map_.file.name, map_remedy);
    if (!as_text(bytes).starts_with("IBSP")) header.fail("it is not a Quake III map");
    header.skip(4);
    if (const int version = header.i32(); version != 46)
      header.fail(fmt::format("it is a map of version {}, and Quake III's is 46", version));
    for (std::size_t number = 0; number < lumps_.size(); ++number) {
      const std::size_t start = header.u32();
      const std::size_t size = header.u32();
      if (size == 0) continue;
      if (start + size > bytes.size())
        header.fail(fmt::format("its {} lie past the end of the file", lump_names[number]));
      lumps_[number] = bytes.subspan(start, size);
    }
  }

  Map read() && {
    const std::string_view text = as_text(bytes(Lump::Entities));
    map_.entities = text.substr(0, text.find('\0'));
    map_.shaders = table(Lump::Shaders, name_size + 8, [](CheckedReader& in) {
      return MapShader{std::string(in.padded_text(name_size)), in.i32(), in.i32()};
    });
    read_solids();
    read_surfaces();
    read_tree();
    read_visibility();
    return std::move(map_);
  }

 private:
  ByteSpan bytes(Lump lump) const { return lumps_[static_cast<std::size_t>(lump)]; }

  CheckedReader reader(Lump lump) const {
    return {bytes(lump), fmt::format("{}: {}", map_.file.name, lump_names[static_cast<std::size_t>(lump)]), map_remedy};
  }

  template <class Read>
  auto table(Lump lump, std::size_t entry_size, Read read_entry) const
      -> std::vector<decltype(read_entry(std::declval<CheckedReader&>()))> {
    CheckedReader in = reader(lump);
    if (in.size() % entry_size != 0) in.fail(fmt::format("their size is not a multiple of {}", entry_size));
    std::vector<decltype(read_entry(in))> entries;
    entries.reserve(in.size() / entry_size);
    while (!in.at_end()) {
      in.begin_entry(entries.size());
      entries.push_back(read_entry(in));
    }
    return entries;
  }

  std::vector<std::uint32_t> index_table(Lump lump, std::size_t count, std::string_view what) const {
    return table(lump, 4, [&](CheckedReader& in) { return in.index(in.i32(), count, what); });
  }

  Range checked(const CheckedReader& in, Range range, std::size_t count, std::string_view what) {
    if (range.count == 0) return {};
    if (std::size_t{range.first} + range.count > count)
      in.fail(fmt::format("it names {} {} from number {}, but there are {}", range.count, what, range.first, count));
    count_references(in, range.count);
    return range;
  }

  void count_references(const CheckedReader& in, std::size_t count) {
    references_ += count;
    if (references_ > max_map_references)
      in.fail(fmt::format("the map's parts name more than the limit of {} others", max_map_references));
  }

  Range read_range(CheckedReader& in, std::size_t count, std::string_view what) {
    return checked(in, {in.u32(), in.u32()}, count, what);
  }

  std::uint32_t read_shader(CheckedReader& in) const { return in.index(in.i32(), map_.shaders.size(), "shader"); }
  std::uint32_t read_plane(CheckedReader& in) const { return in.index(in.i32(), map_.planes.size(), "plane"); }

  void read_solids() {
    map_.planes = table(Lump::Planes, 16, [](CheckedReader& in) { return Plane{in.point(), in.number()}; });
    map_.brush_sides =
        table(Lump::BrushSides, 8, [&](CheckedReader& in) { return BrushSide{read_plane(in), read_shader(in)}; });
    map_.brushes = table(Lump::Brushes, 12, [&](CheckedReader& in) {
      return Brush{read_range(in, map_.brush_sides.size(), "sides"), read_shader(in)};
    });
    map_.fogs = table(Lump::Fogs, name_size + 8, [&](CheckedReader& in) {
      MapFog fog{std::string(in.padded_text(name_size)), index_or_none(in.i32(), map_.brushes.size())};
      fog.visible_side = index_or_none(in.i32(), fog.brush < 0 ? 0 : map_.brushes[fog.brush].sides.count);
      return fog;
    });
  }

  void read_surfaces() {
    const ByteSpan lightmaps = bytes(Lump::Lightmaps);
    map_.lightmaps = lightmaps.first(lightmaps.size() / lightmap_size * lightmap_size);
    map_.light_grid = bytes(Lump::LightGrid);
    map_.vertices = table(Lump::Vertices, 44, read_vertex);
    map_.indices = table(Lump::Indices, 4, [](CheckedReader& in) { return in.u32(); });
    map_.surfaces = table(Lump::Surfaces, 104, [&](CheckedReader& in) { return read_surface(in); });
  }

  MapSurface read_surface(CheckedReader& in) {
    MapSurface surface{.shader = read_shader(in), .fog = index_or_none(in.i32(), map_.fogs.size())};
    surface.kind = static_cast<MapSurface::Kind>(in.between(1, 4, "kind"));
    Range vertices{in.u32(), in.u32()};
    const Range indices{in.u32(), in.u32()};
    surface.lightmap = index_or_none(in.i32(), map_.lightmaps.size() / lightmap_size);
    in.skip(16);
    surface.flare_origin = point_or_zero(in);
    surface.flare_colour = point_or_zero(in);
    in.skip(12);
    surface.normal = point_or_zero(in);

    if (surface.kind == MapSurface::Kind::Patch) {
      const int width = surface.patch_width = in.between(3, max_patch_points, "width");
      const int height = surface.patch_height = in.between(3, max_patch_points, "height");
      if (width % 2 == 0 || height % 2 == 0 || width * height > max_patch_points) {
        in.fail(fmt::format("a patch is {} by {}, but both must be odd, with at most {} points in all", width, height,
                            max_patch_points));
      }
      vertices.count = width * height;
    } else {
      in.skip(8);
    }
    if (surface.kind == MapSurface::Kind::Flare) return surface;
    surface.vertices = checked(in, vertices, map_.vertices.size(), "vertices");
    if (surface.kind == MapSurface::Kind::Patch) return surface;
    surface.indices = checked(in, {indices.first, indices.count / 3 * 3}, map_.indices.size(), "indices");
    for (const std::uint32_t index : surface.indices.of(map_.indices)) in.index(index, vertices.count, "vertex");
    return surface;
  }

  void read_tree() {
    for (const Lump lump : {Lump::Nodes, Lump::Leaves, Lump::Models}) {
      if (bytes(lump).empty()) reader(lump).fail("there are none");
    }
    map_.leaf_surfaces = index_table(Lump::LeafSurfaces, map_.surfaces.size(), "surface");
    map_.leaf_brushes = index_table(Lump::LeafBrushes, map_.brushes.size(), "brush");
    map_.leaves = table(Lump::Leaves, leaf_size, [&](CheckedReader& in) { return read_leaf(in); });
    map_.models = table(Lump::Models, 40, [&](CheckedReader& in) {
      return MapModel{{point_or_zero(in), point_or_zero(in)},
                      read_range(in, map_.surfaces.size(), "surfaces"),
                      read_range(in, map_.brushes.size(), "brushes")};
    });
    std::vector<bool> is_taken(bytes(Lump::Nodes).size() / node_size + 1);
    is_taken[0] = true;
    const auto read_child = [&](CheckedReader& in) {
      const std::int32_t child = in.i32();
      if (child < 0) {
        const Leaf& leaf = map_.leaves[in.index(-1 - child, map_.leaves.size(), "leaf")];
        count_references(in, leaf.surfaces.count + leaf.brushes.count);
      } else {
        if (is_taken[in.index(child, is_taken.size() - 1, "node")]) in.fail("the nodes do not form a tree");
        is_taken[child] = true;
      }
      return child;
    };
    map_.nodes = table(Lump::Nodes, node_size, [&](CheckedReader& in) {
      return Node{read_plane(in), {read_child(in), read_child(in)}, whole_bounds(in)};
    });
    check_depth(0, 1);
  }

  Leaf read_leaf(CheckedReader& in) {
    const Leaf leaf{std::max(in.i32(), -1), std::max(in.i32(), -1), whole_bounds(in),
                    read_range(in, map_.leaf_surfaces.size(), "surfaces"),
                    read_range(in, map_.leaf_brushes.size(), "brushes")};
    if (leaf.cluster >= max_clusters) in.fail(fmt::format("it is past the limit of {} clusters", max_clusters));
    if (leaf.area >= max_areas) in.fail(fmt::format("it is past the limit of {} areas", max_areas));
    map_.cluster_count = std::max(map_.cluster_count, leaf.cluster + 1);
    map_.area_count = std::max(map_.area_count, leaf.area + 1);
    return leaf;
  }

  void check_depth(std::int32_t node, int depth) const {
    if (node < 0) return;
    if (depth > max_tree_depth)
      reader(Lump::Nodes).fail(fmt::format("their tree is deeper than the limit of {}", max_tree_depth));
    for (const std::int32_t child : map_.nodes[node].children) check_depth(child, depth + 1);
  }

  void read_visibility() {
    CheckedReader in = reader(Lump::Visibility);
    if (in.size() <= 8) return;
    const int clusters = in.between(map_.cluster_count, max_clusters, "count of clusters");
    map_.cluster_count = clusters;
    map_.visibility_row_size = in.between((clusters + 7) / 8, max_clusters, "size of a row");
    map_.visibility = in.take(clusters * map_.visibility_row_size);
  }

  Map map_;
  std::array<ByteSpan, lump_names.size()> lumps_;
  std::size_t references_ = 0;
};

}  // namespace

Map read_map(File file) { return MapReader(std::move(file)).read(); }

}  // namespace mesquite::formats::quake3
