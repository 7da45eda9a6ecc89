#include "formats/quake2/bsp.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/flags.hpp"
#include "base/text.hpp"
#include "formats/quake/map_lumps.hpp"

namespace mesquite::formats::quake2 {
namespace {

using namespace std::string_view_literals;
using quake::checked_range;
using quake::CheckedReader;

enum class Lump : std::uint8_t {
  Entities,
  Planes,
  Vertices,
  Visibility,
  Nodes,
  Surfaces,
  Faces,
  Light,
  Leaves,
  LeafFaces,
  LeafBrushes,
  Edges,
  FaceEdges,
  Models,
  Brushes,
  Sides,
  Unused,
  Areas,
  Portals
};

constexpr std::array<std::string_view, 19> lump_names{"entities",    "planes", "vertices",  "visibility", "nodes",
                                                      "texinfo",     "faces",  "lighting",  "leaves",     "leaffaces",
                                                      "leafbrushes", "edges",  "surfedges", "models",     "brushes",
                                                      "brushsides",  "pop",    "areas",     "areaportals"};

constexpr std::string_view signature = "IBSP\x26\0\0\0"sv;
constexpr std::size_t node_size = 28;
constexpr std::size_t surface_size = 76;
constexpr std::size_t longest_cycle = 64;
// Leaves number them in 16 bits, with a sign.
constexpr int max_clusters = 32768;

ByteSpan directory_of(const File& file) {
  if (has_bsp_signature(file.bytes)) return file.bytes.subspan(signature.size());
  throw DataError(file.name,
                  as_text(file.bytes).starts_with("QBSP") ? "it is an extended map, for the game's re-release"
                                                          : "it is not a Quake II map of version 38",
                  quake::map_remedy);
}

LitMap::Texture texture_of(const Bsp::Surface& surface) {
  const auto flags = Flags<SurfaceFlag>::from_bits(surface.flags);
  LitMap::Texture texture{.name = to_lower(surface.texture), .flows = flags.has(SurfaceFlag::Flows)};
  if (flags.has(SurfaceFlag::Sky)) {
    texture.finish = LitMap::Finish::Sky;
    return texture;
  }
  if (flags.has(SurfaceFlag::Warps)) texture.finish = LitMap::Finish::Liquid;
  if (flags.has(SurfaceFlag::TwoThirdsOpaque)) texture.opacity = 0.66F;
  if (flags.has(SurfaceFlag::OneThirdOpaque)) texture.opacity = 0.33F;
  return texture;
}

class BspReader : quake::MapLumps<Lump> {
 public:
  explicit BspReader(const File& file) : MapLumps(file, directory_of(file), lump_names) {
    map_.file = file;
    map_.colours = {file.name, bytes(Lump::Light), file.owner};
    map_.visibility = bytes(Lump::Visibility);
    map_.texture_turns_per_second = 2;
  }

  Bsp read() {
    planes_ = table(Lump::Planes, 20, [](CheckedReader& in) { return Bsp::Side{{in.point(), in.number()}, in.u8()}; });
    map_.corners = corners(2);
    read_surfaces();
    read_faces();
    read_brushes();
    read_areas();
    read_clusters();
    read_leaves();
    read_tree();
    const std::string_view entities = as_text(bytes(Lump::Entities));
    bsp_.entities = entities.substr(0, entities.find('\0'));
    return std::move(bsp_);
  }

 private:
  struct Layout {
    LitMap::TextureAxis s;
    LitMap::TextureAxis t;
    std::uint32_t texture = 0;
    std::int32_t next = 0;  // In its cycle, if it is positive.
  };

  const Bsp::Side& plane(CheckedReader& in, std::uint32_t number) const {
    return planes_[in.index(number, planes_.size(), "plane")];
  }

  static Box bounds(CheckedReader& in) {
    const auto next = [&] { return static_cast<float>(in.i16()); };
    return {{next(), next(), next()}, {next(), next(), next()}};
  }

