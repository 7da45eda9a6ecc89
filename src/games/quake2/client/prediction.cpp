#include "games/quake2/client/prediction.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/quake2/collision/collision_map.hpp"
#include "games/quake2/movement/player_move.hpp"

namespace mesquite::games::quake2 {
namespace {

// The map, and the solid entities of the last frame.
class KnownSurroundings final : public Surroundings {
 public:
  explicit KnownSurroundings(const KnownLevel& level) : level_(level), map_(*level.collision) {}

  Trace sweep(Vec3 start, Vec3 end, const Box& box) const override {
    const Sweep path{start, end, box, contents::stop_players};
    const Box reach = Box{lowest(start, end) + box.low, highest(start, end) + box.high}.widened(all_axes(1));
    Trace trace = map_.hull().sweep(path);
    if (trace.fraction < 1) trace.entity = 0;
    for (const SeenEntity& seen : level_.entities) {
      const EntityState& entity = seen.current;
      if (trace.is_all_solid) break;
      if (entity.solid == 0 || entity.number == level_.own_entity()) continue;
      if (const std::size_t part = part_of(entity); part != 0) {
        trace.keep_nearer(sweep_placed(map_.hull(part), {entity.origin, entity.angles}, path), entity.number);
      } else if (const Box own = unpacked_box(entity.solid);
                 entity.solid != EntityState::solid_as_its_model && reach.touches(own + entity.origin)) {
        trace.keep_nearer(sweep_box(own, entity.origin, path), entity.number);
      }
    }
    return trace;
  }

  Contents contents_at(Vec3 point) const override {
    Contents found = map_.hull().contents_at(point);
    for (const SeenEntity& seen : level_.entities) {
      if (const std::size_t part = part_of(seen.current); part != 0)
        found |= contents_of_placed(map_.hull(part), {seen.current.origin, seen.current.angles}, point);
    }
    return found;
  }

 private:
  // Zero unless it is a solid part of the map.
  std::size_t part_of(const EntityState& entity) const {
    if (entity.solid != EntityState::solid_as_its_model) return 0;
    const std::string_view name = level_.config_string(config::models + entity.models[0]);
    const double part = name.starts_with('*') ? leading_number(name.substr(1)) : 0;
    return part > 0 && part < static_cast<double>(map_.part_count()) ? static_cast<std::size_t>(part) : 0;
  }

  const KnownLevel& level_;
  const CollisionMap& map_;
};

}  // namespace

void Prediction::Easing::add(Vec3 more) {
  if (more == Vec3{}) return;
  offset += more;
  milliseconds_left = frame_milliseconds;
}

void Prediction::Easing::advance(int milliseconds) {
  const int before = std::exchange(milliseconds_left, std::max(milliseconds_left - milliseconds, 0));
  if (before > 0) offset = offset * (static_cast<float>(milliseconds_left) / static_cast<float>(before));
}

// A lift's passenger is corrected at every frame, and so is shown rising just as smoothly as the lift.
bool Prediction::correct(const KnownLevel& level, std::uint32_t acknowledged) {
  constexpr float largest_error = 80;
  const Vec3 expected = units_of(state_.origin);
  std::erase_if(unacknowledged_, [&](const Sent& sent) { return sent.sequence <= acknowledged; });
  state_ = level.player.move;
  for (const Sent& sent : unacknowledged_) move(level, sent.command);
  const Vec3 error = expected - units_of(state_.origin);
  if (std::exchange(has_begun_, true) && length(error) <= largest_error) {
    error_.add(error);
    return true;
  }
  error_ = stairs_ = {};
  return false;
}

void Prediction::add(const KnownLevel& level, std::uint32_t sequence, const UserCommand& command) {
  // When the server falls silent for longer, the player stops.
  constexpr std::size_t most_unacknowledged = 128;
  // More than any slope gives in one step.
  constexpr float lowest_stair = 4;
  if (unacknowledged_.size() < most_unacknowledged) {
    unacknowledged_.push_back({sequence, command});
    const float height = units_of(state_.origin).z;
    move(level, command);
    const float rise = units_of(state_.origin).z - height;
    if (rise >= lowest_stair && state_.flags.has(MoveFlag::OnGround)) stairs_.add({0, 0, -rise});
  }
  error_.advance(command.milliseconds);
  stairs_.advance(command.milliseconds);
}

void Prediction::move(const KnownLevel& level, const UserCommand& command) {
  move_player(state_, command, KnownSurroundings(level),
              {.has_air_control = leading_number(level.config_string(config::air_acceleration)) != 0});
}

}  // namespace mesquite::games::quake2
