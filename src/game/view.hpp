// One watcher's side of a game: interpolation, status bar, map and sounds. No view can change its game.
#pragma once

#include <cstdint>
#include <optional>

#include "base/archive.hpp"
#include "game/controls.hpp"
#include "scene/frame.hpp"
#include "scene/viewport.hpp"

namespace mesquite::game {

class Console;

struct FrameTime {
  // From the step before the last, at 0, to the last, at 1.
  float fraction = 1;
  // For a live player: the mouse's turn that no step has taken yet. The view shows it at once.
  std::optional<float> pending_yaw_degrees;
  float pending_pitch_degrees = 0;
};

enum class Hud : std::uint8_t { StatusBar, Minimal, None };

struct ViewOptions {
  Hud hud = Hud::StatusBar;
  bool messages = true;
  bool crosshair = false;
};

class View {
 public:
  virtual ~View() = default;

  // From now on it heeds the console's variables, and hands it what the game says. The console must outlive it.
  virtual void attach(Console& /*console*/) {}

  // After every step, drawn or not.
  virtual void observe() = 0;
  // After the game has jumped, by Game::restore, copy_from or steps that were not observed.
  virtual void resynchronise() = 0;
  // Whether its world shows things, such as sparks, that are not in the game's state and are known only by observing.
  virtual bool shows_passing_events() const { return false; }

  // Before every step. It takes what is meant for the view, such as the map's keys, and adjusts the rest.
  virtual void steer(Controls& controls) = 0;

  // Fills a cleared frame.
  virtual void describe(const FrameTime& time, const scene::Viewport& viewport, const ViewOptions& options,
                        scene::Frame& frame) = 0;

  // What the view alone knows and a player would miss after loading, such as the parts of the map seen so far.
  virtual void save(ArchiveWriter& archive) const = 0;
  virtual void restore(ArchiveReader& archive) = 0;
};

}  // namespace mesquite::game
