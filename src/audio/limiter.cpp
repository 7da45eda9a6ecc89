#include "audio/limiter.hpp"

#include <algorithm>
#include <cmath>

namespace mesquite::audio {
namespace {

constexpr float recovery_per_block = 0.01F;  // From half to full in a quarter of a second.

}  // namespace

void Limiter::apply(Block& block) {
  // The gain follows the gentlest straight line that passes under every peak, and levels off below the highest.
  float target = std::min(1.0F, gain_ + recovery_per_block);
  float slope = recovery_per_block / block_frames;
  for (std::size_t frame = 0; frame < block_frames; ++frame) {
    const float peak = std::max(std::abs(block[2 * frame]), std::abs(block[2 * frame + 1]));
    if (peak <= ceiling) continue;
    target = std::min(target, ceiling / peak);
    slope = std::min(slope, (ceiling / peak - gain_) / (frame + 1));
  }
  const auto [lowest, highest] = std::minmax(gain_, target);
  if (lowest == 1) return;

  for (std::size_t frame = 0; frame < block_frames; ++frame) {
    const float gain = std::clamp(gain_ + slope * (frame + 1), lowest, highest);
    block[2 * frame] *= gain;
    block[2 * frame + 1] *= gain;
  }
  gain_ = std::clamp(gain_ + slope * block_frames, lowest, highest);
}

}  // namespace mesquite::audio
