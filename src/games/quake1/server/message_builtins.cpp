// Builtins that tell clients something.
#include <algorithm>

#include "games/quake1/protocol/values.hpp"
#include "games/quake1/server/builtins.hpp"
#include "games/quake1/server/clients.hpp"
#include "games/quake1/server/entities.hpp"

namespace mesquite::games::quake1 {
namespace {

std::uint8_t byte_of(float value) { return static_cast<std::uint8_t>(std::clamp(truncated(value), 0, 255)); }

ByteWriter& with_room(const Server& server, ByteWriter& out) {
  if (out.size() > max_backlog) server.level.machine.fault("it sends more than clients can take");
  return out;
}

// Bots live in the entities of absent players, and what is sent to them goes nowhere.
void tell(Server& server, Entity entity, ServerMessage message) {
  if (Client* const client = server.client_of(entity); client != nullptr && client->is_present())
    server.write(with_room(server, client->unsealed), std::move(message));
}

void bprint(Server& server, const Joined& text) { server.announce(text.text); }
void sprint(Server& server, Entity player, const Joined& text) { tell(server, player, message::Print{text.text}); }
void centerprint(Server& server, Entity player, const Joined& text) {
  tell(server, player, message::CentrePrint{text.text});
}
void stuffcmd(Server& server, Entity player, const Joined& text) {
  tell(server, player, message::ConsoleText{text.text});
}

void sound(Server& server, Entity source, int channel, std::string_view name, float volume, float attenuation) {
  emit_sound(server, source, channel, name, volume, attenuation);
}

// From the 2021 re-release. Other engines gave its number to questions of their own, and the answer to those is no.
bool localsound(Server& server) {
  const vm::quakec::Machine& machine = server.level.machine;
  if (machine.argument_count() != 2) return false;
  const auto player = machine.argument<Entity>(0);
  if (server.client_of(player) == nullptr) return false;
  const std::uint16_t number = server.level.sound_names.find(argument<std::string_view>(server, 1));
  if (number != 0 && (number < 256 || server.level.protocol.is_extended()))
    tell(server, player, message::Sound{.entity = static_cast<std::uint16_t>(player), .sound = number});
  return false;
}

void particle(Server& server, Vec3 origin, Vec3 direction, int colour, int count) {
  const auto packed = [](float speed) {
    return static_cast<std::int8_t>(std::clamp(truncated(speed * 16), -128, 127));
  };
  server.write(with_room(server, server.level.events),
               message::Particles{origin,
                                  {packed(direction.x), packed(direction.y), packed(direction.z)},
                                  static_cast<std::uint8_t>(count),
                                  static_cast<std::uint8_t>(colour)});
}

void lightstyle(Server& server, int style, std::string_view pattern) {
  constexpr std::size_t longest_pattern = 63;
  if (style < 0 || std::cmp_greater_equal(style, light_style_count)) return;
  const std::string& kept = server.level.light_styles[style] = pattern.substr(0, longest_pattern);
  if (!server.level.is_loading && std::cmp_less(style, styles_sent))
    server.write(with_room(server, server.level.news), message::LightStyle{static_cast<std::uint8_t>(style), kept});
}

void ambientsound(Server& server, Vec3 origin, std::string_view name, float volume, float attenuation) {
  const std::uint16_t number = server.level.sound_names.find(name);
  if (number == 0 || (number > 255 && !server.level.protocol.is_extended())) return;
  add_to_sign_on(server, message::AmbientSound{origin, number, byte_of(volume * 255), byte_of(attenuation * 64)});
}

void makestatic(Server& server, Entity entity) {
  Looks looks = looks_of(server, entity);
  looks.model = server.level.model_names.find(server.text(server[entity].model));
  if (server.level.protocol.is_extended() || looks.model < 256) add_to_sign_on(server, message::Scenery{looks});
  remove(server, entity);
}

void setspawnparms(Server& server, Entity player) {
  const Client* const client = server.client_of(player);
  if (client == nullptr) server.level.machine.fault("it asks what an entity that is no player began the level with");
  server.globals().parms = client->carried;
}

// Where the Write builtins send: to everyone if there is room, to msg_entity, to everyone, or to all who join.
void send(Server& server, int destination, const ByteWriter& part) {
  Level& level = server.level;
  Client* const client = server.client_of(server.globals().msg_entity);
  if (destination == 0 || destination == 2) {
    with_room(server, destination == 0 ? level.events : level.news).append(part.bytes());
  } else if (destination == 1 && client != nullptr) {
    if (client->is_present()) with_room(server, client->unsealed).append(part.bytes());
  } else if (destination == 3) {
    extend_sign_on(server, part.bytes());
  } else {
    level.machine.fault("it writes a message to nobody");
  }
}

void write_byte(Server& server, int to, int number) { send(server, to, ByteWriter().u8(number)); }
void write_short(Server& server, int to, int number) { send(server, to, ByteWriter().u16(number)); }
void write_long(Server& server, int to, int number) { send(server, to, ByteWriter().u32(number)); }
void write_entity(Server& server, int to, Entity entity) { send(server, to, ByteWriter().u16(number_of(entity))); }

template <auto encode>
void write_encoded(Server& server, int to, float value) {
  ByteWriter part;
  encode(part, server.level.protocol, value);
  send(server, to, part);
}

void write_string(Server& server, int to, std::string_view text) {
  ByteWriter part;
  write_text(part, text);
  send(server, to, part);
}

constexpr std::array message_table{
    builtin<sound>(8),
    builtin<stuffcmd>(21),
    builtin<bprint>(23),
    builtin<sprint>(24),
    builtin<lightstyle>(35),
    builtin<particle>(48),
    builtin<write_byte>(52),
    builtin<write_byte>(53),
    builtin<write_short>(54),
    builtin<write_long>(55),
    builtin<write_encoded<write_coordinate>>(56),
    builtin<write_encoded<write_angle>>(57),
    builtin<write_string>(58),
    builtin<write_entity>(59),
    builtin<makestatic>(69),
    builtin<centerprint>(73),
    builtin<ambientsound>(74),
    builtin<setspawnparms>(78),
    builtin<localsound>(80),
};

}  // namespace

std::span<const Builtin> message_builtins() { return message_table; }

}  // namespace mesquite::games::quake1
