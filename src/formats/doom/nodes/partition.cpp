#include "formats/doom/nodes/partition.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

#include <fmt/core.h>

namespace mesquite::formats::doom {
namespace {

// Trying every line at every node would take quadratic time, for about one seg in fifty.
constexpr std::size_t sample_size = 64;
// A larger set is judged by about this many of its pieces, so that the top of a vast tree costs little.
constexpr std::size_t witness_count = 512;
// Of a piece against a candidate. A real map takes some 200 for each line.
constexpr std::uint64_t max_placements = std::uint64_t{1} << 27;

// Costs are in units of one piece of imbalance.
constexpr double split_cost = 8;
// The classic format rounds split points to whole units, which bends a short seg enough to show.
constexpr double sliver_cost = 16;
constexpr double sliver_length = 2;
// The engine's side test is exact, and quicker, for an upright partition.
constexpr double slant_cost = 4;

// Equal for all lines on the same endless line.
std::array<std::int64_t, 3> equation_of(const Plane& plane) {
  auto run = static_cast<std::int64_t>(plane.direction.x);
  auto rise = static_cast<std::int64_t>(plane.direction.y);
  const std::int64_t sign = std::pair(run, rise) < std::pair<std::int64_t, std::int64_t>(0, 0) ? -1 : 1;
  const std::int64_t divisor = sign * std::max<std::int64_t>(std::gcd(run, rise), 1);
  run /= divisor;
  rise /= divisor;
  return {run, rise,
          rise * static_cast<std::int64_t>(plane.origin.x) - run * static_cast<std::int64_t>(plane.origin.y)};
}

double cost_of_split(const Piece& piece, const Placement& place) {
  const double share = place.at_start / (place.at_start - place.at_end);
  const Vector shorter = (piece.end - piece.start) * std::min(share, 1 - share);
  const bool leaves_sliver = dot(shorter, shorter) < sliver_length * sliver_length;
  return (leaves_sliver ? sliver_cost : split_cost) * (piece.has_front + piece.has_back);
}

}  // namespace

void fail_too_intricate(const Map& map, std::string_view excess) {
  throw DataError(map.where, fmt::format("it is too intricate to build nodes for: {}", excess),
                  "Look in a map editor for lines that cross or overlap.");
}

PartitionChooser::PartitionChooser(const Map& map)
    : map_(map), first_collinear_(map.lines.size()), gathered_in_round_(map.lines.size()) {
  std::vector<std::pair<std::array<std::int64_t, 3>, LineId>> equations;
  equations.reserve(map.lines.size());
  for (const Line& line : map.lines) equations.emplace_back(equation_of(plane_of(map, line)), map.lines.id_of(line));
  std::ranges::sort(equations);
  for (std::size_t i = 0, first = 0; i < equations.size(); ++i) {
    if (equations[i].first != equations[first].first) first = i;
    first_collinear_[equations[i].second] = equations[first].second;
  }
}

std::optional<Plane> PartitionChooser::choose(std::span<const Piece> pieces) {
  if (pieces.size() >= 4 * witness_count) {
    // An odd step, since lines often come in pairs and fours.
    const std::size_t step = pieces.size() / witness_count | 1;
    std::vector<Piece> witnesses;
    for (std::size_t i = 0; i < pieces.size(); i += step) witnesses.push_back(pieces[i]);
    if (const auto plane = search(witnesses)) return plane;
  }
  return search(pieces);
}

std::optional<Plane> PartitionChooser::search(std::span<const Piece> pieces) {
  gather_candidates(pieces);
  Choice best{.cost = std::numeric_limits<double>::infinity()};
  const std::size_t stride = (candidates_.size() + sample_size - 1) / sample_size;
  for (std::size_t first = 0; first < stride && !best.plane; ++first) {
    for (std::size_t i = first; i < candidates_.size(); i += stride)
      consider(plane_of(map_, map_.lines[candidates_[i]]), pieces, best);
  }
  if (best.plane && stride > 1) consider_medians(pieces, best);
  return best.plane;
}

void PartitionChooser::gather_candidates(std::span<const Piece> pieces) {
  ++round_;
  candidates_.clear();
  for (const Piece& piece : pieces)
    if (std::exchange(gathered_in_round_[first_collinear_[piece.line]], round_) != round_)
      candidates_.push_back(piece.line);
}

// Keeps the tree shallow where no wall divides the rest evenly, as around a round pillar.
void PartitionChooser::consider_medians(std::span<const Piece> pieces, Choice& best) {
  constexpr double unit = 64;
  std::vector<double> values(pieces.size());
  const auto median = [&](double Vector::* axis) {
    std::ranges::transform(pieces, values.begin(), [&](const Piece& piece) { return piece.start.*axis; });
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return std::round(*middle);
  };
  const Vector centre{median(&Vector::x), median(&Vector::y)};
  consider({centre, {0, unit}}, pieces, best);
  consider({centre, {unit, 0}}, pieces, best);
}

void PartitionChooser::consider(const Plane& plane, std::span<const Piece> pieces, Choice& best) {
  placements_tried_ += pieces.size();
  if (placements_tried_ > max_placements) fail_too_intricate(map_, "the search passes its limit");

  const double thickness = plane.thickness();
  double cost = plane.direction.x != 0 && plane.direction.y != 0 ? slant_cost : 0;
  int in_front = 0;
  int behind = 0;
  for (const Piece& piece : pieces) {
    const Placement place(piece, plane, thickness);
    in_front += place.in_front;
    behind += place.behind;
    if (place.in_front != place.behind) continue;
    if (place.in_front) {
      cost += cost_of_split(piece, place);
      if (cost >= best.cost) return;
    } else {
      const bool same_way = runs_with(piece, plane);
      in_front += same_way ? piece.has_front : piece.has_back;
      behind += same_way ? piece.has_back : piece.has_front;
    }
  }
  cost += std::abs(in_front - behind);
  if (in_front > 0 && behind > 0 && cost < best.cost) best = {plane, cost};
}

}  // namespace mesquite::formats::doom
