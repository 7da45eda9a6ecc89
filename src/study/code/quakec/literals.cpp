#include "study/code/quakec/literals.hpp"

#include <array>
#include <cctype>
#include <charconv>
#include <cmath>

#include <fmt/core.h>

#include "study/code/listing.hpp"

namespace mesquite::study::quakec {
namespace {

// QuakeC has no exponents.
template <class Real>
std::string in_full(Real value) {
  std::array<char, 256> digits{};
  return {digits.data(),
          std::to_chars(digits.data(), digits.data() + digits.size(), value, std::chars_format::fixed).ptr};
}

std::string describe_field(const Image& image, std::uint32_t offset, bool is_vector) {
  const Progs::Definition* const field = image.field_at(offset);
  if (field == nullptr) return fmt::format(".field_{}", offset);
  const bool is_part = field->type == ValueType::Vector && !(is_vector && field->word == offset);
  return fmt::format(".{}{}", escaped(field->name), is_part ? component_suffix(offset - field->word) : "");
}

}  // namespace

std::string float_literal(float value) {
  if (std::isnan(value)) return "(0 / 0)";
  // A number too large for a float is read as infinite.
  const std::string text = std::isinf(value) ? in_full(std::copysign(1e39, value)) : in_full(value);
  // Without a point, a compiler reads it as an int.
  const bool needs_point = std::abs(value) >= 1e9F || (value == 0 && std::signbit(value));
  return needs_point ? text + ".0" : text;
}

std::string vector_literal(const Image& image, Word word) {
  // Adding zero drops a zero's sign. fteqcc would give that sign to every equal vector in the program.
  const auto part = [&](Word index) {
    const float value = image.real(word + index);
    return float_literal(std::isnan(value) ? 0 : value + 0.0F);
  };
  return fmt::format("'{} {} {}'", part(0), part(1), part(2));
}

std::string string_literal(std::string_view bytes) {
  const std::string text = escaped(bytes);
  std::string literal = "\"";
  for (std::size_t i = 0; i < text.size(); ++i) {
    // fteqcc expands a macro after this sign, even in a string.
    const bool may_be_macro = text[i] == '#' && (std::isalpha(text[i + 1]) != 0 || text[i + 1] == '_');
    literal += may_be_macro ? std::string_view("\\x23") : std::string_view(&text[i], 1);
  }
  return literal + '"';
}

std::string literal_at(const Image& image, Word word, Type type) {
  if (type.is_vector()) return vector_literal(image, word);
  return type == string_type ? string_literal(*image.text(image.bits(word))) : float_literal(image.real(word));
}

std::string component_suffix(std::uint32_t component) { return {'_', static_cast<char>('x' + component)}; }

std::string describe_value(const Image& image, Word word, ValueType type, bool is_vector_field) {
  if (type == ValueType::Vector) return vector_literal(image, word);
  const std::uint32_t bits = image.bits(word);
  if (!image.can_hold(word, type)) return fmt::format("{}i", static_cast<std::int32_t>(bits));
  if (type == ValueType::String) return bits == 0 ? "null" : quotation(*image.text(bits));
  if (type == ValueType::Function) return bits == 0 ? "null" : escaped(image.function_name_or_number(bits));
  if (type == ValueType::Field) return describe_field(image, bits, is_vector_field);
  return type == ValueType::Entity ? "world" : float_literal(image.real(word));
}

}  // namespace mesquite::study::quakec
