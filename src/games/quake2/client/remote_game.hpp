// A game on another program's server, over UDP.
#pragma once

#include "games/quake2/client/live_game.hpp"
#include "net/udp_socket.hpp"

namespace mesquite::games::quake2 {

class RemoteGame final : public LiveGame {
 public:
  // Waits a few seconds for the server to accept. Throws DataError.
  RemoteGame(std::shared_ptr<const Assets> assets, const game::Setup& setup);
  RemoteGame(const RemoteGame&) = delete;
  RemoteGame& operator=(const RemoteGame&) = delete;
  ~RemoteGame() override;

  game::Source source() const override { return game::Source::Server; }

 private:
  RemoteGame(std::shared_ptr<const Assets> assets, const game::Setup& setup, const net::Address& server);
  RemoteGame(std::shared_ptr<const Assets> assets, const game::Setup& setup, const net::Address& server,
             net::UdpSocket socket);

  game::StepResult advance(const game::Command& command) override;
  void listen();
  void flush();

  net::Address server_;
  net::UdpSocket socket_;
  std::uint32_t last_heard_ = 0;  // In steps.
  std::string last_words_;        // Which say why, if the server then dismisses the player.
};

}  // namespace mesquite::games::quake2
