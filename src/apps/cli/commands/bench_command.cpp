// `demo bench`: the clocks run from the loading of the first map to the last tic.
#include <algorithm>
#include <chrono>
#include <ctime>

#include <fmt/core.h>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/filming/camera.hpp"
#include "apps/cli/output/json_line.hpp"

namespace mesquite::cli {
namespace {

struct Timing {
  double seconds = 0;
  double cpu_seconds = 0;  // Of all threads.
};

class Stopwatch {
 public:
  Timing read() const {
    return {game::Seconds(std::chrono::steady_clock::now() - start_).count(),
            static_cast<double>(std::clock() - cpu_start_) / CLOCKS_PER_SEC};
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::clock_t cpu_start_ = std::clock();
};

// The hashes show that two runs did the same work: a demo that has lost sync is often quicker.
struct Measurement {
  Timing timing;
  std::uint32_t state_hash = 0;
  std::optional<std::uint32_t> frame_hash;
  std::size_t frames = 0;
};

Measurement simulate(const LoadedDemo& loaded, std::size_t tics) {
  const Stopwatch stopwatch;
  host::Replay replay = loaded.replay();
  while (replay.position() < tics) replay.advance();
  return {stopwatch.read(), game::state_hash(replay.game())};
}

Measurement draw(const LoadedDemo& loaded, std::size_t tics, const Arguments& arguments) {
  Camera camera(arguments, arguments.bench.rgb ? render::PixelFormat::Xrgb32 : render::PixelFormat::Indexed8);
  const Stopwatch stopwatch;
  WatchedReplay watched(loaded);
  std::size_t frames = 0;
  for (std::size_t tic = 0; tic < tics; ++tic) {
    watched.advance_to(tic);
    const int count = watched.replay().timed_frames();
    for (int frame = 1; frame <= count; ++frame) {
      camera.shoot(watched, {.fraction = static_cast<float>(frame) / static_cast<float>(count)});
    }
    frames += count;
  }
  return {stopwatch.read(), game::state_hash(watched.replay().game()), checksum(camera.pixels()), frames};
}

}  // namespace

Status bench_demo(const Arguments& arguments, Console& console) {
  const LoadedDemo loaded = load_demo(arguments, console);
  const std::size_t tics = std::min(loaded.demo.steps(), arguments.bench.tics.value_or(loaded.demo.steps()));
  const auto [timing, state_hash, frame_hash, frames] =
      arguments.bench.no_draw ? simulate(loaded, tics) : draw(loaded, tics, arguments);

  if (arguments.json) {
    JsonLine json;
    json.add("demo", loaded.file.name).add("tics", tics).add("frames", frames);
    json.add("seconds", timing.seconds).add("cpu_seconds", timing.cpu_seconds);
    json.add("state_hash", fmt::format("{:08x}", state_hash));
    if (frame_hash) json.add("frame_hash", fmt::format("{:08x}", *frame_hash));
    console.print(json.text());
  } else {
    console.print(fmt::format("{} tics and {} frames in {:.3f} seconds, {:.3f} of CPU: {:.0f} {} per CPU-second", tics,
                              frames, timing.seconds, timing.cpu_seconds,
                              (arguments.bench.no_draw ? tics : frames) / std::max(timing.cpu_seconds, 1e-6),
                              arguments.bench.no_draw ? "tics" : "frames"));
  }
  return Status::Done;
}

}  // namespace mesquite::cli
