// Plays Freedoom through the real window.
#include <csignal>

#include <gtest/gtest.h>

#include "apps/player/menus/high_scores.hpp"
#include "catalog/catalog.hpp"
#include "desktop.hpp"
#include "games/sector/doom/session.hpp"
#include "host/save_file.hpp"
#include "support/map_builder.hpp"
#include "support/wolf_files.hpp"

namespace mesquite::player {
namespace {

namespace fs = std::filesystem;
using test::eventually;

constexpr const char* title_screen = "Freedoom: Phase 2 - Mesquite";
constexpr const char* playing = "MAP01 - Freedoom: Phase 2 - Mesquite";
constexpr const char* paused = "MAP01 (paused) - Freedoom: Phase 2 - Mesquite";

struct Sighting {
  std::uint32_t hash = 0;
  game::Progress progress;
  int bullets = 0;
};

Sighting sight(const game::Game& game) {
  const auto* doom = dynamic_cast<const games::sector::doom::Session*>(&game);
  return {game::state_hash(game), game.progress(0),
          doom != nullptr ? doom->level().players[doom->player_at(0)].ammo.values[0] : 0};
}

class InAWindow : public testing::Test {
 protected:
  void SetUp() override {
    REQUIRE_INSTALLED_GAME(freedoom, "freedoom2.wad");
    for (const char* program : {"Xvfb", "xdotool"}) {
      if (!test::is_installed(program)) GTEST_SKIP() << program << " is not installed";
    }
    game = freedoom.name;
    content = catalog::open({.game = game}, ignore_warning).content;
    desktop.emplace();
    home = desktop->home().path();
    saves = home / ".local/share/mesquite/saves/freedoom2";
  }

  void keys(test::Words names) {
    names.insert(names.begin(), "key");
    desktop->xdotool(names);
  }

  Sighting saved_in(const fs::path& path) const {
    if (!eventually([&] { return fs::exists(path); })) throw std::runtime_error(path.string() + " was not written");
    return sight(*host::load_save(path, *content).game);
  }

  // The running game, as a quicksave shows it.
  Sighting look() {
    fs::remove(saves / "quick.save");
    keys({"F6"});
    return saved_in(saves / "quick.save");
  }

  bool hold_until(const std::string& key, const std::function<bool(const Sighting&)>& is_done) {
    desktop->xdotool({"keydown", key});
    const bool done = eventually([&] { return is_done(look()); });
    desktop->xdotool({"keyup", key});
    return done;
  }

  void walk_and_fire() {
    const Sighting start = look();
    ASSERT_TRUE(hold_until("w", [&](const Sighting& now) { return now.progress.origin != start.progress.origin; }));
    ASSERT_TRUE(hold_until("Control_L", [&](const Sighting& now) { return now.bullets < start.bullets; }));
  }

