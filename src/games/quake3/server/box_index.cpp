#include "games/quake3/server/box_index.hpp"

namespace mesquite::games::quake3 {

BoxIndex::BoxIndex(const Box& world) : corner_(world.low) {
  for (int axis = 0; axis < 3; ++axis) scale_[axis] = slab_count / std::max(1.0F, world.size()[axis]);
}

void BoxIndex::insert(int entity, const Box& box) {
  const auto move_edge = [entity](auto& sets, int& edge, int to) {
    for (int slab = std::min(edge, to); slab < std::max(edge, to); ++slab) sets[slab][entity / 64] ^= bit_of(entity);
    edge = to;
  };
  Place& place = places_[entity];
  const Slabs low = slabs_of(box.low);
  const Slabs high = slabs_of(box.high);
  for (int axis = 0; axis < 3; ++axis) {
    move_edge(begun_[axis], place.begun_from[axis], low[axis]);
    move_edge(ended_[axis], place.ended_from[axis], high[axis] + 1);
  }
  place.box = box;
  present_[entity / 64] |= bit_of(entity);
  words_in_use_ = std::max(words_in_use_, entity / 64 + 1);
}

}  // namespace mesquite::games::quake3
