#include <cstdlib>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "shell.hpp"

namespace mesquite::test {
namespace {

using nlohmann::json;
using TerrainShell = Shell;

TEST_F(TerrainShell, BuildsAndFliesWithoutAWindow) {
  const json built = json::parse(output_of("mesquite terrain build --generate 1500 -o new/Hills.terrain --json"));
  EXPECT_EQ(built["width"], 1500);
  EXPECT_EQ(built["bytes"], std::filesystem::file_size(folder.path() / "new/Hills.terrain"));
  const std::string bench = "mesquite terrain bench new/hills.terrain --frames 5 --size 64x40 --json ";
  const json flown = json::parse(output_of(bench + "-o a.png"));
  EXPECT_EQ(flown["frames"], 5);
  EXPECT_GT(flown["bytes_read"], 0);
  EXPECT_LT(json::parse(output_of(bench + "--window 512"))["resident_bytes"], flown["resident_bytes"]);
  EXPECT_EQ(run(bench + "-o b.png --threads 2 && cmp a.png b.png").status, 0);
  EXPECT_EQ(run(bench + "-o b.png --levels && cmp a.png b.png").status, 1);
}

TEST_F(TerrainShell, SaysWhatIsWrong) {
  EXPECT_HOLDS(refusal_of("mesquite terrain build -o t"), "--generate");
  EXPECT_HOLDS(refusal_of("mesquite terrain build --image none.png -o t"), "none.png: it cannot be read");
  EXPECT_HOLDS(refusal_of("mesquite terrain build --generate 9 --sun 0,-5 -o t"), "from 1 to 90");
  EXPECT_HOLDS(refusal_of("mesquite terrain build --generate 9 -o ."), "not a regular file");
  EXPECT_HOLDS(refusal_of("mesquite terrain build --generate 9 -o t && truncate -s -1 t && mesquite terrain fly t"),
               "cut short");
  EXPECT_HOLDS(refusal_of("mesquite terrain bench t --window 100"), "from 512");
}

TEST_F(TerrainShell, RealImagesImport) {
  const char* const data = std::getenv("MESQUITE_TERRAIN_IMAGES");
  if (data == nullptr) GTEST_SKIP() << "MESQUITE_TERRAIN_IMAGES does not name a folder of images";
  int count = 0;
  for (const auto& entry : std::filesystem::directory_iterator(data)) {
    const std::string extension = entry.path().extension();
    if (extension != ".tif" && extension != ".png" && extension != ".jpg") continue;
    std::filesystem::create_symlink(std::filesystem::absolute(entry.path()), folder.path() / std::to_string(++count));
    const char* const role = entry.path().stem().native().ends_with("16") ? "--heights" : "--image";
    EXPECT_HOLDS(
        output_of(fmt::format("mesquite terrain build {} {} -o t && mesquite terrain bench t --frames 1 --size 64x40",
                              role, count)),
        "1 frames");
  }
  EXPECT_GT(count, 0);
}

}  // namespace
}  // namespace mesquite::test
