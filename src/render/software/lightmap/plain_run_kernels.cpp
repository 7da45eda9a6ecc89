// The run kernels a pixel at a time. They define what the vector ones must give, down to the order of rounding.
#include <algorithm>
#include <cmath>
#include <cstring>

#include "render/software/lightmap/colour_kernels.hpp"
#include "render/software/lightmap/plain_places.hpp"

namespace mesquite::render::software::lightmap {
namespace {

void for_each_pixel(const Mapping& mapping, Runs runs, Lines<std::uint8_t> pixels, auto colour) {
  for (const Run& run : runs) {
    const std::array ramps{mapping.nearness.along(run), mapping.s.along(run), mapping.t.along(run),
                           mapping.light.along(run)};
    for (int i = 0; i < run.end - run.first; ++i)
      pixels[run.line][run.first + i] = colour(1 / ramps[0].at(i), ramps[1].at(i), ramps[2].at(i), ramps[3].at(i));
  }
}

std::uint8_t clamped_texel(const Sheet& sheet, float s, float t) { return sheet.texels[clamped_offset(sheet, s, t)]; }

// A knot keeps clear of the sheet's edges, since the line from it may overshoot by the least amount.
int knot_of(float fixed, int count) {
  return static_cast<int>(nearest_whole(std::min(fixed > 1 ? fixed : 1, static_cast<float>(count * one_texel - 2))));
}

void fetch_surface(const Sheet& sheet, const Mapping& given, Runs runs, Lines<std::uint8_t> pixels) {
  const Mapping mapping = for_knots(given);
  for (const Run& run : runs) {
    const Ramp nearness = mapping.nearness.along(run);
    const int count = run.end - run.first;
    for (int first = 0; first < count; first += knot_spacing) {
      const int last = std::min(first + knot_spacing, count - 1);
      const auto line_of = [&](Ramp ramp, int size) {
        const int start = knot_of(ramp.at(first) * (1 / nearness.at(first)), size);
        const int end = knot_of(ramp.at(last) * (1 / nearness.at(last)), size);
        const float stretch = knot_spacing / static_cast<float>(std::max(last - first, 1));
        const auto rise = static_cast<int>(static_cast<float>(end - start) * stretch);
        return [=](int i) { return (start + (rise * i >> knot_bits)) >> texel_bits; };
      };
      const auto s = line_of(mapping.s.along(run), sheet.width);
      const auto t = line_of(mapping.t.along(run), sheet.height);
      for (int i = 0; i < std::min(knot_spacing, count - first); ++i)
        pixels[run.line][run.first + first + i] = sheet.texels[t(i) * sheet.width + s(i)];
    }
  }
}

void fetch_clamped(const Sheet& sheet, const Mapping& mapping, Runs runs, Lines<std::uint8_t> pixels) {
  for_each_pixel(mapping, runs, pixels,
                 [&](float depth, float s, float t, float) { return clamped_texel(sheet, s * depth, t * depth); });
}

void fetch_shaded(const Sheet& sheet, const Mapping& mapping, Runs runs, Lines<std::uint8_t> pixels) {
  for_each_pixel(mapping, runs, pixels, [&](float depth, float s, float t, float light) {
    return (*sheet.tables)[place_of(light * depth, sheet.tables->size())][clamped_texel(sheet, s * depth, t * depth)];
  });
}

void fetch_rippling(const Sheet& sheet, const Mapping& mapping, Runs runs, Lines<std::uint8_t> pixels) {
  for_each_pixel(mapping, runs, pixels, [&](float depth, float s, float t, float) {
    return sheet.texels[rippled_offset(sheet, s * depth, t * depth)];
  });
}

void fetch_sky(const Sheet& sheet, const Mapping& mapping, Runs runs, Lines<std::uint8_t> pixels) {
  const int half = sheet.width / 2;
  for_each_pixel(mapping, runs, pixels, [&](float, float x, float y, float z) {
    const float scale = sky_repeats / std::sqrt(x * x + y * y + z * z);
    const auto layer = [&](float phase) {
      return place_of_turns(y * scale + phase, sheet.height) * sheet.width + place_of_turns(x * scale + phase, half);
    };
    const std::uint8_t front = sheet.texels[layer(2 * sheet.phase)];
    return front != 0 ? front : sheet.texels[layer(sheet.phase) + half];
  });
}

void fill_depths(const Gradient& nearness, Runs runs, Lines<float> depths) {
  for (const Run& run : runs) {
    const Ramp ramp = nearness.along(run);
    for (int x = run.first; x < run.end; ++x) depths[run.line][x] = ramp.at(x - run.first);
  }
}

std::size_t keep_visible(const Gradient& nearness, std::span<Run> runs, Lines<const float> depths) {
  std::size_t kept = 0;
  for (const Run run : runs) {
    const Ramp ramp = nearness.along(run);
    int x = run.first;
    while (x < run.end && !(ramp.at(x - run.first) > depths[run.line][x])) ++x;
    if (x < run.end) runs[kept++] = run;
  }
  return kept;
}

void merge(const Gradient& nearness, Runs runs, bool has_holes, Lines<const std::uint8_t> from,
           Lines<std::uint8_t> pixels, Lines<float> depths) {
  for (const Run& run : runs) {
    const Ramp ramp = nearness.along(run);
    for (int x = run.first; x < run.end; ++x) {
      const float own = ramp.at(x - run.first);
      if (!(own > depths[run.line][x]) || (has_holes && from[run.line][x] == hole)) continue;
      depths[run.line][x] = own;
      pixels[run.line][x] = from[run.line][x];
    }
  }
}

void light_row(const LitRow& row, const LightTables& tables) {
  for (int i = 0; i < row.count; ++i) {
    row.lit[i] = tables[(row.light[i] >> 8) % tables.size()][row.texels[i]];
    row.light[i] += row.light_steps[i];
  }
}

}  // namespace

const RunKernels plain_run_kernels{fetch_surface, fetch_clamped, fetch_shaded, fetch_rippling, fetch_sky,
                                   fill_depths,   keep_visible,  merge,        light_row,      &plain_colour_kernels};

}  // namespace mesquite::render::software::lightmap
