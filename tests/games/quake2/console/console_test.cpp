// What Quake II's console has of its own. The rest is tested with Quake's.
#include "game/console.hpp"

#include <gtest/gtest.h>

#include "support/quake2_messages.hpp"
#include "support/test_files.hpp"
#include "support/test_zips.hpp"

namespace mesquite::games::quake2 {
namespace {

using game::Author;
using Kind = game::Wish::Kind;

class Quake2Console : public testing::Test {
 protected:
  Quake2Console() { open(); }

  void open() { console = test::quake2_content(files)->open_console(user.path()); }

  // What it prints.
  std::string obey(std::string_view text, Author author = Author::User) {
    console->take_printed();
    console->execute(text, author);
    console->advance(game::Seconds(1), playing);
    return console->take_printed();
  }

  game::Controls steered(game::Controls controls = {}) {
    console->advance({}, playing);
    console->steer(controls);
    return controls;
  }

  game::Wish wish_after(std::string_view text) {
    obey(text);
    return console->take_wishes().at(0);
  }

  test::ScratchFolder user;
  test::NamedFiles files = test::quake2_hall();
  std::unique_ptr<game::Console> console;
  std::optional<game::Source> playing = game::Source::Itself;
};

TEST_F(Quake2Console, WithNoScriptsThereAreKeysToCrouchUseItemsAndAskForHelp) {
  for (const char* key : {"C", "]", "[", "Return", "'"}) EXPECT_TRUE(console->press({key})) << key;
  EXPECT_TRUE(console->press({.input = "F1", .is_in_use = true}));
  const game::Controls controls = steered();
  EXPECT_EQ(controls.up, -1);
  EXPECT_EQ(controls.orders, "invnext\ninvprev\ninvuse\ninvdrop\nhelp\n");
  EXPECT_EQ(console->key_for("use grenades"), "G");
}

TEST_F(Quake2Console, TheGamesOwnKeysGiveWayToTheProgramsButChooseItsWeapons) {
  files["default.cfg"] = test::text_bytes("unbindall\r\nbind s use silencer\r\nbind 2 \"use Ion Ripper\"\r\n");
  user.write("autoexec.cfg", bytes_of("bind e use environment suit"));
  open();
  EXPECT_FALSE(console->press({.input = "S", .is_in_use = true}));
  EXPECT_TRUE(console->press({.input = "E", .is_in_use = true}));
  const game::Controls controls = steered({.weapon_slot = 2});
  EXPECT_EQ(controls.orders, "use environment suit\nuse Ion Ripper\n");
  EXPECT_EQ(controls.weapon_slot, 0);
  EXPECT_EQ(steered({.weapon_slot = 3}).weapon_slot, 3);
}

TEST_F(Quake2Console, AServerHearsOfThePlayersDetailsAndOfUnknownCommands) {
  playing = game::Source::Server;
  obey("fov 110; skill 2; set team red u; team blue; hook on");
  EXPECT_EQ(steered().orders, "set \"fov\" \"110\" u\nset \"team\" \"red\" u\nset \"team\" \"blue\" u\nhook on\n");
  playing.reset();
  EXPECT_EQ(obey("hook on"), "Unknown command \"hook\"\n");
  game::Setup setup;
  console->prepare(setup);
  EXPECT_HOLDS(setup.orders, "set \"skill\" \"2\"\n");
  EXPECT_HOLDS(setup.orders, "set \"team\" \"blue\" u\n");
}

TEST_F(Quake2Console, VariablesAreExpandedButNotForAStranger) {
  playing = game::Source::Server;
  EXPECT_EQ(obey("password hush; echo $password \"$password\" $none."), "hush $password\n");
  steered();
  obey("say $password; name $password; connect there; save x; bind w quit", Author::Stranger);
  EXPECT_EQ(steered().orders, "say $password\n");
  EXPECT_TRUE(console->take_wishes().empty());
}

TEST_F(Quake2Console, MapsDemosAndRecordingAreAskedOfTheProgram) {
  EXPECT_EQ(wish_after("map *intro.cin+hall").map, "*intro.cin+hall");
  EXPECT_EQ(wish_after("demomap run.DM2").kind, Kind::Watch);
  EXPECT_EQ(wish_after("timedemo 1; map run.dm2").kind, Kind::TimeDemo);
  const game::Wish record = wish_after("record mine");
  EXPECT_TRUE(record.kind == Kind::Record && record.map.empty());
  EXPECT_EQ(record.name + record.demo_extension, "mine.dm2");
  EXPECT_HOLDS(obey("record ../mine"), "with no folder");
  obey("gamemap hall");
  EXPECT_EQ(steered().orders, "gamemap hall\n");
}

}  // namespace
}  // namespace mesquite::games::quake2
