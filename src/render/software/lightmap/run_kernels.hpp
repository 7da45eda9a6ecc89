// The loops that touch every pixel of a lightmapped world. Each instruction set has its own, and all give the plain
// ones' pixels, for any numbers at all.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "base/bytes.hpp"
#include "render/software/kernels.hpp"

namespace mesquite::render::software::lightmap {

using LightTables = std::array<formats::ColourMap, 64>;

inline constexpr std::uint8_t hole = 255;

// Adjacent pixels of one line, and at least one. Kernels may write back `vector_slack` bytes past its end.
struct Run {
  int line = 0;
  int first = 0;
  int end = 0;
};
using Runs = std::span<const Run>;

// A value along a run.
struct Ramp {
  float start = 0;
  float step = 0;

  float at(int pixel) const { return start + step * static_cast<float>(pixel); }
};

// A value that is linear across the screen.
struct Gradient {
  double corner = 0;  // At the centre of the first pixel.
  double across = 0;
  double down = 0;

  Gradient from_row(int row) const { return {corner + down * row, across, down}; }
  Ramp along(const Run& run) const {
    return {static_cast<float>(corner + down * run.line + across * run.first), static_cast<float>(across)};
  }

  friend Gradient operator+(Gradient a, Gradient b) {
    return {a.corner + b.corner, a.across + b.across, a.down + b.down};
  }
  friend Gradient operator*(Gradient a, double scale) { return {a.corner * scale, a.across * scale, a.down * scale}; }
};

// How a polygon lies on the screen. Nearness is one over depth, and the others are multiplied by it. The centres of
// texels and light tables are at whole numbers.
struct Mapping {
  Gradient nearness;
  Gradient s;
  Gradient t;
  Gradient light;

  Mapping from_row(int row) const {
    return {nearness.from_row(row), s.from_row(row), t.from_row(row), light.from_row(row)};
  }
};

// Texels, row by row, and what some kernels do to them.
struct Sheet {
  const std::uint8_t* texels = nullptr;
  int width = 0;
  int height = 0;
  const LightTables* tables = nullptr;
  float ripple = 0;  // How far a liquid's texels stray.
  float phase = 0;   // Of the ripples, or of the sky's back layer, from 0 to 1.
};

// A row of a surface, and what leads to the next. Kernels may overrun each array by `vector_slack` entries.
struct LitRow {
  std::uint16_t* light = nullptr;  // 256 times the number of a table. It is left as the next row needs it.
  const std::uint16_t* light_steps = nullptr;
  const std::uint8_t* texels = nullptr;
  std::uint8_t* lit = nullptr;
  int count = 0;
};

// A surface's texels are found by division at every so many pixels of a run and at its last, in fixed point. Between
// these knots they follow a straight line.
inline constexpr int knot_bits = 4;
inline constexpr int knot_spacing = 1 << knot_bits;
inline constexpr int texel_bits = 8;
inline constexpr int one_texel = 1 << texel_bits;

// With s and t in that fixed point, and from the corners of texels.
inline Mapping for_knots(const Mapping& mapping) {
  const auto fixed = [&](Gradient texel) { return (texel + mapping.nearness * 0.5) * one_texel; };
  return {mapping.nearness, fixed(mapping.s), fixed(mapping.t)};
}

inline constexpr float ripple_period = 128;  // In texels.
// How many times the sky repeats between the zenith and the horizon.
inline constexpr float sky_repeats = 378.0F / 128;
// Adding this leaves a float no bits for a fraction, and so rounds it.
inline constexpr float rounder = 0x1.8p23F;

struct ColourKernels;

struct RunKernels {
  using Fetch = void (*)(const Sheet& sheet, const Mapping& mapping, Runs runs, Lines<std::uint8_t> pixels);

  // Clamped, and exact only at knots. The sheet's sides are at most 4096, and `vector_slack` bytes follow it.
  Fetch fetch_surface;
  Fetch fetch_clamped;
  Fetch fetch_shaded;    // Clamped, and through the light tables.
  Fetch fetch_rippling;  // The sheet repeats.
  // The mapping's s, t and light are a ray's x, y and z. The sheet's left half is in front, and moves twice as fast.
  Fetch fetch_sky;

  void (*fill_depths)(const Gradient& nearness, Runs runs, Lines<float> depths);
  // Moves to the front those runs that are nearer than `depths` anywhere, and counts them.
  std::size_t (*keep_visible)(const Gradient& nearness, std::span<Run> runs, Lines<const float> depths);
  // Copies those pixels that are nearer, with their depths.
  void (*merge)(const Gradient& nearness, Runs runs, bool has_holes, Lines<const std::uint8_t> from,
                Lines<std::uint8_t> pixels, Lines<float> depths);

  void (*light_row)(const LitRow& row, const LightTables& tables);

  const ColourKernels* colours;
};

extern const RunKernels plain_run_kernels;

}  // namespace mesquite::render::software::lightmap
