#include "scene/shaded/material.hpp"

namespace mesquite::scene::shaded {
namespace {

using formats::quake3::Factor;

bool is_layer(const Stage& stage) {
  return !stage.writes_depth && (stage.blend.source == Factor::One || stage.blend.source == Factor::SourceAlpha) &&
         (stage.blend.screen == Factor::One || stage.blend.screen == Factor::InverseSourceAlpha);
}

// They must reach the same pixels.
bool joins_opaque(const Pass& pass, const Stage& head, const Stage& next) {
  if (head.alpha_test != Stage::AlphaTest::None) return pass.first == 0 && next.needs_equal_depth;
  return next.needs_equal_depth || !head.needs_equal_depth;
}

// A sum may have reached white, and then what covers it would depend on the screen's colour.
bool joins_layers(const Stage& last, const Stage& next) {
  return is_layer(last) && is_layer(next) && last.needs_equal_depth == next.needs_equal_depth &&
         (last.blend.screen != Factor::One || next.blend.screen == Factor::One);
}

}  // namespace

std::vector<Pass> plan_passes(const std::vector<Stage>& stages, bool gathers) {
  std::vector<Pass> passes;
  for (std::size_t number = 0; number < stages.size(); ++number) {
    const Stage& stage = stages[number];
    if (gathers && !passes.empty()) {
      Pass& pass = passes.back();
      const bool is_opaque = pass.kind == Pass::Kind::Opaque;
      if (is_opaque ? joins_opaque(pass, stages[pass.first], stage) : joins_layers(stages[number - 1], stage)) {
        if (!is_opaque) pass.kind = Pass::Kind::Layered;
        ++pass.count;
        continue;
      }
    }
    passes.push_back({gathers && stage.blend == blends::replace ? Pass::Kind::Opaque : Pass::Kind::Single, number});
  }
  return passes;
}

}  // namespace mesquite::scene::shaded
