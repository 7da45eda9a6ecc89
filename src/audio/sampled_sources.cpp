#include "audio/sampled_sources.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <new>
#include <span>
#include <utility>

#include <speex/speex_resampler.h>

#include "formats/recording.hpp"

namespace mesquite::audio {
namespace {

constexpr int quality = 3;  // 48 taps, which keep images 80 dB down.
// Input frames for each output frame. The work grows with it.
constexpr double min_step = 1.0 / 256;
constexpr double max_step = 16;

class ResampledSource : public Source {
 public:
  bool read(Block& block) final {
    std::size_t frames = 0;
    while (frames < block_frames && (!unread_.empty() || refill())) {
      spx_uint32_t taken = unread_.size() / channels_;
      spx_uint32_t made = block_frames - frames;
      speex_resampler_process_interleaved_float(resampler_.get(), unread_.data(), &taken, &block[frames * channels_],
                                                &made);
      unread_ = unread_.subspan(taken * channels_);
      frames += made;
    }
    if (channels_ == 1) {
      for (std::size_t i = frames; i-- > 0;) block[2 * i] = block[2 * i + 1] = block[i];
    }
    std::fill(block.begin() + 2 * frames, block.end(), 0.0F);
    return frames == block_frames;
  }

 protected:
  ResampledSource(std::size_t channels, double input_rate, int output_rate)
      : channels_(channels), output_rate_(output_rate) {
    resampler_.reset(speex_resampler_init(channels, usable(input_rate), output_rate, quality, nullptr));
    if (!resampler_) throw std::bad_alloc();
    speex_resampler_skip_zeros(resampler_.get());
    silence_owed_ = speex_resampler_get_input_latency(resampler_.get()) * channels;
  }

  // Returns how many values it wrote: none at the end.
  virtual std::size_t next_input(std::span<float> input) = 0;

  void change_input_rate(double rate) { speex_resampler_set_rate(resampler_.get(), usable(rate), output_rate_); }

 private:
  spx_uint32_t usable(double input_rate) const {
    const double step = std::isnan(input_rate) ? 1 : std::clamp(input_rate / output_rate_, min_step, max_step);
    return std::lround(step * output_rate_);
  }

  bool refill() {
    std::size_t count = next_input(input_);
    if (count == 0) {
      count = std::min(silence_owed_, input_.size());
      silence_owed_ -= count;
      input_.fill(0);
    }
    unread_ = std::span(input_).first(count);
    return count > 0;
  }

  std::size_t channels_;
  int output_rate_;
  std::size_t silence_owed_ = 0;  // To push the last samples out of the filter.
  Block input_{};
  std::span<const float> unread_;
  std::unique_ptr<SpeexResamplerState, decltype(&speex_resampler_destroy)> resampler_{nullptr, speex_resampler_destroy};
};

class Effect final : public ResampledSource {
 public:
  Effect(const scene::SoundCue& cue, int sample_rate)
      : ResampledSource(1, static_cast<double>(cue.sound->sample_rate) * cue.pitch, sample_rate),
        sound_(cue.sound),
        unplayed_(sound_->samples) {}

 private:
  std::size_t next_input(std::span<float> input) override {
    if (unplayed_.empty() && sound_->loop_start.value_or(sound_->samples.size()) < sound_->samples.size())
      unplayed_ = std::span(sound_->samples).subspan(*sound_->loop_start);
    const std::size_t count = std::min(input.size(), unplayed_.size());
    for (std::size_t i = 0; i < count; ++i) input[i] = unplayed_[i] / 32768.0F;
    unplayed_ = unplayed_.subspan(count);
    return count;
  }

  std::shared_ptr<const formats::Sound> sound_;
  std::span<const std::int16_t> unplayed_;
};

// Reads another source faster or slower. That has few high notes for the mixer's rate, so straight lines will do.
class BentSource final : public Source {
 public:
  explicit BentSource(std::unique_ptr<Source> source) : source_(std::move(source)) {}

  void bend(float factor) override { step_ = std::isnan(factor) ? 1 : std::clamp(factor, 0.5F, 2.0F); }

  bool read(Block& block) override {
    for (std::size_t i = 0; i < block.size(); i += 2) {
      while (part_ >= 1) advance();
      for (const std::size_t side : {0, 1}) block[i + side] = std::lerp(from_[side], to_[side], part_);
      part_ += step_;
    }
    return has_more_ || position_ < input_.size();
  }

 private:
  void advance() {
    if (position_ == input_.size() && has_more_) {
      has_more_ = source_->read(input_);
      position_ = 0;
    }
    from_ = std::exchange(to_, {});
    if (position_ < input_.size()) {
      to_ = {input_[position_], input_[position_ + 1]};
      position_ += 2;
    }
    --part_;
  }

  std::unique_ptr<Source> source_;
  Block input_{};
  std::size_t position_ = input_.size();
  bool has_more_ = true;
  std::array<float, 2> from_{};
  std::array<float, 2> to_{};
  float part_ = 2;  // Of the way between those.
  float step_ = 1;
};

class RecordedMusic final : public ResampledSource {
 public:
  RecordedMusic(std::shared_ptr<const scene::MusicCue> cue, std::unique_ptr<formats::Recording> recording,
                std::unique_ptr<formats::Recording> intro, int sample_rate)
      : ResampledSource(2, (intro ? intro : recording)->sample_rate(), sample_rate),
        cue_(std::move(cue)),
        recording_(std::move(recording)),
        intro_(std::move(intro)) {}

 private:
  std::size_t next_input(std::span<float> input) override {
    if (is_in_intro_) {
      if (const std::size_t count = intro_->read(input); count > 0) return count;
      is_in_intro_ = false;
      change_input_rate(recording_->sample_rate());
    }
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
  std::unique_ptr<formats::Recording> intro_;
  bool is_in_intro_ = intro_ != nullptr;
  std::size_t frames_read_ = 0;
};

}  // namespace

std::unique_ptr<Source> open_effect(const scene::SoundCue& cue, int sample_rate) {
  auto effect = std::make_unique<Effect>(cue, sample_rate);
  if (cue.can_bend) return std::make_unique<BentSource>(std::move(effect));
  return effect;
}

std::unique_ptr<Source> open_recorded_music(std::shared_ptr<const scene::MusicCue> cue, int sample_rate) {
  auto recording = std::make_unique<formats::Recording>(cue->song.score, cue->song.name);
  auto intro = cue->intro ? std::make_unique<formats::Recording>(cue->intro->score, cue->intro->name) : nullptr;
  return std::make_unique<RecordedMusic>(std::move(cue), std::move(recording), std::move(intro), sample_rate);
}

}  // namespace mesquite::audio
