// The client alone: it plays demos, and joins a server whose every word the test chooses.
#include <future>
#include <random>
#include <thread>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "games/quake2/client/client_game.hpp"
#include "games/quake2/collision/collision_map.hpp"
#include "games/quake2/protocol/channel.hpp"
#include "host/replay.hpp"
#include "host/timeline.hpp"
#include "host/verdict.hpp"
#include "net/udp_socket.hpp"
#include "support/quake2_messages.hpp"
#include "support/quake_data.hpp"
#include "support/test_files.hpp"

namespace mesquite::games::quake2 {
namespace {

using namespace message;
using test::quake2_frame;
using test::quake2_opening;

const ClientState& client_of(const game::Game& game) { return dynamic_cast<const ClientGame&>(game).client(); }

class Quake2Demo : public testing::Test {
 protected:
  game::Demo read(const Bytes& bytes) const { return content->read_demo(File::holding("run.dm2", bytes)); }
  host::Timeline watch(const std::vector<test::Quake2Messages>& blocks) const {
    return {*content, read(test::quake2_demo(blocks))};
  }
  std::string refusal(const Bytes& bytes) const {
    return test::data_error_from([&] { host::judge_demo(*content, read(bytes), "run.dm2", nullptr); });
  }

  std::shared_ptr<const game::Content> content = test::quake2_content(test::quake2_hall());
};

TEST_F(Quake2Demo, EachStepIsAFrameWithItsEventsAndItCanBeSoughtIn) {
  host::Timeline timeline = watch({quake2_opening(),
                                   {quake2_frame(1)},
                                   {Print{.text = "early\n"}},
                                   {quake2_frame(2), Sound{.sound = 4}},
                                   {quake2_frame(3)}});
  const ClientState& client = client_of(timeline.game());
  ASSERT_EQ(timeline.length(), 3);
  EXPECT_TRUE(client.level.is_loading());
  timeline.seek(2);
  EXPECT_EQ(client.events.size(), 2);
  EXPECT_EQ(client.level.previous_stance.origin.x, 8);
  EXPECT_EQ(client.level.stance.origin.x, 16);
  EXPECT_FLOAT_EQ(client.level.frame_fraction(client.level.clock_at(0.25F)), 0.25F);
  EXPECT_EQ(client.level.entity(5)->previous.origin.y, 1);
  EXPECT_EQ(client.level.entity(6), nullptr);
  const std::uint32_t hash = game::state_hash(timeline.game());
  timeline.seek(3);
  EXPECT_EQ(timeline.game().progress(0).health, 97);
  timeline.seek(2);
  EXPECT_EQ(game::state_hash(timeline.game()), hash);
}

TEST_F(Quake2Demo, WhatHasJumpedIsNotMovedSmoothly) {
  Frame jumped = quake2_frame(2);
  jumped.player.move.origin[0] = 300 * 8;
  jumped.entities[0].event = EntityEvent::OtherTeleport;
  host::Timeline timeline = watch({quake2_opening(), {quake2_frame(1)}, {jumped}});
  timeline.seek(2);
  const KnownLevel& level = client_of(timeline.game()).level;
  EXPECT_EQ(level.previous_stance.origin.x, 300);
  EXPECT_TRUE(level.entity(5)->is_new);
  EXPECT_EQ(level.entity(5)->previous.origin, level.entity(5)->current.origin);
}

TEST_F(Quake2Demo, AnIntermissionFinishesALevel) {
  Frame held = quake2_frame(2);
  held.player.move.kind = MoveKind::Frozen;
  const game::Demo demo =
      read(test::quake2_demo({quake2_opening(), {quake2_frame(1)}, {held}, quake2_opening(), {quake2_frame(1)}}));
  const std::vector<game::LevelResult> levels = host::judge_demo(*content, demo, "", nullptr).progress.levels;
  ASSERT_EQ(levels.size(), 2);
  EXPECT_TRUE(levels[0].finished && levels[0].tics == 1 && levels[0].map == "hall");
  EXPECT_FALSE(levels[1].finished);
}

TEST_F(Quake2Demo, AStatusBarInPiecesIsJoinedAndItsRepeatsAreNot) {
  const std::string first(config::place_size, 'a');
  host::Timeline timeline =
      watch({quake2_opening(), {ConfigString{5, first}, ConfigString{6, "b"}, ConfigString{6, "b"}, quake2_frame(1)}});
  timeline.advance();
  EXPECT_EQ(client_of(timeline.game()).level.config_string(config::status_bar), first + 'b');
}

TEST_F(Quake2Demo, WhatCannotBePlayedIsExplained) {
  EXPECT_HOLDS(refusal(test::quake2_demo({quake2_opening("base9"), {quake2_frame(1)}})), "needs the map base9");
  EXPECT_HOLDS(refusal(test::quake2_demo({quake2_opening("q2ctf1", "ctf"), {quake2_frame(1)}})), "for the mod ctf");
  EXPECT_HOLDS(refusal(test::quake2_demo({{NewLevel{.version = 35}}})), "protocol 35");
  EXPECT_HOLDS(refusal(test::quake2_demo({{NewLevel{.is_demo = 2}}})), "serverrecord");
  EXPECT_HOLDS(refusal(test::quake2_demo({quake2_opening()})), "before its first frame");
  EXPECT_HOLDS(refusal(test::quake2_demo({quake2_opening(), {quake2_frame(1)}, {TempEntity{TempKind::Flame}}})),
               "tic 1: run.dm2: it has an effect of no known kind");
}

TEST_F(Quake2Demo, ACutOnePlaysAsFarAsItGoesAndADamagedOneDoesNoHarm) {
  const Bytes whole = test::quake2_demo({quake2_opening(), {quake2_frame(1)}, {quake2_frame(2), Sound{}}});
  EXPECT_EQ(read({whole.begin(), whole.end() - 9}).steps(), 1);
  std::mt19937 random(3);
  int refused = 0;
  for (int round = 0; round < 300; ++round) refused += refusal(test::damaged(whole, random)).empty() ? 0 : 1;
  EXPECT_GT(refused, 30);
  EXPECT_LT(refused, 300);
}

TEST(Quake2DemoRelease, ItsOwnDemoEndsWhereYamagiEndsIt) {
  REQUIRE_UNPACKED_DATA(path, "quake2/baseq2/pak0.pak");
  GameFolder folder;
  folder.files.add_pak(map_file(path));
  const auto content = load({{"quake2", "Quake II", {File{}}}, {folder}}, ignore_warning);
  const game::Demo demo = content->read_demo(content->builtin_demo("q2demo1"));
  host::Replay replay(*content, demo, "q2demo1");
  int frames = 0;
  for (; !replay.at_end(); frames += replay.timed_frames()) replay.advance();
  EXPECT_EQ(frames, 633);
  EXPECT_EQ(replay.game().progress(0).origin, (std::array{158.125, 1284.125, -167.875}));
  EXPECT_EQ(replay.game().progress(0).health, -35);
}

// The test is the server, on a socket of its own.
class Quake2Joining : public testing::Test {
 protected:
  Quake2Joining() { files["video/intro.cin"] = test::quake2_cinematic(28); }

