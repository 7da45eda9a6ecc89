// The functions that Hexen's states name.
#pragma once

#include "games/sector/hexen/party.hpp"
#include "games/sector/raven/pursuit.hpp"

namespace mesquite::games::sector::hexen {

using raven::chase;
using raven::cry_out;
using raven::face_target;
using raven::look;

// afrit.cpp
ActorAction afrit_shed_rocks, afrit_rock_bounce, afrit_chase, afrit_fire, afrit_splatter;

// ambience.cpp
ActorAction shed_leaves, leaf_lift, leaf_tumble, breathe_fog, fog_drift, wake_bats, release_bat, bat_flit,
    bridge_light_up, bridge_ball_orbit, quake, flame_burn_down;

// arc_of_death.cpp
ActorAction bolt_crawl, bolt_spark, bolt_end_partner, bolt_last_spark, spark_follow;
WeaponAction arc_ready, fire_arc;

// artifacts.cpp
ActorAction shed_second_ring, shed_third_ring, shed_fourth_ring, shed_fifth_ring, ring_age, release_poison,
    cloud_poison, cloud_age, grenade_tick;

// bishop.cpp
ActorAction bishop_bob, bishop_begin_volley, bishop_fire, bishop_shot_weave, bishop_shot_seek, bishop_consider_dodge,
    bishop_dodge, bishop_blur, bishop_flinch, bishop_smoke;

// breakables.cpp
ActorAction pot_break, potsherd_settle, potsherd_linger, corpse_drip, corpse_burst, armour_collapse, shrub_wither,
    mushroom_rest, bell_swing, bell_rest;

// brutes.cpp
ActorAction maul, ettin_drop_mace, centaur_slash, slaughtaur_fire, centaur_raise_shield, centaur_lower_shield,
    centaur_defend, centaur_drop_arms, serpent_spit, green_serpent_burst, brown_serpent_burst;

// class_bosses.cpp
ActorAction boss_toughen, boss_chase, zedek_fire, traductus_fire, menelkir_fire;

// close_combat.cpp
WeaponAction punch, swing_axe, swing_hammer, throw_hammer, swing_mace, staff_bite, staff_wake, staff_blink, snout_bite;

// common_actions.cpp
ActorAction explode, stop_blocking, hang_in_air, hide, unhide, become_vulnerable, become_shootable, become_unshootable,
    become_opaque, become_fuzzy, become_faint, hum;

// deaths.cpp
ActorAction scream, lose_head, head_land, head_wait, ice_head_wait, ashes_wait, freeze, shatter, ice_melt, vanish,
    come_to_rest, queue_corpse, queue_player_corpse;

// heresiarch.cpp
ActorAction heresiarch_conjure_cubes, heresiarch_quicken, heresiarch_resume, heresiarch_fizzle, cube_orbit, cube_pop,
    burn_fuse, heresiarch_skull_seek, heresiarch_bolt_age, shield_split, shield_orbit, bishop_seed_flash,
    bishop_seed_hatch;

// korax.cpp
ActorAction korax_scheme, korax_stamp, korax_choose_attack, korax_fire, korax_command, korax_bolt_climb, korax_bolt_age,
    korax_release_spirits, korax_spirit_roam;

// maulotaur.cpp
ActorAction summon, maulotaur_look, maulotaur_roam, maulotaur_chase, maulotaur_swing, maulotaur_choose_attack,
    maulotaur_charge, maulotaur_fire_fan, maulotaur_pound_floor, floor_fire_spread, maulotaur_smoke;

// morphing.cpp
ActorAction pig_look, pig_chase, pig_bite, pig_squeal;

// pickups.cpp
ActorAction pickup_reappear, pickup_return, artifact_return;

// reiver.cpp
ActorAction reiver_hover, reiver_break_ground, reiver_rise, reiver_chase, reiver_spark, reiver_drain, reiver_fire,
    reiver_shot_sizzle;

// spells.cpp
ActorAction quietus_shot_flare, staff_shot_slither, firestorm_shot_stop, firestorm_shot_strike, flame_circle,
    frost_shard_split, scourge_shot_seek, scourge_shot_weave;
WeaponAction fire_quietus, fire_serpent_staff, fire_firestorm, fire_wraithverge, fire_wand, fire_frost,
    fire_bloodscourge;

// spirits.cpp
ActorAction wraithverge_shot_trail, release_spirits, spirit_hunt, spirit_wail, spirit_tail_follow;

// stalker.cpp
ActorAction stalker_swim, stalker_wade, stalker_consider_rising, stalker_show, stalker_hide, stalker_raise_hump,
    stalker_lower_hump, stalker_roar, stalker_gurgle, stalker_consider_attack, stalker_choose_attack, stalker_claw,
    stalker_spit, stalker_lose_head, stalker_head_land, stalker_leave_gibs, gib_float, gib_linger, gib_sink;

// switching.cpp
ActorAction spike_rest_raised, spike_rest_lowered, spike_rise, spike_sink, spike_block, spike_impale;

// weapon_handling.cpp
WeaponAction weapon_ready, refire, weapon_lower, weapon_raise;

// wendigo.cpp
ActorAction wendigo_look, wendigo_chase, wendigo_fire, wendigo_shot_trail, wendigo_shot_burst, wendigo_die;

// wyvern.cpp
ActorAction wyvern_take_off, wyvern_fly, wyvern_flap, wyvern_fire, wyvern_shot_scatter, wyvern_pain, wyvern_crash;

}  // namespace mesquite::games::sector::hexen
