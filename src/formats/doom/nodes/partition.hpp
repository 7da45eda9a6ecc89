// Chooses the line that best divides a set of walls.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "formats/doom/nodes/plane.hpp"

namespace mesquite::formats::doom {

// A stretch of a line, in the line's direction. Its two sides travel together until a partition runs between them.
struct Piece {
  Vector start;
  Vector end;
  VertexId from;
  VertexId to;
  LineId line;
  bool has_front = false;
  bool has_back = false;
};

// Where a piece lies with respect to a partition.
struct Placement {
  Placement(const Piece& piece, const Plane& plane, double thickness)
      : at_start(plane.height_of(piece.start)),
        at_end(plane.height_of(piece.end)),
        in_front(std::max(at_start, at_end) > thickness),
        behind(std::min(at_start, at_end) < -thickness) {}

  double at_start;
  double at_end;
  bool in_front;  // Both if it crosses, and neither if it lies along the partition.
  bool behind;
};

// For a piece that lies along a partition, whether its front side belongs in front.
inline bool runs_with(const Piece& piece, const Plane& plane) {
  return dot(piece.end - piece.start, plane.direction) > 0;
}

[[noreturn]] void fail_too_intricate(const Map& map, std::string_view excess);

class PartitionChooser {
 public:
  explicit PartitionChooser(const Map& map);

  // A plane with walls on both sides, or nothing if the pieces bound a convex space.
  std::optional<Plane> choose(std::span<const Piece> pieces);

 private:
  struct Choice {
    std::optional<Plane> plane;
    double cost;
  };

  std::optional<Plane> search(std::span<const Piece> pieces);
  void gather_candidates(std::span<const Piece> pieces);
  void consider_medians(std::span<const Piece> pieces, Choice& best);
  void consider(const Plane& plane, std::span<const Piece> pieces, Choice& best);

  const Map& map_;
  IdVector<LineId, LineId> first_collinear_;
  IdVector<LineId, std::uint32_t> gathered_in_round_;
  std::uint32_t round_ = 0;
  std::vector<LineId> candidates_;
  std::uint64_t placements_tried_ = 0;
};

}  // namespace mesquite::formats::doom
