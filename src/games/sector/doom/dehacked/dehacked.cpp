#include "games/sector/doom/dehacked/dehacked.hpp"

#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "games/sector/doom/dehacked/blocks.hpp"

namespace mesquite::games::sector::doom {
namespace {

using Kind = PatchBlock::Kind;

struct Patch {
  PatchLog log;
  std::vector<PatchBlock> blocks;
  bool is_included = false;

  bool has(Kind kind) const { return std::ranges::find(blocks, kind, &PatchBlock::kind) != blocks.end(); }
};

void apply_block(const PatchBlock& block, const Patching& patching) {
  switch (block.kind) {
    case Kind::Preamble: return patch_preamble(block, patching);
    case Kind::Thing: return patch_thing(block, patching);
    case Kind::Frame: return patch_frame(block, patching);
    case Kind::Pointer: return patch_pointer(block, patching);
    case Kind::Sound: return patch_sound(block, patching);
    case Kind::Ammo: return patch_ammo(block, patching);
    case Kind::Weapon: return patch_weapon(block, patching);
    case Kind::Cheat: return patch_cheats(block, patching);
    case Kind::Misc: return patch_misc(block, patching);
    case Kind::Text: return patch_text(block, patching);
    case Kind::Strings: return patch_strings(block, patching);
    case Kind::Pars: return patch_pars(block, patching);
    case Kind::CodePointers: return patch_code_pointers(block, patching);
    case Kind::Sprites: return rename_sprites(block, patching);
    case Kind::Sounds: return rename_sounds(block, patching);
    case Kind::Music: return rename_music(block, patching);
    case Kind::Sprite:
      return patching.log.warn(block.line, "ignoring an offset into DOOM.EXE, so a sprite may look different");
    case Kind::Unknown:
      return patching.log.warn(block.line, fmt::format("ignoring {}, which is for another port", block.text));
    case Kind::Include:
    case Kind::IncludeWithoutText: return;
  }
}

Patch& find_included(const PatchBlock& include, const Patch& includer, std::span<Patch> patches) {
  const auto found = std::ranges::find_if(
      patches, [&](const Patch& patch) { return formats::doom::include_means(include.text, patch.log.file_name()); });
  if (found == patches.end()) {
    includer.log.fail(include.line, fmt::format("it includes {}, which is not loaded", quoted_briefly(include.text)),
                      "Put that file beside this one, or name it on the command line too.");
  }
  if (std::ranges::any_of(found->blocks, &PatchBlock::is_include)) {
    includer.log.fail(include.line,
                      fmt::format("it includes {}, which has an INCLUDE of its own", quoted_briefly(include.text)),
                      "As in Boom, they do not nest: put every INCLUDE in the first patch.");
  }
  return *found;
}

class Applier {
 public:
  Applier(std::span<Patch> patches, Tables& tables) : patches_(patches), tables_(tables) {}

  void apply(Patch& patch, bool with_text) {
    const Patching patching{tables_, original_, patch.log, patch.has(Kind::CodePointers)};
    for (const PatchBlock& block : patch.blocks) {
      if (block.is_include()) {
        apply(find_included(block, patch, patches_), block.kind == Kind::Include);
      } else if (with_text || block.kind != Kind::Text) {
        apply_block(block, patching);
      }
    }
  }

 private:
  std::span<Patch> patches_;
  Tables& tables_;
  const Tables original_ = original_tables();
};

}  // namespace

void apply_patches(std::span<const File> patches, Tables& tables, const Diagnostics& warn) {
  std::vector<Patch> parsed;
  for (const File& file : patches) {
    Patch& patch = parsed.emplace_back(Patch{.log = PatchLog(file.name, warn)});
    patch.blocks = formats::doom::read_dehacked(file.bytes, patch.log);
  }
  for (const Patch& patch : parsed) {
    for (const PatchBlock& block : patch.blocks) {
      if (block.is_include()) find_included(block, patch, parsed).is_included = true;
    }
  }
  Applier applier(parsed, tables);
  for (Patch& patch : parsed) {
    if (!patch.is_included) applier.apply(patch, /*with_text=*/true);
  }
}

}  // namespace mesquite::games::sector::doom
