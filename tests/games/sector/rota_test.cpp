#include "games/sector/rota.hpp"

#include <random>

#include <gtest/gtest.h>

namespace mesquite::games::sector {
namespace {

// The plain way is to visit every place in every round, and count its nap down.
TEST(Rota, GivesTheSameTurnsAsCountingEveryNapDown) {
  std::mt19937 random(1);
  Rota rota;
  std::vector<int> naps;
  const auto add = [&] {
    rota.add();
    naps.push_back(0);
  };
  add();
  for (int round = 0; round < 600; ++round) {
    for (std::size_t place = 0; place < naps.size(); ++place) {
      if (naps[place] > 0) {
        --naps[place];
        continue;
      }
      ASSERT_EQ(rota.begin_turn(), place) << "round " << round;
      if (naps.size() < 300 && random() % 8 == 0) add();
      if (const std::size_t other = random() % naps.size(); random() % 3 == 0) {
        ASSERT_EQ(rota.nap_left(other), naps[other]);
        rota.end_nap(other);
        naps[other] = 0;
      }
      naps[place] = place == 0 ? 0 : static_cast<int>(random() % (round < 300 ? 4 : Rota::longest_nap + 1));
      rota.end_turn(naps[place]);
    }
    ASSERT_EQ(rota.begin_turn(), naps.size());
    rota.end_round(naps.size());
  }
}

}  // namespace
}  // namespace mesquite::games::sector
