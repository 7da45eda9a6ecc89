// The range of slopes that is still open to a look or a shot, as it passes from sector to sector.
#pragma once

#include <algorithm>

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

inline bool is_shut(const Sector& a, const Sector& b) {
  return std::max(a.floor, b.floor) >= std::min(a.ceiling, b.ceiling);
}

struct SlopeWindow {
  Fixed top;
  Fixed bottom;

  bool is_closed() const { return top <= bottom; }
  bool holds(Fixed slope) const { return slope >= bottom && slope <= top; }

  // Only a step narrows it: a floor or ceiling that runs on level never stops anything.
  void narrow(const Sector& a, const Sector& b, Fixed eye, Fixed distance) {
    if (a.floor != b.floor) bottom = std::max(bottom, (std::max(a.floor, b.floor) - eye) / distance);
    if (a.ceiling != b.ceiling) top = std::min(top, (std::min(a.ceiling, b.ceiling) - eye) / distance);
  }
};

}  // namespace mesquite::games::sector
