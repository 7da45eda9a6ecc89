#include "scene/shaded/animation.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "base/degrees.hpp"

namespace mesquite::scene::shaded {
namespace {

using Tint = Stage::Tint;

float fraction_of(double value) { return std::isfinite(value) ? static_cast<float>(value - std::floor(value)) : 0; }

// From -1 to 1, with a new value at each whole number.
float noise_at(double time) {
  const auto value = [](std::uint32_t step) {
    step *= 0x9E3779B1;
    step = (step ^ step >> 15) * 0x85EBCA6B;
    return static_cast<float>(step >> 16) / 32767.5F - 1;
  };
  const auto step = static_cast<std::uint32_t>(truncated(std::floor(time)));
  return std::lerp(value(step), value(step + 1), fraction_of(time));
}

float shape_at(const Wave& wave, double seconds) {
  const float phase = phase_at(wave, seconds);
  switch (wave.shape) {
    case Wave::Shape::Sine: return heading(360 * phase).y;
    case Wave::Shape::Square: return phase < 0.5F ? 1 : -1;
    case Wave::Shape::Triangle: return std::abs(4 * fraction_of(phase + 0.75) - 2) - 1;
    case Wave::Shape::Sawtooth: return phase;
    case Wave::Shape::InverseSawtooth: return 1 - phase;
    case Wave::Shape::Noise: break;
  }
  return noise_at((seconds + wave.phase) * wave.frequency);
}

// About the picture's middle.
TextureMatrix spun_and_scaled(float cosine, float sine) {
  return {{cosine, -sine, (1 - cosine + sine) / 2}, {sine, cosine, (1 - sine - cosine) / 2}};
}

TextureMatrix scrolled(const std::array<float, 2>& speed, double seconds) {
  return {{1, 0, fraction_of(speed[0] * seconds)}, {0, 1, fraction_of(speed[1] * seconds)}};
}

TextureMatrix matrix_of(const TextureChange& change, const Instance& instance, double seconds) {
  switch (change.kind) {
    case TextureChange::Kind::Transform:
      return {{change.matrix[0], change.matrix[2], change.shift[0]},
              {change.matrix[1], change.matrix[3], change.shift[1]}};
    case TextureChange::Kind::Scroll: return scrolled(change.shift, seconds);
    case TextureChange::Kind::EntityScroll: return scrolled(instance.texture_scroll, seconds);
    case TextureChange::Kind::Rotate: {
      const Vec3 way = heading(360 * fraction_of(-change.degrees_per_second * seconds / 360));
      return spun_and_scaled(way.x, way.y);
    }
    case TextureChange::Kind::Stretch: {
      constexpr float least_size = 1e-4F;
      const float size = value_at(change.wave, seconds);
      return spun_and_scaled(1 / (std::abs(size) < least_size ? least_size : size), 0);
    }
    case TextureChange::Kind::Turbulence: break;
  }
  return {};
}

}  // namespace

float phase_at(const Wave& wave, double seconds) { return fraction_of(wave.phase + seconds * wave.frequency); }

float value_at(const Wave& wave, double seconds) { return wave.base + wave.amplitude * shape_at(wave, seconds); }

std::array<float, 4> tint_at(const Stage& stage, const Instance& instance, double seconds) {
  const auto channel = [&](Tint tint, const Wave& wave, std::size_t number) {
    const float own = static_cast<float>(instance.colour[number]) / 255;
    switch (tint) {
      case Tint::Constant: return stage.constant[number];
      case Tint::Wave: return std::clamp(value_at(wave, seconds), 0.0F, 1.0F);
      case Tint::Entity: return own;
      case Tint::InverseEntity: return 1 - own;
      default: return 1.0F;
    }
  };
  return {channel(stage.colour, stage.colour_wave, 0), channel(stage.colour, stage.colour_wave, 1),
          channel(stage.colour, stage.colour_wave, 2), channel(stage.alpha, stage.alpha_wave, 3)};
}

TextureMatrix matrix_at(std::span<const TextureChange> changes, const Instance& instance, double seconds) {
  TextureMatrix all;
  for (const TextureChange& change : changes) {
    const TextureMatrix next = matrix_of(change, instance, seconds);
    const auto after_all = [&](Vec3 row) { return all.s * row.x + all.t * row.y + Vec3{0, 0, row.z}; };
    all = {after_all(next.s), after_all(next.t)};
  }
  return all;
}

std::size_t frame_at(const Stage& stage, std::size_t frame_count, double seconds) {
  return static_cast<std::size_t>(std::max(truncated(seconds * stage.frames_per_second), 0)) % frame_count;
}

}  // namespace mesquite::scene::shaded
