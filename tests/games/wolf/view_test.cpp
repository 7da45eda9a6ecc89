#include "game/view.hpp"

#include <random>

#include "audio/listening.hpp"
#include "castle.hpp"
#include "game/front_end.hpp"
#include "games/wolf/data/article.hpp"
#include "games/wolf/eyesight.hpp"
#include "render/software/kernels.hpp"
#include "render/software/renderer.hpp"
#include "render/software/tile/projection.hpp"

namespace mesquite::games::wolf {
namespace {

constexpr scene::Viewport wide{854, 480};
constexpr int ceiling = 29;
constexpr int floor = 25;

Bytes draw(const scene::Frame& frame, const scene::Viewport& viewport,
           render::software::Tuning tuning = {.threads = 1}) {
  Bytes pixels(static_cast<std::size_t>(viewport.width) * viewport.height);
  render::software::Renderer(tuning).draw(
      frame, {viewport, render::PixelFormat::Indexed8, pixels.data(), static_cast<std::size_t>(viewport.width)});
  return pixels;
}

class Watched : public Castle {
 public:
  using Castle::Castle;

  void play(game::Controls controls = {}) {
    view->steer(controls);
    step(unpack(game->encode(0, controls)));
    view->observe();
  }

  const scene::Frame& describe(const scene::Viewport& viewport = wide, const game::FrameTime& time = {}) {
    frame.clear();
    view->describe(time, viewport, {}, frame);
    return frame;
  }

  const scene::TileWorld& world(const game::FrameTime& time = {}) {
    return std::get<scene::TileWorld>(describe(wide, time).passes.at(0));
  }

  std::unique_ptr<game::View> view = game->open_view(0);
  scene::Frame frame;
};

// The door is 2.34 tiles from the eye, so 207 / 2.34 of the classic screen's rows high.
TEST(WolfPicture, ShowsADoorBetweenItsJambsAtTheRightHeight) {
  Watched watched({test::wolf_map({"######", "#P.|,#"})});
  for (const auto& [viewport, rows] : {std::pair(scene::classic_viewport, 88), std::pair(wide, 212)}) {
    const Bytes pixels = draw(watched.describe(viewport), viewport);
    const auto beside_pistol = static_cast<int>(viewport.width / 2.0 + 30 * scene::CanvasPlacement(viewport).x_scale);
    std::map<int, int> counts;
    for (int y = 0; y < viewport.height; ++y) ++counts[pixels[y * viewport.width + beside_pistol]];
    EXPECT_EQ(counts[32 + 5], rows);
    EXPECT_GT(counts[ceiling], 0);
    EXPECT_GT(counts[floor], 0);
    EXPECT_GT(std::ranges::count(pixels, 32 + 6), 0) << "the jambs";
  }
}

struct Layered {
  Layered(const scene::Frame& frame, const scene::Viewport& viewport, render::software::Tuning tuning = {.threads = 1})
      : pixels(static_cast<std::size_t>(viewport.width) * viewport.height),
        depths(pixels.size(), -1),
        labels(pixels.size()) {
    render::software::Renderer(tuning).draw(
        frame, {viewport, render::PixelFormat::Indexed8, pixels.data(), static_cast<std::size_t>(viewport.width)},
        {depths.data(), labels.data()});
  }

