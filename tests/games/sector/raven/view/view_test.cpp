// Heretic and Hexen with a view on them, driven as the player program drives one.
#include <algorithm>
#include <random>

#include <gtest/gtest.h>

#include "base/text.hpp"
#include "game/front_end.hpp"
#include "games/sector/heretic/session.hpp"
#include "games/sector/hexen/session.hpp"
#include "games/sector/raven/player_parts.hpp"
#include "games/sector/raven/view/gaze.hpp"
#include "games/sector/raven/view/inventory_cursor.hpp"
#include "render/software/renderer.hpp"
#include "support/map_builder.hpp"
#include "support/quake_data.hpp"

namespace mesquite::games::sector::raven::view {
namespace {

using game::Button;

constexpr const char* heretic_data = "heretic/heretic1.wad";
constexpr const char* blasphemer_data = "heretic/blasphem.wad";
constexpr const char* hexen_data = "hexen/hexendemo.wad";
constexpr scene::Viewport wide_viewport{427, 240};

std::shared_ptr<const SectorContent> load(const vfs::Wad& wad) {
  const auto loader = hexen::recognise(wad) ? hexen::load : heretic::load;
  return std::static_pointer_cast<const SectorContent>(loader({.game = wad}, ignore_warning));
}

// Any pixel that nothing covers is left as 0.
Bytes pixels_of(const scene::Frame& frame, const scene::Viewport& viewport) {
  Bytes pixels(static_cast<std::size_t>(viewport.width) * viewport.height);
  render::software::Renderer(1).draw(
      frame, {viewport, render::PixelFormat::Indexed8, pixels.data(), static_cast<std::size_t>(viewport.width)});
  return pixels;
}

class Watching {
 public:
  explicit Watching(const std::filesystem::path& path, const game::Setup& setup = {})
      : Watching(vfs::Wad(map_file(path)), setup) {}
  Watching(const vfs::Wad& wad, const game::Setup& setup)
      : content_(load(wad)), game_(content_->start(setup)), view_(game_->open_view(0)) {
    step();
  }

  void step(game::Controls controls = {}) {
    view_->steer(controls);
    std::vector<game::Command> commands(game_->seats());
    commands[0] = game_->encode(0, controls);
    if (const game::StepResult result = game_->step(commands); result.faulted()) throw GameFault(result.fault);
    view_->observe();
  }
  void wait(int tics, const game::Controls& controls = {}) {
    for (int tic = 0; tic < tics; ++tic) step(controls);
  }
  void press(Button button) { step({.pressed = button}); }
  void type(std::string_view letters) {
    for (const char letter : letters) step({.typed = {letter}});
  }

  const scene::Frame& describe(const game::FrameTime& time = {}, const game::ViewOptions& options = {},
                               const scene::Viewport& viewport = scene::classic_viewport) {
    frame_.clear();
    view_->describe(time, viewport, options, frame_);
    return frame_;
  }
  const scene::SectorWorld& world(const game::FrameTime& time = {}) {
    return std::get<scene::SectorWorld>(describe(time).passes.at(0));
  }
  std::vector<scene::Stamp> stamps_of(Name8 lump, const game::ViewOptions& options = {},
                                      const scene::Viewport& viewport = scene::classic_viewport) {
    std::vector<scene::Stamp> found;
    for (const auto& mark : std::get<scene::Overlay>(describe({}, options, viewport).passes.back()).marks) {
      const auto* stamp = std::get_if<scene::Stamp>(&mark);
      if (stamp != nullptr && stamp->picture == content_->art().find_page(lump)) found.push_back(*stamp);
    }
    return found;
  }
  bool shows(Name8 lump) { return !stamps_of(lump).empty(); }
  int palette() {
    describe();
    return static_cast<int>(frame_.palette - &content_->art().palette(0));
  }
  std::string song() { return describe().sound.music ? frame_.sound.music->song.name : ""; }

  const SectorContent& content() const { return *content_; }
  game::View& view() { return *view_; }
  // Tests arrange scenes by reaching into the game.
  Level& level() { return const_cast<Level&>(dynamic_cast<SectorGame&>(*game_).level()); }
  Player& player() { return level().players[PlayerId(0)]; }
  Actor& body() { return level().body_of(player()); }
  Gear& gear() { return gear_of(level(), player()); }

