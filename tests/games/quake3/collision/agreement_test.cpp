// CollisionMap against its plain twin, and against ioquake3's answers.
#include <array>
#include <cstddef>
#include <filesystem>
#include <memory>
#include <random>
#include <sstream>
#include <string>
#include <tuple>
#include <vector>

#include <gtest/gtest.h>

#include "../open_arena.hpp"
#include "formats/xz.hpp"
#include "games/quake3/collision/collision_map.hpp"
#include "plain_sweep.hpp"
#include "support/quake3_maps.hpp"

namespace mesquite::games::quake3 {
namespace {

constexpr std::array boxes{Box{}, Box{{-15, -15, -24}, {15, 15, 32}}, Box{all_axes(-8), all_axes(8)}};

// Coarse numbers, so that ties are common.
class Dice {
 public:
  explicit Dice(unsigned seed) : random_(seed) {}

  int below(std::size_t count) { return static_cast<int>(random_() % count); }
  Vec3 point(int steps, float step) { return Vec3{spread(steps), spread(steps), spread(steps)} * step; }
  Vec3 direction() { return normalised(point(2, 1) + Vec3{0.5F, 0, 0}); }

 private:
  float spread(int steps) { return static_cast<float>(below(2 * steps + 1) - steps); }

  std::mt19937 random_;
};

test::Quake3Map::Model jumble(Dice& dice) {
  test::Quake3Map::Model model;
  for (int count = 0; count < 60; ++count) {
    const Vec3 centre = dice.point(8, 32);
    test::Quake3Map::Brush& brush = model.brushes.emplace_back();
    brush.box = Box{centre, centre}.widened(all_axes(48) + dice.point(1, 32));
    brush.shader = dice.below(3);
    for (int cuts = dice.below(5); cuts > 0; --cuts) {
      const Vec3 normal = dice.direction();
      brush.cuts.push_back({normal, dot(normal, centre) + 16});
    }
  }
  for (int count = 0; count < 6; ++count) {
    const Vec3 centre = dice.point(8, 32);
    test::Quake3Map::Patch& patch = model.patches.emplace_back();
    patch.shader = dice.below(3);
    for (const float y : {-128.0F, 0.0F, 128.0F}) {
      for (const float x : {-128.0F, 0.0F, 128.0F})
        patch.points.push_back(centre + Vec3{x, y, 0} + dice.point(count % 3, 32));
    }
  }
  return model;
}

std::shared_ptr<formats::quake3::Map> random_map(Dice& dice) {
  test::Quake3Map source{.shaders = {{"a", 1, 1}, {"b", 2, 1}, {"c", 3, 33}}, .models = {jumble(dice), jumble(dice)}};
  source.partitions.insert(source.partitions.end(),
                           {{{0, 1, 0}, 32}, {dice.direction(), 0}, {{0, 0, 1}, -64}, {dice.direction(), 64}});
  auto map = std::make_shared<formats::quake3::Map>(source.compile());
  for (int count = 0; count < 20; ++count) map->leaf_brushes[dice.below(map->leaf_brushes.size())] = 0;
  return map;
}

auto essence(const Trace& trace) {
  const auto [normal, distance] = trace.plane;
  return std::tuple(trace.fraction, trace.starts_solid, trace.is_all_solid, trace.contents, trace.surface_flags,
                    normal.x, normal.y, normal.z, distance);
}

struct Twin {
  explicit Twin(const CollisionMap& map) : solids(map.map()), tree(map.map(), solids) {}

