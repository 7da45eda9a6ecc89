// The simulation under patches that nobody would write.
#include <gtest/gtest.h>

#include "dehacked_support.hpp"
#include "game/game.hpp"
#include "games/sector/doom/edition.hpp"
#include "games/sector/doom/player/cheats.hpp"
#include "support/test_files.hpp"

namespace mesquite::games::sector::doom {
namespace {

constexpr int tics_played = 350;

// Runs about with every weapon, shooting.
game::StepResult play(game::Game& game, std::mt19937& random) {
  game::StepResult result;
  for (int tic = 0; tic < tics_played && !result.faulted(); ++tic) {
    game::Controls controls{.forward = 1, .yaw_degrees = static_cast<float>(random() % 21) - 9};
    controls.held.set(game::Button::Fire, random() % 4 != 0);
    controls.held.set(game::Button::Use, random() % 8 == 0);
    if (tic % 50 == 49) controls.weapon_slot = 1 + static_cast<int>(random() % 7);
    if (tic % 100 == 1) controls.impulse = impulse_for(Cheat::ArsenalAndKeys);
    const game::Command command = game.encode(0, controls);
    result = game.step({&command, 1});
  }
  return result;
}

// Why the game could not start or go on, or nothing.
std::string fault_under(std::string_view patch, const File& wad, const game::Setup& setup, std::mt19937& random) {
  const auto content = load({.game = vfs::Wad(wad), .patches = {patch_file("a.deh", patch)}}, ignore_warning);
  std::unique_ptr<game::Game> game;
  const std::string error = test::data_error_from([&] { game = content->start(setup); });
  return game ? play(*game, random).fault : error;
}

TEST(PatchedPlay, AnyValidPatchGivesAResultOrAFault) {
  REQUIRE_INSTALLED_GAME(wad, "freedoom2.wad");
  constexpr int rounds = 64;
  int finished = 0;
  for (int seed = 0; seed < rounds; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const std::string patch = random_patch(random);
    const game::Setup setup{.map = std::to_string(1 + seed % 32), .skill = 4 + seed % 2};
    const std::string fault = fault_under(patch, wad, setup, random);
    EXPECT_TRUE(fault.empty() || fault.find("MAP") != std::string::npos) << fault;
    finished += fault.empty() ? 1 : 0;
  }
  EXPECT_GT(finished, rounds / 2);
}

TEST(PatchedPlay, ALoopOfNoDurationIsAFault) {
  REQUIRE_INSTALLED_GAME(wad, "freedoom2.wad");
  // The player's first running frame, the pistol at rest, and the pistol as it first comes up.
  for (const char* patch : {"Frame 150\nDuration = 0\nNext frame = 150", "Frame 10\nDuration = 0",
                            "Frame 12\nDuration = 0\n\n[CODEPTR]\nFrame 12 = NULL"}) {
    std::mt19937 random(1);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "DeHackEd", fault_under(patch, wad, {}, random)) << patch;
  }
}

}  // namespace
}  // namespace mesquite::games::sector::doom
