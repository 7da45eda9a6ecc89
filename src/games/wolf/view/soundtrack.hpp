// What the player hears: effects placed left and right, and each screen's tune.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "games/wolf/session.hpp"
#include "scene/soundscape.hpp"

namespace mesquite::games::wolf::view {

// Chunks of AUDIOT, by Title.
namespace tunes {
inline constexpr std::array title{268, 266};
inline constexpr std::array menu{275, 257};
inline constexpr std::array scores{284, 263};
inline constexpr std::array tally{277, 259};
inline constexpr std::array victory{285, 249};
inline constexpr std::array collapse{285, 250};
}  // namespace tunes

std::shared_ptr<const scene::MusicCue> cue_for(const Assets& assets, int chunk);

class Soundtrack {
 public:
  void observe(const Session& session);
  void stop_effects() { channels_.clear(); }
  void describe(const Session& session, scene::Soundscape& soundscape);

 private:
  struct Channel {
    SoundEvent event;
    std::shared_ptr<const scene::SoundCue> cue;
    int priority = 0;
    int ticks_left = 0;
    int ticks_held = 0;  // While its notes last, a synthesised sound gives way only to one that is no less important.
  };

  void start(const SoundEvent& event, const Effect& effect);

  std::vector<Channel> channels_;
  int tune_ = 0;
  std::shared_ptr<const scene::MusicCue> music_;
};

}  // namespace mesquite::games::wolf::view
