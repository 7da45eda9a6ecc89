// The way between a server and a client in the same program.
#pragma once

#include <deque>

#include "base/bytes.hpp"

namespace mesquite::games::quake3 {

// Whole datagrams, as they would be on the network.
struct Loopback {
  std::deque<Bytes> to_server;
  std::deque<Bytes> to_client;
};

}  // namespace mesquite::games::quake3
