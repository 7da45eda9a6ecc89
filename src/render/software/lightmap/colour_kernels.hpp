// The loops that touch every pixel of a world in true colour. Each instruction set has its own, and all give the plain
// ones' pixels, for any numbers at all. They may write back a vector of pixels past the end of a run or a row.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "render/software/lightmap/run_kernels.hpp"

namespace mesquite::render::software::lightmap {

// 0xFFRRGGBB, or zero for a hole.
using Rgb = std::uint32_t;
using RgbPalette = std::array<Rgb, 256>;

inline constexpr Rgb black = 0xFF00'0000;
inline constexpr int opaque = 256;
// A mapping's light is this where it leaves a skin as it is, and counts up to twice as much.
inline constexpr int normal_shade = 1 << 14;

// How a sheet's texels become colours.
struct Coat {
  enum class Kind : std::uint8_t {
    Surface,   // Clamped. The texels are colours themselves.
    Clamped,   // This and the next two go through the palette.
    Shaded,    // Clamped, and multiplied by the mapping's light and by `colour`.
    Rippling,  // The sheet repeats.
    Sky,       // The mapping's s, t and light are a ray, and the texels are a SkyBox's colours.
    Flat,      // All of `colour`.
  };

  const RgbPalette* palette = nullptr;
  Rgb colour = 0;
  std::uint16_t opacity = opaque;
  Kind kind = Kind::Surface;
};

// Each channel is multiplied by `kept` 256ths, has that of `added` added, and then follows the curve.
struct Grade {
  std::uint16_t kept = 256;
  Rgb added = 0;  // The sum is never more than 255.
  // Straight between every sixteenth value.
  bool has_curve = false;
  std::array<std::uint8_t, 16> starts{};
  std::array<std::uint8_t, 16> rises{};
};

struct ColourKernels {
  void (*paint)(const Sheet& sheet, const Coat& coat, const Mapping& mapping, Runs runs, Lines<Rgb> pixels);
  // Only where that is nearer, and not a hole. An opaque coat leaves its depths, and any other is blended.
  void (*paint_nearer)(const Sheet& sheet, const Coat& coat, const Mapping& mapping, const Gradient& nearness,
                       Runs runs, Lines<Rgb> pixels, Lines<float> depths);

  // Each entry is one channel of a texel, and its light is in the units of scene::light_face.
  void (*light_row)(const LitRow& row);
  void (*grade)(const Grade& grade, std::span<Rgb> pixels);
  // Where an index is not a hole, its colour replaces the pixel.
  void (*lay_over)(ByteSpan indices, const RgbPalette& palette, Rgb* pixels);
};

extern const ColourKernels plain_colour_kernels;

}  // namespace mesquite::render::software::lightmap
