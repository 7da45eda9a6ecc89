// The functions that Strife's states name.
#pragma once

#include "games/sector/definitions.hpp"

namespace mesquite::games::sector::strife {

// behaviour.cpp
ActorAction look, loiter, listen, wander, chase, inquisitor_chase, stalker_chase, face_target, hover, stalker_settle,
    stalker_decide, stalker_drop, turn_solid, turn_shadowy, turn_faint, take_mapped_look, idle_sound, cry_out, scream,
    player_scream, squelch, fall, bleed, ride_conveyor;

// alarms.cpp
ActorAction alarm_for_target, forget_alarm, blare, shut_shop, hide_experiment;

// monster_attacks.cpp
ActorAction peasant_punch, robot_strike, stalker_strike, programmer_strike, boss_strike, fire_bullet, keep_firing,
    reaver_attack, templar_attack, sentinel_attack, crusader_attack, crusader_sweep_left, crusader_sweep_right,
    crusader_refire, inquisitor_decide, inquisitor_lob, inquisitor_take_off, inquisitor_fly, bishop_attack, throw_hook;

// sigil.cpp
ActorAction cast_storm, cast_bolt, cast_fan, cast_seeker, cast_blast, entity_attack, rain_lightning, branch_lightning,
    trail_lightning;
WeaponAction charge_sigil, fire_sigil, sigil_shock;

// effects.cpp
ActorAction explode_small, explode, explode_large, explode_huge, burn_fuse, home_in, trail_smoke, trail_chain, ignite,
    spread_fire, flame_rise, drip_fire, torpedo_burst, shed_gib, shed_sparks, shed_chunk, shed_head, shed_arm,
    shed_base, spawn_zombie, summon_rebel;

// plot.cpp
ActorAction boss_death, acolyte_death, finish_quest, free_bishop_spectre, free_macil_spectre, free_loremaster_spectre,
    wake_oracle_spectre, hatch_entity, entity_split, crystal_blast, crystal_shatter, crystal_fade;

// doorways.cpp
ActorAction drop_force_field;

// weapon_handling.cpp
WeaponAction weapon_ready, weapon_lower, weapon_raise, refire, check_reload, gun_flash, end_flash;

// weapon_attacks.cpp
WeaponAction punch, fire_electric_bolt, fire_poison_bolt, fire_assault_gun, fire_missile, fire_grenade, fire_flame,
    fire_mauler, charge_torpedo, fire_torpedo;

}  // namespace mesquite::games::sector::strife
