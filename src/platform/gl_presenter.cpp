// The presenter of a window that OpenGL draws in.
#include <cstdint>
#include <string>
#include <vector>

#include <epoxy/gl.h>

#include "base/error.hpp"
#include "platform/presenter.hpp"
#include "platform/window.hpp"

namespace mesquite::platform {
namespace {

struct ContextDeleter {
  void operator()(SDL_GLContext context) const { SDL_GL_DeleteContext(context); }
};

// Its texture and framebuffer go with the context.
class GlPresenter final : public Presenter {
 public:
  explicit GlPresenter(SDL_Window* window) : window_(window), context_(SDL_GL_CreateContext(window)) {
    if (!context_) fail_for_want_of_opengl();
    glGenTextures(1, &texture_);
    glGenFramebuffers(1, &framebuffer_);
    SDL_GL_SetSwapInterval(0);
  }

  scene::Viewport output() override {
    scene::Viewport size;
    SDL_GL_GetDrawableSize(window_, &size.width, &size.height);
    return size;
  }

  render::Surface surface(const scene::Viewport& viewport) override {
    if (viewport.width != viewport_.width || viewport.height != viewport_.height) {
      pixels_.assign(std::size_t{1} * viewport.width * viewport.height, 0);
      glBindTexture(GL_TEXTURE_2D, texture_);
      glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, viewport.width, viewport.height, 0, GL_BGRA, xrgb32, nullptr);
    }
    viewport_ = viewport;
    return {.viewport = viewport,
            .pixels = reinterpret_cast<std::uint8_t*>(pixels_.data()),
            .pitch = viewport.width * sizeof(std::uint32_t)};
  }

  // A blit is subject to none of the state that a renderer leaves, but for the scissor.
  void present() override {
    glBindTexture(GL_TEXTURE_2D, texture_);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, viewport_.width, viewport_.height, GL_BGRA, xrgb32, pixels_.data());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);

    const scene::Viewport size = output();
    const SDL_Rect place = fitted(viewport_, size);
    glDisable(GL_SCISSOR_TEST);
    if (place.w < size.width || place.h < size.height) {
      glClearColor(0, 0, 0, 1);
      glClear(GL_COLOR_BUFFER_BIT);
    }
    const int top = size.height - place.y;  // OpenGL counts rows from the bottom.
    glBlitFramebuffer(0, 0, viewport_.width, viewport_.height, place.x, top, place.x + place.w, top - place.h,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    SDL_GL_SwapWindow(window_);
  }

  bool set_vsync(bool wanted) override { return SDL_GL_SetSwapInterval(wanted ? 1 : 0) == 0 && wanted; }

 private:
  static constexpr GLenum xrgb32 = GL_UNSIGNED_INT_8_8_8_8_REV;

  SDL_Window* window_;
  std::unique_ptr<void, ContextDeleter> context_;
  GLuint texture_ = 0;
  GLuint framebuffer_ = 0;
  std::vector<std::uint32_t> pixels_;
  scene::Viewport viewport_;
};

}  // namespace

Uint32 ask_for_opengl() {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
    SDL_GL_SetAttribute(channel, 8);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
  return SDL_WINDOW_OPENGL;
}

void fail_for_want_of_opengl() {
  throw DataError("the window", std::string("OpenGL 3.3 cannot be had: ") + SDL_GetError(),
                  "Install a graphics driver (on Debian: libgl1 and libgl1-mesa-dri), or use --renderer software.");
}

std::unique_ptr<Presenter> present_by_opengl(SDL_Window* window) { return std::make_unique<GlPresenter>(window); }

}  // namespace mesquite::platform
