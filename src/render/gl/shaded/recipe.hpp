// Writes the GLSL that draws a material, with nothing in it that the material does not use. Numbers are left as
// inputs, so that materials of the same shape share a program.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "scene/shaded/material.hpp"

namespace mesquite::render::gl::shaded {

using scene::shaded::Material;

// Rows of the uniform array `v`. Places and directions are in the instance's own terms.
struct Input {
  enum class Kind : std::uint8_t {
    Projection,   // Four rows of a matrix, and the plane of a portal's opening.
    Eye,          // With the inverse of the shader's portal range.
    EntityLight,  // Ambient, directed, and its direction.
    Fog,          // The plane of thickness, that of its surface, and its colour with the eye's depth in it.
    Deform,       // Base, amplitude, phase and spread; then the whole move, if it is one.
    Tint,
    Vectors,     // Two.
    Matrix,      // Two rows.
    Turbulence,  // How far a unit of each sine moves s and t; then the phase.
    AtlasScale,
  };

  Kind kind = Kind::Projection;
  std::size_t stage = 0;
  std::size_t part = 0;  // Which deform, or which of the stage's changes.

  std::size_t rows() const;
};

// One light has a program of its own, because a loop is slow on a processor.
enum class Lights : std::uint8_t { None, One, Many };

struct Recipe {
  std::string shared;
  std::string vertex;
  std::string fragment;
  std::vector<Input> inputs;
  std::vector<std::size_t> sampled_stages;  // The sampler `s0` reads the first one's picture, and so on.
  scene::shaded::Blend blend;
  bool writes_depth = false;
  bool needs_equal_depth = false;
};

// To be drawn in order. The uniform array `lights` has, for each, its place with the inverse of its radius, and its
// colour with whether it is additive.
std::vector<Recipe> recipes_for(const Material& material, Lights lights, bool is_in_fog);

}  // namespace mesquite::render::gl::shaded