  std::string game;
  std::shared_ptr<const game::Content> content;
  std::optional<test::Desktop> desktop;
  fs::path home;
  fs::path saves;
};

TEST_F(InAWindow, StartMoveFireSaveQuitAndLoad) {
  test::Process& first = desktop->start_mesquite({"--game", game, "-nomonsters"});
  ASSERT_TRUE(desktop->shows(title_screen)) << first.output();
  keys({"Escape", "Return", "Return"});
  ASSERT_TRUE(desktop->shows(playing));
  ASSERT_NO_FATAL_FAILURE(walk_and_fire());

  keys({"F2"});
  ASSERT_TRUE(desktop->shows(paused));
  keys({"Return", "H", "i", "Return"});
  const Sighting saved = saved_in(saves / "slot-1.save");
  EXPECT_EQ(host::read_save_header(saves / "slot-1.save").description, "Hi");
  keys({"F10", "y"});
  ASSERT_EQ(first.status(), 0) << first.output();
  EXPECT_EQ(first.output(), "");
  EXPECT_TRUE(fs::exists(home / ".config/mesquite/settings.toml"));

  fs::remove(saves / "quick.save");
  test::Process& second = desktop->start_mesquite({"--game", game});
  ASSERT_TRUE(desktop->shows(title_screen)) << second.output();
  keys({"F3", "Return"});
  ASSERT_TRUE(desktop->shows(playing));
  // However long it has run by now, rewinding ends at the moment that was loaded.
  keys({"Pause"});
  EXPECT_TRUE(hold_until("BackSpace", [&](const Sighting& now) { return now.hash == saved.hash; }));
}

TEST_F(InAWindow, ARecordingReachesTheSameEndThoughTheProgramIsEnded) {
  test::Process& mesquite = desktop->start_mesquite({"--game", game, "-nomonsters", "-record", "run.lmp"});
  ASSERT_TRUE(desktop->shows("Recording MAP01 - Freedoom: Phase 2 - Mesquite")) << mesquite.output();
  desktop->xdotool({"mousemove_relative", "40", "0"});
  ASSERT_NO_FATAL_FAILURE(walk_and_fire());
  EXPECT_TRUE(eventually([&] { return content->read_demo(read_file(home / "run.lmp")).steps() > 0; }))
      << "it is written as it goes";
  keys({"Pause"});
  const Sighting end = look();
  mesquite.signal(SIGTERM);
  ASSERT_EQ(mesquite.status(), 0) << mesquite.output();

  const game::Demo demo = content->read_demo(read_file(home / "run.lmp"));
  const std::unique_ptr<game::Game> replay = content->start(demo.setup);
  for (std::size_t step = 0; step < demo.steps(); ++step) replay->step(demo.commands_at(step));
  EXPECT_EQ(sight(*replay).progress.origin, end.progress.origin);
  EXPECT_EQ(sight(*replay).progress.levels.back().tics, end.progress.levels.back().tics);
  EXPECT_EQ(sight(*replay).bullets, end.bullets);
}

TEST_F(InAWindow, TheChooserStartsAGameWithoutASoundDevice) {
  fs::create_symlink(game, home / "mine.wad");
  test::Process& mesquite = desktop->start_mesquite({}, {"XDG_DATA_DIRS=/nowhere", "SDL_AUDIODRIVER=none"});
  ASSERT_TRUE(desktop->shows("Mesquite")) << mesquite.output();
  keys({"Tab", "Return", "Return"});
  ASSERT_TRUE(desktop->shows(title_screen));
  keys({"Insert"});
  EXPECT_TRUE(eventually([&] { return fs::exists(home / ".local/share/mesquite/screenshots/freedoom2-001.png"); }));
  EXPECT_TRUE(eventually([&] { return mesquite.output().find("Playing without it") != std::string::npos; }));
}

TEST_F(InAWindow, WolfensteinPlaysSavesAndTakesAHighScore) {
  std::vector<std::string> rows(9, "######.#");
  rows.emplace_back("#P.a|,B#");
  test::write_all(test::wolf_files(test::wolf_registered, {test::wolf_map(rows, {{'a', 55}, {'B', 99}})}),
                  home / "wolf");
  content = catalog::open({.game = home / "wolf"}, ignore_warning).content;
  saves.replace_filename("wolf3d");
  test::Process& mesquite = desktop->start_mesquite({"wolf"});
  ASSERT_TRUE(desktop->shows("Wolfenstein 3D - Mesquite")) << mesquite.output();
  keys({"Escape", "Return", "Return", "Return"});
  ASSERT_TRUE(desktop->shows("E1M1 - Wolfenstein 3D - Mesquite"));
  ASSERT_TRUE(hold_until("w", [](const Sighting& now) { return now.progress.origin[0] > 3.5; }));
  EXPECT_EQ(look().progress.score, 5000);
  keys({"e"});
  ASSERT_TRUE(hold_until("w", [](const Sighting& now) { return now.progress.origin[0] >= 6; }));

  // Past the victory screen and the end text.
  ASSERT_TRUE(eventually([&] {
    keys({"Control_L"});
    return fs::exists(saves / "scores.toml");
  }));
  ASSERT_TRUE(desktop->shows("Wolfenstein 3D - Mesquite"));
  keys({"B", "J", "Return"});
  EXPECT_TRUE(eventually(
      [&] { return HighScores(saves / "scores.toml").entries() == std::vector<HighScore>{{"BJ", "E1M1", 5000}}; }));
}

TEST_F(InAWindow, AnEditedMapReloadsWithThePlayerInPlace) {
  const fs::path mod = home / "room.wad";
  const auto edit = [&](int floor) {
    test::MapBuilder map;
    map.put(map.add({.floor = floor}), test::MapBuilder::player_start);
    write_file_atomically(mod, map.wad().file().bytes);
    content = catalog::open({.game = game, .files = {mod}}, ignore_warning).content;
  };
  edit(0);
  saves += "+room";
  test::Process& mesquite = desktop->start_mesquite({"--game", game, "--mod", mod, "--watch"});
  ASSERT_TRUE(desktop->shows(playing)) << mesquite.output();
  ASSERT_NO_FATAL_FAILURE(walk_and_fire());
  keys({"Pause"});
  std::array<double, 3> expected = look().progress.origin;

  write_file_atomically(mod, bytes_of("PWAD half written"));
  ASSERT_TRUE(eventually([&] { return mesquite.output().find("room.wad: ") != std::string::npos; }));
  edit(24);
  expected[2] = 24;
  Sighting reloaded;
  ASSERT_TRUE(eventually([&] { return test::data_error_from([&] { reloaded = look(); }).empty(); }));
  EXPECT_EQ(reloaded.progress.origin, expected);
}

}  // namespace
}  // namespace mesquite::player
