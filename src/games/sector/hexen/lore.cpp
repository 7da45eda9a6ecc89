#include "games/sector/hexen/lore.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "games/sector/hexen/tables/names.hpp"

namespace mesquite::games::sector::hexen {
namespace {

using formats::hexen::Words;

struct Switch {
  SwitchTextures textures;
  Sound sound;
};

constexpr auto switches = std::to_array<Switch>({{{"SW_1_UP", "SW_1_DN"}, Sound::Switch1},
                                                 {{"SW_2_UP", "SW_2_DN"}, Sound::Switch1},
                                                 {{"VALVE1", "VALVE2"}, Sound::ValveTurn},
                                                 {{"SW51_OFF", "SW51_ON"}, Sound::Switch2},
                                                 {{"SW52_OFF", "SW52_ON"}, Sound::Switch2},
                                                 {{"SW53_UP", "SW53_DN"}, Sound::RopePull},
                                                 {{"PUZZLE5", "PUZZLE9"}, Sound::Switch1},
                                                 {{"PUZZLE6", "PUZZLE10"}, Sound::Switch1},
                                                 {{"PUZZLE7", "PUZZLE11"}, Sound::Switch1},
                                                 {{"PUZZLE8", "PUZZLE12"}, Sound::Switch1}});

constexpr auto terrains = std::to_array<TerrainFlat>(
    {{"X_005", Terrain::Water}, {"X_001", Terrain::Lava}, {"X_009", Terrain::Sludge}, {"F_033", Terrain::Ice}});

Words open_text(const vfs::Lump* lump, const Diagnostics& warn) {
  return {lump != nullptr ? lump->bytes : ByteSpan{}, lump != nullptr ? lump->where() : "", warn};
}

int length_in_tics(const SoundBank& bank, SoundId sound) {
  const auto& effect = bank.effect(sound);
  return effect ? static_cast<int>(effect->samples.size() * tics_per_second / effect->sample_rate) : 0;
}

}  // namespace

const MapInfo& Lore::info(int map) const {
  const auto found = maps.find(map);
  return found == maps.end() ? unlisted_map : found->second;
}

int Lore::map_warped_to(int warp_number) const {
  for (const auto& [number, map] : maps) {
    if (map.warp_number == warp_number) return number;
  }
  return 0;
}

SoundId Lore::sound_named(std::string_view name) const {
  const auto found = sound_ids.find(to_lower(name));
  return found == sound_ids.end() ? no_sound : found->second;
}

SequenceId Lore::sequence_named(std::string_view name) const {
  const auto found = std::ranges::find(sequences, to_lower(name), &Sequence::name);
  return found == sequences.end() ? SequenceId{} : sequences.id_of(*found);
}

bool is_demo_version(const vfs::WadStack& wads) { return !wads.find("SKY1") && !wads.find("MAP05"); }

Lore read_lore(const vfs::WadStack& wads, std::span<const std::string_view> names, IdVector<SoundId, SoundInfo>& sounds,
               const Diagnostics& warn) {
  Lore lore{.is_demo = is_demo_version(wads)};
  Words map_info = open_text(wads.find("MAPINFO"), warn);
  lore.maps = formats::hexen::read_map_info(map_info);

  // A mod's list is laid over the game's, so that one which names only its own songs leaves the game its sounds.
  formats::hexen::SoundInfo info;
  for (const vfs::Wad& wad : wads.wads()) {
    Words words = open_text(wad.find("SNDINFO"), warn);
    read_sound_info(words, info);
  }
  lore.songs = std::move(info.songs);
  for (std::size_t index = 1; index < names.size(); ++index) {
    const std::string name = to_lower(names[index]);
    const auto lump = info.lumps.find(name);
    sounds[SoundId(index)].name = lump == info.lumps.end() ? "DEFAULT" : lump->second;
    lore.sound_ids.emplace(name, index);
  }
  return lore;
}

void add_sequences(Lore& lore, const vfs::WadStack& wads, const SoundBank& bank, const Diagnostics& warn) {
  Words words = open_text(wads.find("SNDSEQ"), warn);
  for (const formats::hexen::SoundSequence& written : read_sound_sequences(words)) {
    Sequence sequence{.name = written.name, .stop_sound = lore.sound_named(written.stop_sound)};
    for (const formats::hexen::SequenceStep& step : written.steps) {
      const SoundId sound = lore.sound_named(step.sound);
      sequence.steps.push_back(
          {step.kind, sound, sound == no_sound ? step.amount : length_in_tics(bank, sound), step.limit});
    }
    lore.sequences.add(std::move(sequence));
  }
  // The last of a name is the one that counts.
  std::ranges::reverse(lore.sequences);
}

void add_cycles(Lore& lore, const vfs::WadStack& wads, const scene::SectorArt& art, const Diagnostics& warn) {
  const vfs::Lump* lump = wads.find("ANIMDEFS");
  Words words = open_text(lump, warn);
  for (formats::hexen::Animation& animation : read_animations(words)) {
    const auto& [is_flat, name, frames] = animation;
    const int picture = is_flat ? art.find_flat(name).index : art.find_texture(name).index;
    const auto count = static_cast<int>(is_flat ? art.flat_count() : art.texture_count());
    if (picture >= count) continue;  // The demo's list names the full game's pictures too.
    for (formats::hexen::AnimationFrame& frame : animation.frames) {
      if (picture + frame.offset >= 0 && picture + frame.offset < count) continue;
      warn(fmt::format("{}: {} has no picture {}.", lump->where(), printable(name.text()), frame.offset + 1));
      frame.offset = 0;
    }
    lore.cycles.push_back({is_flat, static_cast<std::uint16_t>(picture), std::move(animation.frames)});
  }
}

Scenery find_scenery(Lore& lore, const scene::SectorArt& art) {
  std::vector<SwitchTextures> present;
  for (const auto& [textures, sound] : switches) {
    if (!art.find_texture(textures.off) || !art.find_texture(textures.on)) continue;
    present.push_back(textures);
    lore.switch_sounds.emplace_back(sound);
  }
  return scenery_of(art, "F_SKY", present, terrains);
}

}  // namespace mesquite::games::sector::hexen
