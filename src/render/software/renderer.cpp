// What is visible is worked out once. Then each vertical strip is drawn through all the passes and written out, on
// whichever thread is free. A lightmapped world or a terrain is drawn in horizontal bands instead, and a shaded world
// in tiles.
#include "render/software/renderer.hpp"

#include <algorithm>
#include <deque>
#include <optional>
#include <stdexcept>
#include <thread>
#include <utility>
#include <variant>

#include "base/worker_pool.hpp"
#include "render/software/gamma.hpp"
#include "render/software/ground/ground_drawer.hpp"
#include "render/software/lightmap/picture_drawer.hpp"
#include "render/software/overlay_drawer.hpp"
#include "render/software/sector/sector_drawer.hpp"
#include "render/software/sector/sight.hpp"
#include "render/software/shaded/drawer.hpp"
#include "render/software/strip.hpp"
#include "render/software/surface_writer.hpp"
#include "render/software/tile/tile_sight.hpp"

namespace mesquite::render::software {
namespace {

// A strip and the flats that go into it share a core's second-level cache.
constexpr int strip_pixels = 288 * 1024;
// Strips of an 8-bit surface then share no line of the cache.
constexpr int strip_granule = 64;
// Less than this is drawn in about the time that waking a thread takes.
constexpr std::size_t pixels_per_thread = 150'000;
// More would only wait for memory.
constexpr std::size_t most_useful_threads = 8;

// What one thread draws with.
struct Painter {
  explicit Painter(const Kernels& kernels) : strip(kernels), easel(kernels), ground(kernels) {}

  Strip strip;
  sector::SectorDrawer sectors;
  lightmap::Easel easel;
  ground::GroundDrawer ground;
  LineBuffer scratch;
};

template <class World>
void look_at_each(const scene::Frame& frame, const scene::Viewport& viewport, auto& sights) {
  std::size_t count = 0;
  for (const scene::Pass& pass : frame.passes) {
    const auto* world = std::get_if<World>(&pass);
    if (world == nullptr) continue;
    if (count == sights.size()) sights.emplace_back();
    sights[count++].look(*world, viewport);
  }
}

void clear_around(Rect covered, Strip& strip) {
  const auto [columns, rows] = strip.bounds();
  if (covered.empty()) covered = {};
  for (const Rect margin : {Rect{{columns.first, covered.columns.first}, rows},
                            {{covered.columns.end, columns.end}, rows},
                            {covered.columns, {rows.first, covered.rows.first}},
                            {covered.columns, {covered.rows.end, rows.end}}}) {
    strip.fill(margin, 0);
    if (strip.layers()) strip.layers().fill(margin & strip.bounds(), {});
  }
}

void write_fills(std::span<const scene::Pass> overlays, const PixelGrid& grid, const SurfaceWriter& writer) {
  for (const scene::Pass& pass : overlays) {
    for (const auto& mark : std::get<scene::Overlay>(pass).marks) {
      const auto& fill = std::get<scene::Fill>(mark);
      writer.fill(grid.cover(fill.area), fill.colour);
    }
  }
}

}  // namespace

struct Renderer::State {
  Tuning tuning;
  std::size_t processors = std::thread::hardware_concurrency();
  std::optional<WorkerPool> pool;
  std::deque<Painter> painters;
  std::deque<sector::Sight> sights;  // One for each SectorWorld pass.
  std::deque<tile::Sight> tile_sights;
  lightmap::PictureDrawer lightmap_drawer;
  std::optional<shaded::Drawer> shaded_drawer;
  const std::uint8_t* last_pixels = nullptr;  // They may still be in the cache.

  std::size_t threads_for(const scene::Viewport& viewport) const {
    if (tuning.threads != 0) return tuning.threads;
    const std::size_t pixels = static_cast<std::size_t>(viewport.width) * viewport.height;
    return std::max<std::size_t>(1, std::min({pixels / pixels_per_thread, processors, most_useful_threads}));
  }

  int strip_width_for(const scene::Viewport& viewport, std::size_t threads) const {
    // The original's flats depend on where each span starts, so its screen is never cut.
    if (viewport == scene::classic_viewport) return viewport.width;
    if (tuning.strip_width != 0) return tuning.strip_width;
    // With a few strips each, threads finish at about the same time.
    const int fair_share =
        threads == 1 ? viewport.width + strip_granule : viewport.width / static_cast<int>(3 * threads);
    return std::max(std::min(strip_pixels / viewport.height, fair_share) / strip_granule, 1) * strip_granule;
  }

  void look_at_worlds(const scene::Frame& frame, const scene::Viewport& viewport) {
    look_at_each<scene::SectorWorld>(frame, viewport, sights);
    look_at_each<scene::TileWorld>(frame, viewport, tile_sights);
  }

  Rect covered_by_first_pass(const scene::Frame& frame) const {
    if (frame.passes.empty() || std::holds_alternative<scene::Overlay>(frame.passes[0])) return {};
    return std::holds_alternative<scene::SectorWorld>(frame.passes[0]) ? sights[0].area() : tile_sights[0].area();
  }

