#include "games/quake3/client/client_state.hpp"

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "games/quake3/client/demo_file.hpp"
#include "games/quake3/client/server_clock.hpp"
#include "games/quake3/client/server_variables.hpp"
#include "support/quake3_messages.hpp"

namespace mesquite::games::quake3 {
namespace {

class Client : public testing::Test {
 protected:
  Client() { hear(server.game_state()); }

  News hear(const Bytes& message) { return state.receive(state.last_message() + 1, message); }

  test::MadeUpServer server;
  ClientState state;
};

TEST_F(Client, ConfigStringsOfEveryLengthArrive) {
  for (const std::size_t size : {1, 999, 1000, 1998, 1999, 8000, 0}) {
    const std::string text(size, 'x');
    hear(server.next_snapshot(0, config_string_commands(40, text)));
    EXPECT_EQ(state.config_strings()[40], text) << size;
  }
  EXPECT_TRUE(hear(server.next_snapshot(0, {"cs 1 \"\\sv_serverid\\6\""})).changes_system_info);
  EXPECT_EQ(state.system_info("sv_serverid"), "6");
}

TEST_F(Client, ConfigStringsPastTheirLimitsAreAFault) {
  EXPECT_THROW(hear(server.next_snapshot(0, {"cs 1024 x"})), GameFault);
  EXPECT_THROW(hear(server.next_snapshot(0, config_string_commands(2, std::string(9000, 'x')))), GameFault);
  hear(server.next_snapshot(0, config_string_commands(3, std::string(8000, 'x'))));
  EXPECT_THROW(hear(server.next_snapshot(0, config_string_commands(4, std::string(8000, 'x')))), GameFault);
}

TEST_F(Client, ASnapshotFromOneThatWasLostIsDroppedButNotItsCommands) {
  hear(server.next_snapshot(0));
  server.next_snapshot(1);
  const News news = state.receive(4, server.next_snapshot(1, {"disconnect \"too slow\""}));
  EXPECT_FALSE(news.has_snapshot);
  EXPECT_EQ(news.farewell, "too slow");
  EXPECT_EQ(state.latest_snapshot()->message, 2);
  EXPECT_EQ(state.snapshot_in(2 + snapshots_kept), nullptr);
}

TEST_F(Client, NumbersThatAModuleWouldTakeAgesToCountToAreAFault) {
  EXPECT_THROW(ClientState(state).receive(2'000'000'000, server.next_snapshot(0)), GameFault);
  server.commands.skip_to(2'000'000'000);
  EXPECT_THROW(hear(server.next_snapshot(0, {"print x"})), GameFault);
}

TEST_F(Client, ARecordingBegunInMidGameHasWhatChangedWhileItWaited) {
  hear(server.next_snapshot(0));
  DemoWriter writer;
  for (const Bytes& message :
       {server.next_snapshot(1, {"cs 9 late"}), server.next_snapshot(0), server.next_snapshot(1)}) {
    writer.add(message, hear(message), state);
  }
  const Bytes demo = writer.finish();
  EXPECT_TRUE(begins_like_demo(demo));
  DemoReader reader(File::holding("mid.dm_71", demo));
  EXPECT_EQ(reader.state().config_strings()[9], "late");
  ASSERT_TRUE(reader.read_snapshot() && reader.read_snapshot());
  EXPECT_EQ(reader.state().latest_snapshot()->entities.at(0).model, 4);
  EXPECT_EQ(reader.state().latest_snapshot()->player.origin.x, 4);
  EXPECT_FALSE(reader.read_snapshot());
  EXPECT_FALSE(reader.is_cut_off());
}

TEST(ServerClock, ItSettlesJustBehindTheLatestSnapshotAndNeverGoesBack) {
  ServerClock clock(0, 5000);
  std::int32_t latest = 5000;
  std::int32_t last = 0;
  for (int now = 1; now < 20000; ++now) {
    // The first snapshot came early, and the rest take 80 ms longer.
    if (now > 80 && (now - 80) % 50 == 0) clock.hear(now, latest += 50);
    const std::int32_t time = clock.read(now, 0);
    ASSERT_GE(time, std::exchange(last, time));
    ASSERT_TRUE(now < 10000 || (time <= latest && time >= latest - 60)) << now;
  }
  clock.hear(20000, 900);
  EXPECT_EQ(clock.read(20000, 0), 900);
}

TEST(ServerVariables, AServerSetsOnlyWhatIsItsOwnAndOnlyWhileItIsPlayedOn) {
  Cvars cvars;
  cvars.declare("sv_cheats", "1", Cvar::SystemInfo);
  cvars.declare("pmove_fixed", "0");
  cvars.declare("pmove_float", "1", Cvar::SystemInfo);
  cvars.declare("cg_thirdPerson", "0", Cvar::Cheat);
  cvars.declare("fs_game", "", Cvar::SystemInfo);
  cvars.declare("sensitivity", "5");
  cvars.set("cg_thirdPerson", "1");
  cvars.set_as_typed("jump", "+moveup");
  for (int visit = 0; visit < 2; ++visit) {
    {
      ServerVariables server(cvars);
      server.adopt(
          R"(\pmove_fixed\1\PMOVE_FLOAT\0\mod_rule\7\sensitivity\99\jump\quit\fs_game\x\r_new\1\nextdemo\quit)");
      for (const auto& [name, text] : std::map<std::string, std::string>{{"sv_cheats", "0"},
                                                                         {"pmove_fixed", "1"},
                                                                         {"pmove_float", "0"},
                                                                         {"mod_rule", "7"},
                                                                         {"cg_thirdPerson", "0"},
                                                                         {"sensitivity", "5"},
                                                                         {"jump", "+moveup"},
                                                                         {"fs_game", ""},
                                                                         {"r_new", ""},
                                                                         {"nextdemo", ""}}) {
        EXPECT_EQ(cvars.text(name), text) << name;
      }
    }
    EXPECT_EQ(cvars.text("sv_cheats"), "1");
    EXPECT_EQ(cvars.text("pmove_fixed"), "0");
    EXPECT_EQ(cvars.text("mod_rule"), "");
  }
}

}  // namespace
}  // namespace mesquite::games::quake3
