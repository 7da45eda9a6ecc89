// A server and its clients on loopback, where a datagram arrives as it is sent, so that time can be made up.
#include <list>
#include <random>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "../made_up_assets.hpp"
#include "games/quake3/client/connection.hpp"
#include "games/quake3/client/server_files.hpp"
#include "games/quake3/common/info_string.hpp"
#include "games/quake3/headless_server.hpp"
#include "games/quake3/protocol/out_of_band.hpp"
#include "support/quake3_game.hpp"
#include "support/test_files.hpp"

namespace mesquite::games::quake3 {
namespace {

#define EXPECT_HOLDS(text, part) EXPECT_PRED_FORMAT2(testing::IsSubstring, part, text)

// A client without a cgame.
struct Guest {
  Guest(const std::shared_ptr<const Assets>& assets, const net::Address& server) : environment(assets, {}) {
    declare_client_variables(environment.cvars);
    connection.emplace(environment, Link(server));
  }

  void advance(std::int64_t now) {
    try {
      if (!farewell.empty()) return;
      connection->receive(now, [&](ByteSpan, const News& news) {
        if (news.has_game_state) connection->add_command(proof_of_paks(state(), *environment.assets));
      });
      moves.add({.server_time = static_cast<std::int32_t>(now)});
      connection->send(now, state().game_states() > 0 ? &moves : nullptr);
    } catch (const GameFault& fault) {
      farewell = fault.what();
    }
  }

  const ClientState& state() const { return connection->state(); }
  bool is_playing() const {
    const Snapshot* const snapshot = state().latest_snapshot();
    return farewell.empty() && snapshot != nullptr && (snapshot->flags & Snapshot::NotActive) == 0;
  }
  int times_told(std::string_view command) const {
    int count = 0;
    for (int age = 0; age < max_reliable_commands; ++age) count += state().commands()[age] == command ? 1 : 0;
    return count;
  }

  Environment environment;
  std::optional<Connection> connection;
  MoveLog moves;
  std::string farewell;
};

class Quake3Server : public testing::Test {
 protected:
  Quake3Server() {
    host.server.listen(net::Address::resolve("127.0.0.1", 0));
    host.prepare({.orders = "set rconPassword sesame; sv_maxclients 2; sv_hostname Test"});
    host.start({.map = "room"});
    address = net::Address::resolve(host.server.address(), 0);
  }

  void pass(int milliseconds) {
    for (int passed = 0; passed < milliseconds; passed += 25) {
      now += 25;
      for (Guest& guest : guests) guest.advance(now);
      host.advance(25);
    }
  }

  Guest& join(const std::shared_ptr<const Assets>& with) {
    guests.emplace_back(with, address);
    pass(1000);
    return guests.back();
  }

  std::string answers() {
    std::string text;
    while (const auto datagram = stranger.receive()) text += as_text(datagram->bytes).substr(4);
    return text;
  }
  std::string ask(const Bytes& datagram) {
    stranger.send(address, datagram);
    pass(500);
    return answers();
  }
  std::string ask(std::string_view text) { return ask(out_of_band_packet(text)); }

