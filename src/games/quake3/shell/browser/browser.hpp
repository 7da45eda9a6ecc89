// Finds servers and asks them about themselves. It opens no socket until it is told to ask something.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "games/quake3/client/phase.hpp"
#include "games/quake3/common/environment.hpp"
#include "games/quake3/shell/browser/server_list.hpp"
#include "net/udp_socket.hpp"

namespace mesquite::games::quake3 {

inline constexpr int max_pings = 32;
inline constexpr std::size_t max_status_requests = 64;

// The broadcast address, with each of the four usual ports.
std::vector<net::Address> whole_local_network();

class Browser {
 public:
  // The menus fix these numbers. The first two are the same list.
  enum class Source : std::uint8_t { Local, Mplayer, Global, Favourites };

  struct Ping {
    net::Address address;
    std::int32_t sent_at = 0;
    int milliseconds = 0;  // Zero until it answers.
    std::string info;
  };

  // It defines localservers, globalservers, ping, serverstatus and rcon in the environment, which must outlive it.
  explicit Browser(Environment& environment, std::vector<net::Address> local_network = whole_local_network());
  Browser(const Browser&) = delete;
  Browser& operator=(const Browser&) = delete;

  // Reads the answers that have come.
  void listen();
  // The one that `rcon` and `serverstatus` mean unless they are told otherwise.
  void set_current_server(std::optional<net::Address> address) { current_server_ = address; }

  // Null for a number that is no source.
  ServerList* list(int source);
  bool awaits_master() const;
  void load_favourites();
  void store_favourites();
  // Nothing, and a message, if it cannot be found.
  std::optional<net::Address> resolve(std::string_view name, std::uint16_t default_port = usual_server_port) const;

  // Null for a slot that is free.
  const Ping* ping(int slot) const;
  // Zero while it may yet answer.
  int round_trip(const Ping& ping) const;
  void forget_ping(int slot);
  int pings_in_use() const;
  // Pings those that are visible, a few at a time. Returns whether there is more to do.
  bool keep_pinging(ServerList& list);

  // Its settings and players once it has answered. Until then, it is asked again now and then.
  std::optional<std::string> status_of(const net::Address& address);
  void forget_status(std::optional<net::Address> address);

 private:
  struct Status {
    std::int32_t asked_at = 0;
    bool is_to_print = false;
    std::optional<std::string> text;
  };

  void define_commands();
  void ask_local_network();
  void ask_masters(const Words& words);
  void ask_master(std::string_view name, const Words& words);
  void start_ping(const net::Address& address);
  void ask_status(const net::Address& address, bool is_to_print);
  void send_remote_command(const Words& words);
  void send(const net::Address& to, std::string_view text);

  void read(const net::Datagram& datagram);
  void read_info(const net::Address& sender, std::string_view info);
  void read_status(const net::Address& sender, std::string_view text);
  void note(const net::Address& address, std::string_view info, int ping);

  Environment& environment_;
  std::vector<net::Address> local_network_;
  std::array<std::optional<net::UdpSocket>, 2> sockets_;  // For versions 4 and 6.
  std::optional<net::Address> current_server_;
  std::optional<net::Address> commanded_server_;

  ServerList local_;
  ServerList global_;
  ServerList favourites_;
  std::string stored_favourites_;
  bool has_asked_local_network_ = false;
  std::set<net::Address> masters_asked_;
  std::optional<std::int32_t> master_awaited_since_;
  std::array<std::optional<Ping>, max_pings> pings_;
  std::map<net::Address, Status> statuses_;
};

}  // namespace mesquite::games::quake3
