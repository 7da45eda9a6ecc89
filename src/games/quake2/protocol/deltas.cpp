#include "games/quake2/protocol/deltas.hpp"

#include <array>

#include "games/quake2/protocol/wire.hpp"

namespace mesquite::games::quake2 {
namespace {

using wire::bit;
using wire::bit_if;

// The bits that say which parts of an entity follow. The top bit of each byte says that there is another byte.
namespace entity_bit {
constexpr std::array origin{0, 1, 9};
constexpr std::array angles{10, 2, 3};
constexpr std::array models{11, 20, 21, 22};
constexpr int event = 5;
constexpr int removed = 6;
constexpr int wide_number = 8;
constexpr int old_origin = 24;
constexpr int sound = 26;
constexpr int solid = 27;

// With both, it has four bytes.
struct Widths {
  int one_byte;
  int two_bytes;
};
constexpr Widths frame{4, 17};
constexpr Widths skin{16, 25};
constexpr Widths effects{14, 19};
constexpr Widths looks{12, 18};
}  // namespace entity_bit

// Other clients take two bytes to have a sign.
std::uint32_t width_if_changed(std::uint32_t from, std::uint32_t to, entity_bit::Widths widths) {
  if (from == to) return 0;
  return bit_if(to < 0x100 || to >= 0x8000, widths.one_byte) | bit_if(to >= 0x100, widths.two_bytes);
}

std::uint32_t changes(const EntityState& from, const EntityState& to, bool with_old_origin) {
  using namespace entity_bit;
  std::uint32_t bits = 0;
  for (int axis = 0; axis < 3; ++axis) {
    bits |= bit_if(to.origin[axis] != from.origin[axis], origin[axis]) |
            bit_if(to.angles[axis] != from.angles[axis], angles[axis]);
  }
  for (std::size_t part = 0; part < models.size(); ++part)
    bits |= bit_if(to.models[part] != from.models[part], models[part]);
  return bits | bit_if(to.frame != from.frame, to.frame < 0x100 ? frame.one_byte : frame.two_bytes) |
         width_if_changed(from.skin, to.skin, skin) | width_if_changed(from.effects.bits, to.effects.bits, effects) |
         width_if_changed(from.looks.bits, to.looks.bits, looks) | bit_if(to.solid != from.solid, solid) |
         bit_if(to.sound != from.sound, sound) | bit_if(to.event != EntityEvent::None, event) |
         bit_if(with_old_origin || to.looks.has(Look::Beam), old_origin);
}

void of_any_width(auto& wire, std::uint32_t bits, entity_bit::Widths widths, auto& number) {
  const bool has_one = (bits & bit(widths.one_byte)) != 0;
  const bool has_two = (bits & bit(widths.two_bytes)) != 0;
  if (has_one && has_two) {
    wire(number);
  } else if (has_one) {
    wire.template as<std::uint8_t>(number);
  } else if (has_two) {
    wire.template as<std::uint16_t>(number);
  }
}

void entity_layout(auto& wire, std::uint32_t bits, auto& state) {
  using namespace entity_bit;
  const auto has = [bits](int number) { return (bits & bit(number)) != 0; };
  for (std::size_t part = 0; part < models.size(); ++part) {
    if (has(models[part])) wire.template as<std::uint8_t>(state.models[part]);
  }
  if (has(frame.one_byte)) wire.template as<std::uint8_t>(state.frame);
  if (has(frame.two_bytes)) wire.template as<std::int16_t>(state.frame);
  of_any_width(wire, bits, skin, state.skin);
  of_any_width(wire, bits, effects, state.effects.bits);
  of_any_width(wire, bits, looks, state.looks.bits);
  for (int axis = 0; axis < 3; ++axis) {
    if (has(origin[axis])) wire.template scaled<std::int16_t>(state.origin[axis], 8);
  }
  for (int axis = 0; axis < 3; ++axis) {
    if (has(angles[axis])) wire.angle(state.angles[axis]);
  }
  if (has(old_origin)) wire(state.old_origin);
  if (has(sound)) wire.template as<std::uint8_t>(state.sound);
  if (has(event)) wire(state.event);
  if (has(solid)) wire.template as<std::uint16_t>(state.solid);
}

struct EntityHeader {
  std::uint32_t bits = 0;
  int number = 0;
};

void write_header(ByteWriter& out, EntityHeader header) {
  const bool is_wide = header.number >= 0x100;
  std::uint32_t bits = header.bits | bit_if(is_wide, entity_bit::wide_number);
  for (; bits >= 0x100; bits >>= 8) out.u8(bits | 0x80);
  out.u8(bits);
  is_wide ? out.u16(header.number) : out.u8(header.number);
}

EntityHeader read_header(ByteReader& in) {
  std::uint32_t bits = in.u8();
  for (int shift = 8; shift < 32 && (bits & bit(shift - 1)) != 0; shift += 8) bits |= std::uint32_t{in.u8()} << shift;
  const int number = (bits & bit(entity_bit::wide_number)) != 0 ? in.u16() : in.u8();
  if (number >= max_entities) in.fail("an entity's number is too high");
  return {bits, number};
}

void write_entity(ByteWriter& out, std::uint32_t bits, const EntityState& state) {
  write_header(out, {bits, state.number});
  wire::Writer writer(out);
  entity_layout(writer, bits, state);
}

// As it is a frame later, if nothing is said of it.
EntityState carried_on(EntityState state) {
  state.old_origin = state.origin;
  state.event = EntityEvent::None;
  return state;
}

EntityState read_entity(ByteReader& in, EntityHeader header, const EntityState& from) {
  EntityState state = carried_on(from);
  state.number = header.number;
  wire::Reader reader(in);
  entity_layout(reader, header.bits, state);
  return state;
}

EntityState baseline_of(const EntityBasis& basis, int number) {
  return number < std::ssize(basis.baselines) ? basis.baselines[number] : EntityState{};
}

// clang-format off
enum class PlayerPart : std::uint8_t {
  Kind, Origin, Velocity, Time, MoveFlags, Gravity, DeltaAngles, ViewOffset, ViewAngles, Kick, Blend, Fov, GunModel,
  Gun, Vision,
};
// clang-format on

std::uint32_t changes(const PlayerState& from, const PlayerState& to) {
  // In the order of PlayerPart.
  const std::array differs{
      to.move.kind != from.move.kind,
      to.move.origin != from.move.origin,
      to.move.velocity != from.move.velocity,
      to.move.time != from.move.time,
      to.move.flags != from.move.flags,
      to.move.gravity != from.move.gravity,
      to.move.delta_angles != from.move.delta_angles,
      to.view_offset != from.view_offset,
      to.view_angles != from.view_angles,
      to.kick_angles != from.kick_angles,
      to.blend != from.blend,
      to.fov != from.fov,
      to.gun_model != from.gun_model,
      to.gun_frame != from.gun_frame || to.gun_offset != from.gun_offset || to.gun_angles != from.gun_angles,
      to.vision != from.vision};
  std::uint32_t bits = 0;
  for (int part = 0; part < std::ssize(differs); ++part) bits |= bit_if(differs[part], part);
  return bits;
}

void in_quarters(auto& wire, auto& vector) {
  for (int axis = 0; axis < 3; ++axis) wire.template scaled<std::int8_t>(vector[axis], 4);
}

void player_layout(auto& wire, std::uint16_t bits, std::uint32_t stat_bits, auto& state) {
  using Part = PlayerPart;
  wire(bits);
  const auto has = [bits](Part part) { return (bits & bit(static_cast<int>(part))) != 0; };
  if (has(Part::Kind)) wire(state.move.kind);
  if (has(Part::Origin)) wire(state.move.origin);
  if (has(Part::Velocity)) wire(state.move.velocity);
  if (has(Part::Time)) wire(state.move.time);
  if (has(Part::MoveFlags)) wire(state.move.flags.bits);
  if (has(Part::Gravity)) wire(state.move.gravity);
  if (has(Part::DeltaAngles)) wire(state.move.delta_angles);
  if (has(Part::ViewOffset)) in_quarters(wire, state.view_offset);
  for (int axis = 0; axis < 3 && has(Part::ViewAngles); ++axis) wire.fine_angle(state.view_angles[axis]);
  if (has(Part::Kick)) in_quarters(wire, state.kick_angles);
  if (has(Part::GunModel)) wire.template as<std::uint8_t>(state.gun_model);
  if (has(Part::Gun)) {
    wire.template as<std::uint8_t>(state.gun_frame);
    in_quarters(wire, state.gun_offset);
    in_quarters(wire, state.gun_angles);
  }
  for (int part = 0; part < 4 && has(Part::Blend); ++part) wire.template scaled<std::uint8_t>(state.blend[part], 255);
  if (has(Part::Fov)) wire.template scaled<std::uint8_t>(state.fov, 1);
  if (has(Part::Vision)) wire.template as<std::uint8_t>(state.vision.bits);
  wire(stat_bits);
  for (int place = 0; place < std::ssize(state.stats); ++place) {
    if ((stat_bits & bit(place)) != 0) wire(state.stats[place]);
  }
}

// Each part that may be left out, with the number of its bit.
void for_each_part(auto& command, const auto& visit) {
  for (int axis = 0; axis < 3; ++axis) visit(axis, command.angles[axis]);
  visit(3, command.forward);
  visit(4, command.right);
  visit(5, command.up);
  visit(6, command.buttons.bits);
  visit(7, command.impulse);
}

void command_layout(auto& wire, std::uint8_t bits, auto& command) {
  wire(bits);
  for_each_part(command, [&](int number, auto& part) {
    if ((bits & bit(number)) != 0) wire(part);
  });
  wire(command.milliseconds, command.light_level);
}

}  // namespace

void write_baseline(ByteWriter& out, const EntityState& state) { write_entity(out, changes({}, state, true), state); }

EntityState read_baseline(ByteReader& in) { return read_entity(in, read_header(in), {}); }

void write_entities(ByteWriter& out, std::span<const EntityState> entities, const EntityBasis& basis,
                    int player_slots) {
  auto earlier = basis.earlier.begin();
  const auto remove_before = [&](int number) {
    for (; earlier != basis.earlier.end() && earlier->number < number; ++earlier)
      write_header(out, {bit(entity_bit::removed), earlier->number});
  };
  for (const EntityState& state : entities) {
    remove_before(state.number);
    const bool is_known = earlier != basis.earlier.end() && earlier->number == state.number;
    const std::uint32_t bits = is_known ? changes(*earlier++, state, state.number <= player_slots)
                                        : changes(baseline_of(basis, state.number), state, true);
    if (bits != 0) write_entity(out, bits, state);
  }
  remove_before(max_entities);
  write_header(out, {});
}

std::vector<EntityState> read_entities(ByteReader& in, const EntityBasis& basis) {
  std::vector<EntityState> entities;
  entities.reserve(basis.earlier.size());
  auto earlier = basis.earlier.begin();
  const auto keep_before = [&](int number) {
    for (; earlier != basis.earlier.end() && earlier->number < number; ++earlier)
      entities.push_back(carried_on(*earlier));
  };
  int last_number = 0;
  for (EntityHeader header; (header = read_header(in)).number != 0; last_number = header.number) {
    if (header.number <= last_number) in.fail("its entities are out of order");
    keep_before(header.number);
    const bool is_known = earlier != basis.earlier.end() && earlier->number == header.number;
    const EntityState from = is_known ? *earlier++ : baseline_of(basis, header.number);
    if ((header.bits & bit(entity_bit::removed)) == 0) entities.push_back(read_entity(in, header, from));
  }
  keep_before(max_entities);
  return entities;
}

void write_player(ByteWriter& out, const PlayerState& from, const PlayerState& to) {
  std::uint32_t stat_bits = 0;
  for (int place = 0; place < std::ssize(to.stats); ++place)
    stat_bits |= bit_if(to.stats[place] != from.stats[place], place);
  wire::Writer writer(out);
  player_layout(writer, static_cast<std::uint16_t>(changes(from, to)), stat_bits, to);
}

PlayerState read_player(ByteReader& in, PlayerState from) {
  wire::Reader reader(in);
  player_layout(reader, 0, 0, from);
  return from;
}

void write_command(ByteWriter& out, const UserCommand& from, const UserCommand& to) {
  std::array<int, 8> before{};
  std::uint32_t bits = 0;
  for_each_part(from, [&](int number, int part) { before[number] = part; });
  for_each_part(to, [&](int number, int part) { bits |= bit_if(part != before[number], number); });
  wire::Writer writer(out);
  command_layout(writer, static_cast<std::uint8_t>(bits), to);
}

UserCommand read_command(ByteReader& in, UserCommand from) {
  wire::Reader reader(in);
  command_layout(reader, 0, from);
  return from;
}

}  // namespace mesquite::games::quake2
