#include "audio/track.hpp"

namespace mesquite::audio {

void Track::add_to(Block& mix, Direction direction) {
  if (ended_ || (direction.held && !is_audible())) return;

  const Gains to = direction.held ? Gains{} : direction.gains;
  const Gains from = gains_.value_or(to);
  gains_ = to;

  source_->bend(direction.bend);
  Block block;
  ended_ = !source_->read(block);
  for (std::size_t frame = 0; frame < block_frames; ++frame) {
    const float progress = static_cast<float>(frame + 1) / block_frames;
    mix[2 * frame] += block[2 * frame] * (from.left + (to.left - from.left) * progress);
    mix[2 * frame + 1] += block[2 * frame + 1] * (from.right + (to.right - from.right) * progress);
  }
}

}  // namespace mesquite::audio
