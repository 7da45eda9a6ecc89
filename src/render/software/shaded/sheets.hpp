// Textures, laid out so that the four texels around any point are one load.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <vector>

#include "scene/shaded/material.hpp"
#include "scene/shaded/settings.hpp"

namespace mesquite::render::software::shaded {

using Argb = std::uint32_t;
using Filter = scene::shaded::Settings::Filter;

constexpr Argb argb_at(const std::uint8_t* rgba) {
  return Argb{rgba[3]} << 24 | rgba[0] << 16 | rgba[1] << 8 | rgba[2];
}

struct Sheet {
  // A cell is a texel and the one below it. The first cell is above and to the left of the picture, which has a border
  // of whatever lies beyond its edges.
  struct Level {
    float width = 0;  // In 256ths of a texel, as is the height.
    float height = 0;
    std::uint32_t first_cell = 0;
    std::uint32_t pitch = 0;
  };

  std::vector<Argb> texels;   // Two for each cell.
  std::vector<Level> levels;  // From the finest.
  Filter filter = Filter::Bilinear;
  bool repeats = false;
};

// The sheets of one Composer's textures.
class Sheets {
 public:
  explicit Sheets(Filter filter = Filter::Bilinear) : filter_(filter) {}

  // A frame asks for all that it uses, and then has those laid out that are new or have changed.
  void begin_frame() { stale_.clear(); }
  void ask_for(const scene::shaded::Texture& texture);
  std::size_t stale_count() const { return stale_.size(); }
  // Threads may lay out different ones at once.
  void lay_out(std::size_t stale_number);

  const Sheet& operator[](const scene::shaded::Texture& texture) const { return entries_[texture.number].sheet; }

 private:
  struct Entry {
    Sheet sheet;
    std::int64_t version = -1;
    std::size_t bytes = 0;
    int longest_side = 0;
  };

  Filter filter_;
  std::deque<Entry> entries_;
  std::vector<const scene::shaded::Texture*> stale_;
  std::size_t bytes_ = 0;
};

}  // namespace mesquite::render::software::shaded
