#include "games/quake3/probing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "games/quake3/headless_server.hpp"
#include "games/quake3/map_shot.hpp"
#include "games/quake3/server/world.hpp"

namespace mesquite::games::quake3 {
namespace {

// The games' own layout of config strings.
constexpr std::size_t first_model_string = 32;
constexpr std::size_t first_sound_string = first_model_string + 256;

// A shot needs no game, so the server starts only when it is first asked for.
class MapProbe final : public game::Probe {
 public:
  MapProbe(std::shared_ptr<const Assets> assets, game::Setup setup)
      : assets_(std::move(assets)), setup_(std::move(setup)) {}

  std::vector<std::string> input_columns() const override {
    return {"forward", "side", "up", "pitch", "yaw", "buttons", "weapon"};
  }

  void start_at(const game::Point& place) override {
    start_ = Vec3{static_cast<float>(place[0]), static_cast<float>(place[1]), static_cast<float>(place[2])};
  }

  void step(std::span<const double> input) override {
    reporting_faults([&] {
      Server& server = host().server;
      if (!client_) {
        client_ = server.add_puppet();
        if (start_) player().origin = *start_;
        if (start_) player().velocity = {};
      }
      server.move_puppet(*client_, move_for(input, server.time() + server.frame_milliseconds()));
      host().advance(server.frame_milliseconds());
      host().printed.clear();
      if (!server.is_running()) throw GameFault("its server was told to stop");
    });
  }

  void inspect(game::Inspector& inspector) const override {
    const PlayerState state = client_ ? player() : PlayerState{};
    for (int axis = 0; axis < 6; ++axis) {
      constexpr std::array names{"x", "y", "z", "vx", "vy", "vz"};
      inspector.column(names[axis], std::round((axis < 3 ? state.origin : state.velocity)[axis % 3] * 1e3) / 1e3 + 0);
    }
    inspector.column("onground", std::int64_t{state.ground_entity != no_entity});
    inspector.column("health", std::int64_t{state.health()});
  }

  void count(game::Inspector& inspector) const override {
    Server& server = host().server;
    const Entities& entities = server.world().entities();
    std::int64_t linked = 0;
    for (int number = 0; number < entities.count(); ++number) linked += entities[number].is_linked != 0 ? 1 : 0;
    const auto strings_from = [&](std::size_t first) {
      return std::ranges::count_if(server.config_strings().subspan(first, 256),
                                   [](const auto& name) { return !name.empty(); });
    };
    inspector.column("map", host().environment.cvars.text("mapname"));
    inspector.column("entities", linked);
    inspector.column("models", strings_from(first_model_string));
    inspector.column("sounds", strings_from(first_sound_string));
    inspector.column("total_kills", std::int64_t{0});
    inspector.column("total_secrets", std::int64_t{0});
    inspector.column("frags", std::int64_t{server.frags()});
  }

  void describe(const game::Shot& shot, const scene::Viewport& viewport, scene::Frame& frame) override {
    if (!shot_) shot_.emplace(*assets_, setup_.map.empty() ? host().environment.cvars.text("mapname") : setup_.map);
    shot_->describe(shot, viewport, frame);
  }

 private:
  void reporting_faults(const auto& work) const {
    try {
      work();
    } catch (const GameFault& fault) {
      throw DataError(map_path(setup_.map), "the game has stopped", fault.what());
    }
  }

  HeadlessServer& host() const {
    if (host_) return *host_;
    reporting_faults([&] {
      auto started = std::make_unique<HeadlessServer>(assets_, setup_);
      started->prepare(setup_);
      started->start(setup_);
      if (!started->server.is_running()) throw GameFault("its server was told to stop");
      host_ = std::move(started);
    });
    return *host_;
  }

  PlayerState& player() const { return host().server.world().entities().player(*client_); }

  // Angles are the view's own, whichever way the game has turned the player.
  UserCommand move_for(std::span<const double> input, std::int32_t time) const {
    UserCommand move{.server_time = time, .weapon = static_cast<std::uint8_t>(player().weapon)};
    if (input.empty()) return move;
    const auto speed = [](double value) { return static_cast<std::int8_t>(std::clamp(rounded(value), -127, 127)); };
    move.forward = speed(input[0]);
    move.right = speed(input[1]);
    move.up = speed(input[2]);
    for (int axis = 0; axis < 2; ++axis)
      move.angles[axis] = (std::int64_t{rounded(input[3 + axis] * 65536 / 360)} - player().delta_angles[axis]) & 0xFFFF;
    move.buttons = rounded(input[5]);
    if (input[6] != 0) move.weapon = static_cast<std::uint8_t>(rounded(input[6]));
    return move;
  }

  std::shared_ptr<const Assets> assets_;
  game::Setup setup_;
  mutable std::unique_ptr<HeadlessServer> host_;
  std::optional<MapShot> shot_;
  std::optional<Vec3> start_;
  std::optional<int> client_;
};

}  // namespace

std::unique_ptr<game::Probe> open_probe(std::shared_ptr<const Assets> assets, const game::Setup& setup) {
  return std::make_unique<MapProbe>(std::move(assets), setup);
}

}  // namespace mesquite::games::quake3
