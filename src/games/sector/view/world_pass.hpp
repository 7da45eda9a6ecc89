// The level through a player's eyes, for the renderer.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "games/sector/view/motion.hpp"
#include "games/sector/view/thing_labels.hpp"
#include "scene/sector_world.hpp"

namespace mesquite::games::sector::inline view {

// A power blinks as it runs out.
constexpr bool is_showing(int tics_left) { return tics_left > 128 || (tics_left & 8) != 0; }

// What each flat or texture shows, as its animation runs.
template <class SurfaceId>
class SurfaceFrames {
 public:
  explicit SurfaceFrames(std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) frames_.emplace_back(i);
  }

  // An animation runs through all that lie between its ends. One that the game lacks is left out.
  void add_animation(SurfaceId first, SurfaceId last, unsigned tics) {
    if (first && last && first < last) animations_.push_back({first.index, last.index - first.index + 1U, tics});
  }

  std::span<const SurfaceId> at(unsigned time) {
    for (auto& [first, length, tics, shown] : animations_) {
      const unsigned beat = time / tics;
      if (std::exchange(shown, beat) == beat) continue;
      for (unsigned i = first; i < first + length; ++i) frames_[i] = SurfaceId(first + (beat + i) % length);
    }
    return frames_;
  }

 private:
  struct Run {
    unsigned first;
    unsigned length;
    unsigned tics;
    std::optional<unsigned> beat;
  };

  std::vector<SurfaceId> frames_;
  std::vector<Run> animations_;
};

inline scene::SpriteLook look_of(const StateInfo& state) { return {state.sprite, state.frame, state.full_bright}; }

// What it returns borrows from it and from the level.
class WorldPass {
 public:
  explicit WorldPass(const scene::SectorArt& art)
      : art_(art), texture_frames_(art.texture_count()), flat_frames_(art.flat_count()) {}

  void add_texture_animation(Name8 first, Name8 last, int tics);
  void add_flat_animation(Name8 first, Name8 last, int tics);

  // All but the sky, sprites, weapon, area and lines seen.
  scene::SectorWorld describe(const Level& level, const Player& viewer, const Moment& moment, Angle facing);

  // `dress(actor, sprite)` adds what the game's flags mean, and says whether the actor is drawn at all.
  std::span<const scene::WorldSprite> sprites(const Level& level, const Player& viewer, const Moment& moment,
                                              auto&& dress) {
    if (sprites_.size() < level.actors.slots()) sprites_.resize(level.actors.slots());
    const auto& states = level.definitions->states;
    const std::size_t thing_types = level.definitions->things.size();
    static constexpr scene::SpriteLook plain_look;
    auto end = sprites_.begin();
    level.for_each_actor([&](const Actor& actor) {
      if (actor.has(ActorFlag::Invisible) || actor.id == viewer.body) return;
      // A field at a time: copying a whole sprite that has just been written stalls the processor.
      const StateInfo& state = states[actor.state];
      scene::WorldSprite& sprite = *end;
      sprite.position = actor.position;
      sprite.z = actor.z;
      sprite.facing = actor.angle;
      if (moment.before != nullptr) {
        const Pose pose = moment.pose(actor);
        sprite.position = pose.position;
        sprite.z = pose.z;
        sprite.facing = pose.angle;
      }
      sprite.sector = actor.sector;
      sprite.arrival = actor.arrival;
      sprite.look = plain_look;
      sprite.look.sprite = state.sprite;
      sprite.look.frame = state.frame;
      sprite.look.full_bright = state.full_bright;
      sprite.sunk = {};
      sprite.label = label_for(actor, thing_types);
      if (dress(actor, sprite)) ++end;
    });
    return {sprites_.begin(), end};
  }

  // The weapon and its flash, for the game to dress.
  std::span<scene::WeaponSprite> weapon(const Level& level, const Player& viewer, const Moment& moment);

 private:
  std::span<const scene::SectorLook> sectors(const Level& level, const Moment& moment);
  std::span<const scene::SideLook> sides(const Level& level, const Moment& moment);

  const scene::SectorArt& art_;
  SurfaceFrames<scene::TextureId> texture_frames_;
  SurfaceFrames<scene::FlatId> flat_frames_;
  IdVector<SectorId, scene::SectorLook> sectors_;
  IdVector<SideId, scene::SideLook> sides_;
  std::vector<scene::WorldSprite> sprites_;
  std::array<scene::WeaponSprite, 2> weapon_;
};

}  // namespace mesquite::games::sector::inline view
