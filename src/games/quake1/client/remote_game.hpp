// A game on another machine's server, over UDP.
#pragma once

#include "games/quake1/client/client_game.hpp"
#include "games/quake1/protocol/channel.hpp"
#include "net/udp_socket.hpp"

namespace mesquite::games::quake1 {

class RemoteGame final : public ClientGame {
 public:
  // Waits a few seconds for the server to accept. Throws DataError.
  RemoteGame(const std::shared_ptr<const Assets>& assets, const game::Setup& setup);
  RemoteGame(const RemoteGame&) = delete;
  RemoteGame& operator=(const RemoteGame&) = delete;
  ~RemoteGame() override;

  game::Source source() const override { return game::Source::Server; }
  // Both throw DataError.
  std::unique_ptr<game::Game> clone() const override;
  void copy_from(const game::Game& other) override;

 private:
  void join();
  bool is_accepted(ByteSpan packet);
  void exchange(const Intent& intent) override;
  void speak(const Intent& intent);
  void flush();

  net::Address server_;
  net::UdpSocket socket_;
  Channel channel_;
  bool has_precise_aim_ = false;
  ByteWriter unsent_;
  std::uint32_t last_heard_ = 0;  // In steps.
};

}  // namespace mesquite::games::quake1
