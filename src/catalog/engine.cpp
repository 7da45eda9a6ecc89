#include "catalog/engine.hpp"

#include <array>

#include "catalog/doom/doom_engine.hpp"

namespace mesquite::catalog {

std::span<const Engine* const> engines() {
  static const std::array all{&doom::engine()};
  return all;
}

}  // namespace mesquite::catalog
