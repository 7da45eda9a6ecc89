#include "apps/cli/filming/encoder.hpp"

#include <array>
#include <bit>
#include <cerrno>
#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/error.hpp"
#include "base/output_path.hpp"

namespace mesquite::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::array interrupts{SIGINT, SIGTERM, SIGHUP};
constexpr int sound_descriptor = 3;
constexpr int pipe_capacity = 1 << 20;

void stop_if_interrupted() {
  sigset_t pending;
  sigpending(&pending);
  for (const int signal : interrupts) {
    if (sigismember(&pending, signal) == 1) throw std::runtime_error("interrupted, so no video was written");
  }
}

struct PipeEnds {
  Descriptor reading;
  Descriptor writing;
};

PipeEnds open_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category(), "a pipe to ffmpeg");
  fcntl(ends[1], F_SETPIPE_SZ, pipe_capacity);  // Only for speed, so it may fail.
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

fs::path prepare_target(const fs::path& output) {
  if (!output.has_extension())
    throw DataError(output.string(), "it has no extension to say what kind of video it is", "End it with .mp4.");
  return prepare_output(output);
}

std::vector<std::string> ffmpeg_command(const VideoFormat& format, const fs::path& output) {
  constexpr bool is_little_endian = std::endian::native == std::endian::little;
  const scene::Viewport& size = format.viewport;
  // Players expect even sides, and BT.709 colour at half the resolution.
  const std::string filters =
      fmt::format("pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,setsar={}", 1 / size.pixel_aspect);
  // clang-format off
  return {"ffmpeg", "-nostdin", "-loglevel", "error", "-y",
          "-f", "rawvideo", "-pixel_format", is_little_endian ? "bgr0" : "0rgb",
          "-video_size", fmt::format("{}x{}", size.width, size.height),
          "-framerate", fmt::format("{:.6f}", format.frame_rate), "-i", "pipe:0",
          "-f", is_little_endian ? "f32le" : "f32be", "-ar", std::to_string(format.sample_rate), "-ac", "2",
          "-i", fmt::format("pipe:{}", sound_descriptor),
          "-vf", filters, "-pix_fmt", "yuv420p", "-colorspace", "bt709", "-preset", "superfast",
          "file:" + output.string()};
  // clang-format on
}

// Gives 0, or the error's number. The child holds the same signals back as we do, so only we react to Ctrl-C.
int spawn(pid_t& process, std::vector<std::string> command, const Descriptor& pictures, const Descriptor& sound) {
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, pictures.number(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, sound.number(), sound_descriptor);
  const int error = posix_spawnp(&process, words.front(), &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

}  // namespace

HeldInterrupts::HeldInterrupts() {
  sigset_t held;
  sigemptyset(&held);
  for (const int signal : interrupts) {
    // One that is ignored, as under nohup, would otherwise be kept as pending.
    struct sigaction action{};
    if (sigaction(signal, nullptr, &action) == 0 && action.sa_handler != SIG_IGN) sigaddset(&held, signal);
  }
  pthread_sigmask(SIG_BLOCK, &held, &before_);
}

// One that is pending now ends the program, as the user asked.
HeldInterrupts::~HeldInterrupts() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

bool pour(const Descriptor& pipe, std::span<const std::byte> bytes) {
  stop_if_interrupted();
  return pipe.write_all({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()});
}

Encoder::Encoder(const fs::path& output, const VideoFormat& format) : output_(output), target_(prepare_target(output)) {
  PipeEnds pictures = open_pipe();
  PipeEnds sound = open_pipe();
  draft_ = target_.parent_path() / fmt::format(".mesquite-{}.part{}", getpid(), output.extension().string());
  if (const int error = spawn(process_, ffmpeg_command(format, draft_), pictures.reading, sound.reading)) {
    throw DataError(output.string(), "ffmpeg cannot be started: " + std::generic_category().message(error),
                    "Install it, as with `sudo apt install ffmpeg`, or use --tic N for a PNG.");
  }
  pictures_ = std::move(pictures.writing);
  sound_ = std::move(sound.writing);
}

Encoder::~Encoder() {
  if (process_ != 0) {
    kill(process_, SIGKILL);
    wait_for_exit();
  }
  std::error_code ignored;
  fs::remove(draft_, ignored);
}

void Encoder::finish() {
  const int status = wait_for_exit();
  stop_if_interrupted();
  if (status != 0) {
    throw DataError(output_.string(), "ffmpeg could not write it",
                    "Check the extension (.mp4, .mkv and .webm work), the folder's permissions and its free space.");
  }
  fs::rename(draft_, target_);
}

int Encoder::wait_for_exit() {
  int status = -1;
  while (waitpid(process_, &status, 0) < 0 && errno == EINTR) {
  }
  process_ = 0;
  return status;
}

}  // namespace mesquite::cli
