// Servers that the menus list, with what each last said of itself.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "net/udp_socket.hpp"

namespace mesquite::games::quake3 {

inline constexpr std::size_t max_listed_servers = 4096;

struct ListedServer {
  static constexpr int not_pinged = -1;
  static constexpr int silent = 0;

  net::Address address;
  std::string info;
  int ping = not_pinged;
  bool is_visible = true;  // The menus' mark for those that they want pinged.

  // With its address and ping, as the menus want it.
  std::string description() const;
};

struct ServerList {
  // The menus fix these numbers.
  enum class Column : std::uint8_t { Name, Map, Players, GameType, Ping };

  std::vector<ListedServer> servers;

  // Both are null for one that is not there.
  ListedServer* at(int index);
  ListedServer* find(const net::Address& address);
  // Returns false if it is there already, or the list is full.
  bool add(const net::Address& address, std::string_view name = {});
};

// Below zero if the first comes first.
int compare_servers(const ListedServer& first, const ListedServer& second, ServerList::Column column);

// The addresses in a master server's `getserversResponse` or `getserversExtResponse`.
std::vector<net::Address> read_master_list(std::string_view datagram);

// The stored form of the favourites. What cannot be read is left out.
std::string favourites_text(const ServerList& list);
ServerList read_favourites(std::string_view text);

}  // namespace mesquite::games::quake3
