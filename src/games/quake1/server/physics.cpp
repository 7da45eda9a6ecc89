#include "games/quake1/server/physics.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/quake1/server/entities.hpp"
#include "games/quake1/server/sliding.hpp"

namespace mesquite::games::quake1 {
namespace {

float frame_seconds(const Server& server) { return static_cast<float>(server.level.frame_seconds); }

void limit_velocity(const Server& server, Body& body) {
  for (int axis = 0; axis < 3; ++axis) {
    if (!std::isfinite(body.origin[axis])) body.origin[axis] = 0;
    float& speed = body.velocity[axis];
    speed = std::isnan(speed) ? 0 : std::clamp(speed, -server.physics.top_velocity, server.physics.top_velocity);
  }
}

void fall(Server& server, Entity entity) {
  const float own = server.optional_field(entity, server.level.gravity_field);
  float& speed = server[entity].velocity.z;
  speed = static_cast<float>(speed - (own != 0 ? own : 1) * server.physics.gravity * server.level.frame_seconds);
}

// Out of water, the level becomes the contents, which is negative. Programs have grown up around that.
void splash_at_surface(Server& server, Entity entity) {
  Body& body = server[entity];
  const std::int32_t found = contents_at(server, body.origin);
  const bool is_new = body.watertype == 0;
  if (!is_new && is_liquid(found) == (body.watertype == contents::empty))
    emit_sound(server, entity, 0, "misc/h2ohit1.wav");
  const bool is_wet = is_new || is_liquid(found);
  body.watertype = static_cast<float>(is_wet ? found : contents::empty);
  body.waterlevel = static_cast<float>(is_wet ? 1 : found);
}

// From 0 when dry, through feet and waist, to 3 when the eyes are under.
void measure_immersion(const Server& server, Body& body) {
  body.waterlevel = 0;
  body.watertype = contents::empty;
  for (const float height : {body.box.low.z + 1, body.box.centre().z, body.view_ofs.z}) {
    const std::int32_t found = contents_at(server, body.origin + Vec3{0, 0, height});
    if (!is_liquid(found)) return;
    if (body.waterlevel++ == 0) body.watertype = static_cast<float>(found);
  }
}

void move_projectile(Server& server, Entity entity) {
  Body& body = server[entity];
  if (!think_if_due(server, entity) || body.has(Flag::OnGround)) return;
  limit_velocity(server, body);
  if (body.motion() != Motion::Fly && body.motion() != Motion::Missile) fall(server, entity);
  body.angles += body.avelocity * frame_seconds(server);
  const Trace trace = shove(server, entity, body.velocity * frame_seconds(server));
  if (trace.is_clear() || server.is_free(entity)) return;

  const bool bounces = body.motion() == Motion::Bounce;
  body.velocity = deflected(body.velocity, trace.plane.normal, bounces ? 1.5F : 1);
  if (is_floor(trace.plane) && (!bounces || body.velocity.z < 60)) {
    body.land_on(*trace.entity);
    body.velocity = body.avelocity = {};
  }
  splash_at_surface(server, entity);
}

// A monster's own steps are taken as it thinks. This is for when it has leapt or lost its footing.
void move_monster(Server& server, Entity entity) {
  Body& body = server[entity];
  if (!body.is_supported()) {
    const bool is_fast = body.velocity.z < server.physics.gravity * -0.1;
    fall(server, entity);
    limit_velocity(server, body);
    slide(server, entity, frame_seconds(server));
    arrive(server, entity);
    if (is_fast && body.has(Flag::OnGround)) emit_sound(server, entity, 0, "demon/dland2.wav");
  }
  think_if_due(server, entity);
  splash_at_surface(server, entity);
}

void move_ghost(Server& server, Entity entity) {
  if (!think_if_due(server, entity)) return;
  Body& body = server[entity];
  body.angles += body.avelocity * frame_seconds(server);
  body.origin += body.velocity * frame_seconds(server);
  place(server, entity);
}

// As a player does. Returns whether it is still there.
bool move_under_control(Server& server, Entity entity) {
  Body& body = server[entity];
  const Motion motion = body.motion();
  limit_velocity(server, body);
  if (motion == Motion::Toss || motion == Motion::Bounce || motion == Motion::Gib || motion == Motion::Missile) {
    move_projectile(server, entity);
  } else if (!think_if_due(server, entity)) {
    return false;
  } else if (motion == Motion::Walk) {
    measure_immersion(server, body);
    if (body.waterlevel < 2 && !body.has(Flag::LeavingWater)) fall(server, entity);
    walk(server, entity);
  } else if (motion == Motion::Fly) {
    slide(server, entity, frame_seconds(server));
  } else if (motion == Motion::NoClip) {
    body.origin += body.velocity * frame_seconds(server);
  }
  arrive(server, entity);
  return true;
}

void move_player(Server& server, Entity entity) {
  server.run(server.globals().player_pre_think, entity, server.globals().other);
  if (move_under_control(server, entity))
    server.run(server.globals().player_post_think, entity, server.globals().other);
}

void move(Server& server, Entity entity) {
  switch (server[entity].motion()) {
    case Motion::None: think_if_due(server, entity); return;
    case Motion::Walk: move_under_control(server, entity); return;
    case Motion::Step: return move_monster(server, entity);
    case Motion::Push: return move_pusher(server, entity);
    case Motion::NoClip: return move_ghost(server, entity);
    case Motion::Fly:
    case Motion::Toss:
    case Motion::Missile:
    case Motion::Bounce:
    case Motion::Gib: return move_projectile(server, entity);
  }
  server.level.machine.fault(fmt::format("a {} has movetype {}, which Quake does not",
                                         printable(server.text(server[entity].classname)), server[entity].movetype));
}

}  // namespace

void run_physics(Server& server, double seconds) {
  Globals& globals = server.globals();
  server.level.frame_seconds = seconds;
  server.run(globals.start_frame, Entity::World);
  // What is spawned meanwhile moves in this frame too, if its number is still to come.
  for (std::size_t number = 0; number < server.entity_count(); ++number) {
    const Entity entity = entity_numbered(number);
    if (server.is_free(entity)) continue;
    if (globals.force_retouch != 0) arrive(server, entity);
    if (const Client* const client = server.client_of(entity)) {
      if (client->stage == Client::Stage::Spawned || client->stage == Client::Stage::Playing)
        move_player(server, entity);
    } else {
      move(server, entity);
    }
  }
  if (globals.force_retouch != 0) globals.force_retouch = std::max(globals.force_retouch - 1, 0.0F);
  server.level.time += seconds;
}

}  // namespace mesquite::games::quake1
