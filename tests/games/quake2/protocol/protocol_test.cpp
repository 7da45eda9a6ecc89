#include <random>

#include <gtest/gtest.h>

#include "games/quake2/protocol/channel.hpp"
#include "games/quake2/protocol/move_checksum.hpp"
#include "support/quake2_messages.hpp"
#include "support/test_files.hpp"

namespace mesquite::games::quake2 {
namespace {

using namespace message;

// Makes only values that the protocol holds exactly.
class Dice {
 public:
  int below(int limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }

  void change(EntityState& state) {
    for (int axis = 0; axis < 3; ++axis) {
      sometimes(state.origin[axis], static_cast<float>(below(60'000) - 30'000) / 8);
      sometimes(state.angles[axis], static_cast<float>(below(256) - 128) * (360.0F / 256));
    }
    for (std::int32_t& model : state.models) sometimes(model, below(256));
    sometimes(state.frame, below(600));
    sometimes(state.skin, of_any_width());
    sometimes(state.effects.bits, of_any_width());
    sometimes(state.looks.bits, of_any_width());
    sometimes(state.solid, below(0x10000));
    sometimes(state.sound, below(256));
    state.event = static_cast<EntityEvent>(below(4) == 0 ? below(8) : 0);
  }

  void change(PlayerState& state) {
    for (int axis = 0; axis < 3; ++axis) {
      for (Shorts* const numbers : {&state.move.origin, &state.move.velocity, &state.move.delta_angles})
        sometimes((*numbers)[axis], random_());
      for (Vec3* const vector : {&state.view_offset, &state.kick_angles, &state.gun_angles, &state.gun_offset})
        sometimes((*vector)[axis], static_cast<float>(below(256) - 128) / 4);
      sometimes(state.view_angles[axis], static_cast<float>(below(8) - 4) * 45);
    }
    sometimes(state.move.kind, below(5));
    sometimes(state.move.flags.bits, below(128));
    sometimes(state.move.time, below(256));
    sometimes(state.move.gravity, below(2000));
    sometimes(state.gun_model, below(256));
    sometimes(state.gun_frame, below(256));
    sometimes(state.blend[3], below(2));
    sometimes(state.fov, below(160));
    sometimes(state.vision.bits, below(16));
    for (std::int16_t& stat : state.stats) sometimes(stat, random_());
  }

 private:
  template <class Value>
  void sometimes(Value& value, auto other) {
    if (below(4) == 0) value = static_cast<Value>(other);
  }
  std::uint32_t of_any_width() {
    const auto bits = static_cast<std::uint32_t>(random_());
    return bits >> (8 * below(4));
  }

  std::mt19937 random_{2};
};

ServerMessage read_whole(ByteSpan bytes, const Recollection& known = {}) {
  ByteReader in(bytes, "test");
  ServerMessage message = read_message(in, known);
  EXPECT_TRUE(in.at_end());
  return message;
}

Frame frame_after(const Frame& last, Dice& dice) {
  Frame frame{.number = last.number + 1, .open_areas = {1, 2}, .player = last.player};
  dice.change(frame.player);
  for (int number = 1; number < max_entities; number += 73) {
    const auto known = std::ranges::find(last.entities, number, &EntityState::number);
    EntityState state = known != last.entities.end() ? *known : EntityState{.number = number};
    state.old_origin = state.origin;
    state.event = EntityEvent::None;
    if (dice.below(2) == 0) dice.change(state);
    if (dice.below(5) != 0) frame.entities.push_back(state);
  }
  return frame;
}

TEST(Quake2Protocol, FramesSurviveBeingSentAsDifferences) {
  Dice dice;
  std::vector<EntityState> baselines(400);
  for (EntityState& baseline : baselines) dice.change(baseline);
  std::array known{std::make_shared<const Frame>()};
  for (int round = 0; round < 300; ++round) {
    const Frame frame = frame_after(*known[0], dice);
    ByteWriter out;
    write_frame(out, frame, {round % 10 == 0 ? nullptr : known[0].get(), baselines, 1});
    known[0] = std::make_shared<Frame>(std::get<Frame>(read_whole(out.bytes(), {protocol_version, baselines, known})));
    ASSERT_TRUE(known[0]->is_whole);
    ASSERT_EQ(known[0]->player, frame.player) << round;
    ASSERT_EQ(known[0]->entities, frame.entities) << round;
  }
}

TEST(Quake2Protocol, WhatHasNotChangedCostsNothingAndCannotBeReadAlone) {
  const Frame first = test::quake2_frame(1);
  Frame second = first;
  second.number = 2;
  ByteWriter out;
  write_frame(out, second, {&first});
  EXPECT_EQ(out.bytes(), (Bytes{20, 2, 0, 0, 0, 1, 0, 0, 0, 0, 1, 255, 17, 0, 0, 0, 0, 0, 0, 18, 0, 0}));
  EXPECT_FALSE(std::get<Frame>(read_whole(out.bytes())).is_whole);
}

TEST(Quake2Protocol, TheOldestDemosHaveNoCountOfSuppressedFrames) {
  const Bytes bytes{20, 9, 0, 0, 0, 0, 0, 0, 0, 1, 6, 17, 0, 8, 75, 0, 0, 0, 0, 18, 0, 0};
  const auto frame = std::get<Frame>(read_whole(bytes, {.version = oldest_demo_version}));
  EXPECT_EQ(frame.open_areas, Bytes{6});
  EXPECT_EQ(frame.player.fov, 75);
}

TEST(Quake2Protocol, EffectsAndSoundsAreReadAsLibrariesWriteThem) {
  const auto splash = std::get<TempEntity>(read_whole(Bytes{3, 10, 8, 8, 0, 16, 0, 0xE8, 0xFF, 5, 2}));
  EXPECT_EQ(splash.kind, TempKind::Splash);
  EXPECT_EQ(splash.origin, (Vec3{1, 2, -3}));
  EXPECT_EQ(splash.direction, (Vec3{0, 0, 1}));
  EXPECT_EQ(std::pair(int{splash.count}, int{splash.colour}), std::pair(8, 2));

  const auto flash = std::get<PlayerFlash>(read_whole(Bytes{1, 3, 0, 0x86}));
  EXPECT_TRUE(flash.entity == 3 && flash.kind == PlayerFlashKind::Railgun && flash.is_silenced);

  const auto sound = std::get<Sound>(read_whole(Bytes{9, 0x1A, 4, 128, 50, 0x2B, 0}));
  EXPECT_TRUE(sound.sound == 4 && sound.attenuation == 128 && sound.delay_milliseconds == 50 && !sound.origin);
  EXPECT_TRUE(sound.entity == 5 && sound.channel == 3 && sound.volume == 255);
}

TEST(Quake2Protocol, EveryMessageIsWrittenAsItIsRead) {
  test::Quake2Messages messages = test::quake2_opening();
  messages.insert(messages.end(), {Sound{.sound = 3, .volume = 9, .entity = 1000, .origin = Vec3{1, 2, 3}},
                                   Print{PrintLevel::Chat, "hello\n"}, Inventory{{1, -2}}, Layout{"xv 0"},
                                   MonsterFlash{700, 200}, Download{.size = 3}, Reconnect{}});
  for (int kind = 0; kind < static_cast<int>(TempKind::Count); ++kind) {
    const TempEntity effect{static_cast<TempKind>(kind), {1, 2, 3}, {4, 5, 6}, {1, 0, 0}, {7, 8, 9}, 1, 2, 3, 4, 5, 6};
    if (effect.kind != TempKind::Flame) messages.emplace_back(effect);
  }
  for (const ServerMessage& message : messages) {
    const Bytes bytes = test::quake2_bytes({message});
    EXPECT_EQ(test::quake2_bytes({read_whole(bytes)}), bytes) << message.index();
  }
}

TEST(Quake2Protocol, NumbersPastTheLimitsAreRefused) {
  const auto refusal = [](const Bytes& bytes) { return test::data_error_from([&] { read_whole(bytes); }); };
  EXPECT_HOLDS(refusal({13, 0x20, 8, 0}), "config string's number");
  EXPECT_HOLDS(refusal({14, 0x80, 1, 0, 4}), "entity's number");
  EXPECT_HOLDS(refusal({2, 0, 4, 1}), "entity's number");
  EXPECT_HOLDS(refusal({3, 200}), "effect of no known kind");
  EXPECT_HOLDS(refusal({99}), "no known kind, 99");
}

TEST(Quake2Protocol, AMoveIsGoodOnlyInThePacketThatItWasMadeFor) {
  const request::Move move{41,
                           {{{}, {10, CommandButton::Attack, {1, 2, 3}, 400}, {10, {}, {1, 5, 3}, 400, -9, 9, 4, 80}}}};
  ByteWriter out;
  write_request(out, move, 77);
  const auto read_in = [&](std::uint32_t sequence) {
    ByteReader in(out.bytes(), "test");
    return std::get<request::Move>(read_request(in, sequence));
  };
  EXPECT_EQ(read_in(77).commands, move.commands);
  EXPECT_EQ(read_in(77).last_frame, 41);
  EXPECT_TRUE(read_in(77).has_right_checksum);
  EXPECT_FALSE(read_in(78).has_right_checksum);
  EXPECT_EQ(move_checksum(bytes_of("123456789"), 0), 0x5b);
}

TEST(Quake2Channel, ReliableMessagesArriveOnceAndInOrderOverABadLink) {
  Dice dice;
  Channel client = Channel::to_server(9);
  Channel server = Channel::to_client();
  Bytes sent;
  Bytes received;
  for (int round = 0; round < 2000; ++round) {
    if (round < 500) {
      const Bytes message(1 + dice.below(200), static_cast<std::uint8_t>(round));
      server.send_reliable(message);
      sent.insert(sent.end(), message.begin(), message.end());
    }
    const Bytes packet = server.pack({});
    ASSERT_LE(packet.size(), max_packet_size);
    for (int copies = dice.below(3); copies > 0; --copies) {
      if (const auto messages = client.unpack(packet))
        received.insert(received.end(), messages->begin(), messages->end());
    }
    if (const Bytes answer = client.pack({}); dice.below(3) != 0) server.unpack(answer);
  }
  EXPECT_EQ(received, sent);
  EXPECT_TRUE(server.is_idle());
}

TEST(Quake2Channel, ItRefusesWhatCannotBeItsPeersAndWhatCannotBeSent) {
  Channel server = Channel::to_client();
  EXPECT_FALSE(server.unpack(Bytes{1, 0, 0, 0, 0, 0, 0, 0, 9}));
  EXPECT_FALSE(server.unpack(Bytes{1, 0, 0, 0, 50, 0, 0, 0, 9, 0})) << "It acknowledges what was never sent.";
  const Bytes packet = Channel::to_server(777).pack(bytes_of("hi"));
  EXPECT_EQ(client_tag(packet), 777);
  EXPECT_EQ(as_text(server.unpack(packet).value()), "hi");
  EXPECT_EQ(server.pack(Bytes(max_packet_size)).size(), 8);
  EXPECT_FALSE(server.has_overflowed());
  server.send_reliable(Bytes(max_packet_size));
  EXPECT_TRUE(server.has_overflowed());
  EXPECT_EQ(out_of_band_text(out_of_band("ping")), "ping");
  EXPECT_FALSE(out_of_band_text(packet));
}

}  // namespace
}  // namespace mesquite::games::quake2
