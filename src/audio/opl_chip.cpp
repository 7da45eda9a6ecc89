#include "audio/opl_chip.hpp"

#include <array>

extern "C" {
#include <adplug/nukedopl.h>
}

namespace mesquite::audio {
namespace {

// The chip is two banks of registers, each laid out as an OPL2 is.
constexpr int voices_per_bank = 9;
constexpr int bank_size = 0x100;

// One register for each operator.
constexpr int character_registers = 0x20;
constexpr int level_registers = 0x40;
constexpr int attack_decay_registers = 0x60;
constexpr int sustain_release_registers = 0x80;
constexpr int waveform_registers = 0xe0;
// One for each voice.
constexpr int frequency_registers = 0xa0;
constexpr int key_registers = 0xb0;
constexpr int connection_registers = 0xc0;
// One for the chip.
constexpr int note_select_register = 0x08;
constexpr int opl3_mode_register = 0x105;

// Songs seldom use half of the chip's range, and would be lost under the effects if all of it were kept.
constexpr float sample_scale = 2.0F / 32768;

}  // namespace

struct OplChip::Emulator {
  opl3_chip chip;
};

OplChip::OplChip(int sample_rate) : emulator_(std::make_unique<Emulator>()), sample_rate_(sample_rate) { reset(); }

OplChip::~OplChip() = default;

void OplChip::reset() {
  OPL3_Reset(&emulator_->chip, sample_rate_);
  OPL3_WriteReg(&emulator_->chip, opl3_mode_register, 1);
  // Which bit of the frequency quickens the envelopes of high notes. Banks were made by ear with this setting.
  OPL3_WriteReg(&emulator_->chip, note_select_register, 0x40);
}

void OplChip::set_patch(int voice, const formats::FmPatch& patch, Speakers speakers) {
  // Operators come in rows of eight: three modulators, their three carriers, and a gap.
  const int index = voice % voices_per_bank;
  const int modulator = index / 3 * 8 + index % 3;
  set_operator(voice, modulator, patch.modulator);
  set_operator(voice, modulator + 3, patch.carrier);
  write(voice, connection_registers + index, patch.connection | static_cast<int>(speakers));
}

void OplChip::set_key(int voice, OplPitch pitch, bool pressed) {
  const int index = voice % voices_per_bank;
  write(voice, frequency_registers + index, pitch.number & 0xff);
  write(voice, key_registers + index, (pressed ? 0x20 : 0) | pitch.octave << 2 | pitch.number >> 8);
}

void OplChip::act_as_opl2() { OPL3_Reset(&emulator_->chip, sample_rate_); }

void OplChip::write_in_turn(int address, int value) { OPL3_WriteRegBuffered(&emulator_->chip, address, value); }

void OplChip::render(std::span<float> samples) {
  for (std::size_t i = 0; i < samples.size(); i += 2) {
    std::array<std::int16_t, 2> frame;
    OPL3_GenerateResampled(&emulator_->chip, frame.data());
    samples[i] = frame[0] * sample_scale;
    samples[i + 1] = frame[1] * sample_scale;
  }
}

void OplChip::write(int voice, int address, int value) {
  OPL3_WriteReg(&emulator_->chip, voice / voices_per_bank * bank_size + address, value);
}

void OplChip::set_operator(int voice, int offset, const formats::FmOperator& settings) {
  write(voice, character_registers + offset, settings.character);
  write(voice, level_registers + offset, settings.key_scaling | settings.attenuation);
  write(voice, attack_decay_registers + offset, settings.attack_decay);
  write(voice, sustain_release_registers + offset, settings.sustain_release);
  write(voice, waveform_registers + offset, settings.waveform);
}

}  // namespace mesquite::audio
