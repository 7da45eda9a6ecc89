#include "study/code/quakec/source/vocabulary.hpp"

#include <array>

#include <fmt/format.h>

#include "study/code/quakec/literals.hpp"

namespace mesquite::study::quakec {
namespace {

std::string word_for(Type type) {
  constexpr auto words =
      std::to_array<std::string_view>({"void", "string", "float", "vector", "entity", "", "function"});
  std::string word(words[static_cast<std::size_t>(type.base)]);
  for (int dot = 0; dot < type.dots; ++dot) word += "_field";
  return word;
}

}  // namespace

std::string Vocabulary::type(Type type, std::uint32_t signature_number) {
  const bool is_function = type.base == ValueType::Function;
  return std::string(type.dots, '.') +
         (is_function ? signature(program_.signatures[signature_number]) : word_for({type.base}));
}

std::string Vocabulary::type_as_word(Type wanted) {
  if (wanted.dots == 0 && wanted != function_type) return word_for(wanted);
  if (!type_names_.contains(wanted)) type_names_[wanted] = {names.scope.claim(word_for(wanted) + "_t"), type(wanted)};
  return type_names_[wanted].first;
}

std::string Vocabulary::signature(const Signature& signature, std::span<const std::string> parameters) {
  std::vector<std::string> parts(parameters.begin(), parameters.end());
  for (std::size_t i = parts.size(); i < signature.parameters.size(); ++i)
    parts.push_back(type(signature.parameters[i]));
  if (signature.is_open) parts.emplace_back("...");
  return fmt::format("{}({})", type_as_word(signature.result), fmt::join(parts, ", "));
}

std::string Vocabulary::null_of(Type wanted) {
  for (std::size_t i = 0; !nulls_.contains(wanted) && wanted == entity_type && i < program_.globals.size(); ++i) {
    const Variable& global = program_.globals[i];
    if (global.name == "world" && global.type == wanted && !program_.image.is_written(global.word))
      return names.globals[i];
  }
  if (!nulls_.contains(wanted)) nulls_[wanted] = names.scope.claim("null_" + word_for(wanted));
  return nulls_[wanted];
}

std::string Vocabulary::constant(const Operand& constant, std::string_view prefix) {
  const Image& image = program_.image;
  const Word word = constant.number;
  const std::uint32_t bits = image.bits(word);
  if (const auto name = names.constant(word, constant.type, prefix)) return std::string(*name);
  if (constant.type.dots > 0) return names.field(bits, constant.type.content().is_vector());
  if (bits == 0 && constant.type != float_type && !constant.type.is_vector()) return null_of(constant.type);
  return constant.type == function_type ? names.functions[bits] : literal_at(image, word, constant.type);
}

std::string Vocabulary::cast(Type from, Type to) {
  std::string& name = casts_[{from, to}];
  if (name.empty()) name = names.scope.claim(fmt::format("{}_as_{}", word_for(from), word_for(to)));
  type_as_word(to);
  return name;
}

std::string Vocabulary::type_definitions() const {
  std::string text;
  for (const auto& [wanted, definition] : type_names_)
    text += fmt::format("typedef {} {};\n", definition.second, definition.first);
  return text;
}

std::string Vocabulary::helpers() {
  std::string text;
  for (const auto& [wanted, name] : nulls_) text += fmt::format("nosave var {} {};\n", type(wanted), name);
  if (casts_.empty()) return text;
  text += "\n// The program keeps these types in one word, as newer compilers do for arrays and structs.\n";
  const std::string from = names.scope.claim("cast_from", true);
  const std::string to = names.scope.claim("cast_to", true);
  for (const auto& [types, name] : casts_) {
    text += fmt::format(
        "{0}({1} {2}) {3} = {{ local {4} {5}; asm STORE_F {2} {5}; return {5}; }};\n", type_as_word(types.second),
        types.first.base == ValueType::Function ? "__variant" : type(types.first), from, name, type(types.second), to);
  }
  return text;
}

}  // namespace mesquite::study::quakec
