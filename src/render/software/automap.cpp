#include "render/software/automap.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <numbers>
#include <stdexcept>
#include <variant>

#include "render/software/surface_writer.hpp"

namespace mesquite::render::software {
namespace {

// In the map's units. North is towards greater y.
struct MapPoint {
  double x = 0;
  double y = 0;
};

// Draws lines and dots around the eye.
class Plotter {
 public:
  Plotter(const Surface& surface, MapPoint eye)
      : surface_(surface),
        eye_(eye),
        x_scale_(surface.viewport.width / automap_span),
        y_scale_(x_scale_ / surface.viewport.pixel_aspect) {}

  // From the eye to the picture's edges.
  MapPoint reach() const { return {automap_span / 2, surface_.viewport.height / (2 * y_scale_)}; }

  void take(std::uint32_t colour) {
    SurfaceWriter({.format = surface_.format, .pixels = ink_.data()}, nullptr).write({&colour, 1}, 0, 0);
  }

  // A pixel for each that it passes along its longer axis. The ends may be anywhere.
  void line(MapPoint from, MapPoint to) const {
    MapPoint start = to_pixels(from);
    MapPoint end = to_pixels(to);
    const int width = surface_.viewport.width;
    const int height = surface_.viewport.height;
    if (std::max(start.x, end.x) < 0 || std::min(start.x, end.x) >= width) return;
    if (std::max(start.y, end.y) < 0 || std::min(start.y, end.y) >= height) return;
    const bool is_steep = std::abs(end.y - start.y) > std::abs(end.x - start.x);
    if (is_steep) {
      std::swap(start.x, start.y);
      std::swap(end.x, end.y);
    }
    if (end.x < start.x) std::swap(start, end);
    const double slope = end.x > start.x ? (end.y - start.y) / (end.x - start.x) : 0;
    const Interval along{0, is_steep ? height : width};
    const int last = along.clamp(to_integer(end.x + 1));
    for (int step = along.clamp(to_integer(start.x)); step < last; ++step) {
      const double across = start.y + (std::min(std::max(step + 0.5, start.x), end.x) - start.x) * slope;
      is_steep ? plot(across, step) : plot(step, across);
    }
  }

  void dot(MapPoint place) const {
    constexpr double breadth = 24;
    const int side = std::max(1, static_cast<int>(std::lround(breadth * x_scale_)));
    const auto [x, y] = to_pixels(place);
    const double margin = (side - 1) / 2.0;
    for (int row = 0; row < side; ++row)
      for (int column = 0; column < side; ++column) plot(x - margin + column, y - margin + row);
  }

  // The angle is anticlockwise from east.
  void arrow(double radians) {
    const auto at = [&](double ahead, double left) {
      return MapPoint{eye_.x + ahead * std::cos(radians) - left * std::sin(radians),
                      eye_.y + ahead * std::sin(radians) + left * std::cos(radians)};
    };
    take(automap_colours::watcher);
    for (const MapPoint end : {at(-48, 0), at(24, 36), at(24, -36)}) line(at(72, 0), end);
  }

 private:
  MapPoint to_pixels(MapPoint point) const {
    return {surface_.viewport.width / 2.0 + (point.x - eye_.x) * x_scale_,
            surface_.viewport.height / 2.0 - (point.y - eye_.y) * y_scale_};
  }

  void plot(double x, double y) const {
    if (!(x >= 0 && x < surface_.viewport.width && y >= 0 && y < surface_.viewport.height)) return;
    const std::size_t size = pixel_size(surface_.format);
    std::uint8_t* pixel = surface_.pixels + static_cast<int>(y) * surface_.pitch + static_cast<int>(x) * size;
    pixel[0] = ink_[0];
    if (size == 1) return;
    std::memcpy(pixel + 1, &ink_[1], 2);
    pixel[size - 1] = ink_[size - 1];
  }

