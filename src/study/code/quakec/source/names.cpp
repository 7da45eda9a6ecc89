#include "study/code/quakec/source/names.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include <fmt/core.h>

#include "study/code/quakec/literals.hpp"

namespace mesquite::study::quakec {
namespace {

constexpr std::size_t longest_identifier = 120;

// With the names of fteqcc's macros and intrinsic functions.
// clang-format off
constexpr auto reserved_names = std::to_array<std::string_view>({
    "asm", "break", "case", "class", "const", "continue", "default", "do", "else", "end_sys_fields", "end_sys_globals",
    "entity", "entnum", "enum", "enumflags", "exit", "extern", "external", "float", "for", "goto", "if", "int",
    "integer", "local", "nonstatic", "noref", "nosave", "not", "random", "randomv", "return", "shared", "spawn",
    "static", "string", "struct", "switch", "typedef", "union", "var", "vector", "void", "while",
});
// clang-format on

constexpr bool is_digit(char each) { return each >= '0' && each <= '9'; }
constexpr bool is_name_letter(char each) {
  return is_digit(each) || each == '_' || (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z');
}

// "table[2].id" becomes "table_2_id".
std::string as_identifier(std::string_view wish) {
  std::string name;
  for (const char each : wish.substr(0, longest_identifier)) {
    if (is_name_letter(each))
      name += each;
    else if (each != ']')
      name += '_';
  }
  const bool is_macro = name == "FTEQCC" || (name.starts_with("__") && name.ends_with("__"));
  return name.empty() || is_digit(name[0]) || is_macro ? "n" + name : name;
}

std::string_view stem_for(Type type) {
  if (type.dots > 0) return "field";
  switch (type.base) {
    case ValueType::String: return "text";
    case ValueType::Vector: return "vec";
    case ValueType::Entity: return "ent";
    case ValueType::Function: return "callback";
    default: return "num";
  }
}

// Outside any function, and not a part of a vector.
bool is_named_constant(const Image& image, const Progs::Definition& each) {
  if (!image.is_constant(each.word) || image.owner_count(each.word) > 0 || !is_name(each.name) ||
      !is_identifier(each.name))
    return false;
  if (image.name_at(each.word) == nullptr || image.name_at(each.word)->type != each.type) return false;
  if (each.type == ValueType::String) return image.bits(each.word) != 0 && image.can_hold(each.word, each.type);
  return each.type == ValueType::Vector || (each.type == ValueType::Float && !std::isnan(image.real(each.word)));
}

}  // namespace

bool is_identifier(std::string_view name) { return as_identifier(name) == name; }

bool Scope::is_taken(const std::string& name) const {
  return taken_.contains(name) || (outer_ != nullptr && outer_->is_taken(name));
}

std::string Scope::claim(std::string_view wish, bool is_vector) {
  const bool is_reserved = std::ranges::find(reserved_names, as_identifier(wish)) != reserved_names.end();
  return claim_even_if_reserved(is_reserved ? std::string(wish) + "_" : std::string(wish), is_vector);
}

std::string Scope::claim_even_if_reserved(std::string_view wish, bool is_vector) {
  const std::string stem = as_identifier(wish);
  const auto forms_of = [&](const std::string& name) {
    return is_vector ? std::vector{name, name + "_x", name + "_y", name + "_z"} : std::vector{name};
  };
  std::string name = stem;
  while (std::ranges::any_of(forms_of(name), [this](const std::string& form) { return is_taken(form); }))
    name = fmt::format("{}{}{}", stem, is_digit(stem.back()) ? "_" : "", ++last_suffixes_[stem] + 1);
  for (std::string& form : forms_of(name)) taken_.insert(std::move(form));
  return name;
}

// Maps name fields and functions, so those are the last to give way.
Names::Names(const Program& program) : globals(program.globals.size()), program_(program), image_(program.image) {
  const auto name_globals = [this](bool are_system) {
    for (std::size_t i = 0; i < globals.size(); ++i) {
      const Variable& each = program_.globals[i];
      if ((each.word < image_.system_words()) == are_system)
        globals[i] = scope.claim(each.name.empty() ? fmt::format("global_{}", each.word) : std::string(each.name),
                                 each.width == 3);
    }
  };
  name_globals(true);
  name_fields();
  name_functions();
  name_globals(false);
  name_constants();
}

void Names::name_functions() {
  functions.resize(image_.function_count());
  for (const bool have_own_names : {true, false}) {
    for (FunctionNumber number = 1; number < image_.function_count(); ++number) {
      if (image_.function(number).name.empty() == have_own_names) continue;
      const std::string wish = image_.function_name_or_number(number);
      const Builtin* const builtin = image_.builtin(number);
      functions[number] =
          builtin != nullptr && builtin->name == wish ? scope.claim_even_if_reserved(wish) : scope.claim(wish);
    }
  }
}

void Names::name_fields() {
  while (field_at_.size() < image_.progs().entity_words) {
    const std::uint32_t offset = field_at_.size();
    const Progs::Definition* const field = image_.field_at(offset);
    const bool is_vector = image_.starts_vector_field(offset);
    const std::string wish = field != nullptr ? std::string(field->name) : fmt::format("field_{}", offset);
    field_at_.insert(field_at_.end(), is_vector ? 3 : 1, fields.size());
    fields.push_back(
        {scope.claim_even_if_reserved(wish, is_vector), offset, is_vector ? vector_type : image_.field_type(offset)});
  }
  // fteqcc lists a variable that holds a field among the fields.
  std::set<std::string> seen;
  for (const Variable& global : program_.globals) seen.emplace(global.name);
  for (const bool are_vectors : {true, false}) {
    for (const Progs::Definition& each : image_.fields()) {
      const Type type = Type::from(each.type);
      if (type.is_vector() != are_vectors || !is_identifier(each.name) || each.name == field(each.word, are_vectors))
        continue;
      if (are_vectors ? !image_.starts_vector_field(each.word) : type != image_.field_type(each.word)) continue;
      if (image_.field_at(each.word) == &each || !seen.emplace(each.name).second) continue;
      aliases.push_back({scope.claim_even_if_reserved(each.name, are_vectors), each.word, type});
      for (std::uint32_t i = 0; i < 3 && are_vectors; ++i) seen.insert(std::string(each.name) + component_suffix(i));
    }
  }
}

void Names::add_constant(std::string_view name, Type type, std::string literal, std::uint32_t bits) {
  if (type == float_type)
    constants_by_prefix_.emplace(std::pair(name.substr(0, name.find('_')), bits), constants.size());
  constants.push_back({scope.claim(name, type.is_vector()), type, std::move(literal)});
}

void Names::name_constants() {
  // A literal goes in a nameless constant of its value, or else in the first named one.
  std::map<std::uint32_t, Word> homes_of_literals;
  for (const Progs::Definition& each : image_.globals()) {
    if (each.type != ValueType::Float || !image_.is_constant(each.word)) continue;
    if (!is_name(each.name) || !homes_of_literals.contains(image_.bits(each.word)))
      homes_of_literals[image_.bits(each.word)] = each.word;
  }
  std::set<Word> named;
  for (const Progs::Definition& each : image_.globals()) {
    if (!is_named_constant(image_, each)) continue;
    const Type type{each.type};
    std::string text = literal_at(image_, each.word, type);
    const bool may_be_literal =
        type == float_type ? homes_of_literals[image_.bits(each.word)] == each.word : text == "'0 0 0'";
    if (named.insert(each.word).second && !may_be_literal)
      sure_constants_[each.word] = constants.size();
    else
      sure_constants_.erase(each.word);
    add_constant(each.name, type, std::move(text), image_.bits(each.word));
  }
  // An optimiser has stripped them.
  if (!constants_by_prefix_.empty()) return;
  for (const auto& [name, value] : engine_constants())
    add_constant(name, float_type, float_literal(value), std::bit_cast<std::uint32_t>(value));
}

std::string Names::field(std::uint32_t offset, bool is_vector) const {
  const NamedField& whole = fields[field_at_[offset]];
  return whole.content.is_vector() && !is_vector ? whole.name + component_suffix(offset - whole.offset) : whole.name;
}

std::optional<std::string_view> Names::constant(Word word, Type type, std::string_view prefix) const {
  if (const auto sure = sure_constants_.find(word);
      sure != sure_constants_.end() && constants[sure->second].type == type)
    return constants[sure->second].name;
  const auto likely = constants_by_prefix_.find({std::string(prefix), image_.bits(word)});
  if (type != float_type || prefix.empty() || likely == constants_by_prefix_.end()) return std::nullopt;
  return constants[likely->second].name;
}

std::vector<std::string> Names::locals(const Function& function) const {
  // One without a name is called after a field that it is read from or written to.
  std::vector<std::string> hints(function.variables.size());
  for (const Step& step : function.steps) {
    if (step.action != Action::Load && step.action != Action::Store) continue;
    const Operand& value = step.action == Action::Load ? step.result : step.inputs[2];
    if (!value.is(Storage::Local) || value.component || !step.inputs[1].is(Storage::Constant)) continue;
    if (hints[value.number].empty()) hints[value.number] = field(image_.bits(step.inputs[1].number), value.width == 3);
  }
  Scope inner(&scope);
  std::vector<std::string> names(function.variables.size());
  for (const bool have_names : {true, false}) {
    for (std::size_t i = 0; i < names.size(); ++i) {
      const Variable& each = function.variables[i];
      if (each.name.empty() == have_names || (each.reads == 0 && each.writes == 0 && !each.is_parameter)) continue;
      const std::string_view hint = hints[i].empty() ? stem_for(each.type) : hints[i];
      names[i] = inner.claim(have_names ? each.name : hint, each.width == 3 || each.type == vector_type.field());
    }
  }
  return names;
}

}  // namespace mesquite::study::quakec
