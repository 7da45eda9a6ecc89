#include "games/quake1/hosting.hpp"

#include <fmt/core.h>

#include "games/quake1/client/local_game.hpp"
#include "games/quake1/lettering.hpp"
#include "games/quake1/server/commands.hpp"
#include "games/quake1/server/reception.hpp"
#include "games/quake1/server/snapshots.hpp"

namespace mesquite::games::quake1 {
namespace {

// A flood then costs packets, and not frames.
constexpr int most_packets_in_a_step = 4096;

class Host final : public game::DedicatedServer {
 public:
  Host(Server server, net::UdpSocket socket)
      : server_(std::move(server)), socket_(std::move(socket)), reception_(socket_.address()) {}
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  ~Host() override { send(reception_.say_goodbye()); }

  std::string address() const override { return socket_.address().text(); }
  game::Seconds step_length() const override { return game::Seconds(step_seconds); }
  std::string take_reports() override { return to_plain_text(std::exchange(server_.reports, {})); }

  game::StepResult step(std::string_view orders) override {
    try {
      if (fault_.empty()) run(orders);
    } catch (const GameFault& fault) {
      fault_ = fault.what();
    } catch (const DataError& error) {
      fault_ = error.what();
    }
    return fault_.empty() ? game::StepResult{} : game::StepResult{game::StepResult::Status::Faulted, fault_};
  }

  int frags() const override {
    int total = 0;
    for (const Client& client : server_.clients) total += client.frags;
    return total;
  }

 private:
  void run(std::string_view orders) {
    while (!orders.empty()) obey(brush::CommandLine(brush::take_command(orders)));
    for (int count = 0; count < most_packets_in_a_step; ++count) {
      const std::optional<net::Datagram> datagram = socket_.receive();
      if (!datagram) break;
      reception_.receive(server_, *datagram);
    }
    run_frame(server_);
    server_.for_console.clear();
    send(reception_.take_parcels(server_));
  }

  void obey(const brush::CommandLine& line) {
    try {
      if (line.size() > 0 && !obey_operator(server_, line))
        server_.report(fmt::format("{} needs a player\n", line.name()));
    } catch (const DataError& error) {
      if (server_.level.is_loading) throw;
      server_.report(std::string(error.what()) + '\n');
    }
  }

  void send(const std::vector<Parcel>& parcels) const {
    for (const Parcel& parcel : parcels) socket_.send(parcel.to, parcel.bytes);
  }

  Server server_;
  net::UdpSocket socket_;
  Reception reception_;
  std::string fault_;
};

}  // namespace

std::unique_ptr<game::DedicatedServer> host(const std::shared_ptr<const Assets>& assets, const game::Setup& setup,
                                            const game::Hosting& hosting) {
  if (hosting.player_slots < 1 || std::cmp_greater(hosting.player_slots, max_players))
    throw DataError(fmt::format("--players {}", hosting.player_slots), fmt::format("Quake takes 1 to {}", max_players),
                    "Name fewer.");
  // By the rules for one player, the first death would restart the level for all.
  game::Setup rules = setup;
  if (!names_rules_for_many(setup)) rules.options["deathmatch"];
  Server server = start_server(assets, rules, hosting.player_slots);
  net::Address address = net::Address::resolve(hosting.address, control::default_port);
  address.port = hosting.port.value_or(address.port);
  return std::make_unique<Host>(std::move(server), net::UdpSocket::listening_at(address));
}

}  // namespace mesquite::games::quake1
