// `map draw` and `check`.
#include <algorithm>

#include <nlohmann/json.hpp>

#include "apps/cli/shell.hpp"
#include "support/map_builder.hpp"

namespace mesquite::test {
namespace {

class MapStudy : public CastleShell {
 protected:
  void write_map(const std::string& name, Name8 texture) const {
    MapBuilder map;
    const auto hall = map.add({});
    map.put(hall, MapBuilder::player_start);
    map.wall(hall, Compass::East, {.texture = texture});
    folder.write(name, with_nodes(map.wad()).file().bytes);
  }
};

TEST_F(MapStudy, DrawsTheRoutesOfDemos) {
  const auto summary = nlohmann::json::parse(
      output_of("mesquite map draw $CASTLE --demo run.lmp --demo idle.lmp --bsp -o a.svg --json"));
  EXPECT_EQ(summary["map"], "MAP01");
  EXPECT_EQ(summary["routes"], 2);
  EXPECT_EQ(summary["counts"]["start"], 1);
  const std::string svg = output_of("cat a.svg");
  for (const char* part : {"<g id=\"routes\">", "<g id=\"partition\">", "<title>run.lmp</title>"})
    EXPECT_HOLDS(svg, part);
  EXPECT_HOLDS(output_of("mesquite map draw $CASTLE -o a.PNG && head -c4 a.PNG"), "PNG");
}

TEST_F(MapStudy, ADemoChoosesTheMapUnlessOneIsNamed) {
  auto demo = new_demo();
  demo.map = 3;
  write("third.lmp", demo);
  EXPECT_EQ(nlohmann::json::parse(output_of("mesquite map draw $CASTLE --demo third.lmp -o a.svg --json"))["map"],
            "MAP03");
  EXPECT_HOLDS(run("mesquite map draw $CASTLE --demo third.lmp --map 1 -o a.svg").err, "never comes to MAP01");
}

TEST_F(MapStudy, DrawRefusesWhatItCannotDo) {
  EXPECT_HOLDS(refusal_of("mesquite map draw $CASTLE -o a.gif"), ".svg or .png");
  EXPECT_HOLDS(refusal_of("mesquite map draw $CASTLE --map 77 -o a.svg"), "no map MAP77");
}

TEST_F(MapStudy, CheckFailsForErrorsAndIfStrictForWarnings) {
  write_map("endless.wad", "STARTAN3");
  EXPECT_EQ(output_of("mesquite check endless.wad"), "endless.wad: MAP01: warning: nothing ends it [no-exit]\n");
  EXPECT_EQ(run("mesquite check endless.wad --strict").status, 1);
  write_map("bare.wad", "NOSUCH");
  const ShellResult result = run("mesquite check bare.wad");
  EXPECT_EQ(result.status, 1);
  EXPECT_HOLDS(result.err, "1 error and 1 warning in 1 map");
  EXPECT_HOLDS(refusal_of("mesquite check absent.wad"), "absent.wad");
  EXPECT_HOLDS(refusal_of("mesquite check"), "none is named");
}

TEST_F(MapStudy, ChecksOutputIsValidWhateverANameHolds) {
  write_map("odd.wad", "\x1b[2J\"\n\xff\x9b");
  const auto finding = nlohmann::json::parse(run("mesquite check odd.wad --json | sed -n 1p").out);
  EXPECT_EQ(finding["kind"], "missing-texture");
  EXPECT_EQ(finding["file"], "odd.wad");
  const std::string text = run("mesquite check odd.wad").out;
  EXPECT_EQ(std::ranges::count(text, '\n'), 2);
  EXPECT_EQ(text.find_first_of("\x1b\xff\x9b"), std::string::npos);
}

}  // namespace
}  // namespace mesquite::test
