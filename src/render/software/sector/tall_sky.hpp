// The columns of a tall sky. One of two layers is merged when it is first needed, and is then drawn like any other.
#pragma once

#include <bitset>
#include <cstdint>

#include "scene/sector_world.hpp"

namespace mesquite::render::software::sector {

inline constexpr int sky_columns = 1024;

class TallSkyColumns {
 public:
  // The world has a tall sky.
  void begin(const scene::SectorWorld& world);

  // `x` is below sky_columns. It is valid until the next `begin`.
  const std::uint8_t* column(int x) { return back_ == nullptr ? front_->column(x + front_scroll_) : merged(x); }

 private:
  const std::uint8_t* merged(int x);

  const scene::SkyTexture* front_ = nullptr;
  const scene::SkyTexture* back_ = nullptr;
  int front_scroll_ = 0;
  int back_scroll_ = 0;
  std::bitset<sky_columns> is_merged_;
  Bytes merged_;
};

}  // namespace mesquite::render::software::sector
