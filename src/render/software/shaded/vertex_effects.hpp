// What a shader does to each vertex: deforms, and generated colours and coordinates. OpenGL's are in
// gl/shaded/glsl.hpp.
#pragma once

#include <cstddef>
#include <span>

#include "render/software/shaded/kernels.hpp"
#include "scene/shaded/occasion.hpp"

namespace mesquite::render::software::shaded {

using scene::shaded::Occasion;
using scene::shaded::Vertex;

// One coat's, among those of all a batch's coats.
struct SampleColumn {
  Sample* first = nullptr;
  std::size_t stride = 0;

  Sample& operator[](std::size_t vertex) const { return first[vertex * stride]; }
};

// Channels are kept from 0 to 1.
Argb argb_of(Vec3 colour, float alpha);

void deform(const Occasion& occasion, std::span<Vertex> vertices);

// These take deformed vertices.
void sample_coordinates(const Occasion& occasion, std::size_t stage, std::span<const Vertex> vertices,
                        SampleColumn out);
void sample_tints(const Occasion& occasion, std::size_t stage, std::span<const Vertex> vertices, SampleColumn out);
void sample_light(const Occasion& occasion, const scene::shaded::Light& light, std::span<const Vertex> vertices,
                  SampleColumn out);
void sample_fog(const Occasion& occasion, std::span<const Vertex> vertices, SampleColumn out);

}  // namespace mesquite::render::software::shaded
