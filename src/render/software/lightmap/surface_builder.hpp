// Makes a face's surface: its texture, repeated over the whole face, with its light applied.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "render/software/lightmap/colour_kernels.hpp"
#include "scene/face_light.hpp"

namespace mesquite::render::software::lightmap {

struct SurfaceRecipe {
  const scene::PartInstance* part = nullptr;
  const formats::LitMap::Face* face = nullptr;
  const formats::LitMap::Texture* texture = nullptr;
  // It has the one to be made of palette indices, or the other to be made of colours.
  const LightTables* tables = nullptr;
  const RgbPalette* colours = nullptr;
  int mip = 0;
  int flow = 0;  // How far the texture has slid, in texels of that level.

  int texel_size() const { return colours != nullptr ? sizeof(Rgb) : 1; }
  std::size_t size() const { return std::size_t{1} * width() * height() * texel_size() + vector_slack; }
  int width() const { return blocks(face->s) * block_side(); }
  int height() const { return blocks(face->t) * block_side(); }
  int block_side() const { return formats::LitMap::texels_per_sample >> mip; }
  // The squares between samples. A face that has no extent gets one all the same.
  static int blocks(const formats::LitMap::TextureAxis& axis) { return std::max(axis.samples - 1, 1); }
};

class SurfaceBuilder {
 public:
  explicit SurfaceBuilder(const RunKernels& kernels) : kernels_(kernels) {}

  void build(const SurfaceRecipe& recipe, const scene::LightmapWorld& world, std::span<const scene::Glow> glows,
             Bytes& surface);

 private:
  void spread_samples(const SurfaceRecipe& recipe, int row, std::vector<std::uint16_t>& light) const;
  void spread_colours(const SurfaceRecipe& recipe, int row, std::vector<std::uint16_t>& light) const;
  void repeat_texture(const SurfaceRecipe& recipe, int row);
  void repeat_colours(const SurfaceRecipe& recipe, int row);

  const RunKernels& kernels_;
  std::vector<std::uint32_t> samples_;
  // Each is one row of the surface.
  std::vector<std::uint16_t> light_;
  std::vector<std::uint16_t> next_light_;
  std::vector<std::uint16_t> light_steps_;
  Bytes texels_;
};

}  // namespace mesquite::render::software::lightmap
