#include "games/quake2/probing.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "games/brush/info_string.hpp"
#include "games/quake2/map_shot.hpp"
#include "games/quake2/server/headless.hpp"
#include "games/quake2/server/match.hpp"

namespace mesquite::games::quake2 {
namespace {

constexpr std::uint8_t full_light = 128;

UserCommand command_for(std::span<const double> input) {
  UserCommand command{.milliseconds = frame_milliseconds, .light_level = full_light};
  if (input.empty()) return command;
  const auto speed = [](double value) { return static_cast<std::int16_t>(std::clamp(value, -32767.0, 32767.0)); };
  const auto byte = [](double value) { return static_cast<std::uint8_t>(std::clamp(value, 0.0, 255.0)); };
  command.forward = speed(input[0]);
  command.right = speed(input[1]);
  command.up = speed(input[2]);
  for (int axis = 0; axis < 2; ++axis)
    command.angles[axis] = static_cast<std::int16_t>(rounded(input[3 + axis] * 65536 / 360));
  command.buttons.bits = byte(input[5]);
  command.impulse = byte(input[6]);
  if (byte(input[7]) != 0) command.milliseconds = byte(input[7]);
  return command;
}

struct Census {
  std::string map;
  std::int64_t entities = 0;
  std::int64_t models = 0;
  std::int64_t sounds = 0;
  std::int64_t total_kills = 0;
  std::int64_t total_secrets = 0;
};

// A library tells its totals only in the help computer, whose last line is "KILLS/ALL GOALS/ALL SECRETS/ALL".
void read_totals(std::string_view layout, Census& census) {
  const std::size_t line = layout.rfind("string2 \"");
  if (line == std::string_view::npos || std::ranges::count(layout.substr(line), '/') != 3) return;
  census.total_kills = brush::leading_integer(layout.substr(layout.find('/', line) + 1));
  census.total_secrets = brush::leading_integer(layout.substr(layout.rfind('/') + 1));
}

// A shot runs the map for itself, so the server starts only when it is first asked for.
class MapProbe final : public game::Probe {
 public:
  MapProbe(std::shared_ptr<const Assets> assets, game::Setup setup)
      : assets_(std::move(assets)), setup_(std::move(setup)) {}

  std::vector<std::string> input_columns() const override {
    return {"forward", "side", "up", "pitch", "yaw", "buttons", "impulse", "msec"};
  }

  void start_at(const game::Point& place) override {
    start_ = Vec3{static_cast<float>(place[0]), static_cast<float>(place[1]), static_cast<float>(place[2])};
  }

  void step(std::span<const double> input) override {
    census_.reset();
    reporting_faults([&] {
      if (start_) player().place(*std::exchange(start_, std::nullopt));
      const UserCommand command = command_for(input);
      player().move(command);
      after_move_ = player().state();
      server().advance(command.milliseconds);
      server().take_printed();
    });
  }

  void inspect(game::Inspector& inspector) const override {
    const MoveState& move = after_move_.move;
    for (int axis = 0; axis < 6; ++axis) {
      constexpr std::array names{"x", "y", "z", "vx", "vy", "vz"};
      inspector.column(names[axis], double{units_of(axis < 3 ? move.origin : move.velocity)[axis % 3]});
    }
    inspector.column("onground", std::int64_t{move.flags.has(MoveFlag::OnGround)});
    inspector.column("health", std::int64_t{after_move_.stats[stat::health]});
  }

  void count(game::Inspector& inspector) const override {
    if (!census_) reporting_faults([&] { census_ = take_census(); });
    inspector.column("map", census_->map);
    inspector.column("entities", census_->entities);
    inspector.column("models", census_->models);
    inspector.column("sounds", census_->sounds);
    inspector.column("total_kills", census_->total_kills);
    inspector.column("total_secrets", census_->total_secrets);
  }

  void describe(const game::Shot& shot, const scene::Viewport& viewport, scene::Frame& frame) override {
    describe_shot(assets_, setup_, shot, viewport, frame);
  }

 private:
  void reporting_faults(const auto& work) const {
    try {
      work();
    } catch (const GameFault& fault) {
      throw DataError(map_path(setup_.map), "the game has stopped", fault.what());
    }
  }

  Server& server() const {
    if (!server_) {
      Server started(assets_, server_options_for(setup_));
      started.execute("set maxclients 4");
      start_as_set_up(started, *assets_, setup_);
      server_ = std::move(started);
    }
    if (!server_->is_running()) throw GameFault("its server was told to stop");
    return *server_;
  }

  Puppet& player() const { return player_ ? *player_ : player_.emplace(server()); }

  Census take_census() const {
    const Level& level = *server().match().level;
    const auto strings_from = [&](std::size_t first) {
      return std::ranges::count_if(std::span(level.config_strings).subspan(first, max_precached),
                                   [](const std::string& name) { return !name.empty(); });
    };
    Census census{
        .map = level.destination.name, .models = strings_from(config::models), .sounds = strings_from(config::sounds)};
    const Entities& entities = level.world.entities();
    for (int number = 0; number < entities.count(); ++number)
      census.entities += entities[number].is_in_use != 0 ? 1 : 0;
    if (level.is_map() && server().can_save()) {
      read_totals(as_text(player().order("help")), census);
      player().order("putaway");
    }
    return census;
  }

  std::shared_ptr<const Assets> assets_;
  game::Setup setup_;
  std::optional<Vec3> start_;
  PlayerState after_move_;
  mutable std::optional<Server> server_;
  mutable std::optional<Puppet> player_;
  mutable std::optional<Census> census_;
};

}  // namespace

std::unique_ptr<game::Probe> open_probe(std::shared_ptr<const Assets> assets, const game::Setup& setup) {
  return std::make_unique<MapProbe>(std::move(assets), setup);
}

}  // namespace mesquite::games::quake2
