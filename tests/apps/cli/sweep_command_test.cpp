#include <string>
#include <string_view>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "shell.hpp"
#include "support/quake3_data.hpp"
#include "support/quake_files.hpp"

namespace mesquite::test {
namespace {

using nlohmann::json;

class SweepShell : public Shell {
 protected:
  std::string command_for(std::string_view table) const {
    folder.write("queries.tsv", bytes_of(table));
    return fmt::format("mesquite map sweep --map oa_dm1 queries.tsv --game {}", open_arena_folder);
  }
};

constexpr std::string_view downwards =
    "start_x\tstart_y\tstart_z\tend_x\tend_y\tend_z\n52.375\t1173.625\t76\t52.375\t1173.625\t-9000\n";

TEST_F(SweepShell, ATableIsReadHoweverItWasSavedAndWhateverElseItHolds) {
  REQUIRE_OPEN_ARENA();
  const json hit = json::parse(output_of(command_for(downwards) + " --json"));
  EXPECT_EQ(hit["normal_z"], 1);
  EXPECT_EQ(hit["contents"], 1);
  EXPECT_LT(hit["endpos_z"], 76);

  const std::string plain = output_of(command_for(downwards));
  EXPECT_EQ(output_of(command_for(plain)), plain);
  EXPECT_EQ(output_of(command_for("\xef\xbb\xbfNote,End_Z,end_y,end_x,start_x,start_y,start_z,More\r\n"
                                  "\"down, far\",-9e3,1173.625,52.375,52.375,1173.625,+76,\r\n\r\n")),
            plain);
  EXPECT_HOLDS(run(command_for("mins_x start_x start_y start_z end_x end_y end_z\n")).err, "\"mins_x\" is not read");
}

TEST_F(SweepShell, AFaultyTableIsRefusedByItsPlace) {
  const std::string header = "start_x start_y start_z end_x end_y end_z min_x mask\n";
  EXPECT_HOLDS(refusal_of(command_for("start_x\n1\n")), "queries.tsv line 1: it has no column start_y");
  EXPECT_HOLDS(refusal_of(command_for(header + "0 0 0 0 0 0\n")), "line 2: it has 6 columns");
  EXPECT_HOLDS(refusal_of(command_for(header + "0 0 0 0 0 0 0 1.5\n")), "query 1: its mask");
  EXPECT_HOLDS(refusal_of(command_for(header + "0 0 0 0 0 1e99 0 1\n")), "query 1: a coordinate");
  EXPECT_HOLDS(refusal_of(command_for(header + "0 0 0 0 0 0 5 1\n")), "min is above its max");
}

TEST_F(SweepShell, TheFirstQuakeAnswersFromItsHulls) {
  REQUIRE_QUAKEC_COMPILER();
  folder.write("id1/pak0.pak", make_pak(quake_game(compile_quakec(""))));
  folder.write("q.tsv", bytes_of("start_x start_y start_z end_x end_y end_z min_x min_y min_z max_x max_y max_z\n"
                                 "0 0 100 0 0 -100 -16 -16 -24 16 16 32\n"));
  const json hit = json::parse(output_of("mesquite map sweep --map START.bsp q.tsv --json"));
  EXPECT_NEAR(hit["endpos_z"].get<double>(), 24.03125, 1e-4);
  EXPECT_EQ(hit["normal_z"], 1);
  EXPECT_EQ(hit["start_contents"], -1);
  EXPECT_HOLDS(refusal_of("mesquite map sweep --map e9m9 q.tsv"), "e9m9: there is no such map");
}

}  // namespace
}  // namespace mesquite::test
