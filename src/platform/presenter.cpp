#include "platform/presenter.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"

namespace mesquite::platform {
namespace {

constexpr Uint32 xrgb32 = SDL_PIXELFORMAT_RGB888;

template <class Object>
Object* required(Object* object) {
  if (object == nullptr) throw DataError("the window", SDL_GetError(), "Try a smaller --size.");
  return object;
}

bool has_size(const SDL_Surface* surface, const scene::Viewport& viewport) {
  return surface != nullptr && surface->w == viewport.width && surface->h == viewport.height;
}

Owned<SDL_Surface> make_buffer(const scene::Viewport& viewport) {
  return Owned<SDL_Surface>(required(SDL_CreateRGBSurfaceWithFormat(0, viewport.width, viewport.height, 32, xrgb32)));
}

render::Surface borrow(const SDL_Surface& surface, const scene::Viewport& viewport) {
  return {.viewport = viewport,
          .pixels = static_cast<std::uint8_t*>(surface.pixels),
          .pitch = static_cast<std::size_t>(surface.pitch)};
}

class TexturePresenter final : public Presenter {
 public:
  explicit TexturePresenter(Owned<SDL_Renderer> renderer) : renderer_(std::move(renderer)) {}

  scene::Viewport output() override {
    scene::Viewport size;
    SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
    return size;
  }

  render::Surface surface(const scene::Viewport& viewport) override {
    if (!has_size(buffer_.get(), viewport)) {
      buffer_ = make_buffer(viewport);
      texture_.reset(required(
          SDL_CreateTexture(renderer_.get(), xrgb32, SDL_TEXTUREACCESS_STREAMING, viewport.width, viewport.height)));
    }
    viewport_ = viewport;
    return borrow(*buffer_, viewport);
  }

  void present() override {
    const SDL_Rect place = fitted(viewport_, output());
    SDL_UpdateTexture(texture_.get(), nullptr, buffer_->pixels, buffer_->pitch);
    SDL_RenderClear(renderer_.get());
    SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, &place);
    SDL_RenderPresent(renderer_.get());
  }

  bool set_vsync(bool wanted) override { return SDL_RenderSetVSync(renderer_.get(), wanted ? 1 : 0) == 0 && wanted; }

 private:
  Owned<SDL_Renderer> renderer_;
  Owned<SDL_Texture> texture_;
  Owned<SDL_Surface> buffer_;
  scene::Viewport viewport_;
};

class FramebufferPresenter final : public Presenter {
 public:
  explicit FramebufferPresenter(SDL_Window* window) : window_(window) {}

  scene::Viewport output() override { return {framebuffer().w, framebuffer().h}; }

  render::Surface surface(const scene::Viewport& viewport) override {
    viewport_ = viewport;
    if (viewport == output() && framebuffer().format->format == xrgb32) {
      buffer_.reset();
      return borrow(framebuffer(), viewport);
    }
    if (!has_size(buffer_.get(), viewport)) buffer_ = make_buffer(viewport);
    return borrow(*buffer_, viewport);
  }

  void present() override {
    if (buffer_) {
      SDL_Rect place = fitted(viewport_, output());
      SDL_FillRect(&framebuffer(), nullptr, 0);
      SDL_BlitScaled(buffer_.get(), nullptr, &framebuffer(), &place);
    }
    SDL_UpdateWindowSurface(window_);
  }

  bool set_vsync(bool /*wanted*/) override { return false; }

 private:
  SDL_Surface& framebuffer() { return *required(SDL_GetWindowSurface(window_)); }

  SDL_Window* window_;
  Owned<SDL_Surface> buffer_;  // Only while the picture must be scaled or converted.
  scene::Viewport viewport_;
};

}  // namespace

SDL_Rect fitted(const scene::Viewport& picture, const scene::Viewport& output) {
  const double true_height = picture.height * picture.pixel_aspect;
  const double scale = std::min(static_cast<double>(output.width) / picture.width, output.height / true_height);
  const auto width = static_cast<int>(std::lround(picture.width * scale));
  const auto height = static_cast<int>(std::lround(true_height * scale));
  return {(output.width - width) / 2, (output.height - height) / 2, width, height};
}

std::unique_ptr<Presenter> present_by_texture(SDL_Window* window) {
  Owned<SDL_Renderer> renderer(SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED));
  return renderer ? std::make_unique<TexturePresenter>(std::move(renderer)) : nullptr;
}

std::unique_ptr<Presenter> present_by_framebuffer(SDL_Window* window) {
  // Otherwise SDL loads OpenGL to imitate a framebuffer.
  SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  return std::make_unique<FramebufferPresenter>(window);
}

}  // namespace mesquite::platform
