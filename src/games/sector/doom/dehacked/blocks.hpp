// What each kind of block in a patch does to the tables.
#pragma once

#include "formats/doom/dehacked.hpp"
#include "games/sector/doom/tables/tables.hpp"

namespace mesquite::games::sector::doom {

using formats::doom::PatchBlock;
using formats::doom::PatchField;
using formats::doom::PatchLog;
using formats::doom::quoted_briefly;

struct Patching {
  Tables& tables;
  // Patches name actions, sprites, sounds and music by what the original had, whatever has been changed since.
  const Tables& original;
  PatchLog& log;
  bool is_for_boom = false;  // It has code pointers by name, so it never went through DeHackEd itself.
};

using BlockRule = void(const PatchBlock& block, const Patching& patching);

// rule_blocks.cpp: what can change the outcome of a demo.
BlockRule patch_preamble, patch_thing, patch_frame, patch_pointer, patch_code_pointers, patch_ammo, patch_weapon,
    patch_misc;

// word_blocks.cpp: what is only read, seen or heard.
BlockRule patch_text, patch_strings, patch_cheats, patch_pars, patch_sound, rename_sprites, rename_sounds, rename_music;

}  // namespace mesquite::games::sector::doom
