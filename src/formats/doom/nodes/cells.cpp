#include "formats/doom/nodes/cells.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "formats/doom/nodes/partition.hpp"

namespace mesquite::formats::doom {
namespace {

constexpr double narrowest_opening = 1.0 / 256;  // Anything less is rounding where two walls meet.

// Positions along a plane.
struct Range {
  double from;
  double to;
};

// The map's tree, continued until every solid wall lies along a partition. A leaf's index is that of a cell.
struct Split {
  Plane plane;
  std::array<NodeChild, 2> children;
};

struct Shore {
  Range range;
  CellId cell;
};

bool is_solid(const Line& line) {
  return (line.front || line.back) && !(line.back && line.flags.has(LineFlag::TwoSided));
}

Plane reversed(const Plane& plane) { return {plane.origin, plane.direction * -1}; }

class CellFinder {
 public:
  explicit CellFinder(const Map& map) : map_(map), chooser_(map) {}

  CellGraph find() && {
    Pieces walls;
    for (const Line& line : map_.lines) {
      const Plane plane = plane_of(map_, line);
      // With both sides set, the chooser finds a partition for as long as any wall is left.
      if (is_solid(line) && length(plane.direction) > 0)
        walls.push_back({plane.at(0), plane.at(1), line.from, line.to, map_.lines.id_of(line), true, true});
    }
    const NodeChild root = follow_tree(map_.root(), walls);
    mark_cells_in_play(root);
    return std::move(graph_);
  }

 private:
  using Pieces = std::vector<Piece>;

  NodeChild follow_tree(NodeChild child, const Pieces& walls) {
    if (child.is_leaf()) return divide_subsector(map_.subsectors[child.subsector()].sector, walls);
    const Node& node = map_.nodes[child.node()];
    return add_split({to_vector(node.origin), to_vector(node.direction)}, walls,
                     [&](int side, const Pieces& half) { return follow_tree(node.children[side], half); });
  }

  NodeChild divide_subsector(SectorId sector, const Pieces& walls) {
    const std::optional<Plane> plane = chooser_.choose(walls);
    if (!plane) return {graph_.cells.add({.sector = sector}).index | NodeChild::leaf_bit};
    return add_split(*plane, walls, [&](int, const Pieces& half) { return divide_subsector(sector, half); });
  }

  NodeChild add_split(const Plane& plane, const Pieces& walls, auto add_child) {
    std::array<Pieces, 2> halves;
    std::vector<Range> blocked;
    for (const Piece& wall : walls) {
      const Placement place(wall, plane, plane.thickness());
      if (place.in_front != place.behind) {
        halves[place.behind].push_back(wall);
      } else if (place.in_front) {
        const Vector middle = crossing(wall.start, wall.end, place.at_start, place.at_end);
        halves[place.at_start < 0].emplace_back(wall).end = middle;
        halves[place.at_end < 0].emplace_back(wall).start = middle;
      } else {
        const double start = plane.position_of(wall.start);
        const double end = plane.position_of(wall.end);
        blocked.push_back({std::min(start, end), std::max(start, end)});
      }
    }
    Split split{.plane = plane};
    for (const int side : {0, 1}) {
      borders_.push_back(side == 0 ? plane : reversed(plane));
      split.children[side] = add_child(side, std::exchange(halves[side], {}));
      borders_.pop_back();
    }
    open_gaps(split, std::move(blocked));
    splits_.push_back(split);
    return {static_cast<std::uint32_t>(splits_.size() - 1)};
  }

  // The part of a plane within the space being divided.
  Range extent_of(const Plane& plane) const {
    const double far = 0x20000 / length(plane.direction);
    Range extent{-far, far};
    for (const Plane& border : borders_) {
      const double height = border.height_of(plane.origin);
      const double slope = border.height_of(plane.at(1)) - height;
      if (slope > 0) extent.from = std::max(extent.from, -height / slope);
      if (slope < 0) extent.to = std::min(extent.to, -height / slope);
    }
    return extent;
  }

  void open_gaps(const Split& split, std::vector<Range> blocked) {
    const Range extent = extent_of(split.plane);
    std::ranges::sort(blocked, {}, &Range::from);
    blocked.push_back({extent.to, extent.to});
    double from = extent.from;
    for (const Range wall : blocked) {
      if (from < wall.from) open_gap(split, {from, wall.from});
      from = std::max(from, wall.to);
    }
  }

  void open_gap(const Split& split, Range gap) {
    const Plane& plane = split.plane;
    std::vector<Shore> fronts;
    find_shores(split.children[0], plane, gap, fronts);
    for (const Shore& front : fronts) {
      std::vector<Shore> backs;
      find_shores(split.children[1], plane, front.range, backs);
      for (const auto& [range, back] : backs) {
        if ((range.to - range.from) * length(plane.direction) < narrowest_opening) continue;
        const Vector start = plane.at(range.from);
        const Vector end = plane.at(range.to);
        graph_.cells[front.cell].exits.push_back(graph_.portals.add({start, end, back}));
        graph_.cells[back].exits.push_back(graph_.portals.add({end, start, front.cell}));
      }
    }
  }

  // The cells under `child` that touch a range of a plane.
  void find_shores(NodeChild child, const Plane& plane, Range range, std::vector<Shore>& shores) const {
    while (!child.is_leaf()) {
      const Split& split = splits_[child.node()];
      const double at_from = split.plane.height_of(plane.at(range.from));
      const double at_to = split.plane.height_of(plane.at(range.to));
      if ((at_from < 0) != (at_to < 0)) {
        const double middle = range.from + (range.to - range.from) * at_from / (at_from - at_to);
        find_shores(split.children[at_from < 0], plane, {range.from, middle}, shores);
        range.from = middle;
      }
      child = split.children[at_to < 0];
    }
    shores.push_back({range, CellId(child.subsector().index)});
  }

  CellId cell_at(NodeChild child, Vector point) const {
    while (!child.is_leaf()) child = splits_[child.node()].children[splits_[child.node()].plane.height_of(point) < 0];
    return CellId(child.subsector().index);
  }

  void mark_cells_in_play(NodeChild root) {
    constexpr double step = 1.0 / 64;
    std::vector<CellId> pending;
    pending.reserve(map_.things.size() + 2 * map_.lines.size());
    for (const Thing& thing : map_.things) pending.push_back(cell_at(root, {1.0 * thing.x, 1.0 * thing.y}));
    for (const Line& line : map_.lines) {
      const Plane plane = plane_of(map_, line);
      if (length(plane.direction) == 0) continue;
      const Vector ahead = Vector{plane.direction.y, -plane.direction.x} * (step / length(plane.direction));
      if (line.front) pending.push_back(cell_at(root, plane.at(0.5) + ahead));
      if (line.back) pending.push_back(cell_at(root, plane.at(0.5) - ahead));
    }
    while (!pending.empty()) {
      Cell& cell = graph_.cells[pending.back()];
      pending.pop_back();
      if (std::exchange(cell.in_play, true)) continue;
      for (const PortalId exit : cell.exits) pending.push_back(graph_.portals[exit].leads_to);
    }
  }

  const Map& map_;
  PartitionChooser chooser_;
  std::vector<Split> splits_;
  std::vector<Plane> borders_;  // The space being divided is in front of them all.
  CellGraph graph_;
};

}  // namespace

CellGraph find_cells(const Map& map) { return CellFinder(map).find(); }

}  // namespace mesquite::formats::doom
