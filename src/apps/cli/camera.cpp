#include "apps/cli/camera.hpp"

namespace mesquite::cli {
namespace {

constexpr scene::Viewport default_viewport{1280, 720};

}  // namespace

WatchedReplay::WatchedReplay(const LoadedDemo& loaded)
    : replay_(loaded.replay()), view_(replay_.game().open_view(loaded.demo.watched)) {}

void WatchedReplay::advance_to(std::size_t tic) {
  while (replay_.position() <= tic) {
    replay_.advance();
    view_->observe();
  }
}

const scene::Frame& WatchedReplay::describe(const game::FrameTime& time, const scene::Viewport& viewport,
                                            const game::ViewOptions& options) {
  frame_.clear();
  view_->describe(time, viewport, options, frame_);
  return frame_;
}

Camera::Camera(const Arguments& arguments, render::PixelFormat format)
    : surface_{.viewport = arguments.classic ? scene::classic_viewport : arguments.size.value_or(default_viewport),
               .format = format},
      options_{.messages = !arguments.classic},
      renderer_(arguments.threads) {
  surface_.pitch = surface_.viewport.width * (format == render::PixelFormat::Xrgb32 ? sizeof(std::uint32_t) : 1);
  const std::size_t size = surface_.pitch * surface_.viewport.height;
  storage_.resize(size + render::cache_line);
  void* start = storage_.data();
  std::size_t room = storage_.size();
  surface_.pixels = static_cast<std::uint8_t*>(std::align(render::cache_line, size, start, room));
}

const scene::Frame& Camera::shoot(WatchedReplay& subject, const game::FrameTime& time) {
  const scene::Frame& frame = subject.describe(time, surface_.viewport, options_);
  renderer_.draw(frame, surface_);
  return frame;
}

}  // namespace mesquite::cli
