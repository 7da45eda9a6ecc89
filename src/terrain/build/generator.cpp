#include "terrain/build/generator.hpp"

#include <bit>

#include "terrain/build/noise.hpp"

namespace mesquite::terrain {
namespace {

constexpr double range_metres = 2600;
constexpr double country_metres = 7000;

// Each octave is finer, and turned so that no grid shows. The first few are folded into ridges. The others count for
// less where those before are steep, which leaves slopes smooth and crests broken, as erosion does.
float mountains_at(Place place, int octaves, std::uint32_t seed) {
  constexpr int ridged_octaves = 4;
  float height = 0;
  float size = 0.5F;
  Pair<float> slope;
  for (int octave = 0; octave < octaves; ++octave, size *= 0.5F) {
    const SlopedValue noise = smooth_noise(place.x, place.y, seed + octave);
    slope = {slope.x + noise.east, slope.y + noise.south};
    const float shape = octave < ridged_octaves ? 1 - 2 * std::sqrt(noise.value * noise.value + 0.002F) : noise.value;
    height += size * shape / (octave < 2 ? 1 : 1 + 0.12F * (slope.x * slope.x + slope.y * slope.y));
    place = {1.62 * place.x - 1.2 * place.y + 3.7, 1.2 * place.x + 1.62 * place.y + 1.3};
  }
  return height;
}

float height_at(Place place, int octaves, std::uint32_t seed) {
  const SlopedValue country = smooth_noise(place.x / country_metres, place.y / country_metres, seed + 100);
  const SlopedValue bend = smooth_noise((place.x + place.y) / 2300, (place.y - place.x) / 2300, seed + 101);
  const Place bent{place.x / range_metres + 0.13 * bend.east + 0.3, place.y / range_metres + 0.13 * bend.south + 0.6};
  const float rise = std::max((mountains_at(bent, octaves, seed) + 0.75F) / 1.55F, 0.0F);
  const float height = rise * (0.25F + 0.75F * rise * rise) * (0.8F + 0.35F * country.value) * generated_highest - 110;
  return height > 0 ? height : height * -generated_lowest / 110;
}

}  // namespace

Page generate_heights(Cell page, Place metres_per_cell, std::uint32_t seed) {
  const int octaves = std::clamp(rounded(std::log2(range_metres / metres_per_cell.x)) + 1, 1, 14);
  Page heights(page_area);
  for (int y = 0; y < page_side; ++y) {
    for (int x = 0; x < page_side; ++x) {
      const Place place{(page.x * page_side + x) * metres_per_cell.x, (page.y * page_side + y) * metres_per_cell.y};
      heights[y * page_side + x] = std::bit_cast<std::uint32_t>(height_at(place, octaves, seed * 1000));
    }
  }
  return heights;
}

}  // namespace mesquite::terrain
