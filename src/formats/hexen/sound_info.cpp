#include "formats/hexen/sound_info.hpp"

#include "formats/hexen/map_info.hpp"

namespace mesquite::formats::hexen {
namespace {

constexpr int longest_delay = 1 << 24;

void read_step(Words& words, SoundSequence& sequence) {
  using enum SequenceStep::Kind;
  const auto sound = [&words] { return to_lower(words.word("a sound's name")); };
  const auto tics = [&words] { return words.number("a delay", 0, longest_delay); };
  std::vector<SequenceStep>& steps = sequence.steps;
  if (words.accept("play")) {
    steps.push_back({Play, sound()});
  } else if (words.accept("playuntildone")) {
    steps.insert(steps.end(), {{Play, sound()}, {AwaitSilence}});
  } else if (words.accept("playtime")) {
    steps.push_back({Play, sound()});
    steps.push_back({.kind = Delay, .amount = tics()});
  } else if (words.accept("playrepeat")) {
    steps.push_back({Repeat, sound()});
  } else if (words.accept("delay")) {
    steps.push_back({.kind = Delay, .amount = tics()});
  } else if (words.accept("delayrand")) {
    steps.push_back({.kind = Delay, .amount = tics(), .limit = tics()});
  } else if (words.accept("volume")) {
    steps.push_back({.kind = Volume, .amount = words.number("a volume", 0, 1000)});
  } else if (words.accept("stopsound")) {
    sequence.stop_sound = sound();
    steps.push_back({Hold});
  } else {
    words.skip_unknown();
  }
}

}  // namespace

void read_sound_info(Words& words, SoundInfo& info) {
  while (!words.at_end()) {
    if (words.accept("$map")) {
      const int map = words.number("a map's number", 0, last_map);
      info.songs[map] = words.word("a song's lump");
    } else if (words.accept("$archivepath")) {
      words.word("a folder");
    } else if (words.peek().starts_with('$')) {
      if (!words.accept("$registered")) words.skip_unknown();
    } else {
      const std::string name = to_lower(words.word("a sound's name"));
      const std::string_view lump = words.word("a sound's lump");
      info.lumps[name] = lump.starts_with('?') ? "DEFAULT" : lump;
    }
  }
}

std::vector<SoundSequence> read_sound_sequences(Words& words) {
  std::vector<SoundSequence> sequences;
  while (!words.at_end()) {
    if (!words.peek().starts_with(':')) {
      words.skip_unknown();
      continue;
    }
    std::string_view name = words.word("a sequence's name").substr(1);
    if (name.empty()) name = words.word("a sequence's name");
    sequences.push_back({.name = to_lower(name)});
    while (!words.at_end() && !words.peek().starts_with(':') && !words.accept("end"))
      read_step(words, sequences.back());
  }
  return sequences;
}

}  // namespace mesquite::formats::hexen
