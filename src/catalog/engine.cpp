#include "catalog/engine.hpp"

#include <array>

#include "catalog/doom/doom_engine.hpp"
#include "catalog/quake/quake_engine.hpp"
#include "catalog/quake3/quake3_engine.hpp"
#include "catalog/wolf/wolf_engine.hpp"

namespace mesquite::catalog {

std::span<const Engine* const> engines() {
  static const std::array all{&doom::engine(), &quake::engine(), &wolf::engine(), &quake3::engine()};
  return all;
}

}  // namespace mesquite::catalog
