#include "apps/cli/output/json_line.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "base/text.hpp"

namespace mesquite::cli {
namespace {

std::string encode(double number) { return nlohmann::json(number).dump(); }

std::string encode(std::string_view text) {
  const auto is_plain = [](char letter) { return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\'; };
  if (std::ranges::all_of(text, is_plain)) return '"' + std::string(text) + '"';
  // JSON allows C1 controls and Unicode's line breaks to stand, but terminals and readers of lines do not.
  const bool ensure_ascii = printable(text) != text;
  return nlohmann::json(text).dump(-1, ' ', ensure_ascii, nlohmann::json::error_handler_t::replace);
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
