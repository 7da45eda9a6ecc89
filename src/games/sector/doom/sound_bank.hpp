// A game's sound effects and songs. Immutable and thread-safe: each effect is decoded once, on first use.
#pragma once

#include <memory>
#include <vector>

#include "base/lazy.hpp"
#include "games/sector/doom/tables.hpp"
#include "scene/soundscape.hpp"
#include "vfs/wad_stack.hpp"

namespace mesquite::games::sector::doom {

class SoundBank {
 public:
  // All three must outlive it.
  SoundBank(const vfs::WadStack& wads, const Tables& tables, const Diagnostics& warn)
      : wads_(wads), tables_(tables), warn_(warn), effects_(tables.sounds.size()) {}

  // Null if it is absent or silent, or damaged, which is a warning.
  const std::shared_ptr<const formats::Sound>& effect(SoundId sound) const;

  bool has(Music music) const { return find(music) != nullptr; }
  // A new playing of the song, or null if it is absent.
  std::shared_ptr<const scene::MusicCue> cue(Music music, bool loops) const;

 private:
  const vfs::Lump* find(Music music) const;

  const vfs::WadStack& wads_;
  const Tables& tables_;
  const Diagnostics& warn_;
  std::vector<Lazy<std::shared_ptr<const formats::Sound>>> effects_;
};

}  // namespace mesquite::games::sector::doom
