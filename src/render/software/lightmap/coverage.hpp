// Which pixels of a band are still to be drawn, as one bit for each.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <vector>

#include "render/software/pixel_grid.hpp"

namespace mesquite::render::software::lightmap {

// A bit for each line of a band.
using LineSet = std::uint64_t;
inline constexpr int band_height = std::numeric_limits<LineSet>::digits;

// There is at least one.
inline LineSet set_of(Interval lines) { return ~LineSet{0} >> (band_height - lines.size()) << lines.first; }

class Coverage {
 public:
  void reset(int width, int lines) {
    blocks_.assign((width + block_width - 1) / block_width, {});
    for (int x = 0; Block & block : blocks_) {
      std::fill_n(block.open.begin(), lines, all_open >> std::max(x + block_width - width, 0));
      block.open_lines = set_of({0, lines});
      x += block_width;
    }
    open_pixels_ = width * lines;
  }

  bool is_full() const { return open_pixels_ == 0; }

  // Those that may be open somewhere among these columns.
  LineSet open_lines(Interval columns) const {
    LineSet lines = 0;
    for (int number = columns.first / block_width; number * block_width < columns.end; ++number)
      lines |= blocks_[number].open_lines;
    return lines;
  }

  // Covers some columns, and calls `found` with each stretch of them that was open.
  void claim(int line, Interval columns, auto found) {
    const unsigned last = (columns.end - 1U) / block_width;
    std::uint64_t wanted = all_open << (columns.first % block_width);
    std::uint64_t is_within = 0;
    int start = 0;
    const auto finish = [&](int end) {
      open_pixels_ -= end - start;
      found(Interval{start, end});
    };
    for (unsigned number = columns.first / block_width; number <= last; ++number, wanted = all_open) {
      if (number == last) wanted &= all_open >> ((0U - columns.end) % block_width);
      Block& block = blocks_[number];
      const std::uint64_t taken = block.open[line] & wanted;
      block.open[line] ^= taken;
      block.open_lines &= ~(LineSet{block.open[line] == 0} << line);
      for (std::uint64_t changes = taken ^ (taken << 1 | is_within); changes != 0; changes &= changes - 1) {
        const int x = static_cast<int>(number * block_width) + std::countr_zero(changes);
        if (is_within != 0) finish(x);
        start = x;
        is_within ^= 1;
      }
    }
    if (is_within != 0) finish(columns.end);
  }

 private:
  static constexpr int block_width = 64;
  static constexpr std::uint64_t all_open = ~std::uint64_t{0};

  struct Block {
    std::array<std::uint64_t, band_height> open{};
    LineSet open_lines = 0;
  };

  std::vector<Block> blocks_;
  int open_pixels_ = 0;
};

}  // namespace mesquite::render::software::lightmap
