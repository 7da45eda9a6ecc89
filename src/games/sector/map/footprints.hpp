// Roughly where the actors of each cell stand, laid out to be compared eight at a time. Most moves touch nobody, and
// this shows it without following the cells' lists through memory.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "games/sector/map/layout.hpp"

namespace mesquite::games::sector {

class Footprints {
 public:
  Footprints() = default;
  explicit Footprints(std::size_t cells) : patch_of_(cells) {}

  // These take an actor that is in a cell.
  void add(Actor& actor);
  void remove(const Actor& actor);
  void move(const Actor& actor) {
    if (actor.footprint != unmarked) patches_[patch_of_[actor.cell]].mark(actor);
  }

  // Gives `visit` the others in `cells` that `actor` might touch at `position`, in any order and perhaps repeatedly.
  // Returns false as soon as `visit` does, or if some may have been left out.
  bool all_near(const Actor& actor, Point position, const CellGrid& grid, const CellRange& cells, auto&& visit) const {
    const bool is_at_most_four = static_cast<unsigned>((cells.right - cells.left) | (cells.top - cells.bottom)) <= 1;
    if (!is_at_most_four || !is_narrow(actor)) return false;
    const int radius = whole_radius(actor);
    const Pairs near_edges = pairs_of(each * low_byte(position.x, -radius), each * low_byte(position.y, -radius));
    const Pairs width = Pairs{} + static_cast<std::uint8_t>(2 * radius);
    const std::uint64_t own_lane = actor.footprint == unmarked ? 0 : std::uint64_t{1} << 8 * actor.footprint;
    std::array<const Patch*, 4> patches{};
    std::uint64_t found = 0;  // A byte for each lane, and in it a bit for each patch.
    std::uint32_t left_out = 0;
#pragma GCC unroll 4
    for (int corner = 0; corner < 4; ++corner) {
      const CellId cell((corner < 2 ? cells.bottom : cells.top) * grid.columns +
                        (corner % 2 == 0 ? cells.left : cells.right));
      patches[corner] = &patches_[patch_of_[cell]];
      const std::uint64_t own = own_lane * static_cast<int>(cell == actor.cell);
      found |= (patches[corner]->lanes_overlapping(near_edges, width) & ~own) << corner;
      left_out |= patches[corner]->unmarked_count;
    }
    for (; found != 0; found &= found - 1) {
      const int bit = std::countr_zero(found);
      if (!visit(patches[bit % 8]->actors[bit / 8])) return false;
    }
    return left_out == 0;
  }

 private:
  static_assert(std::endian::native == std::endian::little);
  static constexpr std::uint8_t lanes = 8;
  static constexpr std::uint8_t unmarked = lanes;
  static constexpr std::uint64_t each = 0x0101'0101'0101'0101;
  using Pairs [[gnu::vector_size(2 * lanes)]] = std::uint8_t;  // Each lane's x, then each lane's y.
  using Words [[gnu::vector_size(2 * lanes)]] = std::uint64_t;

  static Pairs pairs_of(std::uint64_t xs, std::uint64_t ys) { return std::bit_cast<Pairs>(Words{xs, ys}); }
  // Two such widths add up within a byte.
  static bool is_narrow(const Actor& actor) { return actor.radius >= Fixed{} && actor.radius <= 63_fx; }
  static int whole_radius(const Actor& actor) { return (actor.radius + Fixed{0xFFFF}).to_int(); }
  // Coordinates are kept in whole units and modulo 256, so boxes far apart may seem to overlap, but none is missed.
  static std::uint8_t low_byte(Fixed centre, int offset) { return static_cast<std::uint8_t>(centre.to_int() + offset); }

  // One cell's actors.
  struct alignas(64) Patch {
    void mark(const Actor& actor) {
      const int radius = widths[actor.footprint] / 2;
      far_edges[actor.footprint] = low_byte(actor.position.x, radius);
      far_edges[lanes + actor.footprint] = low_byte(actor.position.y, radius);
    }

    // A byte of 0 or 1 for each.
    std::uint64_t lanes_overlapping(Pairs near_edges, Pairs width) const {
      const Pairs own_widths = pairs_of(std::bit_cast<std::uint64_t>(widths), std::bit_cast<std::uint64_t>(widths));
      const Pairs depths = std::bit_cast<Pairs>(far_edges) - near_edges;
      const auto overlaps = std::bit_cast<Words>((depths < own_widths + width) & (own_widths != 0));
      return overlaps[0] & overlaps[1] & each;
    }

    std::array<std::uint8_t, sizeof(Pairs)> far_edges{};
    std::array<std::uint8_t, lanes> widths{};  // One more than twice a radius, or zero for a free lane.
    std::array<ActorId, lanes> actors;
    std::uint32_t unmarked_count = 0;  // Of those that are too wide or found no lane.
  };

  IdVector<CellId, std::uint32_t> patch_of_;
  std::vector<Patch> patches_{1};  // The first stays empty, for the cells that nobody has entered.
};

}  // namespace mesquite::games::sector
