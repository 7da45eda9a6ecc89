// Which texel a pixel shows, as the plain kernels work it out.
#pragma once

#include <algorithm>
#include <cmath>

#include "render/software/lightmap/run_kernels.hpp"

namespace mesquite::render::software::lightmap {

inline float nearest_whole(float value) { return (value + rounder) - rounder; }

// The nearest of `count` places. NaN gives the first.
inline std::size_t place_of(float value, int count) {
  return static_cast<std::size_t>(nearest_whole(std::min(value > 0 ? value : 0, static_cast<float>(count - 1))));
}

// From minus a half to a half.
inline float fraction(float value) { return value - nearest_whole(value); }

// Two parabolas stand in for a sine.
inline float wave(float turns) {
  const float part = fraction(turns);
  return part * (8 - 16 * std::abs(part));
}

// For a picture that repeats once a turn.
inline std::size_t place_of_turns(float turns, int count) {
  const auto size = static_cast<float>(count);
  return place_of(fraction(turns - 0.5F) * size + (size - 1) / 2, count);
}

inline std::size_t clamped_offset(const Sheet& sheet, float s, float t) {
  return place_of(t, sheet.height) * sheet.width + place_of(s, sheet.width);
}

inline std::size_t rippled_offset(const Sheet& sheet, float s, float t) {
  const auto place = [&](float own, float other, int count) {
    const float strayed = own + (sheet.ripple + 0.5F) + wave(other * (1 / ripple_period) + sheet.phase) * sheet.ripple;
    return place_of_turns(strayed * (1 / static_cast<float>(count)), count);
  };
  return place(t, s, sheet.height) * sheet.width + place(s, t, sheet.width);
}

}  // namespace mesquite::render::software::lightmap
