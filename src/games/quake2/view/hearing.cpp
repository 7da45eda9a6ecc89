#include "games/quake2/view/hearing.hpp"

#include <algorithm>
#include <limits>

namespace mesquite::games::quake2 {
namespace {

// Of one in the player's own head. It leaves room for several at once.
constexpr float full_gain = 0.7F;

struct Gains {
  float left = 0;
  float right = 0;
};

// `fading` is the part that is lost with each unit of distance, after the first 80.
Gains gains_at(const scene::Placement& ear, Vec3 origin, float fading) {
  if (fading == 0) return {1, 1};
  const Vec3 offset = origin - ear.origin;
  const float nearness = 1 - std::max(length(offset) - 80, 0.0F) * fading;
  if (!(nearness > 0)) return {};
  const float side = std::clamp(dot(normalised(offset), ear.axes.right), -1.0F, 1.0F);
  return {nearness * (1 - side) / 2, nearness * (1 + side) / 2};
}

float fading_of(float amount) { return amount * (amount == attenuation::fixture ? 0.001F : 0.0005F); }

// An entity's sound repeats whole, whatever its file says.
std::shared_ptr<const scene::SoundCue> endless(std::shared_ptr<const formats::Sound> sound) {
  if (!sound) return nullptr;
  if (sound->loop_start != 0U) {
    auto copy = std::make_shared<formats::Sound>(*sound);
    copy->loop_start = 0;
    sound = std::move(copy);
  }
  return std::make_shared<scene::SoundCue>(scene::SoundCue{std::move(sound)});
}

}  // namespace

void Hearing::advance(double seconds) {
  seconds_ += seconds;
  std::erase_if(playing_, [&](const Playing& each) { return each.ends < seconds_; });
}

void Hearing::start(std::string_view name, const SoundSource& source) {
  constexpr double mixer_delay = 0.25;
  std::shared_ptr<const formats::Sound> sound = wardrobe_.sound(name, source.entity);
  if (!sound) return;
  const double begins = seconds_ + source.delay;
  for (Playing& old : playing_) {
    if (source.channel != channel::any && old.source.entity == source.entity && old.source.channel == source.channel)
      old.ends = std::min(old.ends, begins);
  }
  if (playing_.size() == most_playing) playing_.erase(std::ranges::min_element(playing_, {}, &Playing::ends));
  const double ends = sound->loop_start ? std::numeric_limits<double>::max() : begins + sound->seconds() + mixer_delay;
  // One whose entity is never seen is out of earshot.
  const Vec3 place = source.origin.value_or(all_axes(1e9F));
  playing_.push_back(
      {std::make_shared<scene::SoundCue>(scene::SoundCue{std::move(sound)}), source, place, begins, ends});
}

void Hearing::hear(const message::Sound& sound) {
  start(level_.config_string(config::sounds + sound.sound),
        {sound.entity, sound.channel, sound.origin, static_cast<float>(sound.volume) / 255,
         static_cast<float>(sound.attenuation) / 64, static_cast<float>(sound.delay_milliseconds) / 1000});
}

// A door's origin may be anywhere, so it is heard from its nearest part.
Vec3 Hearing::place_of(const EntityState& entity, Vec3 ear) {
  if (entity.solid != EntityState::solid_as_its_model) return entity.origin;
  const Model& model = wardrobe_.model(entity.models[0]);
  if (!model.map) return entity.origin;
  const Box box = model.map->parts[model.part].bounds + entity.origin;
  return lowest(highest(ear, box.low), box.high);
}

void Hearing::describe(const scene::Placement& ear, float volume, bool is_paused, std::vector<scene::Voice>& voices) {
  for (auto& [cue, source, place, begins, ends] : playing_) {
    if (seconds_ < begins || seconds_ >= ends) continue;
    if (const SeenEntity* const seen = source.origin ? nullptr : level_.entity(source.entity))
      place = place_of(seen->current, ear.origin);
    const auto [left, right] =
        gains_at(ear, place, source.entity == level_.own_entity() ? 0 : fading_of(source.attenuation));
    const float gain = source.volume * volume * full_gain;
    // One that loops may come and go with the distance, but another would start again.
    if (left + right > 0 || !cue->sound->loop_start) voices.push_back({cue, left * gain, right * gain});
  }
  if (!is_paused) describe_loops(ear, volume * full_gain, voices);
}

// All that make the same sound are one voice.
void Hearing::describe_loops(const scene::Placement& ear, float volume, std::vector<scene::Voice>& voices) {
  std::map<int, Gains> sums;
  for (const SeenEntity& seen : level_.entities) {
    if (seen.current.sound == 0) continue;
    const auto [left, right] = gains_at(ear, place_of(seen.current, ear.origin), fading_of(attenuation::fixture));
    if (left + right == 0) continue;
    sums[seen.current.sound].left += left;
    sums[seen.current.sound].right += right;
  }
  for (const auto& [number, gains] : sums) {
    Cue& cue = loops_[number];
    if (!cue) cue = endless(wardrobe_.sound(level_.config_string(config::sounds + number), 0));
    if (cue) voices.push_back({cue, std::min(gains.left, 1.0F) * volume, std::min(gains.right, 1.0F) * volume});
  }
}

}  // namespace mesquite::games::quake2
