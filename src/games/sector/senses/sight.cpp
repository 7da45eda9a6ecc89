#include "games/sector/senses/sight.hpp"

#include "games/sector/senses/cell_sight.hpp"
#include "games/sector/senses/slope_window.hpp"

namespace mesquite::games::sector {
namespace {

enum class Where : std::uint8_t { Front, Back, On };

// In whole units, with a third answer (P_DivlineSide).
[[gnu::always_inline]] inline Where locate(Point point, const Segment& line) {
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
      const Where near = near_side_of(fork);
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
      if (passes(tree_.obstacles[i])) continue;
      screen_ = i + 1;
      return false;
    }
    return true;
  }

  // The obstacle that stopped `crosses`, counted from 1.
  std::uint32_t screen() const { return screen_; }

  // Whether `crosses` would be stopped by that obstacle, if not sooner.
  bool is_screened_by(std::uint32_t screen) const {
    if (screen - 1 >= tree_.obstacles.size()) return false;
    const SightTree::Obstacle& obstacle = tree_.obstacles[screen - 1];
    if (obstacle.back && !is_wall_between(level_.sectors[obstacle.front], level_.sectors[obstacle.back])) return false;
    if (!obstacle.is_reached || !meets(obstacle.line)) return false;
    // Rounding can lead the search past a leaf that the line crosses, and demos depend on that.
    for (SightTree::Turn turn = obstacle.reached_by; turn.bits != SightTree::Turn::none;) {
      const SightTree::Fork& fork = tree_.forks[turn.fork()];
      const auto other_side = static_cast<Where>(1 - turn.side());
      if (locate(end_, fork.line) == other_side && near_side_of(fork) == other_side) return false;
      turn = fork.reached_by;
    }
    return true;
  }

 private:
  static bool is_level(const Sector& a, const Sector& b) { return a.floor == b.floor && a.ceiling == b.ceiling; }
  static bool is_wall_between(const Sector& a, const Sector& b) { return !is_level(a, b) && is_shut(a, b); }

  Where near_side_of(const SightTree::Fork& fork) const {
    return locate(path_.start, fork.line) == Where::Back ? Where::Back : Where::Front;
  }

  bool meets(const Segment& line) const {
    return locate(line.start, path_) != locate(line.end(), path_) && locate(path_.start, line) != locate(end_, line);
  }

  bool passes(const SightTree::Obstacle& obstacle) {
    const Segment& line = obstacle.line;
    if (!meets(line)) return true;
    if (!obstacle.back) return false;
    const Sector& front = level_.sectors[obstacle.front];
    const Sector& back = level_.sectors[obstacle.back];
    if (is_level(front, back)) return true;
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
  std::uint32_t screen_ = 0;
};

}  // namespace

bool can_see(const Level& level, const Actor& looker, const Actor& target) {
  if (is_rejected(level, looker, target)) return false;
  if (level.conventions().sees_through_cells) return sees_through_cells(level, looker, target);
  SightLine line(level, looker, target);
  if (line.is_screened_by(looker.last_screen)) return false;
  const bool sees = line.crosses(level.layout->sight.root);
  looker.last_screen = line.screen();
  return sees;
}

}  // namespace mesquite::games::sector
