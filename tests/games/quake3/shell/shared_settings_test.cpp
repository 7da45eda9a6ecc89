// Between q3config.cfg and the settings that all games share.
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "games/quake3/shell/steering.hpp"
#include "games/quake3/shell/stored_settings.hpp"
#include "made_up_game.hpp"
#include "support/test_files.hpp"

namespace mesquite::games::quake3 {
namespace {

using game::Action;

constexpr const char* sharing_defaults =
    "unbindall; bind w +forward; bind UPARROW +forward; bind c +movedown; bind F11 screenshot; bind SPACE +moveup;"
    "seta s_volume 0.8; seta s_musicvolume 0.25; seta r_gamma 1";

// One run of the program, which stores its settings at the end.
struct SharingRun {
  SharingRun(const test::ScratchFolder& home, game::Preferences& preferences)
      : desk({{"default.cfg", sharing_defaults}}, UserFiles(home.path())), shared(preferences) {
    settings.load(&shared);
    printed = desk.run();
  }
  ~SharingRun() { settings.store(); }

  float number(std::string_view variable) const { return desk.environment.cvars.number(variable); }
  std::string command(std::string_view key) const { return bindings.of(key_named(key).value()).text; }
  void in_menus(const std::function<void()>& change) {
    settings.shared().watch_menus();
    change();
    settings.shared().give_changes(shared);
    settings.shared().take_changes(shared);
  }

  test::Desk desk;
  game::Preferences& shared;
  Bindings bindings{desk.environment};
  Steering steering{desk.environment};
  StoredSettings settings{desk.environment, bindings, {}};
  std::string printed;
};

class Quake3Sharing : public testing::Test {
 protected:
  test::ScratchFolder home;
  game::Preferences shared;
};

TEST_F(Quake3Sharing, ANewPlayerHasWhatWasSetInOtherGames) {
  shared = {.gamma = 4, .effects_volume = 30, .music_volume = 40, .always_run = false, .invert_look = true};
  shared.bindings.assign(Action::Forward, {"I", "Pad Up"});
  SharingRun run(home, shared);
  EXPECT_EQ(run.printed, "");
  EXPECT_FLOAT_EQ(run.number("r_gamma"), 2);
  EXPECT_FLOAT_EQ(run.number("s_volume"), 0.3F);
  EXPECT_FLOAT_EQ(run.number("s_musicvolume"), 0.125F);
  EXPECT_EQ(run.number("cl_run"), 0);
  EXPECT_EQ(run.command("i"), "+forward");
  EXPECT_EQ(run.command("JOY12"), "+forward");
  EXPECT_EQ(run.command("w"), "");
  EXPECT_EQ(run.command("F11"), "") << "it is the gamma's key";
  EXPECT_EQ(run.command("c"), "+movedown");

  // At a sensitivity of 30, a count is 0.06 degrees in every game.
  run.steering.move_mouse(-750, -750);
  const UserCommand turned = run.steering.take_command({.milliseconds = 10});
  EXPECT_NEAR(turned.angles[0], 65536.0 / 8, 2);
  EXPECT_NEAR(turned.angles[1], 65536.0 / 8, 2);
}

TEST_F(Quake3Sharing, AFileFromBeforeKeepsEveryChoice) {
  home.write("q3config.cfg", bytes_of("seta sensitivity \"5\"\nseta s_volume \"0.5\"\nseta r_gamma \"1\"\nunbindall\n"
                                      "bind w \"+forward\"\nbind i \"+back\"\nbind F11 \"screenshot\"\n"));
  shared = {.gamma = 4, .effects_volume = 10};
  shared.bindings.assign(Action::Forward, {"W", "I", "O"});
  const game::Preferences before = shared;
  for (const std::string said : {"r_gamma was \"1\", and now follows Mesquite's settings.\n", ""}) {
    const SharingRun run(home, shared);
    EXPECT_EQ(run.printed, said);
    EXPECT_EQ(run.number("sensitivity"), 5);
    EXPECT_EQ(run.number("s_volume"), 0.5F);
    EXPECT_EQ(run.number("r_gamma"), 2) << "it was chosen only there";
    EXPECT_EQ(run.command("i"), "+back");
    EXPECT_EQ(run.command("o"), "+forward");
    EXPECT_EQ(run.command("e"), "");
    EXPECT_EQ(run.command("F11"), "screenshot");
  }
  EXPECT_TRUE(shared == before);
}

TEST_F(Quake3Sharing, TheLatestChangeWinsButTakesNoCommandOfTheUsers) {
  SharingRun(home, shared).desk.run("sensitivity 2.5; bind x \"say hello\"");
  EXPECT_EQ(SharingRun(home, shared).number("sensitivity"), 2.5F);
  EXPECT_EQ(shared.mouse_sensitivity, 30) << "what is typed holds in that game alone";

  shared.mouse_sensitivity = 110;
  shared.bindings.assign(Action::Fire, {"X", "C"});
  const SharingRun run(home, shared);
  EXPECT_FLOAT_EQ(run.number("sensitivity"), 10);
  EXPECT_NE(run.printed.find("sensitivity was \"2.5\""), std::string::npos) << run.printed;
  EXPECT_EQ(run.command("x"), "say hello");
  EXPECT_EQ(run.command("c"), "+attack");
  EXPECT_EQ(run.command("MOUSE1"), "");
}

TEST_F(Quake3Sharing, AutoexecHasTheLastWordAndChangesNoOtherGame) {
  home.write("autoexec.cfg", bytes_of("sensitivity 9; bind w +back"));
  shared.mouse_sensitivity = 55;
  const game::Preferences before = shared;
  SharingRun run(home, shared);
  run.in_menus([] {});
  EXPECT_EQ(run.number("sensitivity"), 9);
  EXPECT_EQ(run.command("w"), "+back");
  EXPECT_TRUE(shared == before);
}

TEST_F(Quake3Sharing, ItsMenusChangeTheOtherGames) {
  SharingRun run(home, shared);
  Cvars& cvars = run.desk.environment.cvars;
  run.in_menus([&] {
    cvars.set("sensitivity", "7.01");
    cvars.set("s_volume", "0.2");
    cvars.set("r_gamma", "1.3");
    cvars.set("m_pitch", "-0.022");
    cvars.set("s_musicvolume", "1e30");
    run.bindings.bind('w', "", Author::Mod);
    run.bindings.bind('i', "+forward", Author::Mod);
    run.bindings.bind('e', "+zoom", Author::Mod);
  });
  game::Preferences expected{
      .gamma = 2, .effects_volume = 20, .music_volume = 100, .mouse_sensitivity = 77, .invert_look = true};
  expected.bindings.assign(Action::Forward, {"I", "Up"});
  EXPECT_TRUE(shared == expected);
  EXPECT_EQ(cvars.text("sensitivity"), "7.01") << "it is not rounded to the shared steps";
  EXPECT_EQ(run.command("e"), "+zoom");
  EXPECT_LT(run.number("j_pitchspeed"), 0);
}

TEST(Quake3Keys, LeadBackToTheirInputs) {
  for (Key key = 0; key < key_count; ++key) {
    for (const std::string& input : inputs_for_key(key)) EXPECT_EQ(key_for_input(input), key) << input;
  }
  EXPECT_EQ(inputs_for_key('w'), std::vector<std::string>{"W"});
  EXPECT_EQ(inputs_for_key(key_named("F5").value()), std::vector<std::string>{"F5"});
  EXPECT_EQ(inputs_for_key(key::control).size(), 2);
}

}  // namespace
}  // namespace mesquite::games::quake3
