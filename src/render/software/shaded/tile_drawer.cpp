#include "render/software/shaded/tile_drawer.hpp"

#include <algorithm>
#include <bit>
#include <ranges>
#include <utility>

namespace mesquite::render::software::shaded {
namespace {

// In coats on a block. A tile gives up at what would cover it a thousand times, so that no frame takes minutes.
constexpr std::int64_t most_effort = std::int64_t{1024} * tile_blocks;
constexpr std::size_t most_waiting_blocks = std::size_t{8} * tile_blocks;

}  // namespace

Tile& TileDrawer::draw(std::span<const scene::shaded::View> views, std::span<const Parcel> parcels,
                       const scene::Viewport& viewport, int column, int row) {
  tile_.bounds = {{column * tile_width, std::min((column + 1) * tile_width, viewport.width)},
                  {row * tile_height, std::min((row + 1) * tile_height, viewport.height)}};
  tile_.colours.fill(0);
  effort_left_ = most_effort;
  auto parcel = parcels.begin();
  for (const scene::shaded::View& view : views) {
    if (view.lens && view.background_grey) fill(bounds_of(view, viewport) & tile_.bounds, *view.background_grey);
    bool has_old_depths = view.lens.has_value();
    for (; parcel != parcels.end() && parcel->view == &view; ++parcel) {
      if ((parcel->bounds & tile_.bounds).empty() || effort_left_ <= 0) continue;
      effort_left_ -= parcel->steps.count;
      if (std::exchange(has_old_depths, false)) tile_.nearness.fill(0);
      for (const Step& step : parcel->steps.of(parcel->store->steps)) cover(*parcel, step, TileGrid(viewport));
    }
  }
  paint();
  return tile_;
}

void TileDrawer::fill(Rect area, float grey) {
  paint();
  const Argb colour = argb_of(all_axes(grey), 1);
  for (int y = area.rows.first; y < area.rows.end; ++y) {
    for (int x = area.columns.first; x < area.columns.end; ++x) tile_.colours[pixel_of(x, y)] = colour;
  }
}

void TileDrawer::cover(const Parcel& parcel, const Step& step, TileGrid grid) {
  const Store& store = *parcel.store;
  const Paintwork work{std::span(store.coats).subspan(parcel.first_coat + step.coats.first, step.coats.count),
                       store.triangles.data() + parcel.triangles.first,
                       store.samples.data() + parcel.first_sample + step.coats.first, step.settles_depth};
  std::size_t first_block = blocks_.size();
  const auto end_run = [&] {
    if (blocks_.size() > first_block) runs_.push_back({work, first_block, blocks_.size(), step.hides});
    // Later triangles must be tested against the depths that this step settles.
    if (blocks_.size() > most_waiting_blocks || (blocks_.size() > first_block && step.settles_depth)) paint();
    first_block = blocks_.size();
  };

  const std::uint64_t* bins = &store.bins[parcel.first_bin];
  const int column = tile_.bounds.columns.first / tile_width;
  const int row = grid.columns + tile_.bounds.rows.first / tile_height;
  for (std::uint32_t first = 0; first < parcel.triangles.count; first += 64, bins += grid.columns + grid.rows) {
    // The triangles were made long ago, and perhaps by another thread.
    for (std::uint64_t bits = bins[column] & bins[row]; bits != 0; bits &= bits - 1) {
      const Triangle& coming = work.triangles[first + std::countr_zero(bits)];
      __builtin_prefetch(&coming.bounds);
      __builtin_prefetch(&coming.corners);
    }
    for (std::uint64_t bits = bins[column] & bins[row]; bits != 0 && effort_left_ > 0; bits &= bits - 1) {
      const auto number = static_cast<std::uint16_t>(first + std::countr_zero(bits));
      const Triangle& triangle = work.triangles[number];
      Block* const room = blocks_.room_for(tile_blocks + 1);
      const std::ptrdiff_t count = kernels_.cover(triangle, number, step.depth, tile_, room) - room;
      blocks_.keep(count);
      const Rect reach = triangle.bounds & tile_.bounds;
      // Covering is several times cheaper than painting.
      effort_left_ -= 1 + count * step.coats.count + reach.columns.size() * reach.rows.size() / (8 * block_pixels);
    }
    if (blocks_.size() > most_waiting_blocks) end_run();
  }
  end_run();
}

// What is left of each run is moved up to its end.
void TileDrawer::drop_hidden() {
  std::array<std::uint16_t, tile_blocks> hidden{};
  Block* const blocks = blocks_.data();
  for (Run& run : std::views::reverse(runs_)) {
    const unsigned hiding = run.hides ? 0xFFFF : 0;
    std::size_t first_kept = run.end;
    for (std::size_t i = run.end; i-- > run.first;) {
      const unsigned mask = blocks[i].mask & ~hidden[blocks[i].place];
      hidden[blocks[i].place] |= mask & hiding;
      blocks[first_kept - 1] = blocks[i];
      blocks[first_kept - 1].mask = static_cast<std::uint16_t>(mask);
      first_kept -= mask != 0 ? 1 : 0;
    }
    run.first = first_kept;
  }
}

void TileDrawer::paint() {
  drop_hidden();
  for (const Run& run : runs_) {
    for (std::size_t first = run.first; first < run.end; first += most_blocks_at_once)
      kernels_.paint(run.work, blocks_.items().subspan(first, std::min(most_blocks_at_once, run.end - first)), tile_);
  }
  runs_.clear();
  blocks_.clear();
}

}  // namespace mesquite::render::software::shaded
