// A game of Hexen on small maps, driven a tic at a time.
#pragma once

#include <gtest/gtest.h>

#include "games/sector/hexen/session.hpp"
#include "games/sector/hexen/tables/names.hpp"
#include "support/hexen_maps.hpp"
#include "support/test_files.hpp"

namespace mesquite::games::sector::hexen {

inline Bytes saved(const game::Game& game) {
  ArchiveWriter archive;
  game.save(archive);
  return archive.release();
}

inline void restore(game::Game& game, ByteSpan bytes) {
  ArchiveReader archive(bytes, "test.save");
  game.restore(archive);
}

// For changing a game by hand.
inline HexenLevel& level_of(game::Game& game) { return const_cast<HexenLevel&>(dynamic_cast<Session&>(game).level()); }

// Its tests skip without Freedoom, which supplies the art.
class Castle : public testing::Test {
 protected:
  // As map editors number them.
  enum EditorNumber : std::int16_t {
    PlayerOne = 1,
    PlayerTwo,
    DeathmatchSpot = 11,
    MapSpotNumber = 9001,
    EttinNumber = 10030
  };

  void SetUp() override {
    freedoom_ = test::installed_game("freedoom2.wad");
    if (!freedoom_) GTEST_SKIP() << "freedoom2.wad is not installed";
  }

  void start(std::vector<vfs::Wad> mods, const game::Setup& setup = {}) {
    content_ =
        std::make_shared<const Content>(full_game, Sources{vfs::Wad(*freedoom_), std::move(mods)}, ignore_warning);
    session_.emplace(content_, setup);
  }
  void start(const test::HexenMap& map, const game::Setup& setup = {}) { start({map.hexen_wad()}, setup); }

  // The fault, if any.
  std::string step(const game::Controls& controls = {}) {
    return session_->step({{session_->encode(0, controls)}}).fault;
  }
  void run(int tics, const game::Controls& controls = {}) {
    for (int tic = 0; tic < tics; ++tic) ASSERT_EQ(step(controls), "");
  }

  HexenLevel& level() { return level_of(*session_); }
  Player& player() { return level().players[PlayerId(0)]; }
  Actor& body() { return level().body_of(player()); }
  std::vector<const Actor*> all(Thing type) {
    std::vector<const Actor*> found;
    level().for_each_actor([&](const Actor& actor) {
      if (actor.type == type) found.push_back(&actor);
    });
    return found;
  }

  std::optional<File> freedoom_;
  std::shared_ptr<const Content> content_;
  std::optional<Session> session_;
};

}  // namespace mesquite::games::sector::hexen
