// A game's console: its variables, key bindings and scripts. It outlasts the games that are started from it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/game.hpp"
#include "game/setup.hpp"
#include "scene/frame.hpp"

namespace mesquite::game {

// Who wrote a command, from the most trusted to the least.
enum class Author : std::uint8_t {
  User,
  Mod,       // Its scripts and its program. It cannot choose a server.
  Stranger,  // A server or a demo. It can change only how things look, and what the player does.
};

// What a console asks of the program around it. A name is that of a plain file, and never a path.
struct Wish {
  // clang-format off
  enum class Kind : std::uint8_t {
    Play, Connect, Disconnect, Watch, TimeDemo, Record, StopRecording, Save, Load, Screenshot, Pause, Quit,
    MainMenu, SaveMenu, LoadMenu, OptionsMenu, Help,
  };
  // clang-format on

  Kind kind = Kind::Play;
  std::string name;  // Of the demo, the save or the server.
  std::string map;   // Without one, a recording is of the game in progress.
  std::string demo_extension;
};

struct KeyPress {
  std::string_view input;  // As the platform names it.
  bool is_repeat = false;
  bool is_in_use = false;  // The program's own settings give it a meaning in this game.
};

// Keeps its Content alive. Frames borrow from it.
class Console {
 public:
  virtual ~Console() = default;

  // It is obeyed from the next `advance` on.
  virtual void execute(std::string_view text, Author author) = 0;
  // `playing` is what decides the game in progress, if there is one.
  virtual void advance(Seconds elapsed, std::optional<Source> playing) = 0;
  virtual std::vector<Wish> take_wishes() = 0;

  // While it is open, it takes every key.
  virtual bool is_open() const = 0;
  // Returns whether the key was for it.
  virtual bool press(const KeyPress& key) = 0;
  virtual void release(std::string_view input) = 0;
  virtual void type(std::string_view utf8) = 0;

  // Gives a new game its variables.
  virtual void prepare(Setup& setup) const = 0;
  // Adds what its bindings and commands ask of this step.
  virtual void steer(Controls& controls) = 0;
  virtual bool has_orders() const = 0;

  virtual float number(std::string_view variable) const = 0;
  // The name of a key that is bound to just that, in any letter case. Empty if there is none.
  virtual std::string key_for(std::string_view command) const = 0;
  virtual void print(std::string_view text) = 0;
  // What has been printed since the last call.
  virtual std::string take_printed() = 0;

  // On top of what the frame holds.
  virtual void describe(const scene::Viewport& viewport, scene::Frame& frame) const = 0;

  // Keeps what the user has changed, for next time. Throws DataError.
  virtual void store() = 0;
};

}  // namespace mesquite::game
