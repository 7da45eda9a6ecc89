// Draws frames in software and mixes their sound, as a host does, and throws both away.
#pragma once

#include <array>
#include <optional>

#include "audio/mixer.hpp"
#include "base/bytes.hpp"
#include "render/software/renderer.hpp"

namespace mesquite::soak {

class Audience {
 public:
  void attend(const scene::Frame& frame, const scene::Viewport& viewport) {
    // Exactly as large as it must be, so that a stray pixel is seen.
    const std::size_t pitch = viewport.width * render::pixel_size(render::PixelFormat::Xrgb32);
    Bytes pixels(pitch * viewport.height);
    renderer_->draw(frame, {.viewport = viewport, .pixels = pixels.data(), .pitch = pitch});

    std::array<float, 1024> samples{};
    mixer_.play(frame.sound);
    mixer_.mix(samples);
  }

  void replace_renderer() { renderer_.emplace(1); }

 private:
  std::optional<render::software::Renderer> renderer_{1};
  audio::Mixer mixer_{48000, ignore_warning};
};

}  // namespace mesquite::soak
