// A game's sound effects and songs. Immutable and thread-safe: each effect is decoded once, on first use.
#pragma once

#include <memory>
#include <vector>

#include "base/lazy.hpp"
#include "games/sector/definitions.hpp"
#include "scene/soundscape.hpp"
#include "vfs/wad_stack.hpp"

namespace mesquite::games::sector {

struct SoundInfo {
  Name8 name;
  int priority = 0;      // In Doom and Strife a lower number keeps its channel, and in Raven's games a higher.
  int most_at_once = 0;  // In Raven's games. Zero is no limit.
};

class SoundBank {
 public:
  // An effect's lump is `prefix` and its name. All must outlive it.
  SoundBank(const vfs::WadStack& wads, const IdVector<SoundId, SoundInfo>& sounds, std::string_view prefix,
            const Diagnostics& warn)
      : wads_(wads), sounds_(sounds), prefix_(prefix), warn_(warn), effects_(sounds.size()) {}

  const SoundInfo& info(SoundId sound) const { return sounds_[sound]; }
  // Null if it is absent or silent, or damaged, which is a warning.
  const std::shared_ptr<const formats::Sound>& effect(SoundId sound) const;

  bool has_song(std::string_view lump) const { return !lump.empty() && wads_.find(lump) != nullptr; }
  // A new playing of the song, or null if it is absent.
  std::shared_ptr<const scene::MusicCue> cue_song(std::string_view lump, bool loops) const;

 private:
  const vfs::WadStack& wads_;
  const IdVector<SoundId, SoundInfo>& sounds_;
  std::string_view prefix_;
  const Diagnostics& warn_;
  std::vector<Lazy<std::shared_ptr<const formats::Sound>>> effects_;
};

}  // namespace mesquite::games::sector
