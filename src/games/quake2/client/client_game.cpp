#include "games/quake2/client/client_game.hpp"

#include <cmath>

#include "base/degrees.hpp"
#include "games/quake2/client/intent.hpp"
#include "games/quake2/view/quake2_view.hpp"

namespace mesquite::games::quake2 {

game::Command ClientGame::encode(game::Seat /*seat*/, const game::Controls& controls) const {
  return pack(intent_of(controls));
}

game::StepResult ClientGame::step(std::span<const game::Command> commands) {
  KnownLevel& level = listener_.state.level;
  listener_.state.events.clear();
  level.previous_clock = level.clock;
  level.previous_stance = level.stance;
  try {
    if (fault_.empty()) {
      ++steps_;
      return advance(commands.front());
    }
  } catch (const GameFault& fault) {
    fault_ = fault.what();
  } catch (const DataError& error) {
    fault_ = error.what();
  }
  return {game::StepResult::Status::Faulted, fault_};
}

void ClientGame::follow_frames() {
  KnownLevel& level = listener_.state.level;
  const auto stance_at = [&](double time) -> Stance {
    const float part = level.frame_fraction(time);
    return {between(units_of(level.previous_player.move.origin), units_of(level.player.move.origin), part),
            between_angles(level.previous_player.view_angles, level.player.view_angles, part)};
  };
  level.previous_stance = stance_at(level.previous_clock);
  level.stance = stance_at(level.clock);
}

void ClientGame::inspect(game::Inspector& inspector) const {
  const KnownLevel& level = client().level;
  const Vec3 origin = units_of(level.player.move.origin);
  const auto whole = [&](std::string_view name, std::int64_t value) { inspector.column(name, value); };
  const auto real = [&](std::string_view name, double value) {
    inspector.column(name, std::round(value * 1e4) / 1e4 + 0);
  };
  whole("tic", std::int64_t{steps_} - 1);
  inspector.column("map", listener_.results().empty() ? std::string_view() : listener_.results().back().map);
  whole("frame", std::llround(level.frame_time / frame_seconds));
  real("x", origin.x);
  real("y", origin.y);
  real("z", origin.z);
  real("pitch", level.player.view_angles.x);
  real("yaw", level.player.view_angles.y);
  whole("health", level.player.stats[stat::health]);
  whole("armour", level.player.stats[stat::armour]);
  whole("ammo", level.player.stats[stat::ammo]);
  whole("frags", level.player.stats[stat::frags]);
  whole("entities", std::ssize(level.entities));
}

game::Progress ClientGame::progress(game::Seat /*seat*/) const {
  const PlayerState& player = client().level.player;
  const Vec3 origin = units_of(player.move.origin);
  return {{origin.x, origin.y, origin.z}, player.stats[stat::health], listener_.results()};
}

std::unique_ptr<game::View> ClientGame::open_view(game::Seat /*seat*/) const {
  return quake2::open_view(listener_.assets(), client());
}

// Enough to tell two states apart.
void ClientGame::save(ArchiveWriter& archive) const {
  ByteWriter out;
  if (const auto& frame = listener_.decoder().last_frame()) write_frame(out, *frame, {});
  archive.write(steps_);
  archive.write(out.bytes());
}

void ClientGame::restore(ArchiveReader& /*archive*/) {
  throw DataError(listener_.where(), "a save cannot be loaded into it", "Start a game of your own.");
}

void ClientGame::resume_from(const game::Game& /*other*/) {
  throw DataError(listener_.where(), "it cannot take over from another game", "Start a game of your own.");
}

}  // namespace mesquite::games::quake2
