// Follows a demo's player, and draws frames into memory.
#pragma once

#include <memory>

#include "apps/cli/loading.hpp"
#include "apps/player/steps/steps_page.hpp"
#include "game/view.hpp"
#include "render/gl/offscreen.hpp"
#include "render/gl/renderer.hpp"
#include "render/software/renderer.hpp"

namespace mesquite::cli {

// A replay with a view that has seen every step of it.
class WatchedReplay {
 public:
  explicit WatchedReplay(const LoadedDemo& loaded);

  const host::Replay& replay() const { return replay_; }

  // Runs until that tic, numbered as in the trace, is the last one done.
  void advance_to(std::size_t tic);

  // Valid until the next call of either function.
  const scene::Frame& describe(const game::FrameTime& time, const scene::Viewport& viewport,
                               const game::ViewOptions& options);

 private:
  host::Replay replay_;
  std::unique_ptr<game::View> view_;
  scene::Frame frame_;
};

class Camera {
 public:
  // The size, threads and look are those that `arguments` ask for. Quake III is always in 32 bits.
  Camera(const Arguments& arguments, render::PixelFormat format);

  void shoot(WatchedReplay& subject, const game::FrameTime& time = {});
  void shoot(const scene::Frame& frame);

  const scene::Viewport& viewport() const { return surface_.viewport; }
  // What frames are to be described for. With --steps, it is only a part of the shot.
  const scene::Viewport& frame_viewport() const { return steps_page_ ? steps_page_->picture_viewport() : viewport(); }
  // Of the last shot.
  ByteSpan pixels();
  Bytes encode_png();

 private:
  void allocate(render::PixelFormat format);
  void start_opengl();
  void look_for_a_card();
  void shoot_steps(const scene::Frame& frame);

  render::Surface surface_;
  Bytes storage_;
  game::ViewOptions options_;
  render::software::Renderer renderer_;
  bool may_choose_;  // No renderer was named, and none has been chosen yet.
  std::optional<render::gl::Offscreen> offscreen_;
  std::optional<render::gl::Renderer> gl_;
  bool is_on_card_ = false;  // The last shot has not been read back.
  const formats::Palette* palette_ = nullptr;
  std::optional<player::StepsPage> steps_page_;
  double steps_share_ = 0;
};

}  // namespace mesquite::cli
