#include "formats/quake/bsp.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "formats/quake/bsp_textures.hpp"
#include "formats/quake/map_lumps.hpp"

namespace mesquite::formats::quake {
namespace {

using namespace std::string_view_literals;

enum class Lump : std::uint8_t {
  Entities,
  Planes,
  Textures,
  Vertices,
  Visibility,
  Nodes,
  TextureInfo,
  Faces,
  Light,
  ClipNodes,
  Leaves,
  LeafFaces,
  Edges,
  FaceEdges,
  Models
};

constexpr std::array<std::string_view, 15> lump_names{"entities", "planes",       "textures", "vertices",  "visibility",
                                                      "nodes",    "texinfo",      "faces",    "lighting",  "clipnodes",
                                                      "leaves",   "marksurfaces", "edges",    "surfedges", "models"};
constexpr std::size_t map_header_size = 4 + 8 * lump_names.size();
constexpr std::size_t model_size = 64;

struct Dialect {
  std::string_view signature;
  std::size_t index_size;
  std::size_t bound_size;
};

constexpr std::array dialects{Dialect{"\x1d\0\0\0"sv, 2, 2}, Dialect{"2PSB", 4, 2}, Dialect{"BSP2", 4, 4}};

const Dialect* dialect_of(ByteSpan bytes) {
  const auto* const found = std::ranges::find(dialects, as_text(bytes).substr(0, 4), &Dialect::signature);
  return found != dialects.end() ? found : nullptr;
}

struct TextureInfo {
  LitMap::TextureAxis s;
  LitMap::TextureAxis t;
  std::uint32_t texture = 0;
};

ByteSpan directory_of(const File& file) {
  const std::uint32_t version = ByteReader(file.bytes, file.name, map_remedy).u32();
  if (dialect_of(file.bytes) == nullptr) {
    throw DataError(file.name,
                    version == 30 ? "it is a map for Half-Life" : "it is not a Quake map of version 29 or BSP2",
                    map_remedy);
  }
  return file.bytes.subspan(4);
}

class BspReader : MapLumps<Lump> {
 public:
  BspReader(const File& file, const Diagnostics& warn)
      : MapLumps(file, directory_of(file), lump_names), file_(file), warn_(warn), dialect_(dialect_of(file.bytes)) {}

  Bsp read() {
    map_.file = file_;
    map_.light = bytes(Lump::Light);
    map_.visibility = bytes(Lump::Visibility);
    map_.textures = read_bsp_textures(bytes(Lump::Textures), file_.name, warn_);
    planes_ = table(Lump::Planes, 20, [](CheckedReader& in) { return Plane{in.point(), in.number()}; });
    map_.corners = corners(dialect_->index_size);
    read_faces();
    read_leaves();
    read_nodes();
    read_box_hulls();
    read_parts();
    check_trees();
    const std::string_view entities = as_text(bytes(Lump::Entities));
    bsp_.entities = entities.substr(0, entities.find('\0'));
    return std::move(bsp_);
  }

 private:
  std::size_t sized(std::size_t fixed, std::size_t indices, std::size_t bounds = 0) const {
    return fixed + indices * dialect_->index_size + bounds * dialect_->bound_size;
  }

  std::uint32_t word(CheckedReader& in) const { return dialect_->index_size == 2 ? in.u16() : in.u32(); }
  Plane plane(CheckedReader& in, std::uint32_t number) const {
    return planes_[in.index(number, planes_.size(), "plane")];
  }

  // In the narrow form, large maps use the numbers past 32767 for nodes too.
  std::int32_t child(CheckedReader& in, std::size_t node_count) const {
    const std::uint32_t number = word(in);
    if (number < node_count) return static_cast<std::int32_t>(number);
    const auto negative = static_cast<std::int32_t>(dialect_->index_size == 2 ? number - 0x10000 : number);
    if (negative >= 0) in.index(negative, node_count, "node");
    return negative;
  }

  Box bounds(CheckedReader& in) const {
    const auto next = [&] { return dialect_->bound_size == 2 ? in.i16() : in.f32(); };
    return {{next(), next(), next()}, {next(), next(), next()}};
  }

  void read_faces() {
    const std::vector infos = table(Lump::TextureInfo, 40, [&](CheckedReader& in) {
      TextureInfo info{{in.point(), in.number()}, {in.point(), in.number()}};
      // The last stands in for any that is missing.
      info.texture = std::min<std::size_t>(in.u32(), map_.textures.size() - 1);
      return info;
    });
    map_.faces = table(Lump::Faces, sized(12, 4), [&](CheckedReader& in) {
      LitMap::Face face{.plane = plane(in, word(in))};
      if (word(in) != 0) face.plane = face.plane.flipped();
      const LitMap::Range corners = corner_range(in, {in.u32(), word(in)}, map_);
      const TextureInfo& info = infos[in.index(word(in), infos.size(), "texinfo")];
      face = {face.plane, corners.first, corners.count, info.texture, info.s, info.t};
      face.styles = {in.u8(), in.u8(), in.u8(), in.u8()};
      face.first_sample = in.u32();
      const LitMap::Finish finish = map_.textures[face.texture].finish;
      place_lightmap(face, map_, finish != LitMap::Finish::Liquid && finish != LitMap::Finish::Sky);
      return face;
    });
  }

