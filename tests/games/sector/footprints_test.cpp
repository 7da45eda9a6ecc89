#include "games/sector/map/footprints.hpp"

#include <random>
#include <set>

#include <gtest/gtest.h>

#include "games/sector/motion/collision.hpp"

namespace mesquite::games::sector {
namespace {

TEST(Footprints, MissNobodyWhomALookAtEveryActorFinds) {
  std::mt19937 random(1);
  const CellGrid grid{.origin = {-333_fx, -200_fx}, .columns = 5, .rows = 5};
  const auto length = [&](int most) { return Fixed{static_cast<std::int32_t>(random() % (4 * most)) << 14}; };
  const auto anywhere = [&] { return grid.origin + Point{length(640), length(640)}; };
  Footprints footprints(25);
  std::vector<Actor> actors(90);
  int answers = 0;
  int touches = 0;
  for (int round = 0; round < 20'000; ++round) {
    const ActorId id(round % actors.size());
    Actor& actor = actors[id.index];
    if (actor.cell && random() % 2 == 0) {
      actor.position += {length(80) - 40_fx, length(80) - 40_fx};  // Perhaps out of its cell.
      footprints.move(actor);
    } else {
      if (actor.cell) footprints.remove(actor);
      actor = {.position = anywhere(), .radius = length(random() % 20 == 0 ? 130 : 33), .id = id};
      actor.cell = grid.cell(grid.column_of(actor.position.x), grid.row_of(actor.position.y));
      footprints.add(actor);
    }

    const Point position = anywhere();
    const CellRange cells = grid.cells_near(box_around(position, actor.radius), assumed_radius);
    std::set<ActorId> fast;
    const bool is_whole = footprints.all_near(actor, position, grid, cells, [&](ActorId other) {
      if (would_touch(actor, position, actors[other.index])) fast.insert(other);
      return true;
    });
    if (!is_whole) continue;
    std::set<ActorId> plain;
    for (const Actor& other : actors) {
      const int column = static_cast<int>(other.cell.index % 5);
      const int row = static_cast<int>(other.cell.index / 5);
      const bool is_near = column >= cells.left && column <= cells.right && row >= cells.bottom && row <= cells.top;
      if (other.cell && is_near && would_touch(actor, position, other)) plain.insert(other.id);
    }
    ASSERT_EQ(fast, plain) << "round " << round;
    ++answers;
    touches += plain.empty() ? 0 : 1;
  }
  EXPECT_GT(answers, 10'000);
  EXPECT_GT(touches, 3000);
}

}  // namespace
}  // namespace mesquite::games::sector
