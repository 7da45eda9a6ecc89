#include "games/quake3/protocol/server_message.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "games/quake3/protocol/deltas.hpp"

namespace mesquite::games::quake3 {
namespace {

constexpr std::size_t config_piece_size = 999;

void write_entity(BitWriter& out, int number, const EntityState& from, const EntityState& to) {
  out.number(number, entity_number_bits);
  out.flag(false);
  write_delta(out, from, to);
}

void write_removal(BitWriter& out, int number) {
  out.number(number, entity_number_bits);
  out.flag(true);
}

void read_config_string(BitReader& in, GameState& state, std::size_t& total_size) {
  const int index = in.i16();
  if (index < 0 || index >= max_config_strings) {
    in.fail();
    return;
  }
  state.config_strings[index] = in.text(max_big_text_size);
  total_size += state.config_strings[index].size() + 1;
  if (total_size > max_config_text_size) in.fail();
}

void read_baseline(BitReader& in, GameState& state) {
  const int number = in.number(entity_number_bits);
  EntityState& baseline = state.baselines[number] = EntityState{};
  if (in.flag()) return;
  baseline.number = number;
  read_delta(in, baseline);
}

}  // namespace

void write_server_command(BitWriter& out, std::int32_t number, std::string_view text) {
  write_part(out, ServerPart::Command);
  out.i32(number);
  out.text(text);
}

std::vector<std::string> config_string_commands(int index, std::string_view text) {
  if (text.size() <= config_piece_size) return {fmt::format("cs {} \"{}\"\n", index, text)};
  std::vector<std::string> commands;
  for (std::size_t start = 0; start < text.size(); start += config_piece_size) {
    const int stage = start == 0 ? 0 : start + config_piece_size < text.size() ? 1 : 2;
    commands.push_back(fmt::format("bcs{} {} \"{}\"\n", stage, index, text.substr(start, config_piece_size)));
  }
  return commands;
}

void write_game_state(BitWriter& out, const GameStateNumbers& numbers, std::span<const std::string> config_strings,
                      Baselines baselines) {
  write_part(out, ServerPart::GameState);
  out.i32(numbers.last_command);
  for (std::size_t index = 0; index < config_strings.size(); ++index) {
    if (config_strings[index].empty()) continue;
    write_part(out, ServerPart::ConfigString);
    out.i16(static_cast<std::int32_t>(index));
    out.text(config_strings[index], max_big_text_size);
  }
  for (std::size_t number = 0; number < baselines.size(); ++number) {
    if (is_same(baselines[number], {})) continue;
    write_part(out, ServerPart::Baseline);
    write_entity(out, static_cast<int>(number), {}, baselines[number]);
  }
  write_part(out, ServerPart::End);
  out.i32(numbers.client);
  out.i32(numbers.checksum_feed);
}

GameState read_game_state(BitReader& in) {
  GameState state;
  state.numbers.last_command = in.i32();
  std::size_t total_size = 1;
  while (!in.has_failed()) {
    const auto part = static_cast<ServerPart>(in.u8());
    if (part == ServerPart::End) break;
    if (part == ServerPart::ConfigString) {
      read_config_string(in, state, total_size);
    } else if (part == ServerPart::Baseline) {
      read_baseline(in, state);
    } else {
      in.fail();
    }
  }
  state.numbers.client = in.i32();
  state.numbers.checksum_feed = in.i32();
  // Modules take it as an index.
  if (state.numbers.client < 0 || state.numbers.client >= max_clients) in.fail();
  return state;
}

void write_snapshot(BitWriter& out, const Snapshot& snapshot, const Snapshot* older, int age, Baselines baselines) {
  static const Snapshot nothing;
  write_part(out, ServerPart::Snapshot);
  out.i32(snapshot.server_time);
  out.u8(older != nullptr ? age : 0);
  out.u8(snapshot.flags);
  const int area_bytes = std::min<int>(snapshot.area_bytes, sizeof(AreaMask));
  out.u8(area_bytes);
  for (int i = 0; i < area_bytes; ++i) out.u8(snapshot.hidden_areas[i]);
  const Snapshot& from = older != nullptr ? *older : nothing;
  write_delta(out, from.player, snapshot.player);
  write_entities(out, snapshot.entities, from.entities, baselines);
}

int read_snapshot_age(BitReader& in, Snapshot& snapshot) {
  snapshot.server_time = in.i32();
  return in.u8();
}

void read_snapshot_rest(BitReader& in, Snapshot& snapshot, const Snapshot* older, Baselines baselines) {
  static const Snapshot nothing;
  snapshot.flags = in.u8();
  snapshot.area_bytes = in.u8();
  if (snapshot.area_bytes > sizeof(AreaMask)) {
    in.fail();
    return;
  }
  snapshot.hidden_areas = {};
  for (int i = 0; i < snapshot.area_bytes; ++i) snapshot.hidden_areas[i] = in.u8();
  const Snapshot& from = older != nullptr ? *older : nothing;
  snapshot.player = from.player;
  read_delta(in, snapshot.player);
  snapshot.entities = read_entities(in, from.entities, baselines);
}

void write_entities(BitWriter& out, std::span<const EntityState> entities, std::span<const EntityState> older,
                    Baselines baselines) {
  auto old = older.begin();
  for (const EntityState& entity : entities) {
    for (; old != older.end() && old->number < entity.number; ++old) write_removal(out, old->number);
    if (old == older.end() || old->number > entity.number) {
      write_entity(out, entity.number, baselines[entity.number], entity);
      continue;
    }
    if (!is_same(*old, entity)) write_entity(out, entity.number, *old, entity);
    ++old;
  }
  for (; old != older.end(); ++old) write_removal(out, old->number);
  out.number(no_entity, entity_number_bits);
}

std::vector<EntityState> read_entities(BitReader& in, std::span<const EntityState> older, Baselines baselines) {
  std::vector<EntityState> entities;
  entities.reserve(older.size() + 8);
  auto old = older.begin();
  for (int previous = -1;;) {
    const int number = in.number(entity_number_bits);
    if (number <= previous) in.fail();
    if (in.has_failed()) return {};
    previous = number;

    const auto unchanged = old;
    while (old != older.end() && old->number < number) ++old;
    entities.insert(entities.end(), unchanged, old);
    if (number == no_entity) return entities;

    const EntityState& from = old != older.end() && old->number == number ? *old++ : baselines[number];
    if (in.flag()) continue;
    entities.push_back(from);
    entities.back().number = number;
    read_delta(in, entities.back());
  }
}

void skip_voice(BitReader& in) {
  in.skip_bytes(8);  // Who speaks, and which frames these are.
  const int size = in.i16();
  in.skip(2);
  in.skip_bytes(size);
}

}  // namespace mesquite::games::quake3
