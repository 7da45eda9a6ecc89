#include "games/brush/variables.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace mesquite::games::brush {
namespace {

// Not lower_bound, which may assume an order that a damaged save lacks.
std::size_t place_of(std::span<const Variable> variables, const std::string& name) {
  std::size_t first = 0;
  for (std::size_t end = variables.size(); first < end;) {
    const std::size_t middle = (first + end) / 2;
    variables[middle].name < name ? first = middle + 1 : end = middle;
  }
  return first;
}

}  // namespace

Variables::Variables(std::span<const DefaultValue> defaults) {
  for (const auto& [name, value] : defaults) set(name, value);
}

const Variable* Variables::find(std::string_view name) const {
  if (name.size() > max_variable_size) return nullptr;
  const std::string key = to_lower(name);
  const std::size_t place = place_of(variables_, key);
  return place < variables_.size() && variables_[place].name == key ? &variables_[place] : nullptr;
}

std::string_view Variables::text(std::string_view name) const {
  const Variable* const variable = find(name);
  return variable != nullptr ? variable->value : std::string_view();
}

float Variables::number(std::string_view name) const {
  return static_cast<float>(std::clamp(leading_number(text(name)), -1e30, 1e30));
}

void Variables::set(std::string_view name, std::string_view value) {
  if (name.empty() || name.size() > max_variable_size) return;
  const std::string key = to_lower(name);
  const std::size_t place = place_of(variables_, key);
  if (!contains(key)) {
    if (variables_.size() >= max_variables) return;
    variables_.insert(variables_.begin() + static_cast<std::ptrdiff_t>(place), {key});
  }
  variables_[place].value = value.substr(0, max_variable_size);
}

}  // namespace mesquite::games::brush
