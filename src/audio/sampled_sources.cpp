#include "audio/sampled_sources.hpp"

#include <algorithm>
#include <cmath>
#include <new>
#include <span>

#include <samplerate.h>

#include "formats/recording.hpp"

namespace mesquite::audio {
namespace {

// Output frames per input frame. The work for each output frame grows as this falls.
constexpr double min_ratio = 1.0 / 16;
constexpr double max_ratio = 256;

class ResampledSource : public Source {
 public:
  bool read(Block& block) final {
    const std::size_t frames = std::max(0L, src_callback_read(converter_.get(), ratio_, block_frames, block.data()));
    if (channels_ == 1) {
      for (std::size_t i = frames; i-- > 0;) block[2 * i] = block[2 * i + 1] = block[i];
    }
    std::fill(block.begin() + 2 * frames, block.end(), 0.0F);
    return frames == block_frames;
  }

 protected:
  ResampledSource(int channels, double ratio)
      : channels_(channels), ratio_(std::isnan(ratio) ? 1 : std::clamp(ratio, min_ratio, max_ratio)) {
    int error = 0;
    converter_.reset(src_callback_new(refill, SRC_SINC_FASTEST, channels, &error, this));
    if (!converter_) throw std::bad_alloc();
  }

  // Returns how many values it wrote: none at the end.
  virtual std::size_t next_input(std::span<float> input) = 0;

 private:
  static long refill(void* address, float** input) {
    ResampledSource& self = *static_cast<ResampledSource*>(address);
    *input = self.input_.data();
    return static_cast<long>(self.next_input(self.input_)) / self.channels_;
  }

  int channels_;
  double ratio_;
  Block input_{};
  std::unique_ptr<SRC_STATE, decltype(&src_delete)> converter_{nullptr, src_delete};
};

class Effect final : public ResampledSource {
 public:
  Effect(const scene::SoundCue& cue, double sample_rate)
      : ResampledSource(1, sample_rate / cue.sound->sample_rate / cue.pitch),
        sound_(cue.sound),
        unplayed_(sound_->samples) {}

 private:
  std::size_t next_input(std::span<float> input) override {
    const std::size_t count = std::min(input.size(), unplayed_.size());
    for (std::size_t i = 0; i < count; ++i) input[i] = unplayed_[i] / 32768.0F;
    unplayed_ = unplayed_.subspan(count);
    return count;
  }

  std::shared_ptr<const formats::Sound> sound_;
  std::span<const std::int16_t> unplayed_;
};

class RecordedMusic final : public ResampledSource {
 public:
  RecordedMusic(std::shared_ptr<const scene::MusicCue> cue, std::unique_ptr<formats::Recording> recording,
                double sample_rate)
      : ResampledSource(2, sample_rate / recording->sample_rate()),
        cue_(std::move(cue)),
        recording_(std::move(recording)) {}

 private:
  std::size_t next_input(std::span<float> input) override {
    const std::size_t count = recording_->read(input);
    frames_read_ += count / 2;
    // Seeking is slow, so a recording of only a few samples is not repeated.
    if (count > 0 || !cue_->loops || frames_read_ < block_frames) return count;
    recording_->rewind();
    frames_read_ = 0;
    return next_input(input);
  }

  std::shared_ptr<const scene::MusicCue> cue_;  // Owns the recording's bytes.
  std::unique_ptr<formats::Recording> recording_;
  std::size_t frames_read_ = 0;
};

}  // namespace

std::unique_ptr<Source> open_effect(const scene::SoundCue& cue, int sample_rate) {
  return std::make_unique<Effect>(cue, sample_rate);
}

std::unique_ptr<Source> open_recorded_music(std::shared_ptr<const scene::MusicCue> cue, int sample_rate) {
  auto recording = std::make_unique<formats::Recording>(cue->song.score, cue->song.name);
  return std::make_unique<RecordedMusic>(std::move(cue), std::move(recording), sample_rate);
}

}  // namespace mesquite::audio
