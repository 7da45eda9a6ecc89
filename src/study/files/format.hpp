// The kinds of file that the engine reads.
#pragma once

#include <cstdint>
#include <string_view>

namespace mesquite::study {

// clang-format off
enum class Format : std::uint8_t {
  Data,  // Nothing that is recognised.
  Empty, Text, Folder, Zip, Xz, Png, Jpeg, Tga, Tiff, Pcx, Wav, Ogg, Flac, Mp3, Midi, Library, Save, Terrain,

  Wad, Marker, DoomMap, MapPart, Acs, Palettes, ColourMaps, Patch, Flat, Screen, PatchNames, Textures, Texture,
  DmxSound, SpeakerSound, Mus, Genmidi, TextScreen, Dehacked, DoomDemo, RavenDemo, StrifeDemo, Dialogue,
  MapInfo, SoundInfo, SoundSequences, Animations,

  WolfPages, WolfGraphics, WolfAudio, WolfMaps, WolfIndex, WolfWall, WolfSprite, WolfSound, WolfPicture, WolfFont,
  WolfBeeps, WolfAdlib, Imf, WolfMap, WolfDemo,

  Pak, Wad2, QuakeMap, Entities, MipTexture, Lit, Mdl, Spr, Lmp, Charset, Progs, QuakeDemo, QuakeSave,
  Quake2Map, Md2, Sp2, Wal, Cin, Quake2Demo,
  Quake3Map, Lightmap, Md3, Shaders, Skin, Aas, Quake3Font, Roq, Qvm, Quake3Demo,
  Count
};
// clang-format on

// A fixed word for scripts to match: "doom-map".
std::string_view name_of(Format format);
// For people: "Doom map".
std::string_view title_of(Format format);

// It is nothing but its entries, as a zip is. A Quake map has entries too, but is a thing in itself.
bool is_archive(Format format);
bool has_entries(Format format);
bool is_map(Format format);
bool is_program(Format format);

}  // namespace mesquite::study
