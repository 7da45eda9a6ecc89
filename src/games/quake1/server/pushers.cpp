// Doors, lifts and trains. Nothing stops them but a creature that they cannot move, and each has its own clock, which
// stands still while it is blocked.
#include <algorithm>

#include "games/quake1/server/entities.hpp"
#include "games/quake1/server/physics.hpp"
#include "games/quake1/server/sliding.hpp"

namespace mesquite::games::quake1 {
namespace {

bool overlap(const Box& a, const Box& b) {
  return a.low.x < b.high.x && a.low.y < b.high.y && a.low.z < b.high.z && a.high.x > b.low.x && a.high.y > b.low.y &&
         a.high.z > b.low.z;
}

// One go at moving a pusher, which can be undone.
class Push {
 public:
  Push(Server& server, Entity pusher, float seconds)
      : server_(server),
        pusher_(pusher),
        body_(server[pusher]),
        seconds_(seconds),
        distance_(body_.velocity * seconds) {}

  void attempt() {
    const Box destination = body_.bounds + distance_;
    moved_.emplace_back(pusher_, body_.origin);
    body_.origin += distance_;
    place(server_, pusher_);
    server_.level.machine.spend(server_.entity_count());
    for (std::size_t number = 1; number < server_.entity_count(); ++number) {
      const Entity entity = entity_numbered(number);
      if (is_involved(entity, destination) && !carry(entity)) return give_way_to(entity);
    }
  }

 private:
  bool is_involved(Entity entity, const Box& destination) const {
    const Body& body = server_[entity];
    const Motion motion = body.motion();
    if (motion == Motion::None || motion == Motion::Push || motion == Motion::NoClip || server_.is_free(entity))
      return false;
    const bool rides = body.has(Flag::OnGround) && body.groundentity == pusher_;
    return rides || (overlap(body.bounds, destination) && is_stuck(server_, entity));
  }

  // Returns whether it is out of the way.
  bool carry(Entity entity) {
    Body& body = server_[entity];
    if (body.motion() != Motion::Walk) body.set(Flag::OnGround, false);
    moved_.emplace_back(entity, body.origin);
    if (const Solidity solidity = body_.solidity(); solidity != Solidity::None && solidity != Solidity::Trigger) {
      body_.set(Solidity::None);
      shove(server_, entity, distance_);
      body_.set(solidity);
    }
    if (!is_stuck(server_, entity) || body.box.low.x == body.box.high.x) return true;
    if (body.solidity() != Solidity::None && body.solidity() != Solidity::Trigger) return false;
    // A corpse is crushed to a point.
    body.box.low = body.box.high = {0, 0, body.box.low.z};
    return true;
  }

  void give_way_to(Entity blocker) {
    server_[blocker].origin = moved_.back().second;
    arrive(server_, blocker);
    body_.origin = moved_.front().second;
    place(server_, pusher_);
    body_.ltime -= seconds_;
    if (body_.blocked != Function::None) {
      server_.globals().self = pusher_;
      server_.globals().other = blocker;
      server_.run(body_.blocked);
    }
    for (const auto& [entity, origin] : std::span(moved_).subspan(1)) {
      server_[entity].origin = origin;
      place(server_, entity);
    }
  }

  Server& server_;
  Entity pusher_;
  Body& body_;
  float seconds_;
  Vec3 distance_;
  std::vector<std::pair<Entity, Vec3>> moved_;  // With where each was. The pusher is first.
};

}  // namespace

void move_pusher(Server& server, Entity pusher) {
  Body& body = server[pusher];
  const float before = body.ltime;
  const float due = body.nextthink;
  const double frame = server.level.frame_seconds;
  // It goes no further than its next thought, which is usually to stop.
  const float seconds = due < before + frame ? std::max(due - before, 0.0F) : static_cast<float>(frame);
  body.ltime += seconds;
  if (seconds != 0 && body.velocity != Vec3{}) Push(server, pusher, seconds).attempt();
  if (due > before && due <= body.ltime) {
    body.nextthink = 0;
    server.run(body.think, pusher);
  }
}

}  // namespace mesquite::games::quake1
