// Pictures, sounds, music, videos and terrains.
#include <algorithm>
#include <chrono>
#include <set>

#include <fmt/format.h>

#include "formats/doom/mus.hpp"
#include "formats/midi.hpp"
#include "formats/quake2/cinematic.hpp"
#include "formats/quake3/font.hpp"
#include "formats/quake3/roq.hpp"
#include "formats/raster/raster.hpp"
#include "formats/recording.hpp"
#include "study/files/pictures.hpp"
#include "study/files/reports/describers.hpp"
#include "study/files/sounds.hpp"
#include "terrain/layout.hpp"

namespace mesquite::study {
namespace {

void describe_picture(const Entry& entry, Description& report) {
  const Bitmap bitmap = read_bitmap(entry);
  report.add("width", bitmap.width);
  report.add("height", bitmap.height);
  if (bitmap.origin) {
    report.add("origin_x", (*bitmap.origin)[0]);
    report.add("origin_y", (*bitmap.origin)[1]);
  }
  bool has_holes = std::ranges::count(bitmap.mask, 0) != 0;
  for (std::size_t i = 3; !bitmap.is_indexed && i < bitmap.pixels.size(); i += 4) has_holes |= bitmap.pixels[i] != 255;
  report.add("indexed", bitmap.is_indexed);
  report.add("transparent", has_holes);
}

// As `terrain build` reads it, which is from disk and at any size.
void describe_raster(const std::filesystem::path& path, Description& report) {
  const formats::raster::Shape shape = formats::raster::open(path)->shape();
  report.add("width", shape.width);
  report.add("height", shape.height);
  report.add("indexed", !shape.palette.empty());
  report.add("channels", shape.channels);
  report.add("bits", 8 * size_of(shape.sample));
  if (shape.no_data) report.add("no_data", *shape.no_data);
  if (shape.cell_metres) report.add("cell_metres", (*shape.cell_metres)[0]);
}

void describe_game_sound(const Entry& entry, Description& report) {
  const formats::Sound sound = read_game_sound(entry);
  report.add("seconds", sound.seconds());
  if (sound.sample_rate != 0) {
    report.add("sample_rate", sound.sample_rate);
    report.add("samples", sound.samples.size());
  }
  if (!sound.fm.writes.empty()) report.add("register_writes", sound.fm.writes.size());
}

void describe_sampled_sound(const File& file, Description& report) {
  const formats::Recording recording(file.bytes, file.name);
  // A stream that was cut short does not know its length.
  const bool knows_length = recording.frame_count() < std::numeric_limits<std::int64_t>::max();
  if (knows_length) report.add("seconds", static_cast<double>(recording.frame_count()) / recording.sample_rate());
  report.add("sample_rate", recording.sample_rate());
  if (knows_length) report.add("samples", recording.frame_count());
}

void describe_score(const formats::Score& score, Description& report) {
  using Kind = formats::MidiMessage::Kind;
  std::array<std::size_t, formats::midi_channel_count> notes{};
  std::array<std::set<int>, formats::midi_channel_count> programs;
  for (const auto& [time, message] : score.events) {
    if (message.kind == Kind::NoteOn) ++notes[message.channel];
    if (message.kind == Kind::Program) programs[message.channel].insert(message.first);
  }
  report.add("seconds", std::chrono::duration<double>(score.length).count());
  report.add("events", score.events.size());
  Description::Table& table = report.add_table("channels", {"channel", "notes", "programs"});
  for (std::size_t channel = 0; channel < notes.size(); ++channel) {
    if (notes[channel] != 0) table.add({channel, notes[channel], fmt::to_string(fmt::join(programs[channel], " "))});
  }
}

void describe_video(const auto& video, int frames_per_second, Description& report) {
  report.add("width", video.width());
  report.add("height", video.height());
  report.add("frames", video.frame_count());
  report.add("frames_per_second", frames_per_second);
  report.add("seconds", static_cast<double>(video.frame_count()) / std::max(frames_per_second, 1));
}

void describe_font(const File& file, Description& report) {
  const formats::quake3::Font font = formats::quake3::read_font(file);
  report.add("scale", font.scale);
  Description::Table& table =
      report.add_table("glyphs", {"code", "width", "height", "top", "advance", "s", "t", "shader"});
  for (std::size_t code = 0; const formats::quake3::Glyph& glyph : font.glyphs) {
    table.add({code++, glyph.image_width, glyph.image_height, glyph.top, glyph.advance, glyph.corners[0],
               glyph.corners[1], glyph.shader_name.data()});
  }
}

void describe_terrain(const Entry& entry, Description& report) {
  const terrain::Header header = terrain::read_header(entry.head(terrain::Header::size).bytes, entry.where());
  report.add("finished", header.file_size == entry.size());
  report.add("width_metres", header.extent.x);
  report.add("depth_metres", header.extent.y);
  report.add("height_step", header.height_step);
  report.add("pages", header.page_count());
  Description::Table& table = report.add_table("layers", {"layer", "width", "height", "levels"});
  table.add({"heights", header.heights.size.x, header.heights.size.y, header.heights.levels()});
  table.add({"colours", header.colours.size.x, header.colours.size.y, header.colours.levels()});
}

}  // namespace

void describe_media(const Entry& entry, Description& report) {
  const Format format = entry.format();
  if (entry.path() != nullptr && (format == Format::Png || format == Format::Jpeg || format == Format::Tiff))
    return describe_raster(*entry.path(), report);
  if (is_picture(format)) return describe_picture(entry, report);
  if (is_game_sound(format)) return describe_game_sound(entry, report);
  switch (format) {
    case Format::Wav:
    case Format::Ogg:
    case Format::Flac:
    case Format::Mp3: return describe_sampled_sound(entry.read(), report);
    case Format::Midi: return describe_score(formats::read_midi(entry.read().bytes, entry.where()), report);
    case Format::Mus: return describe_score(formats::doom::read_mus(entry.read().bytes, entry.where()), report);
    case Format::Cin:
      return describe_video(formats::quake2::Cinematic(entry.read()), formats::quake2::Cinematic::frames_per_second,
                            report);
    case Format::Roq: {
      const formats::quake3::Video video(entry.read());
      return describe_video(video, video.frames_per_second(), report);
    }
    case Format::Quake3Font: return describe_font(entry.read(), report);
    case Format::Terrain: return describe_terrain(entry, report);
    default: return;
  }
}

}  // namespace mesquite::study
