#include "scene/wall_texture.hpp"

#include <algorithm>
#include <bit>
#include <vector>

namespace mesquite::scene {
namespace {

using formats::Picture;

// One column of one patch.
struct Layer {
  std::span<const Picture::Run> runs;
  const std::uint8_t* pixels = nullptr;
  int y = 0;
};

int repeating_width(int width) { return static_cast<int>(std::bit_floor(static_cast<unsigned>(width))); }

void find_layers(std::span<const PlacedPatch> patches, int x, std::vector<Layer>& layers) {
  layers.clear();
  for (const auto& [picture, left, top] : patches) {
    if (x >= left && x < left + picture->width)
      layers.push_back({picture->column(x - left), picture->pixels.data(), top});
  }
}

// Returns the row after the lowest that it painted.
template <class Texel>
int paint(const Layer& layer, std::span<Texel> column) {
  int painted = 0;
  for (const Picture::Run& run : layer.runs) {
    // A run that starts above the texture loses its end rather than its beginning.
    const int top = std::max(layer.y + run.top, 0);
    const int bottom = std::min(layer.y + run.top + run.length, static_cast<int>(column.size()));
    if (top >= bottom) continue;
    std::copy_n(layer.pixels + run.first_pixel, bottom - top, column.begin() + top);
    painted = std::max(painted, bottom);
  }
  return painted;
}

void add_run(Picture& picture, int top, const auto* pixels, int length) {
  picture.runs.push_back({.top = static_cast<std::uint16_t>(top),
                          .length = static_cast<std::uint16_t>(length),
                          .first_pixel = static_cast<std::uint32_t>(picture.pixels.size())});
  picture.pixels.insert(picture.pixels.end(), pixels, pixels + length);
}

void add_merged_runs(Picture& picture, std::span<const Layer> layers) {
  constexpr std::int16_t hole = -1;
  std::vector<std::int16_t> column(picture.height, hole);
  for (const Layer& layer : layers) paint(layer, std::span(column));
  for (auto top = column.begin(); top != column.end();) {
    const auto bottom = std::find(top, column.end(), hole);
    if (top != bottom) add_run(picture, static_cast<int>(top - column.begin()), &*top, static_cast<int>(bottom - top));
    top = std::find_if(bottom, column.end(), [](std::int16_t texel) { return texel != hole; });
  }
}

}  // namespace

WallTexture compose_solid(int width, int height, std::span<const PlacedPatch> patches,
                          std::span<const formats::ColourMap> light_tables) {
  WallTexture texture{.height = height,
                      .column_mask = repeating_width(width) - 1,
                      .rows = std::max(static_cast<int>(std::bit_ceil<unsigned>(height)), classic_wall_period)};
  texture.texels.resize(static_cast<std::size_t>(texture.column_mask + 1) * texture.rows + texel_padding);

  std::vector<Layer> layers;
  for (int x = 0; x <= texture.column_mask; ++x) {
    const auto column = std::span(texture.texels).subspan(static_cast<std::size_t>(x) * texture.rows, texture.rows);
    find_layers(patches, x, layers);
    int filled = height;
    if (layers.size() == 1 && !layers[0].runs.empty()) {
      // The original draws such a column straight from its patch, ignoring its placement and the texture's height.
      layers[0].y = -layers[0].runs.front().top;
      filled = std::max(filled, paint(layers[0], column));
    } else {
      for (const Layer& layer : layers) paint(layer, column.first(height));
    }
    // Here the original shows whatever follows in memory.
    for (int y = filled; y < texture.rows; ++y) column[y] = column[y - height];
  }
  texture.shades =
      renumber_colours(std::span(texture.texels).first(texture.texels.size() - texel_padding), light_tables);
  return texture;
}

SkyTexture compose_sky(int width, int height, std::span<const PlacedPatch> patches) {
  constexpr int widest = 1024;  // Once round.
  SkyTexture sky{.column_mask = std::min(repeating_width(width), widest) - 1};
  sky.texels.resize(static_cast<std::size_t>(sky.column_mask + 1) * tall_sky_rows + texel_padding);
  std::vector<Layer> layers;
  for (int x = 0; x <= sky.column_mask; ++x) {
    const auto column = std::span(sky.texels).subspan(static_cast<std::size_t>(x) * tall_sky_rows, tall_sky_rows);
    find_layers(patches, x, layers);
    // Heretic's skies claim to be 128 high, and rely on being drawn straight from their taller patches.
    if (layers.size() == 1 && !layers[0].runs.empty()) layers[0].y = -layers[0].runs.front().top;
    int filled = std::min(height, tall_sky_height);
    for (const Layer& layer : layers) filled = std::max(filled, paint(layer, column.first(tall_sky_height)));
    // A short sky stands on the horizon too, and its top row reaches up from it.
    const auto sky_end = column.begin() + tall_sky_height;
    const auto top = std::shift_right(column.begin(), sky_end, tall_sky_height - filled);
    std::fill(column.begin(), top, *top);
    const auto mirror_end = std::reverse_copy(column.begin(), sky_end, sky_end);
    std::fill(mirror_end, column.end(), column.front());
  }
  return sky;
}

Picture compose_masked(int width, int height, std::span<const PlacedPatch> patches) {
  Picture picture{.width = repeating_width(width), .height = height, .column_starts = {0}};
  std::vector<Layer> layers;
  for (int x = 0; x < picture.width; ++x) {
    find_layers(patches, x, layers);
    if (layers.size() == 1) {
      for (const Picture::Run& run : layers[0].runs)
        add_run(picture, run.top, layers[0].pixels + run.first_pixel, run.length);
    } else {
      add_merged_runs(picture, layers);
    }
    picture.column_starts.push_back(static_cast<std::uint32_t>(picture.runs.size()));
  }
  picture.pixels.resize(picture.pixels.size() + texel_padding);
  return picture;
}

}  // namespace mesquite::scene
