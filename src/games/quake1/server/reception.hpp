// A server's side of the network: who may join, how much each may send, and when they have gone. It sees packets and
// addresses, but no socket, and its clock is the server's.
#pragma once

#include <map>
#include <vector>

#include "games/quake1/protocol/channel.hpp"
#include "games/quake1/server/server.hpp"
#include "net/udp_socket.hpp"

namespace mesquite::games::quake1 {

// For each peer. A client at 72 frames a second sends about 80 packets, and 2,000 bytes.
inline constexpr net::Rate peer_packet_rate{.per_second = 500, .burst = 500};
inline constexpr net::Rate peer_byte_rate{.per_second = 32'000, .burst = 128'000};
// Requests to join, or for information: from one host, and from all.
inline constexpr net::Rate host_request_rate{.per_second = 4, .burst = 20};
inline constexpr net::Rate total_request_rate{.per_second = 100, .burst = 200};
// A request may bear a forged address, so one that never answers is soon left in peace.
inline constexpr double seconds_to_answer = 5;
inline constexpr double seconds_of_silence = 60;

struct Parcel {
  net::Address to;
  Bytes bytes;
};

// Both of its functions may throw GameFault.
class Reception {
 public:
  explicit Reception(const net::Address& own) : own_(own) {}

  void receive(Server& server, const net::Datagram& datagram);
  // After a frame.
  std::vector<Parcel> take_parcels(Server& server);
  // Without running the program, which may be why.
  std::vector<Parcel> say_goodbye();

 private:
  struct Peer {
    std::size_t slot = 0;
    Channel channel;
    double joined_at = 0;
    double heard_at = 0;
    double sent_at = 0;
    net::RateLimit packets;
    net::RateLimit bytes;
  };

  bool allows_request(const net::Address& sender, double now);
  void answer(Server& server, const net::Address& sender, control::Code code, ByteSpan body);
  void welcome(Server& server, const net::Address& sender, bool wants_precise_aim);
  void reject(const net::Address& sender, std::string_view reason);
  static void tend(Server& server, Peer& peer);

  net::Address own_;
  std::map<net::Address, Peer> peers_;
  std::vector<Parcel> parcels_;
  net::RateLimit all_requests_;
  std::array<net::RateLimit, 1024> requests_by_host_;  // By a hash of its address.
};

}  // namespace mesquite::games::quake1
