#include "support/quake3_maps.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <string_view>

#include "base/byte_writer.hpp"

namespace mesquite::test {
namespace {

using namespace formats::quake3;

constexpr std::array<Vec3, 6> directions{{{-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}}};
constexpr std::uint8_t grey = 48;

std::uint32_t size_of(const auto& list) { return static_cast<std::uint32_t>(list.size()); }

Box joined(const Box& a, const Box& b) { return {lowest(a.low, b.low), highest(a.high, b.high)}; }

class Compiler {
 public:
  explicit Compiler(const Quake3Map& source) : source_(source) {
    map.entities = source.entities;
    map.shaders = source.shaders;
    map.planes = source.partitions;
    for (const Quake3Map::Model& model : source.models) add_model(model);
    add_branch({});
    map.cluster_count = static_cast<int>(map.leaves.size());
    map.area_count = 2;
  }

  Map map;

 private:
  void add_model(const Quake3Map::Model& source) {
    const std::uint32_t first_surface = size_of(map.surfaces);
    const std::uint32_t first_brush = size_of(map.brushes);
    for (const Quake3Map::Brush& brush : source.brushes) add_brush(brush);
    for (const Quake3Map::Patch& patch : source.patches) {
      MapSurface& surface = add_surface(patch.points, {0, 0, 1}, patch.shader);
      surface.kind = MapSurface::Kind::Patch;
      surface.patch_width = patch.width;
      surface.patch_height = static_cast<int>(patch.points.size()) / patch.width;
    }
    MapModel& model =
        map.models.emplace_back(MapModel{.surfaces = {first_surface, size_of(map.surfaces) - first_surface},
                                         .brushes = {first_brush, size_of(source.brushes)}});
    if (model.surfaces.count > 0) model.bounds = surface_bounds_[first_surface];
    for (const Box& bounds : model.surfaces.of(surface_bounds_)) model.bounds = joined(model.bounds, bounds);
  }

  MapSurface& add_surface(const std::vector<Vec3>& points, Vec3 normal, std::uint32_t shader) {
    const Range vertices{size_of(map.vertices), size_of(points)};
    Box& bounds = surface_bounds_.emplace_back(Box{points.front(), points.front()});
    for (const Vec3 point : points) {
      bounds = joined(bounds, {point, point});
      const std::array texture{(normal.x != 0 ? point.y : point.x) / 64, (normal.z != 0 ? point.y : point.z) / -64};
      map.vertices.push_back({point, texture, {0.5F, 0.5F}, normal, {grey, grey, grey, 255}});
    }
    return map.surfaces.emplace_back(
        MapSurface{.shader = shader, .lightmap = 0, .vertices = vertices, .normal = normal});
  }

  void add_brush(const Quake3Map::Brush& brush) {
    const auto shader = static_cast<std::uint32_t>(brush.shader);
    const auto add_side = [&](const Plane& plane) {
      map.brush_sides.push_back({size_of(map.planes), shader});
      map.planes.push_back(plane);
    };
    map.brushes.push_back({{size_of(map.brush_sides), size_of(directions) + size_of(brush.cuts)}, shader});
    brush_bounds_.push_back(brush.box);
    for (const Vec3 normal : directions) {
      add_side({normal, dot(normal, brush.box.corner_towards(normal))});
      const Vec3 up{normal.z, normal.x, normal.y};
      const Vec3 right = cross(up, normal);
      const auto corner = [&](Vec3 way) { return brush.box.corner_towards(normal + way); };
      add_surface({corner(up - right), corner(up + right), corner(right - up), corner(-right - up)}, normal, shader)
          .indices = {0, 6};
    }
    for (const Plane& cut : brush.cuts) add_side(cut);
    map.indices = {0, 1, 2, 0, 2, 3};
  }

  static Range list_touching(const std::vector<Plane>& region, Range members, const std::vector<Box>& bounds,
                             std::vector<std::uint32_t>& list) {
    const std::uint32_t first = size_of(list);
    for (std::uint32_t number = 0; number < members.count; ++number) {
      const auto reaches = [&](const Plane& plane) {
        return plane.height_of(bounds[number].corner_towards(plane.normal)) >= 0;
      };
      if (std::ranges::all_of(region, reaches)) list.push_back(number);
    }
    return {first, size_of(list) - first};
  }

  // The region is in front of all its planes.
  std::int32_t add_branch(std::vector<Plane> region) {
    const MapModel& world = map.models.front();
    if (region.size() == source_.partitions.size()) {
      map.leaves.push_back({.cluster = static_cast<int>(map.leaves.size()),
                            .area = region.front().normal == source_.partitions.front().normal ? 0 : 1,
                            .bounds = world.bounds,
                            .surfaces = list_touching(region, world.surfaces, surface_bounds_, map.leaf_surfaces),
                            .brushes = list_touching(region, world.brushes, brush_bounds_, map.leaf_brushes)});
      return -static_cast<std::int32_t>(map.leaves.size());
    }
    const std::size_t number = map.nodes.size();
    map.nodes.push_back({.plane = size_of(region), .bounds = world.bounds});
    region.push_back(source_.partitions[region.size()]);
    const std::int32_t front = add_branch(region);
    region.back() = region.back().flipped();
    const std::int32_t back = add_branch(region);
    map.nodes[number].children = {front, back};
    return static_cast<std::int32_t>(number);
  }

