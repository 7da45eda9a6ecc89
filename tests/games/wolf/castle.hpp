// A game on made-up floors, played a step at a time.
#pragma once

#include <functional>

#include <gtest/gtest.h>

#include "games/wolf/player/commands.hpp"
#include "games/wolf/session.hpp"
#include "support/wolf_sources.hpp"

namespace mesquite::games::wolf {

using Rows = std::vector<std::string>;

inline constexpr Input forward{.move = -35};
inline constexpr Input use{.buttons = Button::Use};
inline constexpr Input attack{.buttons = Button::Attack};

// A room of 14 by 5, with the player at one end and `code` eight tiles ahead.
inline formats::wolf::Map hall_with(int code) {
  return test::wolf_map({"################", "#..............#", "#..............#", "#.P.......a....#",
                         "#..............#", "#..............#"},
                        {{'a', code}});
}

class Castle {
 public:
  explicit Castle(const std::vector<formats::wolf::Map>& maps,
                  const game::Setup& setup = {.purpose = game::Purpose::Replay},
                  const test::WolfShape& shape = test::wolf_registered)
      : content(load(test::sources_of(test::wolf_files(shape, maps)), ignore_warning)), game(content->start(setup)) {
    until([this] { return session().phase() == Session::Phase::Playing; });
  }

  const Session& session() const { return dynamic_cast<const Session&>(*game); }
  // Tests set the scene through these.
  Level& level() { return const_cast<Level&>(session().level()); }
  Player& player() { return level().player; }
  Actor& actor(std::size_t turn = 0) { return level().actors[level().turn_order.at(turn)]; }

  void step(const Input& input = {}, int steps = 1) {
    const game::Command command = pack(input, true);
    for (; steps > 0; --steps) result = game->step({&command, 1});
  }

  // The input is given on every other step, so that a button is pressed afresh. Returns whether it came true.
  bool until(const std::function<bool()>& is_done, const Input& input = {}) {
    for (int steps = 0; steps < 20'000 && !is_done(); ++steps) step(steps % 2 == 0 ? input : Input{});
    return is_done();
  }
  bool until(Session::Phase phase, const Input& input = {}) {
    return until([&] { return session().phase() == phase; }, input);
  }

  const Actor* find(Kind kind) {
    for (const ActorId id : level().turn_order) {
      if (level().actors[id].kind == kind) return &level().actors[id];
    }
    return nullptr;
  }

  bool hears(Sound sound) { return std::ranges::count(level().sounds, sound, &SoundEvent::sound) != 0; }

  std::shared_ptr<const game::Content> content;
  std::unique_ptr<game::Game> game;
  game::StepResult result;
};

}  // namespace mesquite::games::wolf
