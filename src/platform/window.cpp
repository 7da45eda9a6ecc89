#include "platform/window.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <filesystem>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "platform/input_devices.hpp"
#include "platform/presenter.hpp"
#include "platform/sdl.hpp"

namespace mesquite::platform {
namespace {

std::string_view video_driver() {
  const char* const name = SDL_GetCurrentVideoDriver();
  return name != nullptr ? name : "";
}

bool is_invisible(std::string_view driver) { return driver == "offscreen" || driver == "dummy" || driver == "evdev"; }

// With no display, SDL falls back on a driver that shows nothing. That is only of use to someone who asked for it.
bool has_display(const Subsystem& video) {
  return video.started() && (!is_invisible(video_driver()) || SDL_GetHint(SDL_HINT_VIDEODRIVER) != nullptr);
}

// Asking OpenGL would load its software rasteriser, which alone costs more time and memory than all of Mesquite.
bool has_graphics_card() {
  if (video_driver() != "x11") return !is_invisible(video_driver());
  return std::ranges::any_of(std::array{"/dev/dri/renderD128", "/dev/nvidiactl", "/dev/dxg"}, [](const char* device) {
    std::error_code ignored;
    return std::filesystem::exists(device, ignored);
  });
}

int refresh_rate_of(int display) {
  constexpr int usual_rate = 60;
  SDL_DisplayMode mode{};
  return SDL_GetCurrentDisplayMode(display, &mode) == 0 && mode.refresh_rate > 0 ? mode.refresh_rate : usual_rate;
}

// SDL turns SIGTERM into an event, so that closing the terminal ends the program as tidily as closing the window.
void quit_on_hangup() {
  if (std::signal(SIGHUP, [](int /*signal*/) { std::raise(SIGTERM); }) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
}

Uint32 fullscreen_flag(bool fullscreen) { return fullscreen ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0; }

}  // namespace

struct Window::State {
  Subsystem video{SDL_INIT_VIDEO};
  Owned<SDL_Window> window;
  std::unique_ptr<Presenter> presenter;
  InputDevices devices;
  WindowMode mode;
  bool waits_for_display = false;
  bool has_presented = false;
};

Window::Window(WindowSize size, Acceleration acceleration, const WindowMode& mode) : state_(std::make_unique<State>()) {
  State& state = *state_;
  if (!has_display(state.video)) {
    throw DataError("play", "there is no display to open a window on",
                    "Run it on a desktop, or set DISPLAY. The `demo` commands need no display.");
  }
  const bool has_opengl = acceleration == Acceleration::OpenGl;
  const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | fullscreen_flag(mode.fullscreen) |
                       (has_opengl ? ask_for_opengl() : 0);
  state.window.reset(SDL_CreateWindow(mode.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                                      size.height, flags));
  if (!state.window && has_opengl) fail_for_want_of_opengl();
  if (!state.window) throw DataError("the window", SDL_GetError(), "Try a smaller --size.");

  if (has_opengl) {
    state.presenter = present_by_opengl(state.window.get());
  } else if (acceleration == Acceleration::On || (acceleration == Acceleration::Automatic && has_graphics_card())) {
    state.presenter = present_by_texture(state.window.get());
  }
  if (!state.presenter) state.presenter = present_by_framebuffer(state.window.get());

  quit_on_hangup();
  // An input method would swallow the keys that move the player.
  SDL_StopTextInput();
  state.mode = {.title = mode.title, .fullscreen = mode.fullscreen, .vsync = false};
  set_mode(mode);
}

Window::~Window() = default;

void Window::set_mode(const WindowMode& mode) {
  State& state = *state_;
  const WindowMode before = std::exchange(state.mode, mode);
  if (mode.title != before.title) SDL_SetWindowTitle(state.window.get(), mode.title.c_str());
  if (mode.fullscreen != before.fullscreen) {
    SDL_SetWindowFullscreen(state.window.get(), fullscreen_flag(mode.fullscreen));
  }
  if (mode.vsync != before.vsync) state.waits_for_display = state.presenter->set_vsync(mode.vsync);
  if (mode.captures_mouse != before.captures_mouse) {
    SDL_SetRelativeMouseMode(mode.captures_mouse ? SDL_TRUE : SDL_FALSE);
    // That moves the pointer, which must not turn the player or choose from a menu.
    SDL_PumpEvents();
    SDL_FlushEvent(SDL_MOUSEMOTION);
  }
  if (mode.takes_text && !before.takes_text) SDL_StartTextInput();
  if (!mode.takes_text && before.takes_text) SDL_StopTextInput();
}

std::vector<Event> Window::take_events() {
  if (state_->has_presented) state_->devices.look_for_controllers();
  std::vector<Event> events;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) state_->devices.translate(event, events);
  return events;
}

scene::Viewport Window::viewport() const {
  const scene::Viewport size = state_->presenter->output();
  return {std::clamp(size.width, 1, scene::max_viewport_side), std::clamp(size.height, 1, scene::max_viewport_side)};
}

std::optional<WindowSize> Window::free_size() const {
  if (state_->mode.fullscreen || (SDL_GetWindowFlags(state_->window.get()) & SDL_WINDOW_MAXIMIZED) != 0) return {};
  WindowSize size;
  SDL_GetWindowSize(state_->window.get(), &size.width, &size.height);
  return size;
}

void Window::resize(WindowSize size) { SDL_SetWindowSize(state_->window.get(), size.width, size.height); }

render::Surface Window::surface(const scene::Viewport& viewport) { return state_->presenter->surface(viewport); }

void Window::present() {
  state_->presenter->present();
  state_->has_presented = true;
}

void Window::swap() {
  SDL_GL_SwapWindow(state_->window.get());
  state_->has_presented = true;
}

bool Window::waits_for_display() const { return state_->waits_for_display; }
int Window::refresh_rate() const { return refresh_rate_of(SDL_GetWindowDisplayIndex(state_->window.get())); }
bool Window::is_minimised() const { return (SDL_GetWindowFlags(state_->window.get()) & SDL_WINDOW_MINIMIZED) != 0; }

std::string describe_display() {
  const Subsystem video(SDL_INIT_VIDEO);
  SDL_DisplayMode mode{};
  if (!has_display(video) || SDL_GetDesktopDisplayMode(0, &mode) != 0) return "none";
  return fmt::format("{}, {}x{} at {} Hz, {}", video_driver(), mode.w, mode.h, refresh_rate_of(0),
                     has_graphics_card() ? "graphics card" : "no graphics card");
}

std::string clipboard_text() {
  const Owned<char> text(SDL_GetClipboardText());
  return text ? text.get() : "";
}

std::vector<std::string> controller_names() {
  const Subsystem controllers(SDL_INIT_GAMECONTROLLER);
  std::vector<std::string> names;
  for (int device = 0; device < SDL_NumJoysticks(); ++device) {
    if (const char* const name = SDL_GameControllerNameForIndex(device)) names.emplace_back(name);
  }
  return names;
}

}  // namespace mesquite::platform
