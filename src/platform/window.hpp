// The one window, and the input that reaches it.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "platform/events.hpp"
#include "render/surface.hpp"

namespace mesquite::platform {

// Whether frames go through the graphics card. Automatic is yes if the machine has one. With OpenGl, the window has an
// OpenGL 3.3 core context, which is current for its whole life.
enum class Acceleration : std::uint8_t { Automatic, On, Off, OpenGl };

// In the desktop's units, which on a dense display are several pixels each.
struct WindowSize {
  int width = 0;
  int height = 0;
};

// What may change while the window is open.
struct WindowMode {
  std::string title;
  bool fullscreen = false;
  bool vsync = true;
  bool captures_mouse = false;
  bool takes_text = false;
};

class Window {
 public:
  // Throws DataError if there is no display, or no OpenGL where that is asked for.
  Window(WindowSize size, Acceleration acceleration, const WindowMode& mode);
  ~Window();

  // Does only what differs from the mode before.
  void set_mode(const WindowMode& mode);

  // All that has happened since the last call. It does not wait.
  std::vector<Event> take_events();

  // The window's size in pixels.
  scene::Viewport viewport() const;

  // Nothing while it fills the screen.
  std::optional<WindowSize> free_size() const;
  void resize(WindowSize size);

  // 32-bit pixels, valid until the next call of any function but `present`. They still hold the last frame if neither
  // `viewport` nor the window's size has changed.
  render::Surface surface(const scene::Viewport& viewport);
  // Shows the surface as large as fits, in its true shape.
  void present();
  // Shows what OpenGL has drawn into the default framebuffer instead. Only with Acceleration::OpenGl.
  void swap();

  bool waits_for_display() const;
  int refresh_rate() const;
  bool is_minimised() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// In a few words, or why there is none. It needs no Window.
std::string describe_display();
std::vector<std::string> controller_names();
// Only while there is a Window.
std::string clipboard_text();

}  // namespace mesquite::platform
