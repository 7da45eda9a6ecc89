// How a game starts, and a recording of one.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "game/controls.hpp"

namespace mesquite::game {

enum class Purpose : std::uint8_t {
  Play,
  Record,  // Only what the game's demo format can hold is allowed: no cheats, and perhaps coarser turning.
  Replay,
};

struct Setup {
  // As the game names it ("E1M1"), or as numbers ("7", "1 7"). Empty for the first, or for a mod's first.
  std::string map;
  std::optional<int> skill;  // As the game numbers it for players.
  int seats = 1;
  Purpose purpose = Purpose::Play;
  // The game's own switches, named as their classic flags are: {"nomonsters", ""}, {"gameversion", "final"}.
  std::map<std::string, std::string, std::less<>> options;

  std::string orders;  // Console commands that set its variables.
  // In place of a map: "HOST:PORT", or a demo that holds a server's messages rather than players' commands.
  std::string server;
  std::optional<File> messages;

  bool has(std::string_view option) const { return options.contains(option); }
};

struct Demo {
  Setup setup;
  Seat watched = 0;
  std::vector<Command> commands;  // One per seat for each step.

  // What the recorder noted about its files, if anything.
  std::string recorded_game;
  std::vector<std::string> recorded_mods;

  std::size_t steps() const { return commands.size() / setup.seats; }
  std::span<const Command> commands_at(std::size_t step) const {
    return std::span(commands).subspan(step * setup.seats, setup.seats);
  }
};

}  // namespace mesquite::game
