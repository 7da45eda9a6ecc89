#include "games/quake3/server/receiving.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/quake3/protocol/client_message.hpp"
#include "games/quake3/server/clients.hpp"
#include "games/quake3/server/purity.hpp"
#include "games/quake3/server/sending.hpp"

namespace mesquite::games::quake3 {
namespace {

using Phase = Client::Phase;

constexpr net::Rate message_rate{1000, 2000};
constexpr net::Rate command_rate{1, 8};
constexpr int longest_round_trip = 10'000;

void check_proof(ServerState& server, Client& client, const Words& words) {
  const Level& level = *server.level;
  // One for an earlier map may still have been on its way.
  if (!level.is_pure || words.integer(1) < level.first_id) return;
  client.line->is_proved_pure = proves_purity(words, server.environment.assets->path(), level.checksum_feed);
  if (!client.line->is_proved_pure) drop(server, client, "lacks this pure server's pk3 files, or has changed them");
}

void obey(ServerState& server, Client& client, const Words& words) {
  Line& line = *client.line;
  const std::string& name = words.name();
  if (name == "disconnect") {
    drop(server, client, "disconnected");
  } else if (name == "userinfo") {
    line.has_new_info = true;
    if (!take_user_info(server, client, words[1])) drop(server, client, "has too many settings");
  } else if (name == "cp") {
    check_proof(server, client, words);
  } else if (name == "vdr") {
    line.is_proved_pure = false;
  } else if (name == "download") {
    drop(server, client, "lacks " + printable(words[1].substr(0, 100)) + ", and this server offers no downloads");
  } else if (name == "donedl") {
    if (client.phase != Phase::Playing) send_game_state(server, client);
  } else if (client.phase >= Phase::Loading && (!line.peer || server.cvars.integer("sv_floodProtect") == 0 ||
                                                line.commands.allows(command_rate, server.seconds()))) {
    server.game().obey_client(client, words);
  }
}

void take_commands(ServerState& server, Client& client, const ClientMessage& message) {
  for (const auto& [number, text] : message.commands) {
    const int lead = lead_of(number, client.line->received.latest());
    if (lead > 1) drop(server, client, "lost some commands");
    if (!client.is_present()) return;
    if (lead < 1) continue;
    client.line->received.add(text);
    obey(server, client, Words(text));
  }
}

void take_moves(ServerState& server, Client& client, const ClientMessage& message) {
  Line& line = *client.line;
  line.delta_message = message.allows_delta ? message.last_message : 0;
  if (Line::Sent& sent = line.record_of(message.last_message); sent.number == message.last_message && !sent.round_trip)
    sent.round_trip = static_cast<int>(std::min<std::int64_t>(server.clock - sent.time, longest_round_trip));

  if (server.level->is_pure && !line.is_proved_pure) {
    if (client.phase == Phase::Playing) send_game_state(server, client);
    return;
  }
  if (client.phase == Phase::Loading) enter_world(server, client, message.moves.front());
  // Moves are sent several times over, in case a datagram is lost.
  for (const UserCommand& move : message.moves) {
    const bool is_new = move.server_time > client.last_move.server_time;
    if (client.phase == Phase::Playing && is_new && move.server_time <= message.moves.back().server_time)
      server.game().move(client, move);
  }
}

void take_message(ServerState& server, Client& client, const ClientMessage& message) {
  const int unacknowledged = lead_of(client.commands.latest(), message.last_command);
  if (message.last_message < 0 || unacknowledged < 0 || unacknowledged >= max_reliable_commands) return;
  client.commands_acknowledged = message.last_command;

  if (message.server_id != server.id) {
    // If it knows the map, it will hear of the restart. If it has had a later message, the game's state was lost.
    const bool knows_map = message.server_id >= server.level->first_id && message.server_id < server.id;
    if (!knows_map && client.phase != Phase::Playing && message.last_message > client.line->game_state_message &&
        server.clock >= client.line->clear_at) {
      send_game_state(server, client);
    }
    return;
  }
  take_commands(server, client, message);
  if (client.is_present() && !message.moves.empty()) take_moves(server, client, message);
}

}  // namespace

void receive_from_client(ServerState& server, const Gate::Arrival& arrival) {
  const std::optional<std::uint16_t> qport = qport_of(arrival.bytes);
  const auto client = std::ranges::find_if(server.clients, [&](const Client& each) {
    return each.line && each.is_present() && is_same_host(each.line->peer, arrival.sender) &&
           each.line->channel.qport() == qport;
  });
  if (client == server.clients.end()) return;
  Line& line = *client->line;
  if (line.peer && !line.messages.allows(message_rate, server.seconds())) return;
  const std::optional<Bytes> message = line.channel.receive(arrival.bytes, client->commands);
  if (!message) return;
  line.peer = arrival.sender;  // A router may have given it another port.
  line.heard_at = server.clock;
  take_message(server, *client, read_client_message(*message, server.level->checksum_feed, client->commands));
}

}  // namespace mesquite::games::quake3
