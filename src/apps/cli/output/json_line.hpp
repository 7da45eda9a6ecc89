// One JSON object on one line. It keeps the JSON library, which is slow to compile, in a single file.
#pragma once

#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace mesquite::cli {

class JsonLine {
 public:
  // Bytes that are not UTF-8, as a file's name may have, become U+FFFD.
  JsonLine& add(std::string_view key, std::string_view text);
  JsonLine& add(std::string_view key, double number);
  JsonLine& add(std::string_view key, std::span<const double> numbers);
  JsonLine& add(std::string_view key, std::span<const std::string> texts);
  JsonLine& add(std::string_view key, const JsonLine& object);
  JsonLine& add(std::string_view key, std::span<const JsonLine> objects);

  template <std::integral Value>
  JsonLine& add(std::string_view key, Value value) {
    if constexpr (std::same_as<Value, bool>) return add_encoded(key, value ? "true" : "false");
    return add_encoded(key, std::to_string(value));
  }

  std::string text() const { return "{" + members_ + "}"; }

 private:
  JsonLine& add_encoded(std::string_view key, std::string_view value);

  std::string members_;
};

}  // namespace mesquite::cli
