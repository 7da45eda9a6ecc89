#include "games/console/game_files.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "base/tolerance.hpp"
#include "formats/quake/art.hpp"

namespace mesquite::games::console {

std::string map_path(std::string_view name) { return fmt::format("maps/{}.bsp", name); }

std::string map_name(std::string_view path) {
  std::string name = to_lower(path);
  if (name.starts_with("maps/")) name.erase(0, 5);
  if (name.ends_with(".bsp")) name.resize(name.size() - 4);
  return name;
}

File require_file(const vfs::FileTree& files, std::string_view path, std::string_view game_name) {
  if (std::optional<File> file = files.find(path)) return std::move(*file);
  throw DataError(printable(path), fmt::format("there is no such file in {}", game_name),
                  "Check that all of the game and of its mod are there.");
}

GameFiles::GameFiles(vfs::FileTree files, std::string name, Diagnostics warn)
    : files_(std::move(files)), name_(std::move(name)), warn_(std::move(warn)) {}

File GameFiles::require_demo(std::string_view wanted, std::initializer_list<std::string> paths,
                             std::string_view extension) const {
  constexpr std::size_t most_listed = 20;
  for (const std::string& path : paths) {
    if (std::optional<File> file = files_.find(path)) return std::move(*file);
  }
  std::vector<std::string> demos = files_.paths("", extension);
  demos.resize(std::min(demos.size(), most_listed));
  throw DataError(printable(wanted), "there is no such demo in " + name_,
                  demos.empty() ? "It has none." : printable(fmt::format("It has {}.", fmt::join(demos, ", "))));
}

// The games themselves name a few sounds that they lack, so that is no cause for a warning.
std::shared_ptr<const formats::Sound> GameFiles::sound_at(const std::string& path) const {
  if (!files_.contains(path)) return nullptr;
  const std::scoped_lock lock(sounds_mutex_);
  const auto [entry, is_new] = sounds_.try_emplace(path);
  if (is_new) {
    entry->second =
        or_warning(warn_, [&] { return std::make_shared<formats::Sound>(formats::quake::read_sound(require(path))); });
  }
  return entry->second;
}

std::shared_ptr<const scene::MusicCue> GameFiles::find_music(std::initializer_list<std::string> stems) const {
  for (const std::string& stem : stems) {
    for (const char* extension : {".ogg", ".opus", ".flac", ".mp3", ".wav"}) {
      const std::optional<File> file = or_warning(warn_, [&] { return files_.find(stem + extension); });
      if (file) {
        return std::make_shared<scene::MusicCue>(
            scene::MusicCue{{.score = {file->bytes.begin(), file->bytes.end()}, .name = file->name}});
      }
    }
  }
  return nullptr;
}

}  // namespace mesquite::games::console
