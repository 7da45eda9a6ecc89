// A game of Strife with its view, driven a tic at a time as the player program would.
#pragma once

#include <gtest/gtest.h>

#include "game/view.hpp"
#include "games/sector/strife/session.hpp"
#include "scene/frame.hpp"
#include "support/strife_files.hpp"

namespace mesquite::games::sector::strife {

class StrifePlay : public testing::Test {
 protected:
  void start(Sources sources, const game::Setup& setup = {});
  // On the stand-in for the full game.
  void start(const std::vector<test::MapBuilder>& maps, const test::StrifeScripts& scripts = {},
             const game::Setup& setup = {});

  // A fault is thrown.
  void run(int tics, const game::Controls& controls = {});
  // One tic with the button down, after one with it up.
  void press(game::Button button);
  void type(std::string_view letters);
  // By its key.
  void answer(int number) { run(1, {.weapon_slot = number}); }
  void face(Point point);
  // False if it has not got there in time. It pushes on doors in the way.
  bool walk_to(int x, int y, int most_tics = 400);

  World& world() { return session_->world(); }
  Hero& hero() { return world().hero; }
  Player& player() { return world().player(); }
  Actor& body() { return world().body(); }
  std::vector<Actor*> all(ThingTypeId type);
  Actor& first(ThingTypeId type) { return *all(type).at(0); }
  // Straight east of the player, and facing them.
  Actor& summon(ThingTypeId type, int distance);
  void slay(Actor& victim);
  void arm_with(Weapon weapon);

  const scene::Frame& describe(const scene::Viewport& viewport = scene::classic_viewport);
  // A copy made by saving and loading.
  std::unique_ptr<game::Game> reloaded() const;

  std::shared_ptr<const Content> content_;
  std::optional<Session> session_;
  std::unique_ptr<game::View> view_;
  std::vector<game::Command> commands_;  // All so far.
  std::string told_;                     // The last message.
  std::vector<SoundId> heard_;

 private:
  scene::Frame frame_;
};

}  // namespace mesquite::games::sector::strife
