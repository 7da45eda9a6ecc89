// Builtins that make, move, find and look for entities.
#include <fmt/core.h>

#include "base/text.hpp"
#include "games/quake1/server/builtins.hpp"
#include "games/quake1/server/collision.hpp"
#include "games/quake1/server/entities.hpp"
#include "games/quake1/server/monster_steps.hpp"

namespace mesquite::games::quake1 {
namespace {

// Returns whether it is new.
bool precache(Server& server, NameList& list, std::string_view name) {
  constexpr std::size_t longest_name = 255;
  if (list.find(name) != 0) return false;
  const vm::quakec::Machine& machine = server.level.machine;
  if (name.empty() || name.size() > longest_name) machine.fault("it precaches a name that is empty, or too long");
  if (!server.level.is_loading)
    machine.fault(fmt::format("it precaches {} after the level has begun", printable(name)));
  if (list.names().size() + 1 >= max_precached)
    machine.fault(fmt::format("it precaches more than the limit of {}", max_precached - 1));
  list.add(name);
  return true;
}

Text precache_sound(Server& server, Text name) {
  precache(server, server.level.sound_names, server.text(name));
  return name;
}

Text precache_model(Server& server, Text name) {
  Level& level = server.level;
  if (precache(server, level.model_names, server.text(name))) {
    level.models.push_back(server.assets->model(server.text(name), level.models[1]));
    level.model_texts.push_back(level.machine.keep_text(level.model_names.names().back()));
  }
  return name;
}

// It is for the compiler, which made the paks.
Text precache_file(Server& /*server*/, Text name) { return name; }

void setorigin(Server& server, Entity entity, Vec3 origin) {
  server[entity].origin = origin;
  place(server, entity);
}

void setsize(Server& server, Entity entity, Vec3 low, Vec3 high) {
  if (low.x > high.x || low.y > high.y || low.z > high.z)
    server.level.machine.fault("it gives an entity a size that is inside out");
  server[entity].box = {low, high};
  server[entity].size = high - low;
  place(server, entity);
}

// Every mesh is the same size to the original, and mods that never set another rely on that.
Box box_of(const Model& model) {
  if (model.bsp) return model.bsp->map.parts[model.part].bounds.widened(all_axes(1));
  if (model.mesh) return Box{}.widened(all_axes(16));
  if (!model.sprite) return {};
  const auto half = [](int side) { return static_cast<float>(side >> 1); };
  return Box{}.widened({half(model.sprite->width), half(model.sprite->width), half(model.sprite->height)});
}

void setmodel(Server& server, Entity entity, std::string_view name) {
  const std::uint16_t number = server.level.model_names.find(name);
  if (number == 0 && !name.empty())
    server.level.machine.fault(fmt::format("it uses {} without precaching it", printable(name)));
  server[entity].model = server.level.model_texts[number];
  server[entity].modelindex = number;
  const Box box = box_of(server.level.models[number]);
  setsize(server, entity, lowest(box.low, box.high), highest(box.low, box.high));
}

// The world, if there is none.
Entity next_that(Server& server, Entity after, const auto& is_wanted) {
  std::size_t number = number_of(after) + 1;
  while (number < server.entity_count() &&
         (server.is_free(entity_numbered(number)) || !is_wanted(entity_numbered(number))))
    ++number;
  server.level.machine.spend(2 * (number - number_of(after)));
  return number < server.entity_count() ? entity_numbered(number) : Entity::World;
}

Entity nextent(Server& server, Entity after) {
  return next_that(server, after, [](Entity) { return true; });
}

Entity find(Server& server, Entity after, Field field, std::string_view wanted) {
  return next_that(server, after, [&](Entity entity) {
    const auto name = vm::quakec::load<Text>(server.level.machine.fields_of(entity), static_cast<std::size_t>(field));
    if (name == Text::Empty) return wanted.empty();
    const std::string_view text = server.text(name);
    server.level.machine.spend(text.size() / 16);
    return text == wanted;
  });
}

Entity findradius(Server& server, Vec3 centre, float radius) {
  const auto is_within = [&](Entity entity) {
    return server[entity].solidity() != Solidity::None && length(server[entity].centre() - centre) <= radius;
  };
  Entity last = Entity::World;
  for (Entity entity; (entity = next_that(server, last, is_within)) != Entity::World; last = entity)
    server[entity].chain = last;
  return last;
}

void traceline(Server& server, Vec3 start, Vec3 end, int obstacles, Entity ignored) {
  const Trace trace = sweep(server, ignored, {}, start, end, Obstacles{obstacles});
  Globals& globals = server.globals();
  globals.trace_allsolid = trace.is_all_solid;
  globals.trace_startsolid = trace.starts_solid;
  globals.trace_inopen = trace.crosses_air;
  globals.trace_inwater = trace.crosses_liquid;
  globals.trace_fraction = trace.fraction;
  globals.trace_endpos = trace.end;
  globals.trace_plane = trace.plane;
  globals.trace_ent = trace.entity.value_or(Entity::World);
}

// Monsters can notice one player at a time, each for a tenth of a second.
Entity checkclient(Server& server) {
  Level& level = server.level;
  const formats::LitMap& map = level.bsp().map;
  const auto is_alive = [&](Entity player) { return !server.is_free(player) && server[player].health > 0; };
  if (level.time - level.noticed_at >= 0.1 || level.noticed_player == 0) {
    for (std::size_t tried = 0; tried < server.clients.size(); ++tried) {
      level.noticed_player = level.noticed_player % server.clients.size() + 1;
      if (const Entity next{level.noticed_player}; is_alive(next) && !server[next].has(Flag::Unnoticed)) break;
    }
    level.noticed_leaf = map.leaf_at(server[Entity{level.noticed_player}].eye());
    level.noticed_at = level.time;
  }
  const Entity player{level.noticed_player};
  if (!is_alive(player)) return Entity::World;
  level.machine.spend(map.leaves.size() / 32);
  formats::LeafSet visible;
  map.add_visible_from(level.noticed_leaf, visible);
  return visible.contains(map.leaf_at(server[server.globals().self].eye())) ? player : Entity::World;
}

// With sv_aim under 1, a shot is bent up or down towards the target that is most nearly ahead.
Vec3 aim(Server& server, Entity shooter) {
  constexpr float draws_aim = 2;
  const Body& body = server[shooter];
  const Vec3 ahead = server.globals().v_forward;
  const Vec3 muzzle = body.origin + Vec3{0, 0, 20};
  const bool has_team = server.variables.number("teamplay") != 0 && body.team > 0;
  const auto is_target = [&](Entity entity) {
    return entity != shooter && server[entity].takedamage == draws_aim &&
           !(has_team && server[entity].team == body.team);
  };
  const auto first_hit = [&](Vec3 end) {
    return sweep(server, shooter, {}, muzzle, end).entity.value_or(Entity::World);
  };

  float best_match = server.variables.number("sv_aim");
  if (best_match >= 1 || is_target(first_hit(muzzle + ahead * 2048))) return ahead;
  Vec3 direction = ahead;
  for (Entity target = Entity::World; (target = next_that(server, target, is_target)) != Entity::World;) {
    const float match = dot(normalised(server[target].centre() - muzzle), ahead);
    if (match < best_match || first_hit(server[target].centre()) != target) continue;
    best_match = match;
    const Vec3 offset = server[target].origin - body.origin;
    direction = normalised(flattened(ahead * dot(offset, ahead)) + Vec3{0, 0, offset.z});
  }
  return direction;
}

bool droptofloor(Server& server) {
  const Entity self = server.globals().self;
  const Trace drop = sweep_to(server, self, server[self].origin - Vec3{0, 0, 256});
  if (drop.is_clear() || drop.is_all_solid) return false;
  setorigin(server, self, drop.end);
  server[self].land_on(*drop.entity);
  return true;
}

bool walkmove(Server& server, float yaw, float distance) {
  const Entity self = server.globals().self;
  if (!server[self].is_supported() || !take_step(server, self, yaw, distance)) return false;
  arrive(server, self);
  return true;
}

void movetogoal(Server& server, float distance) { step_towards_goal(server, server.globals().self, distance); }
void change_yaw(Server& server) { turn_to_ideal_yaw(server[server.globals().self]); }
int pointcontents(Server& server, Vec3 point) { return contents_at(server, point); }

constexpr std::array world_table{
    builtin<setorigin>(2),       builtin<setmodel>(3),          builtin<setsize>(4),        builtin<spawn>(14),
    builtin<remove>(15),         builtin<traceline>(16),        builtin<checkclient>(17),   builtin<find>(18),
    builtin<precache_sound>(19), builtin<precache_model>(20),   builtin<findradius>(22),    builtin<walkmove>(32),
    builtin<droptofloor>(34),    builtin<has_firm_footing>(40), builtin<pointcontents>(41), builtin<aim>(44),
    builtin<nextent>(47),        builtin<change_yaw>(49),       builtin<movetogoal>(67),    builtin<precache_file>(68),
    builtin<precache_model>(75), builtin<precache_sound>(76),   builtin<precache_file>(77),
};

}  // namespace

std::span<const Builtin> world_builtins() { return world_table; }

}  // namespace mesquite::games::quake1
