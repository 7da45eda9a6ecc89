#include "audio/soundfont_synth.hpp"

#include <new>
#include <string>

#include <fmt/core.h>

#include "audio/fluidsynth_functions.hpp"
#include "base/byte_reader.hpp"
#include "base/error.hpp"
#include "base/files.hpp"

namespace mesquite::audio {
namespace {

using formats::MidiMessage;

constexpr double gain = 0.4;  // Makes songs about as loud as on the OPL.

class SoundfontSynth final : public MidiSynth {
 public:
  SoundfontSynth(const std::filesystem::path& soundfont, int sample_rate) {
    // It would print to the terminal otherwise.
    for (int level = 0; level < LAST_LOG_LEVEL; ++level) fluid_set_log_function(level, nullptr, nullptr);

    settings_.reset(new_fluid_settings());
    if (!settings_) throw std::bad_alloc();
    if (fluid_settings_setnum(settings_.get(), "synth.sample-rate", sample_rate) != FLUID_OK) {
      throw DataError("FluidSynth", fmt::format("it cannot play at {} Hz", sample_rate),
                      "Set the sound device to 44100 or 48000 Hz.");
    }
    fluid_settings_setnum(settings_.get(), "synth.gain", gain);
    fluid_settings_setint(settings_.get(), "synth.lock-memory", 0);
    fluid_settings_setint(settings_.get(), "synth.threadsafe-api", 0);
    synth_.reset(new_fluid_synth(settings_.get()));
    if (!synth_) throw std::bad_alloc();

    load(soundfont.empty() ? system_soundfont() : soundfont.string());
  }

  void reset() override { fluid_synth_system_reset(synth_.get()); }

  void send(MidiMessage message) override {
    fluid_synth_t* synth = synth_.get();
    const auto [kind, channel, first, second] = message;
    switch (kind) {
      case MidiMessage::Kind::NoteOff: fluid_synth_noteoff(synth, channel, first); break;
      case MidiMessage::Kind::NoteOn: fluid_synth_noteon(synth, channel, first, second); break;
      case MidiMessage::Kind::KeyPressure: fluid_synth_key_pressure(synth, channel, first, second); break;
      case MidiMessage::Kind::Controller:
        // Those above this change the channel's mode, which in FluidSynth silences the other channels.
        if (first <= formats::controller::all_notes_off) fluid_synth_cc(synth, channel, first, second);
        break;
      case MidiMessage::Kind::Program: fluid_synth_program_change(synth, channel, first); break;
      case MidiMessage::Kind::ChannelPressure: fluid_synth_channel_pressure(synth, channel, first); break;
      case MidiMessage::Kind::PitchBend: fluid_synth_pitch_bend(synth, channel, second * 128 + first); break;
    }
  }

  void render(std::span<float> samples) override {
    const auto frames = static_cast<int>(samples.size() / 2);
    fluid_synth_write_float(synth_.get(), frames, samples.data(), 0, 2, samples.data(), 1, 2);
  }

 private:
  std::string system_soundfont() const {
    char* path = nullptr;
    fluid_settings_getstr_default(settings_.get(), "synth.default-soundfont", &path);
    return path != nullptr ? path : "default.sf2";
  }

  void load(const std::string& path) {
    constexpr std::string_view remedy = "Install a General MIDI soundfont, or name an .sf2 or .sf3 in the settings.";
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) throw DataError(path, "there is no such file", remedy);
    // FluidSynth hands what it cannot read to another library, which complains on the terminal.
    const File file = map_file(path);
    ByteReader in(file.bytes, path, remedy);
    const std::string_view head = as_text(file.bytes).substr(0, 12);
    if (!head.starts_with("RIFF") || !head.ends_with("sfbk")) in.fail("it is not a soundfont");
    in.skip(4);
    in.skip(in.u32());
    if (fluid_synth_sfload(synth_.get(), path.c_str(), 1) == FLUID_FAILED) {
      throw DataError(path, "the soundfont is damaged", remedy);
    }
  }

  std::unique_ptr<fluid_settings_t, FluidDeleter> settings_;
  std::unique_ptr<fluid_synth_t, FluidDeleter> synth_;
};

}  // namespace

std::unique_ptr<MidiSynth> make_soundfont_synth(const std::filesystem::path& soundfont, int sample_rate) {
  return std::make_unique<SoundfontSynth>(soundfont, sample_rate);
}

}  // namespace mesquite::audio
