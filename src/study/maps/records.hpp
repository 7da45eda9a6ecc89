// Pairs the parts of one map with those of another by what they are, and never by their numbers.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/vec3.hpp"
#include "study/findings.hpp"

namespace mesquite::study {

struct MapRecord {
  std::string name;
  Vec3 place;
  std::map<std::string, std::string> fields;
  // Ways to know it again once it has changed, surest first. All of a kind have as many. An empty one matches nothing.
  std::vector<std::string> likenesses;
};

// Of several that are alike, the nearest is taken. A change is named as it was before.
void compare_records(std::string_view kind, const std::vector<MapRecord>& before, const std::vector<MapRecord>& after,
                     std::vector<Difference>& differences);

}  // namespace mesquite::study
