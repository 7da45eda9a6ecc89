#include "apps/cli/filming/camera.hpp"

#include "formats/png.hpp"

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
    : surface_{.viewport = arguments.classic ? scene::classic_viewport : arguments.size.value_or(default_viewport)},
      options_{.messages = !arguments.classic},
      renderer_(arguments.threads),
      may_choose_(!arguments.renderer) {
  const bool wants_opengl = arguments.renderer == render::Backend::OpenGl;
  if (!arguments.render.steps_percent) {
    wants_opengl ? start_opengl() : allocate(format);
    return;
  }
  if (wants_opengl) throw DataError("--steps", "it shows the software renderer", "Leave out --renderer gl.");
  surface_.viewport = arguments.size.value_or(default_viewport);
  allocate(render::PixelFormat::Xrgb32);
  steps_page_.emplace(surface_.viewport, arguments.classic);
  steps_share_ = *arguments.render.steps_percent / 100.0;
}

void Camera::allocate(render::PixelFormat format) {
  surface_.format = format;
  surface_.pitch =
      surface_.viewport.width * (surface_.format == render::PixelFormat::Xrgb32 ? sizeof(std::uint32_t) : 1);
  const std::size_t size = surface_.pitch * surface_.viewport.height;
  storage_.resize(size + render::cache_line);
  void* start = storage_.data();
  std::size_t room = storage_.size();
  surface_.pixels = static_cast<std::uint8_t*>(std::align(render::cache_line, size, start, room));
}

void Camera::start_opengl() {
  allocate(render::PixelFormat::Xrgb32);
  offscreen_.emplace(surface_.viewport);
  gl_.emplace();
}

void Camera::look_for_a_card() {
  try {
    start_opengl();
    if (!render::gl::is_emulated()) return;
    gl_.reset();
    offscreen_.reset();
  } catch (const DataError&) {
    offscreen_.reset();  // Software draws the same picture.
  }
}

void Camera::shoot(WatchedReplay& subject, const game::FrameTime& time) {
  shoot(subject.describe(time, frame_viewport(), options_));
}

void Camera::shoot_steps(const scene::Frame& frame) {
  if (!render::steps::can_record(frame))
    throw DataError("--steps", "it cannot show how a frame of Quake III is made", "Leave it out.");
  const render::steps::Making making = render::steps::record(frame, frame_viewport());
  steps_page_->draw(making, making.step_at(steps_share_));
  steps_page_->canvas().copy_to(surface_);
}

void Camera::shoot(const scene::Frame& frame) {
  if (steps_page_) return shoot_steps(frame);
  palette_ = frame.palette;
  if (render::gl::prefers_a_card(frame)) {
    if (surface_.format != render::PixelFormat::Xrgb32) allocate(render::PixelFormat::Xrgb32);
    if (std::exchange(may_choose_, false)) look_for_a_card();
  }
  is_on_card_ = gl_ && render::gl::can_draw(frame);
  if (!is_on_card_) return renderer_.draw(frame, surface_);
  gl_->draw(frame, surface_.viewport);
  gl_->finish();
}

ByteSpan Camera::pixels() {
  if (std::exchange(is_on_card_, false)) gl_->read(surface_);
  return {surface_.pixels, surface_.pitch * surface_.viewport.height};
}

Bytes Camera::encode_png() {
  const formats::PixelRows rows{pixels().data(), viewport().width, viewport().height, surface_.pitch};
  return surface_.format == render::PixelFormat::Indexed8 ? formats::encode_indexed_png(rows, *palette_)
                                                          : formats::encode_rgb_png(rows);
}

}  // namespace mesquite::cli
