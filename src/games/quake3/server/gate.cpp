#include "games/quake3/server/gate.hpp"

#include <algorithm>
#include <random>

#include "base/byte_writer.hpp"
#include "games/quake3/files/search_path.hpp"
#include "games/quake3/protocol/out_of_band.hpp"

namespace mesquite::games::quake3 {
namespace {

constexpr std::size_t host_buckets = 4096;
constexpr std::size_t max_waiting_for_local_client = 1024;
// A challenge is good for one or two of these.
constexpr double challenge_seconds = 60;

struct Allowance {
  net::Rate for_each_host;
  net::Rate for_all;
};

// Answers are larger than their requests, and go wherever those claim to come from.
constexpr auto allowances = std::to_array<Allowance>({
    {{2, 10}, {50, 100}},
    {{2, 10}, {1000, 1000}},
    {{2, 10}, {1000, 1000}},
    {{4, 10}, {1000, 1000}},
    {{1, 5}, {1, 10}},
});

// One subscriber has a whole IPv6 network.
net::Address subscriber_of(net::Address address) {
  if (address.is_v6) std::fill(address.host.begin() + 8, address.host.end(), 0);
  address.port = 0;
  return address;
}

}  // namespace

std::string text_of(const Peer& peer) { return peer ? peer->text() : "localhost"; }

bool is_same_host(const Peer& a, const Peer& b) { return a && b ? a->is_v6 == b->is_v6 && a->host == b->host : a == b; }

void Gate::listen(const net::Address& address) {
  socket_.reset();
  socket_.emplace(net::UdpSocket::listening_at(address));
  hosts_.resize(host_buckets);
  std::random_device chance;
  for (std::uint32_t& word : secret_) word = chance();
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

bool Gate::allows(Request request, const Peer& sender, double now) {
  if (!sender) return true;
  const auto kind = static_cast<std::size_t>(request);
  return hosts_[digest(subscriber_of(*sender), -1) % hosts_.size()][kind].allows(allowances[kind].for_each_host, now) &&
         totals_[kind].allows(allowances[kind].for_all, now);
}

std::int32_t Gate::challenge_for(const Peer& peer, double now) const {
  return peer ? static_cast<std::int32_t>(digest(*peer, static_cast<std::int64_t>(now / challenge_seconds) + 1) >> 1)
              : 0;
}

bool Gate::accepts_challenge(const Peer& peer, std::int32_t challenge, double now) const {
  return !peer || challenge == challenge_for(peer, now) || challenge == challenge_for(peer, now - challenge_seconds);
}

std::uint32_t Gate::digest(const net::Address& address, std::int64_t salt) const {
  ByteWriter message;
  for (const std::uint32_t word : secret_) message.u32(word);
  return block_checksum(message.append(address.host).u16(address.port).write(salt).bytes());
}

}  // namespace mesquite::games::quake3
