#include "scene/terrain_world.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace mesquite::scene {
namespace {

// The outer share of a level's reach, over which it gives way to the next.
constexpr double fading_share = 0.2;

ColourWindow window_onto(const terrain::Landscape& landscape, int number) {
  using terrain::page_side;
  const terrain::Clipmap& colours = landscape.clipmap(terrain::Layer::Colours);
  const terrain::Clipmap::Level& level = colours.levels()[number];
  const terrain::Cell corner{level.origin.x * page_side, level.origin.y * page_side};
  const terrain::Place texel = landscape.header().metres_per_texel();
  const double shrink = std::ldexp(1, -number);
  const auto pair = [](double x, double y) { return terrain::Pair{static_cast<float>(x), static_cast<float>(y)}; };
  return {.level = &level,
          .eye = pair(colours.centre().x * shrink - corner.x - 0.5, colours.centre().y * shrink - corner.y - 0.5),
          .scale = pair(shrink / texel.x, shrink / texel.y),
          .last = pair(std::min(level.size.x - corner.x, level.wrap().x) - 1,
                       std::min(level.size.y - corner.y, level.wrap().y) - 1),
          .shift = {corner.x % level.wrap().x, corner.y % level.wrap().y}};
}

}  // namespace

void TerrainView::look(const terrain::Landscape& seen, const terrain::Viewpoint& eye, const Viewport& viewport) {
  const terrain::Header& header = seen.header();
  const double clearance = std::max(eye.altitude - seen.ground(), 0.0);
  lens = terrain::Lens(eye, {viewport.width, viewport.height}, clearance);
  seen.mesh().cut_patches(eye.altitude, lens, patches);
  landscape = seen.serial();
  sun = header.sun;
  // The air thins with height, so that the whole terrain can be seen from above.
  const double width = std::max(header.extent.x, header.extent.y);
  haze_per_metre = static_cast<float>(1 / (std::min(2000 * header.metres_per_cell().x, 2 * width) + 10 * clearance));

  windows.resize(header.colours.levels());
  double reach = std::numeric_limits<double>::infinity();
  for (int number = header.colours.levels() - 1; number >= 0; --number) {
    ColourWindow& window = windows[number] = window_onto(seen, number);
    if (number + 1 == header.colours.levels()) continue;
    // A level is of use only as far as the next is there to give way to.
    reach = std::min(reach, std::ldexp(window.level->reach, number));
    window.fade_slope = reach >= 1 ? static_cast<float>(1 / (reach * fading_share)) : 0;
    window.fade_start = reach >= 1 ? static_cast<float>(1 - 1 / fading_share) : 1;
  }
}

}  // namespace mesquite::scene
