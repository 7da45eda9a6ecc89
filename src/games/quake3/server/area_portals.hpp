// Which areas of a map are joined by open doors.
#pragma once

#include <map>
#include <utility>
#include <vector>

#include "games/quake3/state.hpp"

namespace mesquite::games::quake3 {

// A negative area is none, and is joined to nothing.
class AreaPortals {
 public:
  explicit AreaPortals(int area_count);

  // Several doors may join the same two. One that closes without having opened changes nothing.
  void adjust(int area, int other, bool is_open);
  bool are_joined(int area, int other) const {
    return is_area(area) && is_area(other) && groups_[area] == groups_[other];
  }

  int mask_size() const { return (static_cast<int>(groups_.size()) + 7) / 8; }
  // Clears the bits of those joined to it. From outside the map, that is all of them.
  void reveal(int area, AreaMask& hidden) const;

 private:
  bool is_area(int area) const { return area >= 0 && area < std::ssize(groups_); }
  void regroup();

  std::map<std::pair<int, int>, int> open_doors_;
  std::vector<int> groups_;
};

}  // namespace mesquite::games::quake3
