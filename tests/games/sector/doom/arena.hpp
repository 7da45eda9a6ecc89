// A game of Doom on a small map, driven a tic at a time.
#pragma once

#include <gtest/gtest.h>

#include "games/sector/doom/session.hpp"
#include "games/sector/doom/tables/names.hpp"
#include "support/map_builder.hpp"
#include "support/test_files.hpp"

namespace mesquite::games::sector::doom {

// As map editors number them.
enum EditorNumber : std::int16_t {
  PlayerOne = 1,
  PlayerTwo = 2,
  BlueCardNumber = 5,
  DeathmatchStart = 11,
  DestinationNumber = 14,
  MancubusNumber = 67,
  ShotgunNumber = 2001,
  MedikitNumber = 2012,
  GreenArmourNumber = 2018,
  BarrelNumber = 2035,
  ImpNumber = 3001,
  ZombiemanNumber = 3004,
};

std::shared_ptr<const Content> load_game(const File& game, std::vector<vfs::Wad> mods = {});

// Its tests skip without Freedoom, which supplies the art.
class Arena : public testing::Test {
 protected:
  void SetUp() override;

  void start(const test::MapBuilder& map, const game::Setup& setup = {});
  void start(std::vector<vfs::Wad> maps, const game::Setup& setup = {});
  void run(int tics, const game::Controls& controls = {});
  // One tic with the button down, after one with it up.
  void press(game::Button button);

  const Level& level() const { return session_->level(); }
  const Player& player() const { return level().players[PlayerId(0)]; }
  const Actor& body() const { return level().body_of(player()); }
  std::vector<const Actor*> all(Thing type) const;

  std::optional<File> freedoom_;
  std::optional<Session> session_;
};

}  // namespace mesquite::games::sector::doom
