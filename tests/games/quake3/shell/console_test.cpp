// The console's text, the command line's orders, and the settings that are stored.
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "games/quake3/shell/completion.hpp"
#include "games/quake3/shell/drop_down.hpp"
#include "games/quake3/shell/orders.hpp"
#include "games/quake3/shell/stored_settings.hpp"
#include "games/quake3/shell/video_mode.hpp"
#include "made_up_game.hpp"
#include "support/test_files.hpp"

namespace mesquite::games::quake3 {
namespace {

using Lines = std::vector<std::string>;

Lines plain_rows(const std::vector<Lettering>& rows) {
  Lines lines;
  for (const Lettering& row : rows) lines.push_back(plain(row));
  return lines;
}

TEST(Quake3ConsoleScreen, BreaksLinesBetweenWordsAndKeepsTheirColours) {
  Scrollback scrollback;
  scrollback.print("one ^1two", 0);
  scrollback.print(" three\nabcdefghijk\n", 0);
  const std::vector<Lettering> rows = scrollback.last_rows(8, 9);
  EXPECT_EQ(plain_rows(rows), (Lines{"one two", "three", "abcdefgh", "ijk"}));
  EXPECT_EQ(rows[0][4], (Letter{'t', 1}));
  EXPECT_EQ(plain_rows(scrollback.last_rows(8, 1)), Lines{"ijk"});
}

TEST(Quake3ConsoleScreen, OnlyRecentLinesShowOverTheGame) {
  Scrollback scrollback;
  scrollback.print("old\n", 100);
  scrollback.print("new\n", 200);
  scrollback.print("[skipnotify]quiet\n", 200);
  EXPECT_EQ(plain_rows(scrollback.rows_since(150, 80, 4)), Lines{"new"});
  EXPECT_EQ(scrollback.text(), "old\nnew\nquiet\n");
}

TEST(Quake3ConsoleScreen, KeepsALimitedAmount) {
  Scrollback scrollback;
  scrollback.print(std::string(2 * max_scrollback_lines, '\n') + std::string(3 * max_scrollback_line_size, 'x'), 0);
  EXPECT_EQ(scrollback.text().size(), max_scrollback_lines + 3 * max_scrollback_line_size);
}

TEST(Quake3ConsoleScreen, EditsALineAndRecallsEarlierOnes) {
  LineEditor editor;
  editor.type("mp é\n");
  editor.press(key::home, false);
  editor.press(key::right, false);
  editor.type("a");
  editor.press('e', true);
  editor.type("q3dm1x");
  editor.press(key::backspace, false);
  EXPECT_EQ(editor.submit(), "map q3dm1");
  editor.press(key::up, false);
  editor.press(key::up, false);
  editor.press('w', true);
  EXPECT_EQ(editor.text(), "map ");
  editor.press(key::down, false);
  EXPECT_EQ(editor.text(), "");
}

TEST(Quake3ConsoleScreen, CompletesCommandsVariablesMapsAndKeys) {
  test::Desk desk({{"maps/arena1.bsp", ""}, {"maps/arena2.bsp", ""}, {"maps/tower.bsp", ""}});
  const Environment& environment = desk.environment;
  EXPECT_EQ(complete("cvarl", environment).line, "/cvarlist ");
  EXPECT_EQ(complete("\\echo a;TIMESC", environment).line, "/echo a;timescale ");
  EXPECT_EQ(complete("map t", environment).line, "/map tower ");
  EXPECT_EQ(complete("map a", environment).line, "/map arena");
  EXPECT_EQ(complete("map a", environment).choices, (Lines{"arena1", "arena2"}));
  EXPECT_EQ(complete("bind mwheelu", environment).line, "/bind MWHEELUP ");
  EXPECT_EQ(complete("weapn", environment, {"weapnext"}).line, "/weapnext ");
  EXPECT_EQ(complete("nothing", environment).line, "nothing");
}

TEST(Quake3ConsoleScreen, PassesOnNeitherPasswordsNorControlCharacters) {
  test::Desk desk;
  DropDown console(desk.environment);
  console.line().type("/rconPassword hunter2");
  console.press(key::enter, false);
  desk.run("echo ^1red\x1b[2J");
  EXPECT_EQ(desk.environment.cvars.text("rconPassword"), "hunter2");
  const std::string printed = console.take_printed();
  EXPECT_TRUE(printed.starts_with("]rconPassword ...\nred")) << printed;
  EXPECT_EQ(printed.find('\x1b'), std::string::npos);
}

TEST(Quake3ConsoleScreen, WhatIsSaidStaysOneWord) {
  test::Desk desk;
  DropDown console(desk.environment);
  console.begin_chat("say");
  console.chat_line().type("\"; kill");
  EXPECT_EQ(console.end_chat(), "say \"'; kill\"");
}

TEST(Quake3Orders, SettingsComeBeforeTheMapAndTheRestAfterIt) {
  const test::Desk desk;
  const Orders orders = sort_orders(";\naddbot a; set x \"1;2\"\ntimescale 2; wait; set y 1", desk.environment.cvars);
  EXPECT_EQ(orders.settings, " set x \"1;2\"\ntimescale 2\n");
  EXPECT_EQ(orders.actions, "addbot a\n wait\n set y 1\n");
}

TEST(Quake3VideoMode, TheMenusChoiceBecomesAWish) {
  Cvars cvars;
  const scene::Viewport window{1000, 700};
  publish_video_mode(cvars, window, false);
  EXPECT_NE(cvars.text("r_availableModes").find("1000x700"), std::string::npos);
  EXPECT_FALSE(video_mode_wish(cvars, window, false));
  cvars.set("r_mode", "4");
  EXPECT_EQ(video_mode_wish(cvars, window, false)->width, 800);
  cvars.set("r_fullscreen", "1");
  EXPECT_EQ(video_mode_wish(cvars, window, false)->kind, game::ShellWish::Kind::FillScreen);
}

// One run of the program.
struct Sitting {
  explicit Sitting(const std::filesystem::path& home, const std::string& folder = "base")
      : desk({{"default.cfg", "unbindall\r\nbind w +forward\r\nbind s +back\r\nseta name Default"}},
             UserFiles(home / folder)),
        bindings(desk.environment),
        settings(desk.environment, bindings, UserFiles(home / "base")) {
    settings.load();
    desk.run();
  }

