// Follows a demo's player, and draws what they see into memory.
#pragma once

#include <memory>

#include "apps/cli/loading.hpp"
#include "game/view.hpp"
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
  // The size, threads and look are those that `arguments` ask for.
  Camera(const Arguments& arguments, render::PixelFormat format);

  // Gives the frame that it drew.
  const scene::Frame& shoot(WatchedReplay& subject, const game::FrameTime& time = {});

  const render::Surface& surface() const { return surface_; }
  ByteSpan pixels() const { return {surface_.pixels, surface_.pitch * surface_.viewport.height}; }

 private:
  render::Surface surface_;
  Bytes storage_;
  game::ViewOptions options_;
  render::software::Renderer renderer_;
};

}  // namespace mesquite::cli
