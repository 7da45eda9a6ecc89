#include "games/quake1/server/properties.hpp"

#include <fmt/core.h>

#include "games/brush/script.hpp"

namespace mesquite::games::quake1 {
namespace {

using vm::quakec::load;
using vm::quakec::store;
using vm::quakec::ValueType;
using Definition = formats::quake::Progs::Definition;

std::string with_line_breaks(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const bool is_break = text.starts_with("\\n");
    result += is_break ? '\n' : text.front();
    text.remove_prefix(is_break ? 2 : 1);
  }
  return result;
}

void set_value(vm::quakec::Machine& machine, std::uint8_t* memory, const Definition& definition,
               std::string_view text) {
  constexpr std::size_t longest_text = 64 << 10;
  text = text.substr(0, longest_text);
  const brush::CommandLine numbers(definition.type == ValueType::String ? "" : text);
  const std::size_t word = definition.word;
  switch (definition.type) {
    case ValueType::String:
      return store(memory, word, text.empty() ? Text::Empty : machine.keep_text(with_line_breaks(text)));
    case ValueType::Float: return store(memory, word, numbers.number(0));
    case ValueType::Vector: return store(memory, word, Vec3{numbers.number(0), numbers.number(1), numbers.number(2)});
    case ValueType::Entity: return store(memory, word, truncated(numbers.number(0)));
    case ValueType::Field:
      if (const Definition* const field = machine.program().field(text)) store(memory, word, field->word);
      return;
    case ValueType::Function:
      if (const std::optional<Function> function = machine.program().function(text))
        return store(memory, word, *function);
      if (!text.empty()) machine.fault(fmt::format("it has no function {}", brush::in_quotes(text)));
      return;
    default: return;
  }
}

std::string spell(const vm::quakec::Machine& machine, const std::uint8_t* memory, const Definition& definition) {
  const auto word = load<std::uint32_t>(memory, definition.word);
  const auto& functions = machine.program().progs().functions;
  if (definition.type == ValueType::Vector) {
    const auto vector = load<Vec3>(memory, definition.word);
    return vector == Vec3{} ? "" : fmt::format("'{:g} {:g} {:g}'", vector.x, vector.y, vector.z);
  }
  if (word == 0) return {};
  if (definition.type == ValueType::Float) return brush::spell_number(load<float>(memory, definition.word));
  if (definition.type == ValueType::String)
    return std::string(machine.text(load<Text>(memory, definition.word)).substr(0, 80));
  if (definition.type == ValueType::Function && word < functions.size()) return std::string(functions[word].name);
  return std::to_string(word);
}

}  // namespace

void set_fields(Server& server, Entity entity, const formats::quake::TextEntity& properties) {
  vm::quakec::Machine& machine = server.level.machine;
  for (const auto& [key, value] : properties) {
    if (key == "angle") {
      server[entity].angles = {0, brush::CommandLine(value).number(0), 0};
    } else if (const Definition* const field = machine.program().field(key == "light" ? "light_lev" : key);
               field != nullptr && !key.starts_with('_')) {
      set_value(machine, machine.fields_of(entity), *field, value);
    }
  }
}

void set_globals(Server& server, const formats::quake::TextEntity& properties) {
  vm::quakec::Machine& machine = server.level.machine;
  for (const auto& [key, value] : properties) {
    if (const Definition* const global = machine.program().global(key))
      set_value(machine, machine.globals(), *global, value);
  }
}

std::string describe_entity(const Server& server, Entity entity) {
  const vm::quakec::Machine& machine = server.level.machine;
  const std::uint8_t* const memory = machine.fields_of(entity);
  std::string text = fmt::format("Entity {}{}\n", number_of(entity), server.is_free(entity) ? " is free" : ":");
  if (server.is_free(entity)) return text;
  for (const Definition& field : machine.program().progs().field_definitions) {
    const bool is_part_of_vector =
        field.name.ends_with("_x") || field.name.ends_with("_y") || field.name.ends_with("_z");
    if (const std::string value = is_part_of_vector ? "" : spell(machine, memory, field); !value.empty())
      text += fmt::format("  {:<15} {}\n", field.name, value);
  }
  return text;
}

}  // namespace mesquite::games::quake1
