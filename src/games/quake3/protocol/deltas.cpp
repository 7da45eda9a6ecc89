#include "games/quake3/protocol/deltas.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstring>
#include <utility>

#include "games/quake3/protocol/command_log.hpp"
#include "games/quake3/protocol/state_fields.hpp"

namespace mesquite::games::quake3 {
namespace {

// A float that is a small whole number is sent as one.
constexpr int whole_float_bits = 13;
constexpr int whole_float_bias = 1 << (whole_float_bits - 1);

std::int32_t word_at(const auto& state, std::size_t offset) {
  std::int32_t word = 0;
  std::memcpy(&word, reinterpret_cast<const std::byte*>(&state) + offset, sizeof word);
  return word;
}

void set_word_at(auto& state, std::size_t offset, std::int32_t word) {
  std::memcpy(reinterpret_cast<std::byte*>(&state) + offset, &word, sizeof word);
}

void write_value(BitWriter& out, StateField field, std::int32_t word) {
  if (field.width != as_float) {
    out.number(word, field.width);
    return;
  }
  const auto value = std::bit_cast<float>(word);
  const std::int32_t whole = truncated(value);
  const bool is_small = static_cast<float>(whole) == value && whole >= -whole_float_bias && whole < whole_float_bias;
  out.flag(!is_small);
  if (is_small) {
    out.number(whole + whole_float_bias, whole_float_bits);
  } else {
    out.i32(word);
  }
}

std::int32_t read_value(BitReader& in, StateField field) {
  if (field.width == as_float) {
    if (in.flag()) return in.i32();
    return std::bit_cast<std::int32_t>(static_cast<float>(in.number(whole_float_bits) - whole_float_bias));
  }
  const int spare_bits = field.has_sign ? 32 - field.width : 0;
  return (in.number(field.width) << spare_bits) >> spare_bits;
}

// A bit for each field. It is unrolled, so that every offset is a constant.
template <const auto& Fields, class State>
std::uint64_t changed_fields(const State& from, const State& to) {
  return [&]<std::size_t... Index>(std::index_sequence<Index...>) {
    return (... | (std::uint64_t{word_at(from, Fields[Index].offset) != word_at(to, Fields[Index].offset)} << Index));
  }(std::make_index_sequence<Fields.size()>());
}

// How many fields it takes to reach the last that has changed, then for each of those a flag, and if set its value.
void write_fields(BitWriter& out, std::uint64_t changed, auto&& write_field) {
  out.u8(static_cast<std::int32_t>(std::bit_width(changed)));
  for (int next = 0; changed != 0; changed &= changed - 1) {
    const int index = std::countr_zero(changed);
    out.raw(std::uint64_t{1} << (index - next), index - next + 1);
    write_field(index);
    next = index + 1;
  }
}

void read_fields(BitReader& in, std::size_t field_count, auto&& read_field) {
  const int count = in.u8();
  if (std::cmp_greater(count, field_count)) {
    in.fail();
    return;
  }
  for (int index = 0; index < count; ++index) {
    const int unchanged = std::min(std::countr_zero(in.peek()), count - index);
    in.skip(unchanged);
    index += unchanged;
    if (index == count) return;
    in.skip(1);
    read_field(index);
  }
}

std::uint32_t changed_counters(const PlayerState& from, const PlayerState& to, const CounterSet& set) {
  std::uint32_t changed = 0;
  for (int i = 0; i < counters_in_set; ++i) changed |= ((from.*set.values)[i] != (to.*set.values)[i] ? 1U : 0U) << i;
  return changed;
}

void write_counters(BitWriter& out, const PlayerState& from, const PlayerState& to) {
  std::array<std::uint32_t, counter_sets.size()> changes{};
  std::ranges::transform(counter_sets, changes.begin(),
                         [&](const auto& set) { return changed_counters(from, to, set); });
  const bool has_any = changes != decltype(changes){};
  out.flag(has_any);
  if (!has_any) return;
  for (std::size_t i = 0; i < counter_sets.size(); ++i) {
    out.flag(changes[i] != 0);
    if (changes[i] != 0) out.number(static_cast<std::int32_t>(changes[i]), counters_in_set);
    for (std::uint32_t left = changes[i]; left != 0; left &= left - 1) {
      out.number((to.*counter_sets[i].values)[std::countr_zero(left)], counter_sets[i].width);
    }
  }
}

void read_counters(BitReader& in, PlayerState& state) {
  if (!in.flag()) return;
  for (const CounterSet& set : counter_sets) {
    if (!in.flag()) continue;
    for (auto left = static_cast<std::uint32_t>(in.number(counters_in_set)); left != 0; left &= left - 1) {
      (state.*set.values)[std::countr_zero(left)] = read_value(in, {.width = set.width, .has_sign = true});
    }
  }
}

constexpr std::array<int, 8> control_widths = {16, 16, 16, 8, 8, 8, 16, 8};
using Controls = std::array<std::int32_t, control_widths.size()>;

Controls controls_of(const UserCommand& command) {
  return {command.angles[0], command.angles[1], command.angles[2], command.forward,
          command.right,     command.up,        command.buttons,   command.weapon};
}

// Neither way may be the faster.
std::int8_t as_movement(std::int32_t value) { return std::max<std::int8_t>(static_cast<std::int8_t>(value), -127); }

}  // namespace

bool is_same(const EntityState& a, const EntityState& b) {
  return std::memcmp(static_cast<const void*>(&a), static_cast<const void*>(&b), sizeof a) == 0;
}

void write_delta(BitWriter& out, const EntityState& from, const EntityState& to) {
  const std::uint64_t changed = changed_fields<entity_fields>(from, to);
  out.flag(changed != 0);
  if (changed == 0) return;
  write_fields(out, changed, [&](int index) {
    const StateField field = entity_fields[index];
    const std::int32_t word = word_at(to, field.offset);
    const bool is_zero = field.width == as_float ? std::bit_cast<float>(word) == 0 : word == 0;
    out.flag(!is_zero);
    if (!is_zero) write_value(out, field, word);
  });
}

void read_delta(BitReader& in, EntityState& state) {
  if (!in.flag()) return;
  read_fields(in, entity_fields.size(), [&](int index) {
    set_word_at(state, entity_fields[index].offset, in.flag() ? read_value(in, entity_fields[index]) : 0);
  });
}

void write_delta(BitWriter& out, const PlayerState& from, const PlayerState& to) {
  write_fields(out, changed_fields<player_fields>(from, to),
               [&](int index) { write_value(out, player_fields[index], word_at(to, player_fields[index].offset)); });
  write_counters(out, from, to);
}

void read_delta(BitReader& in, PlayerState& state) {
  read_fields(in, player_fields.size(), [&](int index) {
    set_word_at(state, player_fields[index].offset, read_value(in, player_fields[index]));
  });
  read_counters(in, state);
}

void write_delta(BitWriter& out, std::int32_t key, const UserCommand& from, const UserCommand& to) {
  const std::int32_t elapsed = lead_of(to.server_time, from.server_time);
  const bool is_soon = elapsed >= 0 && elapsed < 256;
  out.flag(is_soon);
  out.number(is_soon ? elapsed : to.server_time, is_soon ? 8 : 32);

  const Controls before = controls_of(from);
  const Controls after = controls_of(to);
  out.flag(before != after);
  if (before == after) return;
  for (std::size_t i = 0; i < after.size(); ++i) {
    out.flag(before[i] != after[i]);
    if (before[i] != after[i]) out.number(after[i] ^ key ^ to.server_time, control_widths[i]);
  }
}

void read_delta(BitReader& in, std::int32_t key, UserCommand& command) {
  command.server_time = in.flag() ? advanced_by(command.server_time, in.u8()) : in.i32();
  if (!in.flag()) return;
  Controls controls = controls_of(command);
  for (std::size_t i = 0; i < controls.size(); ++i) {
    if (in.flag())
      controls[i] = (in.number(control_widths[i]) ^ key ^ command.server_time) & ((1 << control_widths[i]) - 1);
  }
  command.angles = {controls[0], controls[1], controls[2]};
  command.forward = as_movement(controls[3]);
  command.right = as_movement(controls[4]);
  command.up = as_movement(controls[5]);
  command.buttons = controls[6];
  command.weapon = static_cast<std::uint8_t>(controls[7]);
}

}  // namespace mesquite::games::quake3
