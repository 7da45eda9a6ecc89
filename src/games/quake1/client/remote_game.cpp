#include "games/quake1/client/remote_game.hpp"

#include <chrono>
#include <thread>

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/brush/script.hpp"
#include "games/quake1/protocol/values.hpp"

namespace mesquite::games::quake1 {
namespace {

constexpr int join_attempts = 5;
constexpr std::uint32_t patience_seconds = 60;
constexpr int most_packets_in_a_step = 256;

[[noreturn]] void refuse_copy(const std::string& where) {
  throw DataError(where, "a game on a server cannot be copied or rewound", "Start a game of your own.");
}

}  // namespace

RemoteGame::RemoteGame(const std::shared_ptr<const Assets>& assets, const game::Setup& setup)
    : ClientGame(assets, printable(setup.server), setup),
      server_(net::Address::resolve(setup.server, control::default_port)),
      socket_(net::UdpSocket::talking_to(server_)) {
  join();
}

// It is said a few times, since nobody will be here to repeat it.
RemoteGame::~RemoteGame() {
  for (int time = 0; time < 3; ++time) channel_.send_unreliable({&request::Disconnect::code, 1});
  flush();
}

std::unique_ptr<game::Game> RemoteGame::clone() const { refuse_copy(where_); }
void RemoteGame::copy_from(const game::Game& /*other*/) { refuse_copy(where_); }

void RemoteGame::join() {
  constexpr int looks_per_second = 100;
  ByteWriter request;
  write_text(request, "QUAKE");
  request.u8(control::version).u8(control::proquake).u8(0).u8(0).u32(0);
  for (int look = 0; look < join_attempts * looks_per_second; ++look) {
    if (look % looks_per_second == 0) socket_.send(server_, control::pack(control::Code::Connect, request.bytes()));
    std::this_thread::sleep_for(std::chrono::milliseconds(1000 / looks_per_second));
    if (const std::optional<net::Datagram> reply = socket_.receive(); reply && is_accepted(reply->bytes)) return;
  }
  throw DataError(where_, "no Quake server answers there", "Check the address and the port, and that it is running.");
}

bool RemoteGame::is_accepted(ByteSpan packet) {
  const auto reply = control::unpack(packet);
  if (!reply) return false;
  ByteReader in(reply->second, where_, "It may not be a Quake server.");
  if (reply->first == control::Code::Reject)
    throw DataError(where_, fmt::format("it refuses: \"{}\"", printable(trim(read_text(in)))), "Try again later.");
  if (reply->first != control::Code::Accept) return false;
  // Most servers go on from another port.
  if (const auto port = static_cast<std::uint16_t>(in.u32()); port != 0) server_.port = port;
  has_precise_aim_ = !in.at_end() && in.u8() == control::proquake;
  socket_.turn_to(server_);
  return true;
}

void RemoteGame::exchange(const Intent& intent) {
  for (int count = 0; count < most_packets_in_a_step; ++count) {
    const std::optional<net::Datagram> datagram = socket_.receive();
    if (!datagram) break;
    last_heard_ = steps_;
    if (const std::optional<Bytes> message = channel_.receive(datagram->bytes)) receive(*message);
    unsent_.append(take_sign_on_reply());
  }
  if (client_.is_dismissed) throw GameFault(where_ + ": the server has ended the game.");
  if (steps_ - last_heard_ > patience_seconds * steps_per_second)
    throw GameFault(where_ + ": the server has stopped answering.");
  follow_snapshots();
  speak(intent);
  flush();
}

void RemoteGame::speak(const Intent& intent) {
  constexpr std::size_t most_unsent = 4000;
  for (std::string_view orders = intent.orders; !orders.empty() && unsent_.size() < most_unsent;) {
    // Variables are for a server of one's own.
    if (const brush::CommandLine line(brush::take_command(orders)); line.size() > 0 && line.name() != "set")
      write_request(unsent_, {}, request::Command{line.spelled()});
  }
  if (channel_.is_ready_for_reliable()) channel_.send_reliable(unsent_.release());
  if (client_.level.is_visible()) {
    channel_.send_unreliable(encode_move(intent, has_precise_aim_));
  } else if (steps_ % steps_per_second == 0) {
    // It also opens a way through a router to the server's new port.
    channel_.send_unreliable({&request::Nothing::code, 1});
  }
}

void RemoteGame::flush() {
  for (const Bytes& packet : channel_.take_packets(steps_ * step_seconds)) socket_.send(server_, packet);
}

}  // namespace mesquite::games::quake1
