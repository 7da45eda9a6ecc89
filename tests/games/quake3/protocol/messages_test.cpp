#include <algorithm>
#include <bit>
#include <cstring>
#include <random>

#include <gtest/gtest.h>

#include "games/quake3/protocol/client_message.hpp"
#include "games/quake3/protocol/deltas.hpp"
#include "games/quake3/protocol/server_message.hpp"
#include "games/quake3/protocol/state_fields.hpp"
#include "support/test_files.hpp"

namespace mesquite::games::quake3 {
namespace {

std::int32_t any_value(StateField field, std::mt19937& random) {
  const auto bits = static_cast<std::int32_t>(random());
  if (random() % 8 == 0) return 0;
  if (field.width == as_float)
    return std::bit_cast<std::int32_t>(static_cast<float>(bits % 10000) / (random() % 2 == 0 ? 1.0F : 7.0F));
  if (field.has_sign) return bits >> (32 - field.width);
  return static_cast<std::int32_t>(static_cast<std::uint32_t>(bits) >> (32 - field.width));
}

void change_some(auto& state, std::span<const StateField> fields, std::mt19937& random) {
  for (auto count = random() % 8; count > 0; --count) {
    const StateField field = fields[random() % fields.size()];
    const std::int32_t value = any_value(field, random);
    std::memcpy(reinterpret_cast<std::byte*>(&state) + field.offset, &value, sizeof value);
  }
}

Snapshot next_after(const Snapshot& older, Baselines baselines, std::mt19937& random) {
  Snapshot snapshot{.server_time = older.server_time + 50,
                    .flags = 4,
                    .area_bytes = 1,
                    .hidden_areas = {0xFE},
                    .player = older.player};
  change_some(snapshot.player, player_fields, random);
  const CounterSet& set = counter_sets[random() % counter_sets.size()];
  const std::size_t counter = random() % counters_in_set;
  if (random() % 2 == 0)
    (snapshot.player.*set.values)[counter] = any_value({.width = set.width, .has_sign = true}, random);
  for (int number = 0; number <= world_entity; number += 14) {
    const auto old = std::ranges::find(older.entities, number, &EntityState::number);
    const bool was_there = old != older.entities.end();
    if (was_there == (random() % 8 == 0)) continue;
    EntityState& entity = snapshot.entities.emplace_back(was_there ? *old : baselines[number]);
    entity.number = number;
    if (random() % 2 == 0) change_some(entity, entity_fields, random);
  }
  return snapshot;
}

GameState some_game_state(std::mt19937& random) {
  GameState state{.numbers = {7, 3, -99}};
  state.config_strings[0] = "\\mapname\\hall";
  state.config_strings.back() = std::string(5000, 'x');
  for (int number = 28; number < world_entity; number += 28) {
    state.baselines[number].number = number;
    change_some(state.baselines[number], entity_fields, random);
  }
  return state;
}

TEST(ServerMessage, AGameStateComesBack) {
  std::mt19937 random(1);
  const GameState state = some_game_state(random);
  BitWriter out;
  write_game_state(out, state.numbers, state.config_strings, state.baselines);
  BitReader in(out.bytes());
  ASSERT_EQ(static_cast<ServerPart>(in.u8()), ServerPart::GameState);
  const GameState read = read_game_state(in);
  ASSERT_FALSE(in.has_failed());
  EXPECT_EQ(read.config_strings, state.config_strings);
  EXPECT_TRUE(std::ranges::equal(read.baselines, state.baselines, is_same));
  EXPECT_EQ(std::tuple(read.numbers.last_command, read.numbers.client, read.numbers.checksum_feed),
            std::tuple(7, 3, -99));
}

TEST(ServerMessage, SnapshotsComeBackFromOlderOnesAndFromNone) {
  std::mt19937 random(2);
  const std::vector<EntityState> baselines = some_game_state(random).baselines;
  Snapshot older;
  for (int round = 0; round < 500; ++round) {
    const Snapshot snapshot = next_after(older, baselines, random);
    const Snapshot* const from = round % 10 == 0 ? nullptr : &older;
    BitWriter out;
    write_snapshot(out, snapshot, from, 3, baselines);
    BitReader in(out.bytes());
    ASSERT_EQ(static_cast<ServerPart>(in.u8()), ServerPart::Snapshot);
    Snapshot read;
    ASSERT_EQ(read_snapshot_age(in, read), from != nullptr ? 3 : 0);
    read_snapshot_rest(in, read, from, baselines);
    ASSERT_FALSE(in.has_failed());
    using PlayerWords = std::array<std::int32_t, sizeof(PlayerState) / 4>;
    ASSERT_EQ(std::bit_cast<PlayerWords>(read.player), std::bit_cast<PlayerWords>(snapshot.player)) << round;
    ASSERT_TRUE(std::ranges::equal(read.entities, snapshot.entities, is_same)) << round;
    ASSERT_EQ(std::tie(read.server_time, read.flags, read.hidden_areas),
              std::tie(snapshot.server_time, snapshot.flags, snapshot.hidden_areas));
    older = snapshot;
  }
}

TEST(ServerMessage, WhateverIsReadOfDamagedEntitiesIsInOrder) {
  std::mt19937 random(3);
  const std::vector<EntityState> baselines = some_game_state(random).baselines;
  const Snapshot older = next_after({}, baselines, random);
  BitWriter out;
  write_entities(out, next_after(older, baselines, random).entities, older.entities, baselines);
  int failures = 0;
  for (int round = 0; round < 2000; ++round) {
    const Bytes bytes = test::damaged(out.bytes(), random);
    BitReader in(bytes);
    const std::vector<EntityState> entities = read_entities(in, older.entities, baselines);
    failures += in.has_failed() ? 1 : 0;
    ASSERT_EQ(std::ranges::adjacent_find(entities, std::greater_equal(), &EntityState::number), entities.end());
  }
  EXPECT_GT(failures, 100);
}

TEST(ClientMessage, ItComesBackWithTheSameKeyAndDamageIsSafe) {
  std::mt19937 random(4);
  CommandLog server_commands;
  server_commands.add("print \"100% there\"");
  for (int round = 0; round < 300; ++round) {
    ClientMessage message{.server_id = 1234, .last_message = round, .last_command = 1, .allows_delta = round % 2 == 0};
    for (auto count = random() % 3; count > 0; --count) message.commands.push_back({round, "say hello"});
    UserCommand move;
    for (auto count = 1 + random() % max_moves_in_message; count > 0; --count) {
      move.server_time += static_cast<int>(random() % 400) - 20;
      const std::size_t axis = random() % 3;
      if (random() % 2 == 0) move.angles[axis] = static_cast<std::uint16_t>(random());
      if (random() % 2 == 0) move.forward = static_cast<std::int8_t>(static_cast<int>(random() % 255) - 127);
      if (random() % 4 == 0) move.buttons = move.weapon = static_cast<std::uint8_t>(random());
      message.moves.push_back(move);
    }
    BitWriter out;
    write_client_message(out, message, -77, server_commands);
    ASSERT_EQ(read_client_message(out.bytes(), -77, server_commands), message) << round;
    const ClientMessage damaged = read_client_message(test::damaged(out.bytes(), random), -77, server_commands);
    ASSERT_LE(damaged.moves.size(), damaged.is_damaged ? 0 : max_moves_in_message);
  }
}

}  // namespace
}  // namespace mesquite::games::quake3