  net::Datagram await() {
    for (;; std::this_thread::yield()) {
      if (const std::optional<net::Datagram> datagram = socket.receive()) return *datagram;
    }
  }

  void join(game::Setup setup = {}, std::string_view answer = "client_connect") {
    content = test::quake2_content(files);
    setup.server = socket.address().text();
    auto joining = std::async(std::launch::async, [&] { return content->start(setup); });
    for (request.clear(); !request.starts_with("connect");) {
      const net::Datagram datagram = await();
      peer = datagram.sender;
      request = out_of_band_text(datagram.bytes).value_or("");
      socket.send(peer, out_of_band(request.starts_with("connect") ? answer : "challenge 55 p=34"));
    }
    game = joining.get();
  }

  void enter(game::Setup setup = {}) {
    join(std::move(setup));
    say(quake2_opening());
    say({quake2_frame(0)});
    step();
    orders.clear();
  }

  void say(const test::Quake2Messages& messages) { socket.send(peer, channel.pack(test::quake2_bytes(messages))); }

  game::StepResult step(const game::Controls& controls = {}, int count = 1) {
    game::StepResult result;
    for (; count > 0; --count) {
      const game::Command command = game->encode(0, controls);
      result = game->step({&command, 1});
      while (const std::optional<net::Datagram> datagram = socket.receive()) hear(datagram->bytes);
    }
    return result;
  }

  void hear(ByteSpan packet) {
    if (const auto text = out_of_band_text(packet)) return void(orders += *text);
    for (ByteReader in(channel.unpack(packet).value_or(ByteSpan()), "test"); !in.at_end();) {
      const ClientMessage next = read_request(in, channel.received_sequence());
      if (const auto* const order = std::get_if<request::Order>(&next)) orders += order->text + '\n';
      if (const auto* const info = std::get_if<request::UserInfo>(&next)) orders += info->text + '\n';
      if (const auto* const sent = std::get_if<request::Move>(&next)) move = *sent;
    }
  }

