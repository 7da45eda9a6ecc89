#include "catalog/mod_roots.hpp"

#include <algorithm>
#include <vector>

#include "base/error.hpp"
#include "catalog/names.hpp"

namespace mesquite::catalog {

void ModRoots::add(const std::string& folder) { by_depth_[std::ranges::count(folder, '/')].insert(folder); }

std::optional<std::string> ModRoots::choose(const std::string& package) const {
  if (empty()) return std::nullopt;
  const std::set<std::string>& roots = by_depth_.begin()->second;
  if (roots.size() > 1)
    throw DataError(package, "it holds several mods: " + listed(std::vector(roots.begin(), roots.end())),
                    "Name one of them.");
  return *roots.begin();
}

}  // namespace mesquite::catalog
