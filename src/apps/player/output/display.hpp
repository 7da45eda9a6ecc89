// Brings frames to the window: drawing, gamma, wipes and the wait for the next one.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "apps/player/screens/screen.hpp"
#include "apps/player/settings/settings.hpp"
#include "platform/window.hpp"
#include "render/gl/renderer.hpp"
#include "render/software/renderer.hpp"
#include "render/wipe/transition.hpp"

namespace mesquite::player {

class Display {
 public:
  // Throws DataError if there is no display.
  Display(const Settings& settings, std::size_t threads) : Display(settings, threads, settings.renderer) {}
  Display(const Settings& settings, std::size_t threads, render::Backend backend);

  platform::Window& window() { return window_; }
  render::Backend backend() const { return gl_ ? render::Backend::OpenGl : render::Backend::Software; }

  // Begins a frame, and returns the viewport to describe it for.
  scene::Viewport prepare(const Presentation& presentation);
  void draw(scene::Frame& frame, game::Wipe wipe, Seconds elapsed);
  // The frame has only fills, and the backdrop is of the viewport's size.
  void draw_over(const render::steps::Canvas& backdrop, const scene::Frame& frame);
  // Of what was just drawn.
  Bytes encode_png();
  void present();
  void wait_for_next_frame();

  // A game stands still meanwhile.
  bool is_wiping() const { return transition_ != nullptr; }

 private:
  void draw_in_software(const scene::Frame& frame, game::Wipe wipe, Seconds elapsed);

  const Settings& settings_;
  platform::Window window_;
  render::software::Renderer renderer_;
  std::optional<render::gl::Renderer> gl_;
  bool was_drawn_by_gl_ = false;
  FrameLimiter limiter_;
  int gamma_ = 0;
  int screens_frame_limit_ = 0;
  scene::Viewport viewport_;
  std::optional<std::pair<scene::Viewport, scene::Viewport>> last_sizes_;  // Of the last frame, and of the window then.
  std::unique_ptr<render::wipe::Transition> transition_;
};

}  // namespace mesquite::player
