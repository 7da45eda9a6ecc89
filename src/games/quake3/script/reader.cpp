#include "games/quake3/script/reader.hpp"

#include <utility>

#include <fmt/core.h>

namespace mesquite::games::quake3::script {

Reader::Reader(Sources sources, std::string_view path)
    : tokens_(std::move(sources), path), next_(tokens_.next()), last_place_(next_.place) {}

Token Reader::take() {
  last_place_ = next_.place;
  return std::exchange(next_, tokens_.next());
}

Token Reader::take(Token::Kind kind, std::string_view wanted) {
  if (next_.kind != kind) fail_for_want_of(wanted);
  return take();
}

bool Reader::accept(std::string_view word) {
  if (!next_.is(word)) return false;
  take();
  return true;
}

void Reader::expect(std::string_view word) {
  if (!accept(word)) fail_for_want_of(fmt::format("'{}'", word));
}

std::string Reader::name() { return std::string(take(Token::Kind::Name, "a name").text); }

std::string Reader::string() { return std::string(take(Token::Kind::String, "a string").text); }

std::int32_t Reader::integer() {
  const bool is_negative = accept("-");
  if (!next_.is_whole_number()) fail_for_want_of("a whole number");
  const auto size = static_cast<std::uint32_t>(take().integer);
  return static_cast<std::int32_t>(is_negative ? 0 - size : size);
}

float Reader::number() {
  const bool is_negative = accept("-");
  const float size = take(Token::Kind::Number, "a number").real;
  return is_negative ? -size : size;
}

int Reader::index(int count, std::string_view of_what) {
  const std::int32_t value = integer();
  if (value < 0 || value >= count) fail(fmt::format("{} {} is not from 0 to {}", of_what, value, count - 1));
  return value;
}

void Reader::skip_block() {
  for (int braces = 1; braces > 0;) {
    if (is_at_end()) fail_for_want_of("'}'");
    const Token token = take();
    if (token.is("{")) ++braces;
    if (token.is("}")) --braces;
  }
}

void Reader::fail(std::string_view cause) const { last_place_.fail(cause); }

void Reader::fail_for_want_of(std::string_view wanted) const {
  next_.place.fail(fmt::format("{} is needed, but there is {}", wanted, next_.describe()));
}

}  // namespace mesquite::games::quake3::script
