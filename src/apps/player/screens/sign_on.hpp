// What was detected, shown without any game's data. With no game found, it also says how to get one.
#pragma once

#include <functional>
#include <string>

#include "apps/player/player.hpp"
#include "apps/player/screens/screen.hpp"

namespace mesquite::player {

class SignOn final : public Screen {
 public:
  // The sound device may still be opening, so `sound` is asked each frame.
  SignOn(Machine machine, std::function<std::string()> sound);

  void handle(const platform::Event& event) override;
  void advance(Seconds elapsed) override;
  Presentation presentation() const override { return {.title = machine_.games.empty() ? "No game found" : ""}; }
  game::Wipe describe(const scene::Viewport& viewport, scene::Frame& frame) override;

 private:
  Machine machine_;
  std::function<std::string()> sound_;
  bool was_shown_ = false;
  bool knows_controllers_ = false;
  int first_line_ = 0;
};

}  // namespace mesquite::player
