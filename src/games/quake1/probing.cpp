#include "games/quake1/probing.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "games/quake1/client/local_game.hpp"
#include "games/quake1/view/quake_view.hpp"

namespace mesquite::games::quake1 {
namespace {

Vec3 to_vector(const game::Point& point) {
  const auto narrowed = [](double value) { return static_cast<float>(std::clamp(value, -1e9, 1e9)); };
  return {narrowed(point[0]), narrowed(point[1]), narrowed(point[2])};
}

class MapProbe final : public game::Probe {
 public:
  MapProbe(const std::shared_ptr<const Assets>& assets, const game::Setup& setup) : game_(assets, setup) {}

  std::vector<std::string> input_columns() const override {
    return {"forward", "side", "up", "pitch", "yaw", "buttons", "impulse"};
  }
  void start_at(const game::Point& place) override { game_.start_at(to_vector(place)); }

  void step(std::span<const double> input) override {
    Intent intent;
    if (!input.empty()) {
      const auto speed = [](double value) {
        return static_cast<std::int16_t>(std::clamp(rounded(value), -32767, 32767));
      };
      const auto byte = [](double value) { return static_cast<std::uint8_t>(rounded(value)); };
      intent = {.move = {0, to_vector({input[3], input[4], 0}), speed(input[0]), speed(input[1]), speed(input[2]),
                         byte(input[5]), byte(input[6])},
                .has_aim = true};
    }
    const game::Command command = pack(intent);
    if (const game::StepResult result = game_.step({&command, 1}); result.faulted())
      throw DataError(server().level.name, fmt::format("it stops at {:.2f} seconds", server().level.time),
                      result.fault);
  }

  void inspect(game::Inspector& inspector) const override {
    const Body& body = server()[entity_numbered(1)];
    for (int axis = 0; axis < 6; ++axis) {
      constexpr std::array names{"x", "y", "z", "vx", "vy", "vz"};
      inspector.column(names[axis], std::round((axis < 3 ? body.origin : body.velocity)[axis % 3] * 1e3) / 1e3 + 0);
    }
    inspector.column("onground", std::int64_t{body.has(Flag::OnGround)});
    inspector.column("waterlevel", std::int64_t{truncated(body.waterlevel)});
  }

  void count(game::Inspector& inspector) const override {
    const Level& level = server().level;
    const Globals& globals = server().globals();
    inspector.column("map", level.name);
    inspector.column("entities", std::ranges::count(level.slots, false, &Slot::is_free));
    inspector.column("models", std::ssize(level.model_names.names()));
    inspector.column("sounds", std::ssize(level.sound_names.names()));
    for (const auto& [name, value] : {std::pair("kills", globals.killed_monsters),
                                      {"total_kills", globals.total_monsters},
                                      {"secrets", globals.found_secrets},
                                      {"total_secrets", globals.total_secrets},
                                      {"health", server()[entity_numbered(1)].health},
                                      {"items", server()[entity_numbered(1)].items}}) {
      inspector.column(name, std::int64_t{truncated(value)});
    }
    inspector.column("protocol", std::int64_t{level.protocol.version});
  }

  void describe(const game::Shot& shot, const scene::Viewport& viewport, scene::Frame& frame) override {
    game_.watch_from(to_vector(shot.eye));
    view_ = std::make_unique<QuakeView>(game_);
    // A level that starts again sets its clock back, so the steps are counted first.
    const int steps = std::max(rounded((shot.seconds - server().level.time) * steps_per_second), 1);
    for (int count = 0; count < steps; ++count) {
      step({});
      view_->observe();
    }
    view_->describe_shot(shot, viewport, frame);
  }

 private:
  const Server& server() const { return game_.server(); }

  LocalGame game_;
  std::unique_ptr<QuakeView> view_;
};

}  // namespace

std::unique_ptr<game::Probe> open_probe(const std::shared_ptr<const Assets>& assets, const game::Setup& setup) {
  return std::make_unique<MapProbe>(assets, setup);
}

}  // namespace mesquite::games::quake1
