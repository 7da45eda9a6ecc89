#include "games/quake3/client/link.hpp"

#include <utility>

namespace mesquite::games::quake3 {

Link::Link(Loopback& loopback) : loopback_(&loopback) { loopback.to_client.clear(); }

Link::Link(const net::Address& server) : server_(server), socket_(net::UdpSocket::talking_to(server)) {}

void Link::send(Bytes datagram) {
  if (socket_) {
    socket_->send(server_, datagram);
  } else {
    loopback_->to_server.push_back(std::move(datagram));
  }
}

std::optional<Bytes> Link::receive() {
  if (socket_) {
    const std::optional<net::Datagram> datagram = socket_->receive();
    if (!datagram) return {};
    return Bytes(datagram->bytes.begin(), datagram->bytes.end());
  }
  if (loopback_->to_client.empty()) return {};
  Bytes datagram = std::move(loopback_->to_client.front());
  loopback_->to_client.pop_front();
  return datagram;
}

}  // namespace mesquite::games::quake3
