#include "render/software/shaded/drawer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <stdexcept>
#include <vector>

#include "render/software/lightmap/colour_tables.hpp"
#include "render/software/overlay_drawer.hpp"
#include "render/software/shaded/parcels.hpp"
#include "render/software/shaded/tile_drawer.hpp"
#include "render/software/surface_writer.hpp"

namespace mesquite::render::software::shaded {
namespace {

using scene::shaded::DrawList;

// Of a frame, counting each once and again for each of its coats. Any more are dropped.
constexpr std::size_t most_triangles = std::size_t{1} << 21;
// Most parcels take less time than handing out a job does.
constexpr std::size_t parcels_in_a_job = 4;

// What happens to a tile's colours on their way to the surface.
class Finish {
 public:
  Finish(std::span<const scene::Pass> later_passes, const formats::Palette* palette, float power,
         const Surface& surface)
      : surface_(surface),
        writer_(surface, palette),
        grid_(surface.viewport),
        palette_(lightmap::rgb_palette_of(palette != nullptr ? *palette : formats::Palette{})),
        has_curve_(power != 1) {
    for (std::size_t level = 0; has_curve_ && level < curve_.size(); ++level)
      curve_[level] = argb_of({0, 0, std::pow(static_cast<float>(level) / 255, power)}, 0);
    for (const scene::Pass& pass : later_passes) {
      overlays_.push_back(&std::get<scene::Overlay>(pass));
      add_reach_of_marks(*overlays_.back(), grid_, reaches_);
    }
  }

  void write(Tile& tile, Strip& strip, const Kernels& kernels) const {
    if (has_curve_) std::ranges::transform(tile.colours, tile.colours.begin(), [&](Argb each) { return curved(each); });
    if (std::ranges::any_of(reaches_, [&](Rect reach) { return !(reach & tile.bounds).empty(); })) overlay(tile, strip);
    const auto [columns, rows] = tile.bounds;
    if (surface_.format == PixelFormat::Xrgb32) {
      const Lines<std::uint8_t> all{surface_.pixels, static_cast<std::ptrdiff_t>(surface_.pitch)};
      return kernels.write(tile, all.from(rows.first, columns.first * static_cast<int>(sizeof(Argb))));
    }
    std::array<Argb, tile_width> line{};
    for (int y = rows.first; y < rows.end; ++y) {
      for (int x = columns.first; x < columns.end; ++x) line[x - columns.first] = tile.colours[pixel_of(x, y)];
      writer_.write(std::span(line).first(columns.size()), columns.first, y);
    }
  }

 private:
  Argb curved(Argb colour) const {
    return curve_[colour >> 16 & 255] << 16 | curve_[colour >> 8 & 255] << 8 | curve_[colour & 255];
  }

  // Overlays are drawn as indices, onto holes through which the world then shows.
  void overlay(Tile& tile, Strip& strip) const {
    strip.move_to(tile.bounds);
    strip.fill(tile.bounds, lightmap::hole);
    for (const scene::Overlay* each : overlays_) draw_overlay(*each, grid_, strip);
    const auto [columns, rows] = tile.bounds;
    for (int x = columns.first; x < columns.end; ++x) {
      for (int y = rows.first; y < rows.end; ++y) {
        if (const std::uint8_t index = *strip.at(x, y); index != lightmap::hole)
          tile.colours[pixel_of(x, y)] = palette_[index];
      }
    }
  }

  Surface surface_;
  SurfaceWriter writer_;
  PixelGrid grid_;
  lightmap::RgbPalette palette_;
  bool has_curve_;
  std::array<Argb, 256> curve_{};
  std::vector<const scene::Overlay*> overlays_;
  std::vector<Rect> reaches_;
};

}  // namespace

struct Drawer::State {
  // What one thread draws with.
  struct Worker {
    explicit Worker(const software::Kernels& kernels) : tiles(kernels_named(kernels.name)), strip(kernels) {}

    TileDrawer tiles;
    Packer packer;
    Strip strip;
  };

  void add_parcels(const Occasion& occasion) {
    const scene::shaded::Batch& batch = occasion.batch;
    for (std::size_t stage = 0; stage < batch.material->frames.size(); ++stage) {
      if (const scene::shaded::Texture* const picture = occasion.picture(stage)) sheets.ask_for(*picture);
    }
    for (std::uint32_t done = 0; done < batch.indices.count; done += 3 * parcel_size) {
      parcels.push_back({&occasion.view,
                         &batch,
                         {batch.indices.first + done, std::min(3 * parcel_size, batch.indices.count - done)}});
    }
  }

  void plan(const DrawList& list, const scene::Viewport& viewport) {
    if (source != list.source) sheets = Sheets(list.filter);
    source = list.source;
    sheets.begin_frame();
    parcels.clear();
    std::size_t room = most_triangles;
    for (const scene::shaded::View& view : list.views) {
      if (bounds_of(view, viewport).empty()) continue;
      for (const scene::shaded::Batch& batch : view.batches.of(list.batches)) {
        const std::size_t size = batch.indices.count / 3 * (1 + most_coats_of(batch));
        if (size > room || most_coats_of(batch) == 0) continue;
        room -= size;
        add_parcels({view, batch, list.instances[batch.instance]});
      }
    }
  }

  const software::Kernels& kernels;
  std::shared_ptr<const void> source;
  Sheets sheets{Filter::Bilinear};
  std::vector<Parcel> parcels;
  std::deque<Worker> workers;
};

Drawer::Drawer(const software::Kernels& kernels) : state_(std::make_unique<State>(State{kernels})) {}

Drawer::~Drawer() = default;

void Drawer::draw(const scene::Frame& frame, float power, const Surface& surface, WorkerPool& pool) {
  if (surface.format == PixelFormat::Indexed8) throw std::invalid_argument("a shaded world has no palette");
  State& state = *state_;
  const DrawList& list = *std::get<scene::ShaderWorld>(frame.passes[0]).list;
  const scene::Viewport& viewport = surface.viewport;
  while (state.workers.size() < pool.size()) state.workers.emplace_back(state.kernels);
  for (State::Worker& worker : state.workers) worker.packer.begin_frame();
  state.plan(list, viewport);

  // Parcels only point at sheets, so both are made in one round.
  const std::size_t stale = state.sheets.stale_count();
  const std::size_t jobs = (state.parcels.size() + parcels_in_a_job - 1) / parcels_in_a_job;
  pool.run(stale + jobs, [&](std::size_t number, std::size_t worker) {
    if (number < stale) return state.sheets.lay_out(number);
    const std::size_t first = (number - stale) * parcels_in_a_job;
    for (std::size_t i = first; i < std::min(first + parcels_in_a_job, state.parcels.size()); ++i)
      state.workers[worker].packer.pack(list, state.sheets, viewport, state.parcels[i]);
  });
  std::erase_if(state.parcels, [](const Parcel& parcel) { return parcel.steps.count == 0; });

  const Finish finish(std::span(frame.passes).subspan(1), frame.palette, power / list.gamma, surface);
  const TileGrid grid(viewport);
  pool.run_in_parts(std::size_t{1} * grid.columns * grid.rows, [&](std::size_t number, std::size_t worker) {
    State::Worker& own = state.workers[worker];
    const int tile = static_cast<int>(number);
    Tile& drawn = own.tiles.draw(list.views, state.parcels, viewport, tile % grid.columns, tile / grid.columns);
    finish.write(drawn, own.strip, own.tiles.kernels());
  });
}

}  // namespace mesquite::render::software::shaded
