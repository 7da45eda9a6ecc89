#include "games/quake3/bots/navigation/prediction.hpp"

#include <algorithm>
#include <array>

namespace mesquite::games::quake3::bots {
namespace {

constexpr int max_bumps_in_frame = 20;
constexpr Vec3 without_part_along(Vec3 motion, Vec3 normal) { return motion - normal * dot(motion, normal); }

// How far along a line it first lies within a box.
std::optional<float> first_part_within(const Box& box, Vec3 start, Vec3 end) {
  float enters = 0;
  float leaves = 1;
  for (int axis = 0; axis < 3; ++axis) {
    const float run = end[axis] - start[axis];
    if (run == 0) {
      if (start[axis] < box.low[axis] || start[axis] > box.high[axis]) return std::nullopt;
      continue;
    }
    const float at_low = (box.low[axis] - start[axis]) / run;
    const float at_high = (box.high[axis] - start[axis]) / run;
    enters = std::max(enters, std::min(at_low, at_high));
    leaves = std::min(leaves, std::max(at_low, at_high));
  }
  return enters <= leaves ? std::optional(enters) : std::nullopt;
}

// The functions that return a bool say whether the prediction is over.
class Rehearsal {
 public:
  Rehearsal(const Surroundings& surroundings, const Attempt& attempt)
      : around_(surroundings),
        areas_(surroundings.navigation.areas()),
        physics_(surroundings.navigation.physics()),
        attempt_(attempt),
        frame_time_(attempt.frame_time > 0 ? attempt.frame_time : 0.1F),
        origin_(attempt.origin + up_by(0.25F)),
        velocity_(attempt.velocity),
        stance_(attempt.stance),
        is_on_ground_(attempt.is_on_ground) {}

  std::optional<Outcome> run() {
    for (; frame_ < std::min(attempt_.frames, max_predicted_frames); ++frame_) {
      const Vec3 before = origin_;
      accelerate();
      if (slide() || meets_liquid() || meets_ground_or_gap(before)) return outcome_;
    }
    end_at(origin_, 0);
    return outcome_;
  }

 private:
  bool stops_on(std::int32_t events) const { return (attempt_.stops & events) != 0; }

  bool end_at(Vec3 point, std::int32_t events) { return end_at({areas_.at(point), point}, events); }
  bool end_at(const AreaEntry& place, std::int32_t events) {
    outcome_ = {.end = place.point,
                .area = place.area,
                .velocity = velocity_,
                .last_trace = trace_,
                .stance = stance_,
                .stops = events,
                .time = static_cast<float>(frame_) * frame_time_,
                .frames = frame_};
    return true;
  }

  void accelerate() {
    is_swimming_ = is_swimming(around_.world, origin_);
    // Always a tenth of a second's worth, whatever the frame's length. Aiming ahead is tuned to it.
    const float fall = (is_swimming_ ? physics_.water_gravity : physics_.gravity) * 0.1F;
    velocity_.z -= fall;
    if (is_on_ground_ || is_swimming_) brake(is_swimming_ ? physics_.water_friction : physics_.friction);

    const bool is_commanded = frame_ < attempt_.command_frames;
    const bool crouches = is_commanded && is_on_ground_ && attempt_.command.z < -300;
    if (is_commanded) follow_command(crouches, fall);
    if (crouches) {
      stance_ = posture::crouching;
    } else if (stance_ == posture::crouching && (areas_[areas_.at(origin_)].postures & posture::standing) != 0) {
      stance_ = posture::standing;
    }
  }

  void brake(float friction) {
    const float speed = length(flattened(velocity_));
    if (speed == 0) return;
    const float kept =
        std::max(speed - frame_time_ * std::max(speed, physics_.stopping_speed) * friction, 0.0F) / speed;
    velocity_.x *= kept;
    velocity_.y *= kept;
  }

  void follow_command(bool crouches, float fall) {
    if (is_swimming_) return push(attempt_.command, physics_.swimming_speed, physics_.swimming_acceleration);
    const bool jumps = is_on_ground_ && attempt_.command.z > 1;
    if (jumps) {
      velocity_.z = physics_.jump_speed - fall + 5 / frame_time_;
      first_frame_for_steps_ = frame_ + 3;
    }
    push(flattened(attempt_.command), crouches ? physics_.crouching_speed : physics_.walking_speed,
         is_on_ground_ && !jumps ? physics_.walking_acceleration : physics_.air_acceleration);
  }

  void push(Vec3 wish, float top_speed, float acceleration) {
    const Vec3 way = normalised(wish);
    const float speed = std::min(length(wish), top_speed);
    const float lacking = speed - dot(velocity_, way);
    if (lacking > 0) velocity_ += way * std::min(acceleration * frame_time_ * speed, lacking);
  }