  test::Desk desk;
  Bindings bindings;
  StoredSettings settings;
};

TEST(Quake3Settings, LastUntilTheNextRunAndAModStartsFromThem) {
  const test::ScratchFolder home;
  Sitting first(home.path());
  first.desk.run("name \"^1A; B\"; unbind s; bind SEMICOLON \"echo a; echo b\"; set fleeting 1");
  first.settings.store();
  for (const char* const folder : {"base", "mod"}) {
    const Sitting next(home.path(), folder);
    EXPECT_EQ(next.desk.environment.cvars.text("name"), "^1A; B");
    EXPECT_EQ(next.desk.environment.cvars.find("fleeting"), nullptr);
    EXPECT_EQ(next.bindings.of('w').text, "+forward");
    EXPECT_EQ(next.bindings.of('s').text, "");
    EXPECT_EQ(next.bindings.of(';').text, "echo a; echo b");
    EXPECT_EQ(next.bindings.of(key::joy1 + 1).text, "+movedown");
  }
}

TEST(Quake3Settings, AFileOfTheFirstVersionLoadsAndAutoexecHasTheLastWord) {
  const test::ScratchFolder home;
  home.write("base/q3config.cfg",
             bytes_of("// Mesquite's Quake III settings, version 1. This file is rewritten, so keep your own in "
                      "autoexec.cfg.\nseta name \"Stored\"\nseta sv_master1 \"mine\"\nunbindall\nbind e \"+use\"\n"
                      "// Bound by the game or its menus:\nbind w \"+back\"\n"));
  home.write("base/AUTOEXEC.CFG", bytes_of("\xEF\xBB\xBFname Own"));
  const Sitting sitting(home.path());
  EXPECT_EQ(sitting.desk.environment.cvars.text("name"), "Own");
  EXPECT_EQ(sitting.desk.environment.cvars.text("sv_master1"), "mine");
  EXPECT_EQ(sitting.bindings.of('e').author, Author::User);
  EXPECT_EQ(sitting.bindings.of('w').author, Author::Mod);
  EXPECT_EQ(sitting.bindings.of('w').text, "+back");
}

TEST(Quake3Settings, AModGainsNoAuthorityByBeingStored) {
  const test::ScratchFolder home;
  Sitting first(home.path());
  first.desk.environment.cvars.set("name", "x\"; set sv_master1 \"elsewhere");
  first.bindings.bind('a', "set sv_master2 elsewhere", Author::Mod);
  first.bindings.bind('b', "x\nset sv_master3 elsewhere", Author::Mod);
  first.bindings.bind('c', "// Bound by the game or its menus:", Author::Mod);
  first.desk.run("writeconfig autoexec", Author::Mod);
  first.settings.store();

  const Sitting next(home.path());
  EXPECT_EQ(next.desk.environment.cvars.text("sv_master1"), "");
  EXPECT_EQ(next.desk.environment.cvars.text("sv_master3"), "");
  EXPECT_EQ(next.bindings.of('a').author, Author::Mod);
  EXPECT_FALSE(std::filesystem::exists(home.path() / "base/autoexec.cfg"));
}

}  // namespace
}  // namespace mesquite::games::quake3
