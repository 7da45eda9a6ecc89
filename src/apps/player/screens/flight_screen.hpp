// Flying and walking over a terrain.
#pragma once

#include <filesystem>

#include "apps/player/input/input_state.hpp"
#include "apps/player/screens/plain_screen.hpp"
#include "terrain/page_file.hpp"
#include "terrain/pilot.hpp"

namespace mesquite::player {

class FlightScreen final : public PlainScreen {
 public:
  // Throws DataError.
  FlightScreen(const std::filesystem::path& path, Settings& settings, const Diagnostics& warn);

  void advance(Seconds elapsed) override;
  Presentation presentation() const override;
  game::Wipe describe(const scene::Viewport& viewport, scene::Frame& frame) override;

 private:
  void press(const platform::Press& press) override;
  void move_mouse(const platform::MouseMotion& motion) override;
  void release(const std::string& input) override { input_.release(input); }
  void release_all() override { input_.release_all(); }
  void move_sticks(const platform::Sticks& sticks) override { input_.move_sticks(sticks); }
  std::string game_id() const override { return "terrain"; }
  bool is_playing() const override { return true; }
  void perform(Action action) override;

  bool is_held() const { return is_paused_ || menu().is_open(); }
  void describe_readouts(const scene::Viewport& viewport, scene::Frame& frame) const;

  std::string name_;
  terrain::PageFile file_;
  terrain::Landscape landscape_;
  terrain::Pilot pilot_;
  scene::TerrainView view_;
  InputState input_;
  bool is_paused_ = false;
  Seconds help_time_left_;
};

}  // namespace mesquite::player
