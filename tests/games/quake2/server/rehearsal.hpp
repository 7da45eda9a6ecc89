// A server with the example game, and clients that speak the protocol to it and do nothing more.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "games/quake2/assets.hpp"
#include "games/quake2/protocol/channel.hpp"
#include "games/quake2/protocol/codec.hpp"
#include "games/quake2/server/server.hpp"
#include "support/quake2_game.hpp"

namespace mesquite::games::quake2 {

std::shared_ptr<const Assets> assets_of(const test::NamedFiles& files);

// An address for documentation. No packet leaves the process.
Peer peer_numbered(std::uint8_t number);

struct Guest {
  Peer peer;
  Channel channel = Channel::to_server(7);
  std::vector<std::string> replies;  // Out of band.
  std::string printed;
  message::NewLevel level;
  std::map<int, std::string> config_strings;
  std::vector<EntityState> baselines = std::vector<EntityState>(max_entities);
  std::vector<std::shared_ptr<const message::Frame>> frames;
  std::vector<ServerMessage> events;
  std::size_t last_packet_size = 0;
  bool is_deaf = false;
  bool is_disconnected = false;

  const message::Frame& frame() const { return *frames.at(frames.size() - 1); }
  Vec3 origin() const { return units_of(frame().player.move.origin); }
  int barrels_in_sight() const;
};

class Rehearsal {
 public:
  explicit Rehearsal(const std::string& commands, const test::NamedFiles& files = test::example_game());

  // Goes through the whole handshake, and then waits a frame.
  Guest& join(const Peer& peer, const std::string& user_info = "\\name\\Guest\\rate\\25000");
  // The answers.
  std::string ask(const Peer& peer, std::string_view text);
  void send(Guest& guest, const ClientMessage& message);
  void order(Guest& guest, const std::string& text) { send(guest, request::Order{text}); }
  // A command of that length, then a frame, each time.
  void play(Guest& guest, UserCommand command, int frames = 1);
  void wait(int frames = 1);
  void shoot(Guest& guest, float yaw);
  // Carries packets until there are none.
  void deliver();
  // What the server prints for these commands.
  std::string console(std::string_view commands);

  Server server;

 private:
  void hear(Guest& guest, ByteSpan packet);
  void heed(Guest& guest, ServerMessage message);

  std::deque<Guest> guests_;
};

}  // namespace mesquite::games::quake2
