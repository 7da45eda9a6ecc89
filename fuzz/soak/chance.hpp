// Seeded choices, which are the same with every standard library.
#pragma once

#include <cstdint>
#include <iterator>
#include <random>

#include "game/game.hpp"

namespace mesquite::soak {

using game::Seconds;

class Chance {
 public:
  explicit Chance(std::uint32_t seed) : random_(seed) {}

  int below(int limit) { return static_cast<int>(random_() % limit); }
  bool one_in(int odds) { return below(odds) == 0; }
  float between(float least, float most) { return least + (most - least) * static_cast<float>(below(1001)) / 1000; }
  const auto& among(const auto& choices) { return std::begin(choices)[below(std::ssize(choices))]; }

  // Whether something that happens once in so many seconds, on average, happens in this step.
  bool every(double seconds, Seconds step) { return random_() < step.count() / seconds * std::mt19937::max(); }

 private:
  std::mt19937 random_;
};

}  // namespace mesquite::soak
