// Doors divide a map into areas. While the portals between two are shut, nothing in one is seen or heard in the other.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "formats/quake2/bsp.hpp"

namespace mesquite::games::quake2 {

// The map must outlive it.
class Areas {
 public:
  using Portals = std::array<bool, formats::quake2::max_portals>;  // Which are open.

  explicit Areas(const formats::quake2::Bsp& bsp, const Portals& portals = {});

  std::size_t count() const { return groups_.size(); }
  const Portals& portals() const { return portals_; }
  void set_portal(std::size_t number, bool is_open);

  // False if the map lacks either.
  bool are_joined(std::size_t a, std::size_t b) const { return a < count() && b < count() && groups_[a] == groups_[b]; }
  // A bit for each area. From area 0, which is inside the walls, all are.
  Bytes joined_to(std::size_t area) const;

 private:
  void regroup();

  const formats::quake2::Bsp* bsp_;
  Portals portals_;
  std::vector<std::size_t> groups_;  // For each area, the first that it is joined to.
};

}  // namespace mesquite::games::quake2
