// Which file each function is written in.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "study/code/quakec/image.hpp"

namespace mesquite::study::quakec {

// A relative path of plain letters that ends in ".qc" and stays inside its folder, whatever the name is.
std::string safe_source_path(std::string_view name);

struct FilePlan {
  std::string path;
  std::vector<FunctionNumber> functions;  // Those with bodies, in the file's order.
};

// The first is defs.qc.
std::vector<FilePlan> plan_files(const Image& image);

}  // namespace mesquite::study::quakec
