// The columns of the screen that no solid wall has closed yet, one bit each.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "render/software/pixel_grid.hpp"

namespace mesquite::render::software::sector {

class OpenColumns {
 public:
  void open_all(int end) { words_.assign(end / word_bits + 1, all); }

  bool any_in(Interval columns) const { return find(columns, 0) < columns.end; }

  // The first unbroken run of open columns among these, which is empty if there is none.
  Interval first_gap_in(Interval columns) const {
    const int first = find(columns, 0);
    return {first, find({first, columns.end}, all)};
  }

  void close(Interval columns) {
    for (int x = columns.first; x < columns.end; x = next_word(x)) {
      const int count = std::min(columns.end, next_word(x)) - x;
      words_[x / word_bits] &= ~(all >> (word_bits - count) << x % word_bits);
    }
  }

 private:
  static constexpr unsigned word_bits = 64;
  static constexpr std::uint64_t all = ~std::uint64_t{0};

  static int next_word(int x) { return static_cast<int>(x | (word_bits - 1)) + 1; }

  // The first column whose bit is set after flipping, or the end.
  int find(Interval columns, std::uint64_t flip) const {
    for (int x = columns.first; x < columns.end; x = next_word(x)) {
      const std::uint64_t bits = (words_[x / word_bits] ^ flip) >> x % word_bits;
      if (bits != 0) return std::min(x + std::countr_zero(bits), columns.end);
    }
    return columns.end;
  }

  std::vector<std::uint64_t> words_;
};

}  // namespace mesquite::render::software::sector
