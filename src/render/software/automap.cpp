#include "render/software/automap.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numbers>
#include <optional>
#include <stdexcept>
#include <utility>
#include <variant>

#include "base/bytes.hpp"
#include "render/software/surface_writer.hpp"

namespace mesquite::render::software {
namespace {

// In the map's units. North is towards greater y.
struct MapPoint {
  double x = 0;
  double y = 0;
};

// Where they meet, the later shows.
enum class Ink : std::uint8_t { Paper, Step, Wall, Door, Thing, Watcher };

constexpr formats::Palette inks{automap_colours::paper, automap_colours::step,  automap_colours::wall,
                                automap_colours::door,  automap_colours::thing, automap_colours::watcher};

// Draws lines and dots around the eye.
class Plotter {
 public:
  Plotter(const scene::Viewport& viewport, std::uint8_t* pixels, MapPoint eye)
      : pixels_(pixels),
        width_(viewport.width),
        height_(viewport.height),
        eye_(eye),
        x_scale_(viewport.width / automap_span),
        y_scale_(x_scale_ / viewport.pixel_aspect) {}

  // From the eye to the picture's edges.
  MapPoint reach() const { return {automap_span / 2, height_ / (2 * y_scale_)}; }

  // A pixel for each that it passes along its longer axis. The ends may be anywhere.
  void line(MapPoint from, MapPoint to, Ink ink) const {
    MapPoint start = to_pixels(from);
    MapPoint end = to_pixels(to);
    struct Axis {
      int size;
      std::ptrdiff_t stride;
    };
    Axis along{width_, 1};
    Axis across{height_, width_};
    if (std::abs(end.y - start.y) > std::abs(end.x - start.x)) {
      std::swap(start.x, start.y);
      std::swap(end.x, end.y);
      std::swap(along, across);
    }
    if (end.x < start.x) std::swap(start, end);
    const double slope = end.x > start.x ? (end.y - start.y) / (end.x - start.x) : 0;
    const Interval steps{0, along.size};
    std::uint8_t* const pixels = pixels_;
    for (int step = steps.clamp(to_integer(start.x)), last = steps.clamp(to_integer(end.x + 1)); step < last; ++step) {
      const double place = start.y + (std::min(std::max(step + 0.5, start.x), end.x) - start.x) * slope;
      if (place >= 0 && place < across.size)
        mark(pixels[step * along.stride + static_cast<int>(place) * across.stride], ink);
    }
  }

  void dot(MapPoint place) const {
    constexpr double breadth = 24;
    const int side = std::max(1, static_cast<int>(breadth * x_scale_));
    const auto around = [&](double middle, int size) {
      const std::int64_t first = to_fixed_point<8>(middle - (side - 1) / 2.0) >> 8;
      return Interval{Interval{0, size}.clamp(first), Interval{0, size}.clamp(first + side)};
    };
    const auto [x, y] = to_pixels(place);
    const Rect rect{around(x, width_), around(y, height_)};
    for (std::ptrdiff_t row = rect.rows.first; row < rect.rows.end; ++row)
      for (int column = rect.columns.first; column < rect.columns.end; ++column)
        mark(pixels_[row * width_ + column], Ink::Thing);
  }

  // The angle is anticlockwise from east.
  void arrow(double radians) const {
    const auto at = [&](double ahead, double left) {
      return MapPoint{eye_.x + ahead * std::cos(radians) - left * std::sin(radians),
                      eye_.y + ahead * std::sin(radians) + left * std::cos(radians)};
    };
    for (const MapPoint end : {at(-48, 0), at(24, 36), at(24, -36)}) line(at(72, 0), end, Ink::Watcher);
  }

 private:
  static void mark(std::uint8_t& pixel, Ink ink) { pixel = std::max(pixel, static_cast<std::uint8_t>(ink)); }

  MapPoint to_pixels(MapPoint point) const {
    return {width_ / 2.0 + (point.x - eye_.x) * x_scale_, height_ / 2.0 - (point.y - eye_.y) * y_scale_};
  }

