// A game that is played only by others, over a network.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "game/game.hpp"

namespace mesquite::game {

struct Hosting {
  std::string address = "127.0.0.1";
  std::optional<std::uint16_t> port;  // Otherwise the game's usual one. Zero is any that is free.
  int player_slots = 8;

  // For a game that has bots, and whose server has a console of its own.
  int bots = 0;
  std::filesystem::path user_folder;  // It reads scripts there, and writes logs. Empty for nowhere.
  std::int64_t calendar_seconds = 0;  // Since 1970.
  // Each step is a whole frame, and the match is the same every time: it heeds neither the calendar nor the folder.
  bool is_trial = false;
};

// Keeps its Content alive. Its players are told when it ends.
class DedicatedServer {
 public:
  virtual ~DedicatedServer() = default;

  // Where it listens, as "HOST:PORT".
  virtual std::string address() const = 0;
  virtual Seconds step_length() const = 0;

  // `orders` are commands from whoever runs it.
  virtual StepResult step(std::string_view orders) = 0;
  // What it has had to say since the last call, as plain text.
  virtual std::string take_reports() = 0;
  // Of all players together.
  virtual int frags() const = 0;
};

}  // namespace mesquite::game
