#include "games/sector/map/line_bounds.hpp"

#include <random>

#include <gtest/gtest.h>

#include "support/map_builder.hpp"

namespace mesquite::games::sector {
namespace {

TEST(LineBounds, FindsInOrderWhatALookAtEveryLineFinds) {
  std::mt19937 random(1);
  const vfs::Wad wad = test::wad_of(test::random_map(6, random));
  const formats::doom::Map map = formats::doom::read_map(wad.lumps(), ignore_warning);
  const LineBounds bounds(map);
  const auto places = static_cast<std::uint32_t>(map.blockmap.lines.size());
  std::size_t found = 0;
  for (int sample = 0; sample < 5000; ++sample) {
    const auto length = [&] { return Fixed{static_cast<std::int32_t>(random() % 256) << 14}; };
    const Point corner = map.vertices[formats::doom::VertexId(random() % map.vertices.size())];
    const Box box = box_around(corner + Point{length(), -length()}, length());
    const auto overlaps = [&](std::uint32_t place) {
      const formats::doom::Line& line = map.lines[map.blockmap.lines[place]];
      return overlap(box, bounds_of({map.vertices[line.from], map.vertices[line.to] - map.vertices[line.from]}));
    };

    const std::uint32_t first = random() % places;
    const std::uint32_t count = random() % (places - first + 1);
    std::vector<std::uint32_t> plain;
    for (std::uint32_t place = first; place < first + count; ++place) {
      if (overlaps(place)) plain.push_back(place);
    }
    std::vector<std::uint32_t> fast;
    bounds.all_near({first, count}, box, [&](std::uint32_t place) {
      if (overlaps(place)) fast.push_back(place);
      return true;
    });
    ASSERT_EQ(fast, plain);
    found += plain.size();
  }
  EXPECT_GT(found, 1000);
}

}  // namespace
}  // namespace mesquite::games::sector
