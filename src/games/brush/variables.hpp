// Console variables: named text, which is usually a number.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mesquite::games::brush {

inline constexpr std::size_t max_variables = 4096;
inline constexpr std::size_t max_variable_size = 1024;  // Of a name, or a value.

struct Variable {
  std::string name;  // In lower case.
  std::string value;
};

void fields(auto& archive, Variable& variable) { archive(variable.name, variable.value); }

struct DefaultValue {
  std::string_view name;
  std::string_view value;
};

// Names match in any letter case.
class Variables {
 public:
  Variables() = default;
  explicit Variables(std::span<const DefaultValue> defaults);

  bool contains(std::string_view name) const { return find(name) != nullptr; }
  // Empty, and zero, for one that does not exist.
  std::string_view text(std::string_view name) const;
  float number(std::string_view name) const;
  // In order of name.
  std::span<const Variable> all() const { return variables_; }

  // Makes it if need be, unless it is past the limits.
  void set(std::string_view name, std::string_view value);

  friend void fields(auto& archive, Variables& variables) { archive(variables.variables_); }

 private:
  const Variable* find(std::string_view name) const;

  std::vector<Variable> variables_;
};

}  // namespace mesquite::games::brush
