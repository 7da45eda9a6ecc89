// Puts a view's surfaces in order, and joins those that can be drawn together.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "scene/shaded/draw_list.hpp"

namespace mesquite::scene::shaded {

// Blended surfaces keep the game's order. Opaque ones go roughly from near to far, and the sky comes after them, so
// that little is shaded only to be hidden.
class Batcher {
 public:
  // Where an opaque surface is likely to be.
  enum class Depth : std::uint8_t { InHand, World, Unknown };

  void begin(bool sorts_by_depth);
  // The batch's range is of the world's indices, or else of the frame's own. Those of the world come nearest first.
  void add(const Batch& batch, Depth depth);
  // The list's indices from `first_index` on are replaced by those of the batches.
  Range finish(std::span<const std::uint32_t> world_indices, std::size_t first_index, DrawList& list);

 private:
  std::uint64_t order_of(const Batch& batch, Depth depth);

  bool sorts_by_depth_ = true;
  std::vector<Batch> surfaces_;
  std::vector<std::uint64_t> order_;        // Each ends in the number of a surface.
  std::vector<std::uint16_t> world_ranks_;  // By material. Zero until it is met.
  std::uint16_t materials_met_ = 0;
  std::vector<std::uint32_t> own_indices_;
};

}  // namespace mesquite::scene::shaded
