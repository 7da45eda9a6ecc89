// One game, without a window, a clock or a sound device: step it, read it, draw it and copy it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace mesquite::library {
struct Access;
struct Library;
struct Moment;
class Session;
}  // namespace mesquite::library

namespace mesquite::inline v1 {

// A file, map or snapshot cannot be used, or a game cannot go on. It reads "WHERE: CAUSE. REMEDY". An argument that is
// wrong in itself throws std::invalid_argument instead.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Hears of data that is used all the same. It may be called from any thread.
using Warn = std::function<void(const std::string& warning)>;

// A game's data, with its mods. It never changes, and any number of games on any threads share it. So do its copies.
class Content {
 public:
  // `game` is a file, a folder, a zip or an id such as "freedoom2". If it is empty, it is worked out from the mods.
  explicit Content(const std::string& game, const std::vector<std::filesystem::path>& mods = {}, const Warn& warn = {});

  const std::string& id() const;
  const std::string& name() const;
  // What each value in Canvas::labels stands for.
  std::vector<std::string> label_names() const;

 private:
  friend library::Access;
  std::shared_ptr<const library::Library> library_;
};

struct Setup {
  std::string map;           // "E1M1", "MAP07", "7" or "start". Empty for the first.
  std::optional<int> skill;  // As the game numbers it.
  // The rule switches of the command line: {"nomonsters", ""}, {"class", "mage"}.
  std::map<std::string, std::string> options;
  bool records = true;  // For Game::demo, at 16 bytes a tic.
};

// What the player does in each tic. A game ignores what it has no use for.
struct Action {
  float forward = 0;  // From -1 to 1, as is the next.
  float right = 0;
  float turn = 0;  // Degrees to the left, up to 180 either way.
  float look = 0;  // Degrees upwards, up to 90 either way.
  bool fire = false;
  bool use = false;
  bool jump = false;
  bool run = false;
  int weapon = 0;  // The number on its key, or 0 for no change.
  int item = 0;    // To use from an inventory, as the game numbers them, or 0.
};

// Where to draw. Each span is empty, or holds the whole picture, row by row from the top.
struct Canvas {
  int width = 160;
  int height = 120;
  bool has_status_bar = false;

  std::span<std::uint8_t> colour;  // Red, green and blue for each pixel, as in `automap`.
  std::span<std::uint8_t> grey;
  std::span<float> depth;  // Along the view's axis, in the map's units.
  std::span<std::uint16_t> labels;
  std::span<std::uint8_t> automap;
};

// A game as it once was. It never changes, so its copies share it, on any threads.
class Snapshot {
 public:
  // Throws Error if the bytes are damaged, or belong to other content.
  Snapshot(const Content& content, std::span<const std::uint8_t> bytes);

  // For another process, or a later version of the library.
  std::vector<std::uint8_t> bytes() const;

 private:
  friend library::Access;
  explicit Snapshot(std::shared_ptr<const library::Moment> moment) : moment_(std::move(moment)) {}
  std::shared_ptr<const library::Moment> moment_;
};

// A column of `mesquite demo trace`.
struct Column {
  std::string name;
  std::variant<std::int64_t, double, std::string> value;
};

// One player's game of the Doom family, Wolfenstein 3D or Quake. One thread at a time may use it.
class Game {
 public:
  // It has run two tics, in which the player enters.
  explicit Game(const Content& content, const Setup& setup = {});
  Game(Game&& other) noexcept;
  Game& operator=(Game&& other) noexcept;
  ~Game();

  double tic_seconds() const;
  // Throws Error if the game's own code or data has failed. Only `restore` gets it going again.
  void step(const Action& action, int tics = 1);

  // In the same order.
  const std::vector<std::string>& variable_names() const;
  std::span<const double> variables() const;
  double variable(std::string_view name) const;
  // With checksums of all that moves.
  std::vector<Column> trace() const;

  void draw(const Canvas& canvas);

  Snapshot snapshot() const;
  // Of any game of the same content. If it throws, this game is unchanged.
  void restore(const Snapshot& snapshot);

  // All that has happened, in the original game's format.
  std::vector<std::uint8_t> demo() const;
  // The file is written whole or not at all.
  void save_demo(const std::filesystem::path& path) const;

 private:
  friend library::Access;
  explicit Game(std::unique_ptr<library::Session> session);
  std::unique_ptr<library::Session> session_;
};

}  // namespace mesquite::inline v1