  std::uint8_t* pixels_;
  int width_;
  int height_;
  MapPoint eye_;
  double x_scale_;  // Pixels for each unit.
  double y_scale_;
};

Ink ink_of(const formats::doom::Line& line, const scene::SectorWorld& world) {
  if (!line.back) return Ink::Wall;
  const scene::SectorLook& front = world.sectors[world.map->sides[line.front].sector.index];
  const scene::SectorLook& back = world.sectors[world.map->sides[line.back].sector.index];
  if (front.floor == back.floor) return front.ceiling != back.ceiling ? Ink::Door : Ink::Paper;
  return std::min(front.ceiling, back.ceiling) > std::max(front.floor, back.floor) ? Ink::Step : Ink::Door;
}

void plot_world(const scene::SectorWorld& world, const scene::Viewport& viewport, std::uint8_t* pixels) {
  using formats::doom::Point;
  const auto place = [](Point point) { return MapPoint{point.x.to_double(), point.y.to_double()}; };
  const Plotter plotter(viewport, pixels, place(world.eye));
  // A bit for each edge of the picture that a point lies beyond.
  const auto edges_passed = [&, across = to_integer(plotter.reach().x) + 1,
                             up = to_integer(plotter.reach().y) + 1](Point point) {
    const int x = point.x.to_int() - world.eye.x.to_int();
    const int y = point.y.to_int() - world.eye.y.to_int();
    return (x < -across ? 1 : 0) | (x > across ? 2 : 0) | (y < -up ? 4 : 0) | (y > up ? 8 : 0);
  };
  const std::span vertices = world.vertices();
  for (const formats::doom::Line& line : world.map->lines) {
    const Point from = vertices[line.from.index];
    const Point to = vertices[line.to.index];
    if ((edges_passed(from) & edges_passed(to)) != 0) continue;
    if (const Ink ink = ink_of(line, world); ink != Ink::Paper) plotter.line(place(from), place(to), ink);
  }
  for (const scene::WorldSprite& sprite : world.sprites)
    if (edges_passed(sprite.position) == 0) plotter.dot(place(sprite.position));
  plotter.arrow(world.facing.to_signed() * (std::numbers::pi / 0x8000'0000));
}

void plot_world(const scene::TileWorld& world, const scene::Viewport& viewport, std::uint8_t* pixels) {
  const auto place = [](double x, double y) { return MapPoint{units_per_tile * x, -units_per_tile * y}; };
  const auto& tiles = world.grid->tiles;
  const auto is_wall = [&](int x, int y) { return !tiles[{x, y}].is_open() && !tiles[{x, y}].is_door(); };
  const Plotter plotter(viewport, pixels, place(world.player.x.to_double(), world.player.y.to_double()));
  const auto around = [](int middle, double reach) {
    const std::int64_t tiles_reached = to_integer(reach / units_per_tile) + 2;
    constexpr Interval grid{0, scene::grid_side};
    return Interval{grid.clamp(middle - tiles_reached), grid.clamp(middle + tiles_reached)};
  };
  const Rect reached{around(world.player.spot().x, plotter.reach().x),
                     around(world.player.spot().y, plotter.reach().y)};
  for (int x = reached.columns.first; x < reached.columns.end; ++x) {
    for (int y = reached.rows.first; y < reached.rows.end; ++y) {
      if (x > 0 && is_wall(x, y) != is_wall(x - 1, y)) plotter.line(place(x, y), place(x, y + 1), Ink::Wall);
      if (y > 0 && is_wall(x, y) != is_wall(x, y - 1)) plotter.line(place(x, y), place(x + 1, y), Ink::Wall);
      if (!tiles[{x, y}].is_door()) continue;
      const double gap = Fixed{world.grid->door_gaps[tiles[{x, y}].number()]}.to_double();
      if (tiles[{x, y - 1}].is_beside_door() && tiles[{x, y + 1}].is_beside_door()) {
        plotter.line(place(x + 0.5, y + gap), place(x + 0.5, y + 1), Ink::Door);
      } else {
        plotter.line(place(x + gap, y + 0.5), place(x + 1, y + 0.5), Ink::Door);
      }
    }
  }
  for (const scene::TileSprite& sprite : world.sprites)
    plotter.dot(place(sprite.position.x.to_double(), sprite.position.y.to_double()));
  plotter.arrow(world.degrees * (std::numbers::pi / 180));
}

// Rooms lie over one another, so a map of faces is shown as a builder's plan is: where level planes cut it. These are
// so far below the eye: level with it, at the ankles, and a step down.
constexpr std::array<float, 3> cut_drops{0, 42, 54};

void plot_cuts(const formats::LitMap& map, formats::LitMap::Range faces, const auto& placed, float eye_z, Ink eye_ink,
               Ink low_ink, const Plotter& plotter) {
  for (const formats::LitMap::Face& face : std::span(map.faces).subspan(faces.first, faces.count)) {
    if (face.corner_count == 0 || map.textures[face.texture].finish == formats::LitMap::Finish::Liquid) continue;
    std::array<std::optional<MapPoint>, cut_drops.size()> starts;
    Vec3 from = placed(map.corners_of(face).back());
    for (const Vec3 corner : map.corners_of(face)) {
      const Vec3 to = placed(corner);
      for (std::size_t cut = 0; cut < starts.size(); ++cut) {
        const float height = eye_z - cut_drops[cut];
        if ((from.z < height) == (to.z < height)) continue;
        const Vec3 crossing = between(from, to, (height - from.z) / (to.z - from.z));
        const MapPoint end{crossing.x, crossing.y};
        if (const std::optional start = std::exchange(starts[cut], end))
          plotter.line(*start, end, cut == 0 ? eye_ink : low_ink);
      }
      from = to;
    }
  }
}

void plot_cuts_under(const formats::LitMap& map, std::int32_t child, const Box& slab, const Plotter& plotter) {
  for (; child >= 0 && map.nodes[child].bounds.touches(slab); child = map.nodes[child].children[1]) {
    const formats::LitMap::Node& node = map.nodes[child];
    if (std::abs(node.plane.normal.z) < 1)
      plot_cuts(map, node.faces, std::identity{}, slab.high.z, Ink::Wall, Ink::Step, plotter);
    plot_cuts_under(map, node.children[0], slab, plotter);
  }
}

void plot_world(const scene::LightmapWorld& world, const scene::Viewport& viewport, std::uint8_t* pixels) {
  const Vec3 eye = world.eye.origin;
  const Plotter plotter(viewport, pixels, {eye.x, eye.y});
  const Vec3 reach{static_cast<float>(plotter.reach().x), static_cast<float>(plotter.reach().y), 0};
  plot_cuts_under(*world.map, world.map->parts[0].root, {eye - reach - Vec3{0, 0, cut_drops.back()}, eye + reach},
                  plotter);

  const auto mark = [&](Vec3 place) { plotter.dot({place.x, place.y}); };
  for (const scene::PartInstance& part : world.parts) {
    const formats::LitMap::Part& shape = part.map->parts[part.part];
    const auto placed = [&](Vec3 own) { return part.placement.to_world(own); };
    if (part.label == scene::labels::wall) {
      plot_cuts(*part.map, shape.faces, placed, eye.z, Ink::Door, Ink::Door, plotter);
    } else {
      mark(placed(shape.bounds.centre()));
    }
  }
  for (const scene::MeshInstance& mesh : world.meshes)
    if (!mesh.is_held) mark(mesh.placement.origin);
  for (const scene::SpriteInstance& sprite : world.sprites) mark(sprite.origin);
  plotter.arrow(std::atan2(world.eye.axes.forward.y, world.eye.axes.forward.x));
}

void plot_world(const auto& /*no_map*/, const scene::Viewport& /*viewport*/, std::uint8_t* /*pixels*/) {}

}  // namespace

void draw_automap(const scene::Frame& frame, const Surface& surface) {
  const scene::Viewport& viewport = surface.viewport;
  if (surface.format == PixelFormat::Indexed8) throw std::invalid_argument("an automap has no palette");
  if (surface.pixels == nullptr || viewport.width < 1 || viewport.height < 1) return;
  Bytes pixels(static_cast<std::size_t>(viewport.width) * viewport.height);
  for (const scene::Pass& pass : frame.passes)
    std::visit([&](const auto& kind) { plot_world(kind, viewport, pixels.data()); }, pass);
  static const Kernels& kernels = *supported_kernels().front();
  SurfaceWriter(surface, &inks)
      .write({pixels.data(), viewport.width}, {{0, viewport.width}, {0, viewport.height}}, *kernels.rows);
}

}  // namespace mesquite::render::software
