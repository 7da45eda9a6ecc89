// Pictures, and the wall textures, flats and sprites that are made of them.
#include <algorithm>
#include <array>

#include "base/byte_writer.hpp"
#include "formats/doom/patch.hpp"
#include "fuzz/bundle.hpp"
#include "fuzz/target.hpp"
#include "scene/sector_art.hpp"

namespace mesquite::fuzz {
namespace {

void check_picture(const formats::Picture* picture) {
  if (picture == nullptr) return;
  require(std::ssize(picture->column_starts) == picture->width + 1, "every column is listed");
  require(std::ranges::is_sorted(picture->column_starts) && picture->column_starts.back() <= picture->runs.size(),
          "a column's runs exist");
  for (const formats::Picture::Run run : picture->runs) {
    require(run.first_pixel + run.length <= picture->pixels.size(), "a run's pixels exist");
  }
}

void run_patch(ByteSpan input) {
  const formats::Picture picture = formats::doom::read_patch({"PATCH", input, "fuzz.wad"});
  check_picture(&picture);
}

Seeds patch_seeds() { return {freedoom_lump("STCFN065"), freedoom_lump("BAL1A0"), freedoom_lump("M_SKULL1")}; }

void run_art(ByteSpan input) {
  // One texture may take a tenth of a second, at the limits.
  constexpr std::size_t most_examined = 4;
  static const vfs::Wad colours = [] {
    const std::array lumps{*freedoom().find("PLAYPAL"), *freedoom().find("COLORMAP")};
    return vfs::Wad(File::holding("colours.wad", vfs::write_wad(lumps)));
  }();
  const vfs::WadStack wads({colours, wad_from_bundle(input)});
  const scene::SectorArt art(wads, std::array<Name8, 1>{"BAL1"}, ignore_warning);

  for (std::uint16_t number = 0; number < most_examined; ++number) {
    const scene::WallTexture& solid = art.solid_texture(scene::TextureId(number));
    const std::size_t texels = static_cast<std::size_t>(solid.column_mask + 1) * solid.rows;
    require(solid.rows >= solid.height && solid.texels.size() >= texels + scene::texel_padding,
            "a wall's texels exist");
    check_picture(&art.masked_texture(scene::TextureId(number)));
    check_picture(art.flat_picture(scene::FlatId(number)));
    for (int rotation = 0; rotation < 8; ++rotation) {
      check_picture(art.sprite_face(scene::SpriteId(0), number, rotation).picture);
    }
  }
}

Seeds art_seeds() {
  const Seeds patches = patch_seeds();
  const Bytes names = ByteWriter().u32(2).name8("LETTER").name8("BAL1A0").release();
  ByteWriter recipes;
  recipes.u32(2).u32(12).u32(44);
  recipes.name8("SINGLE").u32(0).u16(8).u16(8).u32(0).u16(1).u16(0).u16(0).u16(0).u32(0);
  recipes.name8("DOUBLE").u32(0).u16(24).u16(72).u32(0).u16(2).u16(-2).u16(-3).u16(1).u32(0);
  recipes.u16(4).u16(60).u16(0).u32(0);
  const std::vector<vfs::Lump> lumps{{"PNAMES", names},
                                     {"TEXTURE1", recipes.bytes()},
                                     {"LETTER", patches[0]},
                                     {"F_START"},
                                     {"FLAT", names},
                                     {"F_END"},
                                     {"S_START"},
                                     {"BAL1A0", patches[1]},
                                     {"BAL1B2C8", patches[0]},
                                     {"S_END"}};
  return {write_bundle(lumps)};
}

}  // namespace

std::vector<Target> art_targets() { return {{"patch", run_patch, patch_seeds}, {"art", run_art, art_seeds}}; }

}  // namespace mesquite::fuzz
