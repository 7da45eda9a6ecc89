// Values on a coarse grid of nodes, spread over a page's texels a line at a time.
#pragma once

#include <array>
#include <cmath>
#include <vector>

#include "terrain/layout.hpp"

namespace mesquite::terrain {

// A few more than a page has, so that each texel has a next one.
inline constexpr int line_length = page_side + 4;
using Line = std::array<float, line_length>;

// Where each of a line's texels falls among the nodes.
struct Spread {
  Spread(double start, double step) : first_node(static_cast<int>(std::floor(start))) {
    for (int texel = 0; texel < line_length; ++texel) {
      const double place = start - first_node + texel * step;
      node[texel] = static_cast<int>(place);
      part[texel] = static_cast<float>(place - node[texel]);
    }
  }

  int nodes() const { return node.back() + 2; }

  int first_node;
  std::array<int, line_length> node{};  // From the first.
  Line part{};
};

// Only the rows of nodes need a look-up for each texel. Between them, whole lines are blended.
class Field {
 public:
  // `value_at` takes a node's column and row, from the first.
  Field(const Spread& across, const Spread& down, const auto& value_at) : down_(down), lines_(down.nodes()) {
    std::vector<float> values(across.nodes());
    for (int y = 0; y < down.nodes(); ++y) {
      for (int x = 0; x < across.nodes(); ++x) values[x] = value_at(x, y);
      Line& line = lines_[y];
      for (int x = 0; x < line_length; ++x) {
        const float* const pair = &values[across.node[x]];
        line[x] = pair[0] + (pair[1] - pair[0]) * across.part[x];
      }
    }
  }

  // A function from a texel's column to its value.
  auto line(int y) const {
    return [pair = &lines_[down_.node[y]], part = down_.part[y]](int x) {
      return pair[0][x] + (pair[1][x] - pair[0][x]) * part;
    };
  }

 private:
  Spread down_;
  std::vector<Line> lines_;
};

}  // namespace mesquite::terrain
