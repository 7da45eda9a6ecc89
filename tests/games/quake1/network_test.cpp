#include <random>
#include <thread>

#include "game/dedicated_server.hpp"
#include "games/quake1/server/reception.hpp"
#include "games/quake1/server/snapshots.hpp"
#include "hall.hpp"

namespace mesquite::games::quake1 {
namespace {

constexpr std::array<Protocol, 4> protocols{{{15}, {666}, {999, 130}, {999, 20}}};

TEST(QuakeProtocol, WhateverIsReadIsWrittenAndReadTheSame) {
  std::mt19937 random(1);
  std::set<std::size_t> kinds;
  for (int round = 0; round < 40'000; ++round) {
    const Dialect dialect{protocols[round % 3]};
    Bytes bytes(48);
    for (std::uint8_t& byte : bytes) byte = random() % 4 == 0 ? random() % 12 : random();
    if (round % 2 == 0) bytes[0] = random() % 53;
    const auto recoded = [&](const Bytes& from) {
      ByteReader in(from, "test");
      const ServerMessage message = read_message(in, dialect);
      kinds.insert(message.index());
      ByteWriter out;
      write_message(out, dialect, message);
      return out.release();
    };
    Bytes once;
    if (!test::data_error_from([&] { once = recoded(recoded(bytes)); }).empty()) continue;
    ASSERT_EQ(recoded(once), once) << round;
  }
  // All but a new level, whose protocol's number does not come by chance.
  EXPECT_EQ(kinds.size(), std::variant_size_v<ServerMessage> - 1);
}

TEST(QuakeProtocol, AnUpdateHoldsOnlyWhatDiffersAndWideNumbersNeedAnExtendedProtocol) {
  const std::vector<Looks> baselines(400, {.origin = {8, 8, 8}, .model = 3});
  message::Update update{.entity = 300, .looks = {.origin = {8, 9.125F, 8}, .model = 3}};
  ByteWriter small;
  write_message(small, {protocols[0], baselines}, update);
  EXPECT_EQ(small.bytes(), (Bytes{0x85, 0x40, 44, 1, 73, 0}));

  update.looks = {.origin = {5000, 0, 0}, .model = 700, .frame = 300, .alpha = 128};
  for (const Protocol& protocol : protocols) {
    ByteWriter out;
    write_message(out, {protocol, baselines}, update);
    ByteReader in(out.bytes(), "test");
    const Looks read = std::get<message::Update>(read_message(in, {protocol, baselines})).looks;
    EXPECT_TRUE(in.at_end());
    EXPECT_EQ(read.model == 700 && read.frame == 300 && read.alpha == 128, protocol.is_extended());
    EXPECT_EQ(read.origin.x == 5000, protocol.version == 999);
  }
}

TEST(QuakeChannel, ReliableMessagesArriveWholeAndInOrderOverABadNetwork) {
  std::mt19937 random(1);
  std::array<Channel, 2> ends;
  std::vector<Bytes> sent;
  std::vector<Bytes> received;
  for (int tick = 0; tick < 4000; ++tick) {
    if (ends[0].is_ready_for_reliable() && sent.size() < 30)
      ends[0].send_reliable(sent.emplace_back(1 + random() % 5000, sent.size()));
    for (const int from : {0, 1}) {
      for (const Bytes& packet : ends[from].take_packets(tick / 10.0)) {
        for (auto copies = random() % 3; copies > 0; --copies) {
          if (std::optional<Bytes> message = ends[1 - from].receive(packet)) received.push_back(*message);
        }
      }
    }
  }
  EXPECT_EQ(received.size(), 30);
  EXPECT_EQ(received, sent);
}

// A server that is handed packets directly.
class QuakeReception : public Hall {
 protected:
  void SetUp() override {
    Hall::SetUp();
    if (IsSkipped()) return;
    build();
    host.emplace(
        start_server(std::make_shared<Assets>(test::tree_of(files), "test", ignore_warning), {.map = "start"}, 2));
  }

  static net::Address address(int number) { return {.host = {10, 0, 0, static_cast<std::uint8_t>(number)}, .port = 1}; }
  void deliver(int from, const Bytes& packet) { reception.receive(*host, {address(from), packet}); }
  void ask_to_join(int from) {
    deliver(from, control::pack(control::Code::Connect, Bytes{'Q', 'U', 'A', 'K', 'E', 0, 3}));
  }

  std::vector<Parcel> frame() {
    run_frame(*host);
    return reception.take_parcels(*host);
  }

  // From address 1.
  void command(const std::string& text) {
    ByteWriter out;
    write_request(out, {}, request::Command{text});
    channel.send_unreliable(out.bytes());
    for (const Bytes& packet : channel.take_packets(0)) deliver(1, packet);
  }

  void join() {
    ask_to_join(1);
    for (const char* text : {"prespawn", "spawn", "begin"}) command(text);
  }

