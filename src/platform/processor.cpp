#include "platform/processor.hpp"

#include <utility>

#include "platform/sdl.hpp"

namespace mesquite::platform {

std::vector<std::string> processor_features() {
  const std::pair<const char*, SDL_bool> features[] = {{"SSE2", SDL_HasSSE2()},       {"SSE4.2", SDL_HasSSE42()},
                                                       {"AVX", SDL_HasAVX()},         {"AVX2", SDL_HasAVX2()},
                                                       {"AVX-512", SDL_HasAVX512F()}, {"NEON", SDL_HasNEON()}};
  std::vector<std::string> names;
  for (const auto& [name, present] : features) {
    if (present == SDL_TRUE) names.emplace_back(name);
  }
  return names;
}

}  // namespace mesquite::platform
