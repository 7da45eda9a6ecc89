// VSWAP: the pages of walls, then of sprites, then of digitised sound.
#pragma once

#include <array>
#include <vector>

#include "base/files.hpp"
#include "formats/picture.hpp"
#include "formats/sound.hpp"

namespace mesquite::formats::wolf {

inline constexpr int texture_side = 64;
// Column by column.
using WallTexels = std::array<std::uint8_t, std::size_t{texture_side} * texture_side>;

// Its functions throw DataError.
class PageFile {
 public:
  explicit PageFile(File file);

  std::size_t wall_count() const { return first_sprite_; }
  std::size_t sprite_count() const { return first_sound_ - first_sprite_; }
  std::size_t sound_count() const;

  // The free editions leave pages empty, and so have no such wall, sprite or sound.
  bool has_wall(std::size_t number) const { return number < wall_count() && !pages_[number].empty(); }
  bool has_sprite(std::size_t number) const {
    return number < sprite_count() && !pages_[first_sprite_ + number].empty();
  }
  bool has_sound(std::size_t number) const;

  WallTexels wall(std::size_t number) const;
  Picture sprite(std::size_t number) const;  // 64 by 64.
  Sound sound(std::size_t number) const;
  // As it is stored. The number is below sprite_count().
  ByteSpan sprite_page(std::size_t number) const { return pages_[first_sprite_ + number]; }

 private:
  struct SoundPlace {
    std::size_t first_page = 0;
    std::size_t size = 0;
  };

  SoundPlace place_of_sound(std::size_t number) const;
  std::string where(std::size_t page) const;

  File file_;
  std::vector<ByteSpan> pages_;
  std::size_t first_sprite_ = 0;
  std::size_t first_sound_ = 0;
};

}  // namespace mesquite::formats::wolf
