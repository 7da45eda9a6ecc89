// Each message has one `layout`, which both reads and writes it. Where flags say which parts follow, the layout works
// them out from the message, and reading then replaces them by those that were sent.
#include "games/quake1/protocol/codec.hpp"

#include <algorithm>
#include <optional>

#include <fmt/core.h>

namespace mesquite::games::quake1 {
namespace {

using namespace message;

constexpr std::uint32_t bit(int number) { return 1U << number; }
constexpr std::uint32_t bit_if(bool holds, int number) { return holds ? bit(number) : 0; }

class Writer {
 public:
  Writer(ByteWriter& out, const Dialect& given) : dialect(given), out_(out) {}

  void operator()(auto&... values) { (value(values), ...); }
  void low_byte(std::integral auto& number) { out_.u8(number); }
  void byte_at(int shift, std::integral auto& number) { out_.u8(number >> shift); }
  void coordinate(float& place) { write_coordinate(out_, dialect.protocol, place); }
  void angle(float& degrees, std::uint32_t flags) { write_angle(out_, {.flags = flags}, degrees); }
  void list(std::vector<std::string>& names) {
    for (const std::string& name : names) write_text(out_, name);
    out_.u8(0);
  }
  static void require(bool /*holds*/, std::string_view /*cause*/) {}

  const Dialect& dialect;

 private:
  void value(std::integral auto number) { out_.write(number); }
  void value(float number) { out_.f32(number); }
  void value(const std::string& text) { write_text(out_, text); }

  ByteWriter& out_;
};

class Reader {
 public:
  Reader(ByteReader& in, const Dialect& given) : dialect(given), in_(in) {}

  void operator()(auto&... values) { (value(values), ...); }
  void low_byte(std::integral auto& number) { number = in_.u8(); }
  void byte_at(int shift, std::integral auto& number) {
    number = (number & ~(0xFFU << shift)) | std::uint32_t{in_.u8()} << shift;
  }
  void coordinate(float& place) {
    const std::uint32_t flags = dialect.protocol.flags;
    if ((flags & Protocol::float_coordinates) != 0) return value(place);
    if ((flags & Protocol::four_byte_coordinates) != 0) {
      place = static_cast<float>(in_.i32()) / 16;
    } else {
      place = in_.i16();
      place = (flags & Protocol::three_byte_coordinates) != 0 ? place + in_.u8() / 255.0F : place / 8;
    }
  }
  void angle(float& degrees, std::uint32_t flags) {
    if ((flags & Protocol::float_angles) != 0) return value(degrees);
    degrees = (flags & Protocol::short_angles) != 0 ? in_.i16() * (360.0F / 65536) : in_.i8() * (360.0F / 256);
  }
  void list(std::vector<std::string>& names) {
    for (std::string name; !(name = read_text(in_)).empty(); names.push_back(name))
      require(names.size() < max_precached, "it lists too many models or sounds");
  }
  void require(bool holds, std::string_view cause) const {
    if (!holds) in_.fail(cause);
  }

  const Dialect& dialect;

 private:
  template <std::integral Value>
  void value(Value& number) {
    number = in_.read<Value>();
  }
  void value(float& number) {
    number = in_.f32();
    if (!(std::abs(number) < 1e9F)) number = 0;
  }
  void value(std::string& text) { text = read_text(in_); }

