// `terrain build`, `terrain fly` and `terrain bench`.
#include <algorithm>
#include <chrono>
#include <thread>

#include <fmt/core.h>
#include <sys/resource.h>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/filming/camera.hpp"
#include "apps/cli/output/json_line.hpp"
#include "apps/player/player.hpp"
#include "terrain/build/builder.hpp"
#include "terrain/tour.hpp"
#include "vfs/folder.hpp"

namespace mesquite::cli {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

constexpr int small_world_side = 12288;

double seconds_since(Clock::time_point start) { return std::chrono::duration<double>(Clock::now() - start).count(); }

fs::path as_on_disk(const fs::path& typed) {
  return typed.empty() ? typed : vfs::find_ignoring_case(typed).value_or(typed);
}

std::uint64_t peak_memory() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<std::uint64_t>(usage.ru_maxrss) * 1024;
}

terrain::Built build_showing_progress(const terrain::Recipe& recipe, const fs::path& output, const Arguments& arguments,
                                      Console& console) {
  return terrain::build(recipe, output, {arguments.threads, console.warnings(), [&](auto done, auto total) {
                                           console.show_progress(done, total, "pages");
                                         }});
}

fs::path small_world(const Arguments& arguments, Console& console) {
  fs::path path = player::cache_folder() / "small-world.terrain";
  try {
    const terrain::PageFile kept(path, ignore_warning);
  } catch (const DataError&) {
    console.note("Making a small world in " + path.native());
    build_showing_progress({.generated_side = small_world_side}, path, arguments, console);
    console.hide_progress();
  }
  return path;
}

}  // namespace

Status build_terrain(const Arguments& arguments, Console& console) {
  terrain::Recipe recipe = arguments.terrain.recipe;
  if (recipe.image.empty() && recipe.heights.empty() && recipe.generated_side == 0)
    throw DataError("terrain build", "it has nothing to build from", "Give --image, --heights or --generate.");
  recipe.image = as_on_disk(recipe.image);
  recipe.heights = as_on_disk(recipe.heights);
  const Clock::time_point start = Clock::now();
  const auto [header, resumed] = build_showing_progress(recipe, arguments.output, arguments, console);
  const double seconds = seconds_since(start);
  if (arguments.json) {
    JsonLine json;
    json.add("width", header.colours.size.x)
        .add("height", header.colours.size.y)
        .add("levels", header.colours.levels());
    json.add("heights_width", header.heights.size.x).add("heights_height", header.heights.size.y);
    json.add("metres", std::array{header.extent.x, header.extent.y}).add("pages", header.page_count());
    json.add("pages_resumed", resumed).add("bytes", header.file_size).add("seconds", seconds);
    console.print(json.add("peak_memory_bytes", peak_memory()).text());
    return Status::Done;
  }
  if (resumed > 0) console.note(fmt::format("Resumed after {} of {} pages", resumed, header.page_count()));
  console.print(
      fmt::format("{} by {} texels and {} by {} heights, over {:.1f} by {:.1f} km: {:.1f} MB in {:.1f} seconds",
                  header.colours.size.x, header.colours.size.y, header.heights.size.x, header.heights.size.y,
                  header.extent.x / 1e3, header.extent.y / 1e3, header.file_size / 1e6, seconds));
  return Status::Done;
}

Status fly_terrain(const Arguments& arguments, Console& console) {
  const Arguments::Terrain& asked = arguments.terrain;
  player::Options options{.terrain = asked.file.empty() ? small_world(arguments, console) : as_on_disk(asked.file),
                          .fullscreen = asked.fullscreen ? std::optional(true) : std::nullopt,
                          .renderer = arguments.renderer,
                          .terrain_window = asked.window,
                          .terrain_memory = asked.memory,
                          .threads = arguments.threads,
                          .sound = false,
                          .frames = asked.frames};
  if (arguments.size) options.size = {arguments.size->width, arguments.size->height};
  const player::Outcome outcome = player::play(options, console.warnings());
  if (arguments.json) console.print(JsonLine().add("frames", outcome.frames).add("seconds", outcome.seconds).text());
  return Status::Done;
}

Status bench_terrain(const Arguments& arguments, Console& console) {
  const Arguments::Terrain& asked = arguments.terrain;
  const terrain::PageFile file(as_on_disk(asked.file), console.warnings());
  const terrain::Budget budget{asked.window.value_or(terrain::Budget().window),
                               asked.memory.value_or(terrain::Budget().mebibytes)};
  terrain::Landscape landscape(file.header(), [&](terrain::PageId page) { return file.read(page); }, budget);
  terrain::Tour tour(file);
  Camera camera(arguments, render::PixelFormat::Xrgb32);
  scene::TerrainView view{.tints_levels = asked.tints_levels};
  const scene::Frame frame{.passes = {scene::TerrainWorld{&view}}};
  const auto shoot = [&](const terrain::Viewpoint& eye) {
    view.look(landscape, eye, camera.viewport());
    camera.shoot(frame);
  };

  const std::size_t frames = asked.frames.value_or(tour.frames_across());
  std::vector<double> milliseconds;
  std::size_t late_frames = 0;
  terrain::Viewpoint eye;
  const Clock::time_point start = Clock::now();
  while (milliseconds.size() < frames) {
    const std::chrono::duration<double> due(static_cast<double>(milliseconds.size()) * terrain::Tour::frame_seconds);
    if (asked.is_paced) std::this_thread::sleep_until(start + due);
    eye = tour.next_frame();
    const Clock::time_point frame_start = Clock::now();
    landscape.follow(eye, terrain::Tour::frame_seconds);
    shoot(eye);
    milliseconds.push_back(seconds_since(frame_start) * 1000);
    late_frames += landscape.is_complete() ? 0 : 1;
    console.show_progress(milliseconds.size(), frames, "frames");
  }
  const double seconds = seconds_since(start);
  const std::uint64_t bytes_read = file.bytes_read();
  if (!arguments.output.empty()) {
    landscape.settle(eye);
    shoot(eye);
    write_file_atomically(arguments.output, camera.encode_png());
  }

  std::ranges::sort(milliseconds);
  const double median = milliseconds[frames / 2];
  const double slow = milliseconds[frames * 99 / 100];
  const std::size_t resident = terrain::bytes_needed(file.header(), budget);
  JsonLine json;
  json.add("frames", frames).add("seconds", seconds).add("frame_ms_median", median).add("frame_ms_p99", slow);
  json.add("late_frames", late_frames).add("resident_bytes", resident).add("peak_memory_bytes", peak_memory());
  console.print(arguments.json
                    ? json.add("bytes_read", bytes_read).text()
                    : fmt::format("{} frames in {:.2f} seconds: median {:.2f} ms, 99th percentile {:.2f} ms, {} with "
                                  "late pages. {} MB resident, {} MB read",
                                  frames, seconds, median, slow, late_frames, resident / 1'000'000,
                                  bytes_read / 1'000'000));
  return Status::Done;
}

}  // namespace mesquite::cli
