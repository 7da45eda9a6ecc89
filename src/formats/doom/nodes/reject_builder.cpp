// A beam spreads from each portal that leaves a sector, narrowed by every portal that it passes. Beams that reach one
// portal by different ways are merged into one that covers both. That errs towards sight, and keeps the work for each
// source in proportion to what it sees, where following every way separately would not.
#include "formats/doom/nodes/reject_builder.hpp"

#include <algorithm>
#include <optional>
#include <queue>

#include "formats/doom/nodes/cells.hpp"

namespace mesquite::formats::doom {
namespace {

// Open ground takes quadratic time and hides little. After a few seconds, the remaining sectors see everything.
constexpr std::uint64_t step_budget = std::uint64_t{1} << 26;

// Part of a portal, with 0 at its left end and 1 at its right.
struct Window {
  double left = 0;
  double right = 1;

  bool is_open() const { return right - left > 1e-9; }

  // Keeps the part where a height, given at the portal's two ends, is positive.
  void keep_positive(double at_left, double at_right) {
    if (at_left >= 0 && at_right >= 0) return;
    if (at_left <= 0 && at_right <= 0) {
      right = left;
    } else if (at_left < 0) {
      left = std::max(left, at_left / (at_left - at_right));
    } else {
      right = std::min(right, at_left / (at_left - at_right));
    }
  }

  void keep_in_front(const Portal& portal, const Plane& plane) {
    keep_positive(plane.height_of(portal.left), plane.height_of(portal.right));
  }

  // Returns whether it grew. Growing by `slack` more than is needed bounds how often that can happen.
  bool cover(Window other, double slack) {
    const bool grows = other.left < left || other.right > right;
    if (other.left < left) left = std::max(0.0, other.left - slack);
    if (other.right > right) right = std::min(1.0, other.right + slack);
    return grows;
  }
};

Portal part_of(const Portal& portal, Window window) {
  const Plane plane = Plane::through(portal.left, portal.right);
  return {plane.at(window.left), plane.at(window.right)};
}

// The lines that pass through a part of the source, and then a part of another portal.
struct Beam {
  Window source;
  Window target;
};

// All lines from the source to the target, leaving out those that only graze either. Nothing if none are left.
std::optional<Beam> facing_beam(const Portal& source, const Portal& target) {
  const auto keep_beyond = [](Window& window, const Portal& portal, const Plane& plane) {
    const double thickness = plane.thickness();
    window.keep_positive(plane.height_of(portal.left) - thickness, plane.height_of(portal.right) - thickness);
    return window.is_open();
  };
  Beam beam;
  if (!keep_beyond(beam.target, target, Plane::through(source.right, source.left))) return std::nullopt;
  if (!keep_beyond(beam.source, source, Plane::through(target.left, target.right))) return std::nullopt;
  return beam;
}

class Flood {
 public:
  explicit Flood(const CellGraph& graph) : graph_(graph), arrivals_(graph.portals.size()) {}

  std::uint64_t steps() const { return steps_; }

  // Calls `see` with each sector that a line through the portal may go on to reach.
  void spread_from(PortalId source, auto see) {
    source_ = source;
    const Portal& origin = graph_.portals[source];
    const Cell& first = graph_.cells[origin.leads_to];
    see(first.sector);
    for (const PortalId exit : first.exits)
      if (const auto beam = facing_beam(origin, graph_.portals[exit])) arrive(exit, *beam);
    while (!pending_.empty()) {
      const PortalId passed = pending_.top().second;
      pending_.pop();
      see(graph_.cells[graph_.portals[passed].leads_to].sector);
      pass_through(passed);
    }
  }

 private:
  struct Arrival {
    PortalId source;  // The rest is stale unless this is the current one.
    Beam beam;
    bool pending = false;
    int passes = 0;
  };

  void pass_through(PortalId passed) {
    Arrival& arrival = arrivals_[passed];
    arrival.pending = false;
    ++arrival.passes;
    const Beam beam = arrival.beam;
    const Portal& origin = graph_.portals[source_];
    const Portal from = part_of(origin, beam.source);
    const Portal gate = part_of(graph_.portals[passed], beam.target);
    for (const PortalId exit : graph_.cells[graph_.portals[passed].leads_to].exits) {
      ++steps_;
      const Portal& next = graph_.portals[exit];
      auto onward = facing_beam(origin, next);
      if (!onward) continue;
      // The widest lines through two windows run from the right of one to the left of the other.
      onward->target.keep_in_front(next, Plane::through(from.right, gate.left));
      onward->target.keep_in_front(next, Plane::through(gate.right, from.left));
      if (!onward->target.is_open()) continue;
      const Portal lit = part_of(next, onward->target);
      onward->source = {std::max(onward->source.left, beam.source.left),
                        std::min(onward->source.right, beam.source.right)};
      onward->source.keep_in_front(origin, Plane::through(gate.left, lit.right));
      onward->source.keep_in_front(origin, Plane::through(lit.left, gate.right));
      if (onward->source.is_open()) arrive(exit, *onward);
    }
  }

  void arrive(PortalId portal, const Beam& beam) {
    Arrival& arrival = arrivals_[portal];
    if (arrival.source != source_) {
      arrival = {.source = source_, .beam = beam};
    } else {
      const double slack = arrival.passes / 32.0;
      const bool source_grew = arrival.beam.source.cover(beam.source, slack);
      const bool target_grew = arrival.beam.target.cover(beam.target, slack);
      if (arrival.pending || !(source_grew || target_grew)) return;
    }
    arrival.pending = true;
    // Nearest first, so that most beams have merged before they go on.
    const Portal& origin = graph_.portals[source_];
    const Vector away = graph_.portals[portal].left + graph_.portals[portal].right - origin.left - origin.right;
    pending_.emplace(-dot(away, away), portal);
  }

  const CellGraph& graph_;
  PortalId source_;
  IdVector<PortalId, Arrival> arrivals_;
  std::priority_queue<std::pair<double, PortalId>> pending_;
  std::uint64_t steps_ = 0;
};

}  // namespace

Bytes build_reject(const Map& map) {
  const CellGraph graph = find_cells(map);
  const std::size_t count = map.sectors.size();
  IdVector<SectorId, std::vector<PortalId>> ways_out(count);
  for (const Cell& cell : graph.cells) {
    for (const PortalId exit : cell.exits)
      if (cell.in_play && graph.cells[graph.portals[exit].leads_to].sector != cell.sector)
        ways_out[cell.sector].push_back(exit);
  }

  // Sight is mutual and each flood errs towards it, so a pair is hidden if the flood from either end says so.
  Bytes reject((count * count + 7) / 8);
  const auto hide = [&](std::size_t from, std::size_t to) {
    const std::size_t bit = from * count + to;
    reject[bit / 8] |= 1 << (bit % 8);
  };
  Flood flood(graph);
  for (std::size_t from = 0; from < count; ++from) {
    std::vector<bool> seen(count);
    seen[from] = true;
    for (const PortalId exit : ways_out[SectorId(from)]) {
      if (flood.steps() > step_budget) return reject;
      flood.spread_from(exit, [&](SectorId sector) { seen[sector.index] = true; });
    }
    for (std::size_t to = 0; to < count; ++to) {
      if (seen[to]) continue;
      hide(from, to);
      hide(to, from);
    }
  }
  return reject;
}

}  // namespace mesquite::formats::doom
