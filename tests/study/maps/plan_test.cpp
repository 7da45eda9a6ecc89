#include "study/maps/plan.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "catalog/catalog.hpp"
#include "formats/quake3/image.hpp"
#include "study/maps/convex.hpp"
#include "study/maps/looks.hpp"
#include "support/heretic_files.hpp"
#include "support/map_builder.hpp"
#include "support/quake2_files.hpp"
#include "support/quake3_game.hpp"
#include "support/quake3_maps.hpp"
#include "support/quake_files.hpp"
#include "support/test_files.hpp"
#include "support/test_zips.hpp"
#include "support/wolf_files.hpp"

namespace mesquite::study {
namespace {

class Surveying : public testing::Test {
 protected:
  Plan plan_of(const std::vector<std::filesystem::path>& files, const PlanOptions& options = {}) {
    return survey(*catalog::open({.files = files}, ignore_warning).content, options);
  }

  Plan heretic_plan(const vfs::Wad& mod, const PlanOptions& options = {}) {
    return plan_of(
        {folder.write("heretic.wad", test::heretic_stand_in().file().bytes), folder.write("mod.wad", mod.file().bytes)},
        options);
  }

  static double floor_area(const Plan& plan) {
    double area = 0;
    for (const Plan::Floor& floor : plan.floors) area += std::abs(signed_area(floor.outline));
    return area;
  }

