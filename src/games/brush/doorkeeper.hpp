// Guards a server against strangers: how often each may ask, and proof that an address is really theirs.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "net/rate_limit.hpp"
#include "net/udp_socket.hpp"

namespace mesquite::games::brush {

// Nothing is the client in this program, which is never refused.
using Peer = std::optional<net::Address>;

bool is_same_host(const Peer& a, const Peer& b);

// False if none is set. The time that it takes tells nothing of the password.
bool is_password(std::string_view offered, std::string_view password);

// `now` is in seconds.
class Doorkeeper {
 public:
  // Each has an allowance of its own, so that a flood of one does not shut out the others.
  enum class Request : std::uint8_t { Query, Challenge, Connect, RemoteCommand, WrongPassword };

  Doorkeeper();

  bool allows(Request request, const Peer& sender, double now);

  // Whoever can repeat it can receive at that address. None is stored, so a flood cannot crowd out another's.
  std::int32_t challenge_for(const Peer& peer, double now) const;
  bool accepts_challenge(const Peer& peer, std::int32_t challenge, double now) const;

 private:
  static constexpr std::size_t request_kinds = 5;

  std::uint32_t digest(const net::Address& address, std::int64_t salt) const;

  std::array<std::uint32_t, 4> secret_{};
  std::array<net::RateLimit, request_kinds> totals_;
  std::vector<std::array<net::RateLimit, request_kinds>> hosts_;  // By a digest, so that memory is fixed.
};

}  // namespace mesquite::games::brush