  ByteReader& in_;
};

void angle(auto& wire, float& degrees) { wire.angle(degrees, wire.dialect.protocol.flags); }

void point(auto& wire, Vec3& place) {
  for (int axis = 0; axis < 3; ++axis) wire.coordinate(place[axis]);
}

void one_or_two_bytes(auto& wire, std::uint16_t& number, bool is_wide) {
  is_wide ? wire(number) : wire.low_byte(number);
}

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

// The extended protocols chain two more bytes of flags to the first two.
std::uint32_t with_chain(std::uint32_t flags, const Protocol& protocol) {
  if (!protocol.is_extended()) return flags % bit(16);
  return flags | bit_if(flags >= bit(24), 23) | bit_if(flags >= bit(16), 15);
}

void chained_flags(auto& wire, std::uint32_t& flags) {
  if (!wire.dialect.protocol.is_extended()) return;
  if (flags & bit(15)) wire.byte_at(16, flags);
  if (flags & bit(23)) wire.byte_at(24, flags);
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

// The flags of an update.
constexpr int more_flags = 0;
constexpr std::array origin_flags{1, 2, 3};
constexpr std::array angle_flags{8, 4, 9};
constexpr int walk_flag = 5;
constexpr int frame_flag = 6;
constexpr int model_flag = 10;
constexpr int wearer_flag = 11;
constexpr int skin_flag = 12;
constexpr int effects_flag = 13;
constexpr int wide_entity_flag = 14;
constexpr int alpha_flag = 16;
constexpr int wide_frame_flag = 17;
constexpr int wide_model_flag = 18;
constexpr int interval_flag = 19;
constexpr int scale_flag = 20;

Looks baseline_of(const Dialect& dialect, std::size_t entity) {
  return entity < dialect.baselines.size() ? dialect.baselines[entity] : Looks{};
}

void update_header(auto& wire, std::uint32_t& flags, std::uint16_t& entity) {
  if (flags & bit(more_flags)) wire.byte_at(8, flags);
  chained_flags(wire, flags);
  one_or_two_bytes(wire, entity, flags & bit(wide_entity_flag));
}

void update_body(auto& wire, std::uint32_t flags, Looks& looks) {
  if (flags & bit(model_flag)) wire.low_byte(looks.model);
  if (flags & bit(frame_flag)) wire.low_byte(looks.frame);
  if (flags & bit(wearer_flag)) wire(looks.wearer);
  if (flags & bit(skin_flag)) wire(looks.skin);
  if (flags & bit(effects_flag)) wire(looks.effects);
  for (int axis = 0; axis < 3; ++axis) {
    if (flags & bit(origin_flags[axis])) wire.coordinate(looks.origin[axis]);
    if (flags & bit(angle_flags[axis])) angle(wire, looks.angles[axis]);
  }
  if (flags & bit(alpha_flag)) wire(looks.alpha);
  if (flags & bit(scale_flag)) wire(looks.scale);
  if (flags & bit(wide_frame_flag)) wire.byte_at(8, looks.frame);
  if (flags & bit(wide_model_flag)) wire.byte_at(8, looks.model);
  if (std::uint8_t unused = 0; flags & bit(interval_flag)) wire(unused);
}

void write_update(Writer& wire, Update& update) {
  const Looks base = baseline_of(wire.dialect, update.entity);
  const Looks& now = update.looks;
  std::uint32_t flags = Update::code | bit_if(update.walks, walk_flag) | bit_if(update.entity > 255, wide_entity_flag) |
                        bit_if(now.model != base.model, model_flag) |
                        bit_if(now.model != base.model && now.model > 255, wide_model_flag) |
                        bit_if(now.frame != base.frame, frame_flag) |
                        bit_if(now.frame != base.frame && now.frame > 255, wide_frame_flag) |
                        bit_if(now.wearer != base.wearer, wearer_flag) | bit_if(now.skin != base.skin, skin_flag) |
                        bit_if(now.effects != base.effects, effects_flag) |
                        bit_if(now.alpha != base.alpha, alpha_flag) | bit_if(now.scale != base.scale, scale_flag);
  for (int axis = 0; axis < 3; ++axis) {
    flags |= bit_if(std::abs(now.origin[axis] - base.origin[axis]) > 0.1F, origin_flags[axis]) |
             bit_if(now.angles[axis] != base.angles[axis], angle_flags[axis]);
  }
  flags = with_chain(flags, wire.dialect.protocol);
  flags |= bit_if(flags > 255, more_flags);
  wire.low_byte(flags);
  update_header(wire, flags, update.entity);
  update_body(wire, flags, update.looks);
}

Update read_update(Reader& wire, std::uint32_t flags) {
  Update update{.walks = (flags & bit(walk_flag)) != 0};
  update_header(wire, flags, update.entity);
  wire.require(wire.dialect.protocol.is_extended() || !(flags & bit(15)), "it is in Nehahra's protocol");
  update.looks = baseline_of(wire.dialect, update.entity);
  update_body(wire, flags, update.looks);
  return update;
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

void write_coordinate(ByteWriter& out, const Protocol& protocol, float coordinate) {
  if ((protocol.flags & Protocol::float_coordinates) != 0) {
    out.f32(coordinate);
  } else if ((protocol.flags & Protocol::four_byte_coordinates) != 0) {
    out.u32(rounded(coordinate * 16));
  } else if ((protocol.flags & Protocol::three_byte_coordinates) != 0) {
    out.u16(truncated(std::floor(coordinate))).u8(rounded((coordinate - std::floor(coordinate)) * 255));
  } else {
    out.u16(rounded(coordinate * 8));
  }
}

void write_angle(ByteWriter& out, const Protocol& protocol, float degrees) {
  if ((protocol.flags & Protocol::float_angles) != 0) {
    out.f32(degrees);
  } else if ((protocol.flags & Protocol::short_angles) != 0) {
    out.u16(rounded(degrees * (65536.0 / 360)));
  } else {
    out.u8(rounded(degrees * (256.0 / 360)));
  }
}

void write_text(ByteWriter& out, std::string_view text) {
  out.append(bytes_of(text.substr(0, std::min(text.find('\0'), max_message_text)))).u8(0);
}

std::string read_text(ByteReader& in) {
  std::string text;
  while (const std::uint8_t code = in.at_end() ? 0 : in.u8()) {
    if (text.size() < max_message_text) text += static_cast<char>(code);
  }
  return text;
}

}  // namespace mesquite::games::quake1
