#include "catalog/engine.hpp"

#include <array>

#include "catalog/doom/doom_engine.hpp"
#include "catalog/quake/quake_engine.hpp"
#include "catalog/quake2/quake2_engine.hpp"
#include "catalog/quake3/quake3_engine.hpp"
#include "catalog/wolf/wolf_engine.hpp"

namespace mesquite::catalog {

std::span<const Engine* const> engines() {
  // Quake would take any pak for a mod of its own, so Quake II is asked first.
  static const std::array all{&doom::engine(), &quake2::engine(), &quake::engine(), &wolf::engine(), &quake3::engine()};
  return all;
}

}  // namespace mesquite::catalog
