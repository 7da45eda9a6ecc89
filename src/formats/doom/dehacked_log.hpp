// Says what is wrong with a DeHackEd patch, and on which line.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "base/text.hpp"

namespace mesquite::formats::doom {

// A line such as "Hit points = 20".
struct PatchField {
  int line = 0;
  std::string name;  // With single spaces between its words.
  std::string value;

  bool is(std::string_view other) const { return equal_ignoring_case(name, other); }
};

class PatchLog {
 public:
  PatchLog(std::string file_name, Diagnostics warn) : file_name_(std::move(file_name)), warn_(std::move(warn)) {}

  const std::string& file_name() const { return file_name_; }

  // Throws DataError.
  [[noreturn]] void fail(int line, std::string_view cause, std::string_view remedy) const;
  // Says each thing once, and only the first few.
  void warn(int line, std::string_view warning);
  void warn_of_unknown(const PatchField& field);

  // The field's value in 32 bits, decimal or hexadecimal, or a failure.
  int number(const PatchField& field);

 private:
  std::string file_name_;
  Diagnostics warn_;
  std::vector<std::string> said_;
};

// A patch's words as they can stand in a message.
std::string quoted_briefly(std::string_view text);

}  // namespace mesquite::formats::doom
