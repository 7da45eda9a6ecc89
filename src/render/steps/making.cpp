#include "render/steps/making.hpp"

#include <algorithm>
#include <ranges>

#include "render/software/renderer.hpp"
#include "render/steps/recorder.hpp"
#include "render/steps/worlds.hpp"

namespace mesquite::render::steps {
namespace {

template <class World>
const World* first_of(auto&& passes) {
  for (const scene::Pass& pass : passes) {
    if (const auto* world = std::get_if<World>(&pass)) return world;
  }
  return nullptr;
}

// Says whether there is one.
bool record_world(const scene::Frame& frame, Recorder& recorder) {
  if (const auto* faces = first_of<scene::LightmapWorld>(frame.passes | std::views::reverse)) {
    record_lightmap_world(*faces, recorder);
  } else if (const auto* sectors = first_of<scene::SectorWorld>(frame.passes)) {
    if (!recorder.grid().cover(sectors->area).empty()) record_sector_world(*sectors, recorder);
  } else if (const auto* tiles = first_of<scene::TileWorld>(frame.passes)) {
    if (!recorder.grid().cover(tiles->area).empty()) record_tile_world(*tiles, recorder);
  }
  return recorder.steps_taken() > 0;
}

void draw_mark(const Mark& mark, std::span<const Spot> spots, int pen, Canvas& canvas) {
  const Rgb colour = mark.ink.colour;
  switch (mark.shape) {
    case Shape::Area: return canvas.fill_convex(spots, colour);
    case Shape::Outline: canvas.line(spots.back(), spots.front(), pen, colour); [[fallthrough]];
    case Shape::Line:
    case Shape::BoldLine:
      for (std::size_t i = 1; i < spots.size(); ++i)
        canvas.line(spots[i - 1], spots[i], mark.shape == Shape::BoldLine ? 2 * pen : pen, colour);
      return;
    case Shape::Speck:
    case Shape::Dot:
      for (const Spot spot : spots) canvas.disc(spot, pen * (mark.shape == Shape::Dot ? 4 : 2.5), colour);
      return;
  }
}

}  // namespace

std::size_t Making::stage_of(std::size_t step) const {
  return std::ranges::upper_bound(stages, step, {}, &Stage::end) - stages.begin();
}

std::size_t Making::step_at(double share) const {
  const double place = std::max(share, 0.0) * static_cast<double>(stages.size());
  const auto number = static_cast<std::size_t>(place);
  if (number >= stages.size()) return steps.size() - 1;
  const Stage& stage = stages[number];
  return stage.first + static_cast<std::size_t>((place - number) * static_cast<double>(stage.end - stage.first));
}

Canvas Making::picture_at(std::size_t step) const {
  Canvas picture(viewport);
  const std::span pixels = picture.pixels();
  for (const Change& change : std::span(changes).first(steps[step].changes_made)) pixels[change.place] = change.colour;
  return picture;
}

void Making::draw_plan(std::size_t step, int pen, Canvas& canvas) const {
  const auto [low, high] = steps[step].window;
  const Spot size{static_cast<double>(canvas.viewport().width), static_cast<double>(canvas.viewport().height)};
  const double scale = std::min(size.x / (high.x - low.x), size.y / (high.y - low.y));
  std::vector<Spot> spots;
  for (const Mark& mark : marks) {
    if (step < mark.first || step >= mark.end) continue;
    spots.clear();
    for (const Spot spot : mark.spots) {
      const Spot offset = (spot - between(low, high, 0.5)) * scale;
      spots.push_back({size.x / 2 + offset.x, size.y / 2 - offset.y});
    }
    draw_mark(mark, spots, pen, canvas);
  }
}

std::vector<Ink> Making::legend_of(const Stage& stage) const {
  std::vector<Ink> legend;
  for (const Mark& mark : marks) {
    if (mark.first >= stage.end || mark.end <= stage.first || mark.ink.meaning.empty()) continue;
    if (std::ranges::count(legend, mark.ink.meaning, &Ink::meaning) == 0) legend.push_back(mark.ink);
  }
  return legend;
}

bool can_record(const scene::Frame& frame) {
  return first_of<scene::ShaderWorld>(frame.passes) == nullptr &&
         first_of<scene::TerrainWorld>(frame.passes) == nullptr;
}

Making record(const scene::Frame& frame, const scene::Viewport& viewport) {
  scene::Frame copy{.passes = frame.passes, .palette = frame.palette};
  for (scene::Pass& pass : copy.passes) {
    if (auto* world = std::get_if<scene::SectorWorld>(&pass)) world->lines_seen = {};
  }
  Recorder recorder(viewport, *frame.palette);
  if (record_world(copy, recorder)) {
    recorder.begin_stage("Finish", "This is the frame that the game shows.");
    recorder.begin_step("Last come the status bar and messages, and any tint or underwater sway.");
  } else {
    recorder.begin_stage("Finish", "This frame shows no world, as when the map or a tally fills the screen.");
    recorder.begin_step("It is made of flat pictures and lines alone.");
  }
  Canvas finished(viewport);
  software::Renderer(1).draw(copy, finished.surface());
  recorder.catch_up(finished.bounds(), [&](int x, int y) { return finished.at(x, y); });
  return std::move(recorder).finish();
}

}  // namespace mesquite::render::steps
