// The run kernels a pixel at a time. They define what the vector ones must give, down to the order of rounding.
#include <algorithm>
#include <cmath>

#include "render/software/lightmap/run_kernels.hpp"

namespace mesquite::render::software::lightmap {
namespace {

float nearest_whole(float value) { return (value + rounder) - rounder; }

// The nearest of `count` places. NaN gives the first.
std::size_t place_of(float value, int count) {
  return static_cast<std::size_t>(nearest_whole(std::min(value > 0 ? value : 0, static_cast<float>(count - 1))));
}

// From minus a half to a half.
float fraction(float value) { return value - nearest_whole(value); }

// Two parabolas stand in for a sine.
float wave(float turns) {
  const float part = fraction(turns);
  return part * (8 - 16 * std::abs(part));
}

// For a picture that repeats once a turn.
std::size_t place_of_turns(float turns, int count) {
  const auto size = static_cast<float>(count);
  return place_of(fraction(turns - 0.5F) * size + (size - 1) / 2, count);
}

void for_each_pixel(const Mapping& mapping, Runs runs, Lines<std::uint8_t> pixels, auto colour) {
  for (const Run& run : runs) {
    const std::array ramps{mapping.nearness.along(run), mapping.s.along(run), mapping.t.along(run),
                           mapping.light.along(run)};
    for (int i = 0; i < run.end - run.first; ++i)
      pixels[run.line][run.first + i] = colour(1 / ramps[0].at(i), ramps[1].at(i), ramps[2].at(i), ramps[3].at(i));
  }
}

std::uint8_t clamped_texel(const Sheet& sheet, float s, float t) {
  return sheet.texels[place_of(t, sheet.height) * sheet.width + place_of(s, sheet.width)];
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
  const auto place = [&](float own, float other, int count) {
    const float strayed = own + (sheet.ripple + 0.5F) + wave(other * (1 / ripple_period) + sheet.phase) * sheet.ripple;
    return place_of_turns(strayed * (1 / static_cast<float>(count)), count);
  };
  for_each_pixel(mapping, runs, pixels, [&](float depth, float s, float t, float) {
    return sheet
        .texels[place(t * depth, s * depth, sheet.height) * sheet.width + place(s * depth, t * depth, sheet.width)];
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

const RunKernels plain_run_kernels{fetch_clamped, fetch_shaded, fetch_rippling, fetch_sky,
                                   fill_depths,   keep_visible, merge,          light_row};

}  // namespace mesquite::render::software::lightmap
