// The teaser, played by script. No traces of the original exist, so these hold it to what its own words promise.
#include <gmock/gmock.h>

#include "game/front_end.hpp"
#include "games/sector/motion/collision.hpp"
#include "games/sector/strife/player/inventory.hpp"
#include "games/sector/strife/story/conversation.hpp"
#include "play.hpp"
#include "render/software/renderer.hpp"

namespace mesquite::games::sector::strife {
namespace {

using game::Button;
using testing::HasSubstr;

struct Waypoint {
  int x;
  int y;
};

class StrifeTeaser : public StrifePlay {
 protected:
  void SetUp() override {
    if (!test::strife_teaser()) GTEST_SKIP() << "strife/strife0.wad is not unpacked";
  }

  void begin(const game::Setup& setup = {}) { start({vfs::Wad(*test::strife_teaser())}, setup); }

  void follow(std::initializer_list<Waypoint> route) {
    for (const auto [x, y] : route)
      ASSERT_TRUE(walk_to(x, y)) << x << ", " << y << " from " << body().position.x.to_int() << ", "
                                 << body().position.y.to_int();
  }

  void stand_at(int x, int y) {
    ASSERT_TRUE(try_stomp(world(), body(), {Fixed::from_int(x), Fixed::from_int(y)}));
    body().z = body().floor;
    body().halt();
  }

  void talk_to(const Actor& speaker) {
    run(20);
    face(speaker.position);
    press(Button::Use);
    ASSERT_TRUE(world().conversation);
  }

  void punch_out(const Actor& victim) {
    for (int tic = 0; tic < 1000 && victim.health > 0; ++tic) {
      face(victim.position);
      run(1, {.forward = 1, .held = Button::Fire});
    }
    ASSERT_LE(victim.health, 0);
  }

  // The guards of the cell are knocked down, and one has the card for its door.
  void break_out() {
    for (const Actor* guard : all(Thing::GreenAcolyte)) {
      if (guard->position.x > 2100_fx) punch_out(*guard);
    }
    run(35);
    const Point card = first(Thing::Passcard).position;
    walk_to(card.x.to_int(), card.y.to_int());
    ASSERT_EQ(count_of(hero(), Thing::Passcard), 1);
    follow({{2472, 40},
            {2280, 40},
            {2240, 180},
            {2152, 248},
            {1976, 272},
            {1976, 456},
            {1864, 464},
            {1864, 496},
            {1816, 496}});
  }

  void take_harris_job() {
    talk_to(first(Thing::Peasant4));
    EXPECT_EQ(current_speech(world()).name, "HARRIS");
    EXPECT_EQ(world().voice, "VOC1102");
    for (int reply = 0; reply < 3; ++reply) answer(1);
    EXPECT_FALSE(world().conversation);
  }

  std::size_t colours_shown(const scene::Viewport& viewport = scene::classic_viewport) {
    Bytes pixels(static_cast<std::size_t>(viewport.width) * viewport.height);
    render::software::Renderer(1).draw(describe(viewport), {viewport, render::PixelFormat::Indexed8, pixels.data(),
                                                            static_cast<std::size_t>(viewport.width)});
    return std::set(pixels.begin(), pixels.end()).size();
  }

