// Demos that are watched one after another.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "base/files.hpp"

namespace mesquite::player {

class DemoList {
 public:
  DemoList() = default;
  // The first is being shown.
  explicit DemoList(std::vector<File> demos) : demos_(std::move(demos)) {}

  bool is_empty() const { return demos_.empty(); }
  const File& shown() const { return demos_[shown_]; }
  // "run.lmp (2 of 3)".
  std::string label() const;

  // To the next or the one before, if there is one. Those for which `show` throws DataError are reported and dropped.
  void turn(int direction, const std::function<void(const File&)>& show, const Diagnostics& warn);

 private:
  std::vector<File> demos_;
  std::size_t shown_ = 0;
};

}  // namespace mesquite::player
