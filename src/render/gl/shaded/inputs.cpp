#include "render/gl/shaded/inputs.hpp"

#include <algorithm>
#include <cstddef>

#include "scene/shaded/animation.hpp"

namespace mesquite::render::gl::shaded {
namespace {

using scene::shaded::Deform;
using scene::shaded::Lens;
using scene::shaded::Orientation;
using scene::shaded::Stage;
using scene::shaded::TextureMatrix;
using Kind = Input::Kind;

// There is no far plane.
constexpr float near_distance = 4;

Row row_of(Vec3 vector, float last = 0) { return {vector.x, vector.y, vector.z, last}; }

// Its product with a point in the instance's terms is the point's height above a plane of the world's.
Row row_of(const Plane& plane, const Orientation& placement) {
  return row_of(scene::shaded::along(placement.axes, plane.normal), plane.height_of(placement.origin));
}

Row row_along(Vec3 way, const Lens& lens, const Orientation& placement) {
  return row_of(scene::shaded::along(placement.axes, way), dot(way, placement.origin - lens.eye.origin));
}

void add_projection(const Occasion& occasion, std::vector<Row>& rows) {
  if (!occasion.view.lens) {
    const auto width = static_cast<float>(occasion.view.area.width);
    const auto height = static_cast<float>(occasion.view.area.height);
    rows.insert(rows.end(), {{2 / width, 0, 0, -1}, {0, -2 / height, 0, 1}, {}, {0, 0, 0, 1}, {0, 0, 0, 1}});
    return;
  }
  const Lens& lens = *occasion.view.lens;
  const Orientation& placement = occasion.instance.placement;
  const Row distance = row_along(lens.eye.axes[0], lens, placement);
  rows.insert(rows.end(), {row_along(lens.eye.axes[1] * (-1 / lens.half_width), lens, placement),
                           row_along(lens.eye.axes[2] * (1 / lens.half_height), lens, placement),
                           {distance[0], distance[1], distance[2], distance[3] - 2 * near_distance},
                           distance,
                           row_of(lens.opening, placement)});
}

void add_fog(const Occasion& occasion, std::vector<Row>& rows) {
  const scene::shaded::Fog& fog = *occasion.batch.fog;
  const Lens lens = occasion.view.lens.value_or(Lens{});
  const Orientation& placement = occasion.instance.placement;
  rows.insert(rows.end(), {row_along(lens.eye.axes[0] * (1 / fog.depth), lens, placement),
                           row_of(fog.surface, placement), row_of(fog.colour, fog.surface.height_of(lens.eye.origin))});
}

void add_deform(const Deform& deform, double seconds, std::vector<Row>& rows) {
  rows.push_back(
      {deform.wave.base, deform.wave.amplitude, scene::shaded::phase_at(deform.wave, seconds), deform.spread});
  rows.push_back(row_of(deform.direction * scene::shaded::value_at(deform.wave, seconds)));
}

void add_for_stage(const Input& input, const Occasion& occasion, std::vector<Row>& rows) {
  const Material& material = *occasion.batch.material;
  const Stage& stage = material.shader.stages[input.stage];
  const double seconds = occasion.batch.seconds;
  if (input.kind == Kind::Tint) {
    rows.push_back(scene::shaded::tint_at(stage, occasion.instance, seconds));
  } else if (input.kind == Kind::Vectors) {
    rows.insert(rows.end(), {row_of(stage.vectors[0]), row_of(stage.vectors[1])});
  } else if (input.kind == Kind::Matrix) {
    const TextureMatrix matrix = scene::shaded::matrix_at(stage.changes, occasion.instance, seconds);
    rows.insert(rows.end(), {row_of(matrix.s), row_of(matrix.t)});
  } else if (input.kind == Kind::Turbulence) {
    // The changes that follow it act on what it adds, too.
    const TextureMatrix later =
        scene::shaded::matrix_at(std::span(stage.changes).subspan(input.part), occasion.instance, seconds);
    const scene::shaded::Wave& wave = stage.changes[input.part].wave;
    const float size = wave.amplitude;
    rows.push_back({later.s.x * size, later.t.x * size, later.s.y * size, later.t.y * size});
    rows.push_back({scene::shaded::phase_at(wave, seconds)});
  } else {
    const scene::shaded::Image& atlas = material.frames[input.stage][0]->image;
    constexpr float side = formats::quake3::lightmap_side;
    rows.push_back({side / static_cast<float>(atlas.width), side / static_cast<float>(atlas.height)});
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
      case Kind::Eye:
        rows.push_back(row_of(scene::shaded::to_own(instance.placement, occasion.view.lens.value_or(Lens{}).eye.origin),
                              1 / std::max(shader.portal_range, 1.0F)));
        break;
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
