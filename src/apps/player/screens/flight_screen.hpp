// Flying and walking over a terrain.
#pragma once

#include <filesystem>

#include "apps/player/input/input_state.hpp"
#include "apps/player/screens/screen.hpp"
#include "terrain/page_file.hpp"
#include "terrain/pilot.hpp"

namespace mesquite::player {

class FlightScreen final : public Screen {
 public:
  // Throws DataError.
  FlightScreen(const std::filesystem::path& path, const Settings& settings, const Diagnostics& warn);

  void handle(const platform::Event& event) override;
  void advance(Seconds elapsed) override;
  Presentation presentation() const override;
  game::Wipe describe(const scene::Viewport& viewport, scene::Frame& frame) override;

 private:
  std::string name_;
  terrain::PageFile file_;
  terrain::Landscape landscape_;
  terrain::Pilot pilot_;
  scene::TerrainView view_;
  InputState input_;
  bool has_focus_ = true;
  Seconds help_time_left_;
};

}  // namespace mesquite::player
