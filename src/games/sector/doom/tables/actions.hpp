// The functions that Doom's states name. named_actions() gives the names that patches know them by.
#pragma once

#include "games/sector/weapon_layers.hpp"

namespace mesquite::games::sector::doom {

// monster_actions.cpp
ActorAction look, chase, face_target, chase_on_hooves, chase_on_metal, chase_on_servos;
ActorAction cry_out, scream, player_scream, squelch, fall, explode;

// monster_attacks.cpp
ActorAction zombieman_attack, shotgun_guy_attack, chaingunner_attack, chaingunner_refire, spider_refire,
    arachnotron_attack, imp_attack, demon_attack, cacodemon_attack, baron_attack, cyberdemon_attack, revenant_missile,
    revenant_swing, revenant_punch, home_in, mancubus_raise, mancubus_fire_left, mancubus_fire_right,
    mancubus_fire_both, lost_soul_charge, pain_elemental_attack, pain_elemental_burst;

// arch_vile.cpp
ActorAction vile_chase, vile_start, vile_target, vile_attack, flames_start, flames_crackle, flames_follow;

// bosses.cpp
ActorAction boss_death, keen_death, brain_wake, brain_pain, brain_scream, brain_explode, brain_death, brain_spit,
    cube_hum, cube_fly;

// weapon_handling.cpp
WeaponAction weapon_ready, weapon_lower, weapon_raise, refire, check_reload, gun_flash;

// weapon_attacks.cpp
WeaponAction punch, saw, fire_pistol, fire_shotgun, fire_super_shotgun, fire_chaingun, fire_rocket, fire_plasma,
    fire_bfg, bfg_charge, open_super_shotgun, load_super_shotgun, close_super_shotgun;
ActorAction bfg_spray;

}  // namespace mesquite::games::sector::doom
