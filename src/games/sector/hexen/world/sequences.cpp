#include "games/sector/hexen/world/sequences.hpp"

#include <algorithm>

namespace mesquite::games::sector::hexen {
namespace {

// For a platform and for a door, by material.
constexpr std::array<std::array<std::string_view, 2>, 10> sequence_names{{{"Platform", "DoorNormal"},
                                                                          {"Platform", "DoorHeavy"},
                                                                          {"PlatformMetal", "DoorMetal"},
                                                                          {"Platform", "DoorCreak"},
                                                                          {"Silence", "Silence"},
                                                                          {"Lava", "Lava"},
                                                                          {"Water", "Water"},
                                                                          {"Ice", "Ice"},
                                                                          {"Earth", "Earth"},
                                                                          {"PlatformMetal2", "DoorMetal2"}}};

SequenceId sequence_for(const Lore& lore, std::size_t material, Machinery machinery) {
  if (material >= sequence_names.size()) return {};
  return lore.sequence_named(sequence_names[material][static_cast<std::size_t>(machinery)]);
}

SpotId spot_of(const SoundSource& source) { return source.polyobject ? SpotId(source.polyobject.index) : SpotId{}; }

void play(HexenLevel& level, const PlayingSequence& playing, SoundId sound) {
  const auto& [sector, polyobject] = playing.source;
  level.play({.sound = sound,
              .sector = sector.value_or(SectorId{}),
              .spot = spot_of(playing.source),
              .spot_position = polyobject ? level.world.polyobjects[polyobject].origin : Point{},
              .volume = playing.volume});
}

void fall_silent(HexenLevel& level, const PlayingSequence& playing) {
  if (playing.source != SoundSource{})
    level.events.emplace_back(
        SilenceEvent{.sector = playing.source.sector.value_or(SectorId{}), .spot = spot_of(playing.source)});
  play(level, playing, level.lore().sequences[playing.sequence].stop_sound);
}

Fate advance(HexenLevel& level, PlayingSequence& playing) {
  using enum formats::hexen::SequenceStep::Kind;
  if (playing.sound_left > 0) --playing.sound_left;
  if (playing.delay > 0) {
    --playing.delay;
    return Fate::Continues;
  }
  const std::vector<Sequence::Step>& steps = level.lore().sequences[playing.sequence].steps;
  if (playing.step >= steps.size()) {
    fall_silent(level, playing);
    return Fate::Finished;
  }
  const auto& [kind, sound, amount, limit] = steps[playing.step];
  const bool is_silent = playing.sound_left == 0;
  if (is_silent && (kind == Play || kind == Repeat)) {
    play(level, playing, sound);
    playing.sound_left = amount;
  } else if (kind == Delay) {
    // Not by the game's generator, whose draws demos count.
    const int chance = game::TableRandom::table[(level.time + playing.step) % game::TableRandom::table.size()];
    playing.delay = amount + (limit > amount ? chance % (limit - amount) : 0);
    playing.sound_left = 0;
  } else if (kind == Volume) {
    playing.volume = std::min(full_volume * amount / 100, full_volume);
  }
  if (kind != Repeat && kind != Hold && (kind != AwaitSilence || is_silent)) ++playing.step;
  return Fate::Continues;
}

}  // namespace

void start_sequence(HexenLevel& level, SoundSource source, SequenceId sequence) {
  stop_sequence(level, source);
  if (sequence) level.world.sequences.push_back({source, sequence});
}

void start_sequence(HexenLevel& level, SectorId sector, Machinery machinery) {
  start_sequence(level, SoundSource{sector},
                 sequence_for(level.lore(), level.world.sectors[sector].material, machinery));
}

void start_sequence(HexenLevel& level, PolyobjectId polyobject) {
  start_sequence(level, SoundSource{.polyobject = polyobject},
                 sequence_for(level.lore(), level.blueprint->polyobjects[polyobject].material, Machinery::Door));
}

void stop_sequence(HexenLevel& level, SoundSource source) {
  std::vector<PlayingSequence>& sequences = level.world.sequences;
  const auto playing = std::ranges::find(sequences, source, &PlayingSequence::source);
  if (playing == sequences.end()) return;
  fall_silent(level, *playing);
  sequences.erase(playing);
}

void advance_sequences(HexenLevel& level) {
  std::vector<PlayingSequence>& sequences = level.world.sequences;
  for (PlayingSequence& playing : sequences) {
    if (advance(level, playing) == Fate::Finished) playing.sequence = {};
  }
  std::erase_if(sequences, [](const PlayingSequence& playing) { return !playing.sequence; });
}

}  // namespace mesquite::games::sector::hexen