  std::optional<Server> host;
  Reception reception{address(0)};
  Channel channel;
};

TEST_F(QuakeReception, AFullServerSaysSoAndASilentCallerSoonLosesItsPlace) {
  for (const int caller : {1, 1, 2, 3}) ask_to_join(caller);
  std::vector<control::Code> answers;
  for (const Parcel& parcel : frame()) {
    if (const auto answer = control::unpack(parcel.bytes)) answers.push_back(answer->first);
  }
  using enum control::Code;
  EXPECT_EQ(answers, (std::vector{Accept, Accept, Accept, Reject}));
  for (int count = 0; count < 6 * steps_per_second; ++count) frame();
  EXPECT_EQ(host->clients[0].stage, Client::Stage::Absent);
  EXPECT_TRUE(frame().empty());
}

TEST_F(QuakeReception, RequestsAndCommandsAreRationed) {
  join();
  for (int count = 0; count < 1000; ++count) {
    command("kill");
    deliver(7, control::pack(control::Code::AskServer, Bytes{'Q', 'U', 'A', 'K', 'E', 0, 3}));
  }
  EXPECT_NEAR(std::ranges::count(frame(), address(7), &Parcel::to), host_request_rate.burst, 1);
  EXPECT_NEAR(host->clients[0].frags, -40, 1);
}

TEST_F(QuakeReception, APlayerCannotCheatOrRunTheServer) {
  join();
  for (const char* text :
       {"god", "changelevel second", "sv_gravity 1", "set sv_cheats 1", "spawn", "name \"a\nb;quit\""})
    command(text);
  frame();
  EXPECT_FALSE((*host)[entity_numbered(1)].has(Flag::God));
  EXPECT_EQ(host->level.name, "start");
  EXPECT_EQ(host->physics.gravity, 800);
  EXPECT_EQ(host->clients[0].name, "abquit");
}

TEST_F(QuakeReception, MalformedPacketsCostOnlyTheirSenderItsPlace) {
  std::mt19937 random(1);
  join();
  for (int round = 0; round < 3000; ++round) {
    if (round % 10 == 0) ask_to_join(2);
    Bytes body(random() % 40);
    for (std::uint8_t& byte : body) byte = random() % 2 == 0 ? random() % 5 : random();
    Channel forger;
    round % 2 == 0 ? forger.send_unreliable(body) : forger.send_reliable(body);
    for (const Bytes& packet : forger.take_packets(0))
      deliver(2, round % 3 == 0 ? test::damaged(packet, random) : packet);
    deliver(3, body);
    if (round % 10 == 0) frame();
  }
  EXPECT_EQ(host->clients[0].stage, Client::Stage::Playing);
}

using QuakeOverUdp = Hall;

TEST_F(QuakeOverUdp, TwoPlayersMeetTalkAndGoOnToTheNextLevelTogether) {
  build();
  content = content_of(files);
  for (const char* protocol : {"15", "999"}) {
    auto host = content->serve({.options = {{"coop", ""}, {"protocol", protocol}}}, {.port = 0});
    const std::string place = host->address();
    EXPECT_TRUE(place.starts_with("127.0.0.1:"));
    std::vector<std::unique_ptr<game::Game>> guests;
    {
      const std::jthread answering([&](const std::stop_token& stop) {
        for (; !stop.stop_requested(); std::this_thread::sleep_for(std::chrono::milliseconds(5))) host->step({});
      });
      for (const char* name : {"name Ann", "name Bo"})
        guests.push_back(content->start({.orders = name, .server = place}));
    }
    const ClientState& ann = dynamic_cast<const ClientGame&>(*guests[0]).client();
    const ClientState& bo = dynamic_cast<const ClientGame&>(*guests[1]).client();
    const auto play_until = [&](const auto& is_done, const game::Controls& anns = {}) {
      for (int count = 0; count < 2000 && !is_done(); ++count) {
        host->step({});
        ASSERT_EQ(step(*guests[0], anns).fault + step(*guests[1]).fault, "");
      }
      ASSERT_TRUE(is_done());
    };
    play_until([&] { return ann.level.is_visible() && bo.level.is_visible() && ann.level.scores[1].name == "Bo"; });
    EXPECT_EQ(ann.level.listing.protocol.version, std::stoi(protocol));
    play_until(
        [&] {
          return std::ranges::any_of(bo.events, [](const ServerMessage& event) {
            const auto* const print = std::get_if<message::Print>(&event);
            return print != nullptr && print->text == "\1Ann: hello\n";
          });
        },
        {.orders = "say hello\n"});
    play_until(
        [&] {
          return ann.levels_begun == 2 && bo.levels_begun == 2 && ann.level.is_visible() && bo.level.is_visible();
        },
        {.forward = 1});
    EXPECT_EQ(ann.level.status.items, 2);
    EXPECT_EQ(bo.level.status.items, 0);
    host.reset();
    EXPECT_HOLDS(step(*guests[0]).fault, "the server has ended the game");
  }
}

TEST(NetAddress, IsReadInEachFormAndABadPortIsRefused) {
  EXPECT_EQ(net::Address::resolve("127.0.0.1", 7).text(), "127.0.0.1:7");
  EXPECT_EQ(net::Address::resolve("[::1]:26000", 7).text(), "[::1]:26000");
  EXPECT_EQ(net::Address::resolve("::1", 7).text(), "[::1]:7");
  EXPECT_HOLDS(test::data_error_from([] { net::Address::resolve("127.0.0.1:70000", 7); }), "port");
}

}  // namespace
}  // namespace mesquite::games::quake1
