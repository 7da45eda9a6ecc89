// The shimmer of spectres: each pixel becomes a darker copy of the one above or below it, by a fixed pattern.
#pragma once

#include "render/software/sector/sight.hpp"
#include "render/software/strip.hpp"

namespace mesquite::render::software::sector {

class Fuzz {
 public:
  // For one strip of one frame.
  explicit Fuzz(const Sight& sight) : sight_(sight), phase_(sight.world().fuzz_phase) {}

  void draw(int x, Interval rows, Strip& strip);

 private:
  const Sight& sight_;
  unsigned phase_;
};

}  // namespace mesquite::render::software::sector
