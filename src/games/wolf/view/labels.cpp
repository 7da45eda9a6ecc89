#include "games/wolf/view/labels.hpp"

#include <algorithm>
#include <iterator>

#include "base/enum_names.hpp"
#include "games/wolf/content.hpp"

namespace mesquite::games::wolf {

std::vector<std::string> Content::label_names() const {
  std::vector<std::string> names = enumerator_names<Kind::Spark>();
  names.erase(names.begin(), names.begin() + static_cast<int>(Kind::Inert));
  std::ranges::move(enumerator_names<ItemKind::Spear>(), std::back_inserter(names));
  return names;
}

}  // namespace mesquite::games::wolf
