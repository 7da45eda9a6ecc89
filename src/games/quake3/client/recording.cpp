#include "games/quake3/client/recording.hpp"

#include <optional>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/numbered_path.hpp"
#include "base/text.hpp"

namespace mesquite::games::quake3 {
namespace {

std::string demo_path(const UserFiles& files, std::string_view name, int protocol) {
  const std::string ending = fmt::format(".dm_{}", protocol);
  if (to_lower(name).ends_with(ending)) name.remove_suffix(ending.size());
  if (!name.empty()) return fmt::format("demos/{}{}", name, ending);
  for (int number = 0;; ++number) {
    std::string path = fmt::format("demos/demo{:04}{}", number, ending);
    if (!files.find(path)) return path;
  }
}

void keep_old_demo(Environment& environment, const std::string& path) {
  const std::optional<File> old = environment.user_files.find(path);
  if (!old) return;
  const auto is_taken = [&](const std::string& numbered) { return environment.user_files.find(numbered).has_value(); };
  const std::string kept = first_numbered_path(path, is_taken);
  environment.user_files.write(kept, old->bytes);
  environment.print(fmt::format("The file that was there is now {}.\n", kept));
}

}  // namespace

Recording::Recording(Environment& environment, std::string_view name, int protocol)
    : environment_(environment), path_(demo_path(environment.user_files, name, protocol)) {
  if (!is_writable_path(path_))
    throw DataError(printable(name), "a demo cannot have that name", "Choose one of letters and digits.");
  keep_old_demo(environment, path_);
  environment.print(fmt::format("Recording to {}.\n", path_));
}

Recording::~Recording() {
  if (is_waiting()) {
    environment_.print("Nothing was recorded.\n");
    return;
  }
  try {
    environment_.user_files.write(path_, writer_.finish());
    environment_.print("Recorded " + path_ + ".\n");
  } catch (const DataError& error) {
    environment_.print(std::string(error.what()) + "\n");
  }
}

}  // namespace mesquite::games::quake3
