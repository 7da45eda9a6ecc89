// Shows the cinematic or the picture that stands in place of a level.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "formats/quake2/cinematic.hpp"
#include "games/quake2/assets.hpp"
#include "games/quake2/client/client_state.hpp"
#include "scene/frame.hpp"

namespace mesquite::games::quake2 {

class Projector {
 public:
  // One that is missing or damaged is reported, and is then black.
  Projector(const Assets& assets, const Interlude& interlude);

  // The frame borrows from it.
  void describe(double seconds, float volume, const scene::Viewport& viewport, scene::Frame& frame);

 private:
  void load(const File& file, bool is_picture);

  std::optional<formats::quake2::Cinematic> cinematic_;
  std::optional<std::size_t> shown_;
  formats::Picture picture_;
  formats::Palette palette_;
  std::vector<std::shared_ptr<const scene::SoundCue>> tracks_;  // One, or left and right.
};

}  // namespace mesquite::games::quake2
