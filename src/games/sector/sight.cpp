#include "games/sector/sight.hpp"

#include "games/sector/cell_sight.hpp"
#include "games/sector/slope_window.hpp"

namespace mesquite::games::sector {
namespace {

enum class Where : std::uint8_t { Front, Back, On };

// In whole units, with a third answer (P_DivlineSide).
inline Where locate(Point point, const Segment& line) {
  if (is_axial(line)) {
    // For a line that runs east or west, the original compares the point's x with the line's y. Monsters sometimes see
    // through walls because of it, and demos depend on when.
    if (point.x == (line.extent.x ? line.start.y : line.start.x)) return Where::On;
    return static_cast<Where>(side_of_axial(point, line));
  }
  const Point offset = point - line.start;
  const int left = line.extent.y.to_int() * offset.x.to_int();
  const int right = offset.y.to_int() * line.extent.x.to_int();
  return static_cast<Where>(static_cast<int>(right >= left) + static_cast<int>(right == left));
}

class SightLine {
 public:
  SightLine(const Level& level, const Actor& looker, const Actor& target)
      : level_(level),
        tree_(level.layout->sight),
        path_{looker.position, target.position - looker.position},
        end_(target.position),
        eye_(looker.top() - (looker.height >> 2)),
        window_{.top = target.top() - eye_, .bottom = target.z - eye_} {}

  bool crosses(SightTree::Branch branch) {
    while (!branch.is_leaf()) {
      const SightTree::Fork& fork = tree_.forks[branch.node()];
      const Where near = locate(path_.start, fork.line) == Where::Back ? Where::Back : Where::Front;
      const int near_side = static_cast<int>(near);
      if (locate(end_, fork.line) == near) {
        branch = fork.branches[near_side];
      } else {
        if (!crosses(fork.branches[near_side])) return false;
        branch = fork.branches[1 - near_side];
      }
    }
    const std::uint32_t leaf = branch.subsector().index;
    for (std::uint32_t i = tree_.leaf_starts[leaf]; i < tree_.leaf_starts[leaf + 1]; ++i) {
      if (!passes(tree_.obstacles[i])) return false;
    }
    return true;
  }

 private:
  bool passes(const SightTree::Obstacle& obstacle) {
    const Segment& line = obstacle.line;
    if (locate(line.start, path_) == locate(line.end(), path_)) return true;
    if (locate(path_.start, line) == locate(end_, line)) return true;
    if (!obstacle.back) return false;
    const Sector& front = level_.sectors[obstacle.front];
    const Sector& back = level_.sectors[obstacle.back];
    if (front.floor == back.floor && front.ceiling == back.ceiling) return true;
    if (is_shut(front, back)) return false;
    window_.narrow(front, back, eye_, crossing_fraction(path_, line));
    return !window_.is_closed();
  }

  const Level& level_;
  const SightTree& tree_;
  Segment path_;
  Point end_;
  Fixed eye_;
  SlopeWindow window_;  // In height gained over the whole path.
};

bool is_rejected(const formats::doom::Map& map, SectorId from, SectorId to) {
  const std::size_t bit = from.index * map.sectors.size() + to.index;
  return bit / 8 < map.reject.size() && (map.reject[bit / 8] >> (bit % 8) & 1) != 0;
}

}  // namespace

bool can_see(const Level& level, const Actor& looker, const Actor& target) {
  if (is_rejected(level.layout->map, looker.sector, target.sector)) return false;
  if (level.conventions().sees_through_cells) return sees_through_cells(level, looker, target);
  return SightLine(level, looker, target).crosses(level.layout->sight.root);
}

}  // namespace mesquite::games::sector
