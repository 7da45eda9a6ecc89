#include "render/software/sector/tall_sky.hpp"

#include <array>
#include <cstring>

namespace mesquite::render::software::sector {

void TallSkyColumns::begin(const scene::SectorWorld& world) {
  const auto& [front, back] = *world.tall_sky;
  front_ = &world.art->sky_texture(front.texture);
  front_scroll_ = front.scroll % sky_columns;
  back_ = back ? &world.art->sky_texture(back->texture) : nullptr;
  if (!back) return;
  back_scroll_ = back->scroll % sky_columns;
  is_merged_.reset();
  merged_.resize(std::size_t{sky_columns} * scene::tall_sky_rows + scene::texel_padding);
}

const std::uint8_t* TallSkyColumns::merged(int x) {
  std::uint8_t* const column = &merged_[static_cast<std::size_t>(x) * scene::tall_sky_rows];
  if (is_merged_[x]) return column;
  is_merged_.set(x);
  // A local array overlaps nothing, so the compiler uses vectors.
  std::array<std::uint8_t, scene::tall_sky_rows> texels;
  const std::uint8_t* front = front_->column(x + front_scroll_);
  const std::uint8_t* back = back_->column(x + back_scroll_);
  for (std::size_t y = 0; y < texels.size(); ++y) {
    const std::uint8_t behind = back[y];
    texels[y] = front[y] != 0 ? front[y] : behind;
  }
  std::memcpy(column, texels.data(), texels.size());
  return column;
}

}  // namespace mesquite::render::software::sector
