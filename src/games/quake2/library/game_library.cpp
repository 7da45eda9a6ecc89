#include "games/quake2/library/game_library.hpp"

#include <fmt/core.h>

namespace mesquite::games::quake2 {
namespace {

constexpr std::string_view remedy = "Use a library that was built for Quake II 3.20 on this system.";

bool has_every_function(const abi::Exports& game) {
  const auto are_there = [](auto... functions) { return ((functions != nullptr) && ...); };
  return are_there(game.start, game.stop, game.spawn_level, game.write_game, game.read_game, game.write_level,
                   game.read_level, game.admit, game.enter, game.change_user_info, game.leave, game.obey_player,
                   game.move, game.run_frame, game.obey_operator);
}

}  // namespace

GameLibrary::GameLibrary(const File& file, const abi::Imports& imports, std::span<const vm::Substitute> substitutes)
    : name_(file.name), imports_(imports), library_(file, remedy, substitutes) {
  auto* const entry = library_.find<abi::Entry>("GetGameAPI");
  exports_ = entry != nullptr ? entry(&imports_) : nullptr;
  if (exports_ == nullptr) throw DataError(name_, "it has no GetGameAPI, or that gave nothing", remedy);
  if (exports_->version != abi::version) {
    throw DataError(
        name_, fmt::format("it has version {} of the game API, and not {}", exports_->version, abi::version), remedy);
  }
  if (!has_every_function(*exports_)) throw DataError(name_, "its table of functions has a gap", remedy);
}

}  // namespace mesquite::games::quake2
