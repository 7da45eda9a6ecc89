#include "games/quake3/client/drawing_calls.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <initializer_list>
#include <memory>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "games/quake3/map_shot.hpp"
#include "games/quake3/open_arena.hpp"
#include "scene/shaded/draw_list.hpp"
#include "support/quake3_art.hpp"
#include "support/quake3_maps.hpp"

namespace mesquite::games::quake3 {
namespace {

using vm::qvm::Word;

SearchPath small_game() {
  auto folder = std::make_shared<GameFolder>();
  test::add_file(folder->loose_files, "maps/room.bsp", test::quake3_room().bytes());
  test::add_file(folder->loose_files, "textures/test/wall.tga", test::plain_tga({9, 9, 9, 255}));
  test::add_file(folder->loose_files, "square.md3", test::square_md3("textures/test/wall"));
  return SearchPath({folder});
}

class DrawingCalls : public testing::Test {
 protected:
  // At an odd address.
  template <class Value>
  Word put(const Value& value) {
    const std::size_t address = used;
    std::memcpy(&memory[address], &value, sizeof value);
    used += (sizeof value + 1) / 2 * 2;
    return static_cast<Word>(address);
  }
  template <class Value>
  Value get(Word address) {
    return vm::qvm::Call{0, {address}, vm::qvm::Memory(memory)}.read<Value>(0);
  }
  Word call(int number, std::initializer_list<Word> words, ModuleKind kind = ModuleKind::ClientGame) {
    vm::qvm::Call request{number, {}, vm::qvm::Memory(memory)};
    std::ranges::copy(words, request.words.begin());
    return answer_drawing(drawing_call_of(kind, number), request, composer, assets);
  }

  Assets assets{small_game(), ignore_warning};
  scene::shaded::Composer composer{assets.files(), {}, ignore_warning};
  Bytes memory = Bytes(4096);
  std::size_t used = 1;
};

TEST_F(DrawingCalls, EachKindOfModuleHasItsOwnNumbers) {
  EXPECT_EQ(drawing_call_of(ModuleKind::ClientGame, 27), DrawingCall::Mark);
  EXPECT_EQ(drawing_call_of(ModuleKind::Menus, 27), DrawingCall::DrawPicture);
  EXPECT_EQ(drawing_call_of(ModuleKind::Game, 27), DrawingCall::None);
  EXPECT_EQ(drawing_call_of(ModuleKind::Menus, -1), DrawingCall::None);
}

TEST_F(DrawingCalls, GiveATagOrAnUprightOne) {
  const Word model = call(18, {put("square.md3")}, ModuleKind::Menus);
  const Word tag = put(scene::shaded::Orientation{});
  EXPECT_EQ(call(48, {tag, model, 0, 1, vm::qvm::word_of(0.5F), put("tag_hand")}), 1);
  EXPECT_EQ(get<Vec3>(tag), (Vec3{0, 16, 0}));
  EXPECT_EQ(call(48, {tag, model, 0, 1, 0, put("tag_foot")}), 0);
  EXPECT_EQ(get<Vec3>(tag), Vec3{});
}

TEST_F(DrawingCalls, WriteAMarkWithinItsBuffers) {
  call(36, {put("maps/room.bsp")});
  const Word polygon = put(std::array<Vec3, 3>{{{100, 0, 1}, {100, 40, 1}, {140, 0, 1}}});
  const Word down = put(Vec3{0, 0, -20});
  const Word points = put(std::array<Vec3, 16>{});
  const Word fragments = put(std::array<scene::shaded::MarkFragment, 4>{});
  EXPECT_EQ(call(27, {3, polygon, down, 16, points, 1, fragments}), 1);
  EXPECT_EQ(get<Vec3>(points).z, 0);
  EXPECT_GE(get<scene::shaded::MarkFragment>(fragments).point_count, 3);
  EXPECT_EQ(call(27, {3, polygon, down, -1, points, 4, fragments}), 0);
  EXPECT_THROW(call(27, {3, polygon, down, 16, 4090, 4, fragments}), GameFault);
}

TEST_F(DrawingCalls, PolygonsPastTheModulesMemoryAreAFault) {
  EXPECT_THROW(call(87, {1, 3, 4000, 100}), GameFault);
  EXPECT_EQ(call(87, {1, 0x7FFFFFFF, 4000, 0x7FFFFFFF}), 0);
}

TEST_F(DrawingCalls, AShotHasSquarePixels) {
  MapShot shot(assets, "room");
  scene::Frame frame;
  shot.describe({.eye = {-256, 0, 64}, .yaw = 90}, {200, 100}, frame);
  const scene::shaded::View& view = std::get<scene::ShaderWorld>(frame.passes.at(0)).list->views.at(0);
  const scene::shaded::Lens lens = view.lens.value_or(scene::shaded::Lens{});
  EXPECT_NEAR(lens.half_height, 0.5, 1e-5);
  EXPECT_NEAR(lens.eye.axes[1].x, -1, 1e-5);
  EXPECT_GT(view.batches.count, 0);
}

TEST(DrawingSettings, FollowTheVariables) {
  Cvars cvars;
  EXPECT_EQ(drawing_settings(cvars), scene::shaded::Settings{});
  cvars.set("r_texturemode", "gl_linear_mipmap_nearest");
  cvars.set("r_fastsky", "1");
  EXPECT_EQ(drawing_settings(cvars),
            (scene::shaded::Settings{.filter = scene::shaded::Settings::Filter::Bilinear, .has_sky = false}));
}

TEST(OpenArenaArt, EveryShaderScriptIsUnderstood) {
  REQUIRE_OPEN_ARENA();
  const auto assets = test::open_arena();
  const Diagnostics fail = [](const std::string& warning) { ADD_FAILURE() << warning; };
  std::size_t count = 0;
  for (const std::string& path : shader_scripts(*assets)) {
    const File file = assets->files().find(path).value_or(File{});
    for (const auto& text : formats::quake3::split_shader_script(file, fail)) {
      formats::quake3::read_shader(text.body, fail);
      ++count;
    }
  }
  EXPECT_GE(count, 2223);
}

}  // namespace
}  // namespace mesquite::games::quake3
