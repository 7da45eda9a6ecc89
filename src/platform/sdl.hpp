// Ownership of SDL's objects. For this folder alone.
#pragma once

#include <memory>
#include <string>

#include "platform/sdl_functions.hpp"

namespace mesquite::platform {

struct SdlDeleter {
  void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
  void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
  void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
  void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
  void operator()(SDL_GameController* controller) const { SDL_GameControllerClose(controller); }
  void operator()(char* text) const { SDL_free(text); }
};

template <class Object>
using Owned = std::unique_ptr<Object, SdlDeleter>;

class Subsystem {
 public:
  explicit Subsystem(Uint32 flags) : flags_(flags), started_(SDL_InitSubSystem(flags) == 0) {}
  Subsystem(const Subsystem&) = delete;
  Subsystem& operator=(const Subsystem&) = delete;
  ~Subsystem() {
    if (started_) SDL_QuitSubSystem(flags_);
  }

  // If not, SDL_GetError says why.
  bool started() const { return started_; }

 private:
  Uint32 flags_;
  bool started_;
};

}  // namespace mesquite::platform
