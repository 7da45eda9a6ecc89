// What a program's server, client and modules share: files, variables, commands and somewhere to print.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/setup.hpp"
#include "games/quake3/assets.hpp"
#include "games/quake3/common/commands.hpp"
#include "games/quake3/common/cvars.hpp"
#include "games/quake3/files/user_files.hpp"

namespace mesquite::games::quake3 {

// How modules are run: the options `vm` and `trace-syscalls` of a Setup.
struct MachineChoice {
  // Unless told, byte code is compiled, and a native library is loaded only if it is the installed game's.
  enum class Kind : std::uint8_t { Automatic, Interpret, Jit, Native };

  Kind kind = Kind::Automatic;
  bool traces_calls = false;  // To the assets' Diagnostics.

  // Throws DataError.
  static MachineChoice of(const game::Setup& setup);
};

// It defines the commands that concern it alone: set, seta, setu, sets, reset, toggle, vstr, exec, echo, wait,
// cvarlist, cmdlist, path, and a variable's name.
struct Environment {
  Environment(std::shared_ptr<const Assets> game_assets, MachineChoice machine_choice, UserFiles files = {});
  Environment(const Environment&) = delete;
  Environment& operator=(const Environment&) = delete;

  // The user's own file, or else the game's. Throws DataError.
  std::optional<File> find_file(std::string_view path) const;
  // Those in a folder and the two levels below it, without the folder's name. The ending "/" lists folders.
  std::vector<std::string> list_files(std::string_view folder, std::string_view ending) const;

  std::shared_ptr<const Assets> assets;  // A client changes it for a pure server, while none of its modules runs.
  MachineChoice machine;
  UserFiles user_files;
  Cvars cvars;
  Commands commands;
  // Text with colours, in pieces that need not be lines.
  std::function<void(std::string_view)> print = [](std::string_view) {};
  // The modules' clock. The owner moves it on: nothing here reads a real one.
  std::int32_t milliseconds = 0;
  // In seconds since 1970, for the dates that modules show and log. Zero keeps a run repeatable.
  std::int64_t calendar_start = 0;
};

}  // namespace mesquite::games::quake3
