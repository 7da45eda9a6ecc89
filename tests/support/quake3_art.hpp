// Small pictures, models and scenery for Quake III's renderer, made by code.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/bytes.hpp"
#include "formats/quake3/bsp.hpp"
#include "vfs/file_tree.hpp"

namespace mesquite::test {

using Texel = std::array<std::uint8_t, 4>;

void add_file(vfs::FileTree& files, const std::string& path, ByteSpan bytes);

// `paint` counts rows from the top.
Bytes tga_file(int width, int height, const std::function<Texel(int x, int y)>& paint);
Bytes plain_tga(Texel colour);

// A square that faces back along x, 32 units to a side, as the surface "body_1". In its second frame, it and the tag
// "tag_hand" are 32 units further along y.
Bytes square_md3(std::string_view shader);

// A square that faces back along x.
struct Panel {
  std::string shader;
  Vec3 middle{128, 0, 0};
  float half_side = 256;
  bool is_in_fog = false;
};

// They are lit at a quarter of full light, or a half at their vertices. What is before x = 0 is area 0, and the rest is
// area 1, but both list every panel. If any is in fog, "fog" fills all from x = 64 onwards.
std::shared_ptr<formats::quake3::Map> panel_map(const std::vector<Panel>& panels);

// Between them, these use every keyword. They need the pictures "a" and "b".
inline constexpr std::string_view sample_shaders = R"(
fog { surfaceparm fog
  fogparms ( 0 0 1 ) 256 }
sky { skyparms - 256 -
  q3map_sun 1 1 1 100 30 60
  { map a
    tcMod scroll 0.1 0.2 } { map b
    blendFunc add } }
wall { qer_editorimage a
  { map $lightmap } { map a
    blendFunc filter
    tcMod scale 2 3
    tcMod turb 0 0.1 0 1
    tcMod rotate 30 }
  { animMap 2 a b
    blendFunc GL_DST_COLOR GL_SRC_COLOR
    detail }
  { clampMap b
    blendFunc blend
    alphaFunc GE128
    tcMod stretch sin 1 0.2 0 1
    alphaGen wave triangle 0.7 0.3 0 1 } }
grate { cull none
  nopicmip
  deformVertexes wave 64 sin 0 2 0 1
  { map a
    alphaFunc GT0
    rgbGen vertex } { map $lightmap
    blendFunc filter
    depthFunc equal } }
glass { sort banner
  deformVertexes bulge 1 2 3
  deformVertexes normal 0.5 1
  { map a
    blendFunc blend
    alphaGen lightingSpecular
    tcGen environment }
  { map b
    blendFunc GL_ONE GL_ONE_MINUS_SRC_ALPHA
    rgbGen const ( 0.2 0.3 0.4 )
    alphaGen const 0.5
    tcGen vector ( 0 0.01 0 ) ( 0 0 0.01 ) }
  { map a
    blendFunc GL_SRC_ALPHA GL_ONE
    rgbGen wave noise 0.3 0.2 0 5
    tcMod transform 1 0.5 0 1 0.2 0.1 } }
flame { nomipmaps
  deformVertexes autosprite2
  deformVertexes move 0 0 1 square 0 4 0 1
  { map a
    blendFunc add
    rgbGen oneMinusVertex } { map b
    blendFunc add
    alphaFunc LT128
    rgbGen wave inversesawtooth 0 1 0 1 } }
spark { polygonOffset
  entityMergable
  deformVertexes autosprite
  { map b
    blendFunc GL_ZERO GL_ONE_MINUS_SRC_COLOR
    rgbGen entity
    tcMod entityTranslate } }
sign { deformVertexes text0
  clampTime 5
  { map a
    rgbGen lightingDiffuse } }
armour { { map b } { map a
    blendFunc add
    tcGen environment } { map b
    blendFunc blend } }
projectionShadow { deformVertexes projectionShadow
  { map $whiteimage
    rgbGen wave sawtooth 0 0 0 0 } }
mirror { portal
  { map a
    blendFunc blend
    alphaGen portal 512
    depthWrite } }
)";

}  // namespace mesquite::test
