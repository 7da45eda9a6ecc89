// The program in a window: all that the command line needs of it.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "catalog/catalog.hpp"
#include "game/setup.hpp"
#include "render/surface.hpp"

namespace mesquite::player {

struct Size {
  int width = 0;
  int height = 0;
};

struct Options {
  // If it names no game and no file, and nothing below needs one, the chooser opens. The folders from the settings are
  // added to it. A demo among its files or demos is watched.
  catalog::Request request;

  game::Setup setup;           // For every new game. The menus fill in the map and the skill.
  bool start_at_once = false;  // Skip the title.

  std::string builtin_demo;      // To watch: "DEMO1".
  bool time_demo = false;        // One frame for each step, flat out, and then return.
  std::filesystem::path record;  // Starts at once, and writes the demo there.
  std::filesystem::path load;    // A saved game.
  bool watch = false;            // Reload the mods whenever they change.

  std::filesystem::path terrain;  // To fly over, in place of all the above.

  // These override the settings for this run alone.
  std::optional<Size> size;
  std::optional<bool> fullscreen;
  std::optional<bool> classic;  // 320x200, shown at 4:3.
  std::optional<render::Backend> renderer;
  std::optional<int> terrain_window;
  std::optional<int> terrain_memory;
  std::size_t threads = 0;
  bool sound = true;
  bool music = true;

  std::optional<std::size_t> frames;  // Return after showing this many.

  // Is given each line that a game with its own menus prints on its console.
  std::function<void(std::string_view line)> echo = [](std::string_view) {};
};

struct Outcome {
  std::size_t steps = 0;
  std::size_t frames = 0;
  double seconds = 0;  // From the first frame to the last.
};

// Returns when the player quits. Throws DataError if there is no display, if something named in `options` cannot be
// used, or if the recording cannot be written.
Outcome play(const Options& options, const Diagnostics& warn);

// Where a game's saves are kept, with what its console reads and writes.
std::filesystem::path user_folder_of(const game::Identity& identity);

// For files that can be made again.
std::filesystem::path cache_folder();

// The folders that the user has added in the settings, for catalog::Request::folders.
std::vector<std::filesystem::path> game_folders(const Diagnostics& warn);

// What `mesquite doctor` prints and the sign-on screen shows.
struct Machine {
  std::vector<std::string> processor_features;
  unsigned processors = 0;
  std::string display;  // Or why there is none; likewise `sound`.
  std::string sound;
  std::vector<std::string> controllers;
  std::filesystem::path settings_file;
  std::filesystem::path data_folder;           // Holds saves and screenshots.
  std::vector<std::filesystem::path> folders;  // Where games were looked for.
  std::vector<catalog::FoundGame> games;
};

// Needs no display, and opens no window.
Machine describe_machine(const Diagnostics& warn);

// As lines of text. With no game found, it ends with how to get a free one.
std::string to_text(const Machine& machine);

}  // namespace mesquite::player
