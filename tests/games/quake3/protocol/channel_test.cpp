#include "games/quake3/protocol/channel.hpp"

#include <random>

#include <gtest/gtest.h>

#include "support/test_files.hpp"

namespace mesquite::games::quake3 {
namespace {

class Channels : public testing::TestWithParam<Dialect> {
 protected:
  Channels() { commands.add("say 100% caf\xE9"); }

  // It acknowledges command 1, at either end.
  Bytes message_of(std::size_t size) {
    BitWriter opening;
    for (int i = 0; i < 3; ++i) opening.i32(1);
    Bytes message(opening.bytes().begin(), opening.bytes().end());
    while (message.size() < size) message.push_back(static_cast<std::uint8_t>(random()));
    return message;
  }

  std::optional<Bytes> deliver(Channel& to, const std::vector<Bytes>& datagrams) const {
    std::optional<Bytes> message;
    for (const Bytes& datagram : datagrams) message = to.receive(datagram, commands);
    return message;
  }

  std::mt19937 random{1};
  CommandLog commands;
  Channel client{Channel::End::Client, GetParam(), -123456, 777};
  Channel server{Channel::End::Server, GetParam(), -123456, 777};
};

TEST_P(Channels, MessagesOfEverySizeArriveBothWays) {
  for (const std::size_t size : {20, 1299, 1300, 1301, 2600, 16384}) {
    const Bytes message = message_of(size);
    const std::vector<Bytes> datagrams = client.send(message, commands);
    EXPECT_EQ(datagrams.size(), size / 1300 + 1);
    EXPECT_EQ(qport_of(datagrams.back()), 777);
    EXPECT_EQ(deliver(server, datagrams), message);
    EXPECT_EQ(deliver(client, server.send(message, commands)), message);
  }
  EXPECT_EQ(server.last_incoming(), 6);
}

TEST_P(Channels, WhatIsLateRepeatedOrIncompleteIsDropped) {
  const std::vector<Bytes> first = server.send(message_of(50), commands);
  const std::vector<Bytes> second = server.send(message_of(50), commands);
  const std::vector<Bytes> third = server.send(message_of(3000), commands);
  EXPECT_TRUE(deliver(client, second));
  EXPECT_FALSE(deliver(client, second));
  EXPECT_FALSE(deliver(client, first));
  EXPECT_FALSE(deliver(client, {third[0], third[2]}));
  EXPECT_TRUE(deliver(client, {third[1], third[2]}));
}

TEST_P(Channels, AnotherChallengeDoesNotGetThrough) {
  Channel stranger(Channel::End::Server, GetParam(), 5, 777);
  const Bytes message = message_of(50);
  stranger.send(message, commands);  // The protocol's proof for message 1 is always zero.
  const std::optional<Bytes> received = deliver(client, stranger.send(message, commands));
  EXPECT_NE(received, message);
}

TEST_P(Channels, DamagedDatagramsAreSafe) {
  const std::vector<Bytes> datagrams = client.send(message_of(2700), commands);
  for (int round = 0; round < 500; ++round) {
    Channel copy = server;
    for (const Bytes& datagram : datagrams) {
      const ByteSpan part = ByteSpan(datagram).first(round % 2 == 0 ? datagram.size() : 1 + random() % 20);
      ASSERT_LE(copy.receive(test::damaged(part, random), commands).value_or(Bytes()).size(), max_message_size);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(BothDialects, Channels, testing::Values(Dialect::Legacy, Dialect::Checked));

}  // namespace
}  // namespace mesquite::games::quake3
