// The videos that shaders show. Each loops, and is decoded only while it is in sight.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "formats/quake3/roq.hpp"
#include "scene/shaded/texture_store.hpp"

namespace mesquite::scene::shaded {

class Videos {
 public:
  Videos(const vfs::FileTree& files, Diagnostics warn) : files_(files), warn_(std::move(warn)) {}

  // One that cannot be played is black, and gets a warning.
  const Texture& open(std::string_view name, TextureStore& textures);
  // Brings that material's textures up to the time.
  void play(const Material& material, double seconds);

 private:
  struct Screen {
    Texture* texture = nullptr;
    std::unique_ptr<formats::quake3::Video> video;
    std::int64_t frame = -1;
    std::int64_t clock = 0;  // In frames, when it was last played.
  };

  static void advance(Screen& screen, double seconds);

  const vfs::FileTree& files_;
  Diagnostics warn_;
  std::map<std::string, Screen> screens_;
};

}  // namespace mesquite::scene::shaded