  test::ScratchFolder folder;
};

TEST_F(Surveying, ASectorMapsFloorsCoverJustWhatItsLinesEnclose) {
  std::mt19937 random(5);
  for (int round = 0; round < 10; ++round) {
    formats::doom::Map map = test::random_map(4, random);
    map.name = "E1M1";
    double enclosed = 0;
    for (const formats::doom::Line& line : map.lines) {
      const auto spot = [&](auto vertex) {
        return Spot{map.vertices[vertex].x.to_double(), map.vertices[vertex].y.to_double()};
      };
      if (!line.back) enclosed -= signed_area({{}, spot(line.from), spot(line.to)});
    }
    EXPECT_NEAR(floor_area(heretic_plan(test::wad_of(map))), enclosed, enclosed / 1000);
  }
}

TEST_F(Surveying, ASectorMapHasThingsSecretsLocksAndAPartition) {
  test::MapBuilder map("E1M1");
  const auto hall = map.add({});
  map.between(hall, map.add_east({.width = 16, .special = 9}), {.special = 28});
  map.put(hall, test::MapBuilder::player_start);
  map.put(hall, 66, {.options = formats::doom::ThingOption::Hard});
  map.put(hall, 73);
  const Plan plan = heretic_plan(map.wad(), {.has_partition = true});
  for (const Symbol symbol : {Symbol::Start, Symbol::Monster, Symbol::Key, Symbol::Secret})
    EXPECT_EQ(plan.count(symbol), 1U);
  EXPECT_EQ(plan.marks.back().key, KeyColour::Green);
  EXPECT_EQ(std::ranges::count(plan.edges, KeyColour::Green, &Plan::Edge::key), 1);
  ASSERT_EQ(plan.cuts.size(), 1U);
  EXPECT_EQ(plan.cuts[0].from.x, 256);
  EXPECT_EQ(std::abs(plan.cuts[0].to.y - plan.cuts[0].from.y), 256);

  EXPECT_EQ(heretic_plan(map.wad(), {.skill = 2}).count(Symbol::Monster), 0U);
  EXPECT_TRUE(heretic_plan(map.wad(), {.has_things = false}).marks.empty());
  EXPECT_THROW(heretic_plan(map.wad(), {.skill = 6}), DataError);
  EXPECT_THROW(heretic_plan(map.wad(), {.map = "E1M5"}), DataError);
}

TEST_F(Surveying, AFloorOfTilesIsWhatCanBeReached) {
  test::write_all(test::wolf_files(test::wolf_shareware, {test::wolf_map({"#########", "#PgS.L#.#"}, {{'g', 180}})}),
                  folder.path());
  const Plan plan = plan_of({folder.path()});
  EXPECT_EQ(floor_area(plan), 4);
  EXPECT_EQ(plan.count(Symbol::Secret), 1U);
  EXPECT_EQ(plan.count(Symbol::Monster), 1U);
  EXPECT_EQ(std::ranges::count(plan.edges, Symbol::Exit, &Plan::Edge::symbol), 1);
  EXPECT_EQ(plan.marks.front().at, plan.spot_of({1.5, 1.5, 0}));
  EXPECT_EQ(plan_of({folder.path()}, {.skill = 3}).count(Symbol::Monster), 0U);
}

TEST_F(Surveying, QuakeHasATitleSecretsAndSkills) {
  const auto pak = folder.write("id1/pak0.pak", test::make_pak(test::quake_game(test::idle_progs(), R"(
      {"classname" "trigger_secret" "model" "*2"} {"classname" "monster_ogre" "spawnflags" "256"})")));
  const Plan plan = plan_of({pak}, {.has_partition = true});
  EXPECT_EQ(plan.name + ": " + plan.title, "start: The Hall");
  for (const Symbol symbol : {Symbol::Start, Symbol::Weapon, Symbol::Monster, Symbol::Secret})
    EXPECT_EQ(plan.count(symbol), 1U);
  EXPECT_GE(floor_area(plan), 1024 * 1024);
  EXPECT_FALSE(plan.cuts.empty());
  EXPECT_EQ(plan_of({pak}, {.skill = 0}).count(Symbol::Monster), 0U);
  EXPECT_THROW(plan_of({pak}, {.map = "third"}), DataError);
}

TEST_F(Surveying, Quake2sExitIsATriggerThatNamesOne) {
  test::Quake2Plan rooms{.models = {{{{0, 0, 0}, {8, 8, 8}}}}};
  rooms.entities +=
      R"({"classname" "trigger_once" "model" "*1" "target" "t"} {"classname" "target_changelevel" "targetname" "t"})";
  test::NamedFiles files = test::quake2_art();
  files["maps/base1.bsp"] = test::quake2_map(rooms);
  const Plan plan = plan_of({folder.write("baseq2/pak0.pak", test::make_pak(files))});
  EXPECT_EQ(floor_area(plan), 1024 * 1024);
  ASSERT_EQ(plan.zones.size(), 1U);
  EXPECT_EQ(plan.zones[0].symbol, Symbol::Exit);
}

TEST_F(Surveying, Quake3HasCurvesButNoRoof) {
  const Plan plan = plan_of({folder.write("baseq3/pak0.pk3", test::make_zip(test::quake3_game()))}, {.map = "ROOM"});
  EXPECT_EQ(plan.count(Symbol::DeathmatchStart), 2U);
  EXPECT_GT(std::ranges::count(plan.floors, false, &Plan::Floor::has_border), 0);
  EXPECT_LE(std::ranges::max(plan.floors, {}, &Plan::Floor::height).height, 64);
}

TEST_F(Surveying, DamagedMapsAreDrawnOrRefused) {
  const auto pak = folder.write("baseq3/pak0.pk3", test::make_zip(test::quake3_game()));
  const Bytes room = test::quake3_room().bytes();
  std::mt19937 random(6);
  int drawn = 0;
  for (int round = 0; round < 100; ++round) {
    test::data_error_from([&] {
      const Drawing drawing =
          draw(plan_of({pak, folder.write("a.bsp", test::damaged(room, random))}, {.has_partition = true}), 64, 64);
      EXPECT_EQ(write_svg(drawing).find("nan"), std::string::npos);
      drawn += write_png(drawing).empty() ? 0 : 1;
    });
  }
  EXPECT_GT(drawn, 50);
}

Plan square_plan() { return {.name = "ROOM", .floors = {{Extent{{0, 0}, {512, 512}}.outline()}}}; }

TEST(Draughting, NorthIsUpAndARouteIsWhereItWent) {
  Plan plan = square_plan();
  plan.marks.push_back({Symbol::Monster, {128, 384}});
  plan.routes.push_back({"run", {{384, 128}}});
  const Drawing drawing = draw(plan, 276, 276);
  const formats::quake3::Image image = formats::quake3::read_png(File::holding("plan.png", write_png(drawing)));
  ASSERT_EQ(std::pair(image.width, image.height), std::pair(276, 276));
  const auto colour_at = [&](int x, int y) {
    const std::uint8_t* pixel = &image.pixels[4 * (y * image.width + x)];
    return static_cast<std::uint32_t>(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
  };
  // Two units to a pixel, after a margin of 10.
  EXPECT_EQ(colour_at(74, 74), ink_of(Symbol::Monster).rgb);
  EXPECT_EQ(colour_at(202, 202), 0xff8f1fU);
  EXPECT_EQ(colour_at(74, 202), mixed(inks::lowest_floor, inks::highest_floor, 0.5).rgb);
  EXPECT_EQ(colour_at(0, 0), inks::paper.rgb);
}

TEST(Draughting, APictureIsNoLargerThanAsked) {
  for (const auto& [width, height] : {std::pair(1, 1), {40, 900}, {900, 40}, {400, 300}, {3000, 700}}) {
    const Drawing drawing = draw(square_plan(), width, height);
    EXPECT_TRUE(drawing.width >= 1 && drawing.width <= width && drawing.height >= 1 && drawing.height <= height);
    EXPECT_FALSE(write_png(drawing).empty());
  }
}

TEST(Draughting, AnyBytesInANameStayText) {
  Plan plan = square_plan();
  plan.name = "</text><script>&";
  for (int byte = 0; byte < 256; ++byte) plan.title += static_cast<char>(byte);
  plan.game = plan.title;
  plan.marks.push_back({.note = plan.name + plan.title});
  plan.routes.push_back({plan.name + plan.title, {{}}});
  const Drawing drawing = draw(plan, 800, 800);
  const std::string svg = write_svg(drawing);
  EXPECT_TRUE(std::ranges::all_of(svg, [](char letter) { return letter == '\n' || (letter >= ' ' && letter <= '~'); }));
  EXPECT_EQ(svg.find("<script"), std::string::npos);
  EXPECT_NE(svg.find("&lt;/text&gt;&lt;script&gt;&amp;: \\x00\\x01"), std::string::npos);
  EXPECT_FALSE(write_png(drawing).empty());
}

}  // namespace
}  // namespace mesquite::study
