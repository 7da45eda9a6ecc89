// Properties that hold whatever the players do. Each seed picks a map, a mode and every command.
#include <thread>

#include "arena.hpp"
#include "games/sector/doom/commands.hpp"
#include "games/sector/doom/player/cheats.hpp"
#include "games/sector/doom/player/player_turn.hpp"
#include "games/sector/level_archive.hpp"
#include "games/sector/thinking.hpp"

namespace mesquite::games::sector::doom {
namespace {

class RandomPlay : public testing::TestWithParam<int> {
 protected:
  void SetUp() override {
    REQUIRE_INSTALLED_GAME(freedoom, "freedoom2.wad");
    content_ = load_game(freedoom);
    game::Setup setup{
        .map = std::to_string(below(32) + 1), .skill = below(5) + 1, .seats = GetParam() % 2 == 0 ? 1 : 3};
    if (GetParam() % 4 == 3) setup.options["altdeath"];
    game_ = content_->start(setup);
  }

  int below(int limit) { return static_cast<int>(random_() % limit); }

  // Each command is held for a while, so that the players get somewhere.
  std::vector<std::vector<game::Command>> script(int tics) {
    std::vector<game::Command> commands(game_->seats());
    std::vector<std::vector<game::Command>> steps;
    for (int tic = 0; tic < tics; ++tic) {
      if (tic % 12 == 0) std::ranges::generate(commands, [this] { return command(); });
      steps.push_back(commands);
    }
    return steps;
  }

  game::Command command() {
    return pack({{.forward = static_cast<std::int8_t>(below(70) - 20),
                  .right = static_cast<std::int8_t>(below(100) - 50),
                  .turn = static_cast<std::int16_t>(below(1600) - 800),
                  .buttons = static_cast<std::uint8_t>(below(64))},
                 below(10) == 0 ? impulse_for(Cheat::ArsenalAndKeys) : std::uint16_t{}});
  }

  static void play(game::Game& game, const std::vector<std::vector<game::Command>>& steps) {
    for (const auto& commands : steps) ASSERT_EQ(game.step(commands).fault, "");
  }

  Bytes saved() const {
    ArchiveWriter archive;
    game_->save(archive);
    return archive.release();
  }

  std::mt19937 random_ = std::mt19937(GetParam());
  std::shared_ptr<const Content> content_;
  std::unique_ptr<game::Game> game_;
};

TEST_P(RandomPlay, ALoadedGameContinuesExactly) {
  for (int round = 0; round < 4; ++round) {
    const Bytes save = saved();
    const auto loaded = content_->start({});
    ArchiveReader archive(save, "test.save");
    loaded->restore(archive);
    const auto steps = script(300);
    play(*game_, steps);
    play(*loaded, steps);
    ASSERT_EQ(game::state_hash(*loaded), game::state_hash(*game_)) << "round " << round;
  }
}

TEST_P(RandomPlay, NapsAndRememberedObstaclesChangeNothing) {
  Level napping = dynamic_cast<const Session&>(*game_).level();
  Level sleepless = napping;
  sleepless.scratch.action_depth = 1;  // An action within another cuts no step short.
  for (const auto& commands : script(1000)) {
    rouse_all(sleepless);
    for (const Thinker& thinker : sleepless.thinkers) {
      if (Actor* actor = sleepless.find(thinker.actor)) actor->last_screen = 0;
    }
    for (Level* level : {&napping, &sleepless}) {
      Player& player = level->players[PlayerId(0)];
      player.command = unpack(commands.front()).command;
      take_turn(*level, player);
      run_thinkers(*level);
      ++level->time;
    }
  }
  ArchiveWriter first;
  ArchiveWriter second;
  save_level(first, napping);
  save_level(second, sleepless);
  EXPECT_TRUE(first.bytes() == second.bytes());
}

TEST_P(RandomPlay, CopiesOnOtherThreadsGoTheSameWay) {
  play(*game_, script(200));
  const auto cloned = game_->clone();
  const auto overwritten = content_->start({});
  overwritten->copy_from(*game_);
  const auto steps = script(400);
  {
    const std::jthread first([&] { play(*cloned, steps); });
    const std::jthread second([&] { play(*overwritten, steps); });
    play(*game_, steps);
  }
  EXPECT_EQ(game::state_hash(*cloned), game::state_hash(*game_));
  EXPECT_EQ(game::state_hash(*overwritten), game::state_hash(*game_));
}

TEST_P(RandomPlay, ADamagedSaveIsRefusedWithoutHarmOrPlays) {
  play(*game_, script(200));
  const Bytes save = saved();
  const std::uint32_t before = game::state_hash(*game_);
  for (int attempt = 0; attempt < 20; ++attempt) {
    const auto victim = game_->clone();
    const Bytes damaged = test::damaged(save, random_);
    ArchiveReader archive(damaged, "test.save");
    if (test::data_error_from([&] { victim->restore(archive); }).empty()) {
      for (const auto& commands : script(20)) victim->step(commands);
    } else {
      EXPECT_EQ(game::state_hash(*victim), before);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomPlay, testing::Range(0, 8));

}  // namespace
}  // namespace mesquite::games::sector::doom
