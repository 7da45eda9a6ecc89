#include "games/quake2/client/remote_game.hpp"

#include <chrono>
#include <thread>

#include <fmt/core.h>

#include "base/text.hpp"

namespace mesquite::games::quake2 {
namespace {

constexpr int steps_per_second = 1000 / step_milliseconds;
constexpr int join_seconds = 5;
constexpr int patience_seconds = 60;
constexpr int most_packets_in_a_step = 256;

}  // namespace

RemoteGame::RemoteGame(std::shared_ptr<const Assets> assets, const game::Setup& setup)
    : RemoteGame(std::move(assets), setup, net::Address::resolve(setup.server, default_port)) {}

RemoteGame::RemoteGame(std::shared_ptr<const Assets> assets, const game::Setup& setup, const net::Address& server)
    : RemoteGame(std::move(assets), setup, server, net::UdpSocket::talking_to(server)) {}

// Its own port tells it from any other client on this machine.
RemoteGame::RemoteGame(std::shared_ptr<const Assets> assets, const game::Setup& setup, const net::Address& server,
                       net::UdpSocket socket)
    : LiveGame(std::move(assets), printable(setup.server), setup, socket.address().port),
      server_(server),
      socket_(std::move(socket)) {
  for (int step = 0; !connection_.has_joined(); ++step) {
    if (step == join_seconds * steps_per_second) {
      throw DataError(listener_.where(), "no Quake II server answers there",
                      "Check the address and the port, and that it is running.");
    }
    connection_.send_owed(step % steps_per_second == 0);
    flush();
    std::this_thread::sleep_for(std::chrono::milliseconds(step_milliseconds));
    listen();
  }
}

RemoteGame::~RemoteGame() {
  connection_.send_farewell();
  flush();
}

game::StepResult RemoteGame::advance(const game::Command& command) {
  listen();
  for (const Event& event : client().events) {
    if (const auto* const print = std::get_if<message::Print>(&event)) last_words_ = printable(trim(print->text));
  }
  if (connection_.stage() == Connection::Stage::Dismissed) {
    throw GameFault(fmt::format("{}: the server has ended the game{}.", listener_.where(),
                                last_words_.empty() ? "" : fmt::format(", after saying \"{}\"", last_words_)));
  }
  if (steps_ - last_heard_ > patience_seconds * steps_per_second)
    throw GameFault(listener_.where() + ": the server has stopped answering.");

  const Intent intent = unpack(command);
  for (std::string_view rest = intent.orders; !rest.empty();) {
    // Other variables are for a server of one's own.
    const brush::CommandLine line(brush::take_command(rest));
    if (line.size() > 0 && !take_user_info(line) && line.name() != "set") connection_.order(line.spelled());
  }
  play(intent);
  flush();
  return {};
}

void RemoteGame::listen() {
  for (int count = 0; count < most_packets_in_a_step; ++count) {
    const std::optional<net::Datagram> datagram = socket_.receive();
    if (!datagram) return;
    last_heard_ = steps_;
    receive(datagram->bytes);
  }
}

void RemoteGame::flush() {
  for (const Bytes& packet : connection_.take_packets()) socket_.send(server_, packet);
}

}  // namespace mesquite::games::quake2