  void read_leaves() {
    map_.leaf_faces = table(Lump::LeafFaces, sized(0, 1),
                            [&](CheckedReader& in) { return in.index(word(in), map_.faces.size(), "face"); });
    std::size_t listed = 0;
    map_.leaves = table(Lump::Leaves, sized(12, 2, 6), [&](CheckedReader& in) {
      LitMap::Leaf leaf{.contents = in.i32(), .visibility = in.i32()};
      if (leaf.contents >= 0) leaf.contents = contents::solid;
      if (std::cmp_greater_equal(leaf.visibility, map_.visibility.size())) leaf.visibility = -1;
      bounds(in);
      leaf.faces = checked_range(in, {word(in), word(in)}, map_.leaf_faces.size(), "marksurface");
      count_use(in, listed, leaf.faces, map_.leaf_faces.size());
      leaf.ambience = {in.u8(), in.u8(), in.u8(), in.u8()};
      return leaf;
    });
  }

  void read_nodes() {
    const std::size_t size = sized(4, 4, 6);
    const std::size_t count = bytes(Lump::Nodes).size() / size;
    std::size_t listed = 0;
    map_.nodes = table(Lump::Nodes, size, [&](CheckedReader& in) {
      LitMap::Node node{plane(in, in.u32()), {child(in, count), child(in, count)}, bounds(in)};
      node.faces = checked_range(in, {word(in), word(in)}, map_.faces.size(), "face");
      count_use(in, listed, node.faces, map_.faces.size());
      HullNode& hull = bsp_.point_nodes.emplace_back(HullNode{node.plane, node.children});
      for (std::int32_t& child : hull.children) child = as_hull_child(in, child);
      return node;
    });
  }

  std::int32_t as_hull_child(const CheckedReader& in, std::int32_t child) const {
    if (child < 0) return map_.leaves[in.index(~child, map_.leaves.size(), "leaf")].contents;
    return static_cast<std::int32_t>(in.index(child, bytes(Lump::Nodes).size() / sized(4, 4, 6), "node"));
  }

  void read_box_hulls() {
    const std::size_t count = bytes(Lump::ClipNodes).size() / sized(4, 2);
    bsp_.box_nodes = table(Lump::ClipNodes, sized(4, 2), [&](CheckedReader& in) {
      return HullNode{plane(in, in.u32()), {child(in, count), child(in, count)}};
    });
  }

  void read_parts() {
    map_.parts = table(Lump::Models, model_size, [&](CheckedReader& in) {
      LitMap::Part part{.bounds = {in.point(), in.point()}};
      in.skip(12);
      part.root = in.i32();
      // Models that nothing bumps into are compiled without the hulls for boxes.
      const auto box_root = [&] {
        const std::int32_t root = in.i32();
        return std::cmp_less(root, bsp_.box_nodes.size()) ? root : contents::empty;
      };
      bsp_.hull_roots.push_back({as_hull_child(in, part.root), box_root(), box_root()});
      in.skip(4);
      const std::size_t leaves = in.u32();
      if (bsp_.hull_roots.size() == 1) map_.world_leaves = std::min(leaves, map_.leaves.size());
      part.faces = checked_range(in, {in.u32(), in.u32()}, map_.faces.size(), "face");
      return part;
    });
    if (map_.parts.empty()) reader(Lump::Models).fail("there are none");
  }

  void check_trees() const {
    const CheckedReader nodes = reader(Lump::Nodes);
    const CheckedReader clip_nodes = reader(Lump::ClipNodes);
    DepthGauge<HullNode> points(bsp_.point_nodes, nodes);
    DepthGauge<HullNode> boxes(bsp_.box_nodes, clip_nodes);
    for (const auto& [point, player, monster] : bsp_.hull_roots) {
      points.height_of(point);
      boxes.height_of(player);
      boxes.height_of(monster);
    }
    check_parents(map_, nodes);
  }

  const File& file_;
  const Diagnostics& warn_;
  const Dialect* dialect_;
  std::vector<Plane> planes_;
  Bsp bsp_;
  LitMap& map_ = bsp_.map;
};

void add_colours(LitMap& map, const File& lit, const Diagnostics& warn) {
  constexpr std::string_view header = "QLIT\1\0\0\0"sv;
  if (!as_text(lit.bytes).starts_with(header)) {
    warn(fmt::format("{}: it is left out, since it is not coloured light of version 1", lit.name));
  } else if (lit.bytes.size() != header.size() + 3 * map.light.size()) {
    warn(fmt::format("{}: it is left out, since it was made for another version of the map", lit.name));
  } else {
    map.colours = {lit.name, lit.bytes.subspan(header.size()), lit.owner};
  }
}

}  // namespace

bool has_bsp_signature(ByteSpan bytes) { return dialect_of(bytes) != nullptr; }

std::size_t count_bsp_parts(ByteSpan bytes) {
  if (bytes.size() < map_header_size) return 0;
  return ByteReader(bytes.subspan(map_header_size - 4), {}).u32() / model_size;
}

Bsp read_bsp(const File& file, const std::optional<File>& lit, const Diagnostics& warn) {
  Bsp bsp = BspReader(file, warn).read();
  if (lit) add_colours(bsp.map, *lit, warn);
  return bsp;
}

}  // namespace mesquite::formats::quake
