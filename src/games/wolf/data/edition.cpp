#include "games/wolf/data/edition.hpp"

namespace mesquite::games::wolf {

std::span<const Edition> editions() {
  using enum Numbering;
  static constexpr auto all = std::to_array<Edition>({
      {"wolf3d", "Wolfenstein 3D", Title::Wolf, Id, 149, 60, false},
      {"wolf3d", "Wolfenstein 3D (Apogee)", Title::Wolf, Apogee, 161, 60, false},
      {"spear", "Spear of Destiny", Title::Spear, Spear, 169, 21, false},
      {"wolf3d-shareware", "Wolfenstein 3D (shareware)", Title::Wolf, Apogee, 156, 10, true},
      {"spear-demo", "Spear of Destiny (demo)", Title::Spear, SpearDemo, 133, 2, true},
  });
  return all;
}

}  // namespace mesquite::games::wolf
