// Holds the full game's rules to Chocolate Strife's (Chocolate Doom commit 941dd35f), which was given the same cues.
#include "skirmish.hpp"

#include <gtest/gtest.h>

#include "support/strife_files.hpp"

namespace mesquite::games::sector::strife {
namespace {

struct Outcome {
  unsigned seed;
  int tics;
  std::uint32_t checksum;  // Of the player, every actor and every sector, once a second.
};

// The first that last half a minute, less those that docs/strife.md gives as differing.
constexpr Outcome originals[] = {
    {1, 1681, 0x40253b26},  {2, 1268, 0xecfddfb5},  {3, 1337, 0x4de1c0a0},  {5, 2226, 0x269593ad},
    {7, 1974, 0x3494a286},  {10, 2066, 0x1e738c7b}, {12, 2075, 0x03330eef}, {13, 2196, 0xe7f9b70c},
    {14, 1805, 0xc3f8447a}, {15, 1906, 0xc4812ea1}, {16, 1444, 0xa2b66026}, {17, 2092, 0xe073ae42},
    {19, 2174, 0xa4abcf52}, {20, 1603, 0x0444ace9}, {21, 2052, 0x1764450b},
};

void add_words(std::uint32_t& sum, std::span<const int> words) {
  sum = checksum({reinterpret_cast<const std::uint8_t*>(words.data()), words.size_bytes()}, sum);
}

void add_world(std::uint32_t& sum, const World& world) {
  const Player& player = world.player();
  add_words(sum,
            {{world.random.index, player.health, player.armour, static_cast<int>(world.hero.quests), player.pitch}});
  add_words(sum, player.ammo.values);
  world.for_each_actor([&](const Actor& actor) { add_words(sum, words_of(world, actor)); });
  for (const Sector& sector : world.sectors) add_words(sum, words_of(sector));
}

TEST(StrifeSkirmish, EndsAsItDoesInChocolateStrife) {
  if (!test::strife_teaser()) GTEST_SKIP() << "strife/strife0.wad is not unpacked";
  const auto content = teaser_as_full_game(*test::strife_teaser());
  for (const Outcome& original : originals) {
    Skirmish skirmish(content, original.seed);
    std::uint32_t sum = 0;
    for (const Cue& cue : skirmish.cues()) {
      if (!skirmish.perform(cue)) break;
      if (cue.kind == Cue::Kind::Command && skirmish.world().time % tics_per_second == 0)
        add_world(sum, skirmish.world());
    }
    EXPECT_EQ(skirmish.world().time, original.tics) << original.seed;
    EXPECT_EQ(sum, original.checksum) << original.seed;
  }
}

}  // namespace
}  // namespace mesquite::games::sector::strife
