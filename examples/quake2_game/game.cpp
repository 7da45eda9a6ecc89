// A whole Quake II game, as small as it can be: a shooting gallery. Players walk, shoot barrels for points, open doors
// by standing near them, and leave by the exits. docs/quake2-library.md goes with it.
//
// It knows these classes of entity, so it can be played on the game's own maps:
//   info_player_start   "origin", "angle", and the "targetname" by which an exit names it
//   misc_explobox       "origin"
//   func_door           "model", and the "style" of the area portal that it shuts
//   trigger_changelevel "model", "map"
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <numbers>
#include <string>
#include <string_view>

#include "games/quake2/abi/game_api.hpp"
#include "games/quake2/protocol/messages.hpp"

namespace gallery {

using namespace mesquite;
using namespace mesquite::games::quake2;
namespace api = mesquite::games::quake2::abi;

constexpr int most_players = 16;
constexpr int most_things = 512;
constexpr int chat = static_cast<int>(PrintLevel::Chat);

enum class Role { None, Player, Start, Barrel, Door, Exit };

// The engine knows how a player and a thing begin. The rest is the game's own.
struct Player {
  api::Player shared;
  std::array<char, 16> name{};
  bool was_firing = false;
};

struct Thing {
  api::Entity shared;
  Role role = Role::None;
  int portal = 0;
  std::array<char, 64> label{};  // A start's name, or where an exit leads.
};

// Neither part holds an address that is needed again, so saving is writing its bytes.
struct Campaign {
  std::array<Player, most_players> players;
  std::array<char, 64> start_name{};
};

struct Game {
  api::Imports engine{};
  api::Exports exports{};
  Campaign campaign;
  std::array<Thing, most_things> things;
  const api::Entity* mover = nullptr;
  bool is_leaving = false;
};

// The engine's calls carry no context. Mesquite loads a copy of the library for each game, so this is not shared.
Game game;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)
const api::Imports& engine = game.engine;

int number_of(const api::Entity* entity) {
  return static_cast<int>(reinterpret_cast<const Thing*>(entity) - game.things.data());
}
Thing& thing_of(const api::Entity* entity) { return game.things[number_of(entity)]; }
Player& player_of(const api::Entity* entity) { return game.campaign.players[number_of(entity) - 1]; }
int player_slots() { return static_cast<int>(engine.variable("maxclients", "1", 0)->number); }

template <std::size_t size>
void copy_text(std::array<char, size>& to, std::string_view text) {
  to = {};
  text.copy(to.data(), size - 1);
}

// Levels

// The value that follows a key in the text of an entity, or in user info.
std::string value_in(std::string_view text, const std::string& opening, char closing) {
  const std::size_t key = text.find(opening);
  if (key == std::string_view::npos) return {};
  text.remove_prefix(key + opening.size());
  return std::string(text.substr(0, text.find(closing)));
}

void spawn_thing(std::string_view text) {
  const auto value = [&](const std::string& key) { return value_in(text, '"' + key + "\" \"", '"'); };
  const std::string kind = value("classname");
  const Role role = kind == "info_player_start"     ? Role::Start
                    : kind == "misc_explobox"       ? Role::Barrel
                    : kind == "func_door"           ? Role::Door
                    : kind == "trigger_changelevel" ? Role::Exit
                                                    : Role::None;
  if (role == Role::None) return;
  if (game.exports.entity_count == most_things) engine.fail("The map has more than %d things", most_things);

  Thing& thing = game.things[game.exports.entity_count++] = {.shared = {.is_in_use = 1}, .role = role};
  api::Entity& entity = thing.shared;
  std::string origin = value("origin");
  char* rest = origin.data();
  for (int axis = 0; axis < 3; ++axis) entity.state.origin[axis] = std::strtof(rest, &rest);
  copy_text(thing.label, value(role == Role::Exit ? "map" : "targetname"));
  if (role == Role::Start) {
    entity.state.angles.y = std::strtof(value("angle").c_str(), nullptr);
  } else if (role == Role::Barrel) {
    engine.set_model(&entity, "models/objects/barrels/tris.md2");
    entity.box = {{-16, -16, 0}, {16, 16, 40}};
    entity.solidity = api::Solidity::Box;
  } else {
    engine.set_model(&entity, value("model").c_str());  // A part of the map also gives it its box.
    thing.portal = static_cast<int>(std::strtol(value("style").c_str(), nullptr, 10));
    entity.solidity = role == Role::Door ? api::Solidity::Brushes : api::Solidity::Trigger;
    entity.flags.set(api::EntityFlag::Unsent, role == Role::Exit);
  }
  engine.link(&entity);
}

