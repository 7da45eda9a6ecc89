#include "games/brush/doorkeeper.hpp"

#include <algorithm>
#include <random>

#include "base/byte_writer.hpp"
#include "games/brush/block_checksum.hpp"

namespace mesquite::games::brush {
namespace {

constexpr std::size_t host_buckets = 4096;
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

bool is_same_host(const Peer& a, const Peer& b) { return a && b ? a->is_v6 == b->is_v6 && a->host == b->host : a == b; }

bool is_password(std::string_view offered, std::string_view password) {
  if (password.empty()) return false;
  std::size_t difference = offered.size() ^ password.size();
  for (std::size_t i = 0; i < offered.size(); ++i)
    difference |= static_cast<std::uint8_t>(offered[i] ^ password[i % password.size()]);
  return difference == 0;
}

Doorkeeper::Doorkeeper() {
  std::random_device chance;
  for (std::uint32_t& word : secret_) word = chance();
}

bool Doorkeeper::allows(Request request, const Peer& sender, double now) {
  if (!sender) return true;
  hosts_.resize(host_buckets);
  const auto kind = static_cast<std::size_t>(request);
  return hosts_[digest(subscriber_of(*sender), -1) % hosts_.size()][kind].allows(allowances[kind].for_each_host, now) &&
         totals_[kind].allows(allowances[kind].for_all, now);
}

std::int32_t Doorkeeper::challenge_for(const Peer& peer, double now) const {
  return peer ? static_cast<std::int32_t>(digest(*peer, static_cast<std::int64_t>(now / challenge_seconds) + 1) >> 1)
              : 0;
}

bool Doorkeeper::accepts_challenge(const Peer& peer, std::int32_t challenge, double now) const {
  return !peer || challenge == challenge_for(peer, now) || challenge == challenge_for(peer, now - challenge_seconds);
}

std::uint32_t Doorkeeper::digest(const net::Address& address, std::int64_t salt) const {
  ByteWriter message;
  for (const std::uint32_t word : secret_) message.u32(word);
  return block_checksum(message.append(address.host).u16(address.port).write(salt).bytes());
}

}  // namespace mesquite::games::brush
