// What fills the window: the chooser, the sign-on screen, a game or a flight.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "apps/player/pacing.hpp"
#include "apps/player/player.hpp"
#include "game/front_end.hpp"
#include "platform/events.hpp"
#include "render/steps/canvas.hpp"
#include "scene/frame.hpp"

namespace mesquite::player {

// What a screen asks of the program around it.
struct Errand {
  enum class Kind : std::uint8_t { Quit, ShowChooser, ShowSignOn, PlayGame, TakeScreenshot };

  Kind kind;
  std::string subject;  // The game's file, or the screenshot's name.
};

struct Presentation {
  std::string title;  // For the window, before the program's name.
  bool captures_mouse = false;
  bool takes_text = false;
  bool classic = false;
  bool is_timed = false;        // Frames follow each other flat out.
  bool applies_levels = false;  // Its frames have the gamma and the volumes in them already.
  int frame_limit = 0;          // In frames a second. Zero leaves it to the settings.
};

class Screen {
 public:
  virtual ~Screen() = default;

  // If it throws DataError, the player is told and the screen goes on.
  virtual void handle(const platform::Event& event) = 0;
  virtual void advance(Seconds elapsed) = 0;

  virtual Presentation presentation() const = 0;
  // Fills a cleared frame, and says how it is to replace the last one.
  virtual game::Wipe describe(const scene::Viewport& viewport, scene::Frame& frame) = 0;
  // Pixels that it drew itself while describing, if any. The frame then has only fills, to go over them.
  virtual const render::steps::Canvas* backdrop() const { return nullptr; }

  // These two throw DataError. This one returns false if the files are not for it.
  virtual bool take_dropped(const std::vector<std::filesystem::path>& /*paths*/) { return false; }
  // Before it is left, it stores what it must.
  virtual void finish() {}
  // Adds what it knows of the run.
  virtual void report(Outcome& /*outcome*/) const {}

  std::vector<Errand> take_errands() { return std::exchange(errands_, {}); }

 protected:
  void ask_for(Errand::Kind kind, std::string subject = {}) { errands_.push_back({kind, std::move(subject)}); }

 private:
  std::vector<Errand> errands_;
};

}  // namespace mesquite::player
