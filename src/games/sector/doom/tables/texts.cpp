#include "games/sector/doom/tables/texts.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/sector/doom/tables/texts_table.hpp"

namespace mesquite::games::sector::doom {

std::string_view Texts::operator[](std::string_view key) const {
  if (const auto found = replaced.find(key); found != replaced.end()) return found->second;
  const auto defaults = default_texts();
  const auto found = std::ranges::find(defaults, key, &DefaultText::key);
  return found != defaults.end() ? found->text : std::string_view();
}

std::string_view Texts::renamed(std::string_view name) const {
  const auto found = renames.find(to_upper(name));
  return found != renames.end() ? found->second : name;
}

}  // namespace mesquite::games::sector::doom
