// Every kind of thing. What a row leaves out is as ThingInfo has it.
#include "games/sector/doom/tables/table_rows.hpp"

namespace mesquite::games::sector::doom {
namespace {

using Row = ThingRow<Thing>;
using enum ActorFlag;

// clang-format off
constexpr Row rows[] = {
    {Thing::Player, {
        .health = 100, .reaction_time = 0, .pain_chance = 255, .radius = 16_fx, .height = 56_fx,
        .flags = {Solid, Shootable, DropsOffLedges, PicksUp, NotInDeathmatch}, .spawn_state = State::Play,
        .see_state = State::PlayRun1, .pain_state = State::PlayPain, .missile_state = State::PlayAtk1,
        .death_state = State::PlayDie1, .gib_state = State::PlayXdie1, .pain_sound = Sound::Plpain,
        .death_sound = Sound::Pldeth}},
    {Thing::Zombieman, {
        .editor_number = 3004, .health = 20, .pain_chance = 200, .speed = 8, .height = 56_fx,
        .flags = {Solid, Shootable, CountsAsKill}, .spawn_state = State::PossStnd, .see_state = State::PossRun1,
        .pain_state = State::PossPain, .missile_state = State::PossAtk1, .death_state = State::PossDie1,
        .gib_state = State::PossXdie1, .raise_state = State::PossRaise1, .see_sound = Sound::Posit1,
        .attack_sound = Sound::Pistol, .pain_sound = Sound::Popain, .death_sound = Sound::Podth1,
        .active_sound = Sound::Posact, .drops = Thing::Clip}},
    {Thing::ShotgunGuy, {
        .editor_number = 9, .health = 30, .pain_chance = 170, .speed = 8, .height = 56_fx,
        .flags = {Solid, Shootable, CountsAsKill}, .spawn_state = State::SposStnd, .see_state = State::SposRun1,
        .pain_state = State::SposPain, .missile_state = State::SposAtk1, .death_state = State::SposDie1,
        .gib_state = State::SposXdie1, .raise_state = State::SposRaise1, .see_sound = Sound::Posit2,
        .pain_sound = Sound::Popain, .death_sound = Sound::Podth2, .active_sound = Sound::Posact,
        .drops = Thing::Shotgun}},
    {Thing::ArchVile, {
        .editor_number = 64, .health = 700, .pain_chance = 10, .speed = 15, .height = 56_fx, .mass = 500,
        .flags = {Solid, Shootable, CountsAsKill}, .spawn_state = State::VileStnd, .see_state = State::VileRun1,
        .pain_state = State::VilePain, .missile_state = State::VileAtk1, .death_state = State::VileDie1,
        .see_sound = Sound::Vilsit, .pain_sound = Sound::Vipain, .death_sound = Sound::Vildth,
        .active_sound = Sound::Vilact, .missile_habit = {.furthest = 896}}},
    {Thing::VileFire, {.flags = {Intangible, NoGravity}, .spawn_state = State::Fire1}},
    {Thing::Revenant, {
        .editor_number = 66, .health = 300, .pain_chance = 100, .speed = 10, .height = 56_fx, .mass = 500,
        .flags = {Solid, Shootable, CountsAsKill}, .spawn_state = State::SkelStnd, .see_state = State::SkelRun1,
        .pain_state = State::SkelPain, .melee_state = State::SkelFist1, .missile_state = State::SkelMiss1,
        .death_state = State::SkelDie1, .raise_state = State::SkelRaise1, .see_sound = Sound::Skesit,
        .pain_sound = Sound::Popain, .death_sound = Sound::Skedth, .active_sound = Sound::Skeact,
        .missile_habit = {.nearest = 196, .eager = true}}},
    {Thing::RevenantMissile, {
        .speed = per_tic(10), .radius = 11_fx, .height = 8_fx, .damage = 10,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .spawn_state = State::Tracer,
        .death_state = State::Traceexp1, .see_sound = Sound::Skeatk, .death_sound = Sound::Barexp}},
    {Thing::RevenantSmoke, {.flags = {Intangible, NoGravity}, .spawn_state = State::Smoke1}},
    {Thing::Mancubus, {
        .editor_number = 67, .health = 600, .pain_chance = 80, .speed = 8, .radius = 48_fx, .height = 64_fx,
        .mass = 1000, .flags = {Solid, Shootable, CountsAsKill}, .spawn_state = State::FattStnd,
        .see_state = State::FattRun1, .pain_state = State::FattPain, .missile_state = State::FattAtk1,
        .death_state = State::FattDie1, .raise_state = State::FattRaise1, .see_sound = Sound::Mansit,
        .pain_sound = Sound::Mnpain, .death_sound = Sound::Mandth, .active_sound = Sound::Posact}},
    {Thing::MancubusShot, {
        .speed = per_tic(20), .radius = 6_fx, .height = 8_fx, .damage = 8,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .spawn_state = State::Fatshot1,
        .death_state = State::Fatshotx1, .see_sound = Sound::Firsht, .death_sound = Sound::Firxpl}},
    {Thing::Chaingunner, {
        .editor_number = 65, .health = 70, .pain_chance = 170, .speed = 8, .height = 56_fx,
        .flags = {Solid, Shootable, CountsAsKill}, .spawn_state = State::CposStnd, .see_state = State::CposRun1,
        .pain_state = State::CposPain, .missile_state = State::CposAtk1, .death_state = State::CposDie1,
        .gib_state = State::CposXdie1, .raise_state = State::CposRaise1, .see_sound = Sound::Posit2,
        .pain_sound = Sound::Popain, .death_sound = Sound::Podth2, .active_sound = Sound::Posact,
        .drops = Thing::Chaingun}},
    {Thing::Imp, {
        .editor_number = 3001, .health = 60, .pain_chance = 200, .speed = 8, .height = 56_fx,
        .flags = {Solid, Shootable, CountsAsKill}, .spawn_state = State::TrooStnd, .see_state = State::TrooRun1,
        .pain_state = State::TrooPain, .melee_state = State::TrooAtk1, .missile_state = State::TrooAtk1,
        .death_state = State::TrooDie1, .gib_state = State::TrooXdie1, .raise_state = State::TrooRaise1,
        .see_sound = Sound::Bgsit1, .pain_sound = Sound::Popain, .death_sound = Sound::Bgdth1,
        .active_sound = Sound::Bgact}},
    {Thing::Demon, {
        .editor_number = 3002, .health = 150, .pain_chance = 180, .speed = 10, .radius = 30_fx, .height = 56_fx,
        .mass = 400, .flags = {Solid, Shootable, CountsAsKill}, .spawn_state = State::SargStnd,
        .see_state = State::SargRun1, .pain_state = State::SargPain, .melee_state = State::SargAtk1,
        .death_state = State::SargDie1, .raise_state = State::SargRaise1, .see_sound = Sound::Sgtsit,
        .attack_sound = Sound::Sgtatk, .pain_sound = Sound::Dmpain, .death_sound = Sound::Sgtdth,
        .active_sound = Sound::Dmact}},
    {Thing::Spectre, {
        .editor_number = 58, .health = 150, .pain_chance = 180, .speed = 10, .radius = 30_fx, .height = 56_fx,
        .mass = 400, .flags = {Solid, Shootable, Fuzzy, CountsAsKill}, .spawn_state = State::SargStnd,
        .see_state = State::SargRun1, .pain_state = State::SargPain, .melee_state = State::SargAtk1,
        .death_state = State::SargDie1, .raise_state = State::SargRaise1, .see_sound = Sound::Sgtsit,
        .attack_sound = Sound::Sgtatk, .pain_sound = Sound::Dmpain, .death_sound = Sound::Sgtdth,
        .active_sound = Sound::Dmact}},
    {Thing::Cacodemon, {
        .editor_number = 3005, .health = 400, .pain_chance = 128, .speed = 8, .radius = 31_fx, .height = 56_fx,
        .mass = 400, .flags = {Solid, Shootable, NoGravity, Floats, CountsAsKill}, .spawn_state = State::HeadStnd,
        .see_state = State::HeadRun1, .pain_state = State::HeadPain, .missile_state = State::HeadAtk1,
        .death_state = State::HeadDie1, .raise_state = State::HeadRaise1, .see_sound = Sound::Cacsit,
        .pain_sound = Sound::Dmpain, .death_sound = Sound::Cacdth, .active_sound = Sound::Dmact}},
    {Thing::Baron, {
        .editor_number = 3003, .pain_chance = 50, .speed = 8, .radius = 24_fx, .height = 64_fx, .mass = 1000,
        .flags = {Solid, Shootable, CountsAsKill}, .spawn_state = State::BossStnd, .see_state = State::BossRun1,
        .pain_state = State::BossPain, .melee_state = State::BossAtk1, .missile_state = State::BossAtk1,
        .death_state = State::BossDie1, .raise_state = State::BossRaise1, .see_sound = Sound::Brssit,
        .pain_sound = Sound::Dmpain, .death_sound = Sound::Brsdth, .active_sound = Sound::Dmact,
        .kin = Thing::HellKnight}},
    {Thing::BaronShot, {
        .speed = per_tic(15), .radius = 6_fx, .height = 8_fx, .damage = 8,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .spawn_state = State::Brball1,
        .death_state = State::Brballx1, .see_sound = Sound::Firsht, .death_sound = Sound::Firxpl}},
    {Thing::HellKnight, {
        .editor_number = 69, .health = 500, .pain_chance = 50, .speed = 8, .radius = 24_fx, .height = 64_fx,
        .mass = 1000, .flags = {Solid, Shootable, CountsAsKill}, .spawn_state = State::Bos2Stnd,
        .see_state = State::Bos2Run1, .pain_state = State::Bos2Pain, .melee_state = State::Bos2Atk1,
        .missile_state = State::Bos2Atk1, .death_state = State::Bos2Die1, .raise_state = State::Bos2Raise1,
        .see_sound = Sound::Kntsit, .pain_sound = Sound::Dmpain, .death_sound = Sound::Kntdth,
        .active_sound = Sound::Dmact, .kin = Thing::Baron}},
    {Thing::LostSoul, {
        .editor_number = 3006, .health = 100, .pain_chance = 256, .speed = 8, .radius = 16_fx, .height = 56_fx,
        .mass = 50, .damage = 3, .flags = {Solid, Shootable, NoGravity, Floats}, .spawn_state = State::SkullStnd,
        .see_state = State::SkullRun1, .pain_state = State::SkullPain, .missile_state = State::SkullAtk1,
        .death_state = State::SkullDie1, .attack_sound = Sound::Sklatk, .pain_sound = Sound::Dmpain,
        .death_sound = Sound::Firxpl, .active_sound = Sound::Dmact, .missile_habit = {.eager = true}}},
    {Thing::SpiderMastermind, {
        .editor_number = 7, .health = 3000, .pain_chance = 40, .speed = 12, .radius = 128_fx, .height = 100_fx,
        .mass = 1000, .flags = {Solid, Shootable, CountsAsKill}, .spawn_state = State::SpidStnd,
        .see_state = State::SpidRun1, .pain_state = State::SpidPain, .missile_state = State::SpidAtk1,
        .death_state = State::SpidDie1, .see_sound = Sound::Spisit, .attack_sound = Sound::Shotgn,
        .pain_sound = Sound::Dmpain, .death_sound = Sound::Spidth, .active_sound = Sound::Dmact,
        .missile_habit = {.eager = true}, .is_boss = true}},
    {Thing::Arachnotron, {
        .editor_number = 68, .health = 500, .pain_chance = 128, .speed = 12, .radius = 64_fx, .height = 64_fx,
        .mass = 600, .flags = {Solid, Shootable, CountsAsKill}, .spawn_state = State::BspiStnd,
        .see_state = State::BspiSight, .pain_state = State::BspiPain, .missile_state = State::BspiAtk1,
        .death_state = State::BspiDie1, .raise_state = State::BspiRaise1, .see_sound = Sound::Bspsit,
        .pain_sound = Sound::Dmpain, .death_sound = Sound::Bspdth, .active_sound = Sound::Bspact}},
    {Thing::Cyberdemon, {
        .editor_number = 16, .health = 4000, .pain_chance = 20, .speed = 16, .radius = 40_fx, .height = 110_fx,
        .mass = 1000, .flags = {Solid, Shootable, CountsAsKill}, .spawn_state = State::CyberStnd,
        .see_state = State::CyberRun1, .pain_state = State::CyberPain, .missile_state = State::CyberAtk1,
        .death_state = State::CyberDie1, .see_sound = Sound::Cybsit, .pain_sound = Sound::Dmpain,
        .death_sound = Sound::Cybdth, .active_sound = Sound::Dmact,
        .missile_habit = {.eager = true, .most_hesitation = 160}, .is_boss = true}},
    {Thing::PainElemental, {
        .editor_number = 71, .health = 400, .pain_chance = 128, .speed = 8, .radius = 31_fx, .height = 56_fx,
        .mass = 400, .flags = {Solid, Shootable, NoGravity, Floats, CountsAsKill}, .spawn_state = State::PainStnd,
        .see_state = State::PainRun1, .pain_state = State::PainPain, .missile_state = State::PainAtk1,
        .death_state = State::PainDie1, .raise_state = State::PainRaise1, .see_sound = Sound::Pesit,
        .pain_sound = Sound::Pepain, .death_sound = Sound::Pedth, .active_sound = Sound::Dmact}},
    {Thing::SsGuard, {
        .editor_number = 84, .health = 50, .pain_chance = 170, .speed = 8, .height = 56_fx,
        .flags = {Solid, Shootable, CountsAsKill}, .spawn_state = State::SswvStnd, .see_state = State::SswvRun1,
        .pain_state = State::SswvPain, .missile_state = State::SswvAtk1, .death_state = State::SswvDie1,
        .gib_state = State::SswvXdie1, .raise_state = State::SswvRaise1, .see_sound = Sound::Sssit,
        .pain_sound = Sound::Popain, .death_sound = Sound::Ssdth, .active_sound = Sound::Posact, .drops = Thing::Clip}},
    {Thing::CommanderKeen, {
        .editor_number = 72, .health = 100, .pain_chance = 256, .radius = 16_fx, .height = 72_fx, .mass = 10000000,
        .flags = {Solid, Shootable, HangsFromCeiling, NoGravity, CountsAsKill}, .spawn_state = State::Keenstnd,
        .pain_state = State::Keenpain, .death_state = State::Commkeen, .pain_sound = Sound::Keenpn,
        .death_sound = Sound::Keendt}},
    {Thing::BossBrain, {
        .editor_number = 88, .health = 250, .pain_chance = 255, .radius = 16_fx, .mass = 10000000,
        .flags = {Solid, Shootable}, .spawn_state = State::Brain, .pain_state = State::BrainPain,
        .death_state = State::BrainDie1, .pain_sound = Sound::Bospn, .death_sound = Sound::Bosdth}},
    {Thing::BossEye, {
        .editor_number = 89, .height = 32_fx, .flags = {Invisible, Intangible}, .spawn_state = State::Braineye,
        .see_state = State::Braineyesee}},
    {Thing::SpawnSpot, {.editor_number = 87, .height = 32_fx, .flags = {Invisible, Intangible}}},
    {Thing::SpawnCube, {
        .speed = per_tic(10), .radius = 6_fx, .height = 32_fx, .damage = 3,
        .flags = {Intangible, NoGravity, DropsOffLedges, NoClip, Missile}, .spawn_state = State::Spawn1,
        .see_sound = Sound::Bospit, .death_sound = Sound::Firxpl}},
    {Thing::SpawnFire, {.flags = {Intangible, NoGravity}, .spawn_state = State::Spawnfire1}},
    {Thing::Barrel, {
        .editor_number = 2035, .health = 20, .radius = 10_fx, .height = 42_fx, .flags = {Solid, Shootable, NoBlood},
        .spawn_state = State::Bar1, .death_state = State::Bexp, .death_sound = Sound::Barexp}},
    {Thing::ImpShot, {
        .speed = per_tic(10), .radius = 6_fx, .height = 8_fx, .damage = 3,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .spawn_state = State::Tball1,
        .death_state = State::Tballx1, .see_sound = Sound::Firsht, .death_sound = Sound::Firxpl}},
    {Thing::CacodemonShot, {
        .speed = per_tic(10), .radius = 6_fx, .height = 8_fx, .damage = 5,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .spawn_state = State::Rball1,
        .death_state = State::Rballx1, .see_sound = Sound::Firsht, .death_sound = Sound::Firxpl}},
    {Thing::Rocket, {
        .speed = per_tic(20), .radius = 11_fx, .height = 8_fx, .damage = 20,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .spawn_state = State::Rocket,
        .death_state = State::Explode1, .see_sound = Sound::Rlaunc, .death_sound = Sound::Barexp}},
    {Thing::PlasmaShot, {
        .speed = per_tic(25), .radius = 13_fx, .height = 8_fx, .damage = 5,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .spawn_state = State::Plasball,
        .death_state = State::Plasexp, .see_sound = Sound::Plasma, .death_sound = Sound::Firxpl}},
    {Thing::BfgShot, {
        .speed = per_tic(25), .radius = 13_fx, .height = 8_fx, .damage = 100,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .spawn_state = State::Bfgshot,
        .death_state = State::Bfgland, .death_sound = Sound::Rxplod}},
    {Thing::ArachnotronShot, {
        .speed = per_tic(25), .radius = 13_fx, .height = 8_fx, .damage = 5,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .spawn_state = State::ArachPlaz,
        .death_state = State::ArachPlex, .see_sound = Sound::Plasma, .death_sound = Sound::Firxpl}},
    {Thing::Puff, {.flags = {Intangible, NoGravity}, .spawn_state = State::Puff1}},
    {Thing::Blood, {.flags = {Intangible}, .spawn_state = State::Blood1}},
    {Thing::TeleportFog, {.flags = {Intangible, NoGravity}, .spawn_state = State::Tfog}},
    {Thing::ItemFog, {.flags = {Intangible, NoGravity}, .spawn_state = State::Ifog}},
    {Thing::TeleportDestination, {.editor_number = 14, .flags = {Invisible, Intangible}}},
    {Thing::BfgFlare, {.flags = {Intangible, NoGravity}, .spawn_state = State::Bfgexp}},
    {Thing::GreenArmour, {.editor_number = 2018, .flags = {Pickup}, .spawn_state = State::Arm1}},
    {Thing::BlueArmour, {.editor_number = 2019, .flags = {Pickup}, .spawn_state = State::Arm2}},
    {Thing::HealthBonus, {.editor_number = 2014, .flags = {Pickup, CountsAsItem}, .spawn_state = State::Bon1}},
    {Thing::ArmourBonus, {.editor_number = 2015, .flags = {Pickup, CountsAsItem}, .spawn_state = State::Bon2}},
    {Thing::BlueCard, {.editor_number = 5, .flags = {Pickup, NotInDeathmatch}, .spawn_state = State::Bkey}},
    {Thing::RedCard, {.editor_number = 13, .flags = {Pickup, NotInDeathmatch}, .spawn_state = State::Rkey}},
    {Thing::YellowCard, {.editor_number = 6, .flags = {Pickup, NotInDeathmatch}, .spawn_state = State::Ykey}},
    {Thing::YellowSkull, {.editor_number = 39, .flags = {Pickup, NotInDeathmatch}, .spawn_state = State::Yskull}},
    {Thing::RedSkull, {.editor_number = 38, .flags = {Pickup, NotInDeathmatch}, .spawn_state = State::Rskull}},
    {Thing::BlueSkull, {.editor_number = 40, .flags = {Pickup, NotInDeathmatch}, .spawn_state = State::Bskull}},
    {Thing::Stimpack, {.editor_number = 2011, .flags = {Pickup}, .spawn_state = State::Stim}},
    {Thing::Medikit, {.editor_number = 2012, .flags = {Pickup}, .spawn_state = State::Medi}},
    {Thing::Soulsphere, {.editor_number = 2013, .flags = {Pickup, CountsAsItem}, .spawn_state = State::Soul}},
    {Thing::Invulnerability, {.editor_number = 2022, .flags = {Pickup, CountsAsItem}, .spawn_state = State::Pinv}},
    {Thing::Berserk, {.editor_number = 2023, .flags = {Pickup, CountsAsItem}, .spawn_state = State::Pstr}},
    {Thing::Invisibility, {.editor_number = 2024, .flags = {Pickup, CountsAsItem}, .spawn_state = State::Pins}},
    {Thing::RadiationSuit, {.editor_number = 2025, .flags = {Pickup}, .spawn_state = State::Suit}},
    {Thing::ComputerMap, {.editor_number = 2026, .flags = {Pickup, CountsAsItem}, .spawn_state = State::Pmap}},
    {Thing::LightGoggles, {.editor_number = 2045, .flags = {Pickup, CountsAsItem}, .spawn_state = State::Pvis}},
    {Thing::Megasphere, {.editor_number = 83, .flags = {Pickup, CountsAsItem}, .spawn_state = State::Mega}},
    {Thing::Clip, {.editor_number = 2007, .flags = {Pickup}, .spawn_state = State::Clip}},
    {Thing::BulletBox, {.editor_number = 2048, .flags = {Pickup}, .spawn_state = State::Ammo}},
    {Thing::RocketAmmo, {.editor_number = 2010, .flags = {Pickup}, .spawn_state = State::Rock}},
    {Thing::RocketBox, {.editor_number = 2046, .flags = {Pickup}, .spawn_state = State::Brok}},
    {Thing::Cell, {.editor_number = 2047, .flags = {Pickup}, .spawn_state = State::Cell}},
    {Thing::CellPack, {.editor_number = 17, .flags = {Pickup}, .spawn_state = State::Celp}},
    {Thing::Shells, {.editor_number = 2008, .flags = {Pickup}, .spawn_state = State::Shel}},
    {Thing::ShellBox, {.editor_number = 2049, .flags = {Pickup}, .spawn_state = State::Sbox}},
    {Thing::Backpack, {.editor_number = 8, .flags = {Pickup}, .spawn_state = State::Bpak}},
    {Thing::Bfg, {.editor_number = 2006, .flags = {Pickup}, .spawn_state = State::Bfug}},
    {Thing::Chaingun, {.editor_number = 2002, .flags = {Pickup}, .spawn_state = State::Mgun}},
    {Thing::Chainsaw, {.editor_number = 2005, .flags = {Pickup}, .spawn_state = State::Csaw}},
    {Thing::RocketLauncher, {.editor_number = 2003, .flags = {Pickup}, .spawn_state = State::Laun}},
    {Thing::PlasmaRifle, {.editor_number = 2004, .flags = {Pickup}, .spawn_state = State::Plas}},
    {Thing::Shotgun, {.editor_number = 2001, .flags = {Pickup}, .spawn_state = State::Shot}},
    {Thing::SuperShotgun, {.editor_number = 82, .flags = {Pickup}, .spawn_state = State::Shot2}},
    {Thing::TallTechLamp, {.editor_number = 85, .radius = 16_fx, .flags = {Solid}, .spawn_state = State::Techlamp}},
    {Thing::ShortTechLamp, {.editor_number = 86, .radius = 16_fx, .flags = {Solid}, .spawn_state = State::Tech2lamp}},
    {Thing::FloorLamp, {.editor_number = 2028, .radius = 16_fx, .flags = {Solid}, .spawn_state = State::Colu}},
    {Thing::TallGreenPillar, {
        .editor_number = 30, .radius = 16_fx, .flags = {Solid}, .spawn_state = State::Tallgrncol}},
    {Thing::ShortGreenPillar, {
        .editor_number = 31, .radius = 16_fx, .flags = {Solid}, .spawn_state = State::Shrtgrncol}},
    {Thing::TallRedPillar, {.editor_number = 32, .radius = 16_fx, .flags = {Solid}, .spawn_state = State::Tallredcol}},
    {Thing::ShortRedPillar, {.editor_number = 33, .radius = 16_fx, .flags = {Solid}, .spawn_state = State::Shrtredcol}},
    {Thing::SkullPillar, {.editor_number = 37, .radius = 16_fx, .flags = {Solid}, .spawn_state = State::Skullcol}},
    {Thing::HeartPillar, {.editor_number = 36, .radius = 16_fx, .flags = {Solid}, .spawn_state = State::Heartcol}},
    {Thing::EvilEye, {.editor_number = 41, .radius = 16_fx, .flags = {Solid}, .spawn_state = State::Evileye}},
    {Thing::FloatingSkulls, {.editor_number = 42, .radius = 16_fx, .flags = {Solid}, .spawn_state = State::Floatskull}},
    {Thing::BurntTree, {.editor_number = 43, .radius = 16_fx, .flags = {Solid}, .spawn_state = State::Torchtree}},
    {Thing::TallBlueTorch, {.editor_number = 44, .radius = 16_fx, .flags = {Solid}, .spawn_state = State::Bluetorch}},
    {Thing::TallGreenTorch, {.editor_number = 45, .radius = 16_fx, .flags = {Solid}, .spawn_state = State::Greentorch}},
    {Thing::TallRedTorch, {.editor_number = 46, .radius = 16_fx, .flags = {Solid}, .spawn_state = State::Redtorch}},
    {Thing::ShortBlueTorch, {.editor_number = 55, .radius = 16_fx, .flags = {Solid}, .spawn_state = State::Btorchshrt}},
    {Thing::ShortGreenTorch, {
        .editor_number = 56, .radius = 16_fx, .flags = {Solid}, .spawn_state = State::Gtorchshrt}},
    {Thing::ShortRedTorch, {.editor_number = 57, .radius = 16_fx, .flags = {Solid}, .spawn_state = State::Rtorchshrt}},
    {Thing::Stalagmite, {.editor_number = 47, .radius = 16_fx, .flags = {Solid}, .spawn_state = State::Stalagtite}},
    {Thing::TechColumn, {.editor_number = 48, .radius = 16_fx, .flags = {Solid}, .spawn_state = State::Techpillar}},
    {Thing::Candle, {.editor_number = 34, .spawn_state = State::Candlestik}},
    {Thing::Candelabra, {.editor_number = 35, .radius = 16_fx, .flags = {Solid}, .spawn_state = State::Candelabra}},
    {Thing::HangingTwitcher, {
        .editor_number = 49, .radius = 16_fx, .height = 68_fx, .flags = {Solid, HangsFromCeiling, NoGravity},
        .spawn_state = State::Bloodytwitch}},
    {Thing::HangingArmsOut, {
        .editor_number = 50, .radius = 16_fx, .height = 84_fx, .flags = {Solid, HangsFromCeiling, NoGravity},
        .spawn_state = State::Meat2}},
    {Thing::HangingOneLegged, {
        .editor_number = 51, .radius = 16_fx, .height = 84_fx, .flags = {Solid, HangsFromCeiling, NoGravity},
        .spawn_state = State::Meat3}},
    {Thing::HangingLegs, {
        .editor_number = 52, .radius = 16_fx, .height = 68_fx, .flags = {Solid, HangsFromCeiling, NoGravity},
        .spawn_state = State::Meat4}},
    {Thing::HangingLeg, {
        .editor_number = 53, .radius = 16_fx, .height = 52_fx, .flags = {Solid, HangsFromCeiling, NoGravity},
        .spawn_state = State::Meat5}},
    {Thing::LooseArmsOut, {
        .editor_number = 59, .height = 84_fx, .flags = {HangsFromCeiling, NoGravity}, .spawn_state = State::Meat2}},
    {Thing::LooseLegs, {
        .editor_number = 60, .height = 68_fx, .flags = {HangsFromCeiling, NoGravity}, .spawn_state = State::Meat4}},
    {Thing::LooseOneLegged, {
        .editor_number = 61, .height = 52_fx, .flags = {HangsFromCeiling, NoGravity}, .spawn_state = State::Meat3}},
    {Thing::LooseLeg, {
        .editor_number = 62, .height = 52_fx, .flags = {HangsFromCeiling, NoGravity}, .spawn_state = State::Meat5}},
    {Thing::LooseTwitcher, {
        .editor_number = 63, .height = 68_fx, .flags = {HangsFromCeiling, NoGravity},
        .spawn_state = State::Bloodytwitch}},
    {Thing::DeadCacodemon, {.editor_number = 22, .spawn_state = State::HeadDie6}},
    {Thing::DeadPlayer, {.editor_number = 15, .spawn_state = State::PlayDie7}},
    {Thing::DeadZombieman, {.editor_number = 18, .spawn_state = State::PossDie5}},
    {Thing::DeadDemon, {.editor_number = 21, .spawn_state = State::SargDie6}},
    {Thing::DeadLostSoul, {.editor_number = 23, .spawn_state = State::SkullDie6}},
    {Thing::DeadImp, {.editor_number = 20, .spawn_state = State::TrooDie5}},
    {Thing::DeadShotgunGuy, {.editor_number = 19, .spawn_state = State::SposDie5}},
    {Thing::BloodyMess, {.editor_number = 10, .spawn_state = State::PlayXdie9}},
    {Thing::BloodyMess2, {.editor_number = 12, .spawn_state = State::PlayXdie9}},
    {Thing::SkullKebab, {.editor_number = 28, .radius = 16_fx, .flags = {Solid}, .spawn_state = State::Headsonstick}},
    {Thing::PoolOfFlesh, {.editor_number = 24, .spawn_state = State::Gibs}},
    {Thing::SkullOnPole, {.editor_number = 27, .radius = 16_fx, .flags = {Solid}, .spawn_state = State::Headonastick}},
    {Thing::SkullsAndCandles, {
        .editor_number = 29, .radius = 16_fx, .flags = {Solid}, .spawn_state = State::Headcandles}},
    {Thing::ImpaledHuman, {.editor_number = 25, .radius = 16_fx, .flags = {Solid}, .spawn_state = State::Deadstick}},
    {Thing::TwitchingImpaledHuman, {
        .editor_number = 26, .radius = 16_fx, .flags = {Solid}, .spawn_state = State::Livestick}},
    {Thing::LargeTree, {.editor_number = 54, .radius = 32_fx, .flags = {Solid}, .spawn_state = State::Bigtree}},
    {Thing::BurningBarrel, {.editor_number = 70, .radius = 16_fx, .flags = {Solid}, .spawn_state = State::Bbar1}},
    {Thing::HangingNoGuts, {
        .editor_number = 73, .radius = 16_fx, .height = 88_fx, .flags = {Solid, HangsFromCeiling, NoGravity},
        .spawn_state = State::Hangnoguts}},
    {Thing::HangingNoGutsNoBrain, {
        .editor_number = 74, .radius = 16_fx, .height = 88_fx, .flags = {Solid, HangsFromCeiling, NoGravity},
        .spawn_state = State::Hangbnobrain}},
    {Thing::TorsoLookingDown, {
        .editor_number = 75, .radius = 16_fx, .height = 64_fx, .flags = {Solid, HangsFromCeiling, NoGravity},
        .spawn_state = State::Hangtlookdn}},
    {Thing::TorsoOpenSkull, {
        .editor_number = 76, .radius = 16_fx, .height = 64_fx, .flags = {Solid, HangsFromCeiling, NoGravity},
        .spawn_state = State::Hangtskull}},
    {Thing::TorsoLookingUp, {
        .editor_number = 77, .radius = 16_fx, .height = 64_fx, .flags = {Solid, HangsFromCeiling, NoGravity},
        .spawn_state = State::Hangtlookup}},
    {Thing::TorsoNoBrain, {
        .editor_number = 78, .radius = 16_fx, .height = 64_fx, .flags = {Solid, HangsFromCeiling, NoGravity},
        .spawn_state = State::Hangtnobrain}},
    {Thing::PoolOfGuts, {.editor_number = 79, .flags = {Intangible}, .spawn_state = State::Colongibs}},
    {Thing::PoolOfBlood, {.editor_number = 80, .flags = {Intangible}, .spawn_state = State::Smallpool}},
    {Thing::PoolOfBrains, {.editor_number = 81, .flags = {Intangible}, .spawn_state = State::Brainstem}},
};
// clang-format on

static_assert(is_in_order(rows));

}  // namespace

IdVector<ThingTypeId, ThingInfo> original_things() { return things_from(rows); }

}  // namespace mesquite::games::sector::doom
