// The server browser, against servers that are made up here and listen on the loopback address.
#include "games/quake3/shell/browser/browser.hpp"

#include <functional>
#include <optional>
#include <random>
#include <string>
#include <thread>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "games/quake3/common/info_string.hpp"
#include "games/quake3/protocol/out_of_band.hpp"
#include "made_up_game.hpp"
#include "support/test_files.hpp"

namespace mesquite::games::quake3 {
namespace {

using namespace std::string_literals;

constexpr int local = 0;
constexpr int global = 2;
constexpr int favourite_list = 3;

bool soon(const std::function<bool()>& condition) {
  for (int tries = 0; tries < 10'000; ++tries) {
    if (condition()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  return false;
}

struct MockServer {
  // Returns the request.
  std::string answer(std::string_view text) {
    std::optional<net::Datagram> request;
    if (!soon([&] { return (request = socket.receive()).has_value(); }) || !request) return "nothing";
    socket.send(asker = request->sender, out_of_band_packet(text));
    return std::string(as_text(request->bytes).substr(4));
  }

  net::UdpSocket socket = net::UdpSocket::listening_at(net::Address::resolve("127.0.0.1", 0));
  net::Address address = socket.address();
  net::Address asker;
};

class Quake3Browser : public testing::Test {
 protected:
  bool hears(const std::function<bool()>& condition) {
    return soon([&] {
      browser.listen();
      return condition();
    });
  }

  MockServer server;
  test::Desk desk;
  Browser browser{desk.environment, {server.address}};
};

TEST_F(Quake3Browser, FindsAndPingsServersOfItsOwnProtocol) {
  desk.run("localservers");
  EXPECT_EQ(server.answer("infoResponse\n\\challenge\\local\\protocol\\43\\hostname\\Old"), "getinfo local");
  server.answer("infoResponse\n\\challenge\\local\\protocol\\68\\hostname\\Den");
  ServerList& list = *browser.list(local);
  ASSERT_TRUE(hears([&] { return !list.servers.empty(); }));
  EXPECT_EQ(info_value(list.servers[0].description(), "hostname"), "Den");

  EXPECT_TRUE(browser.keep_pinging(list));
  desk.environment.milliseconds += 30;
  server.answer("infoResponse\n\\protocol\\68\\hostname\\Den\\addr\\192.0.2.1\\clients\\3");
  ASSERT_TRUE(hears([&] { return list.servers[0].ping == 30; }));
  EXPECT_EQ(info_value(list.servers[0].description(), "addr"), server.address.text());
  browser.keep_pinging(list);
  EXPECT_FALSE(browser.keep_pinging(list));
}

TEST_F(Quake3Browser, GivesUpOnAServerThatIsSilent) {
  desk.run("ping " + server.address.text());
  ASSERT_NE(browser.ping(0), nullptr);
  EXPECT_EQ(browser.round_trip(*browser.ping(0)), 0);
  desk.environment.milliseconds += 800;
  EXPECT_EQ(browser.round_trip(*browser.ping(0)), 800);
  browser.forget_ping(0);
  EXPECT_EQ(browser.pings_in_use(), 0);
}

TEST_F(Quake3Browser, AsksOnlyAMasterThatTheUserHasNamed) {
  desk.run("set sv_master1 " + server.address.text(), Author::Mod);
  EXPECT_TRUE(desk.run("globalservers 0 68", Author::Mod).starts_with("No master server is named"));
  EXPECT_FALSE(server.socket.receive());

  desk.run("set sv_master1 " + server.address.text());
  desk.run("globalservers 0 68 full empty", Author::Mod);
  EXPECT_TRUE(browser.awaits_master());
  EXPECT_EQ(server.answer("getserversResponse\\\x7f\0\0\x01\x6d\x38\\\x7f\0\x5c\x0a\x5c\x5c\\EOT\0\0\0"s),
            "getservers 68 full empty");
  ASSERT_TRUE(hears([&] { return !browser.awaits_master(); }));
  const std::vector<ListedServer>& servers = browser.list(global)->servers;
  ASSERT_EQ(servers.size(), 2);
  EXPECT_EQ(servers[0].address.text(), "127.0.0.1:27960");
  EXPECT_EQ(servers[1].address.text(), "127.0.92.10:23644");
}

TEST_F(Quake3Browser, GivesAServersStatusAsTheMenusWantIt) {
  EXPECT_FALSE(browser.status_of(server.address));
  EXPECT_EQ(server.answer("statusResponse\n\\mapname\\den\n3 50 \"Ann\"\n0 9 \"Bo\"\n"), "getstatus");
  ASSERT_TRUE(hears([&] { return browser.status_of(server.address).has_value(); }));
  EXPECT_EQ(browser.status_of(server.address), "\\mapname\\den\\\\3 50 \"Ann\"\\0 9 \"Bo\"\\");
}

TEST_F(Quake3Browser, SendsRemoteCommandsForTheUserAloneAndHearsOnlyThatServer) {
  desk.run(fmt::format("rconPassword secret; rconAddress {}", server.address.text()));
  desk.run("rcon quit", Author::Mod);
  desk.run("rcon say \"a  b\"");
  EXPECT_EQ(server.answer("print\nfirst\n"), "rcon secret say \"a  b\"");
  MockServer().socket.send(server.asker, out_of_band_packet("print\nstranger\n"));
  server.socket.send(server.asker, out_of_band_packet("print\nlast\n"));
  ASSERT_TRUE(hears([&] { return desk.printed.ends_with("last\n"); }));
  EXPECT_EQ(desk.printed, "first\nlast\n");
}

TEST_F(Quake3Browser, KeepsFavourites) {
  desk.environment.user_files.write(
      "favourites.txt", bytes_of("// Mesquite's favourite servers, version 1: an address and a name.\r\n"
                                 "\"127.0.0.1:27961\" \"Den\"\r\nnonsense\r\n1.2.3.4:99999\r\n\"[::1]:27960\" \"\""));
  browser.load_favourites();
  ServerList& list = *browser.list(favourite_list);
  ASSERT_EQ(list.servers.size(), 2);
  EXPECT_FALSE(list.add(list.servers[0].address));
  EXPECT_TRUE(list.add(server.address, "A ^1hall"));
  browser.store_favourites();
  list = {};
  browser.load_favourites();
  ASSERT_EQ(list.servers.size(), 3);
  EXPECT_EQ(info_value(list.servers[2].info, "hostname"), "A ^1hall");
  EXPECT_EQ(compare_servers(list.servers[2], list.servers[0], ServerList::Column::Name), -1);
}

TEST(Quake3MasterList, AnyBytesGiveNoMoreAddressesThanTheyHaveRoomFor) {
  std::mt19937 random(5);
  const std::string whole = "getserversExtResponse\\\x7f\0\0\x01\x6d\x38/0123456789abcdefxy\\EOT\0\0\0"s;
  EXPECT_EQ(read_master_list(whole).size(), 2);
  for (int round = 0; round < 2000; ++round) {
    const Bytes bytes = test::damaged(bytes_of(whole), random);
    EXPECT_LE(read_master_list(as_text(bytes)).size(), bytes.size() / 7);
  }
}

}  // namespace
}  // namespace mesquite::games::quake3
