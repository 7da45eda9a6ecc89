#include "games/quake3/server/world.hpp"

#include <random>

#include <gtest/gtest.h>

#include "games/quake3/server/visible_entities.hpp"
#include "support/quake3_maps.hpp"

namespace mesquite::games::quake3 {
namespace {

TEST(BoxIndex, FindsWhatAPlainSearchFinds) {
  std::mt19937 random(5);
  const auto any_box = [&] {
    std::uniform_real_distribution<float> place(-700, 700);
    std::exponential_distribution<float> size(0.01F);
    const Vec3 low{place(random), place(random), place(random)};
    return Box{low, low + Vec3{size(random), size(random), size(random)}};
  };
  BoxIndex index({all_axes(-512), all_axes(512)});
  std::map<int, Box> plain;
  for (int round = 0; round < 5000; ++round) {
    const int entity = static_cast<int>(random() % max_entities);
    if (random() % 4 == 0) {
      index.remove(entity);
      plain.erase(entity);
    } else {
      index.insert(entity, plain[entity] = round % 100 == 0 ? Box{all_axes(NAN), all_axes(INFINITY)} : any_box());
    }
    const Box wanted = any_box();
    std::vector<int> found;
    std::vector<int> expected;
    index.for_each_touching(wanted, [&](int each) { return found.push_back(each), true; });
    for (const auto& [each, box] : plain) {
      if (box.touches(wanted)) expected.push_back(each);
    }
    ASSERT_EQ(found, expected) << "round " << round;
  }
}

TEST(AreaPortals, AreasAreJoinedWhileAnyDoorBetweenThemIsOpen) {
  AreaPortals portals(3);
  portals.adjust(0, 1, false);
  for (const int area : {0, 0, 2}) portals.adjust(area, 1, true);
  portals.adjust(1, 0, false);
  EXPECT_TRUE(portals.are_joined(0, 2));
  portals.adjust(1, 0, false);
  EXPECT_FALSE(portals.are_joined(0, 2));
  EXPECT_FALSE(portals.are_joined(-1, -1));
}

class Quake3World : public testing::Test {
 protected:
  static constexpr int players_address = sizeof(SharedEntity) * (max_entities + 1);

  Quake3World() {
    vm::qvm::Call call{.memory = vm::qvm::Memory(memory)};
    call.words = {4, 100, sizeof(SharedEntity), players_address, sizeof(PlayerState)};
    world.locate_entities(call);
  }

  SharedEntity& add(int number, Vec3 origin, int owner = no_entity) {
    SharedEntity& entity = world.entities()[number];
    entity = {.box = {all_axes(-16), all_axes(16)}, .contents = contents::body, .origin = origin, .owner = owner};
    entity.state.number = number;
    world.link(entity);
    return entity;
  }

  int first_met(int passed) const {
    return world.sweep({{100, 0, 100}, {900, 0, 100}, {}, contents::solid | contents::body}, passed).entity;
  }

  std::vector<int> seen() {
    Sight sight;
    look_around(world, {.origin = {256, 0, 32}}, sight);
    return sight.entities;
  }

  Bytes memory = Bytes(1 << 20);
  World world{std::make_shared<const CollisionMap>(std::make_shared<const formats::quake3::Map>(
      formats::quake3::read_map(File::holding("room.bsp", test::quake3_room().bytes()))))};
};

TEST_F(Quake3World, ASweepPassesItsOwnerAndWhatThatOwns) {
  add(1, {200, 0, 100});
  add(70, {300, 0, 100}, 1);
  add(71, {400, 0, 100}, 1);
  add(72, {700, 0, 100});
  EXPECT_EQ(first_met(no_entity), 1);
  EXPECT_EQ(first_met(1), world_entity);
  world.unlink(world.entities()[1]);
  EXPECT_EQ(first_met(-1), 70);
  EXPECT_EQ(first_met(70), world_entity);
  EXPECT_EQ(world.contents_at({300, 0, 100}, -1), contents::body);
  EXPECT_EQ(world.contents_at({300, 0, 100}, 70), 0);
  EXPECT_EQ(world.entities()[70].state.solid, 0x301010);
}

TEST_F(Quake3World, APlayerSeesPastADoorOnlyWhileItIsOpen) {
  add(0, {256, 0, 32});
  add(70, {300, 0, 100});
  add(71, {-300, 0, 100});
  add(72, {-300, 0, 100}).flags = SharedEntity::Broadcast;
  add(73, {300, 0, 100}).flags = SharedEntity::NotForOneClient;
  SharedEntity& door = add(74, {});
  world.give_model(door, 1);
  EXPECT_EQ(seen(), (std::vector{70, 72, 74}));
  world.adjust_portal(door, true);
  EXPECT_EQ(seen(), (std::vector{70, 71, 72, 74}));
  world.adjust_portal(door, false);

  SharedEntity& camera = add(75, {300, 0, 100});
  camera.flags = SharedEntity::Portal;
  camera.state.origin2 = {-300, 0, 50};
  EXPECT_EQ(seen(), (std::vector{70, 71, 72, 74, 75}));
  EXPECT_THROW(world.give_model(door, 2), GameFault);
}

}  // namespace
}  // namespace mesquite::games::quake3
