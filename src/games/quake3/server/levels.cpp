#include "games/quake3/server/levels.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "games/brush/random.hpp"
#include "games/quake3/server/clients.hpp"
#include "games/quake3/server/purity.hpp"
#include "games/quake3/server/sending.hpp"

namespace mesquite::games::quake3 {
namespace {

using Phase = Client::Phase;

// Items drop to the floor and doors find their partners in the first frames, which nobody sees.
constexpr int settling_frames = 3;
constexpr int settling_milliseconds = 100;

// The same in every run that has no calendar, unless `sv_seed` says otherwise.
std::int32_t new_seed(const ServerState& server) {
  brush::Random random{static_cast<std::uint64_t>(server.environment.calendar_start + server.clock + server.id)};
  random.below(1);
  random.state += server.cvars.integer("sv_seed");
  return random.below(1 << 30);
}

void settle(ServerState& server, int frames, bool runs_bots) {
  for (int frame = 0; frame < frames; ++frame) {
    server.game().run_frame(server.time);
    if (runs_bots) server.game().run_bots(server.time);
    server.time += settling_milliseconds;
  }
}

void start_game(ServerState& server, bool is_restart) {
  Level& level = *server.level;
  server.restart_toggle ^= Snapshot::RestartToggle;
  server.cvars.set("sv_serverid", std::to_string(++server.id));
  level.game.reset();
  level.world = std::make_unique<World>(level.map);
  level.game = std::make_unique<GameModule>(server, *level.world);
  level.game->start(server.time, new_seed(server), is_restart);
  settle(server, settling_frames, !is_restart);
}

// Nobody loses their place.
void resize_places(ServerState& server) {
  int count = std::clamp(server.cvars.declare("sv_maxclients", "8").integer, 1, max_clients);
  for (const Client& client : server.clients) {
    if (client.is_present()) count = std::max(count, client.number + 1);
  }
  server.clients.resize(count);
  for (int number = 0; number < count; ++number) server.clients[number].number = number;
  server.cvars.set("sv_maxclients", std::to_string(count));
}

void take_baselines(Level& level) {
  const Entities& entities = level.world->entities();
  for (int number = 1; number < std::min(entities.count(), no_entity); ++number) {
    if (entities[number].is_linked == 0) continue;
    level.baselines[number] = entities[number].state;
    level.baselines[number].number = number;
  }
}

// Returns whether the game has taken it back.
bool readmit(ServerState& server, Client& client) {
  const std::optional<std::string> refusal = server.game().admit(client, false);
  if (refusal) drop(server, client, *refusal);
  return client.is_present();
}

bool has_waiting_change(const Cvars& cvars, std::string_view name, int in_use) {
  const Cvar& cvar = *cvars.find(name);
  return cvar.waiting_text || cvar.integer != in_use;
}

void say_goodbye(ServerState& server, std::string_view reason) {
  for (Client& client : server.clients) {
    if (!client.line || !client.line->peer || !client.is_present()) continue;
    client.phase = Phase::Leaving;
    client.commands.add(fmt::format("disconnect \"{}\"", reason));
    // Twice, since there will be no chance to repeat it.
    send_snapshot(server, client);
    send_snapshot(server, client);
  }
}

}  // namespace

void start_map(ServerState& server, const MapRequest& request) {
  Cvars& cvars = server.cvars;
  const SearchPath& path = server.environment.assets->path();
  const std::string file = map_path(request.name);
  auto next = std::make_unique<Level>(server.environment.assets->map(file));

  if (server.level) {
    for (Client& client : server.clients) {
      if (client.is_bot && !request.keeps_bots) drop(server, client, "");
    }
    server.game().shut_down(false);
  }
  server.level = std::move(next);
  resize_places(server);
  for (Client& client : server.clients) {
    if (client.line && client.is_present()) client.phase = Phase::Connected;
  }
  // Clients take time that runs backwards for a fault, so it starts afresh only if there are none.
  if (std::ranges::none_of(server.clients, [](const Client& client) { return client.line != nullptr; }))
    server.time = 0;
  server.bots = std::make_unique<bots::BotLibrary>(new_seed(server));

  Level& level = *server.level;
  level.name = file.substr(5, file.size() - 9);
  level.game_type = cvars.declare("g_gametype", "0").integer;
  level.first_id = server.id + 1;
  level.checksum_feed = new_seed(server);
  level.is_pure = cvars.integer("sv_pure") != 0 && server.gate.socket() && can_be_pure(path, file);
  announce_paks(cvars, path, file, level.is_pure);
  cvars.set("mapname", level.name);
  // The game hands it to the bots, who refuse areas that were made from another version of the map.
  cvars.set("sv_mapChecksum", std::to_string(block_checksum(level.map->map().file.bytes)));
  cvars.set("nextmap", "map_restart 0");
  cvars.set("sv_cheats", request.allows_cheats ? "1" : "0");
  cvars.set("cl_paused", "0");
  cvars.set("sv_killserver", "0");
  cvars.set("sv_running", "1");

  set_config_string(server, server_info_string, cvars.info_string(Cvar::ServerInfo));
  start_game(server, false);
  take_baselines(level);
  for (Client& client : server.clients) {
    if (client.is_present() && readmit(server, client) && !client.line) enter_world(server, client, {});
  }
  settle(server, 1, true);
  announce_variables(server);
  level.is_announced = true;
  server.next_heartbeat_at = 0;
  ++server.maps_started;
}

void restart_map(ServerState& server) {
  Level& level = *server.level;
  level.restart_time.reset();
  if (has_waiting_change(server.cvars, "g_gametype", level.game_type) ||
      has_waiting_change(server.cvars, "sv_maxclients", static_cast<int>(server.clients.size()))) {
    return start_map(server, {.name = level.name, .allows_cheats = server.cvars.integer("sv_cheats") != 0});
  }
  server.game().shut_down(true);
  start_game(server, true);
  for (Client& client : server.clients) {
    if (!client.is_present()) continue;
    send_command(client, "map_restart\n");
    // One that is loading enters too, since only then is it told the new id.
    if (readmit(server, client) && client.phase >= Phase::Loading)
      enter_world(server, client, client.phase == Phase::Playing ? client.last_move : UserCommand{});
  }
  settle(server, 1, false);
}

void stop_serving(ServerState& server, std::string_view reason) {
  if (!server.level) return;
  try {
    say_goodbye(server, reason);
    if (server.level->game) server.game().shut_down(false);
  } catch (const std::runtime_error& error) {
    server.environment.print(std::string(error.what()) + '\n');
  }
  server.level.reset();
  server.bots.reset();
  server.clients.clear();
  server.unspent_milliseconds = 0;
  for (const char* const name : {"sv_running", "sv_paused", "ui_singlePlayerActive"}) server.cvars.set(name, "0");
}

void announce_variables(ServerState& server) {
  for (const auto& [flag, index] :
       {std::pair(Cvar::ServerInfo, server_info_string), {Cvar::SystemInfo, system_info_string}}) {
    if (server.cvars.take_change(flag)) set_config_string(server, index, server.cvars.info_string(flag));
  }
}

}  // namespace mesquite::games::quake3
