#include "games/quake3/client/session.hpp"

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <sched.h>

#include "games/quake3/client/demo_file.hpp"
#include "games/quake3/open_arena.hpp"
#include "support/test_files.hpp"

namespace mesquite::games::quake3 {
namespace {

// A client without a window. The game's own cgame runs in every frame.
struct Player {
  Player() {
    environment.print = [this](std::string_view text) { printed += text; };
  }

  void run_frame(int milliseconds, const UserCommand& move = {}) {
    environment.milliseconds += milliseconds;
    session->advance(milliseconds, move);
    media.begin_frame();
    session->draw();
  }

  // In real time, for up to a minute.
  bool play_until(const std::function<bool()>& is_done, const UserCommand& move = {}) {
    for (int frame = 0; frame < 3000 && !is_done() && !session->ending(); ++frame) {
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
      run_frame(20, move);
    }
    printed += session->ending().value_or(Ending{}).message;
    return is_done();
  }

  bool is_on(std::string_view map) const {
    return session->phase() == Phase::Active && session->state().server_info("mapname") == map;
  }
  const PlayerState& body() const { return session->state().latest_snapshot()->player; }

  std::string printed;
  Environment environment{test::open_arena(), {}};
  Media media{environment};
  ClientShell shell;
  std::optional<Session> session;
};

TEST(Session, ATimedDemoHasAsManyFramesAsInIoquake3) {
  REQUIRE_OPEN_ARENA();
  Player player;
  Session& session =
      player.session.emplace(player.environment, player.media, player.shell,
                             find_demo(player.environment, "DEMO088-test1").value(), Session::Pace::Timed);
  for (int frame = 0; frame < 40; ++frame) player.run_frame(1);
  ASSERT_EQ(session.phase(), Phase::Active) << session.ending().value_or(Ending{}).message;
  EXPECT_TRUE(session.obey(Words("viewpos")));
  EXPECT_FALSE(session.obey(Words("nonsense")));
  while (!session.ending()) session.advance(1, {});
  EXPECT_EQ(session.ending().value().kind, Ending::Kind::DemoOver);
  EXPECT_EQ(session.timed_frames(), 3398U);
}

// NOLINTBEGIN(bugprone-command-processor, cert-env33-c, concurrency-mt-unsafe): the commands are the test's own.
class DebianServer {
 public:
  explicit DebianServer(bool is_pure)
      : console_(popen(
            fmt::format(
                "HOME={} exec timeout 900 {} +set dedicated 1 +set net_ip 127.0.0.1 +set net_enabled 1 +set sv_pure {} "
                "+set bot_enable 0 +set sv_floodProtect 0 +map oa_dm1 >/dev/null 2>&1",
                home_.path().string(), program, is_pure ? 1 : 0)
                .c_str(),
            "w")) {}
  DebianServer(const DebianServer&) = delete;
  DebianServer& operator=(const DebianServer&) = delete;
  ~DebianServer() {
    order("quit");
    pclose(console_);
  }

  void order(std::string_view command) {
    fmt::print(console_, "{}\n", command);
    std::fflush(console_);
  }

  static constexpr const char* program = "/usr/games/openarena-server";

 private:
  test::ScratchFolder home_;
  std::FILE* console_;
};

// The server may call on master servers, so it gets no network but loopback. A namespace is its thread's alone.
bool run_without_network(const std::function<void()>& action) {
  bool could = false;
  std::thread([&] {
    could = unshare(CLONE_NEWNET) == 0 && std::system("ip link set lo up") == 0;
    if (could) action();
  }).join();
  return could;
}
// NOLINTEND(bugprone-command-processor, cert-env33-c, concurrency-mt-unsafe)

void expect_to_move_and_fire(Player& player) {
  constexpr int machine_gun = 2;
  const Vec3 start = player.body().origin;
  EXPECT_TRUE(
      player.play_until([&] { return length(player.body().origin - start) > 32; }, {.forward = 127, .right = 60}));
  const int bullets = player.body().ammo[machine_gun];
  EXPECT_TRUE(player.play_until([&] { return player.body().ammo[machine_gun] < bullets - 2; }, {.buttons = 1}));
}

void play_on_debians_server(bool is_pure) {
  DebianServer server(is_pure);
  Player player;
  Session& session = player.session.emplace(player.environment, player.media, player.shell,
                                            Link(net::Address::resolve("127.0.0.1", usual_server_port)));
  const auto await_text = [&](std::string_view text) {
    return player.play_until([&] { return player.printed.find(text) != std::string::npos; });
  };
  ASSERT_TRUE(player.play_until([&] { return player.is_on("oa_dm1"); })) << player.printed;
  EXPECT_EQ(player.environment.assets != player.media.own_assets(), is_pure);
  session.start_recording("visit");
  expect_to_move_and_fire(player);
  player.environment.cvars.set("name", "Mesquite");
  EXPECT_TRUE(await_text("renamed to Mesquite")) << player.printed;

  const std::string server_id(session.state().system_info("sv_serverid"));
  server.order("map_restart 0");
  ASSERT_TRUE(player.play_until([&] { return session.state().system_info("sv_serverid") != server_id; }));
  session.tell_server("say still here");
  EXPECT_TRUE(await_text("still here")) << player.printed;

  server.order("map oa_dm2");
  ASSERT_TRUE(player.play_until([&] { return player.is_on("oa_dm2"); })) << player.printed;
  expect_to_move_and_fire(player);
  const Vec3 end = player.body().origin;
  session.stop_recording();
  server.order("kick Mesquite");
  EXPECT_TRUE(await_text("Server disconnected - was kicked") || player.printed.ends_with("was kicked"))
      << player.printed;

  DemoReader demo(find_demo(player.environment, "visit").value());
  while (demo.read_snapshot()) continue;
  EXPECT_EQ(demo.state().game_states(), 2);
  EXPECT_EQ(demo.state().latest_snapshot()->player.origin, end);
}

class OnDebiansServer : public testing::TestWithParam<bool> {};

TEST_P(OnDebiansServer, WePlayThroughARestartAndAChangeOfMapAndRecordIt) {
  REQUIRE_OPEN_ARENA();
  if (!std::filesystem::exists(DebianServer::program) ||
      !run_without_network([] { play_on_debians_server(GetParam()); }))
    GTEST_SKIP() << "it needs openarena-server, iproute2 and the right to make a network namespace";
}

INSTANTIATE_TEST_SUITE_P(PureOrNot, OnDebiansServer, testing::Bool());

}  // namespace
}  // namespace mesquite::games::quake3
