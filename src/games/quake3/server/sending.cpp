#include "games/quake3/server/sending.hpp"

#include <algorithm>

#include "games/quake3/server/clients.hpp"

namespace mesquite::games::quake3 {
namespace {

using Phase = Client::Phase;

constexpr int packet_header_size = 28;
// The client keeps 32 snapshots, and a few more may be on their way to it.
constexpr int oldest_delta = snapshots_kept - 3;

void begin_message(BitWriter& out, const Client& client) {
  out.i32(client.line->received.latest());
  for (std::int32_t number = client.commands_acknowledged; number != client.commands.latest();) {
    number = advanced_by(number, 1);
    write_server_command(out, number, client.commands[number]);
  }
}

void transmit(ServerState& server, Line& line, const BitWriter& out) {
  Line::Sent& record = line.record_of(line.channel.next_outgoing());
  record.number = line.channel.next_outgoing();
  record.time = server.clock;
  record.round_trip.reset();
  line.clear_at = std::max(line.clear_at, server.clock);
  for (Bytes& datagram : line.channel.send(out.bytes(), line.received)) {
    line.clear_at += (std::ssize(datagram) + packet_header_size) * 1000 / line.rate;
    server.gate.send(line.peer, std::move(datagram));
  }
}

void fill(Snapshot& snapshot, ServerState& server, Client& client) {
  snapshot.server_time = server.time;
  snapshot.flags = server.restart_toggle | (client.line->was_delayed ? Snapshot::RateDelayed : 0);
  snapshot.entities.clear();
  if (client.phase != Phase::Playing) {
    snapshot = {.server_time = server.time, .flags = static_cast<std::uint8_t>(snapshot.flags | Snapshot::NotActive)};
    return;
  }
  World& world = server.world();
  snapshot.player = world.entities().player(client.number);
  look_around(world, snapshot.player, client.sight);
  snapshot.hidden_areas = client.sight.hidden_areas;
  snapshot.area_bytes = static_cast<std::uint8_t>(world.portals().mask_size());
  for (const int number : client.sight.entities)
    snapshot.entities.emplace_back(world.entities()[number].state).number = number;
}

}  // namespace

void send_game_state(ServerState& server, Client& client) {
  Line& line = *client.line;
  client.phase = Phase::Loading;
  client.missed_strings.reset();
  line.is_proved_pure = false;
  line.game_state_message = line.channel.next_outgoing();
  for (Line::Sent& sent : line.sent) sent.snapshot.reset();

  const Level& level = *server.level;
  BitWriter out;
  begin_message(out, client);
  write_game_state(out, {client.commands.latest(), client.number, level.checksum_feed}, level.config_strings,
                   level.baselines);
  write_part(out, ServerPart::End);
  out.has_overflowed() ? drop(server, client, "cannot be sent so large a map") : transmit(server, line, out);
}

void send_snapshot(ServerState& server, Client& client) {
  Line& line = *client.line;
  const std::int32_t number = line.channel.next_outgoing();
  std::optional<Snapshot>& snapshot = line.record_of(number).snapshot;
  fill(snapshot ? *snapshot : snapshot.emplace(), server, client);

  const int age = lead_of(number, line.delta_message);
  const Line::Sent& older = line.record_of(line.delta_message);
  const bool has_older = client.phase == Phase::Playing && line.delta_message > 0 && age > 0 && age < oldest_delta &&
                         older.number == line.delta_message && older.snapshot;
  BitWriter out;
  begin_message(out, client);
  write_snapshot(out, *snapshot, has_older ? &*older.snapshot : nullptr, has_older ? age : 0, server.level->baselines);
  write_part(out, ServerPart::End);
  if (!out.has_overflowed()) return transmit(server, line, out);

  // Its commands alone may fit, and once they are acknowledged there is room again.
  snapshot.reset();
  BitWriter shorter;
  begin_message(shorter, client);
  write_part(shorter, ServerPart::End);
  shorter.has_overflowed() ? void(client.has_overflowed = true) : transmit(server, line, shorter);
}

void send_snapshots(ServerState& server) {
  for (Client& client : server.clients) {
    if (!client.line) continue;
    Line& line = *client.line;
    // Frames do not fall on even moments of the clock, so one that is a little early counts.
    if (line.peer && server.clock + line.snapshot_milliseconds / 2 < line.next_snapshot_at) continue;
    if (line.peer && server.clock < line.clear_at) {
      line.was_delayed = true;
      continue;
    }
    send_snapshot(server, client);
    line.was_delayed = false;
    line.next_snapshot_at = std::max(line.next_snapshot_at, server.clock) + line.snapshot_milliseconds;
  }
}

}  // namespace mesquite::games::quake3
