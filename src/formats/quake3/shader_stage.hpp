// What the readers of a shader and of its stages share. For this folder alone.
#pragma once

#include <initializer_list>
#include <optional>
#include <string_view>
#include <utility>

#include "base/text.hpp"
#include "formats/quake3/shader.hpp"
#include "formats/quake3/shader_words.hpp"

namespace mesquite::formats::quake3 {

// In any letter case.
template <class Value>
std::optional<Value> named(std::string_view word, std::initializer_list<std::pair<std::string_view, Value>> choices) {
  for (const auto& [name, value] : choices) {
    if (equal_ignoring_case(word, name)) return value;
  }
  return std::nullopt;
}

Wave read_wave(ScriptWords& words);
// Three numbers in brackets.
Vec3 read_vector(ScriptWords& words);
void pass_over(std::string_view keyword, ScriptWords& words, const Diagnostics& warn);

// From after its opening brace. There is none if it names no picture. It may set the shader's portal range.
std::optional<Stage> read_stage(ScriptWords& words, Shader& shader, const Diagnostics& warn);

}  // namespace mesquite::formats::quake3
