// A game that brings its own menus, console and key bindings, and so takes the whole window and sees every key.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/game.hpp"
#include "game/preferences.hpp"
#include "game/setup.hpp"
#include "scene/frame.hpp"
#include "scene/viewport.hpp"

namespace mesquite::game {

// What a shell is told of the program around it.
struct Surroundings {
  scene::Viewport viewport;
  bool is_fullscreen = false;
  // It follows them, and changes them as its own menus are used. It applies the gamma and the volumes itself.
  Preferences* preferences = nullptr;
  bool is_held = false;  // A game or a demo that can wait stands still.
  double demo_speed = 1;
  std::int64_t calendar_seconds = 0;  // Since 1970.
  std::function<std::string()> clipboard = [] { return std::string(); };
  // It is called now and then during a long step, such as loading a map. The host may `describe` and show a frame.
  std::function<void()> interlude = [] {};
};

// Each from -1 to 1.
struct StickPositions {
  float forward = 0;
  float right = 0;
  float turn_right = 0;
  float look_down = 0;
};

struct ShellWish {
  enum class Kind : std::uint8_t { Quit, Screenshot, FillScreen, UseWindow, ChangeMod };

  Kind kind = Kind::Quit;
  std::string mod;  // Its folder. Empty for the game alone.
  Setup setup;      // To begin with, under that mod.
  int width = 0;    // Of the window. Zero leaves its size alone.
  int height = 0;
};

// An input that it has no use for, or only one that a demo's controls may share.
struct SpareInput {
  enum class Kind : std::uint8_t { Press, Repeat, PressInMenus, Release };

  Kind kind = Kind::Press;
  std::string input;
};

struct DemoPlace {
  std::string file;
  Seconds position{};
  Seconds length{};  // It waits there. Zero for a timed demo.
};

struct ShellState {
  std::string activity;  // For the window's title: "oa_dm1 (paused)".
  std::optional<DemoPlace> demo;
  bool is_playing = false;
  bool can_wait = false;
  std::optional<std::size_t> bytes_recorded;  // Until the recording that its setup asked for has ended.
  bool captures_mouse = false;
  bool takes_text = false;
  bool is_timed = false;  // Frames follow each other flat out.
  int frame_limit = 0;    // In frames a second. Zero leaves it to the host.
};

struct Timing {
  std::size_t frames = 0;
  double seconds = 0;
};

// Keeps its Content alive. A game that fails is ended and the menus say why, so DataError is thrown only if the menus
// themselves cannot run.
class Shell {
 public:
  virtual ~Shell() = default;

  // Keys and buttons are named as the platform names them. All input takes effect in the next `advance`.
  virtual void press(std::string_view input) = 0;
  virtual void release(std::string_view input) = 0;
  virtual void release_all() = 0;
  virtual void type(std::string_view utf8) = 0;
  virtual void move_mouse(int right, int down) = 0;
  virtual void move_sticks(const StickPositions& sticks) = 0;

  // As if the user had typed it.
  virtual void execute(std::string_view text) = 0;
  // Ends what is being played, and shows the message in the menus.
  virtual void complain(std::string_view message) = 0;

  // Both take effect in the next `advance`. This one throws DataError if the file is no demo.
  virtual void watch(File demo) = 0;
  virtual void seek(Seconds position) = 0;

  // `elapsed` is real time, however long.
  virtual void advance(Seconds elapsed, const Surroundings& surroundings) = 0;
  // Once after each `advance`. The frame borrows from the shell until the next.
  virtual void describe(scene::Frame& frame) = 0;

  virtual ShellState state() const = 0;
  virtual std::vector<ShellWish> take_wishes() = 0;
  virtual std::vector<SpareInput> take_spare_inputs() = 0;
  // With Purpose::Record, the first game as a demo, so far. Empty until that has begun.
  virtual Bytes recording() const = 0;
  // What its console has shown since the last call, as plain text.
  virtual std::string take_printed() = 0;
  // Of the last demo that was timed to its end.
  virtual std::optional<Timing> timing() const = 0;

  // Leaves any server, and stores the settings and any recording. Throws DataError.
  virtual void finish() = 0;
};

}  // namespace mesquite::game
