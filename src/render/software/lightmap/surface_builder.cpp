#include "render/software/lightmap/surface_builder.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace mesquite::render::software::lightmap {
namespace {

int wrapped(int place, int size) { return (place % size + size) % size; }

// 256 times the number of a light table. The least leaves room for steps that were rounded down.
int darkness_of(std::uint32_t sample) { return static_cast<int>((255 * 256 - std::min(sample, 254U * 256)) / 4); }

int first_column(const SurfaceRecipe& recipe, int period) {
  const int place = ((recipe.face->s.first_texel >> recipe.mip) + recipe.flow) % period;
  return place < 0 ? place + period : place;
}

int block_bits(const SurfaceRecipe& recipe) { return std::countr_zero(static_cast<unsigned>(recipe.block_side())); }

}  // namespace

void SurfaceBuilder::spread_samples(const SurfaceRecipe& recipe, int row, std::vector<std::uint16_t>& light) const {
  const int count = recipe.face->s.samples;
  const std::uint32_t* samples = &samples_[std::min(row, recipe.face->t.samples - 1) * count];
  const int side = recipe.block_side();
  light.resize(recipe.width() + vector_slack);
  for (int block = 0; block < SurfaceRecipe::blocks(recipe.face->s); ++block) {
    const int left = darkness_of(samples[block]);
    const int step = (darkness_of(samples[std::min(block + 1, count - 1)]) - left) >> block_bits(recipe);
    // A fixed count is one vector. The next block covers what is too much.
    for (int i = 0; i < formats::LitMap::texels_per_sample; ++i)
      light[block * side + i] = static_cast<std::uint16_t>(left + step * i);
  }
}

// The four channels of a texel are worked on as one number. No step takes one out of its range, so no sum carries.
void SurfaceBuilder::spread_colours(const SurfaceRecipe& recipe, int row, std::vector<std::uint16_t>& light) const {
  const int count = recipe.face->s.samples;
  const int side = recipe.block_side();
  const std::uint32_t* samples = &samples_[3 * std::min(row, recipe.face->t.samples - 1) * count];
  const auto packed = [&](int column) {
    const std::uint32_t* sample = samples + 3 * std::min(column, count - 1);
    return (std::uint64_t{scene::normal_light} << 48 | std::uint64_t{sample[0]} << 32 | sample[1] << 16 | sample[2]) &
           0xFFF0'FFF0'FFF0'FFF0;
  };
  constexpr int channel_count = sizeof(Rgb);
  light.resize(recipe.width() * channel_count + vector_slack);
  std::uint16_t* next = light.data();
  for (int block = 0; block < SurfaceRecipe::blocks(recipe.face->s); ++block) {
    std::uint64_t channels = packed(block);
    const std::uint64_t step = (packed(block + 1) >> block_bits(recipe)) - (channels >> block_bits(recipe));
    for (int i = 0; i < side; ++i, channels += step, next += channel_count)
      std::memcpy(next, &channels, sizeof channels);
  }
}

void SurfaceBuilder::repeat_colours(const SurfaceRecipe& recipe, int row) {
  const int period = recipe.texture->width >> recipe.mip;
  const std::uint8_t* source = &recipe.texture->mips[recipe.mip][row * period];
  const RgbPalette& colours = *recipe.colours;
  const int width = recipe.width();
  std::uint8_t* const texels = texels_.data();
  const int once = std::min(period, width);
  for (int x = 0, from = first_column(recipe, period); x < once; from = 0) {
    const int count = std::min(period - from, once - x);
#pragma GCC unroll 8
    for (int i = 0; i < count; ++i)
      std::memcpy(texels + (x + i) * sizeof(Rgb), &colours[source[from + i]], sizeof(Rgb));
    x += count;
  }
  for (int x = once; x < width; x *= 2)
    std::memcpy(texels + x * sizeof(Rgb), texels, std::min(x, width - x) * sizeof(Rgb));
}

void SurfaceBuilder::repeat_texture(const SurfaceRecipe& recipe, int row) {
  const int period = recipe.texture->width >> recipe.mip;
  const std::uint8_t* source = &recipe.texture->mips[recipe.mip][row * period];
  const int width = recipe.width();
  for (int x = 0, from = first_column(recipe, period); x < width; from = 0) {
    const int count = std::min(period - from, width - x);
    std::copy_n(source + from, count, &texels_[x]);
    x += count;
  }
}

void SurfaceBuilder::build(const SurfaceRecipe& recipe, const scene::LightmapWorld& world,
                           std::span<const scene::Glow> glows, Bytes& surface) {
  const bool is_true_colour = recipe.colours != nullptr;
  scene::light_face(*recipe.part->map, *recipe.face, world, glows, is_true_colour ? 3 : 1, samples_);
  const auto spread = is_true_colour ? &SurfaceBuilder::spread_colours : &SurfaceBuilder::spread_samples;
  const int width = recipe.width() * recipe.texel_size();
  surface.resize(recipe.size());
  texels_.resize(width + vector_slack);
  light_steps_.resize(width + vector_slack);
  const int period = recipe.texture->height >> recipe.mip;
  int texture_row = wrapped(recipe.face->t.first_texel >> recipe.mip, period);
  std::uint8_t* lit = surface.data();
  (this->*spread)(recipe, 0, next_light_);
  for (int block = 0; block < SurfaceRecipe::blocks(recipe.face->t); ++block) {
    light_.swap(next_light_);
    (this->*spread)(recipe, block + 1, next_light_);
    std::ranges::transform(light_, next_light_, light_steps_.begin(), [bits = block_bits(recipe)](int top, int bottom) {
      return static_cast<std::uint16_t>((bottom - top) >> bits);
    });
    for (int row = 0; row < recipe.block_side(); ++row, lit += width) {
      const LitRow line{light_.data(), light_steps_.data(), texels_.data(), lit, width};
      if (is_true_colour) {
        repeat_colours(recipe, texture_row);
        kernels_.colours->light_row(line);
      } else {
        repeat_texture(recipe, texture_row);
        kernels_.light_row(line, *recipe.tables);
      }
      if (++texture_row == period) texture_row = 0;
    }
  }
}

}  // namespace mesquite::render::software::lightmap
