// A game of a few loose files, and an environment over it.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "games/quake3/common/environment.hpp"

namespace mesquite::test {

inline std::shared_ptr<const games::quake3::Assets> made_up_assets(const std::map<std::string, std::string>& files) {
  auto folder = std::make_shared<games::quake3::GameFolder>(games::quake3::GameFolder{.name = "base"});
  for (const auto& [path, text] : files)
    folder->loose_files.add(path, [file = File::holding(path, Bytes(text.begin(), text.end()))] { return file; });
  return std::make_shared<const games::quake3::Assets>(games::quake3::SearchPath({folder}), ignore_warning);
}

struct Desk {
  explicit Desk(const std::map<std::string, std::string>& files = {}, games::quake3::UserFiles user_files = {})
      : environment(made_up_assets(files), {}, std::move(user_files)) {
    environment.print = [this](std::string_view text) { printed += text; };
  }

  // Returns what it printed.
  std::string run(std::string_view text = {}, game::Author author = game::Author::User) {
    environment.commands.append(std::string(text) + '\n', author);
    environment.commands.run_queued();
    return std::exchange(printed, {});
  }

  std::string printed;
  games::quake3::Environment environment;
};

}  // namespace mesquite::test