  const Quake3Map& source_;
  std::vector<Box> surface_bounds_;
  std::vector<Box> brush_bounds_;
};

class Writer : public ByteWriter {
 public:
  void put(std::integral auto value) { u32(value); }
  void put(float value) { f32(value); }
  void put(Vec3 point) { put_all(point.x, point.y, point.z); }
  void put(Range range) { put_all(range.first, range.count); }
  void put(const std::string& name) { append(bytes_of(name)).append(Bytes(64 - name.size())); }
  void put(const Box& box) {
    for (const Vec3 corner : {box.low, box.high})
      put_all(truncated(corner.x), truncated(corner.y), truncated(corner.z));
  }
  void put(const MapShader& shader) { put_all(shader.name, shader.surface_flags, shader.contents); }
  void put(const Plane& plane) { put_all(plane.normal, plane.distance); }
  void put(const Node& node) { put_all(node.plane, node.children[0], node.children[1], node.bounds); }
  void put(const Leaf& leaf) { put_all(leaf.cluster, leaf.area, leaf.bounds, leaf.surfaces, leaf.brushes); }
  void put(const MapModel& model) { put_all(model.bounds.low, model.bounds.high, model.surfaces, model.brushes); }
  void put(const Brush& brush) { put_all(brush.sides, brush.shader); }
  void put(const BrushSide& side) { put_all(side.plane, side.shader); }
  void put(const MapFog& fog) { put_all(fog.shader, fog.brush, fog.visible_side); }
  void put(const MapVertex& vertex) {
    put_all(vertex.position, vertex.texture[0], vertex.texture[1], vertex.lightmap[0], vertex.lightmap[1],
            vertex.normal);
    append(vertex.colour);
  }
  void put(const MapSurface& surface) {
    put_all(surface.shader, surface.fog, static_cast<int>(surface.kind), surface.vertices, surface.indices,
            surface.lightmap, 0, 0, 0, 0, surface.flare_origin, surface.flare_colour, Vec3{}, surface.normal,
            surface.patch_width, surface.patch_height);
  }
  void put_all(const auto&... values) { (put(values), ...); }
};

Bytes lump_of(const auto& entries) {
  Writer out;
  for (const auto& entry : entries) out.put(entry);
  return out.release();
}

Bytes given_or_grey(ByteSpan given, std::size_t size) {
  return given.empty() ? Bytes(size, grey) : Bytes(given.begin(), given.end());
}

std::size_t light_grid_points(const Map& map) {
  constexpr Vec3 cell{64, 64, 128};
  const Box bounds = map.models.empty() ? Box{} : map.models.front().bounds;
  std::size_t count = 1;
  for (int axis = 0; axis < 3; ++axis)
    count *= std::clamp(
        truncated(std::floor(bounds.high[axis] / cell[axis]) - std::ceil(bounds.low[axis] / cell[axis]) + 1), 0, 64);
  return count;
}

Bytes visibility_of(const Map& map) {
  if (!map.visibility.empty())
    return ByteWriter().u32(map.cluster_count).u32(map.visibility_row_size).append(map.visibility).release();
  const std::size_t row_size = (map.cluster_count + 7) / 8;
  return ByteWriter().u32(map.cluster_count).u32(row_size).append(Bytes(map.cluster_count * row_size, 255)).release();
}

}  // namespace

Map Quake3Map::compile() const { return Compiler(*this).map; }

Bytes Quake3Map::bytes() const { return quake3_bsp(compile()); }

Bytes quake3_bsp(const Map& map) {
  const std::array lumps{ByteWriter().append(bytes_of(map.entities)).u8(0).release(),
                         lump_of(map.shaders),
                         lump_of(map.planes),
                         lump_of(map.nodes),
                         lump_of(map.leaves),
                         lump_of(map.leaf_surfaces),
                         lump_of(map.leaf_brushes),
                         lump_of(map.models),
                         lump_of(map.brushes),
                         lump_of(map.brush_sides),
                         lump_of(map.vertices),
                         lump_of(map.indices),
                         lump_of(map.fogs),
                         lump_of(map.surfaces),
                         given_or_grey(map.lightmaps, std::size_t{3} * lightmap_side * lightmap_side),
                         given_or_grey(map.light_grid, 8 * light_grid_points(map)),
                         visibility_of(map)};
  ByteWriter header;
  ByteWriter body;
  header.append(bytes_of("IBSP")).u32(46);
  for (const Bytes& lump : lumps) {
    header.u32(8 + 8 * lumps.size() + body.size()).u32(lump.size());
    body.append(lump).append(Bytes(-lump.size() % 4));
  }
  return header.append(body.bytes()).release();
}

Quake3Map quake3_room() {
  constexpr Box hollow{{-512, -512, 0}, {512, 512, 256}};
  Quake3Map room;
  room.entities += R"({
"classname" "info_player_deathmatch"
"origin" "-256 0 32"
}
{
"classname" "info_player_deathmatch"
"origin" "256 0 32"
"angle" "180"
}
{
"classname" "func_door"
"model" "*1"
"angle" "-1"
}
)";
  room.shaders.push_back({"textures/test/water", 0, 32});
  Quake3Map::Model& world = room.models.front();
  for (int axis = 0; axis < 3; ++axis) {
    Box before = hollow.widened(all_axes(16));
    Box after = before;
    before.high[axis] = hollow.low[axis];
    after.low[axis] = hollow.high[axis];
    world.brushes.insert(world.brushes.end(), {{before}, {after}});
  }
  world.brushes.push_back({{{-512, -512, 0}, {-384, -384, 64}}, 1});
  std::vector<Vec3>& arch = world.patches.emplace_back().points;
  for (const float y : {256.0F, 320.0F, 384.0F}) arch.insert(arch.end(), {{-128, y, 0}, {0, y, 128}, {128, y, 0}});
  room.models.emplace_back().brushes.push_back({{{-16, -384, 0}, {16, -256, 128}}});
  return room;
}

}  // namespace mesquite::test
