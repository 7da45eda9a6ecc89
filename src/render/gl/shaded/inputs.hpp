// The numbers that a recipe's program takes, for one batch.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "render/gl/shaded/recipe.hpp"
#include "scene/shaded/occasion.hpp"

namespace mesquite::render::gl::shaded {

using scene::shaded::Occasion;
using Row = std::array<float, 4>;

// These replace the rows.
void evaluate(std::span<const Input> inputs, const Occasion& occasion, std::vector<Row>& rows);
void evaluate_lights(std::span<const scene::shaded::Light> lights, const Occasion& occasion, std::vector<Row>& rows);

}  // namespace mesquite::render::gl::shaded
