#include "render/gl/shaded/inputs.hpp"

#include <cstddef>

#include "scene/shaded/animation.hpp"

namespace mesquite::render::gl::shaded {
namespace {

using scene::shaded::Deform;
using scene::shaded::Gauge;
using scene::shaded::Stage;
using scene::shaded::TextureMatrix;
using Kind = Input::Kind;

Row row_of(Vec3 vector, float last = 0) { return {vector.x, vector.y, vector.z, last}; }
Row row_of(const Gauge& gauge) { return row_of(gauge.way, gauge.offset); }

void add_projection(const Occasion& occasion, std::vector<Row>& rows) {
  if (!occasion.view.lens) {
    const auto width = static_cast<float>(occasion.view.area.width);
    const auto height = static_cast<float>(occasion.view.area.height);
    rows.insert(rows.end(), {{2 / width, 0, 0, -1}, {0, -2 / height, 0, 1}, {}, {0, 0, 0, 1}, {0, 0, 0, 1}});
    return;
  }
  const auto [right, up, distance, opening] = occasion.projection();
  const Row depth = row_of(distance.way, distance.offset - 2 * scene::shaded::near_distance);
  rows.insert(rows.end(), {row_of(right), row_of(up), depth, row_of(distance), row_of(opening)});
}

void add_fog(const Occasion& occasion, std::vector<Row>& rows) {
  const auto [thickness, depth, eye_depth] = occasion.fog();
  rows.insert(rows.end(), {row_of(thickness), row_of(depth), row_of(occasion.batch.fog->colour, eye_depth)});
}

void add_deform(const Deform& deform, double seconds, std::vector<Row>& rows) {
  rows.push_back(
      {deform.wave.base, deform.wave.amplitude, scene::shaded::phase_at(deform.wave, seconds), deform.spread});
  rows.push_back(row_of(deform.direction * scene::shaded::value_at(deform.wave, seconds)));
}

void add_for_stage(const Input& input, const Occasion& occasion, std::vector<Row>& rows) {
  const Stage& stage = occasion.batch.material->shader.stages[input.stage];
  const double seconds = occasion.batch.seconds;
  if (input.kind == Kind::Tint) {
    rows.push_back(scene::shaded::tint_at(stage, occasion.instance, seconds));
  } else if (input.kind == Kind::Vectors) {
    rows.insert(rows.end(), {row_of(stage.vectors[0]), row_of(stage.vectors[1])});
  } else if (input.kind == Kind::Matrix) {
    const TextureMatrix matrix = scene::shaded::matrix_at(stage.changes, occasion.instance, seconds);
    rows.insert(rows.end(), {row_of(matrix.s), row_of(matrix.t)});
  } else if (input.kind == Kind::Turbulence) {
    const auto [sway, phase] = occasion.turbulence(stage, input.part);
    rows.insert(rows.end(), {sway, {phase}});
  } else {
    const auto [width, height] = occasion.lightmap_share(input.stage);
    rows.push_back({width, height});
  }
}

}  // namespace

void evaluate(std::span<const Input> inputs, const Occasion& occasion, std::vector<Row>& rows) {
  const scene::shaded::Instance& instance = occasion.instance;
  const scene::shaded::Shader& shader = occasion.batch.material->shader;
  rows.clear();
  for (const Input& input : inputs) {
    switch (input.kind) {
      case Kind::Projection: add_projection(occasion, rows); break;
      case Kind::Eye: rows.push_back(row_of(occasion.eye(), 1 / occasion.portal_range())); break;
      case Kind::EntityLight:
        rows.insert(rows.end(),
                    {row_of(instance.ambient), row_of(instance.directed), row_of(instance.light_direction)});
        break;
      case Kind::Fog: add_fog(occasion, rows); break;
      case Kind::Deform: add_deform(shader.deforms[input.part], occasion.batch.seconds, rows); break;
      default: add_for_stage(input, occasion, rows); break;
    }
  }
}

void evaluate_lights(std::span<const scene::shaded::Light> lights, const Occasion& occasion, std::vector<Row>& rows) {
  rows.clear();
  for (std::size_t number = 0; number < lights.size(); ++number) {
    if ((occasion.batch.lights >> number & 1) == 0) continue;
    const scene::shaded::Light& light = lights[number];
    rows.push_back(row_of(scene::shaded::to_own(occasion.instance.placement, light.origin), 1 / light.radius));
    rows.push_back(row_of(light.colour, light.is_additive ? 1 : 0));
  }
}

}  // namespace mesquite::render::gl::shaded