  Bytes pixels;
  std::vector<float> depths;
  std::vector<scene::Label> labels;
};

// The eye is 0.34 of a tile behind the player, and a thing is drawn a little nearer than it stands.
TEST(WolfLayers, AreThoseOfWhatEachPixelShows) {
  constexpr int lamp = 128 + 16;
  Watched watched({test::wolf_map({"########", "#......#", "#P..a..#", "#......#"}, {{'a', 37}})});
  const std::vector names = watched.content->label_names();
  for (const scene::Viewport viewport : {scene::classic_viewport, scene::Viewport{160, 120}}) {
    const Layered layered(watched.describe(viewport), viewport);
    const scene::CanvasPlacement canvas(viewport);
    EXPECT_EQ(layered.pixels, draw(watched.frame, viewport));
    std::map<scene::Label, int> counts;
    for (int y = static_cast<int>(4 * canvas.y_scale); y < 156 * canvas.y_scale; ++y) {
      for (int x = viewport.width * 3 / 8; x < viewport.width * 5 / 8; ++x) {
        const int at = y * viewport.width + x;
        const scene::Label label = layered.labels[at];
        ++counts[label];
        ASSERT_EQ(label == scene::labels::floor, layered.pixels[at] == floor);
        ASSERT_EQ(label == scene::labels::ceiling, layered.pixels[at] == ceiling);
        ASSERT_EQ(label >= scene::labels::first_object, layered.pixels[at] == lamp);
        const double level_depth = 32 * 207 / std::abs((y + 0.5) / canvas.y_scale - 80);
        const double depth = label == scene::labels::weapon ? 0
                             : label == scene::labels::wall ? 64 * 5.84
                             : layered.pixels[at] == lamp   ? 64 * (3.34 - item_radius.to_double())
                                                            : level_depth;
        ASSERT_NEAR(layered.depths[at], depth, depth / 100) << x << "," << y;
      }
    }
    ASSERT_EQ(counts.size(), 5);
    EXPECT_EQ(names.at(counts.rbegin()->first - scene::labels::first_object), "scenery");
    EXPECT_EQ(layered.depths.back(), 0);
    const Layered shared(watched.frame, viewport, {.threads = 3, .strip_width = 23});
    EXPECT_TRUE(shared.depths == layered.depths && shared.labels == layered.labels);
  }
}

TEST(WolfLayers, AGuardIsLabelledAsOneUntilItDies) {
  Watched watched({hall_with(108)});
  const auto name = [&] {
    return watched.content->label_names().at(watched.world().sprites.back().label - scene::labels::first_object);
  };
  EXPECT_EQ(name(), "guard");
  watched.actor().hit_points = 0;
  EXPECT_EQ(name(), "corpse");
}

TEST(WolfPicture, AWallHidesASprite) {
  constexpr int lamp = 128 + 16;
  for (const scene::Viewport viewport : {scene::classic_viewport, wide}) {
    for (const char* row : {"#P...a#", "#P.#.a#"}) {
      Watched watched({test::wolf_map({"#######", row}, {{'a', 37}})});
      EXPECT_EQ(std::ranges::count(draw(watched.describe(viewport), viewport), lamp) > 0, row[3] != '#');
    }
  }
}

TEST(WolfPicture, IsTheSameWithAnyKernelsThreadsAndStrips) {
  Watched watched(
      {test::wolf_map({"#####.####", "#P..a.|,B#", "#..c..####", "#.S...a..#"}, {{'a', 37}, {'B', 110}, {'c', 49}})});
  std::mt19937 random(1);
  for (int round = 0; round < 40; ++round) {
    watched.play({.forward = 1,
                  .yaw_degrees = static_cast<float>(random() % 40) - 20,
                  .held = round % 2 == 0 ? game::Button::Use : game::Button::Run});
    const scene::Viewport viewport =
        round % 4 == 0 ? scene::classic_viewport
                       : scene::Viewport{1 + static_cast<int>(random() % 900), 1 + static_cast<int>(random() % 600)};
    const scene::Frame& frame = watched.describe(viewport, {.fraction = round % 8 == 0 ? 1 : 0.3F});
    const Bytes plain = draw(frame, viewport, {.threads = 1, .kernels = &render::software::plain_kernels});
    for (const auto* kernels : render::software::supported_kernels())
      ASSERT_EQ(draw(frame, viewport, {.threads = 2, .kernels = kernels, .strip_width = 37}), plain) << round;
  }
}

TEST(WolfPicture, AFewRaysFindTheWallsThatOneForEachColumnDoes) {
  namespace tile = render::software::tile;
  Watched watched(
      {test::wolf_map({"##########", "#..#..#,,#", "#P....|,,#", "#.#...#,##", "#...#.#,,#", "##########"})});
  const render::software::PixelGrid grid(wide);
  const auto project = [&](const scene::TileWorld& world, std::vector<scene::RayHit>* hits) {
    tile::Projection projection{.hits = hits};
    projection.slices.resize(wide.width);
    projection.nearness.resize(wide.width);
    tile::project_precisely(world, grid, projection);
    return projection;
  };
  std::mt19937 random(1);
  for (int step = 0; step < 600; ++step) {
    watched.play({.forward = step % 200 < 120 ? 1.0F : -1.0F,
                  .yaw_degrees = step < 70 ? 0 : static_cast<float>(random() % 40) - 20,
                  .held = step % 2 == 0 ? game::Button::Use : game::Button::Run});
    const scene::TileWorld& world = watched.world({.fraction = 0.3F});
    std::vector<scene::RayHit> hits;
    const tile::Projection plain = project(world, &hits);
    const tile::Projection fast = project(world, nullptr);
    ASSERT_EQ(hits.size(), wide.width);
    for (int x = 0; x < wide.width; ++x) {
      ASSERT_EQ(std::pair(fast.nearness[x], fast.slices[x].texels),
                std::pair(plain.nearness[x], plain.slices[x].texels))
          << "step " << step << ", column " << x << ", tile " << hits[x].spot.x << ' ' << hits[x].spot.y;
    }
  }
}

TEST(WolfPicture, IsTheSameFromTheGamesRaysAsFromFreshOnes) {
  Watched watched({test::wolf_map({"#######", "#P|,,,#"})});
  const auto picture = [&] { return draw(watched.describe(scene::classic_viewport), scene::classic_viewport); };
  const Bytes with_door_shut = picture();
  ArchiveWriter saved;
  watched.game->save(saved);
  watched.play({.pressed = game::Button::Use});
  for (int step = 0; step < 30; ++step) {
    watched.play();
    const Bytes shared = picture();
    ASSERT_NE(std::exchange(std::get<scene::TileWorld>(watched.frame.passes.at(0)).hits, nullptr), nullptr);
    ASSERT_EQ(draw(watched.frame, scene::classic_viewport), shared) << step;
  }
  ASSERT_NE(picture(), with_door_shut);
  ArchiveReader reader(saved.bytes(), "save");
  watched.game->restore(reader);
  EXPECT_EQ(picture(), with_door_shut);
}

TEST(WolfView, GlidesBetweenStepsAndShowsTheMouseAtOnce) {
  Watched watched({hall_with(108)});
  const Fixed from = watched.player().position.x;
  watched.play({.forward = 1});
  EXPECT_EQ(watched.world({.fraction = 0.5F}).player.x, from + (watched.player().position.x - from) / 2);
  watched.play({.yaw_degrees = 0.33F});
  EXPECT_NEAR(watched.world({.fraction = 0, .pending_yaw_degrees = 2}).degrees, 2.33, 1e-4);
}

TEST(WolfView, KeepsAWeaponKeyUntilTheAttackIsOver) {
  Watched watched({hall_with(23)});
  watched.play({.pressed = game::Button::Fire});
  watched.play({.weapon_slot = 1});
  for (int step = 0; step < 8; ++step) watched.play();
  EXPECT_EQ(watched.player().kit.weapon, Weapon::Knife);
}

TEST(WolfView, TheMapShowsOnlyWhatWasSeenAndIsSaved) {
  Watched watched({test::wolf_map({"########", "#.P.|,,#"})}, {});
  const auto floor_shown = [&] {
    const auto& marks = std::get<scene::Overlay>(watched.describe().passes.at(0)).marks;
    return std::ranges::count_if(marks, [](const auto& mark) {
      return std::holds_alternative<scene::Fill>(mark) && std::get<scene::Fill>(mark).colour == 0x1d;
    });
  };
  watched.play({.pressed = game::Button::Map});
  EXPECT_EQ(floor_shown(), 3);
  for (int step = 0; step < 2; ++step) watched.play({.yaw_degrees = 90});
  EXPECT_EQ(floor_shown(), 4);

  ArchiveWriter saved;
  watched.view->save(saved);
  watched.view = watched.game->open_view(0);
  ArchiveReader reader(saved.bytes(), "test");
  watched.view->restore(reader);
  watched.play({.pressed = game::Button::Map});
  EXPECT_EQ(floor_shown(), 4);
}

TEST(WolfSound, AShoutComesFromItsSide) {
  Watched watched({test::wolf_map({"#####", "#.a.#", "#...#", "#...#", "#.P.#"}, {{'a', 111}})});
  for (int step = 0; step < 30 && watched.describe().sound.voices.empty(); ++step) watched.play();
  audio::Mixer mixer(audio::test_rate, ignore_warning);
  mixer.play(watched.frame.sound);
  const audio::Heard heard = audio::listen(mixer, 0.1);
  EXPECT_NEAR(heard.left.between(0.02, 0.1).frequency(), 352, 2);
  EXPECT_GT(heard.left.rms(), 2 * heard.right.rms());
}

TEST(WolfSound, PlaysOnTheChosenDevice) {
  const Castle castle({hall_with(23)});
  const auto sound = castle.session().content().assets().effect(Sound::GuardSight).sound;
  using enum audio::EffectsDevice;
  for (const auto& [device, hertz] : {std::pair(SoundBlaster, 352), {AdLib, 388}, {PcSpeaker, 497}}) {
    audio::Mixer mixer(audio::test_rate, ignore_warning);
    mixer.configure({.effects_device = device});
    mixer.play({.voices = {{std::make_shared<scene::SoundCue>(scene::SoundCue{sound})}}});
    const audio::Signal heard = audio::listen(mixer, 1.2).left;
    EXPECT_NEAR(heard.between(0.02, 0.12).frequency(), hertz, 2);
    EXPECT_LT(heard.between(0.7, 1.2).peak(), 0.001);
  }
}

TEST(WolfSound, MusicKeepsTimeAndLoops) {
  scene::MusicCue cue;
  cue.song.fm = {700, {{0x23, 0x21}, {0x63, 0xf0}, {0x83, 0x0f}, {0xa0, 128}, {0xb0, 0x38, 70}, {0xb0, 0, 280}}};
  audio::Mixer mixer(audio::test_rate, ignore_warning);
  mixer.play({.music = std::make_shared<scene::MusicCue>(cue)});
  const std::vector<double> onsets = audio::listen(mixer, 1.2).right.onsets();
  ASSERT_EQ(onsets.size(), 3U);
  EXPECT_NEAR(onsets[2], 1, 0.002);
}

TEST(WolfFrontEnd, EveryPageIsDrawn) {
  for (const test::WolfShape& shape : {test::wolf_shareware, test::spear_of_destiny}) {
    const Castle castle({hall_with(23)}, {}, shape);
    const auto front_end = castle.content->open_front_end();
    for (const char* page : {"sign-on", "rating", "title", "credits"}) {
      scene::Frame frame;
      front_end->describe_page(page, wide, frame);
      const Bytes pixels = draw(frame, wide);
      EXPECT_NE(std::ranges::count(pixels, pixels[wide.width - 1]), std::ssize(pixels)) << page;
    }
  }
}

TEST(WolfArticle, SplitsIntoPagesWhateverItsLineEnds) {
  using Pages = std::vector<std::string_view>;
  EXPECT_EQ(pages_of("junk ^P\r\nOne ^C4fword\r\n^p note\nTwo^Eafter^P\nNo"), (Pages{"One ^C4fword\r\n", "Two"}));
  for (const char* text : {"", "^", "^P", "^P\nNever closed"}) EXPECT_EQ(pages_of(text), Pages{});
}

}  // namespace
}  // namespace mesquite::games::wolf
