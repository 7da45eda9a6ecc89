#include "games/quake3/script/token.hpp"

#include <fmt/core.h>

#include "base/error.hpp"

namespace mesquite::games::quake3::script {

std::string Place::describe() const { return fmt::format("{}: line {}", printable(*file), line); }

void Place::fail(std::string_view cause) const { throw DataError(describe(), cause, "Mend it in a text editor."); }

std::string Token::describe() const {
  const std::string shown = printable(text.substr(0, 40));
  if (kind == Kind::End) return "nothing more";
  return kind == Kind::String ? fmt::format("\"{}\"", shown) : fmt::format("'{}'", shown);
}

}  // namespace mesquite::games::quake3::script
