// Makes one trace of a mover's contacts, in whatever order they were found.
#pragma once

#include <cstdint>
#include <vector>

#include "formats/quake3/bsp.hpp"
#include "games/quake3/collision/contact.hpp"
#include "games/quake3/collision/leaf_tree.hpp"
#include "games/quake3/collision/trace.hpp"

namespace mesquite::games::quake3::collision {

struct Finding {
  Contact contact;
  const Solid* solid = nullptr;
  Plane plane;
  std::int32_t surface_flags = 0;
  float earliest = 0;  // It counts only if nothing has stopped the mover before this.
};

// `entry` is the fraction at which the mover comes to the solid's bounds.
Finding finding_of(const Contact& contact, float entry, const Mover& mover, const formats::quake3::Map& map,
                   const Solids& solids, const Solid& solid);

// As if it were the next that the mover came to. Returns whether any later one could still matter.
bool apply(const Finding& finding, Trace& trace);

// The original takes the first of equals, and looks no further once it cannot move at all. So the order of its search
// decides which plane a player in a corner slides along, and what a floor sounds like at a seam. This sorts them so.
void sort_as_met(std::vector<Finding>& findings, const Mover& mover, const formats::quake3::Map& map,
                 const LeafTree* tree);

class Findings {
 public:
  float horizon() const { return horizon_; }

  void add(const Finding& finding) {
    horizon_ = std::min(horizon_, std::max(finding.contact.reach, finding.earliest));
    if (latest_.solid != nullptr && latest_.earliest <= horizon_) earlier_.push_back(latest_);
    latest_ = finding;
  }

  // The tree is null for a model other than the world. The trace's end is left unset.
  Trace conclude(const Mover& mover, const formats::quake3::Map& map, const LeafTree* tree);

 private:
  float horizon_ = 1;
  Finding latest_;  // Apart, so that the usual single one needs no allocation.
  std::vector<Finding> earlier_;
};

}  // namespace mesquite::games::quake3::collision
