// Identifiers for all that a program has: its own where QuakeC allows them, and never two alike.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "study/code/quakec/analysis/program.hpp"

namespace mesquite::study::quakec {

bool is_identifier(std::string_view name);

class Scope {
 public:
  explicit Scope(const Scope* outer = nullptr) : outer_(outer) {}

  // As near to the wish as it can be. A vector's takes those of its parts too.
  std::string claim(std::string_view wish, bool is_vector = false);
  // The same, but it may be a word that QuakeC reserves elsewhere.
  std::string claim_even_if_reserved(std::string_view wish, bool is_vector = false);

 private:
  bool is_taken(const std::string& name) const;

  const Scope* outer_;
  std::set<std::string> taken_;
  std::map<std::string, std::uint32_t> last_suffixes_;
};

struct NamedField {
  std::string name;
  std::uint32_t offset = 0;
  Type content;
};

struct NamedConstant {
  std::string name;
  Type type;
  std::string literal;
};

class Names {
 public:
  explicit Names(const Program& program);

  // Every word of an entity is in one of these, in order.
  std::vector<NamedField> fields;
  std::vector<NamedField> aliases;  // Further names, which maps may use as keys.
  std::vector<std::string> functions;
  std::vector<std::string> globals;
  std::vector<NamedConstant> constants;
  Scope scope;

  std::string field(std::uint32_t offset, bool is_vector) const;
  // Compilers put a literal in any constant that has its value, so a name is given only where it must have been meant,
  // or else for the first constant of that value whose name has the prefix.
  std::optional<std::string_view> constant(Word word, Type type, std::string_view prefix) const;
  std::vector<std::string> locals(const Function& function) const;

 private:
  void name_fields();
  void name_functions();
  void name_constants();
  void add_constant(std::string_view name, Type type, std::string literal, std::uint32_t bits);

  const Program& program_;
  const Image& image_;
  std::vector<std::uint32_t> field_at_;
  std::map<Word, std::size_t> sure_constants_;
  std::map<std::pair<std::string, std::uint32_t>, std::size_t> constants_by_prefix_;
};

}  // namespace mesquite::study::quakec
