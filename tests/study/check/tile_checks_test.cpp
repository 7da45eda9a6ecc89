#include <algorithm>

#include "study/check/checking.hpp"
#include "support/wolf_files.hpp"

namespace mesquite::test {
namespace {

class WolfChecking : public Checking {
 protected:
  Lines found(const formats::wolf::Map& map, bool has_next = true) {
    std::vector maps{map};
    if (has_next) maps.resize(3, map);
    write_all(wolf_files(wolf_shareware, maps), folder.path());
    Lines lines = found_in({folder.path()}, {.map = "E1M1"});
    // The made-up game has few walls, and the lift's switch is not one of them.
    const auto lift = std::ranges::find(checked.findings, "VSWAP has no picture for wall 21", &study::Finding::message);
    if (lift != checked.findings.end()) lines.erase(lines.begin() + (lift - checked.findings.begin()));
    return lines;
  }
};

TEST_F(WolfChecking, ASoundFloorHasNoFindings) {
  EXPECT_EQ(found(wolf_map({"#######", "#PkG.gL", "#######"}, {{'k', 43}, {'g', 108}})), Lines{});
}

TEST_F(WolfChecking, FindsNoStartNoExitAndNoNextFloor) {
  EXPECT_EQ(found(wolf_map({"###", "#.L", "###"})), Lines{"error no-start E1M1"});
  EXPECT_EQ(found(wolf_map({"#####", "#P#.L", "#####"})), Lines{"warning no-exit E1M1"});
  EXPECT_EQ(found(wolf_map({"###", "#PL", "###"}), false), Lines{"warning missing-map E1M1 tile 2 1"});
}

TEST_F(WolfChecking, FindsAWayOffTheEdge) {
  EXPECT_EQ(found(wolf_map({"#.##", "#P.L", "####"})), Lines{"error unclosed E1M1 tile 1 0"});
}

TEST_F(WolfChecking, ABossMayHoldTheKey) {
  EXPECT_EQ(found(wolf_map({"######", "#P.G.L", "######"})), Lines{"warning missing-key E1M1 tile 3 1"});
  EXPECT_EQ(found(wolf_map({"######", "#PhG.L", "######"}, {{'h', 214}})), Lines{});
}

TEST_F(WolfChecking, FindsUnknownObjectsWallsAndAreas) {
  formats::wolf::Map map = wolf_map({"#####", "#Px.L", "#####"}, {{'x', 999}});
  map.walls[1] = 80;
  map.walls[formats::wolf::map_side + 3] = 200;
  EXPECT_EQ(found(map), (Lines{"warning unknown-thing E1M1 tile 2 1", "error missing-texture E1M1 tile 1 0",
                               "warning bad-index E1M1 tile 3 1"}));
}

TEST_F(WolfChecking, FindsTooManyActorsAndDoors) {
  const std::string guards = "#" + std::string(50, 'g');
  EXPECT_EQ(found(wolf_map({"###", "#PL", "###", guards, guards, guards}, {{'g', 108}})), Lines{"warning limit E1M1"});
  const std::string doors = "#" + std::string(33, '-');
  EXPECT_EQ(found(wolf_map({"###", "#PL", "###", doors, doors})), Lines{"error limit E1M1"});
}

}  // namespace
}  // namespace mesquite::test
