// Byte code of any kind as annotated assembly. All of its text is printable ASCII.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace mesquite::study {

// One function or script.
struct Listing {
  struct Line {
    std::size_t address = 0;  // A byte of an ACS lump, or else the number of an instruction.
    std::string label;        // If something jumps here.
    std::string_view operation;
    std::vector<std::string> operands;
    std::string note;
  };

  std::string_view kind;  // "function", "builtin" or "script"
  std::string name;
  std::string note;
  std::vector<Line> lines;
};

using ListingSink = std::function<void(const Listing&)>;

// Any other byte than printable ASCII becomes an escape that QuakeC reads.
std::string escaped(std::string_view bytes);
// Escaped, in quotes, and cut short if it is long.
std::string quotation(std::string_view bytes);
std::string label_at(std::size_t address);

}  // namespace mesquite::study
