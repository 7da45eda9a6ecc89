// Finds the entities near a box. The world is halved a few times, and each entity is kept in the smallest piece that
// holds it whole. The order in which they are found decides ties, so it is the games' own.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/vec3.hpp"

namespace mesquite::games::brush {

class AreaTree {
 public:
  enum class Kind : std::uint8_t { Solid, Trigger };

  AreaTree() = default;
  explicit AreaTree(const Box& world) { divide(root, world); }

  // It goes last among those in its piece.
  void insert(std::uint32_t entity, Kind kind, const Box& box);
  void remove(std::uint32_t entity);

  // Those whose pieces the box reaches. `visit` must not change the tree.
  void for_each_near(const Box& box, Kind kind, const auto& visit) const { visit_from(root, box, kind, visit); }

  // Whether it names no entity from `count` on.
  bool is_within(std::size_t count) const;

  friend void fields(auto& archive, AreaTree& tree) { archive(tree.members_); }

 private:
  // Piece n has the upper half 2n and the lower half 2n + 1.
  static constexpr std::size_t root = 1;
  static constexpr std::size_t first_undivided = 16;

  struct Cut {
    int axis = 0;
    float place = 0;
  };

  static std::size_t list_of(std::size_t piece, Kind kind) { return 2 * piece + static_cast<std::size_t>(kind); }
  void divide(std::size_t piece, const Box& box);

  void visit_from(std::size_t piece, const Box& box, Kind kind, const auto& visit) const {
    for (const std::uint32_t entity : members_[list_of(piece, kind)]) visit(entity);
    if (piece >= first_undivided) return;
    const auto [axis, place] = cuts_[piece];
    if (box.high[axis] > place) visit_from(2 * piece, box, kind, visit);
    if (box.low[axis] < place) visit_from(2 * piece + 1, box, kind, visit);
  }

  std::array<Cut, first_undivided> cuts_;
  std::array<std::vector<std::uint32_t>, 4 * first_undivided> members_;
  std::vector<std::uint8_t> list_of_entity_;  // Zero if it is in none. Worked out again if empty.
};

}  // namespace mesquite::games::brush