  // After a bump the whole frame's motion is tried again along the surface, and not just what was left of it.
  bool slide() {
    Vec3 motion = velocity_ * frame_time_;
    for (int bump = 0; bump < max_bumps_in_frame; ++bump) {
      const Vec3 aim = origin_ + motion;
      trace_ = around_.trace(origin_, aim, stance_);
      if (passes_marked_area() || passes_box()) return true;
      origin_ = trace_.end;
      if (!(trace_.fraction < 1)) return false;

      const Vec3 footing = origin_ + up_by(0.5F);
      if (stops_on(stop_on::landing_in_area) && around_.is_floor(trace_) && areas_.at(footing) == attempt_.stop_area)
        return end_at(footing, stop_on::landing_in_area);
      if (const std::optional<Vec3> step = step_ahead()) {
        motion = flattened(aim - *step);
        velocity_.z = 0;
        origin_.z = step->z;
      } else {
        motion = without_part_along(motion, areas_.normal_of(trace_));
        if (glances_off()) return true;
      }
    }
    return true;
  }

  bool passes_marked_area() {
    if (!stops_on(stop_on::entering_area | stop_on::jump_pad | stop_on::teleporter | stop_on::cluster_portal))
      return false;
    std::array<AreaEntry, 20> room;
    for (const AreaEntry& entry : areas_.along(origin_, trace_.end, room)) {
      const std::array<std::pair<std::int32_t, bool>, 4> events{{
          {stop_on::entering_area, entry.area == attempt_.stop_area},
          {stop_on::jump_pad, frame_ > 0 && areas_.holds(entry.area, Area::JumpPad)},
          {stop_on::teleporter, areas_.holds(entry.area, Area::Teleporter)},
          {stop_on::cluster_portal, areas_.holds(entry.area, Area::ClusterPortal)},
      }};
      for (const auto& [event, has_happened] : events) {
        if (has_happened && stops_on(event)) return end_at(entry, event);
      }
    }
    return false;
  }

  bool passes_box() {
    if (!stops_on(stop_on::touching_box)) return false;
    const std::optional<float> part =
        first_part_within(touching_places(attempt_.stop_box, stance_), origin_, trace_.end);
    return part && end_at(between(origin_, trace_.end, *part), stop_on::touching_box);
  }

  std::optional<Vec3> step_ahead() const {
    const Vec3 normal = areas_.normal_of(trace_);
    if (normal.z != 0 || frame_ < first_frame_for_steps_) return std::nullopt;
    const Vec3 within = origin_ - normal * 0.25F;
    const AreaTrace down = around_.trace(within + up_by(physics_.step_height), within, stance_);
    return down.starts_solid == 0 && around_.is_floor(down) ? std::optional(down.end) : std::nullopt;
  }

  bool glances_off() {
    const float falling = velocity_.z;
    velocity_ = without_part_along(velocity_, areas_.normal_of(trace_));
    if (around_.is_floor(trace_)) is_on_ground_ = true;
    if (!stops_on(stop_on::hard_landing) || is_swimming_) return false;

    const bool was_slowed = falling < 0 && velocity_.z > falling;
    const float jolt = (is_on_ground_ ? velocity_.z - falling : was_slowed ? falling : 0) * frame_time_;
    // The game's own measure of a fall that hurts.
    return jolt * jolt / 100 > 40 && end_at(origin_, stop_on::hard_landing);
  }

  bool meets_liquid() {
    if (!stops_on(stop_on::water | stop_on::slime | stop_on::lava) || velocity_.z * frame_time_ > 10) return false;
    const std::int32_t at_feet = around_.world.contents_at(origin_ - up_by(22));
    const int area = areas_.at(origin_);
    const auto event_if = [&](std::int32_t liquid, std::int32_t area_liquid, std::int32_t event) {
      return (at_feet & liquid) != 0 || areas_.holds(area, area_liquid) ? event & attempt_.stops : 0;
    };
    const std::int32_t events = event_if(contents::water, Area::Water, stop_on::water) |
                                event_if(contents::slime, Area::Slime, stop_on::slime) |
                                event_if(contents::lava, Area::Lava, stop_on::lava);
    if (events == 0) return false;
    end_at({area, origin_}, events);
    outcome_->contents = at_feet;
    return true;
  }

  bool meets_ground_or_gap(Vec3 before) {
    is_on_ground_ = around_.is_on_ground(origin_, stance_);
    const std::int32_t event = is_on_ground_ ? stop_on::landing : stop_on::leaving_ground;
    if (stops_on(event)) return end_at(origin_, event);
    if (is_on_ground_ || !stops_on(stop_on::gap)) return false;

    const Vec3 depths = origin_ - up_by(48 + physics_.barrier_height);
    const AreaTrace down = areas_.trace(origin_, depths, posture::crouching);
    const bool is_gap = down.starts_solid == 0 && down.end.z < origin_.z - physics_.step_height - 1 &&
                        (around_.world.contents_at(depths) & contents::water) == 0;
    return is_gap && end_at(before, stop_on::gap);
  }

  const Surroundings& around_;
  const Areas& areas_;
  const Physics& physics_;
  const Attempt& attempt_;
  float frame_time_;

  int frame_ = 0;
  int first_frame_for_steps_ = 0;
  Vec3 origin_;
  Vec3 velocity_;
  std::int32_t stance_;
  bool is_on_ground_;
  bool is_swimming_ = false;
  AreaTrace trace_;
  std::optional<Outcome> outcome_;
};

}  // namespace

std::optional<Outcome> predict(const Surroundings& surroundings, const Attempt& attempt) {
  return Rehearsal(surroundings, attempt).run();
}

}  // namespace mesquite::games::quake3::bots
