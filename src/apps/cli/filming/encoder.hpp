// ffmpeg as a child process, which takes raw pictures and sound through two pipes.
#pragma once

#include <csignal>
#include <cstddef>
#include <filesystem>
#include <span>
#include <utility>

#include <sys/types.h>

#include "base/descriptor.hpp"
#include "scene/viewport.hpp"

namespace mesquite::cli {

// Holds back Ctrl-C and its like, in this thread and those that it starts, so that an unfinished video is cleared away
// first. `pour` then throws.
class HeldInterrupts {
 public:
  HeldInterrupts();
  HeldInterrupts(const HeldInterrupts&) = delete;
  HeldInterrupts& operator=(const HeldInterrupts&) = delete;
  ~HeldInterrupts();

 private:
  sigset_t before_{};
};

// False once the pipe's reader has gone. That need not be a failure: a GIF has no use for sound.
bool pour(const Descriptor& pipe, std::span<const std::byte> bytes);

struct VideoFormat {
  scene::Viewport viewport;  // Pictures are PixelFormat::Xrgb32, without gaps between rows.
  double frame_rate = 0;
  int sample_rate = 0;  // Sound is stereo, in floats.
};

// The kind of file follows from its extension. Until `finish`, an earlier file of that name is untouched.
class Encoder {
 public:
  // Throws DataError, as does `finish`.
  Encoder(const std::filesystem::path& output, const VideoFormat& format);
  Encoder(const Encoder&) = delete;
  Encoder& operator=(const Encoder&) = delete;
  ~Encoder();

  // Closing one tells ffmpeg that there is no more.
  Descriptor take_picture_pipe() { return std::move(pictures_); }
  Descriptor take_sound_pipe() { return std::move(sound_); }

  // After both pipes are closed.
  void finish();

 private:
  int wait_for_exit();

  std::filesystem::path output_;
  std::filesystem::path target_;
  std::filesystem::path draft_;
  Descriptor pictures_;
  Descriptor sound_;
  pid_t process_ = 0;
};

}  // namespace mesquite::cli
