// A client's side of joining a server and staying with it from level to level. It sees packets, but no socket.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "games/brush/variables.hpp"
#include "games/quake2/client/listener.hpp"
#include "games/quake2/protocol/channel.hpp"

namespace mesquite::games::quake2 {

// What a server is told of a player, at first.
std::span<const brush::DefaultValue> player_variables();

class Connection {
 public:
  enum class Stage : std::uint8_t { AskingForChallenge, AskingToJoin, SigningOn, Playing, Dismissed };

  // See `client_tag`.
  explicit Connection(std::uint16_t tag);

  Stage stage() const { return stage_; }
  bool has_joined() const { return stage_ >= Stage::SigningOn; }
  const Channel& channel() const { return channel_; }

  // Starts again from the beginning.
  void rejoin();
  void set_user_info(std::string_view key, std::string_view value);
  // For the server's game. Past a limit on what is waiting, it is dropped.
  void order(const std::string& command);

  // Throws DataError if the server refuses, if it says what cannot be understood, or if its map is not ours.
  void receive(ByteSpan packet, Listener& listener);

  // While Playing.
  void send_move(const UserCommand& command, const Decoder& decoder);
  // Sends whatever is owed. With `insists` there is a packet in any case, in case the last was lost.
  void send_owed(bool insists);
  void send_farewell();
  std::vector<Bytes> take_packets() { return std::exchange(packets_, {}); }

 private:
  void receive_text(std::string_view text, const Listener& listener);
  void follow(const brush::CommandLine& direction, Listener& listener);
  void send_reliable(const ClientMessage& message);

  std::uint16_t tag_;
  std::string user_info_;
  Stage stage_ = Stage::AskingForChallenge;
  bool owes_request_ = true;
  int challenge_ = 0;
  Channel channel_;
  std::array<UserCommand, 3> last_commands_{};
  std::vector<Bytes> packets_;
};

}  // namespace mesquite::games::quake2
