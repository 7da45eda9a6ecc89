#include "games/quake1/server/sliding.hpp"

#include <algorithm>

#include "games/quake1/server/entities.hpp"

namespace mesquite::games::quake1 {
namespace {

constexpr int most_bumps = 4;

// The planes that a slider has met since it last made any headway.
class Corner {
 public:
  explicit Corner(Vec3 arriving_velocity) : arriving_(arriving_velocity) {}

  void add(Vec3 normal) { normals_[count_++] = normal; }

  // Along one plane if that clears the others, or else along the crease between two.
  std::optional<Vec3> way_out(Vec3 velocity) const {
    const std::span normals(normals_.data(), count_);
    for (const Vec3& along : normals) {
      const Vec3 tried = deflected(arriving_, along);
      if (std::ranges::none_of(normals, [&](const Vec3& other) { return &other != &along && dot(tried, other) < 0; }))
        return tried;
    }
    if (count_ != 2) return std::nullopt;
    const Vec3 crease = cross(normals[0], normals[1]);
    return crease * dot(crease, velocity);
  }

 private:
  Vec3 arriving_;
  std::array<Vec3, most_bumps> normals_;
  std::size_t count_ = 0;
};

}  // namespace

Vec3 deflected(Vec3 velocity, Vec3 normal, float bounce) {
  const auto settled = [](float speed) { return std::abs(speed) < 0.1 ? 0 : speed; };
  const Vec3 result = velocity - normal * (dot(velocity, normal) * bounce);
  return {settled(result.x), settled(result.y), settled(result.z)};
}

Trace shove(Server& server, Entity entity, Vec3 distance) {
  Body& body = server[entity];
  const bool is_ghostly = body.solidity() == Solidity::None || body.solidity() == Solidity::Trigger;
  const Obstacles obstacles = body.motion() == Motion::Missile ? Obstacles::ForMissile
                              : is_ghostly                     ? Obstacles::MapOnly
                                                               : Obstacles::All;
  const Trace trace = sweep_to(server, entity, body.origin + distance, obstacles);
  body.origin = trace.end;
  arrive(server, entity);
  if (trace.entity) collide(server, entity, *trace.entity);
  return trace;
}

Slide slide(Server& server, Entity entity, float seconds) {
  Body& body = server[entity];
  const Vec3 first_velocity = body.velocity;
  Slide result;
  Corner corner(first_velocity);
  for (int bump = 0; bump < most_bumps && body.velocity != Vec3{}; ++bump) {
    const Trace trace = sweep_to(server, entity, body.origin + body.velocity * seconds);
    std::optional<Vec3> onward;
    if (!trace.is_all_solid) {
      if (trace.fraction > 0) {
        body.origin = trace.end;
        corner = Corner(body.velocity);
      }
      if (trace.is_clear()) break;

      result.met_floor |= is_floor(trace.plane);
      if (is_floor(trace.plane) && server[*trace.entity].solidity() == Solidity::Map) body.land_on(*trace.entity);
      if (trace.plane.normal.z == 0) result.wall = trace.plane.normal;
      collide(server, entity, *trace.entity);
      if (server.is_free(entity)) break;

      seconds -= seconds * trace.fraction;
      corner.add(trace.plane.normal);
      onward = corner.way_out(body.velocity);
    }
    result.is_jammed = !onward;
    // Turning back would make it shiver in a sloping corner.
    body.velocity = onward && dot(*onward, first_velocity) > 0 ? *onward : Vec3{};
  }
  return result;
}

}  // namespace mesquite::games::quake1
