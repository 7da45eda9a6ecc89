// The whole shell without a window: OpenArena's own modules, and made-up menus that fail.
#include "game/shell.hpp"

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "../open_arena.hpp"
#include "games/quake3/protocol/out_of_band.hpp"
#include "games/quake3/shell/mods.hpp"
#include "games/quake3/shell/open_shell.hpp"
#include "made_up_game.hpp"
#include "net/udp_socket.hpp"
#include "support/quake_data.hpp"
#include "support/qvm_builder.hpp"
#include "support/test_files.hpp"

namespace mesquite::games::quake3 {
namespace {

namespace fs = std::filesystem;
using Opcode = test::QvmBuilder::Opcode;
using Wish = game::ShellWish;

// Low detail makes loading quick.
constexpr std::string_view modest = "set r_picmip 8; set g_doWarmup 0; set cg_deferPlayers 1; set cg_forceModel 1\n";

class Player {
 public:
  Player(const std::shared_ptr<const Assets>& assets, const fs::path& home, const game::Setup& setup = {})
      : shell(open_shell(assets, home, setup)) {}

  void frame() {
    shell->advance(game::Seconds(0.05), surroundings);
    scene::Frame frame;
    shell->describe(frame);
    printed += shell->take_printed();
  }

  bool waits_for(const std::function<bool()>& condition) {
    for (int frames = 0; frames < 200; ++frames) {
      if (condition()) return true;
      frame();
    }
    return false;
  }
  bool reaches(std::string_view activity) {
    return waits_for([&] { return shell->state().activity == activity; });
  }
  bool reads(std::string_view text) {
    return waits_for([&] { return printed.find(text) != std::string::npos; });
  }

  void tap(std::string_view input) {
    shell->press(input);
    shell->release(input);
    frame();
  }
  std::string answer_to(std::string_view command) {
    printed.clear();
    shell->execute(command);
    frame();
    return printed;
  }

