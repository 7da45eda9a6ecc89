// Whole matches of the real game.
#include <gtest/gtest.h>

#include "../open_arena.hpp"
#include "games/quake3/headless_server.hpp"
#include "games/quake3/server/world.hpp"
#include "support/quake_data.hpp"

namespace mesquite::games::quake3 {
namespace {

// Of every entity, after each frame.
std::vector<std::uint32_t> checksums_of_match(const std::shared_ptr<const Assets>& assets, const char* machine) {
  const game::Setup setup{.map = "oa_dm1",
                          .options = {{"vm", machine}},
                          .orders = "fraglimit 5; addbot Sarge 4; addbot Grism 4; addbot Major 4; addbot Merman 4"};
  HeadlessServer host(assets, setup);
  host.prepare(setup);
  host.start(setup);
  std::vector<std::uint32_t> checksums;
  // Until the frag limit has ended it, and it has begun again.
  const std::string first_id(host.environment.cvars.text("sv_serverid"));
  while (host.environment.cvars.text("sv_serverid") == first_id && checksums.size() < 20'000) {
    host.advance(50);
    const Entities& entities = host.server.world().entities();
    std::uint32_t sum = 0;
    for (int number = 0; number < entities.count(); ++number)
      sum = checksum({reinterpret_cast<const std::uint8_t*>(&entities[number]), sizeof(SharedEntity)}, sum);
    checksums.push_back(sum);
  }
  EXPECT_NE(host.printed.find("Fraglimit hit"), std::string::npos);
  return checksums;
}

TEST(Quake3Matches, TheInterpreterAndTheJitAgreeAfterEveryFrame) {
  REQUIRE_OPEN_ARENA();
  REQUIRE_UNPACKED_DATA(mod, test::byte_code_mod);
  const auto assets = test::open_arena(mod);
  const std::vector<std::uint32_t> interpreted = checksums_of_match(assets, "interpret");
  const std::vector<std::uint32_t> compiled = checksums_of_match(assets, "jit");
  EXPECT_EQ(std::ranges::mismatch(interpreted, compiled).in1 - interpreted.begin(), std::ssize(compiled));
  EXPECT_EQ(interpreted.size(), compiled.size());
}

TEST(Quake3Matches, EveryMapOfOpenArenaStarts) {
  REQUIRE_OPEN_ARENA();
  const auto assets = test::open_arena();
  HeadlessServer host(assets, {});
  const std::vector<std::string> maps = assets->files().paths("maps/", ".bsp");
  EXPECT_GE(maps.size(), 72);
  for (const std::string& map : maps) {
    host.start({.map = map});
    host.advance(50);
    EXPECT_GT(host.server.world().entities().count(), max_clients) << map;
    EXPECT_EQ(map_path(host.environment.cvars.text("mapname")), map);
  }
}

}  // namespace
}  // namespace mesquite::games::quake3
