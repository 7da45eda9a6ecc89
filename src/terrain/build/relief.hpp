// Some whole rows of one level of a draft's heights.
#pragma once

#include <algorithm>
#include <bit>
#include <vector>

#include "base/worker_pool.hpp"
#include "terrain/build/draft.hpp"

namespace mesquite::terrain {

class Relief {
 public:
  Relief(const Draft& draft, int level) : draft_(draft), level_(level), size_(draft.header().heights.size_at(level)) {}

  int level() const { return level_; }
  Cell size() const { return size_; }

  // Neither end may be above where it was before.
  void hold_rows(int first, int last, WorkerPool& pool) {
    const int across = draft_.header().heights.pages_at(level_).x;
    const auto page_row = [&](int y) { return std::clamp(y, 0, size_.y - 1) / page_side; };
    rows_.resize(page_row(last) + 1);
    std::fill_n(rows_.begin(), page_row(first), std::vector<Page>());
    for (int y = page_row(first); y <= page_row(last); ++y) {
      if (!rows_[y].empty()) continue;
      rows_[y].resize(across);
      pool.run(across, [&](std::size_t x, std::size_t /*worker*/) {
        rows_[y][x] = draft_.read({Layer::Heights, level_, {static_cast<int>(x), y}});
      });
    }
  }

  // Beyond the edges, the last height repeats.
  float at(int x, int y) const {
    const unsigned column = std::clamp(x, 0, size_.x - 1);
    const unsigned row = std::clamp(y, 0, size_.y - 1);
    return std::bit_cast<float>(
        rows_[row / page_side][column / page_side][row % page_side * page_side + column % page_side]);
  }

 private:
  const Draft& draft_;
  int level_;
  Cell size_;
  std::vector<std::vector<Page>> rows_;
};

}  // namespace mesquite::terrain
