#include "games/quake3/shell/browser/server_list.hpp"

#include <algorithm>
#include <compare>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "games/quake3/common/info_string.hpp"
#include "games/quake3/common/words.hpp"

namespace mesquite::games::quake3 {
namespace {

constexpr std::string_view favourites_heading = "// Mesquite's favourite servers, version 1: an address and a name.\n";

// So that reading the file asks nothing of a name server.
bool is_numeric(std::string_view address) {
  const std::string_view allowed = address.starts_with('[') ? "[]:.0123456789abcdef" : ":.0123456789";
  return !address.empty() && address.find_first_not_of(allowed) == std::string_view::npos;
}

}  // namespace

std::string ListedServer::description() const {
  std::string text;
  set_info_value(text, "addr", address.text());
  set_info_value(text, "ping", std::to_string(ping));
  set_info_value(text, "nettype", address.is_v6 ? "2" : "1");
  for (const auto& [key, value] : info_pairs(info)) {
    if (info_value(text, key).empty()) set_info_value(text, key, value);
  }
  return text;
}

ListedServer* ServerList::at(int index) {
  return index >= 0 && index < std::ssize(servers) ? &servers[index] : nullptr;
}

ListedServer* ServerList::find(const net::Address& address) {
  const auto found = std::ranges::find(servers, address, &ListedServer::address);
  return found != servers.end() ? &*found : nullptr;
}

bool ServerList::add(const net::Address& address, std::string_view name) {
  if (servers.size() >= max_listed_servers || find(address) != nullptr) return false;
  servers.push_back({.address = address});
  set_info_value(servers.back().info, "hostname", name);
  return true;
}

int compare_servers(const ListedServer& first, const ListedServer& second, ServerList::Column column) {
  const auto rank = [column](const ListedServer& server) -> std::pair<std::string, std::pair<int, int>> {
    const auto number = [&](std::string_view key) { return leading_integer(info_value(server.info, key)); };
    switch (column) {
      case ServerList::Column::Name: return {to_lower(without_colours(info_value(server.info, "hostname"))), {}};
      case ServerList::Column::Map: return {to_lower(info_value(server.info, "mapname")), {}};
      case ServerList::Column::Players: return {"", {number("clients"), number("sv_maxclients")}};
      case ServerList::Column::GameType: return {"", {number("gametype"), 0}};
      case ServerList::Column::Ping: return {"", {server.ping, 0}};
    }
    return {};
  };
  const std::strong_ordering order = rank(first) <=> rank(second);
  return static_cast<int>(std::is_gt(order)) - static_cast<int>(std::is_lt(order));
}

std::vector<net::Address> read_master_list(std::string_view datagram) {
  std::vector<net::Address> addresses;
  std::string_view rest = datagram.substr(std::min(datagram.find_first_of("\\/"), datagram.size()));
  while (rest.starts_with('\\') || rest.starts_with('/')) {
    net::Address address{.is_v6 = rest.starts_with('/')};
    const std::size_t size = address.is_v6 ? 16 : 4;
    // Each is followed by the next one's slash, which tells the last from the "EOT" that ends the list.
    if (rest.size() < size + 4) break;
    std::ranges::copy(bytes_of(rest.substr(1, size)), address.host.begin());
    const ByteSpan port = bytes_of(rest.substr(1 + size, 2));
    address.port = static_cast<std::uint16_t>(port[0] << 8 | port[1]);
    if (address.port != 0) addresses.push_back(address);
    rest.remove_prefix(size + 3);
  }
  return addresses;
}

std::string favourites_text(const ServerList& list) {
  std::string text(favourites_heading);
  for (const ListedServer& server : list.servers) {
    std::string name = printable(info_value(server.info, "hostname"));
    std::erase(name, '"');
    text += fmt::format("\"{}\" \"{}\"\n", server.address.text(), name);
  }
  return text;
}

ServerList read_favourites(std::string_view text) {
  ServerList list;
  while (!text.empty() && list.servers.size() < max_listed_servers) {
    const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
    const Words words(text.substr(0, end));
    text.remove_prefix(end);
    try {
      if (is_numeric(words[0])) list.add(net::Address::resolve(words[0], 27960), words[1]);
    } catch (const DataError&) {
      continue;
    }
  }
  return list;
}

}  // namespace mesquite::games::quake3