void connect_players() {
  for (int slot = 0; slot < player_slots(); ++slot)
    game.things[slot + 1].shared.player = &game.campaign.players[slot].shared;
}

void spawn_level(const char* /*map*/, char* entities, const char* start_name) {
  game.things = {};
  game.things[0].shared.is_in_use = 1;
  game.exports.entity_count = 1 + player_slots();
  game.is_leaving = false;
  copy_text(game.campaign.start_name, start_name);
  connect_players();

  engine.set_config_string(config::title, "The Gallery");
  engine.set_config_string(config::sky, "unit1_");
  engine.set_config_string(config::player_slots, engine.variable("maxclients", "1", 0)->text);
  engine.set_config_string(config::status_bar, "xr -50 yt 2 num 3 14");  // The score, in the corner.
  for (int style = 0; style < 64; ++style) engine.set_config_string(config::light_styles + style, "m");
  engine.sound_number("weapons/blastf1a.wav");

  for (std::string_view rest = entities; !rest.empty();) {
    const std::size_t end = std::min(rest.find('}'), rest.size() - 1);
    spawn_thing(rest.substr(0, end));
    rest.remove_prefix(end + 1);
  }
}

template <class Visit>
void for_each_in(const Box& box, api::Sought sought, Role role, const Visit& visit) {
  std::array<api::Entity*, most_things> found{};
  const int count = engine.entities_in(&box.low, &box.high, found.data(), most_things, sought);
  for (int i = 0; i < count; ++i) {
    if (thing_of(found[i]).role == role) visit(thing_of(found[i]));
  }
}

// Once someone is near, it rises by its own height, and stays there.
void work_door(Thing& door) {
  api::Entity& entity = door.shared;
  bool is_moving = entity.state.origin.z > 0;
  for_each_in(entity.reach.widened({48, 48, 0}), api::Sought::Solids, Role::Player, [&](Thing&) { is_moving = true; });
  if (!is_moving || entity.state.origin.z >= entity.size.z) return;
  engine.set_portal(door.portal, 1);
  entity.state.origin.z += 32;
  engine.link(&entity);
}

void run_frame() {
  for (Thing& thing : game.things) {
    thing.shared.state.old_origin = thing.shared.state.origin;
    if (thing.role == Role::Door) work_door(thing);
  }
}

// Players

void change_user_info(api::Entity* entity, char* info) {
  Player& player = player_of(entity);
  copy_text(player.name, value_in(info, "\\name\\", '\\'));
  const std::string look = std::string(player.name.data()) + "\\male/grunt";
  engine.set_config_string(config::players + number_of(entity) - 1, look.c_str());
}

api::Bool admit(api::Entity* /*entity*/, char* info) {
  const std::string_view password = engine.variable("password", "", 0)->text;
  if (password.empty() || password == value_in(info, "\\password\\", '\\')) return 1;
  std::snprintf(info, api::user_info_size, "\\rejmsg\\That is not the password.");
  return 0;
}

void enter(api::Entity* entity) {
  PlayerState& state = entity->player->state;
  // A restored game has the player's body already.
  if (entity->is_in_use == 0) {
    const auto start = std::ranges::find_if(game.things, [](const Thing& thing) {
      return thing.role == Role::Start && thing.label == game.campaign.start_name;
    });
    if (start == game.things.end()) engine.fail("The map has no start \"%s\"", game.campaign.start_name.data());
    state = {.move = {.origin = eighths_of(start->shared.state.origin), .gravity = 800},
             .view_angles = start->shared.state.angles,
             .fov = 90,
             .stats = state.stats};
    state.stats[stat::health] = 100;
    thing_of(entity).role = Role::Player;
    entity->is_in_use = 1;
    entity->solidity = api::Solidity::Box;
    entity->state.origin = start->shared.state.origin;
    entity->state.models[0] = EntityState::players_own_model;
    entity->state.skin = number_of(entity) - 1;
  }
  // A client's own angles start from zero.
  for (int axis = 0; axis < 3; ++axis) state.move.delta_angles[axis] = short_angle(state.view_angles[axis]);
  engine.link(entity);
}

void leave(api::Entity* entity) {
  engine.unlink(entity);
  player_of(entity) = {};
  thing_of(entity) = {.shared = {.player = entity->player}};
}

