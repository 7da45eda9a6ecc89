// A limit on work, for analyses that tangled code could make quadratic.
#pragma once

#include <cstddef>
#include <string>
#include <utility>

#include "base/error.hpp"

namespace mesquite::study {

class Effort {
 public:
  Effort(std::string where, std::size_t steps) : where_(std::move(where)), left_(steps) {}

  // Throws DataError.
  void spend(std::size_t steps = 1) {
    if (steps > left_)
      throw DataError(where_, "its code is far more tangled than a compiler makes it", "Get a fresh copy.");
    left_ -= steps;
  }

 private:
  std::string where_;
  std::size_t left_;
};

}  // namespace mesquite::study
