// Keeps surfaces from frame to frame, until their light changes or their memory is wanted.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <unordered_map>
#include <vector>

#include "render/software/lightmap/surface_builder.hpp"

namespace mesquite::render::software::lightmap {

class SurfaceCache {
 public:
  // What one thread makes surfaces with.
  struct Workshop {
    explicit Workshop(const RunKernels& kernels) : builder(kernels) {}

    SurfaceBuilder builder;
    std::vector<scene::Glow> glows;
    Bytes uncached;
  };

  // Other maps' surfaces last at least this long unused, since one renderer may draw many games in turn.
  static constexpr std::uint64_t frames_remembered = 1024;

  explicit SurfaceCache(std::size_t budget = std::size_t{64} << 20) : budget_(budget) {}

  // The world is borrowed for the frame.
  void begin_frame(const scene::LightmapWorld& world);

  // Threads may call it at once. The texels are valid until the workshop's next use.
  const std::uint8_t* texels_of(const SurfaceRecipe& recipe, Workshop& workshop);

  std::size_t bytes_held() const { return held_; }

 private:
  struct Key {
    const formats::LitMap::Face* face = nullptr;
    const formats::LitMap::Texture* texture = nullptr;
    // Null unless a point light reaches the face. Otherwise all instances of a part look the same.
    const scene::PartInstance* glowing_part = nullptr;
    int mip = 0;

    friend bool operator==(const Key&, const Key&) = default;
  };

  struct KeyHash {
    std::size_t operator()(const Key& key) const noexcept;
  };

  struct Entry {
    std::shared_ptr<const formats::LitMap> map;  // So that no other face can take the key's address.
    std::size_t cost = 0;
    std::uint64_t frame_used = 0;
    std::mutex building;  // Guards the rest.
    std::uint64_t frame_built = 0;
    std::uint64_t styles = 0;
    int flow = 0;
    Bytes texels;
  };

  // Null if there is no room.
  Entry* entry_for(const Key& key, const SurfaceRecipe& recipe);

  std::size_t budget_;
  const scene::LightmapWorld* world_ = nullptr;
  std::shared_ptr<const scene::Colouring> colouring_;
  std::uint64_t frame_ = 0;
  std::mutex finding_;  // Guards the rest.
  std::unordered_map<Key, Entry, KeyHash> entries_;
  std::size_t held_ = 0;
};

}  // namespace mesquite::render::software::lightmap
