#include "games/quake2/server/saves.hpp"

#include <algorithm>

#include "base/archive.hpp"
#include "games/quake2/server/imports.hpp"
#include "vm/memory_file.hpp"

namespace mesquite::games::quake2 {

void fields(auto& archive, SavedLevel& level) {
  archive(level.name, level.config_strings, level.portals, level.library_file);
  archive.require(level.config_strings.size() == config::count, "a level has the wrong number of config strings");
}

void fields(auto& archive, SavedGame& game) {
  archive.version(1);
  archive(game.library_checksum, game.moment, game.command, game.rules, game.random, game.library_file, game.unit);
}

SavedLevel save_level(Match& match) {
  const Level& level = *match.level;
  const vm::MemoryFile file("the saved level");
  call_game(match, &abi::Exports::write_level, file.path().c_str());
  return {level.destination.name, level.config_strings, level.world.areas().portals(), file.contents()};
}

SavedGame save_game(Match& match, SavedGame::Moment moment) {
  SavedGame game{.library_checksum = match.library_checksum,
                 .moment = moment,
                 .command = match.level->command,
                 .rules = match.cvars.with(Cvars::Flag::Latched),
                 .random = match.random,
                 .unit = match.unit};
  if (moment == SavedGame::Moment::InPlay) game.unit.push_back(save_level(match));
  const vm::MemoryFile file("the saved game");
  call_game(match, &abi::Exports::write_game, file.path().c_str(), moment == SavedGame::Moment::Entrance ? 1 : 0);
  game.library_file = file.contents();
  return game;
}

Bytes encode(const SavedGame& game) {
  ArchiveWriter archive;
  archive.write(game);
  archive.write(checksum(archive.bytes()));
  return archive.release();
}

SavedGame decode_save(ByteSpan bytes, const std::string& where) {
  const ByteSpan body = bytes.first(bytes.size() - std::min(bytes.size(), sizeof(std::uint32_t)));
  ArchiveReader archive(body, where);
  archive.require(!body.empty() && ByteReader(bytes.subspan(body.size()), where).u32() == checksum(body),
                  "it is damaged");
  SavedGame game;
  archive(game);
  return game;
}

}  // namespace mesquite::games::quake2
