#include "games/quake3/client/sound/sound_library.hpp"

#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/recording.hpp"

namespace mesquite::games::quake3 {
namespace {

constexpr std::size_t max_name_size = 255;

}  // namespace

// Modules ask for WAV files, which many games and mods ship as Ogg.
File SoundLibrary::find(std::string_view name) const {
  if (name.starts_with('/') || name.starts_with('\\')) name.remove_prefix(1);
  const std::size_t last = name.find_last_of("./\\");
  const std::string stem(last != std::string_view::npos && name[last] == '.' ? name.substr(0, last) : name);
  for (const std::string& path : {std::string(name), stem + ".wav", stem + ".ogg", stem + ".opus"}) {
    if (std::optional<File> file = environment_->assets->files().find(path)) return std::move(*file);
  }
  throw DataError(printable(name), "the game has no such sound", "Silence is played.");
}

// Stock games ask for sounds that they lack, such as each player's name, so this is not shown over the game.
void SoundLibrary::report(const DataError& error) const {
  environment_->print(fmt::format("[skipnotify]^3{}\n", error.what()));
}

std::int32_t SoundLibrary::add(std::string_view name) {
  const std::string key = to_lower(name.substr(0, max_name_size));
  if (const auto known = handles_.find(key); known != handles_.end()) return known->second;
  if (name.empty() || handles_.size() == max_sound_names) return 0;
  std::int32_t& handle = handles_[key];
  try {
    if (handles_.size() == max_sound_names || sample_count_ >= max_registered_samples)
      throw DataError(printable(key), "the game is past the limit of sounds", "Silence is played.");
    const File file = find(key);
    auto sound = std::make_shared<formats::Sound>(formats::decode_recording(file.bytes, file.name));
    sample_count_ += sound->samples.size();
    handle = static_cast<std::int32_t>(entries_.size());
    entries_.push_back({std::move(sound)});
  } catch (const DataError& error) {
    report(error);
  }
  return handle;
}

std::shared_ptr<const formats::Sound> SoundLibrary::once(std::int32_t handle) const {
  return static_cast<std::size_t>(handle) < entries_.size() ? entries_[handle].once : nullptr;
}

std::shared_ptr<const formats::Sound> SoundLibrary::looped(std::int32_t handle) {
  if (!once(handle)) return nullptr;
  Entry& entry = entries_[handle];
  if (!entry.looped) {
    auto copy = std::make_shared<formats::Sound>(*entry.once);
    copy->loop_start = 0;
    entry.looped = std::move(copy);
  }
  return entry.looped;
}

std::optional<formats::Song> SoundLibrary::song(std::string_view name) const {
  try {
    const File file = find(name);
    return formats::Song{.score = Bytes(file.bytes.begin(), file.bytes.end()), .name = file.name};
  } catch (const DataError& error) {
    report(error);
    return std::nullopt;
  }
}

}  // namespace mesquite::games::quake3