  bool shows(Name8 lump) {
    const auto& marks = std::get<scene::Overlay>(describe().passes.back()).marks;
    return std::ranges::any_of(marks, [picture = content_->art().find_picture(lump)](const auto& mark) {
      const auto* stamp = std::get_if<scene::Stamp>(&mark);
      return stamp != nullptr && stamp->picture == picture;
    });
  }
};

TEST_F(StrifeTeaser, AScriptedGameTalksBuysAndChangesMap) {
  begin({.skill = 1});
  ASSERT_EQ(world().place.map, 33);
  ASSERT_NO_FATAL_FAILURE(break_out());
  ASSERT_NO_FATAL_FAILURE(take_harris_job());
  EXPECT_TRUE(player().owns[Weapon::Crossbow]);
  EXPECT_THAT(std::string(world().script().log(hero().log)), HasSubstr("Find the chalice"));

  ASSERT_NO_FATAL_FAILURE(follow({{1896, 496},
                                  {1896, 456},
                                  {1976, 456},
                                  {1976, 744},
                                  {1944, 768},
                                  {1832, 792},
                                  {1824, 928},
                                  {1784, 984},
                                  {1488, 1120},
                                  {1448, 1200},
                                  {1352, 1264},
                                  {552, 1424},
                                  {552, 1552},
                                  {152, 1480},
                                  {152, 1192},
                                  {-608, 1192},
                                  {-608, 1280},
                                  {-800, 1566},
                                  {-896, 1584}}));
  ASSERT_NO_FATAL_FAILURE(talk_to(first(Thing::Medic)));
  answer(1);
  EXPECT_EQ(told_, "YOU NEED 10 GOLD FOR THAT.");
  type("donnytrump");
  const int patches = count_of(hero(), Thing::MedPatch);
  ASSERT_NO_FATAL_FAILURE(talk_to(first(Thing::Medic)));
  answer(1);
  EXPECT_EQ(count_of(hero(), Thing::MedPatch), patches + 1);
  EXPECT_EQ(count_of(hero(), Thing::Coin), 290);
  // The shop stays open until the farewell, which the cursor reaches by going up from the top.
  ASSERT_TRUE(world().conversation);
  run(1, {.forward = 1});
  press(Button::Use);
  EXPECT_FALSE(world().conversation);

  ASSERT_NO_FATAL_FAILURE(
      follow({{-860, 1570}, {-704, 1570}, {-704, 2056}, {-480, 2288}, {136, 2624}, {240, 2648}, {520, 2640}}));
  EXPECT_EQ(world().place.map, 32);
  EXPECT_EQ(told_, "Entering Sanctuary");
  EXPECT_EQ(count_of(hero(), Thing::Coin), 290);
}

// The player is carried between its scenes.
TEST_F(StrifeTeaser, ItsStoryRunsToTheEnd) {
  begin({.map = "32", .skill = 1});
  type("omnipotent");
  stand_at(760, 1700);
  walk_to(760, 1760, 30);
  ASSERT_EQ(count_of(hero(), Thing::Chalice), 1);

  type("rift33");
  run(1);
  stand_at(1672, 760);
  ASSERT_NO_FATAL_FAILURE(talk_to(first(Thing::Peasant5)));
  answer(1);
  EXPECT_EQ(count_of(hero(), Thing::Chalice), 0);
  EXPECT_EQ(count_of(hero(), Thing::GoldKey), 1);

  stand_at(1632, 620);
  walk_to(1632, 568, 30);
  ASSERT_EQ(player().powers[Power::Communicator], 1);
  stand_at(600, 1048);
  walk_to(680, 1048, 30);
  EXPECT_EQ(hero().log, 2);
  EXPECT_FALSE(describe().sound.voices.empty());

  const SectorId store_room = world().layout->tagged(667).back();
  const Fixed shut = world().sectors[store_room].floor;
  for (Actor* crusader : all(Thing::Crusader)) slay(*crusader);
  run(140);
  EXPECT_LT(world().sectors[store_room].floor, shut);

  stand_at(-1344, 1940);
  walk_to(-1344, 2040, 60);
  ASSERT_EQ(world().place.map, 34);
  stand_at(80, 624);
  ASSERT_NO_FATAL_FAILURE(talk_to(first(Thing::Macil)));
  EXPECT_TRUE(shows("M_LEDR0"));
  for (int reply = 0; reply < 3; ++reply) answer(1);
  EXPECT_EQ(hero().log, 1201);

  stand_at(660, 600);
  ASSERT_NO_FATAL_FAILURE(follow({{1020, 600}, {1020, 880}, {1300, 1000}, {1500, 1100}, {1560, 1100}}));
  run(20);
  face({1608_fx, 1100_fx});
  press(Button::Use);
  run(600);
  EXPECT_TRUE(session_->progress(0).levels.back().finished);
  EXPECT_TRUE(shows("CREDIT"));
}

TEST_F(StrifeTeaser, EachMapRunsAMinuteUnderAlarm) {
  for (const char* map : {"MAP32", "MAP33", "MAP34"}) {
    begin({.map = map, .skill = 4});
    type("omnipotentboomstix");
    std::mt19937 random(9);
    for (int second = 0; second < 60; ++second) {
      run(1, {.yaw_degrees = static_cast<float>(random() % 360),
              .pressed = {Button::Use, Button::Jump},
              .weapon_slot = static_cast<int>(random() % 8)});
      run(tics_per_second - 1, {.forward = 1, .held = Button::Fire});
    }
    EXPECT_GT(hero().tics_played, 50 * tics_per_second) << map;
    EXPECT_NE(describe().sound.music, nullptr) << map;
    EXPECT_GT(colours_shown({427, 240}), 16U) << map;
  }
}

TEST_F(StrifeTeaser, ARecordedConversationReplaysExactly) {
  const game::Setup setup{.skill = 1, .purpose = game::Purpose::Record};
  begin(setup);
  ASSERT_NO_FATAL_FAILURE(break_out());
  ASSERT_NO_FATAL_FAILURE(take_harris_job());
  run(20, {.pitch_degrees = 1});

  const game::Demo demo = content_->read_demo(File::holding("run.lmp", content_->write_demo({setup, 0, commands_})));
  Session replay(content_, demo.setup);
  for (std::size_t step = 0; step < demo.steps(); ++step) replay.step(demo.commands_at(step));
  replay.take_over();
  session_->take_over();
  EXPECT_TRUE(replay.level().player().owns[Weapon::Crossbow]);
  EXPECT_LT(replay.level().player().pitch, 0);
  EXPECT_EQ(game::state_hash(replay), game::state_hash(*session_));
}

TEST_F(StrifeTeaser, PanelsOpenAndShutByTheirKeys) {
  begin();
  type("jimmy");
  EXPECT_TRUE(shows("INVBACK"));
  press(Button::ShowStatus);
  EXPECT_TRUE(shows("INVPOP"));
  press(Button::ShowKeys);
  EXPECT_TRUE(shows("I_TPAS"));
  press(Button::ShowKeys);
  EXPECT_TRUE(shows("I_KY3B"));
  EXPECT_FALSE(shows("I_TPAS"));
  press(Button::ShowMission);
  press(Button::ShowMission);
  EXPECT_FALSE(shows("INVPOP2"));
}

TEST_F(StrifeTeaser, TheMapRemembersEarlierVisits) {
  begin();
  const auto strokes = [this] {
    press(Button::Map);
    const auto& marks = std::get<scene::Overlay>(describe().passes.back()).marks;
    const auto count =
        std::ranges::count_if(marks, [](const auto& mark) { return std::holds_alternative<scene::Stroke>(mark); });
    press(Button::Map);
    return count;
  };
  const auto unseen = strokes();
  colours_shown();
  const auto seen = strokes();
  EXPECT_GT(seen, unseen);
  type("rift32rift33");
  run(1);
  EXPECT_EQ(strokes(), seen);
}

TEST_F(StrifeTeaser, HasItsTitlePagesAndSongs) {
  begin();
  const auto front_end = content_->open_front_end();
  const auto pages = front_end->attractions();
  ASSERT_EQ(pages.size(), 9U);
  EXPECT_EQ(pages.front().page, "TITLEPIC");
  EXPECT_NE(pages.front().music, nullptr);
  EXPECT_EQ(std::ranges::count_if(pages, [](const auto& page) { return page.narration != nullptr; }), 6);
  EXPECT_EQ(front_end->help_pages().size(), 3U);
  EXPECT_NE(front_end->sound(game::MenuSound::Choose), nullptr);
}

}  // namespace
}  // namespace mesquite::games::sector::strife
