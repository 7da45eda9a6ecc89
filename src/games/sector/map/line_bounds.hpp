// The boxes of the blockmap's lines, laid out to be compared eight at a time: most tests of a line end at its box.
#pragma once

#include <bit>
#include <cstring>
#include <vector>

#include "games/sector/map/geometry.hpp"

namespace mesquite::games::sector {

class LineBounds {
 public:
  LineBounds() = default;
  explicit LineBounds(const formats::doom::Map& map);

  // Gives `visit` each place in the cell's list whose line's box overlaps `box`, in order, and perhaps some that only
  // touch it. Stops, and returns false, as soon as `visit` does.
  bool all_near(formats::doom::Blockmap::Cell cell, const Box& box, auto&& visit) const {
    for (std::uint32_t done = 0; done < cell.count; done += lanes) {
      const std::uint32_t first = cell.first + done;
      const Lanes near =
          (load(lefts_, first) <= whole(box.right)) & (load(rights_, first) >= whole(box.left)) &
          (load(bottoms_, first) <= whole(box.top)) & (load(tops_, first) >= whole(box.bottom)) &
          (Lanes{0, 1, 2, 3, 4, 5, 6, 7} < static_cast<std::int16_t>(std::min(cell.count - done, lanes)));
      for (auto hits = std::bit_cast<std::uint64_t>(__builtin_convertvector(near & 1, LaneBytes)); hits != 0;
           hits &= hits - 1) {
        if (!visit(first + std::countr_zero(hits) / 8)) return false;
      }
    }
    return true;
  }

 private:
  static_assert(std::endian::native == std::endian::little);
  static constexpr std::uint32_t lanes = 8;
  using Lanes [[gnu::vector_size(2 * lanes)]] = std::int16_t;
  using LaneBytes [[gnu::vector_size(lanes)]] = std::int8_t;
  using Edges = std::vector<std::int16_t>;  // In whole units, and padded for the last load.

  static std::int16_t whole(Fixed value) { return static_cast<std::int16_t>(value.to_int()); }
  static Lanes load(const Edges& edges, std::uint32_t first) {
    Lanes loaded;
    std::memcpy(&loaded, &edges[first], sizeof loaded);
    return loaded;
  }

  Edges tops_;
  Edges bottoms_;
  Edges lefts_;
  Edges rights_;
};

}  // namespace mesquite::games::sector
