#include "study/code/acs/names.hpp"
#include "study/code/acs/scripts.hpp"
#include "study/code/acs/tools.hpp"
#include "study/code/changes.hpp"

namespace mesquite::study::acs {
namespace {

struct Outlines {
  Routines routines;
  std::vector<std::vector<std::uint32_t>> map_variables;  // Those that each script mentions.
};

void outline(const Scripts& scripts, const Script& script, Outlines& outlines) {
  Routine routine{.name = std::to_string(script.number), .size = script.steps.size()};
  std::vector<std::uint32_t>& map_variables = outlines.map_variables.emplace_back();
  const auto add = [&](Hash token) { routine.shape = mixed(routine.shape, token); };
  add(script.is_open ? vm::acs::max_parameters + 1 : script.parameters);
  // A script's own variables are numbered by first mention, after its parameters.
  std::map<std::int32_t, std::size_t> locals;
  for (std::size_t i = 0; i < script.parameters; ++i) locals.emplace(i, i);

  for (const Step& step : script.steps) {
    add(hash_of(opcode_name(step)));
    add(step.target_step);
    if (step.has_variable() && step.scope == vm::acs::Scope::Map)
      map_variables.push_back(step.subject);
    else if (step.has_variable() && step.scope == vm::acs::Scope::Script)
      add(locals.emplace(step.subject, locals.size()).first->second);
    else if (step.has_subject())
      add(step.subject);
    if (step.operation == Operation::Special && !special_name(step.subject).empty())
      routine.engine_calls.emplace_back(special_name(step.subject));
    for (std::size_t i = 0; step.is_direct && i < step.arguments; ++i) {
      const std::int32_t value = step.direct_arguments[i];
      const std::optional<std::string> text = i == step.text_argument ? scripts.text(value) : std::nullopt;
      add(text ? hash_of(scripts.program.strings[value]) : value);
      if (text) routine.strings.push_back(*text);
    }
  }
  outlines.routines.push_back(std::move(routine));
}

Outlines outlines_of(const File& file) {
  const Scripts scripts(file);
  Outlines outlines;
  for (const Script& script : scripts.all) outline(scripts, script, outlines);
  return outlines;
}

}  // namespace

std::vector<Difference> compare(const File& before, const File& after) {
  Outlines was = outlines_of(before);
  Outlines is = outlines_of(after);
  const Comparison comparison(std::move(was.routines), std::move(is.routines));
  Renumbering variables;
  for (const auto& [a, b] : comparison.twins()) variables.vote(was.map_variables[a], is.map_variables[b]);
  return comparison.differences("script", [&](std::uint32_t a, std::uint32_t b) {
    return variables.holds(was.map_variables[a], is.map_variables[b]);
  });
}

}  // namespace mesquite::study::acs
