#include "base/output_path.hpp"

#include "base/error.hpp"

namespace mesquite {

std::filesystem::path prepare_output(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::path target = weakly_canonical(absolute(path), error);
  if (!error) create_directories(target.parent_path(), error);
  if (error) {
    throw DataError(path.native(), "it cannot be written: " + error.message(),
                    "Check the folder's permissions and free space.");
  }
  if (exists(target, error) && !is_regular_file(target, error))
    throw DataError(path.native(), "it cannot be written: it is not a regular file", "Name a file.");
  return target;
}

}  // namespace mesquite
