#include "games/sector/hexen/world/scripts.hpp"

#include <fmt/core.h>

#include "games/sector/hexen/world/script_host.hpp"
#include "games/sector/hexen/world/specials.hpp"
#include "games/sector/hexen/world/task_list.hpp"

namespace mesquite::games::sector::hexen {
namespace {

using vm::acs::Parameters;
using vm::acs::ScriptId;

void launch(HexenLevel& level, ScriptId script, const Parameters& parameters, Trigger trigger, int delay) {
  add_task(level, ScriptTask{.thread = start(level.world.scripts, level.blueprint->program, script, parameters, delay),
                             .activator = trigger.actor != nullptr ? trigger.actor->id : ActorId{},
                             .line = trigger.line ? std::optional(trigger.line) : std::nullopt,
                             .from_back = trigger.side == Side::Back});
}

bool start_here(HexenLevel& level, int number, const Parameters& parameters, Trigger trigger, int delay) {
  const ScriptId script = level.blueprint->program.find(number);
  if (!script) {
    level.events.emplace_back(TextEvent{.text = fmt::format("THIS MAP HAS NO SCRIPT {}", number)});
    return false;
  }
  if (level.world.scripts.statuses[script].state != vm::acs::State::Inactive)
    return resume(level.world.scripts, script);
  launch(level, script, parameters, trigger, delay);
  return true;
}

bool defer(std::vector<DeferredScript>& deferred, const DeferredScript& script) {
  const auto is_same = [&](const DeferredScript& other) {
    return other.map == script.map && other.number == script.number;
  };
  if (std::ranges::any_of(deferred, is_same)) return false;
  const auto gap = std::ranges::find(deferred, 0, &DeferredScript::map);
  if (gap == deferred.end() && deferred.size() >= max_deferred_scripts)
    throw GameFault(fmt::format("more than {} scripts are waiting for other maps", max_deferred_scripts));
  (gap == deferred.end() ? deferred.emplace_back() : *gap) = script;
  return true;
}

}  // namespace

bool start_script(Level& level, int number, int map, const Parameters& parameters, Trigger trigger) {
  if (map == 0 || map == level.place.map) return start_here(hexen_of(level), number, parameters, trigger, 0);
  return defer(hexen_of(level).journey.deferred_scripts, {static_cast<std::uint8_t>(map), number, parameters});
}

void start_open_scripts(HexenLevel& level) {
  const auto& scripts = level.blueprint->program.scripts;
  for (const vm::acs::Script& script : scripts) {
    if (script.is_open) launch(level, scripts.id_of(script), {}, {}, tics_per_second);
  }
}

void start_deferred_scripts(HexenLevel& level) {
  for (DeferredScript& script : level.journey.deferred_scripts) {
    if (script.map != level.place.map) continue;
    start_here(level, script.number, script.parameters, {}, tics_per_second);
    script = {};
  }
}

bool suspend_script(HexenLevel& level, int number) {
  const ScriptId script = level.blueprint->program.find(number);
  return script && suspend(level.world.scripts, script);
}

bool terminate_script(HexenLevel& level, int number) {
  const ScriptId script = level.blueprint->program.find(number);
  return script && terminate(level.world.scripts, script);
}

Fate think(ScriptTask& script, HexenLevel& level) {
  ScriptHost host(level, {level.find(script.activator), script.line.value_or(LineId{}), back_if(script.from_back)});
  return take_turn(level.world.scripts, script.thread, level.blueprint->program, level.journey.script_globals, host)
             ? Fate::Continues
             : Fate::Finished;
}

}  // namespace mesquite::games::sector::hexen
