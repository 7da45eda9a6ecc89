// `demo render`: one tic as a picture, or many as a video.
#include <fmt/core.h>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/filming/camera.hpp"
#include "apps/cli/filming/video.hpp"
#include "apps/cli/output/json_line.hpp"
#include "base/text.hpp"

namespace mesquite::cli {
namespace {

void require_tic(std::size_t tic, const LoadedDemo& loaded) {
  const std::size_t length = loaded.demo.steps();
  if (length == 0) throw DataError(loaded.file.name, "the demo has no tics", "Name another.");
  if (tic >= length) {
    throw DataError(loaded.file.name, fmt::format("it has no tic {}", tic),
                    fmt::format("Name one from 0 to {}.", length - 1));
  }
}

void write_picture(const LoadedDemo& loaded, std::size_t tic, const Arguments& arguments) {
  Camera camera(arguments, arguments.classic ? render::PixelFormat::Indexed8 : render::PixelFormat::Xrgb32);
  WatchedReplay watched(loaded);
  watched.advance_to(tic);
  camera.shoot(watched);
  write_file_atomically(arguments.output, camera.encode_png());
}

}  // namespace

Status render_demo(const Arguments& arguments, Console& console) {
  const Arguments::Render& wanted = arguments.render;
  if (!wanted.tic && to_lower(arguments.output).ends_with(".png"))
    throw DataError(arguments.output, "a PNG holds one frame", "Choose it with --tic N, or name a video: run.mp4.");
  if (wanted.to && *wanted.to < wanted.from)
    throw DataError(fmt::format("--to {}", *wanted.to), "it is before --from", "Swap them.");

  const LoadedDemo loaded = load_demo(arguments, console);
  refuse_to_replace(arguments.output, loaded.content->identity().files);
  refuse_to_replace(arguments.output, {&loaded.file, 1});
  const std::size_t first = wanted.tic.value_or(wanted.from);
  require_tic(first, loaded);

  std::size_t frames = 1;
  if (wanted.tic) {
    write_picture(loaded, first, arguments);
  } else {
    const std::size_t last = loaded.demo.steps() - 1;
    frames = write_video(loaded, {first, std::min(last, wanted.to.value_or(last))}, arguments, console);
  }
  if (arguments.json) {
    console.print(
        JsonLine().add("demo", loaded.file.name).add("output", arguments.output).add("frames", frames).text());
  }
  return Status::Done;
}

}  // namespace mesquite::cli
