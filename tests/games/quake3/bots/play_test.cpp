// Short matches of the real game, which show that the bots get about.
#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include <gtest/gtest.h>

#include "games/quake3/headless_server.hpp"
#include "games/quake3/open_arena.hpp"
#include "support/quake3_data.hpp"

namespace mesquite::games::quake3 {
namespace {

// What the game prints, until it has printed `last_words` or the time is up.
std::string log_of_match(const std::shared_ptr<const Assets>& assets, const std::string& map, const std::string& orders,
                         int seconds, std::string_view last_words) {
  const game::Setup setup{.map = map, .orders = orders};
  HeadlessServer host(assets, setup);
  host.prepare(setup);
  host.start(setup);
  for (int frame = 0; frame < 20 * seconds; ++frame) {
    const std::size_t read = host.printed.size();
    host.advance(50);
    if (host.printed.find(last_words, read) != std::string::npos) break;
  }
  return host.printed;
}

TEST(BotsAtPlay, TheyFindEachOtherAndDoSoAlikeEachTime) {
  REQUIRE_OPEN_ARENA();
  const auto assets = test::open_arena();
  const std::string orders = "fraglimit 4; addbot Sarge 4; addbot Grism 4; addbot Major 4; addbot Merman 4";
  const std::string log = log_of_match(assets, "oa_dm1", orders, 180, "Fraglimit hit");
  EXPECT_NE(log.find("Fraglimit hit"), std::string::npos) << log;
  EXPECT_EQ(log, log_of_match(assets, "oa_dm1", orders, 180, "Fraglimit hit"));
}

TEST(BotsAtPlay, ATeamBringsTheFlagHome) {
  REQUIRE_OPEN_ARENA();
  const auto assets = test::open_arena();
  // Each takes itself for the leader, as in ioquake3, and in a smaller team all may be told to defend.
  std::string orders = "set g_gametype 4";
  for (const char* const bot : {"Sarge", "Grism", "Major", "Merman", "Ayumi", "Jenna"})
    orders.append("; addbot ").append(bot).append(" 4 red");
  for (const char* const map : {"oa_ctf4ish", "oasago2"}) {
    const std::string log = log_of_match(assets, map, orders, 300, "captured the BLUE flag");
    EXPECT_NE(log.find("captured the BLUE flag"), std::string::npos) << log;
  }
}

}  // namespace
}  // namespace mesquite::games::quake3
