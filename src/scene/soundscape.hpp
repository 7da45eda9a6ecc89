// What should be heard now. A mixer starts what is new in the list and stops what has left it, so seeking, rewinding
// and changing games need no messages of their own. Each game works out its own distance and panning.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "formats/sound.hpp"

namespace mesquite::scene {

// One playing of a sound, told from others by its address. It plays once, however long it stays listed.
struct SoundCue {
  std::shared_ptr<const formats::Sound> sound;
  float pitch = 1;
  bool can_bend = false;
};

struct Voice {
  std::shared_ptr<const SoundCue> cue;
  float left = 1;  // Gains, from 0 to 1.
  float right = 1;
  float bend = 1;  // Multiplies the pitch of a cue that can bend, by a half to two.
};

// One playing of a song, told from others by its address.
struct MusicCue {
  formats::Song song;
  bool loops = true;
  std::optional<formats::Song> intro;  // Played once, first. Both it and the song must then be recordings.
};

struct Soundscape {
  std::vector<Voice> voices;
  std::shared_ptr<const MusicCue> music;
  bool music_paused = false;
  float music_gain = 1;
};

}  // namespace mesquite::scene
