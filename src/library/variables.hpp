// A game's state as named numbers, for observations, rewards and goals.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "game/game.hpp"

namespace mesquite::library {

class Variables {
 public:
  explicit Variables(const game::Game& game);

  void read(const game::Game& game, std::int64_t tics);

  const std::vector<std::string>& names() const { return names_; }
  const std::vector<double>& values() const { return values_; }
  // Throws std::invalid_argument, which lists them.
  std::size_t place_of(std::string_view name) const;

  bool is_dead() const;
  double levels_finished() const;

 private:
  std::vector<std::string> names_;
  std::vector<double> values_;
};

}  // namespace mesquite::library
