// A map run without a player's controls, for tests and tools: the state after exact inputs, or the view from a point.
#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "game/inspector.hpp"
#include "scene/frame.hpp"

namespace mesquite::game {

using Point = std::array<double, 3>;

struct Shot {
  Point eye{};
  double pitch = 0;  // In degrees, positive downwards.
  double yaw = 0;
  double field_of_view = 90;  // Across the picture.
  double seconds = 0;         // On the level's clock.
  bool is_world_only = false;
  bool has_coloured_light = false;  // The original software renderers had none.
};

// Keeps its Content alive. Its functions throw DataError, for a fault in the game too.
class Probe {
 public:
  virtual ~Probe() = default;

  virtual std::vector<std::string> input_columns() const = 0;
  // Before the first step, which is when the player enters.
  virtual void start_at(const Point& place) = 0;
  // With a value for each column.
  virtual void step(std::span<const double> input) = 0;

  // The player's state.
  virtual void inspect(Inspector& inspector) const = 0;
  // How many of each thing the level has.
  virtual void count(Inspector& inspector) const = 0;

  // Runs on to the shot's time, and fills a cleared frame.
  virtual void describe(const Shot& shot, const scene::Viewport& viewport, scene::Frame& frame) = 0;
};

}  // namespace mesquite::game
