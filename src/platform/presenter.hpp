// The three ways in which pixels reach a window. For this folder alone.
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

// The largest centred rectangle of the picture's true shape.
SDL_Rect fitted(const scene::Viewport& picture, const scene::Viewport& output);

// Through the graphics card, which scales and can wait for the display. Null if SDL has no driver for it.
std::unique_ptr<Presenter> present_by_texture(SDL_Window* window);

// Through memory shared with the window system. Without a graphics card this is far cheaper than an emulated one.
std::unique_ptr<Presenter> present_by_framebuffer(SDL_Window* window);

// Through an OpenGL 3.3 core context, which is current for the presenter's life. The window was created with the flag
// that `ask_for_opengl` returned. Throws DataError.
std::unique_ptr<Presenter> present_by_opengl(SDL_Window* window);
Uint32 ask_for_opengl();
// Throws DataError with SDL's last error.
[[noreturn]] void fail_for_want_of_opengl();

}  // namespace mesquite::platform
