// The map's state and keys: what has been seen and marked, and where its camera is.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/archive.hpp"
#include "game/controls.hpp"
#include "games/sector/view/motion.hpp"

namespace mesquite::games::sector::inline view {

struct MapCamera {
  Point centre;
  Fixed scale;  // Canvas units for each of the map's.
};

void fields(auto& archive, MapCamera& camera) { archive(camera.centre, camera.scale); }

// What the cheat adds.
enum class Revealed : std::uint8_t { Nothing, Lines, LinesAndThings, Count };

// All of the map that is saved.
struct Chart {
  static constexpr std::size_t most_marks = 10;

  bool open = false;
  bool follows = true;
  bool overview = false;
  bool grid = false;
  Revealed revealed = Revealed::Nothing;
  MapCamera camera;
  std::vector<std::uint8_t> lines_seen;
  std::array<std::optional<Point>, most_marks> marks;
  std::uint8_t next_mark = 0;

  std::size_t last_mark() const { return (next_mark + most_marks - 1) % most_marks; }
};

void fields(auto& archive, Chart& chart) {
  archive(chart.open, chart.follows, chart.overview, chart.grid, chart.revealed, chart.camera, chart.lines_seen,
          chart.marks, chart.next_mark);
}

// What a key did, for the game to say in its own words.
enum class MapNews : std::uint8_t { None, FollowOn, FollowOff, GridOn, GridOff, Marked, MarksCleared };

class Automap {
 public:
  const Chart& chart() const { return chart_; }
  // For the renderer to fill in.
  std::span<std::uint8_t> lines_seen() { return chart_.lines_seen; }

  // Forgets the last level, but not the player's choices.
  void enter(const Level& level);
  void close() { chart_.open = false; }
  void reveal_more();

  // Before each tic. An open map that does not follow the player takes the movement keys.
  MapNews steer(game::Controls& controls, Point player);
  // After each tic.
  void observe();

  MapCamera camera(const Moment& moment, Point player) const;

  // For the level last entered. If it throws DataError, nothing has changed.
  void restore(ArchiveReader& archive);

 private:
  MapNews take_presses(Flags<game::Button> pressed);
  void move_camera(game::Controls& controls);
  void keep_in_bounds();

  Chart chart_;
  Box bounds_;
  MapCamera whole_map_;
  // As the last two tics left it.
  MapCamera camera_before_;
  MapCamera camera_settled_;
};

}  // namespace mesquite::games::sector::inline view
