// The title loop of each edition, and how menus are laid out.
#include "game/front_end.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "games/sector/doom/view/pictures.hpp"
#include "support/test_files.hpp"
#include "watcher.hpp"

namespace mesquite::games::sector::doom::view {
namespace {

using game::MenuPage;
using game::MenuRole;

std::string loop_of(const File& game) {
  std::string names;
  for (const game::Attraction& turn : load_content(game)->open_front_end()->attractions()) {
    names += turn.demo + turn.page + (turn.music ? "+ " : " ");
  }
  return names;
}

TEST(DoomFrontEnd, RunsEachEditionsLoop) {
  REQUIRE_INSTALLED_GAME(first, "freedoom1.wad");
  REQUIRE_INSTALLED_GAME(second, "freedoom2.wad");
  EXPECT_EQ(loop_of(first), "TITLEPIC+ DEMO1 CREDIT DEMO2 CREDIT DEMO3 DEMO4 ");
  EXPECT_EQ(loop_of(second), "TITLEPIC+ DEMO1 CREDIT DEMO2 TITLEPIC+ DEMO3 DEMO4 ");
  EXPECT_EQ(loop_of(edited_game(second, {"FREEDOOM", "TITLEPIC", "CREDIT", "DEMO2", "DEMO4"}, {"DMENUPIC"})),
            "INTERPIC+ DEMO1 INTERPIC+ DEMO3 ");
}

TEST(DoomFrontEnd, OffersTheSharewaresMissingEpisodesOnlyToRefuseThem) {
  REQUIRE_INSTALLED_GAME(file, "freedoom1.wad");
  const auto full = load_content(file)->open_front_end();
  EXPECT_EQ(full->episodes().at(3).first_map, "E4M1");
  EXPECT_EQ(full->help_pages(), std::vector<std::string>{"HELP1"});

  const auto shareware = load_content(edited_game(file, {"FREEDOOM", "E2M", "E3M", "E4M"}))->open_front_end();
  const auto episodes = shareware->episodes();
  ASSERT_EQ(episodes.size(), 3U);
  EXPECT_EQ(episodes[0].refusal, "");
  EXPECT_NE(episodes[1].refusal, "");
  EXPECT_EQ(shareware->help_pages().size(), 2U);
  EXPECT_EQ(shareware->attractions().at(4).page, "HELP2");
}

TEST(DoomFrontEnd, AsksAPatchsQuestionsWithoutTheirPrompts) {
  REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
  const auto front_end =
      load_content(
          file, {},
          "[STRINGS]\nNIGHTMARE = Sure?\\n\\npress y or n.\nQUITMSG = Go?\\n(Press Y)\nQUITMSG8 = Stay\\nhere\n")
          ->open_front_end();
  EXPECT_EQ(front_end->skills().at(4).warning, "Sure?");
  EXPECT_TRUE(front_end->skills().at(2).is_default);
  EXPECT_EQ(front_end->quit_question(0), "Go?");
  EXPECT_EQ(front_end->quit_question(1), "Stay\nhere");
  EXPECT_EQ(front_end->episodes().size(), 1U);
}

TEST(DoomFrontEnd, WritesTheItemsThatHaveNoPicture) {
  REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
  const auto content = load_content(edited_game(file, {"M_QUITG", "M_SKULL", "DS"}));
  const auto front_end = content->open_front_end();
  const MenuPage menu{.role = MenuRole::Main,
                      .items = {{MenuRole::NewGame, "New game"}, {.label = "Café"}, {MenuRole::Quit, "Quit"}}};
  scene::Frame frame;
  front_end->describe_menu(menu, {}, wide_viewport, frame);
  EXPECT_EQ(stamps_of(frame, *content, "M_NGAME").at(0).y, front_end->place_menu(menu, wide_viewport).at(0).row.top);
  EXPECT_EQ(spelled(frame, *content), ">CAF?QUIT");
  EXPECT_EQ(front_end->sound(game::MenuSound::Open), nullptr);
}

TEST(DoomFrontEnd, KeepsTheSelectedItemAndAllTextOnTheScreen) {
  REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
  const auto front_end = load_content(file)->open_front_end();
  const std::string long_text(100, 'W');
  for (const MenuRole role : {MenuRole::Main, MenuRole::Skills, MenuRole::Save, MenuRole::Other}) {
    MenuPage menu{.role = role, .title = long_text, .footer = long_text};
    menu.items.resize(30, {.label = long_text, .value = long_text});
    for (menu.selected = 0; menu.selected < menu.items.size(); ++menu.selected) {
      const auto places = front_end->place_menu(menu, scene::classic_viewport);
      EXPECT_EQ(std::ranges::count(places, menu.selected, &game::MenuItemPlace::index), 1);
      scene::Frame frame;
      front_end->describe_menu(menu, {}, scene::classic_viewport, frame);
      for (const scene::Stamp& stamp : marks_of<scene::Stamp>(frame)) {
        ASSERT_GE(stamp.x, 0);
        ASSERT_LE(stamp.x + stamp.picture->width * stamp.scale, 320);
        ASSERT_LE(stamp.y + (stamp.picture->height - stamp.picture->origin_y) * stamp.scale, 200);
      }
    }
  }
}

TEST(DoomFont, WrapsBetweenWordsWhereItCan) {
  REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
  const auto content = load_content(file);
  const Font font = small_capitals(*content);
  using Lines = std::vector<std::string_view>;
  EXPECT_EQ(font.wrap("aa aa aa\n\naaaaaa", font.width("aa aa")), (Lines{"aa aa", "aa", "", "aaaa", "aa"}));
  EXPECT_EQ(font.wrap("ab", 0), (Lines{"a", "b"}));
}

}  // namespace
}  // namespace mesquite::games::sector::doom::view
