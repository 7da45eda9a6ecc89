#include "formats/doom/nodes/tree_builder.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include <fmt/core.h>

#include "formats/doom/map_tree.hpp"
#include "formats/doom/nodes/partition.hpp"

namespace mesquite::formats::doom {
namespace {

using Pieces = std::vector<Piece>;

// A real map has about one for every five lines. Lines that cross can have one for every pair.
constexpr std::size_t max_splits = std::size_t{1} << 17;
static_assert(2 * (max_map_entries + max_splits) <= max_tree_entries);

Box bounds_of(const Pieces& pieces) {
  Vector low = pieces.front().start;
  Vector high = low;
  for (const Piece& piece : pieces) {
    low = {std::min({low.x, piece.start.x, piece.end.x}), std::min({low.y, piece.start.y, piece.end.y})};
    high = {std::max({high.x, piece.start.x, piece.end.x}), std::max({high.y, piece.start.y, piece.end.y})};
  }
  const Point south_west = to_point({std::floor(low.x), std::floor(low.y)});
  const Point north_east = to_point({std::ceil(high.x), std::ceil(high.y)});
  return {.top = north_east.y, .bottom = south_west.y, .left = south_west.x, .right = north_east.x};
}

// A line can be twice as long as a node's direction can hold.
Point stored_direction(Vector direction) {
  if (std::max(std::abs(direction.x), std::abs(direction.y)) > std::numeric_limits<std::int16_t>::max())
    direction = {std::trunc(direction.x / 2), std::trunc(direction.y / 2)};
  return to_point(direction);
}

class TreeBuilder {
 public:
  explicit TreeBuilder(Map& map) : map_(map), chooser_(map) {}

  void build() {
    Pieces pieces;
    for (const Line& line : map_.lines) {
      const Point start = map_.vertices[line.from];
      const Point end = map_.vertices[line.to];
      if (start == end || (!line.front && !line.back)) continue;
      pieces.push_back({to_vector(start), to_vector(end), line.from, line.to, map_.lines.id_of(line),
                        static_cast<bool>(line.front), static_cast<bool>(line.back)});
    }
    if (pieces.empty()) throw DataError(map_.where, "the map has no walls", "Draw a sector in a map editor.");
    add_subtree(std::move(pieces), 0);
  }

 private:
  // Children come before their parent, so the root is last.
  NodeChild add_subtree(Pieces pieces, int depth) {
    const std::optional<Plane> plane = chooser_.choose(pieces);
    if (!plane) return add_subsector(pieces);
    if (depth == max_tree_depth) fail_too_intricate(map_, fmt::format("its tree is deeper than {}", max_tree_depth));

    auto [front, back] = divide(std::exchange(pieces, {}), *plane);
    const Node node{.origin = to_point(plane->origin),
                    .direction = stored_direction(plane->direction),
                    .bounds = {bounds_of(front), bounds_of(back)},
                    .children = {add_subtree(std::move(front), depth + 1), add_subtree(std::move(back), depth + 1)}};
    map_.nodes.push_back(node);
    return {static_cast<std::uint32_t>(map_.nodes.size() - 1)};
  }

  std::array<Pieces, 2> divide(const Pieces& pieces, const Plane& plane) {
    std::array<Pieces, 2> halves;
    for (Pieces& half : halves) half.reserve(pieces.size() / 2 + 4);
    const double thickness = plane.thickness();
    for (const Piece& piece : pieces) {
      const Placement place(piece, plane, thickness);
      if (place.in_front != place.behind) {
        halves[place.behind].push_back(piece);
      } else if (place.in_front) {
        const auto [head, tail] = split(piece, place);
        halves[place.at_start < 0].push_back(head);
        halves[place.at_end < 0].push_back(tail);
      } else {
        const bool same_way = runs_with(piece, plane);
        if (piece.has_front) halves[!same_way].emplace_back(piece).has_back = false;
        if (piece.has_back) halves[same_way].emplace_back(piece).has_front = false;
      }
    }
    return halves;
  }

  std::pair<Piece, Piece> split(const Piece& piece, const Placement& place) {
    if (++splits_ > max_splits) fail_too_intricate(map_, fmt::format("its lines are cut over {} times", max_splits));
    Piece head = piece;
    Piece tail = piece;
    head.end = tail.start = crossing(piece.start, piece.end, place.at_start, place.at_end);
    head.to = tail.from = map_.vertices.add(to_point(head.end));
    return {head, tail};
  }

  NodeChild add_subsector(Pieces& pieces) {
    // The first seg names the sector. Where a map's sides disagree, the longest wall is the best witness, but not a
    // line with one sector on both sides: authors set those inside other sectors to fake bridges and deep water.
    const auto credibility = [&](const Piece& piece) {
      const Line& line = map_.lines[piece.line];
      const bool divides = !line.front || !line.back || map_.sides[line.front].sector != map_.sides[line.back].sector;
      return std::pair(divides, length(piece.end - piece.start));
    };
    std::swap(pieces.front(), *std::ranges::max_element(pieces, {}, credibility));

    const auto first = static_cast<std::uint32_t>(map_.segs.size());
    for (const Piece& piece : pieces) {
      if (piece.has_front) map_.segs.push_back(make_seg(map_, piece.from, piece.to, piece.line, false));
      if (piece.has_back) map_.segs.push_back(make_seg(map_, piece.to, piece.from, piece.line, true));
    }
    const SubsectorId added = map_.subsectors.add({.first_seg = first,
                                                   .seg_count = static_cast<std::uint32_t>(map_.segs.size()) - first,
                                                   .sector = map_.segs[first].front});
    return {added.index | NodeChild::leaf_bit};
  }

  Map& map_;
  PartitionChooser chooser_;
  std::size_t splits_ = 0;
};

}  // namespace

void build_tree(Map& map) { TreeBuilder(map).build(); }

}  // namespace mesquite::formats::doom
