// The browser's lists and pings, and the answers that fill them.
#include "games/quake3/shell/browser/browser.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "games/quake3/common/info_string.hpp"
#include "games/quake3/protocol/out_of_band.hpp"

namespace mesquite::games::quake3 {
namespace {

constexpr std::string_view favourites_file = "favourites.txt";
constexpr int max_datagrams_in_a_frame = 256;
constexpr int master_patience = 5000;
constexpr int status_resend_interval = 750;

}  // namespace

Browser::Browser(Environment& environment, std::vector<net::Address> local_network)
    : environment_(environment), local_network_(std::move(local_network)) {
  environment.cvars.declare("cl_maxPing", "800", Cvar::Archived);
  define_commands();
}

void Browser::listen() {
  for (std::optional<net::UdpSocket>& socket : sockets_) {
    for (int count = 0; socket && count < max_datagrams_in_a_frame; ++count) {
      const std::optional<net::Datagram> datagram = socket->receive();
      if (!datagram) break;
      read(*datagram);
    }
  }
}

void Browser::read(const net::Datagram& datagram) {
  if (!is_out_of_band(datagram.bytes)) return;
  const std::string_view text = as_text(datagram.bytes).substr(4);
  const std::string_view name = text.substr(0, text.find_first_of("\n\\/"));
  std::string_view rest = text.substr(std::min(name.size() + 1, text.size()));
  rest = rest.substr(0, rest.find('\0'));

  if (name == "infoResponse") read_info(datagram.sender, rest.substr(0, max_info_size));
  if (name == "statusResponse") read_status(datagram.sender, rest);
  if (name == "print" && datagram.sender == commanded_server_) environment_.print(rest);
  if (name.starts_with("getservers") && masters_asked_.contains(datagram.sender)) {
    master_awaited_since_.reset();
    for (const net::Address& address : read_master_list(text)) global_.add(address);
  }
}

void Browser::read_info(const net::Address& sender, std::string_view info) {
  if (leading_integer(info_value(info, "protocol")) != environment_.assets->edition().protocol) return;
  for (std::optional<Ping>& ping : pings_) {
    if (!ping || ping->address != sender || ping->milliseconds != 0) continue;
    ping->milliseconds = std::max(environment_.milliseconds - ping->sent_at, 1);
    ping->info = info;
    set_info_value(ping->info, "nettype", sender.is_v6 ? "2" : "1");
    return note(sender, info, ping->milliseconds);
  }
  if (has_asked_local_network_ && info_value(info, "challenge") == "local" && local_.add(sender))
    local_.servers.back().info = info;
}

void Browser::note(const net::Address& address, std::string_view info, int ping) {
  for (ServerList* const each : {&local_, &global_, &favourites_}) {
    ListedServer* const server = each->find(address);
    if (server == nullptr) continue;
    if (!info.empty()) server->info = info;
    server->ping = ping;
  }
}

// The settings are on the first line, and each player has one after it.
void Browser::read_status(const net::Address& sender, std::string_view text) {
  const auto asked = statuses_.find(sender);
  if (asked == statuses_.end() || asked->second.text) return;
  const std::string_view settings = text.substr(0, text.find('\n'));
  std::string players(text.substr(settings.size()));
  if (asked->second.is_to_print) {
    for (const auto& [key, value] : info_pairs(settings)) environment_.print(fmt::format("{:24} {}\n", key, value));
    environment_.print(fmt::format("Score, ping and name:{}\n", players));
    statuses_.erase(asked);
    return;
  }
  std::ranges::replace(players, '\n', '\\');
  asked->second.text = fmt::format("{}\\{}", settings, players);
}

ServerList* Browser::list(int source) {
  if (source < 0 || source > static_cast<int>(Source::Favourites)) return nullptr;
  if (static_cast<Source>(source) == Source::Local) return &local_;
  return static_cast<Source>(source) == Source::Favourites ? &favourites_ : &global_;
}

bool Browser::awaits_master() const {
  return master_awaited_since_ && environment_.milliseconds - *master_awaited_since_ < master_patience;
}

void Browser::load_favourites() {
  try {
    const std::optional<File> file = environment_.user_files.find(favourites_file);
    favourites_ = read_favourites(file ? as_text(file->bytes) : "");
  } catch (const DataError& error) {
    environment_.print(fmt::format("^3{}\n", error.what()));
  }
  stored_favourites_ = favourites_text(favourites_);
}

void Browser::store_favourites() {
  const std::string text = favourites_text(favourites_);
  if (std::exchange(stored_favourites_, text) == text) return;
  try {
    environment_.user_files.write(favourites_file, bytes_of(text));
  } catch (const DataError& error) {
    environment_.print(fmt::format("^3{}\n", error.what()));
  }
}

const Browser::Ping* Browser::ping(int slot) const {
  if (slot < 0 || slot >= max_pings) return nullptr;
  const std::optional<Ping>& ping = pings_[slot];
  return ping ? &*ping : nullptr;
}

int Browser::round_trip(const Ping& ping) const {
  if (ping.milliseconds != 0) return ping.milliseconds;
  const int waited = environment_.milliseconds - ping.sent_at;
  return waited >= std::max(environment_.cvars.integer("cl_maxPing"), 100) ? waited : 0;
}

void Browser::forget_ping(int slot) {
  if (ping(slot) != nullptr) pings_[slot].reset();
}

int Browser::pings_in_use() const {
  return static_cast<int>(std::ranges::count_if(pings_, [](const auto& ping) { return ping.has_value(); }));
}

// With no slot free, the oldest gives way.
void Browser::start_ping(const net::Address& address) {
  *std::ranges::min_element(pings_, {}, [](const std::optional<Ping>& ping) { return ping ? ping->sent_at : -1; }) =
      Ping{.address = address, .sent_at = environment_.milliseconds};
  send(address, "getinfo ping");
}

bool Browser::keep_pinging(ServerList& list) {
  const bool was_busy = pings_in_use() > 0;
  for (std::optional<Ping>& ping : pings_) {
    if (!ping || round_trip(*ping) == 0) continue;
    note(ping->address, ping->info, ping->milliseconds);
    ping.reset();
  }
  for (const ListedServer& server : list.servers) {
    if (!server.is_visible || server.ping != ListedServer::not_pinged) continue;
    if (pings_in_use() == max_pings) break;
    const auto is_this = [&](const std::optional<Ping>& ping) { return ping && ping->address == server.address; };
    if (std::ranges::none_of(pings_, is_this)) start_ping(server.address);
  }
  return was_busy || pings_in_use() > 0;
}

std::optional<std::string> Browser::status_of(const net::Address& address) {
  const auto asked = statuses_.find(address);
  if (asked != statuses_.end() && asked->second.text) return asked->second.text;
  if (asked == statuses_.end() || environment_.milliseconds - asked->second.asked_at > status_resend_interval)
    ask_status(address, false);
  return std::nullopt;
}

void Browser::ask_status(const net::Address& address, bool is_to_print) {
  if (statuses_.size() >= max_status_requests)
    statuses_.erase(std::ranges::min_element(statuses_, {}, [](const auto& each) { return each.second.asked_at; }));
  statuses_[address] = {.asked_at = environment_.milliseconds, .is_to_print = is_to_print};
  send(address, "getstatus");
}

void Browser::forget_status(std::optional<net::Address> address) {
  std::erase_if(statuses_, [&](const auto& each) { return !address || each.first == *address; });
}

}  // namespace mesquite::games::quake3
