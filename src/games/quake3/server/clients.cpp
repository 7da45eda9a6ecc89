#include "games/quake3/server/clients.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "games/quake3/common/info_string.hpp"

namespace mesquite::games::quake3 {
namespace {

using Phase = Client::Phase;

constexpr std::size_t max_name_size = 31;
constexpr int worst_ping = 999;
constexpr int leaving_milliseconds = 2000;
constexpr net::Rate info_change_rate{2, 10};

void send_config_string(const ServerState& server, Client& client, int index) {
  // A game that is starting again has no entities yet.
  const Entities& entities = server.world().entities();
  if (index == server_info_string && client.number < entities.count() &&
      entities[client.number].has(SharedEntity::NoServerInfo)) {
    return;
  }
  for (const std::string& command : config_string_commands(index, server.level->config_strings[index]))
    send_command(client, command);
}

int ping_of(const Client& client) {
  if (!client.line) return 0;
  int total = 0;
  int count = 0;
  for (const Line::Sent& sent : client.line->sent) {
    total += sent.round_trip.value_or(0);
    count += sent.round_trip ? 1 : 0;
  }
  return count > 0 && client.phase == Phase::Playing ? std::min(total / count, worst_ping) : worst_ping;
}

void tend_line(ServerState& server, Client& client) {
  Line& line = *client.line;
  const std::int64_t silence = server.clock - line.heard_at;
  if (client.phase == Phase::Leaving) {
    if (silence > leaving_milliseconds) reset(client, Phase::Free);
  } else if (client.has_overflowed) {
    drop(server, client, "fell too far behind");
  } else if (line.peer && silence > std::int64_t{1000} * server.timeout.integer) {
    drop(server, client, "timed out");
  } else if (line.has_new_info && line.info_changes.allows(info_change_rate, server.seconds())) {
    line.has_new_info = false;
    server.game().note_user_info(client);
  }
}

}  // namespace

void send_command(Client& client, std::string_view text) {
  if (client.phase < Phase::Loading || text.size() >= max_text_size) return;
  if (lead_of(client.commands.latest(), client.commands_acknowledged) >= max_reliable_commands - 1) {
    client.has_overflowed = client.line != nullptr;
    if (client.has_overflowed) return;
    client.commands_acknowledged = advanced_by(client.commands_acknowledged, 1);
  }
  client.commands.add(text);
}

void broadcast(ServerState& server, std::string_view text) {
  if (text.starts_with("print ") && server.cvars.integer("dedicated") != 0) server.environment.print(Words(text)[1]);
  for (Client& client : server.clients) send_command(client, text);
}

void set_config_string(ServerState& server, int index, std::string_view text) {
  std::string& kept = server.level->config_strings[index];
  text = text.substr(0, max_big_text_size);
  if (kept == text) return;
  kept = text;
  if (!server.level->is_announced) return;
  for (Client& client : server.clients) {
    if (client.phase == Phase::Loading) client.missed_strings.set(index);
    if (client.phase == Phase::Playing) send_config_string(server, client, index);
  }
}

void set_user_info(Client& client, std::string_view info) {
  client.user_info = info.substr(0, max_info_size);
  client.name = info_value(client.user_info, "name").substr(0, max_name_size);
  // It is put between quotation marks, on a line.
  std::erase_if(client.name, [](char c) { return c == '"' || static_cast<unsigned char>(c) < ' '; });
}

bool take_user_info(const ServerState& server, Client& client, std::string_view info) {
  Line& line = *client.line;
  std::string checked;
  for (const auto& [key, value] : info_pairs(info)) {
    if (info_value(checked, key).empty()) set_info_value(checked, key, value);
  }
  const std::string_view handicap = info_value(checked, "handicap");
  if (const int health = leading_integer(handicap); !handicap.empty() && (health < 1 || health > 100))
    set_info_value(checked, "handicap", "100");
  if (!set_info_value(checked, "ip", text_of(line.peer))) return false;
  set_user_info(client, checked);

  const auto wish = [&](std::string_view key, int otherwise) {
    return info_value(checked, key).empty() ? otherwise : leading_integer(info_value(checked, key));
  };
  const int most = server.cvars.integer("sv_maxRate");
  line.rate = std::min(wish("rate", 25'000), most > 0 ? most : 90'000);
  line.rate = std::max({line.rate, server.cvars.integer("sv_minRate"), 1000});
  line.snapshot_milliseconds = 1000 / std::clamp(wish("snaps", 20), 1, 1000);
  return true;
}

void reset(Client& client, Phase phase) { client = Client{.number = client.number, .phase = phase}; }

int add_bot(ServerState& server) {
  const auto free = std::ranges::find(server.clients, Phase::Free, &Client::phase);
  if (free == server.clients.end()) return -1;
  reset(*free, Phase::Playing);
  free->is_bot = true;
  server.world().entities()[free->number].state.number = free->number;
  return free->number;
}

void remove_bot(ServerState& server, Client& client) {
  if (!client.is_bot) return;
  reset(client, Phase::Free);
  server.world().entities()[client.number].flags &= ~SharedEntity::Bot;
}

void enter_world(ServerState& server, Client& client, UserCommand first_move) {
  client.phase = Phase::Playing;
  client.last_move = first_move;
  if (client.line) client.line->delta_message = 0;
  for (int index = 0; index < max_config_strings; ++index) {
    if (client.missed_strings[index]) send_config_string(server, client, index);
  }
  client.missed_strings.reset();
  server.world().entities()[client.number].state.number = client.number;
  server.game().begin(client);
}

void drop(ServerState& server, Client& client, const std::string& reason) {
  if (!client.is_present()) return;
  // First, since the game may ask to drop it again as it leaves.
  client.phase = Phase::Leaving;
  if (!reason.empty()) broadcast(server, fmt::format("print \"{}^7 {}\n\"", client.name, reason));
  server.game().dismiss(client);
  if (!client.line) {
    client.is_bot ? remove_bot(server, client) : reset(client, Phase::Free);
    return;
  }
  if (client.has_overflowed) client.commands.skip_to(client.commands_acknowledged);
  client.commands.add(fmt::format("disconnect \"{}\"", reason));
  client.line->heard_at = server.clock;
  set_user_info(client, "");
}

void tend_clients(ServerState& server) {
  for (Client& client : server.clients) {
    if (!client.line) continue;
    client.ping = ping_of(client);
    if (client.phase == Phase::Playing) server.world().entities().player(client.number).ping = client.ping;
    tend_line(server, client);
  }
}

}  // namespace mesquite::games::quake3