  std::shared_ptr<const Assets> assets = test::assets_of({test::quake3_game()});
  HeadlessServer host{assets, {}};
  net::Address address;
  net::UdpSocket stranger = net::UdpSocket::listening_at(net::Address::resolve("127.0.0.1", 0));
  std::list<Guest> guests;
  std::int64_t now = 0;
};

TEST_F(Quake3Server, AClientPlaysThroughARestartAndAChangeOfMap) {
  Guest& guest = join(assets);
  ASSERT_TRUE(guest.is_playing()) << guest.farewell << host.printed;
  EXPECT_EQ(guest.state().server_info("mapname"), "room");

  host.environment.commands.append("map_restart 0", Author::User);
  pass(500);
  guest.connection->add_command("echo one");
  pass(500);
  EXPECT_EQ(guest.times_told("map_restart\n"), 1);
  EXPECT_EQ(guest.times_told("one"), 1);
  EXPECT_EQ(guest.state().game_states(), 1);

  EXPECT_HOLDS(ask("rcon sesame map nowhere"), "no such map");
  ask("rcon sesame map HALL");
  pass(1000);
  EXPECT_TRUE(guest.is_playing()) << guest.farewell;
  EXPECT_EQ(guest.state().server_info("mapname"), "hall");

  ask("rcon sesame killserver");
  EXPECT_HOLDS(guest.farewell, "The server has stopped");
}

TEST_F(Quake3Server, APureServerTurnsAwayOtherPaks) {
  std::vector<test::ZipEntry> changed = test::quake3_game();
  changed.push_back({"textures/see_through.tga", {1}});
  const auto other = test::assets_of({changed});
  EXPECT_HOLDS(join(other).farewell, "pure server");
  ask("rcon sesame sv_pure 0");
  ask("rcon sesame map room");
  EXPECT_TRUE(join(other).is_playing());
}

TEST_F(Quake3Server, TheFullAndTheSilentAreDealtWith) {
  join(assets);
  join(assets);
  EXPECT_HOLDS(join(assets).connection->server_remark(), "full");
  guests.pop_back();
  ask("rcon sesame sv_timeout 2");
  guests.front().farewell = "It has gone silent.";
  pass(3000);
  EXPECT_EQ(info_value(ask("getinfo").substr(13), "clients"), "1");
  ask("rcon sesame kick 1");
  EXPECT_HOLDS(guests.back().farewell, "was kicked");
}

TEST_F(Quake3Server, AnswersQueries) {
  join(assets).environment.cvars.set("name", "Guest");
  pass(500);
  const std::string status = ask("getstatus xyz");
  EXPECT_HOLDS(status, "\\challenge\\xyz");
  EXPECT_HOLDS(status, " \"Guest\"\n");
  const std::string info = ask("getinfo").substr(13);
  EXPECT_EQ(info_value(info, "hostname"), "Test");
  EXPECT_EQ(info_value(info, "protocol"), "68");
  EXPECT_EQ(info_value(info, "pure"), "1");
}

TEST_F(Quake3Server, ConnectingNeedsTheChallengeAndAKnownProtocol) {
  const std::string challenge = Words(ask("getchallenge 7 Quake3Arena"))[1];
  const auto connect = [&](int protocol, const std::string& proof) {
    return ask(connect_packet(fmt::format(R"(\protocol\{}\qport\1\challenge\{}\ip\localhost)", protocol, proof)));
  };
  EXPECT_HOLDS(connect(68, challenge + "1"), "challenge is wrong");
  EXPECT_HOLDS(connect(43, challenge), "protocol 68");
  EXPECT_HOLDS(connect(68, challenge), "connectResponse " + challenge);
  EXPECT_HOLDS(ask("rcon sesame dumpuser 0"), stranger.address().text());
}

TEST_F(Quake3Server, RemoteCommandsNeedThePassword) {
  for (const char* const wrong : {"sesam", "sesamesesame", "\"\""})
    EXPECT_EQ(ask(fmt::format("rcon {} set x 1", wrong)), "print\nBad rconpassword.\n");
  EXPECT_EQ(host.environment.cvars.find("x"), nullptr);
  EXPECT_EQ(ask("rcon \"sesame\" echo \"a  b\""), "print\na  b\n");
  ask("rcon sesame set rconPassword \"\"");
  EXPECT_HOLDS(ask("rcon \"\" echo in"), "No rconpassword");
}

TEST_F(Quake3Server, AFloodGetsFewAnswersAndKeepsNobodyOut) {
  std::size_t answered = 0;
  guests.emplace_back(assets, address);
  for (int frame = 0; frame < 40; ++frame) {
    for (int count = 0; count < 100; ++count) stranger.send(address, out_of_band_packet("getstatus"));
    pass(25);
    while (stranger.receive()) ++answered;
  }
  EXPECT_LE(answered, 13);
  EXPECT_TRUE(guests.back().is_playing());

  for (int count = 0; count < 30; ++count) guests.back().connection->add_command("echo spam");
  pass(500);
  EXPECT_GT(guests.back().times_told("spam"), 0);
  EXPECT_LE(guests.back().times_told("spam"), 9);
}

TEST_F(Quake3Server, MalformedDatagramsDoNoHarm) {
  Guest& guest = join(assets);
  std::mt19937 random(9);
  const std::vector<Bytes> models{out_of_band_packet("getchallenge 1 Quake3Arena"), out_of_band_packet("rcon a b"),
                                  connect_packet(R"(\protocol\68\challenge\1\qport\2)"), Bytes(1400, 0x80), Bytes(6)};
  for (int round = 0; round < 3000; ++round) {
    stranger.send(address, test::damaged(models[round % models.size()], random));
    if (round % 20 == 0) pass(25);
  }
  guest.connection->add_command("echo alive");
  pass(500);
  EXPECT_EQ(guest.times_told("alive"), 1);
}

TEST_F(Quake3Server, AModulesErrorEndsTheGameAndTellsThePlayers) {
  Guest& guest = join(assets);
  guest.connection->add_command("fail");
  EXPECT_THROW(pass(500), GameFault);
  host.server.stop("It has failed");
  pass(100);
  EXPECT_HOLDS(guest.farewell, "It has failed");
  host.environment.commands.run("map room", Author::User);
  EXPECT_TRUE(join(assets).is_playing());
}

}  // namespace
}  // namespace mesquite::games::quake3
