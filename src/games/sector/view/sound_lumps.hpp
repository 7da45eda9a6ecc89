// A view's sound effects and music, by the names of their lumps.
#pragma once

#include <map>
#include <memory>

#include "base/error.hpp"
#include "scene/soundscape.hpp"
#include "vfs/wad_stack.hpp"

namespace mesquite::games::sector::inline view {

// Null if the lump is absent or silent, or damaged, which is a warning.
std::shared_ptr<const formats::Sound> load_effect(const vfs::WadStack& wads, Name8 lump, const Diagnostics& warn);
// A new playing of the song, or null if it is absent.
std::shared_ptr<const scene::MusicCue> cue_song(const vfs::WadStack& wads, Name8 lump, bool loops);

class SoundLumps {
 public:
  // Both must outlive it.
  SoundLumps(const vfs::WadStack& wads, const Diagnostics& warn) : wads_(wads), warn_(warn) {}

  // Decoded once.
  const std::shared_ptr<const formats::Sound>& effect(Name8 lump);
  // The same cue for as long as the song stays the same.
  const std::shared_ptr<const scene::MusicCue>& song(Name8 lump, bool loops = true);

 private:
  const vfs::WadStack& wads_;
  const Diagnostics& warn_;
  std::map<Name8, std::shared_ptr<const formats::Sound>> effects_;
  Name8 playing_;
  std::shared_ptr<const scene::MusicCue> cue_;
};

}  // namespace mesquite::games::sector::inline view
