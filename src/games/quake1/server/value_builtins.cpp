// Builtins for arithmetic, text, variables and finding faults.
#include <fmt/core.h>

#include "base/degrees.hpp"
#include "base/text.hpp"
#include "games/brush/script.hpp"
#include "games/quake1/server/builtins.hpp"
#include "games/quake1/server/entities.hpp"
#include "games/quake1/server/properties.hpp"

namespace mesquite::games::quake1 {
namespace {

void makevectors(Server& server, Vec3 angles) {
  const auto [forward, right, up] = axes_of(angles);
  server.globals().v_forward = forward;
  server.globals().v_right = right;
  server.globals().v_up = up;
}

float random(Server& server) { return server.random.fraction(); }
double vlen(Server& /*server*/, Vec3 vector) { return std::sqrt(precise_dot(vector, vector)); }

Vec3 normalize(Server& server, Vec3 vector) {
  const double size = vlen(server, vector);
  const auto scaled = [&](float part) { return static_cast<float>(part * (1 / size)); };
  return size == 0 ? Vec3{} : Vec3{scaled(vector.x), scaled(vector.y), scaled(vector.z)};
}

float whole_degrees(double x, double y) {
  const float degrees = std::trunc(static_cast<float>(degrees_towards(x, y))) + 0;
  return degrees < 0 ? degrees + 360 : degrees;
}

float vectoyaw(Server& /*server*/, Vec3 vector) { return whole_degrees(vector.x, vector.y); }

// Its pitch is positive upwards, as a model's is.
Vec3 vectoangles(Server& /*server*/, Vec3 vector) {
  if (vector.x == 0 && vector.y == 0) return {vector.z > 0 ? 90.0F : 270.0F, 0, 0};
  return {whole_degrees(length(flattened(vector)), vector.z), whole_degrees(vector.x, vector.y), 0};
}

int rint(Server& /*server*/, float number) { return rounded(number); }
float floor(Server& /*server*/, float number) { return std::floor(number); }
float ceil(Server& /*server*/, float number) { return std::ceil(number); }
float fabs(Server& /*server*/, float number) { return std::abs(number); }

std::string ftos(Server& server, float number) {
  server.level.machine.spend(100);
  return number == static_cast<float>(truncated(number)) ? std::to_string(truncated(number))
                                                         : fmt::format("{:5.1f}", number);
}

std::string vtos(Server& server, Vec3 vector) {
  server.level.machine.spend(300);
  return fmt::format("'{:5.1f} {:5.1f} {:5.1f}'", vector.x, vector.y, vector.z);
}

float cvar(Server& server, std::string_view name) { return server.variables.number(name); }

void cvar_set(Server& server, std::string_view name, std::string_view value) {
  if (server.variables.text(name) == value) return;
  server.level.machine.spend(1000);
  server.set_variable(name, value);
  if (server.for_console.size() < max_backlog)
    server.for_console += fmt::format("adopt {} {}\n", brush::in_quotes(name), brush::in_quotes(value));
}

void localcmd(Server& server, const Joined& text) {
  constexpr std::size_t most_in_a_frame = 64 << 10;
  if (server.orders.size() < most_in_a_frame) server.orders += text.text;
}

// Every player who reaches the exit asks.
void changelevel(Server& server, std::string_view map) {
  if (!std::exchange(server.level.is_ending, true))
    server.orders += fmt::format("\nchangelevel {}\n", brush::in_quotes(map));
}

// Mods ask before they use another engine's additions.
bool checkextension(Server& /*server*/) { return false; }

void error(Server& server, const Joined& text) {
  server.level.machine.fault("it stops with the error: " + printable(trim(text.text)));
}

void stop(Server& server) { server.level.machine.fault("it reaches a break statement"); }

void objerror(Server& server, const Joined& text) {
  const Entity self = server.globals().self;
  server.report(fmt::format("Removed a {}: {}\n", server.text(server[self].classname), trim(text.text)));
  remove(server, self);
}

void dprint(Server& server, const Joined& text) {
  if (server.variables.number("developer") != 0) server.report(text.text);
}

void eprint(Server& server, Entity entity) {
  server.level.machine.spend(100 * server.level.machine.program().progs().field_definitions.size());
  server.report(describe_entity(server, entity));
}

void coredump(Server& server) {
  for (std::size_t number = 0; number < server.entity_count(); ++number) eprint(server, entity_numbered(number));
}

// In place of every statement from here on, it says where the program is.
void traceon(Server& server) { server.report("traceon:" + server.level.machine.call_trace() + '\n'); }
void traceoff(Server& server) { server.report("traceoff:" + server.level.machine.call_trace() + '\n'); }

constexpr std::array value_table{
    builtin<makevectors>(1),     builtin<stop>(6),         builtin<random>(7),       builtin<normalize>(9),
    builtin<error>(10),          builtin<objerror>(11),    builtin<vlen>(12),        builtin<vectoyaw>(13),
    builtin<dprint>(25),         builtin<ftos>(26),        builtin<vtos>(27),        builtin<coredump>(28),
    builtin<traceon>(29),        builtin<traceoff>(30),    builtin<eprint>(31),      builtin<rint>(36),
    builtin<floor>(37),          builtin<ceil>(38),        builtin<fabs>(43),        builtin<cvar>(45),
    builtin<localcmd>(46),       builtin<vectoangles>(51), builtin<changelevel>(70), builtin<cvar_set>(72),
    builtin<checkextension>(99),
};

}  // namespace

std::span<const Builtin> value_builtins() { return value_table; }

}  // namespace mesquite::games::quake1
