#include "audio/chip_sources.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "audio/opl_chip.hpp"

namespace mesquite::audio {
namespace {

class FmPlayer final : public Source {
 public:
  // One that takes no time would loop without end.
  FmPlayer(formats::FmRecording recording, bool loops, int sample_rate)
      : recording_(std::move(recording)),
        loops_(loops && recording_.seconds() >= 0.1),
        sample_rate_(sample_rate),
        chip_(sample_rate) {
    chip_.act_as_opl2();
  }

  bool read(Block& block) override {
    for (std::span<float> rest = block; !rest.empty();) {
      const std::size_t frames = std::min(rest.size() / 2, make_due_writes());
      chip_.render(rest.first(2 * frames));
      rest = rest.subspan(2 * frames);
      frame_ += static_cast<std::int64_t>(frames);
    }
    return !finished_;
  }

 private:
  // Returns the frames until the next.
  std::size_t make_due_writes() {
    while (!finished_) {
      const std::int64_t due = tick_ * sample_rate_ / recording_.ticks_per_second;
      if (due > frame_) return due - frame_;
      if (next_ == recording_.writes.size()) {
        next_ = 0;
        finished_ = !loops_;
        continue;
      }
      const auto [address, value, wait] = recording_.writes[next_++];
      chip_.write_in_turn(address, value);
      tick_ += wait;
    }
    return block_frames;
  }

  formats::FmRecording recording_;
  bool loops_;
  int sample_rate_;
  OplChip chip_;
  std::size_t next_ = 0;
  std::int64_t tick_ = 0;
  std::int64_t frame_ = 0;
  bool finished_ = false;
};

class Speaker final : public Source {
 public:
  Speaker(formats::Beeps beeps, int sample_rate) : beeps_(std::move(beeps)), sample_rate_(sample_rate) {}

  bool read(Block& block) override {
    constexpr float loudness = 0.15F;
    for (std::size_t i = 0; i < block.size(); i += 2, ++frame_) block[i] = block[i + 1] = loudness * next_sample();
    return tick() < beeps_.hertz.size();
  }

 private:
  std::size_t tick() const { return frame_ * beeps_.ticks_per_second / sample_rate_; }

  // A square wave's mean over one sample, which keeps high notes from aliasing harshly.
  float next_sample() {
    const double step = tick() < beeps_.hertz.size() ? beeps_.hertz[tick()] / sample_rate_ : 0;
    if (!(step > 0)) return 0;
    const auto integral = [](double phase) { return std::min(phase, 1 - phase); };
    const double before = std::exchange(phase_, std::fmod(phase_ + step, 1));
    return static_cast<float>((integral(phase_) - integral(before)) / step);
  }

  formats::Beeps beeps_;
  int sample_rate_;
  std::size_t frame_ = 0;
  double phase_ = 0;
};

}  // namespace

std::unique_ptr<Source> open_fm_recording(formats::FmRecording recording, bool loops, int sample_rate) {
  return std::make_unique<FmPlayer>(std::move(recording), loops, sample_rate);
}

std::unique_ptr<Source> open_beeps(formats::Beeps beeps, int sample_rate) {
  return std::make_unique<Speaker>(std::move(beeps), sample_rate);
}

}  // namespace mesquite::audio
