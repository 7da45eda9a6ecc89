#include "render/software/shaded/vertex_effects.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "scene/shaded/animation.hpp"
#include "scene/shaded/visits.hpp"

namespace mesquite::render::software::shaded {
namespace {

using scene::shaded::Deform;
using scene::shaded::Stage;
using scene::shaded::Wave;

float kept_in_unit(float value) { return std::min(std::max(0.0F, value), 1.0F); }
float fraction(float turns) { return turns - std::floor(turns); }
float sine(float turns) { return std::sin(2 * std::numbers::pi_v<float> * fraction(turns)); }
float wobble(float turns) { return sine(turns) * sine(3 * turns + 0.2F); }
Vec3 reflected(Vec3 way, Vec3 normal) { return way - normal * (2 * dot(normal, way)); }

float height_of(Wave::Shape shape, float turns) {
  switch (shape) {
    case Wave::Shape::Sine: return sine(turns);
    case Wave::Shape::Square: return fraction(turns) < 0.5F ? 1 : -1;
    case Wave::Shape::Triangle: return std::abs(4 * fraction(turns + 0.75F) - 2) - 1;
    case Wave::Shape::Sawtooth: return fraction(turns);
    case Wave::Shape::InverseSawtooth: return 1 - fraction(turns);
    default: return wobble(turns);
  }
}

Vec3 ruffled(const Vertex& vertex, float amplitude, float phase) {
  const auto along = [&](Vec3 way) { return wobble(phase + dot(vertex.position, way)); };
  const Vec3 shift{along({0.31F, 0.17F, 0.53F}), along({0.47F, 0.29F, 0.11F}), along({0.13F, 0.59F, 0.37F})};
  return normalised(vertex.normal + shift * amplitude);
}

// The game's highlights all come from one fixed point.
float shine(const Vertex& vertex, Vec3 eye) {
  const Vec3 ray = reflected(normalised(vertex.position - Vec3{-960, 1980, 96}), vertex.normal);
  const float aim = kept_in_unit(dot(ray, normalised(eye - vertex.position)));
  return aim * aim * aim * aim;
}

Vec3 fog_place(const scene::shaded::FogGauges& fog, Vec3 point) {
  const float depth = fog.depth.at(point);
  if (fog.eye_depth >= 0) return {fog.thickness.at(point), depth >= -0.01F ? 1.0F : 0.0F};
  return {fog.thickness.at(point), depth < 1 ? 0 : depth / (depth - fog.eye_depth)};
}

// As s, t and 1.
Vec3 coordinates_of(const Stage& stage, const Vertex& vertex, Vec3 eye) {
  switch (stage.coordinates) {
    case Stage::Coordinates::Texture: return {vertex.texture[0], vertex.texture[1], 1};
    case Stage::Coordinates::Lightmap: return {vertex.lightmap[0], vertex.lightmap[1], 1};
    case Stage::Coordinates::Vectors:
      return {dot(vertex.position, stage.vectors[0]), dot(vertex.position, stage.vectors[1]), 1};
    default: break;
  }
  const Vec3 ray = reflected(normalised(vertex.position - eye), vertex.normal);
  return {0.5F + ray.y / 2, 0.5F - ray.z / 2, 1};
}

Vec3 diffuse(const Vertex& vertex, const scene::shaded::Instance& instance) {
  const float facing = dot(vertex.normal, instance.light_direction);
  // Half of all vertices face away, so a branch would be a poor guess.
  return instance.ambient + instance.directed * ((facing + std::abs(facing)) / 2);
}

float part_of_byte(std::uint8_t channel) { return static_cast<float>(channel) * (1.0F / 255); }

Vec3 colour_of(Stage::Tint tint, const Vertex& vertex, const scene::shaded::Instance& instance, Vec3 even) {
  const Vec3 own{part_of_byte(vertex.colour[0]), part_of_byte(vertex.colour[1]), part_of_byte(vertex.colour[2])};
  switch (tint) {
    case Stage::Tint::Vertex: return own;
    case Stage::Tint::InverseVertex: return all_axes(1) - own;
    case Stage::Tint::Light: return lowest(diffuse(vertex, instance), all_axes(1));
    default: return even;
  }
}

float alpha_of(Stage::Tint tint, const Vertex& vertex, Vec3 eye, float range, float even) {
  switch (tint) {
    case Stage::Tint::Vertex: return part_of_byte(vertex.colour[3]);
    case Stage::Tint::InverseVertex: return 1 - part_of_byte(vertex.colour[3]);
    case Stage::Tint::Light: return shine(vertex, eye);
    case Stage::Tint::Distance: return std::min(length(vertex.position - eye) / range, 1.0F);
    default: return even;
  }
}

Argb byte_of(float part) { return static_cast<Argb>(static_cast<int>(kept_in_unit(part) * 510 + 1)) / 2; }
[[gnu::always_inline]] inline Argb rgb_of(Vec3 colour) {
  return byte_of(colour.x) << 16 | byte_of(colour.y) << 8 | byte_of(colour.z);
}

// The commonest tints, which are a model's light and a vertex's own colour. Returns whether it was one of them.
bool sample_simple_tints(const Stage& stage, const scene::shaded::Instance& instance, Argb even,
                         std::span<const Vertex> vertices, SampleColumn out) {
  using Tint = Stage::Tint;
  if (stage.colour == Tint::Light && stage.alpha < Tint::Vertex) {
    for (std::size_t i = 0; i < vertices.size(); ++i)
      out[i].tint = (even & opaque) | rgb_of(diffuse(vertices[i], instance));
    return true;
  }
  if (std::max(stage.colour, stage.alpha) > Tint::Vertex) return false;
  const Argb taken = (stage.colour == Tint::Vertex ? ~opaque : 0) | (stage.alpha == Tint::Vertex ? opaque : 0);
  for (std::size_t i = 0; i < vertices.size(); ++i)
    out[i].tint = (argb_at(vertices[i].colour.data()) & taken) | (even & ~taken);
  return true;
}

}  // namespace

Argb argb_of(Vec3 colour, float alpha) { return byte_of(alpha) << 24 | rgb_of(colour); }

void deform(const Occasion& occasion, std::span<Vertex> vertices) {
  for (const Deform& each : occasion.batch.material->shader.deforms) {
    if (each.kind >= Deform::Kind::Sprite) continue;
    const Wave& wave = each.wave;
    const float phase = scene::shaded::phase_at(wave, occasion.batch.seconds);
    const Vec3 move = each.direction * scene::shaded::value_at(wave, occasion.batch.seconds);
    for (Vertex& vertex : vertices) {
      if (each.kind == Deform::Kind::Move) {
        vertex.position += move;
      } else if (each.kind == Deform::Kind::Normals) {
        vertex.normal = ruffled(vertex, wave.amplitude, phase);
      } else {
        const float place = each.kind == Deform::Kind::Bulge ? vertex.texture[0] : dot(vertex.position, all_axes(1));
        vertex.position +=
            vertex.normal * (wave.base + wave.amplitude * height_of(wave.shape, phase + each.spread * place));
      }
    }
  }
}

void sample_coordinates(const Occasion& occasion, std::size_t stage, std::span<const Vertex> vertices,
                        SampleColumn out) {
  const Stage& own = occasion.batch.material->shader.stages[stage];
  const Vec3 eye = occasion.eye();
  for (std::size_t i = 0; i < vertices.size(); ++i) out[i].place = coordinates_of(own, vertices[i], eye);
  if (!own.changes.empty()) {
    const auto [s, t] = scene::shaded::matrix_at(own.changes, occasion.instance, occasion.batch.seconds);
    for (std::size_t i = 0; i < vertices.size(); ++i) out[i].place = {dot(out[i].place, s), dot(out[i].place, t)};
  }
  for (std::size_t change = 0; change < own.changes.size(); ++change) {
    if (own.changes[change].kind != scene::shaded::TextureChange::Kind::Turbulence) continue;
    const auto [sway, phase] = occasion.turbulence(own, change);
    for (std::size_t i = 0; i < vertices.size(); ++i) {
      const Vec3 turns = vertices[i].position * (1.0F / 1024);
      out[i].place +=
          Vec3{sway[0], sway[1]} * sine(turns.x + turns.z + phase) + Vec3{sway[2], sway[3]} * sine(turns.y + phase);
    }
  }
  if (own.source != Stage::Source::Lightmap) return;
  const auto [width, height] = occasion.lightmap_share(stage);
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    const auto [column, row] = vertices[i].lightmap_place;
    Vec3& place = out[i].place;
    place = {(place.x + static_cast<float>(column)) * width, (place.y + static_cast<float>(row)) * height};
  }
}

