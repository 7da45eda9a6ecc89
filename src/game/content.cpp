#include "game/content.hpp"

#include "base/error.hpp"
#include "game/collider.hpp"
#include "game/console.hpp"
#include "game/shell.hpp"

namespace mesquite::game {

std::unique_ptr<Console> Content::open_console(const std::filesystem::path& /*user_folder*/) const { return nullptr; }

std::unique_ptr<Shell> Content::open_shell(const std::filesystem::path& /*user_folder*/, const Setup& /*setup*/) const {
  return nullptr;
}

std::unique_ptr<Probe> Content::open_probe(const Setup& /*setup*/) const {
  throw DataError(identity().name, "its maps cannot be run on their own", "Use the `demo` commands.");
}

std::unique_ptr<Collider> Content::open_collider(std::string_view /*map*/) const {
  throw DataError(identity().name, "its maps have no brushes to sweep", "Name Quake or Quake III with --game.");
}

std::unique_ptr<DedicatedServer> Content::serve(const Setup& /*setup*/, const Hosting& /*hosting*/) const {
  throw DataError(identity().name, "it has no servers", "Name Quake with --game.");
}

std::optional<File> Content::original_save(std::string_view /*name*/) const { return std::nullopt; }

std::unique_ptr<Game> Content::load_original_save(const File& file) const {
  throw DataError(file.name, "it is not a save of " + identity().name, "Name the game that wrote it with --game.");
}

}  // namespace mesquite::game
