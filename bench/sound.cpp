// Plays every song and effect of some WADs into memory, and reports their levels and what they cost.
// Usage: sound_bench WAD...
#include <algorithm>
#include <cmath>
#include <ctime>
#include <span>
#include <vector>

#include <fmt/core.h>

#include "audio/mixer.hpp"
#include "audio/source.hpp"
#include "formats/doom/sound_lump.hpp"
#include "vfs/wad_stack.hpp"

namespace mesquite::audio {
namespace {

constexpr int sample_rate = 48000;
constexpr double seconds_per_song = 10;
constexpr std::size_t voices_at_once = 8;

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }
double decibels(double amplitude) { return 20 * std::log10(amplitude); }

class Meter {
 public:
  void listen(Mixer& mixer, const scene::Soundscape& soundscape, double seconds) {
    const double before_play = cpu_seconds();
    mixer.play(soundscape);
    slowest_start_ = std::max(slowest_start_, cpu_seconds() - before_play);

    const double blocks = std::ceil(seconds * sample_rate / block_frames);
    double energy = 0;
    Block block;
    for (int count = 0; count < blocks; ++count) {
      const double before_mix = cpu_seconds();
      mixer.mix(block);
      block_costs_.push_back(cpu_seconds() - before_mix);
      for (const float sample : block) {
        energy += sample * sample;
        peak_ = std::max(peak_, std::abs(sample));
      }
    }
    levels_.push_back(decibels(std::sqrt(energy / blocks / block.size())));
  }

  void report(std::string_view name) {
    if (levels_.empty()) return;
    std::ranges::sort(levels_);
    double cost = 0;
    for (const double block_cost : block_costs_) cost += block_cost;
    const double heard = static_cast<double>(block_costs_.size() * block_frames) / sample_rate;
    fmt::print(
        "  {:<12}{:>4} played; level {:.0f} / {:.0f} / {:.0f} dB; peak {:.1f} dB; {:.1f}% of a core; "
        "slowest block {:.1f} ms; slowest start {:.1f} ms\n",
        name, levels_.size(), levels_.front(), levels_[levels_.size() / 2], levels_.back(), decibels(peak_),
        100 * cost / heard, 1000 * std::ranges::max(block_costs_), 1000 * slowest_start_);
  }

 private:
  std::vector<double> levels_;
  std::vector<double> block_costs_;
  double slowest_start_ = 0;
  float peak_ = 0;
};

void print_warning(const std::string& warning) { fmt::print(stderr, "{}\n", warning); }

void measure_songs(const vfs::WadStack& wads, Synthesiser synthesiser, std::string_view name) {
  Mixer mixer(sample_rate, print_warning);
  mixer.configure({.music_volume = 1, .synthesiser = synthesiser});
  mixer.finish_loading();
  const auto copy = [](const vfs::Lump& lump) { return Bytes(lump.bytes.begin(), lump.bytes.end()); };
  Meter meter;
  for (const vfs::Lump& lump : wads.lumps()) {
    if (!lump.name.text().starts_with("D_")) continue;
    const scene::MusicCue cue{{copy(lump), copy(wads.require("GENMIDI")), lump.where()}};
    meter.listen(mixer, {.music = std::make_shared<scene::MusicCue>(cue)}, seconds_per_song);
  }
  meter.report(name);
}

void measure_effects(const vfs::WadStack& wads, std::size_t voices, std::string_view name) {
  Mixer mixer(sample_rate, print_warning);
  mixer.configure({.effects_volume = 1});
  Meter meter;
  for (const vfs::Lump& lump : wads.lumps()) {
    if (!lump.name.text().starts_with("DS")) continue;
    const auto sound = std::make_shared<formats::Sound>(formats::doom::read_sound(lump));
    if (sound->samples.empty()) continue;
    scene::Soundscape soundscape;
    while (soundscape.voices.size() < voices) {
      soundscape.voices.push_back({std::make_shared<scene::SoundCue>(scene::SoundCue{sound})});
    }
    meter.listen(mixer, soundscape, sound->seconds());
  }
  meter.report(name);
}

void measure(const char* path) {
  const vfs::WadStack wads({vfs::Wad(map_file(path))});
  fmt::print("{} (levels are the quietest, the median and the loudest)\n", path);
  measure_songs(wads, Synthesiser::Opl, "OPL");
  measure_songs(wads, Synthesiser::FluidSynth, "FluidSynth");
  measure_effects(wads, 1, "One effect");
  measure_effects(wads, voices_at_once, fmt::format("{} at once", voices_at_once));
}

}  // namespace
}  // namespace mesquite::audio

int main(int argc, char** argv) try {
  for (const char* path : std::span(argv, argc).subspan(1)) mesquite::audio::measure(path);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