void shoot(api::Entity* shooter) {
  PlayerState& state = shooter->player->state;
  const Vec3 radians = state.view_angles * (std::numbers::pi_v<float> / 180);
  const Vec3 aim =
      Vec3{std::cos(radians.y), std::sin(radians.y), 0} * std::cos(radians.x) - Vec3{0, 0, std::sin(radians.x)};
  const Vec3 eye = shooter->state.origin + state.view_offset;
  const Vec3 far = eye + aim * 8192;
  const api::Trace trace = engine.sweep(&eye, nullptr, nullptr, &far, shooter, contents::stop_shots);
  engine.sound(shooter, 1, engine.sound_number("weapons/blastf1a.wav"), 1, 1, 0);

  engine.write_byte(message::TempEntity::code);
  engine.write_byte(static_cast<int>(TempKind::Gunshot));
  engine.write_point(&trace.end);
  engine.write_direction(&trace.face.plane.normal);
  engine.send(&eye, api::Audience::InSight);

  if (thing_of(trace.entity).role != Role::Barrel) return;
  engine.unlink(trace.entity);
  thing_of(trace.entity) = {};
  ++state.stats[stat::frags];
  engine.print_in_centre(shooter, "A hit!");
}

void move(api::Entity* entity, UserCommand* command) {
  PlayerState& state = entity->player->state;
  game.mover = entity;
  api::PlayerMove move{.state = state.move, .command = *command, .contents_at = engine.contents_at};
  move.state.origin = eighths_of(entity->state.origin);
  move.sweep = [](const Vec3* start, const Vec3* low, const Vec3* high, const Vec3* end) {
    return engine.sweep(start, low, high, end, &thing_of(game.mover).shared, contents::stop_players);
  };
  engine.move_player(&move);
  state.move = move.state;
  state.view_angles = move.view_angles;
  state.view_offset.z = move.view_height;
  entity->state.origin = units_of(move.state.origin);
  entity->state.angles.y = move.view_angles.y;
  entity->box = move.box;
  engine.link(entity);

  Player& player = player_of(entity);
  const bool is_firing = command->buttons.has(CommandButton::Attack);
  if (is_firing && !player.was_firing) shoot(entity);
  player.was_firing = is_firing;

  for_each_in(entity->reach, api::Sought::Triggers, Role::Exit, [](Thing& exit) {
    if (!game.is_leaving) engine.add_commands(("gamemap \"" + std::string(exit.label.data()) + "\"\n").c_str());
    game.is_leaving = true;
  });
}

void obey_player(api::Entity* entity) {
  if (std::string_view(engine.word(0)) == "say")
    engine.print_to_all(chat, "%s: %s\n", player_of(entity).name.data(), engine.arguments());
}

void obey_operator() {
  if (std::string_view(engine.word(1)) != "barrels") return;
  engine.print("%d barrels are left.\n", static_cast<int>(std::ranges::count(game.things, Role::Barrel, &Thing::role)));
}

// Saves

template <class Part>
void transfer(const char* path, Part& part, bool is_writing) {
  std::FILE* const file = std::fopen(path, is_writing ? "wb" : "rb");
  if (file == nullptr) return engine.fail("Cannot open %s", path);
  const std::size_t count =
      is_writing ? std::fwrite(&part, sizeof part, 1, file) : std::fread(&part, sizeof part, 1, file);
  if (std::fclose(file) != 0 || count != 1) engine.fail("The save is incomplete");
}

// The engine has forgotten where everything is.
void read_level(const char* path) {
  transfer(path, game.things, false);
  connect_players();
  for (Thing& thing : game.things) engine.link(&thing.shared);
}

void start() {
  if (player_slots() > most_players) engine.force_variable("maxclients", std::to_string(most_players).c_str());
}

}  // namespace gallery

extern "C" [[gnu::visibility("default")]] gallery::api::Exports* GetGameAPI(const gallery::api::Imports* imports) {
  using namespace gallery;
  game.engine = *imports;
  game.exports = {.version = api::version,
                  .start = start,
                  .stop = [] {},
                  .spawn_level = spawn_level,
                  .write_game = [](const char* path, api::Bool) { transfer(path, game.campaign, true); },
                  .read_game = [](const char* path) { transfer(path, game.campaign, false); },
                  .write_level = [](const char* path) { transfer(path, game.things, true); },
                  .read_level = read_level,
                  .admit = admit,
                  .enter = enter,
                  .change_user_info = change_user_info,
                  .leave = leave,
                  .obey_player = obey_player,
                  .move = move,
                  .run_frame = run_frame,
                  .obey_operator = obey_operator,
                  .entities = &game.things[0].shared,
                  .entity_size = sizeof(Thing),
                  .entity_room = most_things};
  return &game.exports;
}
