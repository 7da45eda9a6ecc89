// Storage for rows of palette indices or of colours, with the slack that kernels need.
#pragma once

#include <memory>
#include <vector>

#include "render/software/kernels.hpp"

namespace mesquite::render::software::lightmap {

template <class Pixel>
class PixelBuffer {
 public:
  // What it held is left as garbage.
  Lines<Pixel> reshape(int count, int length) {
    constexpr int per_vector = vector_slack / sizeof(Pixel);
    // An odd number of vectors, so that the same place in successive rows falls in different sets of the cache.
    const std::ptrdiff_t stride = ((length + 2 * per_vector - 1) / per_vector | 1) * per_vector;
    if (std::ssize(pixels_) < stride * count + per_vector) pixels_.resize(stride * count + per_vector);
    void* start = pixels_.data();
    std::size_t room = pixels_.size() * sizeof(Pixel);
    return {static_cast<Pixel*>(std::align(vector_slack, stride * count * sizeof(Pixel), start, room)), stride};
  }

 private:
  std::vector<Pixel> pixels_;
};

}  // namespace mesquite::render::software::lightmap
