#include "games/quake3/server/gate.hpp"

#include <utility>

#include "games/quake3/protocol/out_of_band.hpp"

namespace mesquite::games::quake3 {
namespace {

constexpr std::size_t max_waiting_for_local_client = 1024;

}  // namespace

std::string text_of(const Peer& peer) { return peer ? peer->text() : "localhost"; }

void Gate::listen(const net::Address& address) {
  socket_.reset();
  socket_.emplace(net::UdpSocket::listening_at(address));
}

std::optional<Gate::Arrival> Gate::receive() {
  if (!loopback_.to_server.empty()) {
    from_loopback_ = std::move(loopback_.to_server.front());
    loopback_.to_server.pop_front();
    return Arrival{std::nullopt, from_loopback_};
  }
  const std::optional<net::Datagram> datagram = socket_ ? socket_->receive() : std::nullopt;
  return datagram ? std::optional(Arrival{datagram->sender, datagram->bytes}) : std::nullopt;
}

void Gate::send(const Peer& to, Bytes datagram) {
  if (to && socket_) socket_->send(*to, datagram);
  if (!to && loopback_.to_client.size() < max_waiting_for_local_client)
    loopback_.to_client.push_back(std::move(datagram));
}

void Gate::tell(const Peer& to, std::string_view out_of_band_text) { send(to, out_of_band_packet(out_of_band_text)); }

}  // namespace mesquite::games::quake3
