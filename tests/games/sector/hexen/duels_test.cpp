// Whole fights with the monsters that no trace reaches. Each fingerprint is what Chocolate Hexen gives on the same map.
#include "arena.hpp"
#include "games/sector/orders.hpp"

namespace mesquite::games::sector::hexen {
namespace {

struct Duel {
  const char* name;
  std::int16_t editor_number;
  std::array<std::uint32_t, 3> fingerprints;  // By Class.
};

class HexenDuel : public HexenArena, public testing::WithParamInterface<Duel> {
 protected:
  static constexpr int tics = 1200;

  // The player first stands and takes it, and then sways about, trying each weapon in turn.
  static TicCommand command_at(int tic) {
    TicCommand command;
    if (tic < 300) return command;
    command.turn = tic / 20 % 4 % 3 == 0 ? 256 : -256;
    command.buttons = TicCommand::attack_bit;
    if (tic % 150 == 0) ask_for_weapon(command, tic / 150 % weapons_per_class);
    return command;
  }

  std::uint32_t fight() {
    std::uint32_t fingerprint = 0;
    for (int tic = 0; tic < tics; ++tic) {
      EXPECT_EQ(session_->step({{pack({command_at(tic)})}}).fault, "");
      fingerprint = fingerprint * 31 + level().random.index;
      level().for_each_actor([&fingerprint](const Actor& actor) {
        for (const int value :
             {actor.position.x.raw, actor.position.y.raw, actor.z.raw, actor.health, +actor.state.index})
          fingerprint = fingerprint * 31 + value;
      });
      player().owns.values.fill(true);
      player().ammo[Mana::Blue] = player().ammo[Mana::Green] = max_mana;
      player().health = body().health = 5000;
    }
    return fingerprint;
  }
};

TEST_P(HexenDuel, GoesAsInTheOriginal) {
  for (const std::int16_t y : {400, 600})
    map_.place({.x = 700, .y = y, .degrees = 180, .type = GetParam().editor_number, .tid = 1, .args = {2}});
  map_.place({.x = 800, .y = 250, .type = MapSpotNumber, .tid = 1, .z = 100, .args = {2}});
  map_.place({.x = 400, .y = 700, .type = MapSpotNumber, .tid = 2, .z = 60, .args = {1, 3}});
  map_.place({.x = 850, .y = 800, .type = MapSpotNumber, .tid = 3, .z = 20, .args = {1, 2}});
  for (int script = 249; script <= 255; ++script) map_.scripts.push_back({script});
  start(map_);
  for (int form = 0; form < 3; ++form) {
    session_.emplace(content_,
                     game::Setup{.purpose = game::Purpose::Replay, .options = {{"class", std::to_string(form)}}});
    EXPECT_EQ(fight(), GetParam().fingerprints[form]) << "class " << form;
  }
}

INSTANTIATE_TEST_SUITE_P(EachMonster, HexenDuel,
                         testing::Values(Duel{"Slaughtaur", 115, {0xf1e2913f, 0x7f72ec22, 0x9604a0be}},
                                         Duel{"BrownSerpent", 8080, {0xbab684b1, 0x14e9de3e, 0xbbefea40}},
                                         Duel{"Stalker", 121, {0x8e4efa46, 0xc942cfbc, 0xe4198f01}},
                                         Duel{"StalkerLeader", 120, {0x7b560348, 0xef756d1c, 0xe0d9107f}},
                                         Duel{"Reiver", 34, {0x00041681, 0xe594b77c, 0xfd1ec111}},
                                         Duel{"BuriedReiver", 10011, {0x14b0146c, 0xb5f955e5, 0x3a789c93}},
                                         Duel{"Bishop", 114, {0x9145dadf, 0x5395ca20, 0xd8a5ebbe}},
                                         Duel{"Wyvern", 254, {0x59b3476d, 0x4239360f, 0xa8e307a0}},
                                         Duel{"Zedek", 10100, {0xdabf2264, 0x1f196fdb, 0x81ec7af1}},
                                         Duel{"Traductus", 10101, {0x5b941bb7, 0xeb0b3835, 0x88e721d5}},
                                         Duel{"Menelkir", 10102, {0x07ca9086, 0x88e1e6de, 0x8fa71550}},
                                         Duel{"Heresiarch", 10080, {0x142ca41d, 0xfe194257, 0x8e879a4f}},
                                         Duel{"Korax", 10200, {0x05c811f8, 0xaa833173, 0x3e2a5045}}),
                         [](const auto& each) { return each.param.name; });

}  // namespace
}  // namespace mesquite::games::sector::hexen
