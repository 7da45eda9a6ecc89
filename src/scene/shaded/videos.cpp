#include "scene/shaded/videos.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>

#include "base/text.hpp"

namespace mesquite::scene::shaded {
namespace {

constexpr std::size_t most_videos = 16;
// After a longer gap, it carries on from where it was.
constexpr std::int64_t most_frames_at_once = 4;

std::string path_of(std::string_view name) {
  return (name.find_first_of("/\\") == std::string_view::npos ? "video/" : "") + key_of(name);
}

}  // namespace

const Texture& Videos::open(std::string_view name, TextureStore& textures) {
  const std::string path = path_of(name);
  Screen& screen = screens_[path];
  if (screen.texture != nullptr) return *screen.texture;
  screen.texture = &textures.add({1, 1, {0, 0, 0, 255}}, {.has_mipmaps = false, .repeats = false});
  try {
    if (screens_.size() > most_videos) throw DataError(printable(path), "shaders have over 16 videos", "Use fewer.");
    std::optional<File> file = files_.find(path);
    if (!file) throw DataError(printable(path), "there is no such video", "Install it with its shader.");
    screen.video = std::make_unique<formats::quake3::Video>(std::move(*file));
  } catch (const DataError& error) {
    warn_(error.what());
  }
  return *screen.texture;
}

void Videos::play(const Material& material, double seconds) {
  for (const Stage& stage : material.shader.stages) {
    if (stage.source != Stage::Source::Video) continue;
    const auto found = screens_.find(path_of(stage.files[0]));
    if (found != screens_.end() && found->second.video) advance(found->second, seconds);
  }
}

void Videos::advance(Screen& screen, double seconds) {
  formats::quake3::Video& video = *screen.video;
  const std::int64_t clock = truncated(seconds * video.frames_per_second());
  const std::int64_t steps =
      std::clamp<std::int64_t>(clock - std::exchange(screen.clock, clock), 0, most_frames_at_once);
  if (screen.frame >= 0 && steps == 0) return;
  screen.frame = screen.frame < 0 ? 0 : (screen.frame + steps) % video.frame_count();
  const ByteSpan pixels = video.frame(screen.frame);
  screen.texture->image = {video.width(), video.height(), {pixels.begin(), pixels.end()}};
  ++screen.texture->version;
}

}  // namespace mesquite::scene::shaded
