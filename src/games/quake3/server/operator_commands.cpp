#include "games/quake3/server/operator_commands.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/quake3/common/info_string.hpp"
#include "games/quake3/server/clients.hpp"
#include "games/quake3/server/levels.hpp"

namespace mesquite::games::quake3 {
namespace {

constexpr int warm_up_string = 5;
constexpr std::string_view single_player_setting = "2";

void change_map(ServerState& server, const Words& words) {
  if (words.size() < 2) return server.environment.print(fmt::format("Usage: {} MAP\n", words.name()));
  // It is read before any variable changes, and kept until the level has it.
  const auto map = server.environment.assets->map(words[1]);
  const bool is_single = words.name().starts_with("sp");
  const bool allows_cheats = words.name().ends_with("devmap");
  Cvars& cvars = server.cvars;
  const std::string game_type = cvars.declare("g_gametype", "0").text;
  if (is_single) {
    cvars.set("g_gametype", single_player_setting);
    cvars.set("g_doWarmup", "0");
    cvars.set("sv_maxclients", "8");
  } else if (game_type == single_player_setting) {
    cvars.set("g_gametype", "0");
  }
  start_map(server, {words[1], allows_cheats, !is_single && !allows_cheats});
}

void restart(ServerState& server, const Words& words) {
  const int seconds = words.size() > 1 ? std::clamp(words.integer(1), 0, 3600) : 5;
  if (server.level->restart_time) return;
  if (seconds == 0 || server.cvars.integer("g_doWarmup") != 0) return restart_map(server);
  server.level->restart_time = server.time + seconds * 1000;
  set_config_string(server, warm_up_string, std::to_string(*server.level->restart_time));
}

bool is_named(const Client& client, const std::string& word) {
  return client.is_present() && (word == std::to_string(client.number) || equal_ignoring_case(client.name, word) ||
                                 equal_ignoring_case(without_colours(client.name), word));
}

Client* find_client(ServerState& server, const std::string& word) {
  // A number is a place, even if someone has taken it for a name.
  auto found =
      std::ranges::find(server.clients, word, [](const Client& client) { return std::to_string(client.number); });
  if (found == server.clients.end())
    found = std::ranges::find_if(server.clients, [&](const Client& client) { return is_named(client, word); });
  if (found != server.clients.end() && found->is_present()) return &*found;
  server.environment.print(fmt::format("\"{}\" is not on the server.\n", printable(word)));
  return nullptr;
}

void kick(ServerState& server, const Words& words) {
  const bool takes_bots = words.name() == "kickbots" || equal_ignoring_case(words[1], "allbots");
  const bool takes_all = words.name() == "kickall" || equal_ignoring_case(words[1], "all");
  const Client* const named = takes_bots || takes_all ? nullptr : find_client(server, words[1]);
  for (Client& client : server.clients) {
    const bool is_host = client.line && !client.line->peer;
    if (!is_host && (takes_all || (takes_bots && client.is_bot) || &client == named))
      drop(server, client, "was kicked");
  }
}

void show_status(ServerState& server, const Words& /*words*/) {
  const auto& print = server.environment.print;
  print(fmt::format("map: {}\ncl score ping name            address\n", server.level->name));
  for (const Client& client : server.clients) {
    if (!client.is_present()) continue;
    print(fmt::format("{:2} {:5} {:>4} {:15} {}\n", client.number,
                      server.world().entities().player(client.number).score(),
                      client.phase == Client::Phase::Playing ? std::to_string(client.ping) : "CON",
                      without_colours(client.name), client.line ? text_of(client.line->peer) : "bot"));
  }
}

void show_info(const ServerState& server, std::string_view info) {
  for (const auto& [key, value] : info_pairs(info)) server.environment.print(fmt::format("{:20} {}\n", key, value));
}

std::string chat(std::string_view from, std::string text) {
  std::erase(text, '"');
  return fmt::format("chat \"{}: {}\"", from, text);
}

struct OperatorCommand {
  std::string_view name;
  void (*run)(ServerState& server, const Words& words);
  bool needs_map = true;
};

constexpr auto operator_commands = std::to_array<OperatorCommand>({
    {"map", change_map, false},
    {"devmap", change_map, false},
    {"spmap", change_map, false},
    {"spdevmap", change_map, false},
    {"map_restart", restart},
    {"killserver", [](ServerState& server, const Words&) { stop_serving(server, "The server has stopped"); }, false},
    {"kick", kick},
    {"kicknum", kick},
    {"clientkick", kick},
    {"kickbots", kick},
    {"kickall", kick},
    {"status", show_status},
    {"heartbeat", [](ServerState& server, const Words&) { server.next_heartbeat_at = 0; }},
    {"serverinfo",
     [](ServerState& server, const Words&) { show_info(server, server.cvars.info_string(Cvar::ServerInfo)); }},
    {"systeminfo",
     [](ServerState& server, const Words&) { show_info(server, server.cvars.info_string(Cvar::SystemInfo)); }},
    {"dumpuser",
     [](ServerState& server, const Words& words) {
       if (const Client* const client = find_client(server, words[1])) show_info(server, client->user_info);
     }},
    {"svsay", [](ServerState& server, const Words& words) { broadcast(server, chat("console", words.from(1))); }},
    {"svtell",
     [](ServerState& server, const Words& words) {
       if (Client* const client = find_client(server, words[1]))
         send_command(*client, chat("console_tell", words.from(2)));
     }},
});

}  // namespace

void define_operator_commands(ServerState& server) {
  for (const OperatorCommand& command : operator_commands) {
    server.environment.commands.define(command.name, [&server, &command](const Words& words, Author) {
      if (command.needs_map && !server.level) return server.environment.print("No server is running.\n");
      try {
        command.run(server, words);
      } catch (const std::runtime_error&) {
        const bool is_half_started = server.level && (!server.level->game || !server.level->is_announced);
        if (is_half_started || (server.level && server.game().has_failed()))
          stop_serving(server, "The game has failed");
        throw;
      }
    });
  }
}

void forget_operator_commands(ServerState& server) {
  for (const OperatorCommand& command : operator_commands) server.environment.commands.forget(command.name);
}

}  // namespace mesquite::games::quake3
