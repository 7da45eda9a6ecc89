// Works out what some columns see of a wall, once it is known that they show any of it.
#pragma once

#include <cstdint>

#include "render/software/growing_list.hpp"
#include "render/software/sector/wall.hpp"

namespace mesquite::render::software::sector {

// What it returns is valid until its next use.
class WallSampler {
 public:
  // They hold garbage.
  Samples room_for(int count) {
    const std::size_t stride = (count + 2 * column_slack - 1) / column_slack * std::size_t{column_slack};
    std::int32_t* const first = figures_.room_for(4 * stride);
    return {first, first + stride, first + 2 * stride, first + 3 * stride};
  }

  Samples sample(const Wall& wall, Interval columns, Shading shading, const Screen& screen,
                 const WallKernels& kernels) {
    const Samples samples = room_for(columns.size());
    const Interval own{columns.first - wall.columns.first, columns.end - wall.columns.first};
    if (screen.is_classic) {
      kernels.sample_classically(wall.outline.classic_rays, own, shading, samples);
    } else {
      kernels.sample_precisely(wall.outline.precise_rays, own, shading, samples);
    }
    return samples;
  }

 private:
  GrowingList<std::int32_t> figures_;
};

}  // namespace mesquite::render::software::sector
