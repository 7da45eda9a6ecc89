#include "game/console.hpp"

#include "games/brush/script.hpp"
#include "hall.hpp"
#include "support/test_zips.hpp"

namespace mesquite::games::quake1 {
namespace {

using game::Author;
using Kind = game::Wish::Kind;

class QuakeConsole : public testing::Test {
 protected:
  QuakeConsole() { open(); }

  void open() { console = content_of(files)->open_console(user.path()); }

  // What it prints.
  std::string obey(std::string_view text, Author author = Author::User) {
    console->take_printed();
    console->execute(text, author);
    console->advance({}, playing);
    return console->take_printed();
  }

  void type(std::string_view text) {
    if (!console->is_open()) console->press({"`"});
    console->advance({}, playing);
    for (const char letter : text) letter == '\t' ? void(console->press({"Tab"})) : console->type({&letter, 1});
    console->press({"Return"});
    console->advance({}, playing);
  }

  game::Controls controls() {
    game::Controls steered;
    console->steer(steered);
    return steered;
  }

  test::ScratchFolder user;
  test::NamedFiles files = test::quake_game(test::idle_progs());
  std::unique_ptr<game::Console> console;
  std::optional<game::Source> playing;
};

TEST(Script, CommandsEndAtSemicolonsAndLinesButNotInQuotesOrComments) {
  std::string_view text = "Echo \"a; b\"  c;bind x \"open\nnext // one; two\n";
  const brush::CommandLine first(brush::take_command(text));
  EXPECT_EQ(first.name(), "echo");
  EXPECT_EQ(first.spelled(), "Echo \"a; b\" c");
  EXPECT_EQ(brush::CommandLine(brush::take_command(text))[2], "open");
  EXPECT_EQ(brush::CommandLine(brush::take_command(text)).size(), 1);
  EXPECT_EQ(text, "");
}

TEST_F(QuakeConsole, VariablesAndAliasesWork) {
  EXPECT_EQ(obey("FOV 110; fov; toggle crosshair; crosshair"), "\"fov\" is \"110\"\n\"crosshair\" is \"1\"\n");
  EXPECT_EQ(obey("alias both \"echo a; echo b\"; both; echo c"), "a\nb\nc\n");
  EXPECT_EQ(obey("nonsense"), "Unknown command \"nonsense\"\n");
  EXPECT_HOLDS(obey("alias loop \"loop; loop\"; loop"), "was stopped");
}

TEST_F(QuakeConsole, ScriptsRunInTheOriginalsOrderHoweverTheyWereSaved) {
  files["Config.CFG"] = test::text_bytes(
      "\xef\xbb\xbf"
      "fov 100\r\nviewsize 110\r\ngamma 0.5\x1a");
  user.write("config.cfg", bytes_of("fov 105\nviewsize 120"));
  user.write("AUTOEXEC.CFG", Bytes{0xff, 0xfe, 'f', 0, 'o', 0, 'v', 0, ' ', 0, '9', 0, '5', 0});
  open();
  EXPECT_EQ(console->number("gamma"), 0.5F);
  EXPECT_EQ(console->number("viewsize"), 120);
  EXPECT_EQ(console->number("fov"), 95);
}

TEST_F(QuakeConsole, AButtonLastsWhileEitherOfItsKeysIsHeld) {
  obey("bind ctrl +attack; bind MOUSE1 +attack; bind q \"impulse 7; wait; impulse 2\"");
  for (const char* key : {"Left Ctrl", "Mouse Left", "Q"}) EXPECT_TRUE(console->press({key}));
  EXPECT_EQ(controls().impulse, 7);
  console->release("Left Ctrl");
  const game::Controls second = controls();
  EXPECT_EQ(second.impulse, 2);
  EXPECT_TRUE(second.held.has(game::Button::Fire));
  console->release("Mouse Left");
  EXPECT_FALSE(controls().held.has(game::Button::Fire));
}

TEST_F(QuakeConsole, DefaultBindingsGiveWayToTheProgramsOwnKeys) {
  EXPECT_FALSE(console->press({.input = "A", .is_in_use = true}));
  EXPECT_TRUE(console->press({.input = "A"}));
  obey("bind a +jump");
  EXPECT_TRUE(console->press({.input = "A", .is_in_use = true}));
}

TEST_F(QuakeConsole, TabCompletesCommandsVariablesAndMaps) {
  type("sv_grav\t100");
  EXPECT_EQ(console->number("sv_gravity"), 100);
  type("map se\t");
  const std::vector<game::Wish> wishes = console->take_wishes();
  ASSERT_EQ(wishes.size(), 1);
  EXPECT_EQ(wishes[0].map, "second");
  game::Setup setup;
  console->prepare(setup);
  EXPECT_HOLDS(setup.orders, "set \"sv_gravity\" \"100\"\n");
}

TEST_F(QuakeConsole, OnlyWhatIsTypedIsKeptAndTheUsersOwnLinesStay) {
  user.write("config.cfg", bytes_of("// Mine\nfov 100\nbind x +jump\n"));
  open();
  obey("gamma 0.5", Author::Mod);
  type("fov 120; bind y \"say a; b\"; sv_gravity 5");
  console->store();
  EXPECT_EQ(as_text(read_file(user.path() / "config.cfg").bytes),
            "// Mine\nbind x +jump\nbind y \"say a; b\"\nfov 120\n");
}

TEST_F(QuakeConsole, NoNameLeadsOutOfTheUsersFolder) {
  const test::ScratchFolder elsewhere;
  const std::string outside = elsewhere.write("x.cfg", bytes_of("fov 1"));
  for (const std::string& name :
       {outside, "../" + elsewhere.path().filename().string() + "/x.cfg", std::string("..\\x"), std::string("..")}) {
    for (const char* command : {"save", "load", "record", "playdemo", "exec"})
      obey(fmt::format("{} \"{}\" start", command, name), Author::Mod);
  }
  EXPECT_TRUE(console->take_wishes().empty());
  EXPECT_EQ(console->number("fov"), 90);
  obey("save auto.sav", Author::Mod);
  EXPECT_EQ(console->take_wishes().at(0).name, "auto");
}

TEST_F(QuakeConsole, AServerOrADemoCanChangeTheViewAndNothingElse) {
  playing = game::Source::Server;
  obey("alias mine \"save a\"; alias trap quit", Author::User);
  obey(
      "fov 70; sv_cheats 1; save a; record a start; screenshot; exec config.cfg; bind x quit; quit; mine; map start;"
      "alias trap \"connect 127.0.0.1\"",
      Author::Stranger);
  obey("trap", Author::User);
  obey("connect 127.0.0.1", Author::Mod);
  console->store();
  EXPECT_TRUE(console->take_wishes().empty());
  EXPECT_FALSE(console->press({"X"}));
  EXPECT_EQ(console->number("fov"), 70);
  EXPECT_EQ(console->number("sv_cheats"), 0);
  EXPECT_TRUE(std::filesystem::is_empty(user.path()));
}

TEST_F(Hall, AConsoleAndItsGameHearEachOther) {
  build(R"(stuffcmd(self, "fov "); stuffcmd(self, "60\n"); cvar_set("temp1", "7");)");
  start();
  const test::ScratchFolder user;
  const std::unique_ptr<game::Console> console = content->open_console(user.path());
  view->attach(*console);
  console->execute("god; sv_gravity 10; impulse 1", Author::User);
  console->advance({}, game::Source::Itself);
  run(3);
  EXPECT_TRUE(player().has(Flag::God));
  EXPECT_EQ(server().physics.gravity, 10);
  EXPECT_EQ(console->number("fov"), 60);
  EXPECT_EQ(console->number("temp1"), 7);
  view.reset();
}

}  // namespace
}  // namespace mesquite::games::quake1
