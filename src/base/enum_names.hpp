// The names of an enumeration's values, as the compiler knows them, so that no second list has to be kept in step.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.hpp"

namespace mesquite {

// It ends with "Kind::ShotgunGuy]".
template <auto value>
constexpr const char* signature_naming() {
  return __PRETTY_FUNCTION__;
}

inline std::string enumerator_in(std::string_view signature) {
  signature.remove_prefix(signature.rfind(':') + 1);
  std::string name;
  for (const char letter : signature.substr(0, signature.find(']'))) {
    if (letter != to_lower(letter) && !name.empty()) name += '_';
    name += to_lower(letter);
  }
  return name;
}

// From the value 0 to `last`, without gaps. ShotgunGuy is "shotgun_guy".
template <auto last>
std::vector<std::string> enumerator_names() {
  static constexpr auto signatures = []<std::size_t... values>(std::index_sequence<values...>) {
    return std::array<const char*, sizeof...(values)>{signature_naming<static_cast<decltype(last)>(values)>()...};
  }(std::make_index_sequence<static_cast<std::size_t>(last) + 1>());
  std::vector<std::string> names;
  names.reserve(signatures.size());
  for (const char* signature : signatures) names.push_back(enumerator_in(signature));
  return names;
}

}  // namespace mesquite
