// --steps, on `demo render` and `map shot`.
#include "shell.hpp"
#include "support/quake3_data.hpp"
#include "support/quake_files.hpp"

namespace mesquite::test {
namespace {

using StepsOption = CastleShell;

// Bytes 17 to 24 of a PNG are its width and height.
constexpr std::string_view print_size = " && od -An -j16 -N8 --endian=big -tu4 a.png | xargs";

TEST_F(StepsOption, EachShareGivesAnotherPictureOfThePagesSize) {
  const std::string render = "mesquite demo render run.lmp $CASTLE --tic 5 ";
  EXPECT_EQ(
      output_of("for share in 0 24 49 100; do " + render +
                "--size 320x200 --steps $share -o $share.png; done; cksum *.png | cut -d' ' -f1 | sort -u | wc -l"),
      "4\n");
  EXPECT_EQ(output_of(render + "--steps 50 --size 333x111 -o a.png" + std::string(print_size)), "333 111\n");
  EXPECT_EQ(output_of(render + "--steps 50 --classic -o a.png" + std::string(print_size)), "1280 720\n");
  EXPECT_HOLDS(refusal_of(render + "--steps 101 -o a.png"), "--steps");
  EXPECT_HOLDS(refusal_of(render + "--steps 50 --renderer gl -o a.png"), "Leave out --renderer gl");
}

TEST_F(StepsOption, AVideoGoesOnIntoScreensThatHaveNoWorld) {
  if (!has_program("ffmpeg")) GTEST_SKIP() << "ffmpeg is not installed";
  EXPECT_HOLDS(output_of("mesquite demo render run.lmp $CASTLE --steps 24 --size 160x100 --no-sound -o a.mkv --json"),
               "\"frames\": 70");
}

TEST_F(StepsOption, AQuakeMapIsShotInSteps) {
  REQUIRE_QUAKEC_COMPILER();
  folder.write("id1/pak0.pak", make_pak(quake_game(compile_quakec())));
  const std::string shot = "mesquite map shot --game id1 --at 0,0,50 --size 320x200 ";
  output_of(shot + "--steps 14 -o a.png && " + shot + "--steps 42 -o b.png && ! cmp a.png b.png");
}

TEST_F(StepsOption, QuakeIIIIsRefused) {
  REQUIRE_OPEN_ARENA();
  EXPECT_HOLDS(refusal_of("mesquite map shot --game openarena --map oa_dm1 --at 0,0,0 --steps 5 -o a.png"),
               "how a frame of Quake III is made");
}

}  // namespace
}  // namespace mesquite::test