  // The orders that the client gives once it has heard that.
  std::string reply_to(const test::Quake2Messages& messages, const game::Controls& controls = {}) {
    say(messages);
    step(controls);
    return std::exchange(orders, {});
  }

  const KnownLevel& level() const { return client_of(*game).level; }

  test::NamedFiles files = test::quake2_hall(
      {.brushes = {{{{64, -512, 0}, {512, 512, 16}}}}, .models = {{{{-200, -64, 0}, {-100, 64, 128}}}}});
  net::UdpSocket socket = net::UdpSocket::listening_at(net::Address::resolve("127.0.0.1", 0));
  net::Address peer;
  Channel channel = Channel::to_client();
  std::shared_ptr<const game::Content> content;
  std::unique_ptr<game::Game> game;
  std::string request;
  std::string orders;
  request::Move move;
};

TEST_F(Quake2Joining, ItSignsOnFollowsAChangeOfLevelAndSaysGoodbye) {
  join({.orders = "set name Bitterman u\nset skill 3\nset team red u"});
  EXPECT_HOLDS(request, fmt::format("connect 34 {} 55 \"", peer.port));
  EXPECT_HOLDS(request, "\\name\\Bitterman\\team\\red\"");
  EXPECT_EQ(reply_to({}), "new\n");
  say(quake2_opening());
  EXPECT_EQ(reply_to({ConsoleText{"cmd basel"}, ConsoleText{"ines 7 0\n"}}), "baselines 7 0\n");
  const auto checksum = Assets(test::tree_of(files), "", ignore_warning).collision("maps/hall.bsp")->checksum();
  EXPECT_EQ(reply_to({ConfigString{config::map_checksum, std::to_string(checksum)}, ConsoleText{"precache 7\n"}}),
            "begin 7\n");
  EXPECT_EQ(reply_to({quake2_frame(3)}, {.weapon_slot = 3, .orders = "set skill 2; wave 1"}),
            "wave 1\nuse Super Shotgun\n");
  EXPECT_TRUE(move.has_right_checksum && move.last_frame == 3);
  EXPECT_HOLDS(reply_to({}, {.orders = "set fov 110 u"}), "\\fov\\110");
  EXPECT_EQ(reply_to({ConsoleText{"changing\n"}, ConsoleText{"reconnect\n"}}), "new\n");
  game.reset();
  hear(await().bytes);
  EXPECT_EQ(orders, "disconnect\n");
}

TEST_F(Quake2Joining, ARefusalIsPassedOn) {
  EXPECT_HOLDS(test::data_error_from([&] { join({}, "print\nServer is full.\n"); }), "refuses: \"Server is full.\"");
}

TEST_F(Quake2Joining, AnotherVersionOfTheMapIsRefused) {
  join();
  say(quake2_opening());
  say({ConfigString{config::map_checksum, "1"}, ConsoleText{"precache 7\n"}});
  EXPECT_HOLDS(step().fault, "its map hall is not the same as yours");
}

TEST_F(Quake2Joining, ARestartedServerIsJoinedAgainAndADismissalGivesItsReason) {
  enter();
  say({Print{.text = "You were kicked\n"}, Reconnect{}, Disconnect{}});
  EXPECT_HOLDS(step().fault, "after saying \"You were kicked\"");
  channel = Channel::to_client();
  enter();
  EXPECT_EQ(reply_to({Reconnect{}}), "getchallenge\n");
}

TEST_F(Quake2Joining, ThePlayerMovesAtOnceAndClimbsAStairSmoothly) {
  enter();
  float steepest = 0;
  for (int count = 0; count < 70; ++count) {
    step({.forward = 1});
    steepest = std::max(steepest, level().stance.origin.z - level().previous_stance.origin.z);
  }
  EXPECT_GT(level().stance.origin.x, 100);
  EXPECT_NEAR(level().stance.origin.z, 40.125, 0.2);
  EXPECT_NEAR(steepest, 1.6, 0.1);
  EXPECT_EQ(move.commands[2].forward, 200);
  EXPECT_GT(move.commands[2].light_level, 0);
}

TEST_F(Quake2Joining, ACorrectionIsSpreadOverAFrameAndATeleportIsNot) {
  enter();
  say({quake2_frame(1)});
  step();
  EXPECT_NEAR(level().stance.origin.x, 0.8, 0.01);
  step({}, 9);
  EXPECT_EQ(level().stance.origin.x, 8);
  Frame far = quake2_frame(2);
  far.player.move.origin[1] = 200 * 8;
  say({far});
  step();
  EXPECT_EQ(level().previous_stance.origin.y, 200);
}

TEST_F(Quake2Joining, DoorsAndMonstersStopThePlayerBeforeTheServerSaysSo) {
  enter();
  Frame frame = quake2_frame(1);
  frame.entities = {{.number = 2, .models = {3}, .solid = EntityState::solid_as_its_model},
                    {.number = 3, .origin = {8, 100, 24}, .solid = packed_box({{-16, -16, -24}, {16, 16, 32}})}};
  say({ConfigString{config::models + 3, "*1"}, frame});
  step({.forward = -1}, 80);
  EXPECT_NEAR(level().stance.origin.x, -84, 0.3);
  frame.number = 2;
  say({frame});
  step({.right = -1}, 80);
  EXPECT_NEAR(level().stance.origin.y, 68, 0.3);
}

TEST_F(Quake2Joining, TheServerCanTurnThePlayerWhoCannotLookPastStraightDown) {
  enter();
  Frame frame = quake2_frame(1);
  frame.player.move.delta_angles = {short_angle(45), short_angle(90), 0};
  say({frame});
  step({.yaw_degrees = 10, .pitch_degrees = 80});
  EXPECT_EQ(level().stance.angles, (Vec3{89, 100, 0}));
  EXPECT_EQ(move.commands[2].angles, (Shorts{short_angle(44), short_angle(10), 0}));
}

TEST_F(Quake2Joining, ACinematicEndsByItselfOrAtAButtonAndAMissingOneAtOnce) {
  enter();
  const auto steps_taken_by = [&](const std::string& name, int press_at) {
    say({NewLevel{.serial = 9, .player = NewLevel::no_player, .title = name}});
    int steps = 0;
    for (; orders.empty() && steps < 500; ++steps)
      step({.held = steps == press_at ? Flags<game::Button>(game::Button::Fire) : Flags<game::Button>()});
    EXPECT_EQ(std::exchange(orders, {}), "nextserver 9\n");
    return steps;
  };
  EXPECT_NEAR(steps_taken_by("intro.cin", 50), 200, 1) << "The first second cannot be skipped.";
  EXPECT_EQ(level().interlude->path, "video/intro.cin");
  EXPECT_EQ(steps_taken_by("INTRO.CIN", 120), 121);
  EXPECT_EQ(steps_taken_by("absent.cin", -1), 1);
}

TEST_F(Quake2Joining, ARecordingCanBeginInTheMiddleOfALevel) {
  enter();
  ASSERT_TRUE(game->set_recording(true));
  for (int number = 1; number <= 4; ++number) reply_to({quake2_frame(number), ConsoleText{"cmd secret\n"}, Sound{}});
  const Bytes recorded = game->recording().value();
  EXPECT_EQ(as_text(recorded).find("secret"), std::string_view::npos);
  host::Timeline timeline(*content, content->read_demo(File::holding("run.dm2", recorded)));
  ASSERT_EQ(timeline.length(), 4);
  timeline.seek(4);
  const ClientState& watcher = client_of(timeline.game());
  EXPECT_EQ(watcher.level.player, level().player);
  EXPECT_EQ(watcher.level.config_strings, level().config_strings);
  EXPECT_EQ(watcher.level.entity(5)->current.origin, level().entity(5)->current.origin);
  EXPECT_EQ(watcher.events.size(), 1);
}

TEST_F(Quake2Joining, NoiseIsIgnoredAndNonsenseEndsOnlyTheGame) {
  enter();
  for (const Bytes& noise : {Bytes{}, Bytes{1, 2, 3}, out_of_band("print\nBad"), out_of_band("client_connect"),
                             Bytes{9, 0, 0, 0, 0, 0, 1, 0, 99}}) {
    socket.send(peer, noise);
  }
  EXPECT_FALSE(step().faulted());
  socket.send(peer, channel.pack(Bytes{99}));
  EXPECT_HOLDS(step().fault, "a message of no known kind");
  EXPECT_HOLDS(test::data_error_from([&] { game->clone(); }), "cannot be copied or rewound");
}

}  // namespace
}  // namespace mesquite::games::quake2
