#include "study/code/quakec/analysis/outline.hpp"

#include <algorithm>
#include <utility>

namespace mesquite::study::quakec {
namespace {

class Outliner {
 public:
  Outliner(const std::vector<Block>& blocks, Effort& effort)
      : blocks_(blocks), effort_(effort), nodes_(blocks.size()), placements_(blocks.size()) {}

  std::vector<Placement> run() {
    put_in_order();
    find_dominators();
    for (const BlockNumber block : order_) {
      Node& node = nodes_[block];
      for (const BlockNumber source : node.sources) {
        if (dominates(block, source))
          node.latches.push_back(source);
        else
          ++node.entries;
      }
      if (block == 0) continue;
      nodes_[node.dominator].dominated.push_back(block);
      placements_[block].dominator = node.dominator;
    }
    for (const BlockNumber block : order_) {
      if (!nodes_[block].latches.empty()) place_loop(block);
    }
    for (const BlockNumber block : order_) {
      if (nodes_[block].entries > 1 && !std::exchange(placements_[block].is_listed, true))
        placements_[nodes_[block].dominator].followers.push_back(block);
    }
    return std::move(placements_);
  }

 private:
  static constexpr BlockNumber nowhere = ~BlockNumber{0};

  struct Node {
    std::uint32_t rank = 0;
    std::vector<BlockNumber> sources;
    BlockNumber dominator = nowhere;
    std::vector<BlockNumber> dominated;
    std::vector<BlockNumber> latches;  // Those that jump back to it.
    std::uint32_t entries = 0;         // The other ways in.
    BlockNumber loop = nowhere;        // The last that it was found in.
  };

  // Reverse postorder, which keeps to the file's order where it can.
  void put_in_order() {
    std::vector<bool> is_seen(blocks_.size());
    std::vector<std::pair<BlockNumber, std::vector<BlockNumber>>> path;
    const auto enter = [&](BlockNumber block) {
      is_seen[block] = true;
      std::ranges::sort(path.emplace_back(block, blocks_[block].successors).second);
    };
    for (enter(0); !path.empty();) {
      auto& [block, ways] = path.back();
      if (ways.empty()) {
        order_.push_back(block);
        path.pop_back();
        continue;
      }
      const BlockNumber next = ways.back();
      ways.pop_back();
      nodes_[next].sources.push_back(block);
      if (!is_seen[next]) enter(next);
    }
    std::ranges::reverse(order_);
    for (std::uint32_t rank = 0; rank < order_.size(); ++rank) nodes_[order_[rank]].rank = rank;
  }

  BlockNumber common_dominator(BlockNumber a, BlockNumber b) {
    while (a != b) {
      effort_.spend();
      BlockNumber& later = nodes_[a].rank > nodes_[b].rank ? a : b;
      later = nodes_[later].dominator;
    }
    return a;
  }

  bool dominates(BlockNumber a, BlockNumber b) {
    return nodes_[a].rank <= nodes_[b].rank && common_dominator(a, b) == a;
  }

  void find_dominators() {
    nodes_[0].dominator = 0;
    for (bool has_changed = true; std::exchange(has_changed, false);) {
      effort_.spend(order_.size());
      for (const BlockNumber block : std::span(order_).subspan(1)) {
        BlockNumber dominator = nowhere;
        for (const BlockNumber source : nodes_[block].sources) {
          if (nodes_[source].dominator != nowhere)
            dominator = dominator == nowhere ? source : common_dominator(dominator, source);
        }
        has_changed |= std::exchange(nodes_[block].dominator, dominator) != dominator;
      }
    }
  }

  std::vector<BlockNumber> body_of_loop(BlockNumber start) {
    std::vector body{start};
    nodes_[start].loop = start;
    for (std::size_t i = 0; i < body.size(); ++i) {
      for (const BlockNumber source : i == 0 ? nodes_[start].latches : nodes_[body[i]].sources) {
        effort_.spend();
        if (std::exchange(nodes_[source].loop, start) != start) body.push_back(source);
      }
    }
    return body;
  }

  std::optional<BlockNumber> choose_exit(BlockNumber start, const std::vector<BlockNumber>& body) const {
    const auto exit_from = [&](BlockNumber block) -> std::optional<BlockNumber> {
      for (const BlockNumber next : blocks_[block].successors) {
        if (nodes_[next].loop != start) return next;
      }
      return std::nullopt;
    };
    // A `while` leaves from its first block, and a `do` from its last.
    if (blocks_[start].statements.empty() && exit_from(start)) return exit_from(start);
    if (const auto exit = exit_from(std::ranges::max(nodes_[start].latches))) return exit;
    std::optional<BlockNumber> last;
    std::size_t count = 0;
    for (const BlockNumber block : body) {
      last = std::max(last, exit_from(block));
      count += exit_from(block) ? 1 : 0;
    }
    // Each way out may do something before it breaks.
    const bool leads_on = count > 1 && nodes_[*last].sources.size() == 1 && blocks_[*last].successors.size() == 1;
    return leads_on ? blocks_[*last].successors[0] : last;
  }

  // Outer loops come first, and so take what lies after both.
  void place_loop(BlockNumber start) {
    const std::vector<BlockNumber> body = body_of_loop(start);
    Placement& placement = placements_[start];
    placement.starts_loop = true;
    placement.exit = choose_exit(start, body);
    if (!placement.exit) return;
    for (const BlockNumber block : body) {
      for (const BlockNumber other : nodes_[block].dominated) {
        const Node& node = nodes_[other];
        const bool is_after = other == placement.exit || (node.entries > 1 && node.rank > nodes_[*placement.exit].rank);
        if (node.loop != start && is_after && !std::exchange(placements_[other].is_listed, true))
          placement.after_loop.push_back(other);
      }
    }
    std::ranges::sort(placement.after_loop, {}, [this](BlockNumber block) { return nodes_[block].rank; });
  }

  const std::vector<Block>& blocks_;
  Effort& effort_;
  std::vector<Node> nodes_;
  std::vector<BlockNumber> order_;
  std::vector<Placement> placements_;
};

}  // namespace

std::vector<Placement> outline(const std::vector<Block>& blocks, Effort& effort) {
  return Outliner(blocks, effort).run();
}

}  // namespace mesquite::study::quakec
