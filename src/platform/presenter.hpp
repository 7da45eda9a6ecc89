// The two ways in which pixels reach a window. For this folder alone.
#pragma once

#include <memory>

#include "platform/sdl.hpp"
#include "render/surface.hpp"

namespace mesquite::platform {

class Presenter {
 public:
  virtual ~Presenter() = default;

  // The window's size in pixels.
  virtual scene::Viewport output() = 0;
  // As Window::surface and Window::present.
  virtual render::Surface surface(const scene::Viewport& viewport) = 0;
  virtual void present() = 0;

  // Whether `present` now waits for the display.
  virtual bool set_vsync(bool wanted) = 0;
};

// Through the graphics card, which scales and can wait for the display. Null if SDL has no driver for it.
std::unique_ptr<Presenter> present_by_texture(SDL_Window* window);

// Through memory shared with the window system. Without a graphics card this is far cheaper than an emulated one.
std::unique_ptr<Presenter> present_by_framebuffer(SDL_Window* window);

}  // namespace mesquite::platform
