// The commands by which the browser is told to ask something.
#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "games/quake3/protocol/out_of_band.hpp"
#include "games/quake3/shell/browser/browser.hpp"

namespace mesquite::games::quake3 {
namespace {

constexpr int master_count = 5;
constexpr std::uint16_t usual_master_port = 27950;

std::string master_variable(int number) { return fmt::format("sv_master{}", number); }

}  // namespace

std::vector<net::Address> whole_local_network() {
  std::vector<net::Address> addresses;
  for (std::uint16_t port = usual_server_port; port < usual_server_port + 4; ++port)
    addresses.push_back({.host = {255, 255, 255, 255}, .port = port});
  return addresses;
}

void Browser::define_commands() {
  Cvars& cvars = environment_.cvars;
  for (int number = 1; number <= master_count; ++number)
    cvars.declare(master_variable(number), "", Cvar::Archived | Cvar::Protected);
  cvars.declare("rconAddress", "", Cvar::Protected);
  cvars.declare("rconPassword", "", Cvar::Protected | Cvar::Secret);

  Commands& commands = environment_.commands;
  commands.define("localservers", [this](const Words&, Author) { ask_local_network(); });
  commands.define("globalservers", [this](const Words& words, Author) { ask_masters(words); });
  commands.define("ping", [this](const Words& words, Author) {
    if (words.size() < 2) return environment_.print("Usage: ping HOST[:PORT]\n");
    if (const std::optional<net::Address> address = resolve(words[words.size() - 1])) start_ping(*address);
  });
  commands.define("serverstatus", [this](const Words& words, Author) {
    if (words.size() < 2 && !current_server_) return environment_.print("Usage: serverstatus HOST[:PORT]\n");
    if (const auto address = words.size() < 2 ? current_server_ : resolve(words[1])) ask_status(*address, true);
  });
  // A mod could otherwise connect to a server of its own, and have the password sent there.
  commands.define("rcon", [this](const Words& words, Author) { send_remote_command(words); }, Author::User);
}

std::optional<net::Address> Browser::resolve(std::string_view name, std::uint16_t default_port) const {
  try {
    return net::Address::resolve(name, default_port);
  } catch (const DataError& error) {
    environment_.print(fmt::format("^3{}\n", error.what()));
    return std::nullopt;
  }
}

void Browser::send(const net::Address& to, std::string_view text) {
  std::optional<net::UdpSocket>& socket = sockets_[to.is_v6 ? 1 : 0];
  try {
    if (!socket) socket.emplace(net::UdpSocket::listening_at({.is_v6 = to.is_v6})).allow_broadcasts();
    if (socket) socket->send(to, out_of_band_packet(text));
  } catch (const DataError& error) {
    environment_.print(fmt::format("^3{}\n", error.what()));
  }
}

void Browser::ask_local_network() {
  environment_.print("Looking for servers on the local network.\n");
  local_ = {};
  has_asked_local_network_ = true;
  // Twice, since a broadcast is easily lost.
  for (int round = 0; round < 2; ++round) {
    for (const net::Address& address : local_network_) send(address, "getinfo local");
  }
}

// `globalservers MASTER PROTOCOL [FILTER]...`, where master 0 is all of them.
void Browser::ask_masters(const Words& words) {
  global_ = {};
  masters_asked_.clear();
  bool has_a_master = false;
  for (int number = 1; number <= master_count; ++number) {
    const std::string name(trim(environment_.cvars.text(master_variable(number))));
    if (name.empty() || (words.integer(1) != 0 && words.integer(1) != number)) continue;
    has_a_master = true;
    ask_master(name, words);
  }
  if (!has_a_master) environment_.print("No master server is named. To use one, type: seta sv_master1 HOST\n");
}

void Browser::ask_master(std::string_view name, const Words& words) {
  const std::optional<net::Address> master = resolve(name, usual_master_port);
  if (!master) return;
  environment_.print(fmt::format("Asking {} for its servers.\n", name));
  masters_asked_.insert(*master);
  master_awaited_since_ = environment_.milliseconds;
  const Edition& edition = environment_.assets->edition();
  const std::string request =
      fmt::format("{} {}", words.size() > 2 ? words.integer(2) : edition.protocol, words.from(3));
  // Masters take a request that names no game to be for Quake III, and the oldest know no other kind.
  if (master->is_v6) return send(*master, fmt::format("getserversExt {} {}", edition.name, request));
  send(*master, edition.name == "Quake3Arena" ? "getservers " + request
                                              : fmt::format("getservers {} {}", edition.name, request));
}

void Browser::send_remote_command(const Words& words) {
  const std::string_view password = environment_.cvars.text("rconPassword");
  const std::string_view named = environment_.cvars.text("rconAddress");
  if (password.empty()) return environment_.print("Set rconPassword first.\n");
  if (!current_server_ && named.empty()) return environment_.print("Connect to a server first, or set rconAddress.\n");
  commanded_server_ = current_server_ ? current_server_ : resolve(named);
  const std::string_view order = trim(trim(words.text()).substr(words[0].size()));
  if (commanded_server_) send(*commanded_server_, fmt::format("rcon {} {}", password, order));
}

}  // namespace mesquite::games::quake3
