#include "render/software/lightmap/surface_builder.hpp"

#include <algorithm>
#include <bit>

namespace mesquite::render::software::lightmap {
namespace {

int wrapped(int place, int size) { return (place % size + size) % size; }

// 256 times the number of a light table. The least leaves room for steps that were rounded down.
int darkness_of(std::uint32_t sample) { return static_cast<int>((255 * 256 - std::min(sample, 254U * 256)) / 4); }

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

void SurfaceBuilder::repeat_texture(const SurfaceRecipe& recipe, int row) {
  const int period = recipe.texture->width >> recipe.mip;
  const std::uint8_t* source = &recipe.texture->mips[recipe.mip][row * period];
  const int width = recipe.width();
  for (int x = 0, from = wrapped(recipe.face->s.first_texel >> recipe.mip, period); x < width; from = 0) {
    const int count = std::min(period - from, width - x);
    std::copy_n(source + from, count, &texels_[x]);
    x += count;
  }
}

void SurfaceBuilder::build(const SurfaceRecipe& recipe, const scene::LightmapWorld& world,
                           std::span<const scene::Glow> glows, Bytes& surface) {
  scene::light_face(*recipe.part->map, *recipe.face, world, glows, 1, samples_);
  const int width = recipe.width();
  surface.resize(width * recipe.height() + vector_slack);
  texels_.resize(width + vector_slack);
  light_steps_.resize(width + vector_slack);
  const int period = recipe.texture->height >> recipe.mip;
  int texture_row = wrapped(recipe.face->t.first_texel >> recipe.mip, period);
  std::uint8_t* lit = surface.data();
  spread_samples(recipe, 0, next_light_);
  for (int block = 0; block < SurfaceRecipe::blocks(recipe.face->t); ++block) {
    light_.swap(next_light_);
    spread_samples(recipe, block + 1, next_light_);
    std::ranges::transform(light_, next_light_, light_steps_.begin(), [bits = block_bits(recipe)](int top, int bottom) {
      return static_cast<std::uint16_t>((bottom - top) >> bits);
    });
    for (int row = 0; row < recipe.block_side(); ++row, lit += width) {
      repeat_texture(recipe, texture_row);
      if (++texture_row == period) texture_row = 0;
      kernels_.light_row({light_.data(), light_steps_.data(), texels_.data(), lit, width}, *recipe.tables);
    }
  }
}

}  // namespace mesquite::render::software::lightmap
