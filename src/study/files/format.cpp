#include "study/files/format.hpp"

#include <array>
#include <cstddef>

#include "base/enum_table.hpp"

namespace mesquite::study {
namespace {

enum class Nature : std::uint8_t { Plain, Archive, Compound, Map, CompoundMap, Program };

struct FormatRow {
  Format format;
  std::string_view name;
  std::string_view title;
  Nature nature = Nature::Plain;
};

constexpr std::array<FormatRow, static_cast<std::size_t>(Format::Count)> format_table{{
    {Format::Data, "data", "Data of no known format"},
    {Format::Empty, "empty", "Empty file"},
    {Format::Text, "text", "Text"},
    {Format::Folder, "folder", "Folder", Nature::Archive},
    {Format::Zip, "zip", "Zip archive", Nature::Archive},
    {Format::Xz, "xz", "File packed by xz", Nature::Archive},
    {Format::Png, "png", "PNG picture"},
    {Format::Jpeg, "jpeg", "JPEG picture"},
    {Format::Tga, "tga", "TGA picture"},
    {Format::Tiff, "tiff", "TIFF picture"},
    {Format::Pcx, "pcx", "PCX picture"},
    {Format::Wav, "wav", "WAV sound"},
    {Format::Ogg, "ogg", "Ogg sound"},
    {Format::Flac, "flac", "FLAC sound"},
    {Format::Mp3, "mp3", "MP3 sound"},
    {Format::Midi, "midi", "MIDI music"},
    {Format::Library, "library", "Native library or program"},
    {Format::Save, "save", "Game saved by Mesquite"},
    {Format::Terrain, "terrain", "Terrain"},

    {Format::Wad, "wad", "WAD archive", Nature::Archive},
    {Format::Marker, "marker", "Marker between lumps"},
    {Format::DoomMap, "doom-map", "Map of the Doom family", Nature::CompoundMap},
    {Format::MapPart, "map-part", "Table of a map"},
    {Format::Acs, "acs", "ACS byte code", Nature::Program},
    {Format::Palettes, "palettes", "Palettes"},
    {Format::ColourMaps, "colour-maps", "Tables of light or blending"},
    {Format::Patch, "patch", "Doom picture"},
    {Format::Flat, "flat", "Floor or ceiling"},
    {Format::Screen, "screen", "Full-screen picture"},
    {Format::PatchNames, "patch-names", "Names of wall patches"},
    {Format::Textures, "textures", "Recipes for wall textures", Nature::Compound},
    {Format::Texture, "texture", "Wall texture"},
    {Format::DmxSound, "dmx-sound", "Doom sound"},
    {Format::SpeakerSound, "speaker-sound", "Doom sound for the PC speaker"},
    {Format::Mus, "mus", "MUS music"},
    {Format::Genmidi, "genmidi", "Instruments for the OPL chip"},
    {Format::TextScreen, "text-screen", "DOS text screen"},
    {Format::Dehacked, "dehacked", "DeHackEd patch"},
    {Format::DoomDemo, "doom-demo", "Doom demo"},
    {Format::RavenDemo, "raven-demo", "Heretic or Hexen demo"},
    {Format::StrifeDemo, "strife-demo", "Strife demo"},
    {Format::Dialogue, "dialogue", "Strife dialogue"},
    {Format::MapInfo, "mapinfo", "Names, hubs and skies of maps"},
    {Format::SoundInfo, "sndinfo", "Names of sounds"},
    {Format::SoundSequences, "sndseq", "Sound sequences"},
    {Format::Animations, "animdefs", "Animated flats and textures"},

    {Format::WolfPages, "wolf-pages", "Wolfenstein 3D walls, sprites and sounds", Nature::Archive},
    {Format::WolfGraphics, "wolf-graphics", "Wolfenstein 3D pictures, fonts, texts and demos", Nature::Archive},
    {Format::WolfAudio, "wolf-audio", "Wolfenstein 3D effects and music", Nature::Archive},
    {Format::WolfMaps, "wolf-maps", "Wolfenstein 3D maps", Nature::Archive},
    {Format::WolfIndex, "wolf-index", "Index or dictionary for another Wolfenstein 3D file"},
    {Format::WolfWall, "wolf-wall", "Wolfenstein 3D wall"},
    {Format::WolfSprite, "wolf-sprite", "Wolfenstein 3D sprite"},
    {Format::WolfSound, "wolf-sound", "Wolfenstein 3D digitised sound"},
    {Format::WolfPicture, "wolf-picture", "Wolfenstein 3D picture"},
    {Format::WolfFont, "wolf-font", "Wolfenstein 3D font"},
    {Format::WolfBeeps, "wolf-speaker", "Wolfenstein 3D sound for the PC speaker"},
    {Format::WolfAdlib, "wolf-adlib", "Wolfenstein 3D sound for the AdLib"},
    {Format::Imf, "imf", "IMF music"},
    {Format::WolfMap, "wolf-map", "Wolfenstein 3D map", Nature::Map},
    {Format::WolfDemo, "wolf-demo", "Wolfenstein 3D demo"},

    {Format::Pak, "pak", "Pak archive", Nature::Archive},
    {Format::Wad2, "wad2", "WAD2 archive", Nature::Archive},
    {Format::QuakeMap, "quake-map", "Quake map", Nature::CompoundMap},
    {Format::Entities, "entities", "Entities of a map"},
    {Format::MipTexture, "mip-texture", "Quake texture"},
    {Format::Lit, "lit", "Coloured light for a Quake map"},
    {Format::Mdl, "mdl", "Quake model"},
    {Format::Spr, "spr", "Quake sprite"},
    {Format::Lmp, "lmp", "Quake picture"},
    {Format::Charset, "charset", "Quake font"},
    {Format::Progs, "progs", "QuakeC byte code", Nature::Program},
    {Format::QuakeDemo, "quake-demo", "Quake demo"},
    {Format::QuakeSave, "quake-save", "Game saved by Quake"},
    {Format::Quake2Map, "quake2-map", "Quake II map", Nature::CompoundMap},
    {Format::Md2, "md2", "Quake II model"},
    {Format::Sp2, "sp2", "Quake II sprite"},
    {Format::Wal, "wal", "Quake II texture"},
    {Format::Cin, "cin", "Quake II video"},
    {Format::Quake2Demo, "quake2-demo", "Quake II demo"},
    {Format::Quake3Map, "quake3-map", "Quake III map", Nature::CompoundMap},
    {Format::Lightmap, "lightmap", "Quake III lightmap"},
    {Format::Md3, "md3", "Quake III model"},
    {Format::Shaders, "shaders", "Quake III shader script"},
    {Format::Skin, "skin", "Quake III skin"},
    {Format::Aas, "aas", "Quake III areas for bots"},
    {Format::Quake3Font, "quake3-font", "Quake III font"},
    {Format::Roq, "roq", "RoQ video"},
    {Format::Qvm, "qvm", "Quake III byte code", Nature::Program},
    {Format::Quake3Demo, "quake3-demo", "Quake III demo"},
}};
static_assert(is_in_order(format_table, &FormatRow::format));

const FormatRow& row_of(Format format) { return format_table[static_cast<std::size_t>(format)]; }

}  // namespace

std::string_view name_of(Format format) { return row_of(format).name; }
std::string_view title_of(Format format) { return row_of(format).title; }

bool is_archive(Format format) { return row_of(format).nature == Nature::Archive; }
bool is_program(Format format) { return row_of(format).nature == Nature::Program; }

bool has_entries(Format format) {
  const Nature nature = row_of(format).nature;
  return nature == Nature::Archive || nature == Nature::Compound || nature == Nature::CompoundMap;
}

bool is_map(Format format) {
  const Nature nature = row_of(format).nature;
  return nature == Nature::Map || nature == Nature::CompoundMap;
}

}  // namespace mesquite::study