  collision::Solids solids;
  collision::LeafTree tree;
};

// Each goes on from where the last stopped, so that many start against a wall. Returns how many were stopped.
int compare_from(Vec3 start, const CollisionMap& map, const Twin& twin, int model, Dice& dice) {
  Sweep sweep{.start = start,
              .box = boxes[dice.below(3)],
              .mask = dice.below(4) == 0 ? 32 : -1,
              .is_capsule = dice.below(6) == 0};
  int stopped = 0;
  for (int step = 0; step < 5; ++step) {
    sweep.end = sweep.start + dice.point(2, std::array{0.0F, 0.1F, 16.0F, 64.0F, 1000.0F}[dice.below(5)]);
    const Trace trace = map.sweep_against(sweep, {.model = model});
    EXPECT_EQ(essence(trace), essence(collision::PlainSweep(map.map(), twin.solids, twin.tree, sweep, model).trace()));
    stopped += trace.fraction < 1 && trace.is_all_solid == 0 ? 1 : 0;
    sweep.start = trace.end;
  }
  return stopped;
}

TEST(Quake3Agreement, SweepsEqualThePlainOnesOnRandomMaps) {
  int stopped = 0;
  for (unsigned seed = 0; seed < 20 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const CollisionMap map(random_map(dice));
    const Twin twin(map);
    for (int trial = 0; trial < 1000 && !HasFailure(); ++trial)
      stopped += compare_from(dice.point(40, 8), map, twin, trial % 4 / 3, dice);
  }
  EXPECT_GT(stopped, 10'000);
}

TEST(Quake3Agreement, EveryMapOfOpenArenaLoadsAndItsSweepsEqualThePlainOnes) {
  REQUIRE_OPEN_ARENA();
  const std::shared_ptr<const Assets> assets = test::open_arena();
  const std::vector<std::string> paths = assets->files().paths("maps/", ".bsp");
  EXPECT_GE(paths.size(), 72U);
  Dice dice(3);
  for (const std::string& path : paths) {
    SCOPED_TRACE(path);
    const std::shared_ptr<const CollisionMap> map = assets->map(path);
    const Twin twin(*map);
    for (int trial = 0; trial < 30 && !HasFailure(); ++trial) {
      const formats::quake3::MapVertex& near = map->map().vertices[dice.below(map->map().vertices.size())];
      compare_from(near.position + near.normal * 48, *map, twin, 0, dice);
    }
  }
}

// A row of the reference table, after its map.
bool agrees(const CollisionMap& map, std::istream& row, bool& is_stable) {
  std::string kind;
  Sweep sweep;
  Trace wanted;
  int start_contents = 0;
  int needs_patch = 0;
  const auto read = [&](Vec3& point) -> std::istream& { return row >> point.x >> point.y >> point.z; };
  row >> kind;
  for (Vec3* const point : {&sweep.start, &sweep.end, &sweep.box.low, &sweep.box.high}) read(*point);
  row >> sweep.mask >> wanted.fraction;
  read(wanted.plane.normal) >> wanted.contents >> wanted.starts_solid >> wanted.is_all_solid >> wanted.surface_flags;
  read(wanted.end) >> start_contents >> needs_patch >> is_stable;

  const Trace got = map.sweep_world(sweep);
  const bool has_normal = wanted.fraction < 1 && wanted.is_all_solid == 0;
  return got.contents == wanted.contents && got.starts_solid == wanted.starts_solid &&
         got.is_all_solid == wanted.is_all_solid && got.surface_flags == wanted.surface_flags &&
         length(got.end - wanted.end) < 0.02F &&
         (!has_normal || length(got.plane.normal - wanted.plane.normal) < 0.001F) &&
         map.world_contents_at(sweep.start) == start_contents;
}

TEST(Quake3Agreement, SweepsAgreeWithIoquake3sFlagsAndContentsToo) {
  REQUIRE_OPEN_ARENA();
  const auto path = std::filesystem::path(MESQUITE_SOURCE_DIR).parent_path() / "shared/quake3/traces.tsv.xz";
  if (!std::filesystem::exists(path)) GTEST_SKIP() << "the conformance suites are not in ../shared";
  const std::shared_ptr<const Assets> assets = test::open_arena();
  std::istringstream table(std::string(as_text(formats::unpack_xz(read_file(path), 1 << 24))));
  std::string word;
  std::getline(table, word);
  std::shared_ptr<const CollisionMap> map;
  int stable = 0;
  int different = 0;
  while (table >> word) {
    map = assets->map(word);
    bool is_stable = false;
    const bool is_same = agrees(*map, table, is_stable);
    stable += is_stable ? 1 : 0;
    different += is_stable && !is_same ? 1 : 0;
  }
  EXPECT_GT(stable, 5000);
  // Rounding decides between a patch and a brush in the same plane.
  EXPECT_LE(different, stable / 2000);
}

}  // namespace
}  // namespace mesquite::games::quake3
