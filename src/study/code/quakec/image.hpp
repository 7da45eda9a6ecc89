// A program's file, with what its tables and instructions imply about each word. Optimisers strip names and types, so
// none is taken for granted.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "study/code/quakec/engine.hpp"
#include "study/code/quakec/opcodes.hpp"
#include "study/code/quakec/types.hpp"

namespace mesquite::study::quakec {

using FunctionNumber = std::uint32_t;

// A longer one is cut, as no compiler takes it.
inline constexpr std::size_t longest_string = 8000;

// False for what compilers call their literals.
bool is_name(std::string_view name);

class Image {
 public:
  // Throws DataError.
  explicit Image(const File& file);
  Image(const Image&) = delete;
  Image& operator=(const Image&) = delete;

  const Progs& progs() const { return progs_; }
  // With the two that a vector may reach past the last, and those of `address_words`.
  Word word_count() const { return words_.size(); }
  std::uint32_t bits(Word word) const;
  float real(Word word) const;
  std::optional<std::string_view> text(std::uint32_t offset) const;

  // Nothing changes it: neither the program nor the engine.
  bool is_constant(Word word) const { return word < word_count() && words_[word].is_constant; }
  bool is_written(Word word) const { return words_[word].is_written; }
  // How many functions have it among their locals.
  std::uint32_t owner_count(Word word) const { return words_[word].owner_count; }
  // The named variable or constant that covers it, which is a vector rather than its parts. Null if there is none.
  const Progs::Definition* name_at(Word word) const { return words_[word].name; }
  // Of that one word, as declared or else as some instruction uses a constant. Void if neither says.
  ValueType type_at(Word word) const { return words_[word].type; }
  bool starts_vector(Word word) const { return words_[word].starts_vector; }
  bool is_mentioned(Word word) const { return words_[word].is_mentioned; }
  // For a global that keeps the address of an entity's field: the first of two spare words, for the entity and the
  // field.
  std::optional<Word> address_words(Word word) const { return words_[word].address_words; }
  // What a constant word most likely holds. For a field, `field_type` says the rest.
  ValueType constant_type(Word word) const;
  bool can_hold(Word word, ValueType type) const;

  // The engine's come first.
  std::span<const Progs::Definition> globals() const { return globals_; }
  std::span<const Progs::Definition> fields() const { return fields_; }
  Word system_words() const { return system_words_; }
  std::uint32_t system_field_words() const { return system_field_words_; }
  // Null if no field covers that word of an entity.
  const Progs::Definition* field_at(std::uint32_t offset) const;
  // What one word there holds.
  Type field_type(std::uint32_t offset) const;
  bool starts_vector_field(std::uint32_t offset) const;

  const Progs::Function& function(FunctionNumber number) const { return progs_.functions[number]; }
  FunctionNumber function_count() const { return progs_.functions.size(); }
  bool has_body(FunctionNumber number) const { return number != 0 && function(number).entry > 0; }
  // Of one with a body: where the next begins.
  std::uint32_t end_of(FunctionNumber number) const;
  // Its own, its global's or its builtin's. Empty if all were stripped.
  std::string_view function_name(FunctionNumber number) const { return function_names_[number]; }
  std::string function_name_or_number(FunctionNumber number) const;
  // Null unless it is a builtin that Quake has.
  const Builtin* builtin(FunctionNumber number) const;
  // Zero unless the word is a constant that names a function.
  FunctionNumber function_in(Word word) const;

 private:
  struct WordFacts {
    const Progs::Definition* name = nullptr;
    std::uint32_t owner_count = 0;
    std::optional<Word> address_words;
    ValueType type = ValueType::Void;
    bool starts_vector = false;
    bool is_mentioned = false;
    bool is_written = false;
    bool is_constant = false;
  };

  void add_system_definitions();
  void place_definitions();
  void survey_functions();
  void survey_statements();
  void add_address_words();
  void name_functions();
  bool stays_constant(Word word) const;

  Progs progs_;
  std::vector<Progs::Definition> globals_;
  std::vector<Progs::Definition> fields_;
  Word system_words_ = reserved_words;
  std::uint32_t system_field_words_ = 0;
  std::vector<WordFacts> words_;
  std::vector<const Progs::Definition*> fields_by_offset_;
  std::vector<std::uint32_t> entries_;
  std::vector<std::string_view> function_names_;
};

}  // namespace mesquite::study::quakec