 private:
  std::shared_ptr<const SectorContent> content_;
  std::unique_ptr<game::Game> game_;
  std::unique_ptr<game::View> view_;
  scene::Frame frame_;
};

class EitherGame : public testing::TestWithParam<const char*> {};

TEST_P(EitherGame, NamesALabelForEachTypeOfThingAndOneForTheDead) {
  REQUIRE_UNPACKED_DATA(path, GetParam());
  const auto content = load(vfs::Wad(map_file(path)));
  const auto game = content->start({});
  const std::vector names = content->label_names();
  EXPECT_EQ(names.size(), dynamic_cast<const SectorGame&>(*game).level().definitions->things.size() + 1);
  EXPECT_EQ(std::ranges::count(names, "quartz_flask"), 1);
  EXPECT_EQ(names.back(), "corpse");
}

TEST_P(EitherGame, TheStateIsTheSameWithNoViewOrSeveral) {
  REQUIRE_UNPACKED_DATA(path, GetParam());
  const auto content = load(vfs::Wad(map_file(path)));
  const game::Demo demo = content->read_demo(content->builtin_demo("DEMO1"));
  const auto alone = content->start(demo.setup);
  const auto watched = content->start(demo.setup);
  const std::array views{watched->open_view(0), watched->open_view(0)};
  for (std::size_t tic = 0; tic < 400; ++tic) {
    alone->step(demo.commands_at(tic));
    watched->step(demo.commands_at(tic));
    for (const auto& view : views) view->observe();
    if (tic % 25 != 0) continue;
    for (const auto& view : views) {
      const bool is_first = view == views[0];
      const scene::Viewport viewport = is_first ? scene::classic_viewport : wide_viewport;
      scene::Frame frame;
      view->describe({is_first ? 1 : 0.4F}, viewport, {is_first ? game::Hud::StatusBar : game::Hud::Minimal}, frame);
      pixels_of(frame, viewport);
    }
  }
  EXPECT_EQ(game::state_hash(*alone), game::state_hash(*watched));
}

TEST_P(EitherGame, TheMouseLooksAtOnceAndTheGameFollowsInSteps) {
  REQUIRE_UNPACKED_DATA(path, GetParam());
  Watching game(path, {.options = {{"nomonsters", ""}}});
  game.wait(20);
  const Fixed at_once = game.world({.pending_yaw_degrees = 0, .pending_pitch_degrees = -10}).pitch;
  EXPECT_NEAR(at_once.to_double(), 23.3, 0.01);
  game.step({.pitch_degrees = -10});
  EXPECT_EQ(game.player().pitch, 25);
  EXPECT_EQ(game.world({.fraction = 0}).pitch, at_once);
  EXPECT_EQ(game.world().pitch, at_once);
  game.wait(30, {.held = Button::LookDown});
  EXPECT_EQ(game.world().pitch, -110_fx);
  game.step({.levels_view = true});
  game.wait(20);
  EXPECT_EQ(game.world().pitch, 0_fx);
}

TEST_P(EitherGame, TheInventoryOpensChoosesAndUses) {
  REQUIRE_UNPACKED_DATA(path, GetParam());
  Watching game(path, {.options = {{"nomonsters", ""}}});
  constexpr int torch = 6;  // In both.
  for (const int artifact : {1, torch, torch}) add_artifact(game.gear(), artifact, 16);
  game.step();
  EXPECT_TRUE(game.shows("ARTIINVU") && !game.shows("ARTITRCH"));
  game.press(Button::NextItem);
  EXPECT_TRUE(game.shows("INVBAR") && game.shows("ARTITRCH") && game.shows("SMALLIN2"));
  game.press(Button::NextItem);
  game.press(Button::UseItem);
  EXPECT_FALSE(game.shows("INVBAR"));
  EXPECT_EQ(count_of(game.gear(), torch), 2);
  game.press(Button::UseItem);
  EXPECT_EQ(count_of(game.gear(), torch), 1);
  EXPECT_TRUE(game.shows("USEARTID"));
  game.wait(4);
  EXPECT_TRUE(game.shows("ARTITRCH"));
  EXPECT_NE(game.world().fixed_colour_map, 0);
  game.step({.quick_item = game::QuickItem::Shield});
  EXPECT_EQ(count_of(game.gear(), 1), 0);
}

TEST_P(EitherGame, TheMinimalDisplayKeepsToTheCornersOfAWideScreen) {
  REQUIRE_UNPACKED_DATA(path, GetParam());
  Watching game(path);
  add_artifact(game.gear(), 1, 16);
  game.step();
  const auto boxes = game.stamps_of("ARTIBOX", {game::Hud::Minimal}, wide_viewport);
  ASSERT_EQ(boxes.size(), 1U);
  EXPECT_FLOAT_EQ(boxes[0].x, scene::CanvasPlacement(wide_viewport).visible.right - 34);
  EXPECT_NE(boxes[0].blend, nullptr);
}

TEST_P(EitherGame, TheMapIsOnParchmentAndShowsWhatWasSeen) {
  REQUIRE_UNPACKED_DATA(path, GetParam());
  Watching game(path);
  const auto strokes = [&] {
    return std::ranges::count_if(std::get<scene::Overlay>(game.describe().passes.at(0)).marks,
                                 [](const auto& mark) { return std::holds_alternative<scene::Stroke>(mark); });
  };
  game.press(Button::Map);
  const auto sword_alone = strokes();
  game.press(Button::Map);
  pixels_of(game.describe(), scene::classic_viewport);
  game.press(Button::Map);
  const auto seen = strokes();
  EXPECT_GT(seen, sword_alone);
  game.type("ravmapsco");
  EXPECT_GT(strokes(), seen);
}

TEST_P(EitherGame, SoundsFadeWithDistanceAndAPlayersOwnOverlap) {
  REQUIRE_UNPACKED_DATA(path, GetParam());
  Watching game(path, {.options = {{"nomonsters", ""}}});
  const SoundId sound = game.level().roles().teleport;
  const auto hear = [&](const std::vector<Event>& events) {
    game.view().resynchronise();
    game.level().events = events;
    game.view().observe();
    return game.describe().sound.voices;
  };
  const auto from_the_east = [&](Fixed distance) {
    return SoundEvent{.sound = sound, .spot = SpotId(0), .spot_position = game.body().position + Point{distance, {}}};
  };
  game.body().angle = 90_deg;
  const scene::Voice near = hear({from_the_east(100_fx)}).at(0);
  EXPECT_GT(near.right, near.left);
  EXPECT_LT(hear({from_the_east(1400_fx)}).at(0).right, near.right);
  EXPECT_TRUE(hear({from_the_east(2100_fx)}).empty());
  EXPECT_EQ(hear({from_the_east(100_fx), from_the_east(100_fx)}).size(), 1U);
  EXPECT_TRUE(hear({from_the_east(100_fx), SilenceEvent{.spot = SpotId(0)}}).empty());

  const SoundEvent own{.sound = sound, .actor = game.body().id};
  EXPECT_EQ(hear({own, own}).size(), 2U);
  EXPECT_EQ(hear({own, own, own, own}).size(), game.content().sound_bank().info(sound).most_at_once);
  EXPECT_NEAR(hear({SoundEvent{.sound = sound, .volume = 32}}).at(0).left, hear({own}).at(0).left / 4, 0.01);
}

TEST_P(EitherGame, EveryPageOfTheFrontEndHasItsPicture) {
  REQUIRE_UNPACKED_DATA(path, GetParam());
  const auto front_end = load(vfs::Wad(map_file(path)))->open_front_end();
  std::vector<std::string> pages = front_end->help_pages();
  for (const game::Attraction& attraction : front_end->attractions()) {
    if (attraction.demo.empty()) pages.push_back(attraction.page);
  }
  EXPECT_GE(pages.size(), 6U);
  EXPECT_NE(front_end->attractions().front().music, nullptr);
  EXPECT_NE(front_end->sound(game::MenuSound::Move), nullptr);
  for (const std::string& page : pages) {
    scene::Frame frame;
    front_end->describe_page(page, scene::classic_viewport, frame);
    EXPECT_LT(std::ranges::count(pixels_of(frame, scene::classic_viewport), 0), 60'000) << page;
  }
}

TEST_P(EitherGame, DamagedArtIsDrawnOrRefusedButNeverCrashes) {
  REQUIRE_UNPACKED_DATA(path, GetParam());
  vfs::Wad wad(map_file(path));
  std::mt19937 random(9);
  for (const Name8 name : {"TINTTAB", "SNDCURVE", "AUTOPAGE", "TRANTBL0", "IN1", "FONTA33", "E2PAL", "CHAIN"}) {
    Bytes noise(random() % 700);
    std::ranges::generate(noise, [&] { return static_cast<std::uint8_t>(random()); });
    wad = test::with_lump(wad, name, noise);
  }
  Watching game(wad, {});
  for (const game::Hud hud : {game::Hud::StatusBar, game::Hud::Minimal, game::Hud::StatusBar}) {
    game.wait(10, {.held = Button::Fire});
    EXPECT_LT(std::ranges::count(pixels_of(game.describe({}, {hud}), scene::classic_viewport), 0), 60'000);
    if (hud == game::Hud::Minimal) game.press(Button::Map);
  }
}

INSTANTIATE_TEST_SUITE_P(Raven, EitherGame, testing::Values(heretic_data, blasphemer_data, hexen_data),
                         [](const auto& each) { return std::filesystem::path(each.param).stem().string(); });

TEST(HereticView, CheatsShowOnTheBarAndInTheCorners) {
  REQUIRE_UNPACKED_DATA(path, heretic_data);
  Watching game(path, {.options = {{"nomonsters", ""}}});
  game.type("quickenskelshazamgimmei3");
  EXPECT_TRUE(game.shows("GOD1") && game.shows("BKEYICON") && game.shows("ARTISOAR") && game.shows("SMALLIN3"));
  game.level().time = 0;
  EXPECT_TRUE(game.shows("SPINBK0"));
  game.player().damage_flash = 9;
  EXPECT_EQ(game.palette(), 3);
}

TEST(HereticView, TheGemSlidesToTheHealth) {
  REQUIRE_UNPACKED_DATA(path, heretic_data);
  Watching game(path, {.options = {{"nomonsters", ""}}});
  game.body().health = game.player().health = 50;
  game.step();
  EXPECT_EQ(game.stamps_of("LIFEGEM2").at(0).x, 17 + 92 * 256 / 100);
  game.wait(20);
  EXPECT_EQ(game.stamps_of("LIFEGEM2").at(0).x, 17 + 128);
}

TEST(HereticView, TheTallyLeadsToTheEpisodesMap) {
  REQUIRE_UNPACKED_DATA(path, heretic_data);
  Watching game(path, {.map = "E1M2", .options = {{"nomonsters", ""}}});
  EXPECT_TRUE(game.song().ends_with("MUS_E1M2"));
  game.level().exit = Level::Exit::Normal;
  game.wait(200);
  EXPECT_TRUE(game.song().ends_with("MUS_INTR"));
  EXPECT_EQ(game.stamps_of("FONTB15").size(), 6U);  // Three strokes, and their shadows.
  game.step({.held = Button::Use});
  EXPECT_TRUE(game.shows("MAPE1"));
  EXPECT_EQ(game.stamps_of("IN_X").size(), 2U);
}

TEST(HereticView, EachEpisodeEndsWithItsStoryAndItsPicture) {
  REQUIRE_UNPACKED_DATA(path, blasphemer_data);
  const vfs::Wad wad(map_file(path));
  for (const auto& [episode, page] : {std::pair{"1", "CREDIT"}, {"2", "E2END"}, {"3", "FINAL2"}}) {
    Watching game(wad, {.map = std::string(episode) + " 8", .options = {{"nomonsters", ""}}});
    game.level().exit = Level::Exit::Normal;
    game.wait(100);
    EXPECT_TRUE(game.song().ends_with("MUS_CPTD"));
    EXPECT_FALSE(game.shows(page));
    game.wait(6000);
    EXPECT_EQ(game.stamps_of(page).at(0).y, 0) << page;
  }
}

TEST(HexenView, TheBarFollowsClassManaAndKeys) {
  REQUIRE_UNPACKED_DATA(path, hexen_data);
  Watching game(path, {.options = {{"nomonsters", ""}, {"class", "mage"}}});
  EXPECT_TRUE(game.shows("WPSLOT2") && game.shows("CHAIN3") && game.shows("LIFEGMM2") && game.shows("MANADIM1"));
  game.type("nramraymondjudy");
  game.step({.weapon_slot = 2});
  game.wait(40);
  EXPECT_TRUE(game.shows("MANABRT1") && game.shows("MANADIM2"));
  game.press(Button::Map);
  EXPECT_TRUE(game.shows("KEYSLOT5") && game.shows("ARMSLOT4"));
  EXPECT_FALSE(game.shows("KEYSLOT6"));
}

TEST(HexenView, PoisonTintsAndAQuakeShakes) {
  REQUIRE_UNPACKED_DATA(path, hexen_data);
  Watching game(path, {.options = {{"nomonsters", ""}}});
  hexen::Hero& hero = hexen::hero_of(game.level(), game.player());
  hero.poison = 20;
  EXPECT_EQ(game.palette(), 16);
  hero.tremor = 3;
  Fixed furthest;
  for (game.level().time = 1; game.level().time < 20; ++game.level().time)
    furthest = std::max(furthest, abs(game.world().eye.x - game.body().position.x));
  EXPECT_TRUE(furthest > 2_fx && furthest <= 6_fx);
}

TEST(HexenView, PolyobjectsGlideBetweenTics) {
  REQUIRE_UNPACKED_DATA(path, hexen_data);
  Watching game(path, {.options = {{"nomonsters", ""}}});
  hexen::HexenLevel& level = hexen::hexen_of(game.level());
  const formats::doom::VertexId corner = level.blueprint->polyobjects.front().corners.front();
  const Fixed before = level.world.vertices[corner].x;
  game.describe({.fraction = 0.5F});
  level.world.vertices[corner].x += 8_fx;
  game.step();
  EXPECT_EQ(game.world({.fraction = 0.5F}).vertices()[corner.index].x, before + 4_fx);
  EXPECT_EQ(game.world().polyobjects.size(), level.blueprint->polyobjects.size());
}

TEST(HexenView, TheEndingFadesInAndTellsItsStory) {
  REQUIRE_UNPACKED_DATA(path, hexen_data);
  vfs::Wad wad = test::with_lump(vfs::Wad(map_file(path)), "FINALE1", Bytes(64000, 33));
  wad = test::with_lump(wad, "WIN1MSG", bytes_of("ZZ\r\nZ"));
  Watching game(wad, {.options = {{"nomonsters", ""}}});
  hexen::hexen_of(game.level()).world.destination = hexen::Destination{.is_victory = true};
  game.wait(35);
  EXPECT_TRUE(game.shows("FINALE1"));
  EXPECT_NEAR((*game.describe().palette)[33].red, game.content().art().palette(0)[33].red / 2.0, 10);
  game.wait(70);
  const auto letters = game.stamps_of("FONTA58");
  ASSERT_EQ(letters.size(), 3U);
  EXPECT_EQ(letters[2].y, letters[0].y + 9);
}

TEST(InventoryCursor, KeepsToItsArtifactAndInSightWhateverComesAndGoes) {
  std::mt19937 random(4);
  Gear gear;
  InventoryCursor cursor;
  for (int turn = 0; turn < 3000; ++turn) {
    game::Controls controls{.pressed = random() % 2 == 0 ? Button::NextItem : Button::PreviousItem};
    cursor.steer(controls, gear);
    const int chosen = cursor.ready().artifact;
    const int artifact = 1 + static_cast<int>(random() % 20);
    random() % 2 == 0 ? remove_artifact(gear, artifact) : static_cast<void>(add_artifact(gear, artifact, 2, 16));
    cursor.observe(gear);
    ASSERT_TRUE(count_of(gear, chosen) == 0 || cursor.ready().artifact == chosen) << turn;
    ASSERT_EQ(cursor.ready().count, count_of(gear, cursor.ready().artifact));
    ASSERT_TRUE(cursor.first_shown() >= 0 && cursor.first_shown() <= cursor.place() &&
                cursor.place() < cursor.first_shown() + 7);
  }
}

TEST(Gaze, NeverAsksForMoreThanADemoHoldsOrTheGameAllows) {
  std::mt19937 random(5);
  Gaze gaze(3);
  for (int pitch = 3, turn = 0; turn < 3000; ++turn) {
    game::Controls controls{.pitch_degrees = std::normal_distribution<float>(0, 20)(random)};
    gaze.steer(controls, true);
    pitch += 5 * controls.look_steps;
    gaze.observe(pitch);
    ASSERT_TRUE(std::abs(controls.look_steps) <= 7 && pitch >= -110 && pitch <= 90) << turn;
  }
}

}  // namespace
}  // namespace mesquite::games::sector::raven::view
