// The functions that Heretic's states name.
#pragma once

#include "games/sector/heretic/heretic_rules.hpp"
#include "games/sector/raven/pursuit.hpp"
#include "games/sector/weapon_layers.hpp"

namespace mesquite::games::sector::heretic {

using raven::chase, raven::cry_out, raven::face_target, raven::look, raven::retire;

// monsters.cpp
ActorAction scream, fall, missile_hum, gargoyle_claw, gargoyle_charge, gargoyle_fire, gargoyle_die, gargoyle_burst,
    gargoyle_drop, gargoyle_shatter, golem_punch, nitrogolem_attack, nitrogolem_shot_seek, golem_release_soul,
    warrior_attack, drip_blood, sabreclaw_attack, weredragon_attack, weredragon_smoke, ophidian_attack,
    ophidian_big_attack, disciple_appear, disciple_fade, disciple_attack, turn_solid;

// bosses.cpp
ActorAction boss_death, lich_attack, ice_ball_shatter, lich_fire_grow, whirlwind_seek, maulotaur_hammer,
    maulotaur_decide, maulotaur_charge, maulotaur_swing, maulotaur_floor_fire, floor_fire_trail, serpent_pain,
    serpent_chase, serpent_attack, dsparil_rise, dsparil_decide, dsparil_attack, dsparil_sparks, hatch_disciple,
    dsparil_start_dying, dsparil_writhe, dsparil_zap_sound, dsparil_rise_sound, dsparil_sight_sound,
    dsparil_sphere_sound, dsparil_burst_sound, dsparil_bones_sound;

// chickens.cpp
ActorAction chicken_look, chicken_chase, chicken_attack, chicken_pain, shed_feathers;

// props.cpp
ActorAction explode, pod_ooze, pod_burst, grow_pod, murmur, spawn_glitter, spawn_exit_glitter, glitter_speed_up,
    raise_orb, volcano_rest, volcano_erupt, volcano_ball_burst;

// pickups.cpp
ActorAction hide, unhide, restore_artifact, item_reappear, restore_item;

// damage.cpp
ActorAction skull_pop, skull_land, skull_wait, ashes_wait, roar_in_flames, queue_corpse;

// weapon_handling.cpp
WeaponAction weapon_ready, weapon_lower, weapon_raise, refire, beak_ready, beak_raise;

// weapon_attacks.cpp
WeaponAction peck, peck_powered, staff_jab, staff_jab_powered, gauntlets_shock, fire_wand, fire_wand_powered,
    fire_crossbow, fire_crossbow_powered, fire_claw, fire_claw_powered, fire_hellstaff, fire_hellstaff_powered,
    fire_phoenix, flamethrower_start, flamethrower_fire, flamethrower_stop, fire_mace, fire_mace_powered;

// weapon_missiles.cpp
ActorAction bolt_spark, spawn_rippers, storm_seek, storm_start, storm_rain, rain_strike, hide_in_ceiling, phoenix_trail,
    flame_rise, smoke_rise, mace_ball_droop, mace_ball_bounce, heavy_ball_bounce, death_ball_bounce;

}  // namespace mesquite::games::sector::heretic
