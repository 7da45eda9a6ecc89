// Turns loud passages down, so that many sounds at once do not clip. It adds no delay, and leaves quiet ones untouched.
#pragma once

#include "audio/source.hpp"

namespace mesquite::audio {

class Limiter {
 public:
  static constexpr float ceiling = 0.99F;

  void apply(Block& block);

 private:
  float gain_ = 1;
};

}  // namespace mesquite::audio
