#include "games/quake3/client/connection.hpp"

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "games/quake3/client/identity.hpp"
#include "games/quake3/client/server_files.hpp"
#include "games/quake3/common/info_string.hpp"
#include "games/quake3/protocol/client_message.hpp"
#include "games/quake3/protocol/out_of_band.hpp"
#include "support/quake3_messages.hpp"

namespace mesquite::games::quake3 {
namespace {

std::shared_ptr<const Assets> no_assets() {
  return std::make_shared<Assets>(SearchPath({std::make_shared<GameFolder>(GameFolder{.name = "baseq3"})}),
                                  ignore_warning);
}

std::string fault_from(const std::function<void()>& action) {
  try {
    action();
  } catch (const GameFault& fault) {
    return fault.what();
  }
  return {};
}

// The test plays the server's part, on a port of its own.
class Joining : public testing::Test {
 protected:
  // Empty if the client sends nothing.
  Bytes next_from_client(int milliseconds = 0) {
    now += milliseconds;
    connection->receive(now, [](ByteSpan, const News&) {});
    connection->send(now, connection->state().game_states() > 0 ? &moves : nullptr);
    const std::optional<net::Datagram> datagram = socket.receive();
    if (!datagram) return {};
    client_address = datagram->sender;
    return {datagram->bytes.begin(), datagram->bytes.end()};
  }
  Words next_request(int milliseconds = 0) {
    return Words(read_out_of_band(next_from_client(milliseconds)).value_or(OutOfBand{}).line);
  }
  ClientMessage next_message(int milliseconds) {
    return read_client_message(channel.receive(next_from_client(milliseconds), server.commands).value(), 0,
                               server.commands);
  }

  void answer(const std::string& text) { socket.send(client_address, out_of_band_packet(text)); }
  void send(const Bytes& message) {
    for (const Bytes& datagram : channel.send(message, {})) socket.send(client_address, datagram);
  }

  void join(Dialect dialect) {
    const Words request = next_request();
    answer("challengeResponse 42" + (dialect == Dialect::Checked ? " " + request[1] + " 71" : ""));
    const Words connect = next_request();
    EXPECT_EQ(info_value(connect[1], "protocol"), dialect == Dialect::Checked ? "71" : "68");
    EXPECT_EQ(info_value(connect[1], "challenge"), "42");
    answer("connectResponse 42");
    channel = Channel(Channel::End::Server, dialect, 42, 0);
    EXPECT_EQ(next_message(0).server_id, 0);
    send(server.game_state());
  }

  Environment environment{no_assets(), {}};
  net::UdpSocket socket = net::UdpSocket::listening_at(net::Address::resolve("127.0.0.1", 0));
  std::optional<Connection> connection{std::in_place, environment, Link(socket.address())};
  net::Address client_address;
  test::MadeUpServer server;
  Channel channel;
  MoveLog moves;
  std::int64_t now = 0;
};

TEST_F(Joining, RequestsAreRepeatedAndAnswersToOthersAreIgnored) {
  EXPECT_EQ(next_request().name(), "getchallenge");
  answer("challengeResponse 42 -1 71");
  answer("connectResponse 42");
  EXPECT_EQ(next_request(2999).size(), 0U);
  EXPECT_EQ(next_request(1).name(), "getchallenge");
  EXPECT_EQ(connection->handshake().requests_sent(), 2);
  answer("print\nServer is full.\n");
  EXPECT_EQ(fault_from([&] { next_request(200'000); }), "The server refuses: Server is full.");
}

TEST_F(Joining, MovesAreSentAtTheChosenRateAndRepeated) {
  environment.cvars.set("cl_maxpackets", "20");
  join(Dialect::Legacy);
  for (int round = 1; round <= 4; ++round) {
    moves.add({.server_time = round * 50 - 25});
    EXPECT_TRUE(next_from_client(25).empty());
    moves.add({.server_time = round * 50, .forward = 127});
    const ClientMessage message = next_message(25);
    EXPECT_EQ(message.server_id, 5);
    ASSERT_EQ(message.moves.size(), round == 1 ? 2U : 4U);
    EXPECT_EQ(message.moves.back(), moves[moves.latest()]);
    EXPECT_EQ(message.allows_delta, round > 1);
    send(server.next_snapshot(0, {"print hello"}));
  }
}

TEST_F(Joining, CommandsAreRepeatedUntilAcknowledged) {
  using Commands = std::vector<ClientMessage::Command>;
  join(Dialect::Checked);
  connection->add_command("say hi");
  EXPECT_EQ(next_message(50).commands, (Commands{{1, "say hi"}}));
  EXPECT_EQ(next_message(50).commands, (Commands{{1, "say hi"}}));
  server.acknowledged_command = 1;
  send(server.next_snapshot(0));
  environment.cvars.set("name", "Other");
  const Commands renaming = next_message(50).commands;
  ASSERT_EQ(renaming.size(), 1U);
  EXPECT_EQ(info_value(Words(renaming[0].text)[1], "name"), "Other");

  connection.reset();
  const Bytes last = channel.receive(socket.receive().value().bytes, server.commands).value();
  EXPECT_EQ(read_client_message(last, 0, server.commands).commands.back().text, "disconnect");
}

TEST_F(Joining, TheServersFarewellAndItsSilenceAreFaults) {
  join(Dialect::Legacy);
  answer("disconnect");
  next_message(50);
  send(server.next_snapshot(0, {"disconnect \"was kicked\""}));
  EXPECT_EQ(fault_from([&] { next_message(50); }), "Server disconnected - was kicked");
  EXPECT_EQ(fault_from([&] { next_message(201'000); }), "The server has been silent for 200 seconds.");
}

TEST(Identity, ItLastsAndDiffersForEachServerAndUser) {
  UserFiles files;
  const std::string first = identity_for("127.0.0.1:27960", files);
  EXPECT_EQ(identity_for("127.0.0.1:27960", files), first);
  EXPECT_NE(identity_for("127.0.0.1:27961", files), first);
  files.write("qkey", bytes_of("c"));
  EXPECT_EQ(identity_for("ab", files), "900150983CD24FB0D6963F7D28E17F72");
}

TEST(ServerFiles, WhatIsLackingIsNamed) {
  const auto state_with = [](const std::string& system_info) {
    test::MadeUpServer server("castle");
    server.state.config_strings[system_info_string] = system_info;
    ClientState state;
    state.receive(1, server.game_state());
    return state;
  };
  const auto assets = no_assets();
  const std::string fault = fault_from(
      [&] { require_files_for(state_with(R"(\sv_referencedPaks\12 \sv_referencedPakNames\baseq3/towers)"), *assets); });
  EXPECT_NE(fault.find("maps/castle.bsp"), std::string::npos) << fault;
  EXPECT_NE(fault.find("baseq3/towers.pk3"), std::string::npos) << fault;
  EXPECT_EQ(other_mod_of(state_with(R"(\fs_game\BaseQ3)"), *assets), std::nullopt);
  EXPECT_EQ(other_mod_of(state_with(R"(\fs_game\osp)"), *assets), "osp");
  EXPECT_THROW(other_mod_of(state_with(R"(\fs_game\../x)"), *assets), GameFault);
}

}  // namespace
}  // namespace mesquite::games::quake3