void sample_tints(const Occasion& occasion, std::size_t stage, std::span<const Vertex> vertices, SampleColumn out) {
  const scene::shaded::Shader& shader = occasion.batch.material->shader;
  const Stage& own = shader.stages[stage];
  const std::array<float, 4> even = scene::shaded::tint_at(own, occasion.instance, occasion.batch.seconds);
  const Vec3 even_colour{even[0], even[1], even[2]};
  const scene::shaded::Fading fading = scene::shaded::fading_of(shader, stage, occasion.batch.fog != nullptr);
  const bool fades = fading.of_colour || fading.of_alpha;
  if (!fades && sample_simple_tints(own, occasion.instance, argb_of(even_colour, even[3]), vertices, out)) return;
  const scene::shaded::FogGauges fog = fades ? occasion.fog() : scene::shaded::FogGauges{};
  const Vec3 eye = occasion.eye();
  const float range = occasion.portal_range();
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    Vec3 colour = colour_of(own.colour, vertices[i], occasion.instance, even_colour);
    float alpha = alpha_of(own.alpha, vertices[i], eye, range, even[3]);
    if (fades) {
      const Vec3 place = fog_place(fog, vertices[i].position);
      const float kept = 1 - std::sqrt(kept_in_unit(place.x * place.y));
      if (fading.of_colour) colour = colour * kept;
      if (fading.of_alpha) alpha *= kept;
    }
    out[i].tint = argb_of(colour, alpha);
  }
}

void sample_light(const Occasion& occasion, const scene::shaded::Light& light, std::span<const Vertex> vertices,
                  SampleColumn out) {
  const Vec3 origin = scene::shaded::to_own(occasion.instance.placement, light.origin);
  const float scale = 1 / light.radius;
  for (std::size_t i = 0; i < vertices.size(); ++i) out[i] = {(vertices[i].position - origin) * scale};
}

void sample_fog(const Occasion& occasion, std::span<const Vertex> vertices, SampleColumn out) {
  const scene::shaded::FogGauges fog = occasion.fog();
  for (std::size_t i = 0; i < vertices.size(); ++i) out[i] = {fog_place(fog, vertices[i].position)};
}

}  // namespace mesquite::render::software::shaded