  const Surface& surface_;
  MapPoint eye_;
  double x_scale_;  // Pixels for each unit.
  double y_scale_;
  std::array<std::uint8_t, 4> ink_{};
};

void plot_world(const scene::SectorWorld& world, const Surface& surface) {
  using formats::doom::Line;
  const auto place = [](formats::doom::Point point) { return MapPoint{point.x.to_double(), point.y.to_double()}; };
  const auto colour_of = [&](const Line& line) {
    if (!line.back) return automap_colours::wall;
    const scene::SectorLook& front = world.sectors[world.map->sides[line.front].sector.index];
    const scene::SectorLook& back = world.sectors[world.map->sides[line.back].sector.index];
    if (front.floor != back.floor && std::min(front.ceiling, back.ceiling) > std::max(front.floor, back.floor))
      return automap_colours::step;
    return front.ceiling != back.ceiling || front.floor != back.floor ? automap_colours::door : automap_colours::paper;
  };
  const MapPoint eye = place(world.eye);
  Plotter plotter(surface, eye);
  const auto [across, up] = plotter.reach();
  const std::span vertices = world.vertices();
  std::vector<std::pair<const Line*, std::uint32_t>> near;
  for (const Line& line : world.map->lines) {
    const MapPoint from = place(vertices[line.from.index]);
    const MapPoint to = place(vertices[line.to.index]);
    const double beyond = std::max(std::abs(from.x + to.x - 2 * eye.x) - std::abs(from.x - to.x) - 2 * across,
                                   std::abs(from.y + to.y - 2 * eye.y) - std::abs(from.y - to.y) - 2 * up);
    if (beyond <= 0) near.emplace_back(&line, colour_of(line));
  }
  for (const std::uint32_t colour : {automap_colours::step, automap_colours::wall, automap_colours::door}) {
    plotter.take(colour);
    for (const auto& [line, own] : near)
      if (own == colour) plotter.line(place(vertices[line->from.index]), place(vertices[line->to.index]));
  }
  plotter.take(automap_colours::thing);
  for (const scene::WorldSprite& sprite : world.sprites) plotter.dot(place(sprite.position));
  plotter.arrow(world.facing.to_signed() * (std::numbers::pi / 0x8000'0000));
}

void plot_world(const scene::TileWorld& world, const Surface& surface) {
  const auto place = [](double x, double y) { return MapPoint{units_per_tile * x, -units_per_tile * y}; };
  const auto& tiles = world.grid->tiles;
  const auto is_wall = [&](int x, int y) { return !tiles[{x, y}].is_open() && !tiles[{x, y}].is_door(); };
  Plotter plotter(surface, place(world.player.x.to_double(), world.player.y.to_double()));
  const auto around = [](int middle, double reach) {
    const std::int64_t tiles_reached = to_integer(reach / units_per_tile) + 2;
    constexpr Interval grid{0, scene::grid_side};
    return Interval{grid.clamp(middle - tiles_reached), grid.clamp(middle + tiles_reached)};
  };
  const auto for_each_tile = [&](std::uint32_t colour, auto visit) {
    const Interval columns = around(world.player.spot().x, plotter.reach().x);
    const Interval rows = around(world.player.spot().y, plotter.reach().y);
    plotter.take(colour);
    for (int x = columns.first; x < columns.end; ++x)
      for (int y = rows.first; y < rows.end; ++y) visit(x, y);
  };
  for_each_tile(automap_colours::wall, [&](int x, int y) {
    if (x > 0 && is_wall(x, y) != is_wall(x - 1, y)) plotter.line(place(x, y), place(x, y + 1));
    if (y > 0 && is_wall(x, y) != is_wall(x, y - 1)) plotter.line(place(x, y), place(x + 1, y));
  });
  for_each_tile(automap_colours::door, [&](int x, int y) {
    if (!tiles[{x, y}].is_door()) return;
    const double gap = Fixed{world.grid->door_gaps[tiles[{x, y}].number()]}.to_double();
    if (tiles[{x, y - 1}].is_beside_door() && tiles[{x, y + 1}].is_beside_door()) {
      plotter.line(place(x + 0.5, y + gap), place(x + 0.5, y + 1));
    } else {
      plotter.line(place(x + gap, y + 0.5), place(x + 1, y + 0.5));
    }
  });
  plotter.take(automap_colours::thing);
  for (const scene::TileSprite& sprite : world.sprites)
    plotter.dot(place(sprite.position.x.to_double(), sprite.position.y.to_double()));
  plotter.arrow(world.degrees * (std::numbers::pi / 180));
}

// Where a level plane cuts a face, as a builder's plan shows it.
void plot_cut(const formats::LitMap& map, const formats::LitMap::Face& face, const scene::Placement* placement,
              float height, const Plotter& plotter) {
  if (face.corner_count == 0 || map.textures[face.texture].finish == formats::LitMap::Finish::Liquid) return;
  const auto placed = [&](Vec3 corner) { return placement != nullptr ? placement->to_world(corner) : corner; };
  std::array<MapPoint, 2> ends;
  int crossings = 0;
  Vec3 from = placed(map.corners_of(face).back());
  for (const Vec3 corner : map.corners_of(face)) {
    const Vec3 to = placed(corner);
    if ((from.z < height) != (to.z < height)) {
      const Vec3 crossing = between(from, to, (height - from.z) / (to.z - from.z));
      ends[crossings++ % 2] = {crossing.x, crossing.y};
    }
    from = to;
  }
  if (crossings >= 2) plotter.line(ends[0], ends[1]);
}

void plot_cuts_under(const formats::LitMap& map, std::int32_t child, const Box& slab, const Plotter& plotter) {
  for (; child >= 0 && map.nodes[child].bounds.touches(slab); child = map.nodes[child].children[1]) {
    const formats::LitMap::Node& node = map.nodes[child];
    for (const formats::LitMap::Face& face : std::span(map.faces).subspan(node.faces.first, node.faces.count))
      plot_cut(map, face, nullptr, slab.low.z, plotter);
    plot_cuts_under(map, node.children[0], slab, plotter);
  }
}

// Rooms lie over one another, so it shows only what is level with the eye, the feet, and a step below them.
void plot_world(const scene::LightmapWorld& world, const Surface& surface) {
  constexpr float to_the_ankles = 42;
  constexpr float to_a_step_down = 54;
  const Vec3 eye = world.eye.origin;
  Plotter plotter(surface, {eye.x, eye.y});
  const auto cut = [&](float drop, std::uint32_t colour) {
    const Vec3 middle = eye - Vec3{0, 0, drop};
    const Vec3 reach{static_cast<float>(plotter.reach().x), static_cast<float>(plotter.reach().y), 0};
    plotter.take(colour);
    plot_cuts_under(*world.map, world.map->parts[0].root, {middle - reach, middle + reach}, plotter);
  };
  cut(to_a_step_down, automap_colours::step);
  cut(to_the_ankles, automap_colours::step);
  cut(0, automap_colours::wall);

  plotter.take(automap_colours::door);
  for (const scene::PartInstance& part : world.parts) {
    if (part.label != scene::labels::wall) continue;
    const formats::LitMap::Range faces = part.map->parts[part.part].faces;
    for (const formats::LitMap::Face& face : std::span(part.map->faces).subspan(faces.first, faces.count))
      for (const float drop : {0.0F, to_a_step_down}) plot_cut(*part.map, face, &part.placement, eye.z - drop, plotter);
  }
  plotter.take(automap_colours::thing);
  const auto mark = [&](Vec3 place) { plotter.dot({place.x, place.y}); };
  for (const scene::PartInstance& part : world.parts)
    if (part.label != scene::labels::wall) mark(part.placement.to_world(part.map->parts[part.part].bounds.centre()));
  for (const scene::MeshInstance& mesh : world.meshes)
    if (!mesh.is_held) mark(mesh.placement.origin);
  for (const scene::SpriteInstance& sprite : world.sprites) mark(sprite.origin);
  plotter.arrow(std::atan2(world.eye.axes.forward.y, world.eye.axes.forward.x));
}

void plot_world(const auto& /*no_map*/, const Surface& /*surface*/) {}

void clear(const Surface& surface) {
  const std::vector<std::uint32_t> paper(surface.viewport.width, automap_colours::paper);
  SurfaceWriter(surface, nullptr).write(paper, 0, 0);
  for (int y = 1; y < surface.viewport.height; ++y)
    std::copy_n(surface.pixels, paper.size() * pixel_size(surface.format), surface.pixels + y * surface.pitch);
}

}  // namespace

void draw_automap(const scene::Frame& frame, const Surface& surface) {
  if (surface.format == PixelFormat::Indexed8) throw std::invalid_argument("an automap has no palette");
  if (surface.pixels == nullptr || surface.viewport.width < 1 || surface.viewport.height < 1) return;
  clear(surface);
  for (const scene::Pass& pass : frame.passes) std::visit([&](const auto& kind) { plot_world(kind, surface); }, pass);
}

}  // namespace mesquite::render::software
