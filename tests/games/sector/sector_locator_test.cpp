#include "games/sector/map/sector_locator.hpp"

#include <random>

#include <gtest/gtest.h>

#include "support/map_builder.hpp"

namespace mesquite::games::sector {
namespace {

// Points by the map's corners are where rounding decides, and points anywhere test the overflows.
TEST(SectorLocator, AgreesWithAWalkDownTheWholeTree) {
  for (unsigned seed = 0; seed < 4; ++seed) {
    std::mt19937 random(seed);
    const vfs::Wad wad = test::wad_of(test::random_map(12, random));
    const formats::doom::Map map = formats::doom::read_map(wad.lumps(), ignore_warning);
    const SectorLocator locator(map);
    for (int sample = 0; sample < 100'000; ++sample) {
      const auto offset = [&] { return Fixed{static_cast<std::int32_t>(random()) >> sample % 32}; };
      const Point corner = map.vertices[formats::doom::VertexId(random() % map.vertices.size())];
      const Point point = corner + Point{offset(), offset()};
      ASSERT_EQ(locator.sector_at(point), map.subsectors[subsector_at(map, point)].sector)
          << point.x.raw << ", " << point.y.raw;
    }
  }
}

}  // namespace
}  // namespace mesquite::games::sector
