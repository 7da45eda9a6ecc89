#include "study/code/quakec/image.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include <fmt/core.h>

#include "games/quake1/server/shared_memory.hpp"
#include "study/code/effort.hpp"
#include "vm/quakec/machine.hpp"

namespace mesquite::study::quakec {
namespace {

// As a float, anything below this is too small for a program to mean. It is the number of a string, say.
constexpr std::uint32_t least_real_bits = 1U << 23;

// Vectors claim their words first, and types that Quake lacks come last.
void claim_words(std::span<const Progs::Definition> definitions, const auto& claim_of) {
  const auto rank_of = [](ValueType type) { return type == ValueType::Vector ? 0 : type < ValueType::Pointer ? 1 : 2; };
  for (const int rank : {0, 1, 2}) {
    for (const Progs::Definition& each : definitions) {
      if (rank_of(each.type) != rank || !is_name(each.name)) continue;
      const Word last = each.word + width_of(each.type) - 1;
      if (claim_of(each.word) != nullptr || claim_of(last) != nullptr) continue;
      for (Word word = each.word; word <= last; ++word) claim_of(word) = &each;
    }
  }
}

// Puts the engine's definitions in place of the program's own for those words.
Word prepend(std::vector<Progs::Definition>& definitions, const std::vector<Progs::Definition>& system,
             bool keeps_aliases) {
  const Word end = system.back().word + 1;
  std::erase_if(definitions, [&](const Progs::Definition& each) {
    if (each.word >= end) return false;
    return !keeps_aliases || std::ranges::find(system, each.name, &Progs::Definition::name) != system.end();
  });
  definitions.insert(definitions.begin(), system.begin(), system.end());
  return end;
}

}  // namespace

bool is_name(std::string_view name) { return !name.empty() && !name.ends_with("IMMEDIATE") && name != ".imm"; }

Image::Image(const File& file)
    : progs_(formats::quake::read_progs(file)),
      globals_(progs_.global_definitions),
      fields_(progs_.field_definitions),
      words_(std::max<std::size_t>(progs_.globals.size() / 4, reserved_words) + 2),
      fields_by_offset_(progs_.entity_words) {
  add_system_definitions();
  place_definitions();
  survey_functions();
  survey_statements();
  add_address_words();
  for (Word word = 0; word < word_count(); ++word) words_[word].is_constant = stays_constant(word);
  name_functions();
}

void Image::add_system_definitions() {
  const std::vector<Progs::Definition> globals = system_globals();
  const std::vector<Progs::Definition> fields = system_fields();
  if (progs_.header_checksum == games::quake1::shared_memory_checksum &&
      globals.back().word < progs_.globals.size() / 4 && fields.back().word < progs_.entity_words) {
    system_words_ = prepend(globals_, globals, false);
    system_field_words_ = prepend(fields_, fields, true);
    return;
  }
  // QuakeWorld's differ, but end with the same names.
  const auto end_after = [](const std::vector<Progs::Definition>& definitions, std::string_view name) {
    const auto last = std::ranges::find(definitions, name, &Progs::Definition::name);
    return last != definitions.end() ? last->word + 1 : 0;
  };
  system_words_ = std::max(reserved_words, end_after(globals_, globals.back().name));
  system_field_words_ = end_after(fields_, fields.back().name);
}

void Image::place_definitions() {
  // Some compilers name the words for results and arguments.
  std::erase_if(globals_, [](const Progs::Definition& each) { return each.word < reserved_words; });
  claim_words(globals_, [this](Word word) -> const Progs::Definition*& { return words_[word].name; });
  claim_words(fields_, [this](Word word) -> const Progs::Definition*& { return fields_by_offset_[word]; });
  for (const Progs::Definition& each : globals_) {
    WordFacts& facts = words_[each.word];
    if (each.type == ValueType::Vector)
      facts.starts_vector = true;
    else if (facts.type == ValueType::Void && each.type < ValueType::Pointer)
      facts.type = each.type;
  }
}

void Image::survey_functions() {
  std::vector<int> changes(word_count() + 1);
  for (FunctionNumber number = 0; number < function_count(); ++number) {
    if (!has_body(number)) continue;
    const Progs::Function& each = function(number);
    entries_.push_back(each.entry);
    const Word parameters = std::accumulate(each.parameter_words.begin(), each.parameter_words.end(), 0U);
    for (Word word = 0; word < parameters; ++word) words_[each.first_local + word].is_written = true;
    ++changes[each.first_local];
    --changes[each.first_local + std::max(each.local_words, parameters)];
  }
  std::partial_sum(changes.begin(), changes.end(), changes.begin());
  for (Word word = 0; word < word_count(); ++word) words_[word].owner_count = changes[word];
  std::ranges::sort(entries_);

  // Functions may share a body, but not so that the program grows without end.
  Effort effort(progs_.file.name, 2 * progs_.statements.size());
  for (FunctionNumber number = 0; number < function_count(); ++number) {
    if (has_body(number)) effort.spend(end_of(number) - function(number).entry);
  }
}

void Image::survey_statements() {
  for (const Progs::Statement& statement : progs_.statements) {
    const Place target = target_of(statement);
    for (Word word = target.word; target.holds(word); ++word) words_[word].is_written = true;
    for (std::size_t i = 0; i < statement.operands.size(); ++i) {
      const ValueType type = facts_of(statement.opcode).operands[i];
      if (type == ValueType::Void) continue;
      WordFacts& facts = words_[statement.operands[i]];
      facts.is_mentioned = true;
      if (facts.type == ValueType::Void && type != ValueType::Vector && type < ValueType::Pointer) facts.type = type;
    }
  }
  for (const Progs::Definition& each : globals_) {
    if (each.type != ValueType::Vector || name_at(each.word) != &each) continue;
    const std::span parts = std::span(words_).subspan(each.word, 3);
    if (std::ranges::none_of(parts, &WordFacts::is_written)) continue;
    for (WordFacts& part : parts) part.is_written = true;
  }
}

void Image::add_address_words() {
  for (const Progs::Statement& statement : progs_.statements) {
    const Word word = statement.operands[1];
    if (!is_store(statement.opcode) || word < reserved_words || owner_count(word) > 0 || address_words(word)) continue;
    words_[word].address_words = word_count();
    words_.insert(words_.end(), 2, {.is_written = true});
  }
}

bool Image::stays_constant(Word word) const {
  const WordFacts& facts = words_[word];
  if (facts.is_written || (word != 0 && word < reserved_words)) return false;
  if (facts.name == nullptr) return word == 0 || word >= system_words_;
  if (facts.name->type == ValueType::Function) {
    if (!can_hold(word, ValueType::Function) || bits(word) == 0) return facts.owner_count > 0;
    return word >= system_words_ || function(bits(word)).name == facts.name->name;
  }
  return word >= system_words_ && (!facts.name->is_saved || facts.name->type == ValueType::Field);
}

void Image::name_functions() {
  for (const Progs::Function& each : progs_.functions) function_names_.push_back(each.name);
  for (const Progs::Definition& each : globals_) {
    const FunctionNumber number = each.type == ValueType::Function ? function_in(each.word) : 0;
    if (number != 0 && function_names_[number].empty() && is_name(each.name)) function_names_[number] = each.name;
  }
  for (FunctionNumber number = 0; number < function_count(); ++number) {
    if (function_names_[number].empty() && builtin(number) != nullptr) function_names_[number] = builtin(number)->name;
  }
}

std::uint32_t Image::bits(Word word) const {
  return word < progs_.globals.size() / 4 ? vm::quakec::load<std::uint32_t>(progs_.globals.data(), word) : 0;
}

float Image::real(Word word) const { return std::bit_cast<float>(bits(word)); }

std::optional<std::string_view> Image::text(std::uint32_t offset) const {
  if (offset >= progs_.strings.size()) return std::nullopt;
  const std::string_view rest = progs_.strings.substr(offset, longest_string);
  return rest.substr(0, rest.find('\0'));
}

bool Image::can_hold(Word word, ValueType type) const {
  switch (type) {
    case ValueType::Float: return true;
    case ValueType::String: return bits(word) < progs_.strings.size();
    case ValueType::Entity: return bits(word) == 0;
    case ValueType::Field: return bits(word) < progs_.entity_words;
    case ValueType::Function: return bits(word) == 0 || bits(word) < function_count();
    default: return false;
  }
}

ValueType Image::constant_type(Word word) const {
  if (can_hold(word, type_at(word))) return type_at(word);
  const bool may_be_text = bits(word) > 0 && bits(word) < least_real_bits && !text(bits(word)).value_or("").empty();
  return may_be_text ? ValueType::String : ValueType::Float;
}

const Progs::Definition* Image::field_at(std::uint32_t offset) const {
  return offset < fields_by_offset_.size() ? fields_by_offset_[offset] : nullptr;
}

Type Image::field_type(std::uint32_t offset) const {
  const Type type = field_at(offset) != nullptr ? Type::from(field_at(offset)->type) : Type{};
  return type && !type.is_vector() ? type : float_type;
}

bool Image::starts_vector_field(std::uint32_t offset) const {
  const Progs::Definition* const field = field_at(offset);
  return field != nullptr && field->type == ValueType::Vector && field->word == offset;
}

std::uint32_t Image::end_of(FunctionNumber number) const {
  const auto next = std::ranges::upper_bound(entries_, static_cast<std::uint32_t>(function(number).entry));
  return next != entries_.end() ? *next : progs_.statements.size();
}

std::string Image::function_name_or_number(FunctionNumber number) const {
  if (!function_name(number).empty()) return std::string(function_name(number));
  if (!has_body(number)) return fmt::format("builtin_{}", -std::int64_t{function(number).entry});
  return fmt::format("function_{}", number);
}

const Builtin* Image::builtin(FunctionNumber number) const {
  constexpr int last_of_the_original = 78;
  const Progs::Function& each = function(number);
  const Builtin* const found = find_builtin(-std::int64_t{each.entry});
  // Engines give the later numbers different meanings.
  const bool is_another =
      found != nullptr && found->number > last_of_the_original && !each.name.empty() && each.name != found->name;
  return is_another ? nullptr : found;
}

FunctionNumber Image::function_in(Word word) const {
  return is_constant(word) && bits(word) < function_count() ? bits(word) : 0;
}

}  // namespace mesquite::study::quakec
