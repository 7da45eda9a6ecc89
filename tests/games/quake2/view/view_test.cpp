// The view, given a client's state by hand.
#include <algorithm>
#include <cmath>
#include <memory>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include "games/quake2/view/front_end.hpp"
#include "games/quake2/view/quake2_view.hpp"
#include "render/software/renderer.hpp"
#include "support/quake2_files.hpp"
#include "support/test_sounds.hpp"

namespace mesquite::games::quake2 {
namespace {

constexpr scene::Viewport screen{320, 240};
constexpr int square = 2;
constexpr int spot = 3;

std::shared_ptr<const Assets> made_up_assets() {
  test::NamedFiles files = test::quake2_art();
  files["maps/hall.bsp"] = test::quake2_map();
  files["video/intro.cin"] = test::quake2_cinematic();
  for (const char* const name : {"num_1", "num_2", "anum_0", "medal", "ch1"})
    files[std::string("pics/") + name + ".pcx"] = test::quake2_pcx(16, 24, 7);
  for (const char* const name :
       {"players/male/tris", "players/male/weapon", "players/male/w_rail", "players/robot/tris",
        "models/objects/r_explode/tris", "models/monsters/parasite/segment/tris"})
    files[std::string(name) + ".md2"] = test::quake2_mesh();
  files["players/male/grunt.pcx"] = test::quake2_pcx(8, 8, 1);
  files["players/male/team.pcx"] = test::quake2_pcx(8, 8, 2);
  files["players/robot/steel.pcx"] = test::quake2_pcx(8, 8, 3);
  for (int rate = 8000;
       const char* const name : {"sound/hum.wav", "sound/player/male/pain.wav", "players/robot/pain.wav",
                                 "sound/weapons/rocklx1a.wav", "sound/soldier/solatck1.wav"}) {
    files[name] = test::wav_file(test::sine_wave(440, 0.5, 1, rate), rate);
    rate += 1000;
  }
  return std::make_shared<Assets>(test::tree_of(files), "made up", ignore_warning);
}

class Quake2View : public testing::Test {
 protected:
  Quake2View() {
    level.config_strings[config::models + 1] = "maps/hall.bsp";
    level.config_strings[config::models + square] = "models/square.md2";
    level.config_strings[config::models + spot] = "sprites/spot.sp2";
    level.config_strings[config::sounds + 1] = "hum.wav";
    level.config_strings[config::sounds + 2] = "*pain.wav";
    level.stance = level.previous_stance = {.origin = {0, 0, 64}};
    level.player.fov = level.previous_player.fov = 90;
  }

  EntityState& add(int number, int model, Vec3 origin) {
    const EntityState state{.number = number, .origin = origin, .models = {model}};
    return level.entities.emplace_back(SeenEntity{state, state}).current;
  }

  // One of the server's frames, as in a demo.
  void step(std::vector<Event> events = {}) {
    ++level.frames;
    level.previous_clock = level.clock;
    level.frame_time = level.clock += frame_seconds;
    client.events = std::move(events);
    view->observe();
    for (SeenEntity& seen : level.entities) seen.is_new = false;
  }

  const scene::Frame& look(float fraction = 1, const scene::Viewport& viewport = screen) {
    frame.clear();
    view->describe({fraction}, viewport, {}, frame);
    return frame;
  }

  const scene::LightmapWorld& world(float fraction = 1) {
    return std::get<scene::LightmapWorld>(look(fraction).passes[0]);
  }

  // The top left corner of each, in the target's pixels.
  std::vector<std::pair<int, int>> places_of(const formats::Picture* picture,
                                             const scene::Viewport& viewport = screen) {
    look(1, viewport);
    const scene::CanvasPlacement canvas(viewport);
    std::vector<std::pair<int, int>> places;
    for (const auto& mark : frame.overlay().marks) {
      if (const auto* const stamp = std::get_if<scene::Stamp>(&mark); stamp != nullptr && stamp->picture == picture)
        places.emplace_back(rounded(canvas.left + stamp->x * canvas.x_scale),
                            rounded(canvas.top + stamp->y * canvas.y_scale));
    }
    return places;
  }

