// The loudspeakers. Opening them can take a second, so it happens in the background.
#pragma once

#include <functional>
#include <future>
#include <span>
#include <string>

namespace mesquite::platform {

struct SoundStatus {
  bool works = false;
  std::string description;  // The driver, or why there is none.
};

class SoundDevice {
 public:
  static constexpr int sample_rate = 48000;

  // Fills a buffer with left and right samples in turn. It is called on the device's own thread.
  using Source = std::function<void(std::span<float>)>;

  explicit SoundDevice(Source source);
  SoundDevice(const SoundDevice&) = delete;
  SoundDevice& operator=(const SoundDevice&) = delete;
  ~SoundDevice();

  bool is_opening() const;
  // Waits while it is opening.
  const SoundStatus& status() const { return status_.get(); }

 private:
  SoundStatus open();

  Source source_;
  unsigned device_ = 0;
  std::shared_future<SoundStatus> status_;
};

}  // namespace mesquite::platform
