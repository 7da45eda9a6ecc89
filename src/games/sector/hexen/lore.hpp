// What Hexen's text lumps say about the whole game, with their names looked up.
#pragma once

#include <array>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "formats/hexen/animations.hpp"
#include "formats/hexen/map_info.hpp"
#include "formats/hexen/sound_info.hpp"
#include "games/sector/map/scenery.hpp"
#include "games/sector/sound_bank.hpp"

namespace mesquite::games::sector::hexen {

using formats::hexen::MapInfo;
using SequenceId = Id<struct SequenceTag>;

struct Sequence {
  struct Step {
    formats::hexen::SequenceStep::Kind kind;
    SoundId sound = no_sound;
    int amount = 0;  // For a sound, its length in tics.
    int limit = 0;
  };

  std::string name;
  std::vector<Step> steps;
  SoundId stop_sound = no_sound;
};

struct PictureCycle {
  bool is_flat = false;
  std::uint16_t picture = 0;  // A FlatId's or TextureId's index. Every frame's offset leads to another.
  std::vector<formats::hexen::AnimationFrame> frames;
};

struct Lore {
  bool is_demo = false;  // The four levels that were given away.
  std::set<int> present_maps;
  std::map<int, MapInfo> maps;
  MapInfo unlisted_map;
  std::map<int, Name8> songs;                             // By map number.
  std::map<std::string, SoundId, std::less<>> sound_ids;  // By name, in lower case.
  IdVector<SequenceId, Sequence> sequences;
  std::vector<PictureCycle> cycles;
  std::vector<SoundId> switch_sounds;  // One for each pair of Scenery::switch_textures.

  const MapInfo& info(int map) const;
  // The map that players know by this number, or else 0.
  int map_warped_to(int warp_number) const;
  // In any letter case. Silence, or none, if it is unknown.
  SoundId sound_named(std::string_view name) const;
  SequenceId sequence_named(std::string_view name) const;
};

bool is_demo_version(const vfs::WadStack& wads);

// All of these throw DataError. Lumps that are absent count as empty.

// MAPINFO and SNDINFO, which are needed before the art and the sounds. `names` are those that SNDINFO gives `sounds`,
// whose lumps it fills in.
Lore read_lore(const vfs::WadStack& wads, std::span<const std::string_view> names, IdVector<SoundId, SoundInfo>& sounds,
               const Diagnostics& warn);
// SNDSEQ.
void add_sequences(Lore& lore, const vfs::WadStack& wads, const SoundBank& bank, const Diagnostics& warn);
// ANIMDEFS.
void add_cycles(Lore& lore, const vfs::WadStack& wads, const scene::SectorArt& art, const Diagnostics& warn);
// It notes the switches' sounds in `lore`.
Scenery find_scenery(Lore& lore, const scene::SectorArt& art);

}  // namespace mesquite::games::sector::hexen
