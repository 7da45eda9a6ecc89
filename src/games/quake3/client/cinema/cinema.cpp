#include "games/quake3/client/cinema/cinema.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "base/byte_writer.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/quake3/roq.hpp"

namespace mesquite::games::quake3 {
namespace {

using formats::quake3::Video;

std::string path_of(std::string_view name) {
  const std::string path = to_lower(name);
  return (path.find_first_of("/\\") == std::string::npos ? "video/" : "") + path +
         (path.ends_with(".roq") ? "" : ".roq");
}

// As a WAV file, which is how the mixer takes music. Null if there is none.
std::shared_ptr<const scene::MusicCue> soundtrack_of(const Video& video, const std::string& path) {
  constexpr int rate = formats::quake3::video_sample_rate;
  const std::vector<std::int16_t> samples = video.sound();
  if (samples.empty()) return nullptr;
  ByteWriter out;
  out.append(bytes_of("RIFF")).u32(36 + 2 * samples.size()).append(bytes_of("WAVEfmt "));
  out.u32(16).u16(1).u16(2).u32(rate).u32(4 * rate).u16(4).u16(16).append(bytes_of("data")).u32(2 * samples.size());
  for (const std::int16_t sample : samples) out.u16(sample);
  return std::make_shared<scene::MusicCue>(
      scene::MusicCue{.song = {.score = out.release(), .name = path}, .loops = false});
}

struct Showing {
  Showing(File file, std::string file_path) : path(std::move(file_path)), video(std::move(file)) {}

  bool has(Cinema::Flag flag) const { return (flags & flag) != 0; }

  std::string path;
  Video video;
  Extents extents;
  std::uint32_t flags = 0;
  std::int64_t started = 0;
  std::int64_t frame = 0;
  std::shared_ptr<const scene::MusicCue> soundtrack;
};

}  // namespace

struct Cinema::State {
  Showing* find(Handle handle) const { return handle >= 0 && handle < max_showings ? showings[handle].get() : nullptr; }

  std::optional<Handle> first_where(auto test) const {
    const auto found = std::ranges::find_if(showings, test);
    return found == showings.end() ? std::nullopt : std::optional(static_cast<Handle>(found - showings.begin()));
  }

  Handle open(const std::string& path) {
    const std::optional<Handle> handle = first_where([](const auto& showing) { return !showing; });
    if (!handle) throw DataError(path, fmt::format("{} videos are playing already", max_showings), "Stop one first.");
    std::optional<File> file = environment.assets->files().find(path);
    if (!file) throw DataError(printable(path), "the game has no such video", "Check its name.");
    showings[*handle] = std::make_unique<Showing>(std::move(*file), path);
    return *handle;
  }

  Environment& environment;
  const Cvar& volume = environment.cvars.declare("s_volume", "0.8", Cvar::Archived);
  std::array<std::unique_ptr<Showing>, max_showings> showings;
};

Cinema::Cinema(Environment& environment) : state_(std::make_unique<State>(State{environment})) {}

Cinema::~Cinema() = default;

Cinema::Handle Cinema::play(std::string_view name, Extents extents, std::uint32_t flags) {
  const std::string path = path_of(name);
  if ((flags & WholeScreen) != 0) {
    stop(film().value_or(-1));
  } else if (const auto same = state_->first_where([&](const auto& each) { return each && each->path == path; })) {
    return *same;  // Menus ask again and again.
  }
  try {
    const Handle handle = state_->open(path);
    Showing& showing = *state_->find(handle);
    showing.extents = extents;
    showing.flags = flags;
    showing.started = state_->environment.milliseconds;
    if (!showing.has(Silent)) showing.soundtrack = soundtrack_of(showing.video, path);
    return handle;
  } catch (const DataError& error) {
    state_->environment.print(fmt::format("^3{}\n", error.what()));
    return -1;
  }
}

Cinema::Handle Cinema::play_film(const Words& command) {
  const std::string path = path_of(command[1]);
  // The menus expect the game's endings to wait for a key.
  const bool holds = command.integer(2) == 1 || path == "video/end.roq" || path == "video/demoend.roq";
  return play(path, {}, WholeScreen | (holds ? HoldsLastFrame : 0) | (command.integer(2) == 2 ? Loops : 0));
}

void Cinema::stop(Handle handle) {
  if (state_->find(handle) != nullptr) state_->showings[handle].reset();
}

void Cinema::stop_all() { state_->showings = {}; }

void Cinema::set_extents(Handle handle, Extents extents) {
  if (Showing* const showing = state_->find(handle)) showing->extents = extents;
}

Cinema::Status Cinema::run(Handle handle) {
  Showing* const showing = state_->find(handle);
  if (showing == nullptr) return Status::Ended;
  const std::int64_t now = state_->environment.milliseconds;
  showing->frame = (now - showing->started) * showing->video.frames_per_second() / 1000;
  if (showing->frame < showing->video.frame_count()) return Status::Playing;
  if (showing->has(HoldsLastFrame)) return Status::Idle;
  if (!showing->has(Loops)) {
    stop(handle);
    return Status::Ended;
  }
  showing->started = now;
  showing->frame = 0;
  if (showing->soundtrack) showing->soundtrack = std::make_shared<scene::MusicCue>(*showing->soundtrack);
  return Status::Playing;
}

std::optional<VideoPicture> Cinema::picture(Handle handle) {
  Showing* const showing = state_->find(handle);
  if (showing == nullptr) return std::nullopt;
  Video& video = showing->video;
  return VideoPicture{video.frame(showing->frame), video.width(), video.height(), showing->extents};
}

std::optional<Cinema::Handle> Cinema::film() const {
  return state_->first_where([](const auto& showing) { return showing && showing->has(WholeScreen); });
}

void Cinema::add_sound(scene::Soundscape& soundscape) const {
  std::optional<Handle> heard = film();
  if (!heard) heard = state_->first_where([](const auto& showing) { return showing && showing->soundtrack; });
  if (!heard) return;
  soundscape.music = state_->find(*heard)->soundtrack;
  soundscape.music_gain = std::min(state_->volume.number, 1.0F);
}

}  // namespace mesquite::games::quake3
