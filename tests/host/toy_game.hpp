// The smallest game that the hosts can run, and no relative of Doom: a number that every command stirs.
#pragma once

#include <memory>
#include <stdexcept>
#include <utility>

#include "game/content.hpp"
#include "game/front_end.hpp"
#include "game/game.hpp"
#include "game/view.hpp"

namespace mesquite::test {

class ToyView final : public game::View {
 public:
  void observe() override { ++steps_seen; }
  void resynchronise() override {}
  void steer(game::Controls& /*controls*/) override {}
  void describe(const game::FrameTime& /*time*/, const scene::Viewport& /*viewport*/,
                const game::ViewOptions& /*options*/, scene::Frame& /*frame*/) override {}
  void save(ArchiveWriter& archive) const override { archive.write(steps_seen); }
  void restore(ArchiveReader& archive) override { archive(steps_seen); }

  int steps_seen = 0;
};

class ToyGame final : public game::Game {
 public:
  static constexpr std::uint8_t exit_command = 254;
  static constexpr std::uint8_t fault_command = 255;

  struct State {
    std::int32_t steps = 0;
    std::uint32_t stirred = 0;
    bool finished = false;
    bool taken_over = false;  // It changes how commands stir, as allowing cheats would.

    friend void fields(auto& archive, State& state) {
      archive(state.steps, state.stirred, state.finished, state.taken_over);
    }
  };

  game::Seconds step_length() const override { return game::Seconds(0.1); }
  int seats() const override { return 1; }
  game::Command encode(game::Seat /*seat*/, const game::Controls& /*controls*/) const override { return {}; }

  game::StepResult step(std::span<const game::Command> commands) override {
    const std::uint8_t command = commands.front().bytes[0];
    if (command == fault_command) return {game::StepResult::Status::Faulted, "the toy broke."};
    ++state_.steps;
    state_.stirred = state_.stirred * (state_.taken_over ? 17 : 16) + state_.stirred / 1000 + command;
    state_.finished |= command == exit_command;
    return {};
  }

  void inspect(game::Inspector& inspector) const override {
    inspector.column("steps", std::int64_t{state_.steps});
    inspector.column("place", std::string_view(state_.finished ? "out" : "in"));
    inspector.column("half", state_.steps / 2.0);
    inspector.column("stirred", game::Checksum{state_.stirred});
  }

  game::Progress progress(game::Seat /*seat*/) const override {
    return {.levels = {{.map = "box", .finished = state_.finished, .tics = state_.steps}}};
  }

  void save(ArchiveWriter& archive) const override { archive.write(state_); }
  void restore(ArchiveReader& archive) override { archive(state_); }
  std::unique_ptr<Game> clone() const override { return std::make_unique<ToyGame>(*this); }
  void copy_from(const Game& other) override { state_ = dynamic_cast<const ToyGame&>(other).state_; }
  void take_over() override { state_.taken_over = true; }
  void resume_from(const Game& other) override { copy_from(other); }
  std::unique_ptr<game::View> open_view(game::Seat /*seat*/) const override { return std::make_unique<ToyView>(); }

 private:
  State state_;
};

class ToyContent final : public game::Content {
 public:
  explicit ToyContent(std::vector<File> files = {File::holding("toy.dat", {1})}, const std::string& id = "toy")
      : identity_{id, "The " + id, std::move(files)} {}

  const game::Identity& identity() const override { return identity_; }
  std::unique_ptr<game::Game> start(const game::Setup& /*setup*/) const override { return std::make_unique<ToyGame>(); }
  std::unique_ptr<game::FrontEnd> open_front_end() const override { return nullptr; }
  File builtin_demo(std::string_view /*name*/) const override { throw std::logic_error("the toy has no files"); }
  game::Demo read_demo(const File& /*file*/) const override { throw std::logic_error("the toy has no files"); }
  Bytes write_demo(const game::Demo& /*demo*/) const override { throw std::logic_error("the toy has no files"); }

 private:
  game::Identity identity_;
};

inline game::Demo toy_demo(const Bytes& commands) {
  game::Demo demo;
  for (const std::uint8_t command : commands) demo.commands.push_back({{command}});
  return demo;
}

}  // namespace mesquite::test
