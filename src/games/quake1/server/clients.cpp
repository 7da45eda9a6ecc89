#include "games/quake1/server/clients.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "games/quake1/protocol/channel.hpp"
#include "games/quake1/server/commands.hpp"
#include "games/quake1/server/entities.hpp"
#include "games/quake1/server/snapshots.hpp"

namespace mesquite::games::quake1 {
namespace {

using Stage = Client::Stage;

// The original takes 8000 bytes.
constexpr std::size_t usual_reliable_size = 7900;
constexpr net::Rate command_rate{.per_second = 10, .burst = 40};

void furnish(Server& server, Client& client) {
  seal(server, client);
  std::ranges::copy(server.level.sign_on, std::back_inserter(client.outbox));
  server.write(client.unsealed, message::SignOn{2});
}

void put_in_level(Server& server, Client& client) {
  const Entity entity = server.entity_of(client);
  Body& body = server[entity];
  if (!std::exchange(server.level.is_resumed, false)) {
    remove(server, entity);
    server.level.slots[number_of(entity)].is_free = false;
    server.level.machine.clear_entity(entity);
    body.colormap = static_cast<float>(number_of(entity));
    body.team = static_cast<float>(client.colours % 16 + 1);
    body.netname = client.name_text;
    server.globals().parms = client.carried;
    server.run(server.globals().client_connect, entity);
    server.run(server.globals().put_client_in_server, entity);
  } else {
    body.angles = body.v_angle;
  }
  client.move = {};
}

void bring_up_to_date(Server& server, Client& client) {
  const auto tell = [&](ServerMessage message) { server.write(client.unsealed, std::move(message)); };
  tell(message::Time{static_cast<float>(server.level.time)});
  for (std::uint8_t player = 0; const Client& other : server.clients) {
    tell(message::SetName{player, other.name});
    tell(message::SetFrags{player, other.frags});
    tell(message::SetColours{player++, other.colours});
  }
  for (std::uint8_t style = 0; style < styles_sent; ++style)
    tell(message::LightStyle{style, server.level.light_styles[style]});
  const Globals& globals = server.globals();
  for (const auto& [stat, value] : {std::pair(Stat::TotalSecrets, globals.total_secrets),
                                    {Stat::TotalMonsters, globals.total_monsters},
                                    {Stat::Secrets, globals.found_secrets},
                                    {Stat::Monsters, globals.killed_monsters}}) {
    tell(message::SetStat{static_cast<std::uint8_t>(stat), truncated(value)});
  }
  tell(message::SetAngles{flattened(server[server.entity_of(client)].angles)});
  tell(status_of(server, server.entity_of(client)));
  if (server.level.is_paused) tell(message::Pause{1});
  tell(message::SignOn{3});
}

// Each step counts only in its turn. Returns whether the command was one of them.
bool sign_on(Server& server, Client& client, const std::string& command) {
  if (command == "prespawn" && client.stage == Stage::Told) {
    client.stage = Stage::Furnished;
    furnish(server, client);
  } else if (command == "spawn" && client.stage == Stage::Furnished) {
    client.stage = Stage::Spawned;
    put_in_level(server, client);
    bring_up_to_date(server, client);
  } else if (command == "begin" && client.stage == Stage::Spawned) {
    client.stage = Stage::Playing;
  } else {
    return false;
  }
  return true;
}

void handle(Server& /*server*/, Client& /*client*/, const request::Nothing& /*nothing*/) {}
void handle(Server& server, Client& client, const request::Disconnect& /*leaving*/) { drop(server, client, "left"); }

void handle(Server& server, Client& client, const request::Command& command) {
  const brush::CommandLine line(command.text);
  if (sign_on(server, client, line.name())) return;
  if (client.is_local || client.commands.allows(command_rate, server.uptime)) obey_player(server, client, line);
}

void handle(Server& server, Client& client, const request::Move& move) {
  if (client.stage != Stage::Playing) return;
  client.move = move;
  client.delay = static_cast<float>(server.level.time) - move.time;
  Body& body = server[server.entity_of(client)];
  body.v_angle = move.angles;
  body.button0 = (move.buttons & request::Move::attack) != 0;
  body.button2 = (move.buttons & request::Move::jump) != 0;
  if (move.impulse != 0) body.impulse = move.impulse;
}

std::size_t size_of(const std::vector<Bytes>& messages) {
  std::size_t size = 0;
  for (const Bytes& message : messages) size += message.size() + 1;
  return size;
}

}  // namespace

Client* admit(Server& server, std::string address, bool is_local, bool has_precise_aim) {
  const auto client = std::ranges::find(server.clients, Stage::Absent, &Client::stage);
  if (client == server.clients.end()) return nullptr;
  *client = {.stage = Stage::Told,
             .is_local = is_local,
             .has_precise_aim = has_precise_aim,
             .address = std::move(address),
             .name_text = client->name_text};
  server.level.machine.set_budget(frame_budget);
  equip_newcomer(server, *client);
  tell_of_level(server, *client);
  return &*client;
}

void drop(Server& server, Client& client, std::string_view reason) {
  if (!client.is_present()) return;
  const Entity entity = server.entity_of(client);
  const bool was_in_level = std::exchange(client.stage, Stage::Leaving) >= Stage::Spawned;
  if (was_in_level) server.run(server.globals().client_disconnect, entity);
  server.report(fmt::format("{} ({}) {}\n", client.name, client.address, reason));
  client = {.stage = Stage::Leaving, .is_local = client.is_local, .name_text = client.name_text};
  server[entity].frags = 0;
  const auto player = static_cast<std::uint8_t>(number_of(entity) - 1);
  server.write(server.level.news, message::SetName{player});
  server.write(server.level.news, message::SetFrags{player});
  server.write(server.level.news, message::SetColours{player});
}

void receive(Server& server, Client& client, ByteSpan bytes) {
  for (ByteReader in(bytes, "a client"); !in.at_end() && client.is_present();) {
    ClientMessage message;
    try {
      message = read_request(in, {.protocol = server.level.protocol, .has_precise_aim = client.has_precise_aim});
    } catch (const DataError&) {
      // One that is still on the last level may be moving in that level's protocol.
      if (client.stage != Stage::Told) drop(server, client, "sent a malformed message");
      return;
    }
    std::visit([&](const auto& kind) { handle(server, client, kind); }, message);
  }
  seal(server, client);
}

Bytes take_reliable(Client& client) {
  Bytes message;
  auto next = client.outbox.begin();
  for (; next != client.outbox.end() && !next->empty(); ++next) {
    if (!message.empty() && message.size() + next->size() > usual_reliable_size) break;
    message.insert(message.end(), next->begin(), next->end());
  }
  if (message.empty() && next != client.outbox.end()) ++next;
  client.outbox.erase(client.outbox.begin(), next);
  return message;
}

void seal(Server& server, Client& client) {
  if (client.unsealed.size() == 0) return;
  const bool is_too_long = !client.is_local && client.unsealed.size() > max_reliable_size;
  client.outbox.push_back(client.unsealed.release());
  if (!client.is_local && (is_too_long || size_of(client.outbox) > 2 * max_backlog))
    drop(server, client, "could not keep up");
}

void equip_newcomer(Server& server, Client& client) {
  server.run(server.globals().set_new_parms);
  client.carried = server.globals().parms;
}

void tell_of_level(Server& server, Client& client) {
  const Level& level = server.level;
  const Body& world = server[Entity::World];
  message::NewLevel news{.protocol = level.protocol,
                         .player_slots = static_cast<std::uint8_t>(server.clients.size()),
                         .is_deathmatch = server.globals().deathmatch != 0,
                         .title = std::string(server.text(world.message)),
                         .models = level.model_names.names(),
                         .sounds = level.sound_names.names()};
  for (std::vector<std::string>* const names : {&news.models, &news.sounds}) {
    if (!level.protocol.is_extended() && names->size() > 255) names->resize(255);
  }
  const auto track = static_cast<std::uint8_t>(truncated(world.sounds));
  server.write(client.unsealed, std::move(news));
  server.write(client.unsealed, message::Music{track, track});
  server.write(client.unsealed, message::SetView{static_cast<std::uint16_t>(server.entity_of(client))});
  server.write(client.unsealed, message::SignOn{1});
  seal(server, client);
}

void add_to_sign_on(Server& server, ServerMessage message) {
  ByteWriter out;
  server.write(out, std::move(message));
  std::vector<Bytes>& pieces = server.level.sign_on;
  if (pieces.empty() || pieces.back().size() + out.size() > usual_reliable_size) pieces.emplace_back();
  extend_sign_on(server, out.bytes());
}

void extend_sign_on(Server& server, ByteSpan bytes) {
  std::vector<Bytes>& pieces = server.level.sign_on;
  if (pieces.empty()) pieces.emplace_back();
  pieces.back().insert(pieces.back().end(), bytes.begin(), bytes.end());
  if (pieces.size() * usual_reliable_size > max_backlog || pieces.back().size() > max_reliable_size)
    server.level.machine.fault("it has more scenery than clients can take");
}

}  // namespace mesquite::games::quake1
