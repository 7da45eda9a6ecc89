// Picture and sound each come from a replay of their own, on a thread of their own. ffmpeg reads its two pipes in
// whatever order it likes, so one thread feeding both could wait on it for ever. They stay in sync because both count
// time from the tic alone.
#include "apps/cli/filming/video.hpp"

#include <algorithm>
#include <cmath>
#include <future>

#include "apps/cli/filming/camera.hpp"
#include "apps/cli/filming/encoder.hpp"
#include "audio/mixer.hpp"

namespace mesquite::cli {
namespace {

constexpr int sample_rate = 48000;
constexpr std::size_t channels = 2;
// Keeps a frame that falls exactly on a tic from being rounded into the next.
constexpr double rounding_allowance = 1e-6;

void feed_sound(const LoadedDemo& loaded, TicRange range, const Arguments& arguments, Descriptor pipe,
                const Diagnostics& warn) {
  WatchedReplay watched(loaded);
  audio::Mixer mixer(sample_rate, warn);
  audio::MixerSettings settings;
  if (arguments.play.no_sound) settings.effects_volume = 0;
  if (arguments.play.no_sound || arguments.play.no_music) settings.music_volume = 0;
  mixer.configure(settings);
  mixer.finish_loading();

  const double samples_per_tic = watched.replay().game().step_length().count() * sample_rate;
  const auto samples_before = [&](std::size_t tic) { return std::llround((tic - range.first) * samples_per_tic); };
  std::vector<float> samples;
  for (std::size_t tic = range.first; tic <= range.last; ++tic) {
    watched.advance_to(tic);
    mixer.play(watched.describe({}, scene::classic_viewport, {}).sound);
    samples.resize((samples_before(tic + 1) - samples_before(tic)) * channels);
    mixer.mix(samples);
    if (!pour(pipe, std::as_bytes(std::span(samples)))) return;
  }
}

struct Shots {
  TicRange range;
  double tics_per_frame = 1;

  std::size_t count() const {
    return static_cast<std::size_t>(std::ceil((range.last - range.first + 1) / tics_per_frame - rounding_allowance));
  }
};

void feed_pictures(WatchedReplay& watched, Camera& camera, const Shots& shots, Descriptor pipe, Console& console) {
  for (std::size_t frame = 0; frame < shots.count(); ++frame) {
    const double moment = std::min<double>(shots.range.first + frame * shots.tics_per_frame, shots.range.last);
    const double tic = std::max(0.0, std::ceil(moment - rounding_allowance));
    watched.advance_to(static_cast<std::size_t>(tic));
    camera.shoot(watched, {.fraction = std::min(1.0F, static_cast<float>(1 - (tic - moment)))});
    if (!pour(pipe, std::as_bytes(camera.pixels()))) return;
    console.show_progress(frame + 1, shots.count(), "frames");
  }
}

}  // namespace

std::size_t write_video(const LoadedDemo& loaded, TicRange range, const Arguments& arguments, Console& console) {
  const HeldInterrupts held;
  Camera camera(arguments, render::PixelFormat::Xrgb32);
  WatchedReplay watched(loaded);
  const double tic_rate = 1 / watched.replay().game().step_length().count();
  const double frame_rate = arguments.render.frame_rate ? *arguments.render.frame_rate : tic_rate;
  const Shots shots{range, tic_rate / frame_rate};

  // Declared before the encoder, whose end frees this thread if the other fails.
  std::future<void> sound;
  Encoder encoder(arguments.output, {camera.viewport(), frame_rate, sample_rate});
  sound = std::async(std::launch::async, [&, pipe = encoder.take_sound_pipe()]() mutable {
    feed_sound(loaded, range, arguments, std::move(pipe), console.warnings());
  });
  feed_pictures(watched, camera, shots, encoder.take_picture_pipe(), console);
  sound.get();
  encoder.finish();
  return shots.count();
}

}  // namespace mesquite::cli
