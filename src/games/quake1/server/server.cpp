#include "games/quake1/server/server.hpp"

#include <fmt/core.h>

#include "games/quake1/protocol/values.hpp"
#include "games/quake1/server/builtins.hpp"

namespace mesquite::games::quake1 {
namespace {

constexpr auto default_values = std::to_array<brush::DefaultValue>({
    {"skill", "1"},
    {"deathmatch", "0"},
    {"coop", "0"},
    {"teamplay", "0"},
    {"fraglimit", "0"},
    {"timelimit", "0"},
    {"samelevel", "0"},
    {"noexit", "0"},
    {"nomonsters", "0"},
    {"pausable", "1"},
    {"developer", "0"},
    {"hostname", "Mesquite"},
    {"sv_gravity", "800"},
    {"sv_friction", "4"},
    {"edgefriction", "2"},
    {"sv_stopspeed", "100"},
    {"sv_maxspeed", "320"},
    {"sv_accelerate", "10"},
    {"sv_maxvelocity", "2000"},
    {"sv_nostep", "0"},
    {"sv_aim", "1"},
    {"sv_cheats", "0"},
    {"sv_protocol", "0"},
    {"temp1", "0"},
    {"gamecfg", "0"},
    {"savedgamecfg", "0"},
    {"scratch1", "0"},
    {"scratch2", "0"},
    {"scratch3", "0"},
    {"scratch4", "0"},
    {"saved1", "0"},
    {"saved2", "0"},
    {"saved3", "0"},
    {"saved4", "0"},
});

std::shared_ptr<const vm::quakec::Program> checked_program(const Assets& assets) {
  std::shared_ptr<const vm::quakec::Program> program = assets.program();
  const formats::quake::Progs& progs = program->progs();
  if (progs.header_checksum != shared_memory_checksum || progs.globals.size() < sizeof(Globals) ||
      4 * progs.entity_words < sizeof(Body)) {
    throw DataError(progs.file.name,
                    fmt::format("its system fields have the checksum {}, and Quake's have {}", progs.header_checksum,
                                shared_memory_checksum),
                    "It may be for QuakeWorld or Hexen II. Use a program for Quake.");
  }
  return program;
}

std::optional<std::uint32_t> field_named(const vm::quakec::Machine& machine, std::string_view name) {
  const auto* const field = machine.program().field(name);
  return field != nullptr ? std::optional(field->word) : std::nullopt;
}

}  // namespace

std::span<const brush::DefaultValue> server_variables() { return default_values; }

Level::Level(const Assets& assets, std::string_view map)
    : name(map_name(map)),
      machine(checked_program(assets)),
      gravity_field(field_named(machine, "gravity")),
      alpha_field(field_named(machine, "alpha")),
      scale_field(field_named(machine, "scale")),
      more_items_field(field_named(machine, "items2")),
      models(1),
      model_texts(1),
      slots(1),
      light_styles(light_style_count) {
  const Model world = assets.model(map_path(name));
  if (!world.bsp) throw DataError(map_path(name), "it is not a map", "Name another.");
  if (world.bsp->map.parts.size() >= max_precached)
    throw DataError(world.bsp->map.file.name, fmt::format("it has more parts than the limit of {}", max_precached),
                    "Join some.");
  for (std::uint32_t part = 0; part < world.bsp->map.parts.size(); ++part) {
    model_names.add(part == 0 ? map_path(name) : fmt::format("*{}", part));
    model_texts.push_back(machine.keep_text(model_names.names().back()));
    models.push_back({world.bsp, part});
  }
  areas = brush::AreaTree(world.bsp->map.parts[0].bounds.widened(all_axes(1)));
}

Server::Server(std::shared_ptr<const Assets> game_assets, brush::Variables first_variables, std::size_t player_slots,
               std::string_view map)
    : assets(std::move(game_assets)),
      variables(std::move(first_variables)),
      clients(player_slots),
      level(*assets, map) {
  set_variable("registered", assets->is_registered() ? "1" : "0");
}

void Server::run(Function function) { call_with_builtins(*this, function); }

void Server::run(Function function, Entity self, Entity other) {
  globals().self = self;
  globals().other = other;
  globals().time = static_cast<float>(level.time);
  run(function);
}

void Server::set_variable(std::string_view name, std::string_view value) {
  variables.set(name, value);
  physics = {.gravity = variables.number("sv_gravity"),
             .friction = variables.number("sv_friction"),
             .edge_friction = variables.number("edgefriction"),
             .stop_speed = variables.number("sv_stopspeed"),
             .top_speed = variables.number("sv_maxspeed"),
             .acceleration = variables.number("sv_accelerate"),
             .top_velocity = std::abs(variables.number("sv_maxvelocity")),
             .climbs_steps = variables.number("sv_nostep") == 0,
             .lean = variables.number("cl_rollangle"),
             .lean_speed = variables.number("cl_rollspeed")};
}

void Server::report(std::string_view text) {
  constexpr std::size_t most_in_a_frame = 64 << 10;
  if (reports.size() < most_in_a_frame) reports += text.substr(0, max_message_text);
}

void Server::announce(std::string_view text) {
  if (!clients.front().is_local) report(text);
  for (Client& client : clients) {
    if (client.stage == Client::Stage::Playing && client.unsealed.size() < max_backlog)
      write(client.unsealed, message::Print{std::string(text)});
  }
}

}  // namespace mesquite::games::quake1
