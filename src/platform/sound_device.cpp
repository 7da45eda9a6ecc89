#include "platform/sound_device.hpp"

#include <chrono>

#include <fmt/core.h>

#include "platform/sdl.hpp"

namespace mesquite::platform {
namespace {

void fill_buffer(void* source, Uint8* buffer, int size) {
  (*static_cast<SoundDevice::Source*>(source))({reinterpret_cast<float*>(buffer), size / sizeof(float)});
}

}  // namespace

SoundDevice::SoundDevice(Source source)
    : source_(std::move(source)), status_(std::async(std::launch::async, &SoundDevice::open, this)) {}

SoundDevice::~SoundDevice() {
  if (status().works) SDL_CloseAudioDevice(device_);
  SDL_AudioQuit();
}

bool SoundDevice::is_opening() const { return status_.wait_for(std::chrono::seconds(0)) != std::future_status::ready; }

SoundStatus SoundDevice::open() {
  const SDL_AudioSpec wanted{.freq = sample_rate,
                             .format = AUDIO_F32SYS,
                             .channels = 2,
                             .samples = 512,
                             .callback = fill_buffer,
                             .userdata = &source_};
  // Not SDL_InitSubSystem, whose counts the main thread may be changing.
  if (SDL_AudioInit(nullptr) == 0) device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  const std::string error = SDL_GetError();
  SDL_TLSCleanup();  // SDL frees a thread's error text only if it started that thread.
  if (device_ == 0) return {.description = fmt::format("none ({})", error)};
  SDL_PauseAudioDevice(device_, 0);
  return {.works = true, .description = fmt::format("{}, {} Hz stereo", SDL_GetCurrentAudioDriver(), sample_rate)};
}

}  // namespace mesquite::platform
