#include "games/quake2/view/projector.hpp"

#include <algorithm>
#include <utility>

#include "base/tolerance.hpp"
#include "formats/quake2/pictures.hpp"
#include "games/quake2/view/pen.hpp"

namespace mesquite::games::quake2 {

Projector::Projector(const Assets& assets, const Interlude& interlude) : palette_(assets.art().colouring()->palette) {
  // The demo release names an opening film, but has no films at all.
  if (!interlude.is_picture() && assets.files().paths("video/").empty()) return;
  or_warning(assets.warn(), [&] {
    load(assets.require(interlude.path), interlude.is_picture());
    return true;
  });
}

void Projector::load(const File& file, bool is_picture) {
  if (is_picture) {
    const formats::quake2::Pcx pcx = formats::quake2::read_pcx(file);
    picture_ = formats::picture_from_rows(pcx.texels, pcx.width, pcx.height);
    palette_ = pcx.palette;
    return;
  }
  const std::vector<std::int16_t> samples = cinematic_.emplace(file).sound();
  const std::size_t channels = cinematic_->channels();
  for (std::size_t channel = 0; channel < channels; ++channel) {
    auto track = std::make_shared<formats::Sound>(formats::Sound{.sample_rate = cinematic_->sample_rate()});
    for (std::size_t at = channel; at < samples.size(); at += channels) track->samples.push_back(samples[at]);
    tracks_.push_back(std::make_shared<scene::SoundCue>(scene::SoundCue{std::move(track)}));
  }
}

void Projector::describe(double seconds, float volume, const scene::Viewport& viewport, scene::Frame& frame) {
  if (cinematic_) {
    const std::size_t due = std::max(truncated(seconds * formats::quake2::Cinematic::frames_per_second), 0);
    const std::size_t number = std::min(due, cinematic_->frame_count() - 1);
    if (std::exchange(shown_, number) != number) {
      picture_ = formats::picture_from_rows(cinematic_->picture(number), cinematic_->width(), cinematic_->height());
      palette_ = cinematic_->palette(number);
    }
  }
  frame.palette = &palette_;
  // Its palette is its own, and need not start with black.
  const auto* const darkest = std::ranges::min_element(
      palette_, {}, [](formats::Colour colour) { return colour.red + colour.green + colour.blue; });
  frame.overlay().marks.emplace_back(
      scene::Fill{scene::CanvasPlacement(viewport).visible, static_cast<std::uint8_t>(darkest - palette_.begin())});
  if (picture_.width > 0) describe_whole(picture_, viewport, frame);

  const float gain = std::min(volume, 1.0F);
  if (!tracks_.empty()) frame.sound.voices.push_back({tracks_[0], gain, tracks_.size() == 1 ? gain : 0});
  if (tracks_.size() > 1) frame.sound.voices.push_back({tracks_[1], 0, gain});
}

}  // namespace mesquite::games::quake2
