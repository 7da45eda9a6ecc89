// Values as QuakeC writes them, so that a compiler reads back the same.
#pragma once

#include <string>
#include <string_view>

#include "study/code/quakec/image.hpp"

namespace mesquite::study::quakec {

std::string float_literal(float value);
std::string vector_literal(const Image& image, Word word);
std::string string_literal(std::string_view bytes);
// Of a float, a vector or a string.
std::string literal_at(const Image& image, Word word, Type type);

// "_x", "_y" or "_z".
std::string component_suffix(std::uint32_t component);

// For people: a long string is cut, and a name is the file's own.
std::string describe_value(const Image& image, Word word, ValueType type, bool is_vector_field = false);

}  // namespace mesquite::study::quakec
