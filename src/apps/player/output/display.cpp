#include "apps/player/output/display.hpp"

#include <algorithm>
#include <random>
#include <thread>

#include "apps/player/output/colours.hpp"
#include "formats/png.hpp"
#include "render/software/surface_writer.hpp"
#include "render/wipe/fizzle.hpp"
#include "render/wipe/melt.hpp"

namespace mesquite::player {
namespace {

platform::WindowMode mode_for(const Settings& settings, const Presentation& presentation) {
  return {.title = presentation.title.empty() ? "Mesquite" : presentation.title + " - Mesquite",
          .fullscreen = settings.fullscreen,
          .vsync = settings.vsync && !presentation.is_timed,
          .captures_mouse = presentation.captures_mouse,
          .takes_text = presentation.takes_text};
}

}  // namespace

Display::Display(const Settings& settings, std::size_t threads, render::Backend backend)
    : settings_(settings),
      window_({settings.width, settings.height},
              backend == render::Backend::OpenGl ? platform::Acceleration::OpenGl : settings.acceleration,
              mode_for(settings, {})),
      renderer_(threads) {
  if (backend == render::Backend::OpenGl) gl_.emplace();
}

scene::Viewport Display::prepare(const Presentation& presentation) {
  window_.set_mode(mode_for(settings_, presentation));
  gamma_ = presentation.applies_levels ? 0 : settings_.gamma;
  screens_frame_limit_ = presentation.frame_limit;
  viewport_ = presentation.classic ? scene::classic_viewport : window_.viewport();
  return viewport_;
}

void Display::draw(scene::Frame& frame, game::Wipe wipe, Seconds elapsed) {
  const formats::Palette lifted = with_gamma(*frame.palette, gamma_);
  const formats::Palette* const palette = std::exchange(frame.palette, &lifted);
  was_drawn_by_gl_ = gl_ && viewport_ == window_.viewport() && render::gl::can_draw(frame);
  was_drawn_by_gl_ ? gl_->draw(frame, viewport_, game::gamma_exponent(gamma_)) : draw_in_software(frame, wipe, elapsed);
  frame.palette = palette;
  if (was_drawn_by_gl_) {
    last_sizes_.reset();
    transition_.reset();
  }
}

void Display::draw_in_software(const scene::Frame& frame, game::Wipe wipe, Seconds elapsed) {
  const std::pair sizes(viewport_, window_.viewport());
  const render::Surface surface = window_.surface(viewport_);
  if (transition_) transition_->advance(elapsed);
  // A surface of a new size does not hold the picture that would give way.
  const bool holds_last_frame = std::exchange(last_sizes_, sizes) == sizes;
  if (!holds_last_frame || (transition_ && transition_->finished())) transition_.reset();
  if (holds_last_frame && wipe == game::Wipe::Melt)
    transition_ = std::make_unique<render::wipe::Melt>(surface, std::random_device()());
  if (holds_last_frame && wipe == game::Wipe::Fizzle) transition_ = std::make_unique<render::wipe::Fizzle>(surface);

  renderer_.draw(frame, surface, {}, game::gamma_exponent(gamma_));
  if (transition_) transition_->draw(surface);
}

void Display::draw_over(const render::steps::Canvas& backdrop, const scene::Frame& frame) {
  const render::Surface surface = window_.surface(viewport_);
  backdrop.copy_to(surface);
  const render::software::SurfaceWriter writer(surface, frame.palette);
  const render::software::PixelGrid grid(viewport_);
  for (const scene::Pass& pass : frame.passes) {
    for (const auto& mark : std::get<scene::Overlay>(pass).marks) {
      const auto& fill = std::get<scene::Fill>(mark);
      writer.fill(grid.cover(fill.area), fill.colour);
    }
  }
  was_drawn_by_gl_ = false;
  last_sizes_.reset();
  transition_.reset();
}

Bytes Display::encode_png() {
  const render::Surface surface = window_.surface(viewport_);
  if (was_drawn_by_gl_) gl_->read(surface);
  return formats::encode_rgb_png({surface.pixels, viewport_.width, viewport_.height, surface.pitch});
}

void Display::present() { was_drawn_by_gl_ ? window_.swap() : window_.present(); }

void Display::wait_for_next_frame() {
  constexpr int rate_while_minimised = 20;
  int rate = settings_.frame_limit > 0 ? settings_.frame_limit : window_.refresh_rate();
  // The display sets the pace then, but some drivers stop waiting while the window is hidden.
  if (window_.waits_for_display()) rate = 2 * window_.refresh_rate();
  if (screens_frame_limit_ > 0)
    rate = window_.waits_for_display() ? std::min(rate, screens_frame_limit_) : screens_frame_limit_;
  if (window_.is_minimised()) rate = rate_while_minimised;
  std::this_thread::sleep_until(limiter_.next_frame(Clock::now(), Seconds(1.0 / rate)));
}

}  // namespace mesquite::player
