// `demo render`: one tic as a picture, or many as a video.
#include <filesystem>

#include <fmt/core.h>

#include "apps/cli/camera.hpp"
#include "apps/cli/commands.hpp"
#include "apps/cli/json_line.hpp"
#include "apps/cli/video.hpp"
#include "base/text.hpp"
#include "formats/png.hpp"

namespace mesquite::cli {
namespace {

namespace fs = std::filesystem;

void refuse_to_replace_inputs(const fs::path& output, const LoadedDemo& loaded) {
  std::vector<File> inputs = loaded.content->identity().files;
  inputs.push_back(loaded.file);
  for (const File& input : inputs) {
    // A file in a zip is named by a path through the zip.
    for (fs::path path = input.name; path.has_relative_path(); path = path.parent_path()) {
      if (std::error_code error; fs::is_regular_file(path, error) && fs::equivalent(path, output, error))
        throw DataError(output.string(), "it is one of the files being played", "Give the output another name.");
    }
  }
}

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
  const scene::Frame& frame = camera.shoot(watched);
  const render::Surface& surface = camera.surface();
  const formats::PixelRows rows{surface.pixels, surface.viewport.width, surface.viewport.height, surface.pitch};
  write_file_atomically(arguments.output, arguments.classic ? formats::encode_indexed_png(rows, *frame.palette)
                                                            : formats::encode_rgb_png(rows));
}

}  // namespace

Status render_demo(const Arguments& arguments, Console& console) {
  const Arguments::Render& wanted = arguments.render;
  if (!wanted.tic && to_lower(arguments.output).ends_with(".png"))
    throw DataError(arguments.output, "a PNG holds one frame", "Choose it with --tic N, or name a video: run.mp4.");
  if (wanted.to && *wanted.to < wanted.from)
    throw DataError(fmt::format("--to {}", *wanted.to), "it is before --from", "Swap them.");

  const LoadedDemo loaded = load_demo(arguments, console);
  refuse_to_replace_inputs(arguments.output, loaded);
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
