#include "games/wolf/data/assets.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/tolerance.hpp"
#include "formats/wolf/audio_chunks.hpp"
#include "games/wolf/enemies/states.hpp"

namespace mesquite::games::wolf {
namespace {

// By Title.
constexpr std::array<std::size_t, 2> sound_counts{87, 81};
constexpr std::array<std::size_t, 2> audio_chunk_counts{288, 267};
constexpr std::array<std::size_t, 2> sprite_counts{436, 421};

constexpr std::string_view use_one_edition = "Use all eight files from one edition.";

}  // namespace

const Edition& recognise(const File& graphics_head) {
  const int chunks = static_cast<int>(graphics_head.bytes.size() / 3) - 1;
  const auto found = std::ranges::find(editions(), chunks, &Edition::graphics_chunks);
  if (found != editions().end()) return *found;
  throw DataError(graphics_head.name,
                  fmt::format("it lists {} chunks, as no edition of version 1.4 does", std::max(chunks, 0)),
                  "It is cut short, of an earlier version, or for a mod that has its own program. Use version 1.4.");
}

Assets::Assets(const Sources& sources, Diagnostics warn)
    : warn_(std::move(warn)),
      edition_(recognise(sources[Member::GraphicsHead])),
      map_file_(sources[Member::MapHead], sources[Member::Maps]),
      graphics_(sources[Member::GraphicsHead], sources[Member::Dictionary], sources[Member::Graphics]),
      pages_(sources[Member::Pages]),
      audio_(sources[Member::AudioHead], 4, sources[Member::Audio]) {
  require_one_edition(sources);
}

void Assets::require_one_edition(const Sources& sources) const {
  const auto refuse = [&](Member member) {
    throw DataError(sources[member].name,
                    fmt::format("it is not of {}, as {} is", edition_.name, sources[Member::GraphicsHead].name),
                    use_one_edition);
  };
  if (audio_.size() != edition_.own(audio_chunk_counts)) refuse(Member::AudioHead);
  const bool has_all_sprites = pages_.has_sprite(edition_.own(info(State::OfficerStand).sprites));
  if (pages_.sprite_count() != edition_.own(sprite_counts) || (!edition_.is_free && !has_all_sprites))
    refuse(Member::Pages);

  // A mod may have any number of maps.
  int map_count = 0;
  while (map_file_.has(map_count)) ++map_count;
  const auto is_their_source = [&](const Edition& other) {
    return other.floors == map_count && other.title != edition_.title;
  };
  if (sources.mods.empty() && std::ranges::any_of(editions(), is_their_source))
    warn_(fmt::format("{}: by its {} maps, it is of another game than {}", sources[Member::MapHead].name, map_count,
                      edition_.name));

  // With another's dictionary, everything unpacks to noise.
  try {
    const formats::Picture status_bar = graphics_.picture(chunk_of(Graphic::StatusBar, 0));
    if (status_bar.width != 320 || status_bar.height != 40) refuse(Member::Dictionary);
  } catch (const DataError&) {
    refuse(Member::Dictionary);
  }
}

const formats::wolf::Map& Assets::map(int floor) const {
  return *maps_.at(floor).get([&] { return std::make_unique<formats::wolf::Map>(map_file_.read(floor)); });
}

int Assets::chunk_of(Graphic graphic, int offset) const {
  const std::optional<int> first = wolf::chunk_of(edition_, graphic);
  return first ? *first + offset : -1;
}

template <class Value>
const Value& Assets::decode(Lazy<Value> Decoded::* form, int chunk, auto&& make) const {
  if (!graphics_.has(chunk)) return (decoded_.back().*form).get([] { return Value{}; });
  return (decoded_[chunk].*form).get([&] { return or_warning(warn_, make); });
}

const formats::Picture& Assets::picture(Graphic graphic, int offset) const {
  return picture_in_chunk(chunk_of(graphic, offset));
}

const formats::Picture& Assets::picture_in_chunk(int chunk) const {
  return decode(&Decoded::picture, chunk, [&] { return scene::padded(graphics_.picture(chunk)); });
}

ByteSpan Assets::bytes(Graphic graphic, int offset) const {
  const int chunk = chunk_of(graphic, offset);
  return decode(&Decoded::bytes, chunk, [&] { return graphics_.unpack(chunk); });
}

const formats::Palette& Assets::palette(Graphic graphic, int offset) const {
  const int chunk = chunk_of(graphic, offset);
  const auto& own = decode(&Decoded::palette, chunk,
                           [&] { return std::make_unique<formats::Palette>(vga_palette(graphics_.unpack(chunk))); });
  return own ? *own : palette();
}

const formats::wolf::Font& Assets::font(Graphic graphic) const {
  return fonts_[graphic == Graphic::SmallFont ? 0 : 1].get(
      [&] { return or_warning(warn_, [&] { return graphics_.font(chunk_of(graphic, 0)); }); });
}

const Effect& Assets::effect(Sound sound) const {
  return effects_[static_cast<std::size_t>(sound)].get(
      [&] { return or_warning(warn_, [&] { return read_effect(sound); }); });
}

Effect Assets::read_effect(Sound sound) const {
  const int speaker = edition_.own(info(sound).chunks);
  if (speaker < 0) return {};
  const std::size_t adlib = speaker + edition_.own(sound_counts);
  const int recording = edition_.own(info(sound).recordings);
  formats::Sound forms = recording >= 0 && pages_.has_sound(recording) ? pages_.sound(recording) : formats::Sound{};
  if (!audio_[speaker].empty())
    forms.beeps = formats::wolf::read_speaker_effect(audio_[speaker], audio_.where(speaker));
  int priority = 0;
  if (!audio_[adlib].empty()) {
    forms.fm = formats::wolf::read_adlib_effect(audio_[adlib], audio_.where(adlib));
    priority = formats::wolf::read_priority(audio_[adlib], audio_.where(adlib));
  }
  if (forms.seconds() == 0) return {};
  return {std::make_shared<const formats::Sound>(std::move(forms)), priority};
}

const formats::Song& Assets::song(int chunk) const {
  return songs_.at(chunk).get([&] {
    formats::Song song{.name = audio_.where(chunk)};
    if (!audio_[chunk].empty())
      song.fm = or_warning(warn_, [&] { return formats::wolf::read_imf(audio_[chunk], song.name); });
    return song;
  });
}

}  // namespace mesquite::games::wolf
