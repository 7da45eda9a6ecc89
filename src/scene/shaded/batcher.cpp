#include "scene/shaded/batcher.hpp"

#include <algorithm>
#include <cstddef>

namespace mesquite::scene::shaded {
namespace {

constexpr int surface_bits = 20;
constexpr std::uint64_t most_surfaces = std::uint64_t{1} << surface_bits;

// Within the opaque layer.
enum Turn : std::uint8_t { InHand, Scenery, Entities, Cutouts, Sky, Rest };

std::uint64_t layer_number(float layer) { return static_cast<std::uint64_t>(std::clamp(layer * 16, 0.0F, 0xFFFFp0F)); }

bool can_join(const Batch& a, const Batch& b) {
  return a.material == b.material && a.instance == b.instance && a.fog == b.fog && a.is_of_world == b.is_of_world &&
         a.lights == b.lights && a.seconds == b.seconds;
}

}  // namespace

void Batcher::begin(bool sorts_by_depth) {
  sorts_by_depth_ = sorts_by_depth;
  surfaces_.clear();
  order_.clear();
  world_ranks_.clear();
  materials_met_ = 0;
}

// From the top: 16 bits of layer, 3 of turn, 16 of material, 1 for fog, and 4 that mostly tell lights apart.
std::uint64_t Batcher::order_of(const Batch& batch, Depth depth) {
  const Material& material = *batch.material;
  float layer = material.shader.layer;
  Turn turn = Rest;
  std::uint64_t rank = material.number & 0xFFFF;
  if (sorts_by_depth_ && layer > layers::portal && layer <= layers::opaque) {
    layer = layers::opaque;
    if (batch.is_sky) {
      turn = Sky;
    } else if (material.is_self_contained()) {
      const bool has_holes = material.shader.stages[0].alpha_test != Stage::AlphaTest::None;
      turn = has_holes ? Cutouts : static_cast<Turn>(depth);
    }
  }
  if (turn == Scenery) {
    if (world_ranks_.size() <= rank) world_ranks_.resize(rank + 1);
    if (world_ranks_[rank] == 0) world_ranks_[rank] = ++materials_met_;
    rank = world_ranks_[rank];
  }
  return ((layer_number(layer) << 3 | turn) << 16 | rank) << 5 | (batch.fog != nullptr ? 16 : 0) |
         (batch.lights != 0 ? 1 + batch.lights % 13 : 0);
}

void Batcher::add(const Batch& batch, Depth depth) {
  if (batch.indices.count == 0 || surfaces_.size() == most_surfaces) return;
  order_.push_back(order_of(batch, depth) << surface_bits | surfaces_.size());
  surfaces_.push_back(batch);
}

Range Batcher::finish(std::span<const std::uint32_t> world_indices, std::size_t first_index, DrawList& list) {
  std::vector<std::uint32_t>& indices = list.triangles.indices;
  own_indices_.assign(indices.begin() + static_cast<std::ptrdiff_t>(first_index), indices.end());
  indices.resize(first_index);
  std::ranges::sort(order_);
  const std::size_t first_batch = list.batches.size();
  for (const std::uint64_t order : order_) {
    if (list.is_full()) break;
    const Batch& surface = surfaces_[order % most_surfaces];
    if (list.batches.size() == first_batch || !can_join(list.batches.back(), surface))
      list.batches.emplace_back(surface).indices = range_from(indices.size(), indices.size());
    const std::uint32_t* const source = surface.is_of_world ? &world_indices[surface.indices.first]
                                                            : &own_indices_[surface.indices.first - first_index];
    indices.insert(indices.end(), source, source + surface.indices.count);
    list.batches.back().indices.count += surface.indices.count;
  }
  return range_from(first_batch, list.batches.size());
}

}  // namespace mesquite::scene::shaded
