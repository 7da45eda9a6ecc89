// All that differs between one game's console and another's.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/console.hpp"
#include "games/brush/variables.hpp"
#include "vfs/file_tree.hpp"

namespace mesquite::games::console {

class Command;

using Font = std::array<formats::Picture, 256>;

struct CommandEntry {
  std::string_view name;
  void (*obey)(const Command& command);
  game::Author least_trusted = game::Author::Mod;
};

struct Customs {
  std::shared_ptr<const vfs::FileTree> files;
  std::vector<std::string> maps;
  std::string_view default_script;  // It counts as part of default.cfg, and runs before anything else.
  std::string_view first_script;
  std::string_view demo_extension;
  double step_seconds = 0;

  std::span<const brush::DefaultValue> server_variables;
  std::span<const brush::DefaultValue> view_variables;    // A stranger may set only these.
  std::span<const brush::DefaultValue> player_variables;  // Any server is told of these, by `set NAME VALUE u`.
  // More orders for a new game, if it needs any.
  std::string (*introduce)(const brush::Variables& variables) = nullptr;

  std::span<const CommandEntry> commands;  // They hide common ones of the same names.
  std::vector<std::string_view> server_commands;
  bool forwards_any_command = false;  // Its games have commands that the console cannot know.
  bool expands_variables = false;     // As in `echo $name`.

  bool binds_weapon_keys = false;                // The program's key for weapon 2 does what is bound to "2".
  std::span<const std::string_view> taken_keys;  // Their default bindings do not give way to the program's.

  std::shared_ptr<const Font> font;
  // Covers the target's width, down to that height on the canvas.
  std::function<void(const scene::Viewport& viewport, float foot, scene::Frame& frame)> describe_backdrop;
};

}  // namespace mesquite::games::console
