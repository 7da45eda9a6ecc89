#include "games/sector/map/footprints.hpp"

#include <algorithm>

namespace mesquite::games::sector {

void Footprints::add(Actor& actor) {
  std::uint32_t& number = patch_of_[actor.cell];
  if (number == 0) {
    number = patches_.size();
    patches_.emplace_back();
  }
  Patch& patch = patches_[number];
  actor.footprint = is_narrow(actor) ? std::ranges::find(patch.widths, 0) - patch.widths.begin() : unmarked;
  if (actor.footprint == unmarked) {
    ++patch.unmarked_count;
    return;
  }
  patch.widths[actor.footprint] = 2 * whole_radius(actor) + 1;
  patch.actors[actor.footprint] = actor.id;
  patch.mark(actor);
}

void Footprints::remove(const Actor& actor) {
  Patch& patch = patches_[patch_of_[actor.cell]];
  if (actor.footprint == unmarked) {
    --patch.unmarked_count;
  } else {
    patch.widths[actor.footprint] = 0;
  }
}

}  // namespace mesquite::games::sector
