#include "games/brush/area_tree.hpp"

#include <algorithm>
#include <utility>

namespace mesquite::games::brush {

void AreaTree::divide(std::size_t piece, const Box& box) {
  if (piece >= first_undivided) return;
  const int axis = box.size().x > box.size().y ? 0 : 1;
  cuts_[piece] = {axis, box.centre()[axis]};
  Box upper = box;
  Box lower = box;
  upper.low[axis] = lower.high[axis] = cuts_[piece].place;
  divide(2 * piece, upper);
  divide(2 * piece + 1, lower);
}

void AreaTree::insert(std::uint32_t entity, Kind kind, const Box& box) {
  remove(entity);
  std::size_t piece = root;
  while (piece < first_undivided) {
    const auto [axis, place] = cuts_[piece];
    if (!(box.low[axis] > place) && !(box.high[axis] < place)) break;
    piece = 2 * piece + (box.low[axis] > place ? 0 : 1);
  }
  members_[list_of(piece, kind)].push_back(entity);
  list_of_entity_[entity] = list_of(piece, kind);
}

void AreaTree::remove(std::uint32_t entity) {
  const auto make_room = [&](std::uint32_t member) {
    if (member >= list_of_entity_.size()) list_of_entity_.resize(member + 1);
  };
  if (list_of_entity_.empty()) {
    for (std::size_t list = 0; list < members_.size(); ++list) {
      for (const std::uint32_t member : members_[list]) {
        make_room(member);
        list_of_entity_[member] = list;
      }
    }
  }
  make_room(entity);
  std::erase(members_[std::exchange(list_of_entity_[entity], 0)], entity);
}

bool AreaTree::is_within(std::size_t count) const {
  return std::ranges::all_of(members_, [&](const std::vector<std::uint32_t>& list) {
    return list.size() <= count && std::ranges::all_of(list, [&](std::uint32_t entity) { return entity < count; });
  });
}

}  // namespace mesquite::games::brush
