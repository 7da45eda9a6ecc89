#include "games/quake1/server/reception.hpp"

#include "games/quake1/protocol/values.hpp"
#include "games/quake1/server/clients.hpp"

namespace mesquite::games::quake1 {

using Stage = Client::Stage;

void Reception::receive(Server& server, const net::Datagram& datagram) {
  const double now = server.uptime;
  if (const auto request = control::unpack(datagram.bytes)) {
    if (allows_request(datagram.sender, now)) answer(server, datagram.sender, request->first, request->second);
    return;
  }
  const auto found = peers_.find(datagram.sender);
  if (found == peers_.end()) return;
  Peer& peer = found->second;
  if (!peer.packets.allows(peer_packet_rate, now) ||
      !peer.bytes.allows(peer_byte_rate, now, static_cast<double>(datagram.bytes.size())))
    return;
  peer.heard_at = now;
  if (const std::optional<Bytes> message = peer.channel.receive(datagram.bytes))
    quake1::receive(server, server.clients[peer.slot], *message);
}

bool Reception::allows_request(const net::Address& sender, double now) {
  return requests_by_host_[checksum(sender.host) % requests_by_host_.size()].allows(host_request_rate, now) &&
         all_requests_.allows(total_request_rate, now);
}

void Reception::answer(Server& server, const net::Address& sender, control::Code code, ByteSpan body) {
  ByteReader in(body, {});
  if (read_text(in) != "QUAKE" || in.at_end()) return;
  const bool speaks_our_version = in.u8() == control::version;
  if (code == control::Code::Connect) {
    if (!speaks_our_version) return reject(sender, "Incompatible version.\n");
    welcome(server, sender, !in.at_end() && in.u8() == control::proquake);
  } else if (code == control::Code::AskServer) {
    ByteWriter out;
    write_text(out, own_.text());
    write_text(out, server.variables.text("hostname").substr(0, 31));
    write_text(out, server.level.name.substr(0, 15));
    out.u8(peers_.size()).u8(server.clients.size()).u8(control::version);
    parcels_.push_back({sender, control::pack(control::Code::ServerInfo, out.bytes())});
  }
}

// A repeated request means that the acceptance was lost. It never unseats a player, since anyone could forge it.
void Reception::welcome(Server& server, const net::Address& sender, bool wants_precise_aim) {
  if (!peers_.contains(sender)) {
    const Client* const client = admit(server, sender.text(), false, wants_precise_aim);
    if (client == nullptr) return reject(sender, "Server is full.\n");
    peers_[sender] = {
        .slot = number_of(server.entity_of(*client)) - 1, .joined_at = server.uptime, .heard_at = server.uptime};
    server.report(sender.text() + " connected\n");
  }
  // All share the one port, so there is only one to open in a firewall.
  ByteWriter out;
  out.u32(own_.port);
  if (server.clients[peers_[sender].slot].has_precise_aim) out.u8(control::proquake).u8(0).u8(0);
  parcels_.push_back({sender, control::pack(control::Code::Accept, out.bytes())});
}

void Reception::reject(const net::Address& sender, std::string_view reason) {
  ByteWriter out;
  write_text(out, reason);
  parcels_.push_back({sender, control::pack(control::Code::Reject, out.bytes())});
}

void Reception::tend(Server& server, Peer& peer) {
  constexpr double seconds_between_signs_of_life = 2;
  Client& client = server.clients[peer.slot];
  const double now = server.uptime;
  if (peer.channel.has_been_answered() ? now - peer.heard_at > seconds_of_silence
                                       : now - peer.joined_at > seconds_to_answer)
    drop(server, client, "timed out");

  if (client.stage == Stage::Leaving) {
    peer.channel.send_unreliable({&message::Disconnect::code, 1});
    client.stage = Stage::Absent;
    return;
  }
  // Its last datagram goes first, and none follows into a new level.
  if (!client.datagram.empty()) {
    peer.channel.send_unreliable(std::exchange(client.datagram, {}));
    peer.sent_at = now;
  } else if (peer.channel.has_been_answered() && now - peer.sent_at > seconds_between_signs_of_life) {
    peer.channel.send_unreliable({&message::Nothing::code, 1});
    peer.sent_at = now;
  }
  if (peer.channel.is_ready_for_reliable()) peer.channel.send_reliable(take_reliable(client));
}

std::vector<Parcel> Reception::take_parcels(Server& server) {
  for (auto& [address, peer] : peers_) {
    tend(server, peer);
    for (Bytes& packet : peer.channel.take_packets(server.uptime)) parcels_.push_back({address, std::move(packet)});
  }
  std::erase_if(peers_, [&](const auto& entry) { return server.clients[entry.second.slot].stage == Stage::Absent; });
  return std::exchange(parcels_, {});
}

std::vector<Parcel> Reception::say_goodbye() {
  for (auto& [address, peer] : std::exchange(peers_, {})) {
    peer.channel.send_unreliable({&message::Disconnect::code, 1});
    for (Bytes& packet : peer.channel.take_packets(0)) parcels_.push_back({address, std::move(packet)});
  }
  return std::exchange(parcels_, {});
}

}  // namespace mesquite::games::quake1
