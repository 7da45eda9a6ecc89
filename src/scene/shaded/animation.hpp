// What a shader's stages come to at one moment, as far as that is the same for every vertex.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "scene/shaded/draw_list.hpp"

namespace mesquite::scene::shaded {

// From 0 up to 1.
float phase_at(const Wave& wave, double seconds);
float value_at(const Wave& wave, double seconds);

// Red, green, blue and alpha. Those that differ from vertex to vertex are 1.
std::array<float, 4> tint_at(const Stage& stage, const Instance& instance, double seconds);

// The new s and t are each the dot product of a row with (s, t, 1).
struct TextureMatrix {
  Vec3 s{1, 0, 0};
  Vec3 t{0, 1, 0};
};

// It leaves out turbulence.
TextureMatrix matrix_at(std::span<const TextureChange> changes, const Instance& instance, double seconds);

std::size_t frame_at(const Stage& stage, std::size_t frame_count, double seconds);

}  // namespace mesquite::scene::shaded