  game::Surroundings surroundings{.viewport = {640, 480}};
  std::unique_ptr<game::Shell> shell;
  std::string printed;
};

// Menus that give `version` from every entry but one, in which they fail.
std::shared_ptr<const Assets> game_with_menus(int version, int failing_entry) {
  test::QvmBuilder code;
  const auto works = code.label();
  code.function().parameter(0).constant(failing_entry).op(Opcode::Unequal, works);
  code.text("the menus are broken").argument(0).system_call(0).op(Opcode::Pop);
  code.mark(works).constant(version).leave();
  return test::made_up_assets({{"vm/ui.qvm", std::string(as_text(code.bytes()))}});
}

TEST(Quake3Shell, EndsOnlyIfTheMenusThemselvesCannotRun) {
  constexpr int start = 1;
  constexpr int key_event = 3;
  constexpr int none = 99;
  const test::ScratchFolder home;
  const auto error_from = [&](const std::shared_ptr<const Assets>& assets) {
    return test::data_error_from([&] {
      Player player(assets, home.path());
      player.frame();
      player.answer_to("demo nothing");
      EXPECT_NE(player.answer_to("com_errorMessage").find("there is no such demo"), std::string::npos);
    });
  };
  EXPECT_EQ(error_from(game_with_menus(4, none)), "");
  EXPECT_EQ(error_from(game_with_menus(6, key_event)), "");
  EXPECT_NE(error_from(game_with_menus(5, none)).find("version 5"), std::string::npos);
  EXPECT_NE(error_from(game_with_menus(6, start)).find("the menus are broken"), std::string::npos);
  EXPECT_NE(error_from(test::made_up_assets({})), "");
}

TEST(Quake3Shell, MenusThatFaultAreStartedAgain) {
  constexpr int console_command = 8;
  const test::ScratchFolder home;
  Player player(game_with_menus(6, console_command), home.path());
  for (int round = 0; round < 5; ++round) {
    EXPECT_NE(player.answer_to("anything").find("the menus are broken"), std::string::npos);
    player.frame();
  }
}

TEST(Quake3Shell, ListsTheModsBesideTheGame) {
  const test::ScratchFolder games;
  games.write("base/default.cfg", {});
  games.write("a_rather_long_folder_name/vm/ui.qvm", {});
  games.write("Duel/PAK0.PK3", {});
  games.write("Duel/Description.txt", bytes_of("One on one\r\nand more"));
  games.write("screenshots/a.png", {});
  const SearchPath path({std::make_shared<const GameFolder>(read_game_folder(games.path() / "base", true))});
  const std::vector<Mod> mods = find_mods(path);
  ASSERT_EQ(mods.size(), 2);
  EXPECT_EQ(mods[0].description, "One on one");
  EXPECT_EQ(find_mod(path, "duel")->folder, games.path() / "Duel");
  EXPECT_EQ(find_mod(path, "a_rather_long_f")->name, "a_rather_long_folder_name");
  EXPECT_FALSE(find_mod(path, "../base"));
}

TEST(Quake3Shell, PlaysPausesChatsRecordsAndReplays) {
  REQUIRE_OPEN_ARENA();
  const test::ScratchFolder home;
  home.write("baseoa/demos/mine.dm_71", bytes_of("older"));
  Player player(test::open_arena(), home.path(),
                {.map = "q3dm6ish", .orders = fmt::format("{}set name Tester; record mine", modest)});
  ASSERT_TRUE(player.reaches("q3dm6ish")) << player.printed;
  EXPECT_EQ(player.printed.find("Others can join"), std::string::npos);

  const std::string start = player.answer_to("viewpos");
  player.shell->press("W");
  for (int frames = 0; frames < 10; ++frames) player.frame();
  player.shell->release("W");
  EXPECT_NE(player.answer_to("viewpos"), start);

  player.tap("T");
  ASSERT_TRUE(player.shell->state().takes_text);
  player.shell->type("good game");
  player.tap("Return");
  EXPECT_TRUE(player.reads("Tester: good game")) << player.printed;

  player.tap("Pad Start");
  EXPECT_TRUE(player.reaches("q3dm6ish (paused)"));
  player.tap("Pad B");
  EXPECT_TRUE(player.reaches("q3dm6ish"));

  player.shell->execute("timedemo 1; set nextdemo quit; stoprecord; demo mine");
  ASSERT_TRUE(player.waits_for([&] { return player.shell->state().demo.has_value(); })) << player.printed;
  ASSERT_TRUE(player.reads(" fps")) << player.printed;
  EXPECT_GT(player.shell->timing()->frames, 10);
  player.frame();
  EXPECT_EQ(player.shell->take_wishes().at(0).kind, Wish::Kind::Quit);
  player.shell->finish();
  EXPECT_EQ(as_text(read_file(home.path() / "baseoa/demos/mine-001.dm_71").bytes), "older");
  EXPECT_NE(as_text(read_file(home.path() / "baseoa/q3config.cfg").bytes).find("seta name \"Tester\""),
            std::string::npos);
}

TEST(Quake3Shell, OpensItsPortOnlyWhileAskedAndSurvivesAMissingMap) {
  REQUIRE_OPEN_ARENA();
  const test::ScratchFolder home;
  EXPECT_NE(test::data_error_from([&] { open_shell(test::open_arena(), home.path(), {.map = "nowhere"}); }), "");

  Player player(test::open_arena(), home.path(),
                {.map = "q3dm6ish", .orders = fmt::format("{}set net_ip 127.0.0.1; set net_port 0", modest)});
  constexpr std::string_view notice = "Others can join at ";
  ASSERT_TRUE(player.reads(notice)) << player.printed;
  const std::string rest = player.printed.substr(player.printed.find(notice) + notice.size());
  const net::Address address = net::Address::resolve(rest.substr(0, rest.find(".\n")), 0);
  const auto is_taken = [&] { return !test::data_error_from([&] { net::UdpSocket::listening_at(address); }).empty(); };
  EXPECT_TRUE(is_taken());

  player.answer_to("disconnect; map nowhere");
  EXPECT_TRUE(player.reaches(""));
  EXPECT_FALSE(is_taken());
  EXPECT_NE(player.answer_to("com_errorMessage").find("no such map"), std::string::npos);
}

TEST(Quake3Shell, TheMenusOrdersForASkirmishPutThePlayerInATeamAndMapsFollowEachOther) {
  REQUIRE_OPEN_ARENA();
  const test::ScratchFolder home;
  Player player(test::open_arena(), home.path(), {.orders = std::string(modest)});
  player.answer_to("set g_gametype 3; wait; wait; map q3dm6ish; wait 3; addbot sarge 2 red; wait 5; team blue");
  ASSERT_TRUE(player.reaches("q3dm6ish")) << player.printed;
  for (int frames = 0; frames < 10; ++frames) player.frame();
  player.answer_to("team");
  EXPECT_TRUE(player.reads("Blue team")) << player.printed;

  player.answer_to("map_restart 0");
  EXPECT_TRUE(player.reads("entered the game")) << player.printed;
  player.answer_to("set nextmap \"map aggressor\"; vstr nextmap");
  ASSERT_TRUE(player.reaches("aggressor")) << player.printed;
  EXPECT_NE(player.answer_to("status").find("Sarge"), std::string::npos) << player.printed;
}

TEST(Quake3Shell, TheMenusListAFavouriteThatAnswers) {
  REQUIRE_OPEN_ARENA();
  const test::ScratchFolder home;
  net::UdpSocket server = net::UdpSocket::listening_at(net::Address::resolve("127.0.0.1", 0));
  constexpr int favourites = 6;
  Player player(test::open_arena(), home.path(),
                {.orders = fmt::format("set ui_setupchecked 1; set ui_browserMaster {}; set server1 {}", favourites,
                                       server.address().text())});
  const auto hears = [&](std::string_view request) {
    return player.waits_for([&] {
      const std::optional<net::Datagram> datagram = server.receive();
      if (!datagram) return false;
      server.send(datagram->sender, out_of_band_packet(R"(infoResponse
\protocol\71\hostname\Den\mapname\oa_dm1\clients\1\sv_maxclients\8)"));
      return as_text(datagram->bytes).substr(4).starts_with(request);
    });
  };
  // Multiplayer, which asks at once; and then Fight.
  player.frame();
  for (const char* const input : {"Down", "Return"}) player.tap(input);
  ASSERT_TRUE(hears("getinfo"));
  for (int frames = 0; frames < 30; ++frames) player.frame();
  player.shell->move_mouse(576, 448);
  player.tap("Mouse Left");
  EXPECT_TRUE(hears("getchallenge")) << player.printed;
}

TEST(Quake3Shell, TheModsMenuAsksForAnotherFolder) {
  REQUIRE_OPEN_ARENA();
  const fs::path pack = fs::path(test::open_arena_folder).parent_path() / "missionpack";
  if (!fs::exists(pack)) GTEST_SKIP() << "OpenArena's mission pack is not installed";
  const test::ScratchFolder home;
  Player player(test::open_arena(), home.path());
  EXPECT_NE(player.answer_to("fs_game absent; vid_restart").find("no such mod"), std::string::npos);
  player.answer_to("fs_game missionpack; vid_restart");
  const std::vector<Wish> wishes = player.shell->take_wishes();
  ASSERT_EQ(wishes.size(), 1);
  EXPECT_EQ(wishes[0].kind, Wish::Kind::ChangeMod);
  EXPECT_EQ(wishes[0].mod, pack);
}

TEST(Quake3Shell, AModInByteCodePlaysOnThroughAResize) {
  REQUIRE_OPEN_ARENA();
  REQUIRE_UNPACKED_DATA(mod, test::byte_code_mod);
  const test::ScratchFolder home;
  Player player(test::open_arena(mod), home.path(), {.map = "q3dm6ish", .orders = std::string(modest)});
  ASSERT_TRUE(player.reaches("q3dm6ish")) << player.printed;
  player.surroundings.viewport = {800, 600};
  for (int frames = 0; frames < 10; ++frames) player.frame();
  EXPECT_NE(player.answer_to("r_mode").find("is:\"4\""), std::string::npos);
  EXPECT_EQ(player.shell->state().activity, "q3dm6ish");
  player.shell->finish();
  EXPECT_TRUE(fs::exists(home.path() / "plus/q3config.cfg"));
}

}  // namespace
}  // namespace mesquite::games::quake3