  // Surfaces that differ only in how they are laid share a texture.
  void read_surfaces() {
    const std::size_t count = bytes(Lump::Surfaces).size() / surface_size;
    std::map<std::pair<std::string_view, std::uint32_t>, std::uint32_t> numbers;
    layouts_ = table(Lump::Surfaces, surface_size, [&](CheckedReader& in) {
      Layout layout{{in.point(), in.number()}, {in.point(), in.number()}};
      Bsp::Surface& surface = bsp_.surfaces.emplace_back(Bsp::Surface{.flags = in.u32(), .value = in.i32()});
      surface.texture = in.padded_text(32);
      const auto [entry, is_new] = numbers.try_emplace({surface.texture, surface.flags}, map_.textures.size());
      if (is_new) map_.textures.push_back(texture_of(surface));
      layout.texture = entry->second;
      layout.next = in.i32();
      if (layout.next > 0) in.index(layout.next, count, "texinfo");
      return layout;
    });
    for (const Layout& first : layouts_) {
      std::vector<std::uint32_t>& cycle = map_.textures[first.texture].cycle;
      if (first.next <= 0 || !cycle.empty()) continue;
      for (const Layout* layout = &first; cycle.size() < longest_cycle;) {
        cycle.push_back(layout->texture);
        if (layout->next <= 0 || &layouts_[layout->next] == &first) break;
        layout = &layouts_[layout->next];
      }
    }
  }

  void read_faces() {
    map_.faces = table(Lump::Faces, 20, [&](CheckedReader& in) {
      const Plane front = plane(in, in.u16()).plane;
      const bool is_behind = in.u16() != 0;
      const LitMap::Range corners = quake::corner_range(in, {in.u32(), in.u16()}, map_);
      const std::uint32_t surface = in.index(in.u16(), layouts_.size(), "texinfo");
      const Layout& layout = layouts_[surface];
      LitMap::Face face{
          is_behind ? front.flipped() : front, corners.first, corners.count, layout.texture, layout.s, layout.t};
      face.styles = {in.u8(), in.u8(), in.u8(), in.u8()};
      face.first_sample = in.u32() / 3;
      const LitMap::Texture& texture = map_.textures[face.texture];
      quake::place_lightmap(face, map_, texture.finish == LitMap::Finish::Solid && texture.opacity == 1);
      const auto flags = Flags<SurfaceFlag>::from_bits(bsp_.surfaces[surface].flags);
      if (flags.has(SurfaceFlag::Unseen) && !flags.has(SurfaceFlag::Sky)) face.corner_count = 0;
      return face;
    });
  }

  void read_brushes() {
    bsp_.sides = table(Lump::Sides, 4, [&](CheckedReader& in) {
      Bsp::Side side = plane(in, in.u16());
      side.surface = in.i16();
      if (side.surface >= 0) in.index(side.surface, bsp_.surfaces.size(), "texinfo");
      return side;
    });
    std::size_t listed = 0;
    bsp_.brushes = table(Lump::Brushes, 12, [&](CheckedReader& in) {
      const Bsp::Brush brush{checked_range(in, {in.u32(), in.u32()}, bsp_.sides.size(), "side"), in.i32()};
      quake::count_use(in, listed, brush.sides, bsp_.sides.size());
      return brush;
    });
    bsp_.leaf_brushes = table(Lump::LeafBrushes, 2,
                              [&](CheckedReader& in) { return in.index(in.u16(), bsp_.brushes.size(), "brush"); });
  }

  void read_areas() {
    const std::size_t count = std::max<std::size_t>(bytes(Lump::Areas).size() / 8, 1);
    if (count > LitMap::max_areas)
      reader(Lump::Areas).fail(fmt::format("there are {}, and the limit is {}", count, LitMap::max_areas));
    bsp_.portals = table(Lump::Portals, 8, [&](CheckedReader& in) {
      return Bsp::Portal{in.index(in.i32(), max_portals, "portal"),
                         static_cast<std::uint8_t>(in.index(in.i32(), count, "area"))};
    });
    std::size_t listed = 0;
    bsp_.areas = table(Lump::Areas, 8, [&](CheckedReader& in) {
      const std::uint32_t portals = in.u32();
      const Bsp::Range range = checked_range(in, {in.u32(), portals}, bsp_.portals.size(), "portal");
      quake::count_use(in, listed, range, bsp_.portals.size());
      return range;
    });
    bsp_.areas.resize(count);
  }

  void read_clusters() {
    CheckedReader in = reader(Lump::Visibility);
    if (in.at_end()) return;
    map_.clusters = in.between(0, max_clusters, "number of clusters");
    const auto row = [&] { return in.index(in.u32(), in.size(), "byte"); };
    while (bsp_.clusters.size() < map_.clusters) bsp_.clusters.push_back({row(), row()});
  }

