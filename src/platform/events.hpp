// What the player does, free of SDL. Keys and buttons go by name, as in the settings: "W", "Mouse Left", "Pad A".
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace mesquite::platform {

// A key is named for its place on a US keyboard, so that W, A, S and D lie together in every layout.
struct Press {
  std::string input;
  char character = 0;  // What the key prints in the user's layout, without Shift, if that is ASCII.
  bool repeat = false;
  bool with_alt = false;
};

struct Release {
  std::string input;
};

// Only while the window has been asked for text.
struct Text {
  std::string utf8;
};

struct MouseMotion {
  int right = 0;  // In the mouse's own counts.
  float x = 0;    // The pointer's place, in canvas units.
  float y = 0;
  int down = 0;  // As `right`.
};

// Each from -1 to 1, with the dead zone taken out.
struct Sticks {
  float forward = 0;
  float right = 0;
  float turn_right = 0;
  float look_down = 0;
};

struct ControllerChange {
  std::string name;
  bool connected = false;
};

// Files that are dropped together come together.
struct FileDrop {
  std::vector<std::filesystem::path> paths;
};

struct Focus {
  bool gained = false;
};

// The window was closed, or the process was sent SIGINT, SIGTERM or SIGHUP.
struct Quit {};

using Event = std::variant<Press, Release, Text, MouseMotion, Sticks, ControllerChange, FileDrop, Focus, Quit>;

// The name as events spell it, from any letter case; nothing if no key or button has it.
std::optional<std::string> input_named(std::string_view name);

inline bool is_on_controller(std::string_view input) { return input.starts_with("Pad "); }

}  // namespace mesquite::platform
