#include "games/quake2/server/messaging.hpp"

#include "games/quake2/protocol/codec.hpp"

namespace mesquite::games::quake2 {
namespace {

constexpr std::size_t max_event_packets = 4;
// The most places that one config string fills, so that it fits in a packet.
constexpr int max_places = 20;

// Water that cannot be seen through parts a swimmer's origin from the air, though the eyes may be in it.
bool notices(const World& world, const Vicinity& vicinity, Vec3 origin) {
  return world.is_within(vicinity, origin) || ((world.map().hull().contents_at(origin) & contents::liquids) != 0 &&
                                               world.is_within(vicinity, origin + Vec3{0, 0, 32}));
}

}  // namespace

Bytes bytes_for(const ServerMessage& message) {
  ByteWriter out;
  write_message(out, message);
  return out.release();
}

void send_to(Client& client, ByteSpan messages, bool is_reliable) {
  if (client.phase == Client::Phase::Free || messages.size() > client.room()) return;
  if (is_reliable && client.channel) return client.channel->send_reliable(messages);
  if (client.phase != Client::Phase::Playing) return;
  if (client.events.empty() || client.events.back().size() + messages.size() > client.room()) {
    if (client.events.size() == max_event_packets) return;
    client.events.emplace_back();
  }
  client.events.back().insert(client.events.back().end(), messages.begin(), messages.end());
}

void multicast(Match& match, ByteSpan messages, bool is_reliable, const std::optional<Vicinity>& vicinity) {
  for (Client& client : match.clients) {
    if (client.phase == Client::Phase::Free) continue;
    if (!vicinity || notices(match.level->world, *vicinity, match.entity_of(client).state.origin))
      send_to(client, messages, is_reliable);
  }
}

void print_to(Client& client, PrintLevel level, std::string_view text) {
  if (static_cast<int>(level) >= client.least_print_level) send_to(client, message::Print{level, std::string(text)});
}

void announce(Match& match, PrintLevel level, std::string_view text) {
  if (match.site.options.is_dedicated) match.site.print(text);
  for (Client& client : match.clients) {
    if (client.phase == Client::Phase::Playing) print_to(client, level, text);
  }
}

void set_config_string(Match& match, Level& level, int number, std::string_view text) {
  const std::string_view kept = text.substr(0, max_places * config::place_size);
  // A client joins the two, since it keeps the strings end to end.
  const bool runs_on = number == config::status_bar && kept.size() < text.size();
  if (level.config_strings[number] != kept || runs_on) {
    level.config_strings[number] = kept;
    if (!level.is_loading)
      multicast(match, bytes_for(message::ConfigString{static_cast<std::uint16_t>(number), std::string(kept)}), true);
  }
  if (runs_on) {
    constexpr std::size_t room = (config::air_acceleration - config::status_bar - max_places) * config::place_size - 1;
    set_config_string(match, level, number + max_places, text.substr(kept.size(), room));
  }
}

void transmit(Site& site, Client& client, ByteSpan unreliable) {
  if (!client.channel) return;
  site.outbox.push_back({client.peer, client.channel->pack(unreliable)});
  client.sent_at = site.milliseconds;
}

}  // namespace mesquite::games::quake2
