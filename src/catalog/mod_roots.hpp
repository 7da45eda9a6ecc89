// The folders in a package that could each be the top of a mod.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

namespace mesquite::catalog {

class ModRoots {
 public:
  void add(const std::string& folder);
  bool empty() const { return by_depth_.empty(); }
  // The shallowest, since deeper ones are sources or optional extras. Throws DataError if several are as shallow.
  std::optional<std::string> choose(const std::string& package) const;

 private:
  std::map<std::ptrdiff_t, std::set<std::string>> by_depth_;
};

}  // namespace mesquite::catalog