  void draw_passes(const scene::Frame& frame, const PixelGrid& grid, Painter& painter) const {
    clear_around(covered_by_first_pass(frame), painter.strip);
    auto sight = sights.begin();
    auto tile_sight = tile_sights.begin();
    for (const scene::Pass& pass : frame.passes) {
      if (const auto* overlay = std::get_if<scene::Overlay>(&pass)) {
        draw_overlay(*overlay, grid, painter.strip);
      } else if (std::holds_alternative<scene::TileWorld>(pass)) {
        (tile_sight++)->draw(grid, painter.strip);
      } else {
        painter.sectors.draw(*sight++, painter.strip);
      }
    }
  }

  void share_out(int strips, std::size_t threads, const auto& draw_strip) {
    // Otherwise the pool keeps its size, so that it serves rounds of any length.
    if (strips == 1) threads = 1;
    while (painters.size() < threads) painters.emplace_back(*tuning.kernels);
    if (threads == 1) {
      for (int number = 0; number < strips; ++number) draw_strip(number, painters[0]);
      return;
    }
    if (!pool || pool->size() != threads) pool.emplace(threads);
    pool->run_in_parts(strips, [&](std::size_t number, std::size_t worker) { draw_strip(number, painters[worker]); });
  }

  void draw_in_bands(const scene::LightmapWorld& world, std::span<const scene::Pass> later_passes,
                     const formats::Palette* palette, const Surface& surface, const Layers& layers, float gamma) {
    lightmap_drawer.draw(world, later_passes, palette, surface, layers, gamma, [&](int bands, const auto& draw_band) {
      share_out(bands, threads_for(surface.viewport),
                [&](int number, Painter& painter) { draw_band(number, painter.easel); });
    });
  }

  void draw_in_tiles(const scene::Frame& frame, const Surface& surface, float gamma) {
    const std::size_t threads = threads_for(surface.viewport);
    if (!pool || pool->size() != threads) pool.emplace(threads);
    if (!shaded_drawer) shaded_drawer.emplace(*tuning.kernels);
    shaded_drawer->draw(frame, gamma, surface, *pool);
  }

  void draw_terrain(const scene::TerrainView& view, const Surface& surface) {
    if (surface.format != PixelFormat::Xrgb32) throw std::invalid_argument("a terrain is drawn only in 32 bits");
    const int bands = (surface.viewport.height + ground::band_height - 1) / ground::band_height;
    const std::size_t threads = std::min<std::size_t>(threads_for(surface.viewport), bands);
    while (painters.size() < threads) painters.emplace_back(*tuning.kernels);
    for (Painter& painter : painters) painter.ground.begin_frame(surface.viewport);
    share_out(static_cast<int>(view.patches.size()), threads,
              [&](std::size_t number, Painter& painter) { painter.ground.project(view.patches[number], view.lens); });
    share_out(bands, threads, [&](int number, Painter& painter) {
      painter.ground.begin_band(number);
      for (const Painter& projector : painters) painter.ground.fill_band(projector.ground);
      painter.ground.shade_band(view, {surface.pixels, static_cast<std::ptrdiff_t>(surface.pitch)});
    });
  }
};

Renderer::Renderer(Tuning tuning) : state_(std::make_unique<State>()) {
  if (tuning.kernels == nullptr) tuning.kernels = supported_kernels().front();
  state_->tuning = tuning;
}

Renderer::~Renderer() = default;

void Renderer::draw(const scene::Frame& frame, const Surface& surface, const Layers& layers, float gamma) {
  const scene::Viewport& viewport = surface.viewport;
  const LayerPen pen(layers, viewport.width);
  if (viewport.width < 1 || viewport.height < 1 || (surface.pixels == nullptr && !pen)) return;
  if (!frame.passes.empty() && std::holds_alternative<scene::ShaderWorld>(frame.passes[0])) {
    if (pen) throw std::invalid_argument("a shaded world has no depths or labels");
    return state_->draw_in_tiles(frame, surface, gamma);
  }
  state_->shaded_drawer.reset();
  const SurfaceWriter writer(surface, frame.palette);
  // Such a world hides all that came before it.
  for (std::size_t end = frame.passes.size(); end > 0; --end) {
    if (const auto* world = std::get_if<scene::LightmapWorld>(&frame.passes[end - 1]))
      return state_->draw_in_bands(*world, std::span(frame.passes).subspan(end), frame.palette, surface, layers, gamma);
    if (const auto* world = std::get_if<scene::TerrainWorld>(&frame.passes[end - 1])) {
      if (pen) throw std::invalid_argument("a terrain has no depths or labels");
      state_->draw_terrain(*world->view, surface);
      if (gamma != 1) raise_to_power(surface, gamma);
      return write_fills(std::span(frame.passes).subspan(end), PixelGrid(viewport), writer);
    }
  }

  const PixelGrid grid(viewport);
  state_->look_at_worlds(frame, viewport);

  const std::size_t threads = state_->threads_for(viewport);
  const int width = state_->strip_width_for(viewport, threads);
  const bool is_cold =
      surface.pixels != nullptr && std::exchange(state_->last_pixels, surface.pixels) != surface.pixels;
  state_->share_out((viewport.width + width - 1) / width, threads, [&](int number, Painter& painter) {
    painter.strip.move_to(grid.bounds() & Rect{{number * width, (number + 1) * width}, grid.bounds().rows}, pen);
    if (is_cold) writer.expect(painter.strip.bounds());
    state_->draw_passes(frame, grid, painter);
    if (surface.pixels != nullptr) writer.write(painter.strip, painter.scratch);
  });
}

}  // namespace mesquite::render::software