  // All the letters on the screen, with the green ones in capitals.
  std::string text() {
    look();
    std::string letters;
    for (const auto& mark : frame.overlay().marks) {
      for (int letter = 0; letter < 256; ++letter) {
        if (std::get<scene::Stamp>(mark).picture == &assets->art().font()[letter])
          letters += static_cast<char>(letter < 128 ? letter : std::toupper(letter - 128));
      }
    }
    return letters;
  }

  std::vector<std::uint32_t> draw(const scene::Viewport& viewport) {
    std::vector<std::uint32_t> pixels(static_cast<std::size_t>(viewport.width) * viewport.height);
    renderer.draw(frame, {viewport, render::PixelFormat::Xrgb32, reinterpret_cast<std::uint8_t*>(pixels.data()),
                          sizeof(std::uint32_t) * viewport.width});
    return pixels;
  }

  std::shared_ptr<const Assets> assets = made_up_assets();
  ClientState client;
  KnownLevel& level = client.level;
  std::unique_ptr<game::View> view = open_view(assets, client);
  scene::Frame frame;
  render::software::Renderer renderer{1};
};

using Places = std::vector<std::pair<int, int>>;

TEST_F(Quake2View, AnEntityMovesAndChangesPoseBetweenFrames) {
  EntityState& walker = add(5, square, {100, 0, 64});
  walker.origin.x = 140;
  walker.frame = 1;
  add(1, square, {50, 0, 64});  // The player's own.
  step();
  ASSERT_EQ(world(0.25F).meshes.size(), 1);
  const scene::MeshInstance& mesh = world(0.25F).meshes[0];
  EXPECT_NEAR(mesh.placement.origin.x, 110, 0.01);
  EXPECT_EQ(mesh.poses, (std::array<std::uint32_t, 2>{0, 1}));
  EXPECT_NEAR(mesh.blend, 0.25, 0.001);
}

TEST_F(Quake2View, QuadDamageAddsABlueShell) {
  add(5, square, {100, 0, 64}).effects = Effect::Quad;
  step();
  const auto& meshes = world().meshes;
  ASSERT_EQ(meshes.size(), 2);
  EXPECT_FALSE(meshes[0].shell);
  EXPECT_EQ(meshes[1].shell, (Vec3{0, 0, 1}));
  EXPECT_LT(meshes[1].opacity, 1);
}

TEST_F(Quake2View, ARocketLightsItsWayAndItsSmokeClears) {
  EntityState& rocket = add(5, square, {100, 0, 64});
  rocket.effects = Effect::Rocket;
  rocket.origin.x = 165;
  step();
  ASSERT_EQ(world().lights.size(), 1);
  EXPECT_EQ(world().lights[0].colour, (Vec3{1, 1, 0}));
  EXPECT_GT(world().particles.size(), 40);
  for (const scene::Particle& smoke : world().particles) EXPECT_NEAR(smoke.position.x, 132, 42);
  level.entities.clear();
  for (int frames = 0; frames < 13; ++frames) step();
  EXPECT_TRUE(world().particles.empty());
}

TEST_F(Quake2View, AnExplosionIsSeenHeardAndThenOver) {
  step({message::TempEntity{.kind = TempKind::RocketExplosion, .origin = {200, 0, 64}}});
  EXPECT_EQ(world().meshes.size(), 1);
  EXPECT_EQ(world().lights.size(), 1);
  EXPECT_EQ(world().particles.size(), 256);
  EXPECT_EQ(frame.sound.voices.size(), 1);
  for (int frames = 0; frames < 15; ++frames) step();
  EXPECT_TRUE(world().meshes.empty() && world().lights.empty() && world().particles.empty());
  EXPECT_TRUE(frame.sound.voices.empty());
}

TEST_F(Quake2View, ANewCableReplacesItsOwnersLast) {
  const message::TempEntity tongue{
      .kind = TempKind::ParasiteAttack, .origin = {100, 0, 64}, .end = {220, 0, 64}, .entity = 7};
  step({tongue, tongue});
  EXPECT_EQ(world().meshes.size(), 4);
}

TEST_F(Quake2View, AMonstersShotFlashesAtItsMuzzle) {
  add(5, square, {100, 0, 64});
  step({message::MonsterFlash{5, 41}});
  ASSERT_EQ(world(0).lights.size(), 1);
  EXPECT_LT(length(world(0).lights[0].origin - Vec3{113, -9, 73}), 0.1);
  EXPECT_EQ(frame.sound.voices.at(0).cue->sound->sample_rate, 12000);
}

TEST_F(Quake2View, PlayersWearWhatTheyAskForIfTheGameHasIt) {
  add(5, EntityState::players_own_model, {100, 0, 64}).skin = 4;
  for (const auto& [description, colour] : {std::pair("a\\robot/steel", 3),
                                            {"a\\robot/team", 2},
                                            {"a\\ghost/x", 1},
                                            {"a\\../../robot/steel", 1},
                                            {"", 1}}) {
    level.config_strings[config::players + 4] = description;
    ++level.config_changes;
    step();
    EXPECT_EQ(world().meshes.at(0).separate_skin->texels[0], colour) << description;
  }
}

TEST_F(Quake2View, OthersAreSeenHoldingTheirWeapons) {
  level.config_strings[config::models + 8] = "#w_missing.md2";
  level.config_strings[config::models + 9] = "#w_rail.md2";
  EntityState& player = add(5, EntityState::players_own_model, {100, 0, 64});
  player.models[1] = EntityState::players_own_model;
  for (const auto& [weapon, name] : {std::pair(0, "weapon"), {1, "weapon"}, {2, "w_rail"}}) {
    player.skin = weapon << 8;
    step();
    EXPECT_EQ(world().meshes.at(1).mesh, assets->art().model(std::string("players/male/") + name + ".md2").mesh);
  }
}

TEST_F(Quake2View, ASoundFollowsItsEntityAndFadesWithDistance) {
  EntityState& source = add(5, 0, {0, 80, 64});
  step({message::Sound{.sound = 1, .entity = 5}});
  const scene::Voice near = look().sound.voices.at(0);
  EXPECT_GT(near.left, 0.5);
  EXPECT_NEAR(near.right, 0, 0.001);
  source.origin.y = -1080;
  step();
  EXPECT_NEAR(look().sound.voices.at(0).right, near.left / 2, 0.001);
}

TEST_F(Quake2View, ASoundCutsOffTheLastOnItsChannelWhenItBegins) {
  step({message::Sound{.sound = 1, .entity = 1, .channel = 2}});
  const auto first = look().sound.voices.at(0).cue;
  step({message::Sound{.sound = 1, .delay_milliseconds = 50, .entity = 1, .channel = 2}});
  EXPECT_EQ(look().sound.voices.at(0).cue, first);
  step();
  ASSERT_EQ(look().sound.voices.size(), 1);
  EXPECT_NE(frame.sound.voices[0].cue, first);
}

TEST_F(Quake2View, EachBodyHasItsOwnVoice) {
  level.config_strings[config::players + 4] = "a\\robot/steel";
  step({message::Sound{.sound = 2, .entity = 1}, message::Sound{.sound = 2, .entity = 5}});
  EXPECT_EQ(look().sound.voices.at(0).cue->sound->sample_rate, 9000);
  EXPECT_EQ(look().sound.voices.at(1).cue->sound->sample_rate, 10000);
}

TEST_F(Quake2View, EntitiesThatHumShareOneEndlessVoice) {
  add(5, 0, {0, 100, 64}).sound = 1;
  add(6, 0, {0, -100, 64}).sound = 1;
  step();
  ASSERT_EQ(look().sound.voices.size(), 1);
  EXPECT_EQ(frame.sound.voices[0].cue->sound->loop_start, 0);
  EXPECT_GT(std::min(frame.sound.voices[0].left, frame.sound.voices[0].right), 0.5);
  client.is_paused = true;
  EXPECT_TRUE(look().sound.voices.empty());
}

TEST_F(Quake2View, ALayoutIsPlacedByTheEdgesAndTheMiddleOfAnyScreen) {
  level.config_strings[config::status_bar] = "xl 4 yt 8 picn medal xr -20 yb -24 picn medal\txv 0 yv 10 picn \"medal\"";
  step();
  const formats::Picture* const medal = assets->art().picture("medal");
  EXPECT_EQ(places_of(medal), (Places{{4, 8}, {300, 216}, {0, 10}}));
  EXPECT_EQ(places_of(medal, {1920, 1080}), (Places{{12, 24}, {1860, 1008}, {480, 210}}));
}

TEST_F(Quake2View, ALayoutShowsThePlayersFigures) {
  level.config_strings[config::status_bar] =
      "hnum if 9 string no endif if 14 string2 yes endif yt 30 num 2 14 stat_string 8";
  level.config_strings[config::items + 3] = "axe";
  level.player.stats[stat::health] = 0;
  level.player.stats[stat::frags] = 123;
  level.player.stats[8] = config::items + 3;
  step();
  EXPECT_EQ(places_of(assets->art().picture("anum_0")), (Places{{34, 0}}));
  EXPECT_EQ(places_of(assets->art().picture("num_2")), (Places{{18, 30}}));
  EXPECT_EQ(text(), "YESaxe");
}

TEST_F(Quake2View, TheHelpComputerAndInventoryShowWhenTheGameSays) {
  level.layout = "cstring \"go\nhome\" ctf 0 0 0 7 5000";
  level.config_strings[config::players] = "me\\male/grunt";
  level.config_strings[config::items + 3] = "axe";
  level.config_strings[config::items + 4] = "key";
  level.inventory[3] = level.inventory[4] = 2;
  level.player.stats[stat::selected_item] = 4;
  step();
  EXPECT_EQ(text(), "");
  level.player.stats[stat::layouts] = 1;
  EXPECT_EQ(text(), "gohome7999ME");
  level.player.stats[stat::layouts] = 2;
  EXPECT_TRUE(text().ends_with("2AXE2key\x0F")) << text();
}

TEST_F(Quake2View, MessagesComeAndGo) {
  step({message::Print{PrintLevel::Chat, "hi\n"}, message::CentrePrint{"stop"}});
  EXPECT_EQ(text(), "HIstop");
  for (int frames = 0; frames < 31; ++frames) step();
  EXPECT_EQ(text(), "");
}

TEST_F(Quake2View, ACinematicPlaysByTheClock) {
  level.interlude = Interlude{"video/intro.cin"};
  level.previous_clock = level.clock = 2.5 / 14;
  view->observe();
  EXPECT_EQ(look().sound.voices.at(0).cue->sound->sample_rate, 1400);
  EXPECT_EQ(std::get<scene::Stamp>(frame.overlay().marks.back()).picture->pixels[0], 2);
}

TEST_F(Quake2View, AMenuOverACinematicHasTheGamesColours) {
  const formats::Palette& own = assets->art().colouring()->palette;
  level.interlude = Interlude{"video/intro.cin"};
  view->observe();
  EXPECT_NE(look().palette, &own);
  open_front_end(assets, {"hall"})->describe_menu({.question = "Sure?"}, {}, screen, frame);
  EXPECT_EQ(frame.palette, &own);
}

TEST_F(Quake2View, AMissingCinematicLeavesTheGamesColours) {
  level.interlude = Interlude{"video/lost.cin"};
  view->observe();
  EXPECT_EQ(*look().palette, assets->art().colouring()->palette);
}

TEST_F(Quake2View, SquarePixelsStaySquare) {
  level.config_strings[config::status_bar] = "picn medal";
  step();
  look();
  const std::vector<std::uint32_t> pixels = draw(screen);
  EXPECT_EQ(std::ranges::count(pixels, pixels[0]), 16 * 24);
}

TEST_F(Quake2View, AMenuFitsItsPageAndPointsAtItsChoice) {
  const auto front_end = open_front_end(assets, {"*intro.cin+hall"});
  EXPECT_EQ(front_end->episodes().at(0).name, "hall");
  const game::MenuPage menu{.items = std::vector<game::MenuItem>(40, {.label = "row"}), .selected = 39};
  const auto places = front_end->place_menu(menu, screen);
  EXPECT_EQ(places.back().index, 39);
  EXPECT_LT(places.back().row.bottom, scene::canvas_height);
  front_end->describe_menu(menu, {}, screen, frame);
  const auto& cursor = std::get<scene::Stamp>(frame.overlay().marks.back());
  EXPECT_EQ(cursor.picture, &assets->art().font()['\r']);
  EXPECT_NEAR(cursor.y, places.back().row.top, 1);
}

// All that a stranger's server can say.
TEST_F(Quake2View, AnyStateCanBeDrawnWithinTheLimits) {
  std::mt19937 random(8);
  const auto any = [&](int count) { return static_cast<int>(random() % count); };
  const auto byte = [&] { return static_cast<std::uint8_t>(random()); };
  const auto word = [&] { return static_cast<std::int16_t>(random()); };
  const auto place = [&] { return units_of({word(), word(), word()}) * (any(4) == 0 ? 1 : 0.05F); };
  const std::vector<std::string> words{"xr",   "yb", "xv",    "pic",  "picn",   "num",  "hnum",     "anum",
                                       "rnum", "if", "endif", "\"",   "client", "ctf",  "cstring2", "stat_string",
                                       "-1",   "3",  "31",    "1e99", "nan",    "medal"};
  for (int round = 0; round < 30; ++round) {
    level.entities.clear();
    std::vector<Event> events;
    for (int number = 1; number < 24; ++number) {
      EntityState& entity = add(number, any(2) == 0 ? any(4) : byte(), place());
      entity.origin = place();
      entity.models[1] = any(2) * byte();
      entity.frame = word();
      entity.skin = static_cast<std::int32_t>(random());
      const std::uint32_t first_effect = 1U << any(32);
      entity.effects = Flags<Effect>::from_bits(first_effect | 1U << any(32));
      entity.looks = Flags<Look>::from_bits(1U << any(20));
      entity.sound = any(3);
      entity.event = static_cast<EntityEvent>(any(9));
      events.insert(events.end(), {entity, message::MonsterFlash{byte(), byte()},
                                   message::PlayerFlash{byte(), static_cast<PlayerFlashKind>(any(42))},
                                   message::TempEntity{static_cast<TempKind>(any(57)),
                                                       place(),
                                                       place(),
                                                       {0, 0, 1},
                                                       place(),
                                                       word(),
                                                       word(),
                                                       byte(),
                                                       byte(),
                                                       word(),
                                                       word()}});
      level.layout += words[any(std::ssize(words))] + ' ';
      level.player.stats[number] = any(2) == 0 ? word() : std::int16_t{3};
    }
    step(std::move(events));
    EXPECT_LE(world().particles.size(), 3 * 16384);
    EXPECT_LE(world().lights.size(), 32);
    EXPECT_LE(frame.sound.voices.size(), 96 + 2);
    EXPECT_TRUE(std::ranges::all_of(frame.sound.voices, [](const scene::Voice& voice) {
      return voice.left >= 0 && voice.left <= 1 && voice.right >= 0 && voice.right <= 1;
    }));
    look(0.5F, {64, 48});
    draw({64, 48});
  }
}

}  // namespace
}  // namespace mesquite::games::quake2
