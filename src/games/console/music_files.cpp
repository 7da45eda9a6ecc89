#include "games/console/music_files.hpp"

#include <optional>

#include "base/tolerance.hpp"

namespace mesquite::games::console {

std::shared_ptr<const scene::MusicCue> find_music(const vfs::FileTree& files, std::initializer_list<std::string> stems,
                                                  const Diagnostics& warn) {
  for (const std::string& stem : stems) {
    for (const char* extension : {".ogg", ".opus", ".flac", ".mp3", ".wav"}) {
      const std::optional<File> file = or_warning(warn, [&] { return files.find(stem + extension); });
      if (file) {
        return std::make_shared<scene::MusicCue>(
            scene::MusicCue{{.score = {file->bytes.begin(), file->bytes.end()}, .name = file->name}});
      }
    }
  }
  return nullptr;
}

}  // namespace mesquite::games::console