  void read_leaves() {
    map_.leaf_faces =
        table(Lump::LeafFaces, 2, [&](CheckedReader& in) { return in.index(in.u16(), map_.faces.size(), "face"); });
    std::size_t faces = 0;
    std::size_t brushes = 0;
    map_.leaves = table(Lump::Leaves, 28, [&](CheckedReader& in) {
      LitMap::Leaf leaf{.contents = in.i32(), .cluster = std::max<std::int32_t>(in.i16(), -1)};
      if (bsp_.clusters.empty()) {
        map_.clusters = std::max<std::size_t>(map_.clusters, leaf.cluster + 1);
      } else if (leaf.cluster >= 0) {
        const Bsp::Cluster& rows = bsp_.clusters[in.index(leaf.cluster, bsp_.clusters.size(), "cluster")];
        leaf.visibility = static_cast<std::int32_t>(rows.visible);
      }
      leaf.area = static_cast<std::uint8_t>(in.index(in.i16(), bsp_.areas.size(), "area"));
      bounds(in);
      leaf.faces = checked_range(in, {in.u16(), in.u16()}, map_.leaf_faces.size(), "leafface");
      quake::count_use(in, faces, leaf.faces, map_.leaf_faces.size());
      bsp_.leaf_brush_ranges.push_back(checked_range(in, {in.u16(), in.u16()}, bsp_.leaf_brushes.size(), "leafbrush"));
      quake::count_use(in, brushes, bsp_.leaf_brush_ranges.back(), bsp_.leaf_brushes.size());
      return leaf;
    });
  }

  std::int32_t child(CheckedReader& in) const {
    const std::int32_t number = in.i32();
    if (number < 0) {
      in.index(~number, map_.leaves.size(), "leaf");
    } else {
      in.index(number, bytes(Lump::Nodes).size() / node_size, "node");
    }
    return number;
  }

  void read_tree() {
    std::size_t listed = 0;
    map_.nodes = table(Lump::Nodes, node_size, [&](CheckedReader& in) {
      const Bsp::Side& divider = plane(in, in.u32());
      bsp_.node_plane_types.push_back(divider.plane_type);
      LitMap::Node node{divider.plane, {child(in), child(in)}, bounds(in)};
      node.faces = checked_range(in, {in.u16(), in.u16()}, map_.faces.size(), "face");
      quake::count_use(in, listed, node.faces, map_.faces.size());
      return node;
    });
    map_.parts = table(Lump::Models, 48, [&](CheckedReader& in) {
      LitMap::Part part{.bounds = {in.point(), in.point()}};
      in.skip(12);
      part.root = child(in);
      part.faces = checked_range(in, {in.u32(), in.u32()}, map_.faces.size(), "face");
      return part;
    });
    if (map_.parts.empty()) reader(Lump::Models).fail("there are none");
    const CheckedReader nodes = reader(Lump::Nodes);
    quake::DepthGauge<LitMap::Node> gauge(map_.nodes, nodes);
    for (const LitMap::Part& part : map_.parts) gauge.height_of(part.root);
    quake::check_parents(map_, nodes);
  }

  std::vector<Bsp::Side> planes_;
  std::vector<Layout> layouts_;
  Bsp bsp_;
  LitMap& map_ = bsp_.map;
};

void add_row(const Bsp& bsp, std::int32_t cluster, std::uint32_t Bsp::Cluster::* row, ClusterSet& set) {
  set.bits.resize((bsp.map.clusters + 7) / 8);
  if (cluster < 0) return;
  if (bsp.clusters.empty()) {
    std::ranges::fill(set.bits, 0xFF);
  } else {
    add_packed_bits(bsp.map.visibility.subspan(bsp.clusters[cluster].*row), set.bits);
  }
}

}  // namespace

void Bsp::add_visible_from(std::int32_t cluster, ClusterSet& set) const {
  add_row(*this, cluster, &Cluster::visible, set);
}

void Bsp::add_audible_from(std::int32_t cluster, ClusterSet& set) const {
  add_row(*this, cluster, &Cluster::audible, set);
}

bool has_bsp_signature(ByteSpan bytes) { return as_text(bytes).starts_with(signature); }

Bsp read_bsp(const File& file) { return BspReader(file).read(); }

}  // namespace mesquite::formats::quake2
