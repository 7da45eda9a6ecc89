#include <fmt/core.h>

#include "study/code/acs/names.hpp"
#include "study/code/acs/scripts.hpp"
#include "study/code/acs/tools.hpp"

namespace mesquite::study::acs {
namespace {

std::string special_or_number(int number) {
  const std::string_view name = special_name(number);
  return name.empty() ? std::to_string(number) : std::string(name);
}

Listing::Line line_of(const Scripts& scripts, const Script& script, const Step& step) {
  constexpr std::array<std::string_view, 3> scopes{"local", "map", "world"};
  Listing::Line line{.address = step.offset, .operation = opcode_name(step)};
  if (step.is_target) line.label = label_at(step.offset);
  if (step.operation == Operation::Trap) line.note = scripts.program.traps[step.subject];
  if (step.operation == Operation::Special) line.operands.push_back(special_or_number(step.subject));
  if (step.has_variable()) line.operands.push_back(fmt::format("{}{}", scopes[std::size_t(step.scope)], step.subject));
  for (std::size_t i = 0; step.is_direct && i < step.arguments; ++i) {
    const std::int32_t value = step.direct_arguments[i];
    line.operands.push_back(std::to_string(value));
    if (i == step.text_argument) line.note = scripts.text(value).value_or("no such string");
  }
  if (step.has_target()) line.operands.push_back(label_at(script.steps[step.target_step].offset));
  if (step.operation == Operation::SetLineSpecial && step.constants[1]) line.note = special_name(*step.constants[1]);
  return line;
}

}  // namespace

void list(const File& file, const ListingSink& sink) {
  const Scripts scripts(file);
  for (const Script& script : scripts.all) {
    Listing listing{.kind = "script", .name = std::to_string(script.number)};
    listing.note = script.is_open ? "starts with the map" : fmt::format("{} parameters", script.parameters);
    for (const Step& step : script.steps) listing.lines.push_back(line_of(scripts, script, step));
    sink(listing);
  }
}

}  // namespace mesquite::study::acs
