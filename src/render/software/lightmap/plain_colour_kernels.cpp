// The colour kernels a pixel at a time. They define what the vector ones must give, down to the order of rounding.
#include <cstring>

#include "render/software/lightmap/colour_kernels.hpp"
#include "render/software/lightmap/plain_places.hpp"

namespace mesquite::render::software::lightmap {
namespace {

// `change` is given one channel of each.
Rgb for_each_channel(Rgb first, Rgb second, auto change) {
  Rgb result = 0;
  for (const int shift : {0, 8, 16}) result |= change(first >> shift & 0xFF, second >> shift & 0xFF) << shift;
  return result;
}

Rgb colour_at(const Sheet& sheet, std::size_t offset) {
  Rgb colour = 0;
  std::memcpy(&colour, sheet.texels + offset * sizeof colour, sizeof colour);
  return colour;
}

Rgb shaded(Rgb texel, Rgb hue, float light) {
  const auto level = static_cast<std::uint32_t>(place_of(light, 2 * normal_shade));
  return (texel & black) | for_each_channel(texel, hue, [&](std::uint32_t own, std::uint32_t share) {
           return std::min(4 * own * (level * share * 257 >> 16) >> 16, 255U);
         });
}

std::size_t sky_offset(const Sheet& sheet, float x, float y, float z) {
  int side = x < 0 ? 1 : 0;
  float ahead = std::abs(x);
  float right = x < 0 ? y : -y;
  float down = -z;
  if (std::abs(y) > ahead) {
    side = y < 0 ? 3 : 2;
    ahead = std::abs(y);
    right = y < 0 ? -x : x;
  }
  if (std::abs(z) > ahead) {
    side = z < 0 ? 5 : 4;
    ahead = std::abs(z);
    right = -y;
    down = z < 0 ? -x : x;
  }
  const float half = static_cast<float>(sheet.width) / 2;
  const float scale = half / ahead;
  return side * sheet.width * sheet.height +
         clamped_offset(sheet, right * scale + (half - 0.5F), down * scale + (half - 0.5F));
}

Rgb colour_of(const Sheet& sheet, const Coat& coat, const Mapping& mapping, const Run& run, int x) {
  const auto at = [&](const Gradient& gradient) { return gradient.along(run).at(x - run.first); };
  const float depth = 1 / at(mapping.nearness);
  const float s = at(mapping.s) * depth;
  const float t = at(mapping.t) * depth;
  switch (coat.kind) {
    case Coat::Kind::Surface: return colour_at(sheet, clamped_offset(sheet, s, t));
    case Coat::Kind::Clamped: return (*coat.palette)[sheet.texels[clamped_offset(sheet, s, t)]];
    case Coat::Kind::Shaded:
      return shaded((*coat.palette)[sheet.texels[clamped_offset(sheet, s, t)]], coat.colour, at(mapping.light) * depth);
    case Coat::Kind::Rippling: return (*coat.palette)[sheet.texels[rippled_offset(sheet, s, t)]];
    case Coat::Kind::Sky: return colour_at(sheet, sky_offset(sheet, at(mapping.s), at(mapping.t), at(mapping.light)));
    case Coat::Kind::Flat: break;
  }
  return coat.colour;
}

void paint(const Sheet& sheet, const Coat& coat, const Mapping& mapping, Runs runs, Lines<Rgb> pixels) {
  for (const Run& run : runs)
    for (int x = run.first; x < run.end; ++x) pixels[run.line][x] = colour_of(sheet, coat, mapping, run, x);
}

void paint_nearer(const Sheet& sheet, const Coat& coat, const Mapping& mapping, const Gradient& nearness, Runs runs,
                  Lines<Rgb> pixels, Lines<float> depths) {
  const auto mix = [&](std::uint32_t own, std::uint32_t under) {
    return (own * coat.opacity + under * (opaque - coat.opacity)) / opaque;
  };
  for (const Run& run : runs) {
    for (int x = run.first; x < run.end; ++x) {
      const float own = nearness.along(run).at(x - run.first);
      const Rgb colour = own > depths[run.line][x] ? colour_of(sheet, coat, mapping, run, x) : 0;
      if (colour == 0) continue;
      pixels[run.line][x] = black | for_each_channel(colour, pixels[run.line][x], mix);
      if (coat.opacity == opaque) depths[run.line][x] = own;
    }
  }
}

void light_row(const LitRow& row) {
  for (int i = 0; i < row.count; ++i) {
    row.lit[i] = std::min(2 * row.texels[i] * row.light[i] >> 16, 255);
    row.light[i] += row.light_steps[i];
  }
}

void grade(const Grade& grade, std::span<Rgb> pixels) {
  for (Rgb& pixel : pixels) {
    pixel =
        black | for_each_channel(pixel, grade.added, [&](std::uint32_t own, std::uint32_t added) {
          const std::uint32_t tinted = own * grade.kept / 256 + added;
          return grade.has_curve ? grade.starts[tinted / 16] + grade.rises[tinted / 16] * (tinted % 16) / 16 : tinted;
        });
  }
}

void lay_over(ByteSpan indices, const RgbPalette& palette, Rgb* pixels) {
  for (std::size_t i = 0; i < indices.size(); ++i)
    if (indices[i] != hole) pixels[i] = palette[indices[i]];
}

}  // namespace

const ColourKernels plain_colour_kernels{paint, paint_nearer, light_row, grade, lay_over};

}  // namespace mesquite::render::software::lightmap
