#include "render/software/lightmap/surface_cache.hpp"

#include <functional>

namespace mesquite::render::software::lightmap {

std::size_t SurfaceCache::KeyHash::operator()(const Key& key) const noexcept {
  const std::hash<const void*> hash;
  return hash(key.face) + 31 * hash(key.texture) + 127 * hash(key.glowing_part) + key.mip;
}

void SurfaceCache::begin_frame(const scene::LightmapWorld& world) {
  const bool is_another_game = colouring_ != world.colouring;
  // The other half is left for what the coming frame adds.
  const bool is_full = held_ > budget_ / 2;
  if (is_another_game || is_full || frame_ % frames_remembered == 0) {
    std::erase_if(entries_, [&](const auto& keyed) {
      const std::uint64_t idle = frame_ - keyed.second.frame_used;
      const bool is_left_behind = keyed.second.map != world.map && idle >= frames_remembered;
      const bool goes = is_another_game || (is_full && idle != 0) || is_left_behind;
      if (goes) held_ -= keyed.second.cost;
      return goes;
    });
  }
  world_ = &world;
  colouring_ = world.colouring;
  ++frame_;
}

SurfaceCache::Entry* SurfaceCache::entry_for(const Key& key, const SurfaceRecipe& recipe) {
  const std::scoped_lock lock(finding_);
  auto found = entries_.find(key);
  if (found == entries_.end()) {
    const std::size_t cost = sizeof(*found) + recipe.size();
    if (held_ + cost > budget_) return nullptr;
    held_ += cost;
    found = entries_.try_emplace(key).first;
    found->second.map = recipe.part->map;
    found->second.cost = cost;
  }
  found->second.frame_used = frame_;
  return &found->second;
}

const std::uint8_t* SurfaceCache::texels_of(const SurfaceRecipe& recipe, Workshop& workshop) {
  scene::find_glows(*recipe.face, recipe.part->placement, world_->lights, workshop.glows);
  const bool glows = !workshop.glows.empty();
  Entry* entry = entry_for({recipe.face, recipe.texture, glows ? recipe.part : nullptr, recipe.mip}, recipe);
  if (entry == nullptr) {
    workshop.builder.build(recipe, *world_, workshop.glows, workshop.uncached);
    return workshop.uncached.data();
  }
  const std::uint64_t styles = scene::style_key(*recipe.face, *world_);
  const std::scoped_lock lock(entry->building);
  if (entry->texels.empty() || entry->styles != styles || entry->flow != recipe.flow ||
      (glows && entry->frame_built != frame_)) {
    workshop.builder.build(recipe, *world_, workshop.glows, entry->texels);
    entry->styles = styles;
    entry->flow = recipe.flow;
    entry->frame_built = frame_;
  }
  return entry->texels.data();
}

}  // namespace mesquite::render::software::lightmap
