// Finds the entities whose boxes touch another. Each axis is cut into slabs, and each slab knows, as a set of bits,
// which boxes have begun by it and which have not yet ended. A search is then six sets joined, whatever its size.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "base/vec3.hpp"
#include "games/quake3/state.hpp"

namespace mesquite::games::quake3 {

class BoxIndex {
 public:
  // Boxes may lie outside the world too.
  explicit BoxIndex(const Box& world);

  // Or moves it, which costs little if it has not gone far.
  void insert(int entity, const Box& box);
  void remove(int entity) { present_[entity / 64] &= ~bit_of(entity); }

  // In the order of their numbers, until `visit` returns false.
  void for_each_touching(const Box& box, const auto& visit) const {
    const Slabs low = slabs_of(box.low);
    const Slabs high = slabs_of(box.high);
    for (int word = 0; word < words_in_use_; ++word) {
      std::uint64_t near = present_[word];
      for (int axis = 0; axis < 3; ++axis) near &= begun_[axis][high[axis]][word] & ~ended_[axis][low[axis]][word];
      for (; near != 0; near &= near - 1) {
        const int entity = word * 64 + std::countr_zero(near);
        if (places_[entity].box.touches(box) && !visit(entity)) return;
      }
    }
  }

 private:
  static constexpr int slab_count = 32;

  using Set = std::array<std::uint64_t, max_entities / 64>;
  using Sets = std::array<std::array<Set, slab_count>, 3>;
  using Slabs = std::array<int, 3>;

  struct Place {
    Box box;
    // The first slabs whose sets hold it.
    Slabs begun_from{slab_count, slab_count, slab_count};
    Slabs ended_from{slab_count, slab_count, slab_count};
  };

  static std::uint64_t bit_of(int entity) { return std::uint64_t{1} << (entity % 64); }

  Slabs slabs_of(Vec3 point) const {
    // In this order, what is not a number gives the first slab.
    const auto slab = [](float place) { return static_cast<int>(std::min(std::max(0.0F, place), slab_count - 1.0F)); };
    const Vec3 offset = point - corner_;
    return {slab(offset.x * scale_.x), slab(offset.y * scale_.y), slab(offset.z * scale_.z)};
  }

  Vec3 corner_;
  Vec3 scale_;
  int words_in_use_ = 0;
  Set present_{};
  Sets begun_{};
  Sets ended_{};
  std::array<Place, max_entities> places_;
};

}  // namespace mesquite::games::quake3
