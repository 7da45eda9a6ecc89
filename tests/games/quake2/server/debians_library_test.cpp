// Debian's builds of id Software's games, on the levels of the demo.
#include <fstream>

#include <fmt/core.h>
#include <gtest/gtest.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

#include "base/degrees.hpp"
#include "games/quake2/probing.hpp"
#include "games/quake2/server/headless.hpp"
#include "games/quake2/server/match.hpp"
#include "host/input_table.hpp"
#include "host/trace.hpp"
#include "support/quake_data.hpp"

namespace mesquite::games::quake2 {
namespace {

class DebiansLibrary : public testing::Test {
 protected:
  void SetUp() override {
    REQUIRE_UNPACKED_DATA(pak, "quake2/baseq2/pak0.pak");
    if (!std::filesystem::exists("/usr/lib/yamagi-quake2/baseq2/game.so"))
      GTEST_SKIP() << "yamagi-quake2-core is not installed";
    files.add_pak(map_file(pak));
    assets = std::make_shared<const Assets>(files, "demo", ignore_warning);
  }

  vfs::FileTree files;
  std::shared_ptr<const Assets> assets;
};

World& world_of(Server& server) { return server.match().level->world; }

std::vector<int> living_monsters(Server& server) {
  std::vector<int> living;
  for (int number = 0; number < world_of(server).entities().count(); ++number) {
    const abi::Entity& entity = world_of(server).entities()[number];
    const bool has_body = entity.solidity == abi::Solidity::Box && entity.size != Vec3{};
    if (entity.is_in_use != 0 && has_body && entity.flags == abi::EntityFlag::Monster) living.push_back(number);
  }
  return living;
}

void play(Server& server, Puppet& player, UserCommand command) {
  command.milliseconds = frame_milliseconds;
  command.light_level = 128;
  player.move(command);
  server.advance(frame_milliseconds);
}

// Keeps beside a monster, and shoots at it until it dies.
void kill(Server& server, Puppet& player, int number) {
  const abi::Entity& monster = world_of(server).entities()[number];
  for (int frame = 0; frame < 200 && monster.flags == abi::EntityFlag::Monster; ++frame) {
    for (int yaw = 0; yaw < 360; yaw += 45) {
      const Vec3 beside = monster.state.origin + Vec3{0, 0, 2};
      const Vec3 place = beside - heading(static_cast<float>(yaw)) * 80;
      if (world_of(server).map().hull().sweep({beside, place, monster.box, contents::stop_players}).fraction < 1)
        continue;
      player.place(place);
      play(server, player, {.buttons = CommandButton::Attack, .angles = {short_angle(12), short_angle(yaw), 0}});
      break;
    }
  }
}

// By stepping into the trigger that is there.
void leave_by(Server& server, Puppet& player, Vec3 trigger, const std::string& next) {
  for (int frame = 0; frame < 10 && server.level_name() != next; ++frame) {
    player.place(trigger);
    play(server, player, {.angles = {0, short_angle(180), 0}});
  }
  ASSERT_EQ(server.level_name(), next);
  play(server, player, {});
}

TEST_F(DebiansLibrary, APlayerFightsTravelsComesBackSavesAndLoads) {
  Server server(assets, {});
  server.execute("map demo1");
  Puppet player(server);
  server.advance(1000);
  player.order("god");
  player.order("give Shells 17");
  const std::vector<int> at_first = living_monsters(server);
  kill(server, player, at_first.at(0));
  const std::vector<int> left_alive = living_monsters(server);
  ASSERT_EQ(left_alive.size(), at_first.size() - 1);

  leave_by(server, player, {-1776, 1544, 8}, "demo2");
  const int victim = living_monsters(server).at(4);  // One that stands in the open.
  kill(server, player, victim);
  const std::vector<int> second_left_alive = living_monsters(server);
  EXPECT_EQ(std::ranges::count(second_left_alive, victim), 0);
  leave_by(server, player, {-884, 96, -250}, "demo3");
  server.advance(3000);
  const Bytes saved = server.save();
  const Vec3 place = player.entity().state.origin;

  Server restored(assets, {});
  restored.restore(saved, "a.sav");
  Puppet same_player(restored);
  EXPECT_EQ(same_player.entity().state.origin, place);
  EXPECT_EQ(living_monsters(restored), living_monsters(server));
  restored.execute("gamemap demo2$base3b");
  EXPECT_EQ(living_monsters(restored), second_left_alive);
  play(restored, same_player, {});
  leave_by(restored, same_player, {844, 2296, -30}, "demo1");
  EXPECT_EQ(living_monsters(restored), left_alive);
  EXPECT_NE(as_text(same_player.order("help")).find(" 1/ 21 "), std::string::npos);
  EXPECT_NE(as_text(same_player.order("inven")).find(std::string_view("\x11\0", 2)), std::string::npos) << "the shells";

  restored.execute("gamemap victory.pcx");
  restored.advance(500);
  restored.restore(restored.save(), "end.sav");
  EXPECT_EQ(restored.level_name(), "victory.pcx");
}

// That library draws on the C library's generator.
TEST_F(DebiansLibrary, CaptureTheFlagIsTheSameMatchEveryTime) {
#ifdef __SANITIZE_ADDRESS__
  const __lsan::ScopedDisabler library_leaks_its_menus;
#endif
  const auto flags =
      std::make_shared<const Assets>(files, "demo", ignore_warning, std::vector<GameFolder>{{}, {.name = "ctf"}});
  const auto match = [&] {
    Server server(flags, {.is_dedicated = true});
    server.execute("map demo2");
    std::vector<Vec3> places;
    for (const char* const team : {"team red", "team blue", "team red"}) {
      Puppet player(server);
      player.order(team);
      for (int frame = 0; frame < 20; ++frame) play(server, player, {.buttons = CommandButton::Attack, .forward = 200});
      places.push_back(player.entity().state.origin);
    }
    EXPECT_NE(server.take_printed().find("joined the BLUE team"), std::string::npos);
    return places;
  };
  EXPECT_EQ(match(), match());
}

TEST_F(DebiansLibrary, MovesAreYamagisVelocitiesAndFootingToo) {
  const auto folder = std::filesystem::path(MESQUITE_SOURCE_DIR).parent_path() / "shared/quake2/moves";
  std::ifstream index(folder / "index.tsv");
  if (!index) GTEST_SKIP() << "the conformance suites are not in ../shared";
  std::string name;
  std::string map;
  game::Point start{};
  for (std::getline(index, name); index >> name >> map >> map >> start[0] >> start[1] >> start[2];
       std::getline(index, name)) {
    const auto probe = open_probe(assets, {.map = map, .skill = 1, .options = {{"deathmatch", ""}}});
    probe->start_at(start);
    std::ifstream trace(folder / (name + ".trace.tsv"));
    std::string wanted;
    std::getline(trace, wanted);
    int step = 0;
    for (const auto& input :
         host::read_input_table(read_file(folder / (name + ".input.tsv")), probe->input_columns())) {
      probe->step(input);
      std::getline(trace, wanted);
      const std::string got = host::trace_row([&](game::Inspector& inspector) { probe->inspect(inspector); });
      ASSERT_EQ(got.substr(0, got.rfind('\t')), wanted.substr(0, wanted.rfind('\t'))) << name << " step " << ++step;
    }
  }
}

}  // namespace
}  // namespace mesquite::games::quake2
