#include "formats/quake3/aas.hpp"

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "support/quake3_areas.hpp"

namespace mesquite::formats::quake3 {
namespace {

std::string complaint_about(Bytes bytes) {
  try {
    read_area_map(File::holding("rooms.aas", std::move(bytes)));
  } catch (const DataError& error) {
    return error.what();
  }
  return "";
}

TEST(AreaMap, BothVersionsGiveWhatWasWritten) {
  AreaMap rooms = test::row_of_rooms();
  rooms.map_checksum = -7;
  rooms.vertices.resize(1);  // The reader supplies one for edge 0.
  rooms.passages[1].barred_teams = Passage::not_for_blue;
  for (const int version : {4, 5}) {
    const AreaMap read = read_area_map(File::holding("rooms.aas", test::write_area_map(rooms, version)));
    EXPECT_EQ(read.map_checksum, -7);
    EXPECT_EQ(test::write_area_map(read), test::write_area_map(rooms));
  }
}

TEST(AreaMap, DamageIsNamed) {
  const std::vector<std::pair<std::function<void(AreaMap&)>, std::string>> cases{
      {[](AreaMap& map) { map.passages[2].to = 6; }, "reachabilities entry 2: it names number 6 of 6"},
      {[](AreaMap& map) { map.areas[5].passages.count = 2; }, "it names number 9 of 9 reachabilities"},
      {[](AreaMap& map) { map.areas[1].passages.count = 8; }, "are another's too"},
      {[](AreaMap& map) { map.areas[1].cluster = -2; }, "number 2 of 2 portals"},
      {[](AreaMap& map) { map.nodes[4].children[0] = 2; }, "do not form a tree"},
      {[](AreaMap& map) { map.nodes[1].children[1] = 3; }, "do not form a tree"},
      {[](AreaMap& map) { map.planes.pop_back(); }, "not in pairs"},
      {[](AreaMap& map) { map.planes[0].distance = 1e30F; }, "not a usable number"},
      {[](AreaMap& map) { map.passages.clear(); }, "have not been worked out"},
      {[](AreaMap& map) { map.clusters.clear(); }, "have not been worked out"},
  };
  for (const auto& [damage, cause] : cases) {
    AreaMap map = test::row_of_rooms();
    damage(map);
    const std::string complaint = complaint_about(test::write_area_map(map));
    EXPECT_TRUE(complaint.starts_with("rooms.aas") && complaint.find(cause) != std::string::npos) << complaint;
  }
  EXPECT_NE(complaint_about(test::write_area_map(test::row_of_rooms(), 3)).find("version is 3"), std::string::npos);
}

TEST(AreaMap, ATreeThatIsTooDeepIsRefused) {
  AreaMap map = test::row_of_rooms();
  while (map.nodes.size() < max_area_tree_depth + 3) {
    map.nodes.back().children[0] = static_cast<int>(map.nodes.size());
    map.nodes.emplace_back();
  }
  EXPECT_NE(complaint_about(test::write_area_map(map)).find("deep"), std::string::npos);
}

TEST(AreaMap, EveryShortenedCopyIsRefused) {
  Bytes bytes = test::write_area_map(test::row_of_rooms());
  while (!bytes.empty()) {
    bytes.pop_back();
    ASSERT_NE(complaint_about(bytes), "") << bytes.size();
  }
}

}  // namespace
}  // namespace mesquite::formats::quake3
