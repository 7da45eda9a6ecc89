// The labels of a game whose things are known by the files of their models.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <iterator>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "scene/label.hpp"

namespace mesquite::scene {

class ModelLabels {
 public:
  // Each is a list of paths.
  explicit ModelLabels(std::initializer_list<std::vector<std::string>> lists) {
    for (const std::vector<std::string>& list : lists) std::ranges::copy(list, std::back_inserter(paths_));
    std::ranges::sort(paths_);
    paths_.resize(std::min<std::size_t>(paths_.size(), std::numeric_limits<Label>::max() - labels::first_object));
  }

  const std::vector<std::string>& names() const { return paths_; }

  Label of(std::string_view path) const {
    const auto found = std::ranges::lower_bound(paths_, path);
    if (found == paths_.end() || *found != path) return labels::other;
    return static_cast<Label>(labels::first_object + (found - paths_.begin()));
  }

 private:
  std::vector<std::string> paths_;
};

}  // namespace mesquite::scene
