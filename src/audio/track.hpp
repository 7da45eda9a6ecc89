// One source in the mix, whose gains move without clicks.
#pragma once

#include <memory>
#include <optional>

#include "audio/source.hpp"

namespace mesquite::audio {

struct Gains {
  float left = 0;
  float right = 0;

  bool operator==(const Gains&) const = default;
};

// What a track should do during the next block.
struct Direction {
  Gains gains;
  bool held = false;  // It fades out, and then keeps its place.
  float bend = 1;
};

class Track {
 public:
  explicit Track(std::unique_ptr<Source> source) : source_(std::move(source)) {}

  void add_to(Block& mix, Direction direction);
  // Whether dropping it now would click.
  bool is_audible() const { return !ended_ && gains_.value_or(Gains{}) != Gains{}; }

 private:
  std::unique_ptr<Source> source_;
  std::optional<Gains> gains_;  // At the end of the last block. The first block has no ramp, to keep its attack.
  bool ended_ = false;
};

}  // namespace mesquite::audio
