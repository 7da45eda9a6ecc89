// Lists of ids that keep their gaps, as the original's fixed tables did.
#pragma once

#include <algorithm>
#include <vector>

namespace mesquite::games::sector::hexen {

template <class Key>
void take_slot(std::vector<Key>& slots, Key id) {
  const auto gap = std::ranges::find(slots, Key{});
  (gap == slots.end() ? slots.emplace_back() : *gap) = id;
}

template <class Key>
void free_slot(std::vector<Key>& slots, Key id) {
  if (const auto found = std::ranges::find(slots, id); found != slots.end()) *found = {};
}

}  // namespace mesquite::games::sector::hexen
