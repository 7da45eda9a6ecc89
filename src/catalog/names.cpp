#include "catalog/names.hpp"

#include "base/text.hpp"

namespace mesquite::catalog {

std::string name_of(std::string_view path) { return to_lower(path.substr(path.rfind('/') + 1)); }

std::string stem_of(std::string_view path) {
  const std::string name = name_of(path);
  return name.substr(0, name.rfind('.'));
}

std::string extension_of(std::string_view path) {
  const std::size_t dot = path.find_last_of("./");
  return dot != std::string_view::npos && path[dot] == '.' ? to_lower(path.substr(dot)) : std::string();
}

std::string listed(std::span<const std::string> names, std::size_t most) {
  std::string text;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (i == most) return text + " and " + std::to_string(names.size() - most) + " more";
    if (i > 0) text += i + 1 == names.size() ? " and " : ", ";
    text += printable(names[i]);
  }
  return text;
}

}  // namespace mesquite::catalog
