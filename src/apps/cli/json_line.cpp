#include "apps/cli/json_line.hpp"

#include <nlohmann/json.hpp>

namespace mesquite::cli {
namespace {

std::string encode(const nlohmann::json& value) {
  return value.dump(-1, ' ', /*ensure_ascii=*/false, nlohmann::json::error_handler_t::replace);
}

std::string encode(const JsonLine& object) { return object.text(); }

std::string encode_list(const auto& values) {
  std::string list;
  for (const auto& value : values) list += (list.empty() ? "" : ", ") + encode(value);
  return "[" + list + "]";
}

}  // namespace

JsonLine& JsonLine::add(std::string_view key, std::string_view text) { return add_encoded(key, encode(text)); }
JsonLine& JsonLine::add(std::string_view key, double number) { return add_encoded(key, encode(number)); }
JsonLine& JsonLine::add(std::string_view key, const JsonLine& object) { return add_encoded(key, encode(object)); }

JsonLine& JsonLine::add(std::string_view key, std::span<const double> numbers) {
  return add_encoded(key, encode_list(numbers));
}

JsonLine& JsonLine::add(std::string_view key, std::span<const std::string> texts) {
  return add_encoded(key, encode_list(texts));
}

JsonLine& JsonLine::add(std::string_view key, std::span<const JsonLine> objects) {
  return add_encoded(key, encode_list(objects));
}

JsonLine& JsonLine::add_encoded(std::string_view key, std::string_view value) {
  members_.append(members_.empty() ? "" : ", ").append(encode(key)).append(": ").append(value);
  return *this;
}

}  // namespace mesquite::cli
