// A server with an environment to itself, started from a Setup.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "games/quake3/server/server.hpp"

namespace mesquite::games::quake3 {

struct HeadlessServer {
  HeadlessServer(std::shared_ptr<const Assets> assets, const game::Setup& setup, UserFiles files = {});

  // These three throw DataError and GameFault.

  // Runs the setup's orders. Those that need a map wait for `start`.
  void prepare(const game::Setup& setup);
  // The setup's map, or else one that the orders have started, or else the game's first.
  void start(const game::Setup& setup);
  void advance(int milliseconds);

  std::string printed;
  Environment environment;
  Server server;

 private:
  std::vector<std::pair<std::string, Author>> put_off_;
  bool has_started_ = false;
};

}  // namespace mesquite::games::quake3
