#include "render/gl/offscreen.hpp"

#include <array>
#include <vector>

#include <dlfcn.h>
#include <epoxy/egl.h>
#include <fmt/core.h>

#include "base/error.hpp"
#include "render/gl/objects.hpp"

namespace mesquite::render::gl {
namespace {

[[noreturn]] void fail(std::string_view cause) {
  throw DataError("OpenGL", cause,
                  "Install a driver (on Debian: libegl1, libgl1 and libgl1-mesa-dri), or use --renderer software.");
}

// Epoxy aborts if it misses a library. They stay loaded, as they would by its hand.
void load_libraries() {
  const auto loads = [](const char* name) { return dlopen(name, RTLD_LAZY | RTLD_LOCAL) != nullptr; };
  if (!loads("libEGL.so.1")) fail("libEGL.so.1 cannot be loaded");
  if (!loads("libGL.so.1") && !loads("libOpenGL.so.0")) fail("libGL.so.1 cannot be loaded");
}

std::vector<EGLDisplay> displays_best_first() {
  const auto has = [](const char* extension) { return epoxy_has_egl_extension(EGL_NO_DISPLAY, extension); };
  std::vector<EGLDisplay> displays;
  if (has("EGL_EXT_platform_device") && has("EGL_EXT_device_enumeration") && has("EGL_EXT_device_query")) {
    std::array<EGLDeviceEXT, 16> devices{};
    EGLint count = 0;
    eglQueryDevicesEXT(devices.size(), devices.data(), &count);
    for (int i = 0; i < count; ++i) {
      if (!epoxy_extension_in_string(eglQueryDeviceStringEXT(devices[i], EGL_EXTENSIONS), "EGL_MESA_device_software"))
        displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices[i], nullptr));
    }
  }
  if (has("EGL_MESA_platform_surfaceless"))
    displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
  return displays;
}

// Null if the display has none to give.
EGLContext make_current_context(EGLDisplay display) {
  constexpr std::array<EGLint, 5> needs{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
                                        EGL_NONE};
  constexpr std::array<EGLint, 7> version{
      EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
      EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
  EGLConfig config = nullptr;
  EGLint configs = 0;
  if (!eglInitialize(display, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API) ||
      !eglChooseConfig(display, needs.data(), &config, 1, &configs) || configs == 0)
    return nullptr;
  EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, version.data());
  if (context == nullptr || eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) return context;
  eglDestroyContext(display, context);
  return nullptr;
}

// Its display is never terminated, for the whole process shares it.
class Context {
 public:
  Context() {
    load_libraries();
    for (EGLDisplay display : displays_best_first()) {
      display_ = display;
      context_ = make_current_context(display);
      if (context_ != nullptr) return;
    }
    fail("no driver offers version 3.3 without a window");
  }
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  ~Context() {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context_);
  }

 private:
  EGLDisplay display_ = nullptr;
  EGLContext context_ = nullptr;
};

}  // namespace

struct Offscreen::State {
  Context context;
  Renderbuffer colour;
  Renderbuffer depth;
  Framebuffer framebuffer;
};

Offscreen::Offscreen(const scene::Viewport& viewport) : state_(std::make_unique<State>()) {
  glBindFramebuffer(GL_FRAMEBUFFER, state_->framebuffer.name());
  const auto attach = [&](const Renderbuffer& buffer, GLenum format, GLenum attachment) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
    glRenderbufferStorage(GL_RENDERBUFFER, format, viewport.width, viewport.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
  };
  attach(state_->colour, GL_RGBA8, GL_COLOR_ATTACHMENT0);
  attach(state_->depth, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw DataError("OpenGL", fmt::format("the driver cannot draw at {}x{}", viewport.width, viewport.height),
                    "Try a smaller --size, or use --renderer software.");
  }
}

Offscreen::~Offscreen() = default;

}  // namespace mesquite::render::gl
