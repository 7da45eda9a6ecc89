// A game in the test hall: see support/quake_files.hpp.
#pragma once

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "game/view.hpp"
#include "games/quake1/client/local_game.hpp"
#include "games/quake1/content.hpp"
#include "support/quake_files.hpp"
#include "support/test_files.hpp"

namespace mesquite::games::quake1 {

inline std::shared_ptr<const game::Content> content_of(const test::NamedFiles& files) {
  const File pak = File::holding("pak0.pak", test::make_pak(files));
  return load({.identity = {"quake", "Quake", {pak}}, .files = test::tree_of(files)}, ignore_warning);
}

inline game::StepResult step(game::Game& game, const game::Controls& controls = {}) {
  const game::Command command = game.encode(0, controls);
  return game.step({&command, 1});
}

class Hall : public testing::Test {
 protected:
  void SetUp() override { REQUIRE_QUAKEC_COMPILER(); }

  // `trial` is the body of that function, and `before` is what it needs.
  void build(const std::string& trial = {}, const std::string& more_entities = {}, const std::string& before = {}) {
    files = test::quake_game(test::compile_quakec(before + "void() trial = {" + trial + "};"), more_entities);
  }

  void start(game::Setup setup = {}) {
    if (files.empty()) build();
    setup.orders += "developer 1\n";
    view.reset();
    content = content_of(files);
    game = content->start(setup);
    view = game->open_view(0);
    printed.clear();
    run(18);
  }

  void start_at(Vec3 place, float yaw = 0) {
    start();
    run(1, {.orders = fmt::format("setpos {} {} {} 0 {}\n", place.x, place.y, place.z, yaw)});
    run(18);
  }

  // Returns the fault, if there is one.
  std::string run(int steps, const game::Controls& controls = {}) {
    for (; steps > 0; --steps) {
      game::Controls steered = controls;
      view->steer(steered);
      if (const game::StepResult result = step(*game, steered); result.faulted()) return result.fault;
      view->observe();
      for (const ServerMessage& event : client().events) {
        if (const auto* const print = std::get_if<message::Print>(&event)) printed += print->text;
      }
    }
    return {};
  }

  // What it prints.
  std::string trial(const std::string& body, const std::string& more_entities = {}, const std::string& before = {}) {
    build(body, more_entities, before);
    start();
    printed.clear();
    const std::string fault = run(1, {.impulse = 1});
    return printed + fault;
  }

  const LocalGame& local() const { return dynamic_cast<const LocalGame&>(*game); }
  const ClientState& client() const { return dynamic_cast<const ClientGame&>(*game).client(); }
  const Server& server() const { return local().server(); }
  const Body& player() const { return server()[entity_numbered(1)]; }

  const Body& first(std::string_view classname) const {
    for (std::size_t number = 0; number < server().entity_count(); ++number) {
      if (server().text(server()[entity_numbered(number)].classname) == classname)
        return server()[entity_numbered(number)];
    }
    throw std::runtime_error("there is no such entity");
  }

  test::NamedFiles files;
  std::shared_ptr<const game::Content> content;
  std::unique_ptr<game::Game> game;
  std::unique_ptr<game::View> view;
  std::string printed;
};

}  // namespace mesquite::games::quake1

#define EXPECT_HOLDS(text, part) EXPECT_PRED_FORMAT2(::testing::IsSubstring, part, text)
