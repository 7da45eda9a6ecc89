// Each message has one `layout`, which both reads and writes it. Where flags say which parts follow, the layout works
// them out from the message, and reading then replaces them by those that were sent.
#include "games/quake1/protocol/codec.hpp"

#include <fmt/core.h>

#include "games/quake1/protocol/updates.hpp"
#include "games/quake1/protocol/wire.hpp"

namespace mesquite::games::quake1 {
namespace {

using namespace message;
using namespace wire;

template <class Message>
  requires std::is_empty_v<Message>
void layout(auto& /*wire*/, Message& /*message*/) {}

template <class Message>
  requires requires(Message message) { message.text; }
void layout(auto& wire, Message& message) {
  wire(message.text);
}

void layout(auto& wire, SetStat& m) { wire(m.stat, m.value); }
void layout(auto& wire, Version& m) { wire(m.version); }
void layout(auto& wire, SetView& m) { wire(m.entity); }
void layout(auto& wire, Time& m) { wire(m.seconds); }
void layout(auto& wire, LightStyle& m) { wire(m.style, m.pattern); }
void layout(auto& wire, SetName& m) { wire(m.player, m.name); }
void layout(auto& wire, SetFrags& m) { wire(m.player, m.frags); }
void layout(auto& wire, StopSound& m) { wire(m.entity_and_channel); }
void layout(auto& wire, SetColours& m) { wire(m.player, m.colours); }
void layout(auto& wire, Pause& m) { wire(m.is_paused); }
void layout(auto& wire, SignOn& m) { wire(m.stage); }
void layout(auto& wire, Music& m) { wire(m.track, m.next_track); }
void layout(auto& wire, Fog& m) { wire(m.density_and_colour, m.fade); }

void layout(auto& wire, SetAngles& m) {
  for (int axis = 0; axis < 3; ++axis) angle(wire, m.angles[axis]);
}

void layout(auto& wire, Particles& m) {
  point(wire, m.origin);
  wire(m.direction[0], m.direction[1], m.direction[2], m.count, m.colour);
}

void layout(auto& wire, Damage& m) {
  wire(m.to_armour, m.to_health);
  point(wire, m.source);
}

void layout(auto& wire, NewLevel& m) {
  wire(m.protocol.version);
  const int version = m.protocol.version;
  wire.require(version == Protocol::original || version == Protocol::fitzquake || version == Protocol::rmq,
               fmt::format("it is in protocol {}, and Mesquite knows 15, 666 and 999", version));
  if (version == Protocol::rmq) wire(m.protocol.flags);
  wire(m.player_slots, m.is_deathmatch, m.title);
  wire.list(m.models);
  wire.list(m.sounds);
  wire.require(!m.models.empty() && m.player_slots > 0, "its level has no map, or no players");
}

void layout(auto& wire, Sound& m) {
  std::uint8_t flags = bit_if(m.volume != Sound{}.volume, 0) | bit_if(m.attenuation != Sound{}.attenuation, 1) |
                       bit_if(m.entity >= 8192, 3) | bit_if(m.sound > 255, 4);
  wire(flags);
  if (flags & bit(0)) wire(m.volume);
  if (flags & bit(1)) wire(m.attenuation);
  if (flags & bit(3)) {
    wire(m.entity, m.channel);
  } else {
    auto both = static_cast<std::uint16_t>(m.entity << 3 | m.channel % 8);
    wire(both);
    m.entity = both >> 3;
    m.channel = both % 8;
  }
  one_or_two_bytes(wire, m.sound, flags & bit(4));
  point(wire, m.origin);
}

void layout(auto& wire, Effect& m) {
  auto kind = static_cast<std::uint8_t>(m.kind);
  wire(kind);
  m.kind = static_cast<Effect::Kind>(kind);
  wire.require(m.kind < Effect::Kind::Count, "it has an effect that the original Quake does not");
  if (m.is_beam()) wire(m.owner);
  point(wire, m.origin);
  if (m.is_beam()) point(wire, m.end);
  if (m.kind == Effect::Kind::ColouredExplosion) wire(m.first_colour, m.colour_count);
}

void layout(auto& wire, PlayerStatus& m) {
  // Those with a second byte, in the order of their flags.
  const std::array wide{&m.weapon_model, &m.armour,    &m.ammo,      &m.stocks[0],
                        &m.stocks[1],    &m.stocks[2], &m.stocks[3], &m.weapon_frame};
  const auto flag_of = [](std::size_t number) { return number < 7 ? 16 + static_cast<int>(number) : 24; };
  std::uint32_t flags = bit_if(m.eye_height != PlayerStatus{}.eye_height, 0) | bit_if(m.ideal_pitch != 0, 1) | bit(9) |
                        bit_if(m.is_on_ground, 10) | bit_if(m.is_in_water, 11) | bit_if(m.weapon_frame != 0, 12) |
                        bit_if(m.armour != 0, 13) | bit(14) | bit_if(m.weapon_alpha != 0, 25);
  for (int axis = 0; axis < 3; ++axis)
    flags |= bit_if(m.punch[axis] != 0, 2 + axis) | bit_if(m.velocity[axis] != 0, 5 + axis);
  for (std::size_t number = 0; number < wide.size(); ++number) flags |= bit_if(*wide[number] > 255, flag_of(number));
  flags = with_chain(flags, wire.dialect.protocol);

  wire.byte_at(0, flags);
  wire.byte_at(8, flags);
  chained_flags(wire, flags);
  m.is_on_ground = flags & bit(10);
  m.is_in_water = flags & bit(11);
  if (flags & bit(0)) wire(m.eye_height);
  if (flags & bit(1)) wire(m.ideal_pitch);
  for (int axis = 0; axis < 3; ++axis) {
    if (flags & bit(2 + axis)) wire(m.punch[axis]);
    if (flags & bit(5 + axis)) wire(m.velocity[axis]);
  }
  wire(m.items);
  if (flags & bit(12)) wire.low_byte(m.weapon_frame);
  if (flags & bit(13)) wire.low_byte(m.armour);
  if (flags & bit(14)) wire.low_byte(m.weapon_model);
  wire(m.health);
  wire.low_byte(m.ammo);
  for (std::uint16_t& stock : m.stocks) wire.low_byte(stock);
  wire(m.weapon);
  for (std::size_t number = 0; number < wide.size(); ++number) {
    if (flags & bit(flag_of(number))) wire.byte_at(8, *wide[number]);
  }
  if (flags & bit(25)) wire(m.weapon_alpha);
}

std::uint8_t wide_parts(const Looks& looks) {
  return bit_if(looks.model > 255, 0) | bit_if(looks.frame > 255, 1) | bit_if(looks.alpha != 0, 2) |
         bit_if(looks.scale != Looks::usual_scale, 3);
}

bool needs_room(const Scenery& m) { return wide_parts(m.looks) != 0; }
bool needs_room(const Baseline& m) { return wide_parts(m.looks) != 0; }
bool needs_room(const AmbientSound& m) { return m.sound > 255; }

void layout(auto& wire, Looks& looks, bool is_wide) {
  std::uint8_t flags = is_wide ? wide_parts(looks) : 0;
  if (is_wide) wire(flags);
  one_or_two_bytes(wire, looks.model, flags & bit(0));
  one_or_two_bytes(wire, looks.frame, flags & bit(1));
  wire(looks.wearer, looks.skin);
  for (int axis = 0; axis < 3; ++axis) {
    wire.coordinate(looks.origin[axis]);
    angle(wire, looks.angles[axis]);
  }
  if (flags & bit(2)) wire(looks.alpha);
  if (flags & bit(3)) wire(looks.scale);
}

void layout(auto& wire, Scenery& m, bool is_wide) { layout(wire, m.looks, is_wide); }

void layout(auto& wire, Baseline& m, bool is_wide) {
  wire(m.entity);
  layout(wire, m.looks, is_wide);
}

void layout(auto& wire, AmbientSound& m, bool is_wide) {
  point(wire, m.origin);
  one_or_two_bytes(wire, m.sound, is_wide);
  wire(m.volume, m.attenuation);
}

void layout(auto& wire, request::Move& m) {
  const Protocol& protocol = wire.dialect.protocol;
  const bool is_precise = protocol.is_extended() || wire.dialect.has_precise_aim;
  wire(m.time);
  for (int axis = 0; axis < 3; ++axis)
    wire.angle(m.angles[axis], protocol.flags | (is_precise ? Protocol::short_angles : 0));
  wire(m.forward, m.right, m.up, m.buttons, m.impulse);
}

template <class Message>
concept HasWideForm = requires { Message::wide_code; };

template <class Message>
void write_any(Writer& wire, Message& message) {
  std::uint8_t code = Message::code;
  if constexpr (std::is_same_v<Message, Update>) {
    write_update(wire, message);
  } else if constexpr (HasWideForm<Message>) {
    const bool is_wide = wire.dialect.protocol.is_extended() && needs_room(message);
    if (is_wide) code = Message::wide_code;
    wire(code);
    layout(wire, message, is_wide);
  } else {
    wire(code);
    layout(wire, message);
  }
}

template <class Message>
bool read_if_coded(Reader& wire, std::uint8_t code, auto& result) {
  if constexpr (HasWideForm<Message>) {
    if (code != Message::code && code != Message::wide_code) return false;
    layout(wire, result.template emplace<Message>(), code == Message::wide_code);
    return true;
  } else if constexpr (!std::is_same_v<Message, Update>) {
    if (code == Message::code) layout(wire, result.template emplace<Message>());
    return code == Message::code;
  }
  return false;
}

template <class... Messages>
void read_any(Reader& wire, std::uint8_t code, std::variant<Messages...>& result) {
  if (!(read_if_coded<Messages>(wire, code, result) || ...))
    wire.require(false, fmt::format("it has a message of the unknown kind {}", code));
}

}  // namespace

void write_message(ByteWriter& out, const Dialect& dialect, ServerMessage message) {
  Writer wire(out, dialect);
  std::visit([&](auto& kind) { write_any(wire, kind); }, message);
}

void write_request(ByteWriter& out, const Dialect& dialect, ClientMessage message) {
  Writer wire(out, dialect);
  std::visit([&](auto& kind) { write_any(wire, kind); }, message);
}

ServerMessage read_message(ByteReader& in, const Dialect& dialect) {
  Reader wire(in, dialect);
  const std::uint8_t code = in.u8();
  if (code >= Update::code) return read_update(wire, code);
  ServerMessage message;
  read_any(wire, code, message);
  return message;
}

ClientMessage read_request(ByteReader& in, const Dialect& dialect) {
  Reader wire(in, dialect);
  ClientMessage message;
  read_any(wire, in.u8(), message);
  return message;
}

}  // namespace mesquite::games::quake1
