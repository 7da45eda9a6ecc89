// Assets from files that a test makes.
#pragma once

#include <memory>
#include <vector>

#include "games/quake3/assets.hpp"
#include "support/test_zips.hpp"

namespace mesquite::test {

// A base game with these paks, which are called pak0, pak1 and so on.
inline std::shared_ptr<const games::quake3::Assets> assets_of(const std::vector<std::vector<ZipEntry>>& paks) {
  using namespace games::quake3;
  auto folder = std::make_shared<GameFolder>(GameFolder{.name = "baseq3"});
  for (const std::vector<ZipEntry>& entries : paks) {
    const std::string name = "pak" + std::to_string(folder->paks.size());
    folder->paks.push_back(std::make_shared<const Pak>(File::holding(name + ".pk3", make_zip(entries)), name));
  }
  return std::make_shared<const Assets>(SearchPath({folder}), ignore_warning);
}

}  // namespace mesquite::test
