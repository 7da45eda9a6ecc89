// The names that a modeller gave to the poses of an MDL or an MD2, and the animations that they spell out.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "formats/mesh.hpp"

namespace mesquite::study {

struct Clip {
  std::string name;
  std::size_t first = 0;
  std::size_t count = 0;
};

// Of a mesh that was read from either kind of file.
std::vector<std::string> pose_names(const formats::Mesh& mesh);

// "run1" to "run6" are the clip "run". Quake II's "pain101" and "pain201" begin two: "pain1" and "pain2".
std::vector<Clip> clips_of(const std::vector<std::string>& pose_names);

}  // namespace mesquite::study
