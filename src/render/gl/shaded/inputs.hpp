// The numbers that a recipe's program takes, for one batch.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "render/gl/shaded/recipe.hpp"
#include "scene/shaded/draw_list.hpp"

namespace mesquite::render::gl::shaded {

using Row = std::array<float, 4>;

struct Occasion {
  const scene::shaded::View& view;
  const scene::shaded::Batch& batch;
  const scene::shaded::Instance& instance;
};

// These replace the rows.
void evaluate(std::span<const Input> inputs, const Occasion& occasion, std::vector<Row>& rows);
void evaluate_lights(std::span<const scene::shaded::Light> lights, const Occasion& occasion, std::vector<Row>& rows);

}  // namespace mesquite::render::gl::shaded
