#include "games/quake2/hosting.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "games/brush/info_string.hpp"
#include "games/quake2/protocol/channel.hpp"
#include "games/quake2/server/headless.hpp"

namespace mesquite::games::quake2 {
namespace {

// Players' moves are run as they arrive, and not only in frames.
constexpr int live_step_milliseconds = 5;
// So that a flood cannot hold up the game.
constexpr int max_packets_in_step = 512;

ServerOptions options_for(const game::Setup& setup, const game::Hosting& hosting) {
  if (hosting.bots > 0) throw DataError("--bots", "Quake II has no bots of its own", "Load a mod that has some.");
  if (hosting.player_slots > max_players)
    throw DataError("--players", fmt::format("Quake II has room for {} at most", max_players), "Ask for fewer.");
  ServerOptions options = server_options_for(setup);
  options.is_dedicated = true;
  if (!hosting.is_trial) {
    options.user_folder = hosting.user_folder;
    options.calendar_seconds = hosting.calendar_seconds;
  }
  return options;
}

Server started(const std::shared_ptr<const Assets>& assets, const game::Setup& setup, const game::Hosting& hosting) {
  Server server(assets, options_for(setup, hosting));
  server.execute(fmt::format("set maxclients {}", std::max(hosting.player_slots, 2)));
  start_as_set_up(server, *assets, setup);
  return server;
}

// Scripts written for other servers say where with `ip` and `port`. A trial takes any port.
net::Address place_for(const Server& server, const game::Hosting& hosting) {
  const std::string host = server.variable("ip");
  const int port = server.knows("port") ? brush::leading_integer(server.variable("port")) : default_port;
  return net::Address::resolve(host.empty() || host == "localhost" ? hosting.address : host,
                               hosting.port.value_or(static_cast<std::uint16_t>(hosting.is_trial ? 0 : port)));
}

class Host final : public game::DedicatedServer {
 public:
  Host(const std::shared_ptr<const Assets>& assets, const game::Setup& setup, const game::Hosting& hosting)
      : step_milliseconds_(hosting.is_trial ? frame_milliseconds : live_step_milliseconds),
        server_(started(assets, setup, hosting)),
        socket_(net::UdpSocket::listening_at(place_for(server_, hosting))) {}
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;

  ~Host() override {
    server_.stop("The server has quit.");
    send();
  }

  std::string address() const override { return socket_.address().text(); }
  game::Seconds step_length() const override { return std::chrono::milliseconds(step_milliseconds_); }
  int frags() const override { return server_.frags(); }

  std::string take_reports() override {
    std::string reports = server_.take_printed() + std::exchange(complaints_, {});
    for (char& letter : reports) letter &= 0x7F;  // The top bit only makes a letter green.
    return reports;
  }

  game::StepResult step(std::string_view orders) override {
    using Status = game::StepResult::Status;
    try {
      obey(orders);
      for (int count = 0; count < max_packets_in_step; ++count) {
        const std::optional<net::Datagram> datagram = socket_.receive();
        if (!datagram) break;
        if (datagram->bytes.size() <= max_packet_size) server_.receive(datagram->sender, datagram->bytes);
      }
      server_.advance(step_milliseconds_);
    } catch (const GameFault& fault) {
      result_ = {.status = Status::Faulted, .fault = fault.what()};
    }
    send();
    if (std::ranges::count(server_.take_requests(), "quit") > 0) result_.status = Status::Ended;
    return result_;
  }

 private:
  // A mistyped map must not end the match.
  void obey(std::string_view orders) {
    try {
      server_.execute(orders);
    } catch (const DataError& error) {
      complaints_ += std::string(error.what()) + '\n';
    }
  }

  void send() {
    for (const Packet& packet : server_.take_packets()) socket_.send(*packet.peer, packet.bytes);
  }

  int step_milliseconds_;
  Server server_;
  net::UdpSocket socket_;
  std::string complaints_;
  game::StepResult result_;
};

}  // namespace

std::unique_ptr<game::DedicatedServer> serve(const std::shared_ptr<const Assets>& assets, const game::Setup& setup,
                                             const game::Hosting& hosting) {
  try {
    return std::make_unique<Host>(assets, setup, hosting);
  } catch (const GameFault& fault) {
    throw DataError(assets->name(), "the game stopped as it began", fault.what());
  }
}

}  // namespace mesquite::games::quake2
