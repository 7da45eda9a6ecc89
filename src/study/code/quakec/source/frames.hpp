// Macros for the frames of animation functions. A file has only the frames' numbers, so each is named for a function
// that shows it: `ogre_run3` gives `$run3`.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>

#include "study/code/quakec/source/names.hpp"

namespace mesquite::study::quakec {

// The function's first statement, if it can be written as `[frame, next]`.
const Expression* frame_state(const Program& program, FunctionNumber number);

// Of one source file.
class FrameMacros {
 public:
  // `room` is how many more macros a compiler takes.
  FrameMacros(const Program& program, const Names& names, std::span<const FunctionNumber> functions, std::size_t& room);

  const std::string& declarations() const { return declarations_; }
  // With its dollar sign.
  std::optional<std::string> of(FunctionNumber number) const;

 private:
  void declare(const std::map<int, std::string>& model);

  std::map<FunctionNumber, std::string> macros_;
  std::string declarations_;
  int next_frame_ = 0;
};

}  // namespace mesquite::study::quakec
