// What lies over the world: the status bar, messages, cheats and the map.
#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

#include "games/sector/doom/view/face.hpp"
#include "games/sector/lifecycle.hpp"
#include "support/test_files.hpp"
#include "watcher.hpp"

namespace mesquite::games::sector::doom::view {
namespace {

using game::Button;

class DoomHud : public testing::Test {
 protected:
  void SetUp() override {
    REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
    file_ = file;
    content_ = load_content(file, {hall().wad(), hall("MAP07").wad()});
    watcher_ = std::make_unique<Watcher>(content_);
  }

  std::string text(std::string_view key) const { return as_spelled(content_->tables().texts[key]); }
  bool is_shown(Name8 lump) { return shows(watcher_->describe(), *content_, lump); }

  std::vector<scene::Stroke> strokes(std::uint8_t colour) {
    auto found = marks_of<scene::Stroke>(watcher_->describe());
    std::erase_if(found, [&](const scene::Stroke& stroke) { return stroke.colour != colour; });
    return found;
  }
  std::size_t walls_shown() { return strokes(176).size(); }
  scene::Stroke arrow_shaft() { return strokes(209).at(0); }

  File file_;
  std::shared_ptr<const Content> content_;
  std::unique_ptr<Watcher> watcher_;
};

TEST_F(DoomHud, BarShowsThePlayersFigures) {
  Player& player = watcher_->player();
  player.health = 73;
  player.armour = 5000;
  player.keys[Key::RedCard] = player.keys[Key::BlueCard] = player.keys[Key::BlueSkull] = true;
  const scene::Frame& frame = watcher_->describe();
  EXPECT_EQ(figure_in(frame, *content_, "STTNUM", {.right = 44}), "50");
  EXPECT_EQ(figure_in(frame, *content_, "STTNUM", {.left = 44, .right = 90}), "73");
  EXPECT_EQ(figure_in(frame, *content_, "STTNUM", {.left = 170}), "999");
  EXPECT_EQ(figure_in(frame, *content_, "STYSNUM", {.left = 290, .top = 191}), "300");
  EXPECT_TRUE(is_shown("STKEYS2") && is_shown("STKEYS3") && !is_shown("STKEYS0"));
  EXPECT_TRUE(is_shown("STFST11"));
  EXPECT_EQ(watcher_->world().area.bottom, 168);
}

TEST_F(DoomHud, AnyPlayerOfATeamHasTheFirstOnesColourBehindTheFace) {
  EXPECT_FALSE(is_shown("STFB0"));
  Watcher second(content_, {.seats = 2}, 1);
  EXPECT_TRUE(shows(second.describe(), *content_, "STFB0"));
}

TEST_F(DoomHud, BarSpansAWideScreenAndSitsAtTheBottomOfATallOne) {
  const auto sides = marks_of<scene::Tiling>(watcher_->describe({}, wide_viewport));
  ASSERT_EQ(sides.size(), 2U);
  const scene::Area visible = scene::CanvasPlacement(wide_viewport).visible;
  EXPECT_EQ(std::pair(sides[0].area.left, sides[0].area.right), std::pair(visible.left, 0.0F));
  EXPECT_EQ(std::pair(sides[1].area.left, sides[1].area.right), std::pair(320.0F, visible.right));

  const scene::Frame& tall = watcher_->describe({}, {320, 480});
  EXPECT_FLOAT_EQ(stamps_of(tall, *content_, "STBAR").at(0).y, 268);
  EXPECT_FLOAT_EQ(std::get<scene::SectorWorld>(tall.passes[0]).area.bottom, 268);
}

TEST_F(DoomHud, OptionsChooseWhatIsShown) {
  watcher_->type("iddqd");
  const scene::Frame& minimal =
      watcher_->describe({}, scene::classic_viewport, {.hud = game::Hud::Minimal, .crosshair = true});
  EXPECT_FALSE(shows(minimal, *content_, "STBAR"));
  EXPECT_EQ(figure_in(minimal, *content_, "STTNUM", {}), "10050");
  EXPECT_EQ(marks_of<scene::Fill>(minimal).size(), 2U);
  const scene::Frame& bare =
      watcher_->describe({}, scene::classic_viewport, {.hud = game::Hud::None, .messages = false});
  EXPECT_TRUE(std::get<scene::Overlay>(bare.passes.back()).marks.empty());
  EXPECT_EQ(std::get<scene::SectorWorld>(bare.passes[0]).area.bottom, 200);
}

TEST_F(DoomHud, FaceReactsByUrgency) {
  Level& level = watcher_->level();
  Player& player = watcher_->player();
  Face face(player);
  const auto after = [&](int tics) {
    for (int tic = 0; tic < tics; ++tic) face.observe(level, player);
    return face.expression();
  };
  player.attack_held = true;
  EXPECT_LE(after(70), Expression::GlanceLeft);
  EXPECT_EQ(after(1), Expression::Snarl);
  player.attacker = spawn(level, Thing::Imp, watcher_->body().position + Point{.y = 100_fx}, {}).id;
  player.damage_flash = 1;
  EXPECT_EQ(after(1), Expression::TurnedLeft);
  player.health -= 21;
  EXPECT_EQ(after(35), Expression::Ouch);
  player.owns[Weapon::Shotgun] = true;
  player.pickup_flash = 1;
  EXPECT_EQ(after(70), Expression::Grin);
  player.health = 0;
  EXPECT_EQ(after(1), Expression::Dead);
}

TEST_F(DoomHud, MessageStaysForFourSeconds) {
  watcher_->type("IDdqd");
  EXPECT_TRUE(watcher_->player().god_mode);
  watcher_->wait(139);
  EXPECT_EQ(watcher_->message(), text("STSTR_DQDON"));
  watcher_->step();
  EXPECT_EQ(watcher_->message(), "");
}

TEST_F(DoomHud, CheatsTypedInOneTicAllArrive) {
  watcher_->step({.typed = "iidkfaidclipidbeholdr"});
  watcher_->wait(2);
  const Player& player = watcher_->player();
  EXPECT_TRUE(player.keys[Key::RedSkull] && player.no_clip && player.powers[Power::RadiationSuit] > 0);
  watcher_->type("idmypos");
  EXPECT_EQ(watcher_->message(), "X1536Y1536Z0ANGLE0");
  watcher_->type("idclev07 ");
  EXPECT_EQ(watcher_->level().place.map, 7);
}

TEST_F(DoomHud, ACodesLettersAreNotAlsoKeys) {
  watcher_->press(Button::Map);
  watcher_->type("id");
  watcher_->step({.pressed = Button::MapMark, .typed = "m"});
  watcher_->type("us0");
  watcher_->step({.weapon_slot = 1, .typed = "1"});
  EXPECT_FALSE(is_shown("AMMNUM0"));
  EXPECT_FALSE(watcher_->player().command.changes_weapon());
}

TEST_F(DoomHud, PatchesChangeCodes) {
  Watcher watcher(load_content(file_, {hall().wad()}, "Cheat 0\nGod mode = abc\n"));
  watcher.type("iddqd");
  EXPECT_FALSE(watcher.player().god_mode);
  watcher.type("abc");
  EXPECT_TRUE(watcher.player().god_mode);
}

TEST_F(DoomHud, MapShowsOnlyWhatWasSeenUntilItsCheat) {
  watcher_->world().lines_seen[0] = 1;
  watcher_->press(Button::Map);
  watcher_->press(Button::MapOverview);
  EXPECT_EQ(walls_shown(), 1U);
  watcher_->player().powers[Power::ComputerMap] = 1;
  EXPECT_EQ(strokes(99).size(), 3U);

  spawn(watcher_->level(), Thing::Candle, watcher_->body().position, {});
  for (const auto& [walls, things] : {std::pair{4U, 0U}, {4U, 3U}, {1U, 0U}}) {
    watcher_->type("iddt");
    EXPECT_EQ(walls_shown(), walls);
    EXPECT_EQ(strokes(112).size(), things);
  }
}

TEST_F(DoomHud, MapZoomsAndPansInsteadOfWalking) {
  watcher_->press(Button::Map);
  const scene::Stroke at_first = arrow_shaft();
  watcher_->wait(500, {.held = Button::MapZoomIn});
  EXPECT_GT(arrow_shaft().x1 - arrow_shaft().x0, 20 * (at_first.x1 - at_first.x0));
  EXPECT_LT(arrow_shaft().x1, 320);

  watcher_->press(Button::MapFollow);
  EXPECT_EQ(watcher_->message(), text("AMSTR_FOLLOWOFF"));
  const Point position = watcher_->body().position;
  watcher_->wait(2, {.forward = 1});
  EXPECT_NEAR(arrow_shaft().y0, at_first.y0 + 10, 0.1);
  EXPECT_EQ(watcher_->body().position, position);

  watcher_->press(Button::MapGrid);
  watcher_->wait(500, {.held = Button::MapZoomOut});
  EXPECT_GT(strokes(104).size(), 48U);
}

TEST_F(DoomHud, MapIsSavedWithTheViewAndForgottenWithTheLevel) {
  watcher_->world().lines_seen[2] = 1;
  for (const Button button : {Button::Map, Button::MapOverview, Button::MapMark, Button::MapMark})
    watcher_->press(button);
  ArchiveWriter saved;
  watcher_->session().save(saved);
  watcher_->view().save(saved);

  watcher_->type("idclev07 ");
  watcher_->press(Button::Map);
  EXPECT_EQ(walls_shown(), 0U);
  EXPECT_FALSE(is_shown("AMMNUM0"));

  ArchiveReader archive(saved.bytes(), "test");
  watcher_->session().restore(archive);
  watcher_->view().restore(archive);
  EXPECT_EQ(walls_shown(), 1U);
  EXPECT_TRUE(is_shown("AMMNUM1"));
  watcher_->press(Button::MapClearMarks);
  EXPECT_FALSE(is_shown("AMMNUM1"));
}

TEST_F(DoomHud, ReadsTheFirstVersionOfItsSave) {
  ByteWriter saved;
  saved.u32(1).u8(1).u8(0).u8(0).u8(1).u8(0);    // The version; open, follows, overview, grid, revealed.
  saved.u32(1536 << 16).u32(1536 << 16).u32(0);  // The camera's centre and scale.
  saved.u32(4).u8(1).u8(0).u8(1).u8(1);          // The lines seen.
  saved.u8(1).u32(1000 << 16).u32(1000 << 16);   // One mark,
  saved.append(Bytes(9)).u8(1);                  // nine unused, and the next.
  ArchiveReader archive(saved.bytes(), "test");
  watcher_->view().restore(archive);
  EXPECT_TRUE(archive.at_end());
  EXPECT_EQ(walls_shown(), 3U);
  EXPECT_FALSE(strokes(104).empty());
  EXPECT_TRUE(is_shown("AMMNUM0"));
}

TEST_F(DoomHud, ADamagedSaveIsRefusedOrHarmless) {
  for (const Button button : {Button::Map, Button::MapGrid, Button::MapMark, Button::MapFollow})
    watcher_->press(button);
  ArchiveWriter saved;
  watcher_->view().save(saved);
  std::mt19937 random(1);
  int refused = 0;
  for (int trial = 0; trial < 500; ++trial) {
    const Bytes bytes = test::damaged(saved.bytes(), random);
    ArchiveReader archive(bytes, "test");
    refused += test::data_error_from([&] { watcher_->view().restore(archive); }).empty() ? 0 : 1;
    watcher_->step({.forward = 1, .pressed = Button::MapMark});
    for (const scene::Stroke& stroke : marks_of<scene::Stroke>(watcher_->describe({.fraction = 0.5F}))) {
      ASSERT_TRUE(std::isfinite(stroke.x0 + stroke.y0 + stroke.x1 + stroke.y1)) << trial;
    }
  }
  EXPECT_GT(refused, 0);
}

}  // namespace
}  // namespace mesquite::games::sector::doom::view
