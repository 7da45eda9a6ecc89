// Every kind of thing. What a row leaves out is as ThingInfo has it.
#include "games/sector/heretic/tables/tables.hpp"
#include "games/sector/raven/traits.hpp"
#include "games/sector/table_rows.hpp"

namespace mesquite::games::sector::heretic {
namespace {

using enum ActorFlag;
using enum raven::Trait;

// clang-format off
constexpr ThingRow<Thing> rows[] = {
    {Thing::CrystalVial, {
        .editor_number = 81, .flags = {Pickup}, .game_flags = {Bobs}, .spawn_state = State::ItemPtn1_1}},
    {Thing::SilverShield, {
        .editor_number = 85, .flags = {Pickup}, .game_flags = {Bobs}, .spawn_state = State::ItemShld1}},
    {Thing::EnchantedShield, {
        .editor_number = 31, .flags = {Pickup}, .game_flags = {Bobs}, .spawn_state = State::ItemShd2_1}},
    {Thing::BagOfHolding, {
        .editor_number = 8, .flags = {Pickup, CountsAsItem}, .game_flags = {Bobs}, .spawn_state = State::ItemBagh1}},
    {Thing::MapScroll, {
        .editor_number = 35, .flags = {Pickup, CountsAsItem}, .game_flags = {Bobs}, .spawn_state = State::ItemSpmp1}},
    {Thing::Shadowsphere, {
        .editor_number = 75, .flags = {Pickup, Fuzzy, CountsAsItem}, .game_flags = {Bobs},
        .spawn_state = State::ArtiInvs1}},
    {Thing::QuartzFlask, {
        .editor_number = 82, .flags = {Pickup, CountsAsItem}, .game_flags = {Bobs}, .spawn_state = State::ArtiPtn2_1}},
    {Thing::Wings, {
        .editor_number = 83, .flags = {Pickup, CountsAsItem}, .game_flags = {Bobs}, .spawn_state = State::ArtiSoar1}},
    {Thing::Ring, {
        .editor_number = 84, .flags = {Pickup, CountsAsItem}, .game_flags = {Bobs}, .spawn_state = State::ArtiInvu1}},
    {Thing::Tome, {
        .editor_number = 86, .flags = {Pickup, CountsAsItem}, .game_flags = {Bobs}, .spawn_state = State::ArtiPwbk1}},
    {Thing::Ovum, {
        .editor_number = 30, .flags = {Pickup, CountsAsItem}, .game_flags = {Bobs}, .spawn_state = State::ArtiEggc1}},
    {Thing::OvumShot, {
        .speed = per_tic(18), .radius = 8_fx, .height = 8_fx, .damage = 1,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {NeverTeleports},
        .spawn_state = State::Eggfx1, .death_state = State::Eggfxi1_1}},
    {Thing::MysticUrn, {
        .editor_number = 32, .flags = {Pickup, CountsAsItem}, .game_flags = {Bobs}, .spawn_state = State::ArtiSphl1}},
    {Thing::Torch, {
        .editor_number = 33, .flags = {Pickup, CountsAsItem}, .game_flags = {Bobs}, .spawn_state = State::ArtiTrch1}},
    {Thing::TimeBomb, {
        .editor_number = 34, .flags = {Pickup, CountsAsItem}, .game_flags = {Bobs}, .spawn_state = State::ArtiFbmb1}},
    {Thing::LitBomb, {.flags = {NoGravity, Fuzzy}, .spawn_state = State::Firebomb1, .death_sound = Sound::Phohit}},
    {Thing::ChaosDevice, {
        .editor_number = 36, .flags = {Pickup, CountsAsItem}, .game_flags = {Bobs}, .spawn_state = State::ArtiAtlp1}},
    {Thing::Pod, {
        .editor_number = 2035, .health = 45, .pain_chance = 255, .radius = 16_fx, .height = 54_fx,
        .flags = {Solid, Shootable, DropsOffLedges, NoBlood},
        .game_flags = {BlownByWind, Pushable, SlidesAlongWalls, PassesOverActors, Stomps},
        .spawn_state = State::PodWait1, .pain_state = State::PodPain1, .death_state = State::PodDie1,
        .death_sound = Sound::Podexp}},
    {Thing::PodGoo, {
        .radius = 2_fx, .height = 4_fx, .flags = {Intangible, DropsOffLedges, Missile},
        .game_flags = {LowGravity, NeverTeleports, CannotPush}, .spawn_state = State::Podgoo1,
        .death_state = State::Podgoox}},
    {Thing::PodGenerator, {.editor_number = 43, .flags = {Invisible, Intangible}, .spawn_state = State::Podgenerator}},
    {Thing::Splash, {
        .radius = 2_fx, .height = 4_fx, .flags = {Intangible, DropsOffLedges, Missile},
        .game_flags = {LowGravity, NeverTeleports, CannotPush}, .spawn_state = State::Splash1,
        .death_state = State::Splashx}},
    {Thing::SplashBase, {.flags = {Intangible}, .spawn_state = State::Splashbase1}},
    {Thing::LavaSplash, {.flags = {Intangible}, .spawn_state = State::Lavasplash1}},
    {Thing::LavaSmoke, {.flags = {Intangible, NoGravity, Fuzzy}, .spawn_state = State::Lavasmoke1}},
    {Thing::SludgeChunk, {
        .radius = 2_fx, .height = 4_fx, .flags = {Intangible, DropsOffLedges, Missile},
        .game_flags = {LowGravity, NeverTeleports, CannotPush}, .spawn_state = State::Sludgechunk1,
        .death_state = State::Sludgechunkx}},
    {Thing::SludgeSplash, {.flags = {Intangible}, .spawn_state = State::Sludgesplash1}},
    {Thing::HangingSkull70, {
        .editor_number = 17, .height = 70_fx, .flags = {HangsFromCeiling, NoGravity},
        .spawn_state = State::Skullhang70_1}},
    {Thing::HangingSkull60, {
        .editor_number = 24, .height = 60_fx, .flags = {HangsFromCeiling, NoGravity},
        .spawn_state = State::Skullhang60_1}},
    {Thing::HangingSkull45, {
        .editor_number = 25, .height = 45_fx, .flags = {HangsFromCeiling, NoGravity},
        .spawn_state = State::Skullhang45_1}},
    {Thing::HangingSkull35, {
        .editor_number = 26, .height = 35_fx, .flags = {HangsFromCeiling, NoGravity},
        .spawn_state = State::Skullhang35_1}},
    {Thing::Chandelier, {
        .editor_number = 28, .height = 60_fx, .flags = {HangsFromCeiling, NoGravity},
        .spawn_state = State::Chandelier1}},
    {Thing::SerpentTorch, {
        .editor_number = 27, .radius = 12_fx, .height = 54_fx, .flags = {Solid}, .spawn_state = State::Serptorch1}},
    {Thing::SmallPillar, {
        .editor_number = 29, .radius = 16_fx, .height = 34_fx, .flags = {Solid}, .spawn_state = State::Smallpillar}},
    {Thing::SmallStalagmite, {
        .editor_number = 37, .radius = 8_fx, .height = 32_fx, .flags = {Solid}, .spawn_state = State::Stalagmitesmall}},
    {Thing::LargeStalagmite, {
        .editor_number = 38, .radius = 12_fx, .height = 64_fx, .flags = {Solid},
        .spawn_state = State::Stalagmitelarge}},
    {Thing::SmallStalactite, {
        .editor_number = 39, .radius = 8_fx, .height = 36_fx, .flags = {Solid, HangsFromCeiling, NoGravity},
        .spawn_state = State::Stalactitesmall}},
    {Thing::LargeStalactite, {
        .editor_number = 40, .radius = 12_fx, .height = 68_fx, .flags = {Solid, HangsFromCeiling, NoGravity},
        .spawn_state = State::Stalactitelarge}},
    {Thing::Brazier, {
        .editor_number = 76, .radius = 16_fx, .height = 44_fx, .flags = {Solid}, .spawn_state = State::Firebrazier1}},
    {Thing::Barrel, {
        .editor_number = 44, .radius = 12_fx, .height = 32_fx, .flags = {Solid}, .spawn_state = State::Barrel}},
    {Thing::BrownPillar, {
        .editor_number = 47, .radius = 14_fx, .height = 128_fx, .flags = {Solid}, .spawn_state = State::Brpillar}},
    {Thing::Moss1, {
        .editor_number = 48, .height = 23_fx, .flags = {HangsFromCeiling, NoGravity}, .spawn_state = State::Moss1}},
    {Thing::Moss2, {
        .editor_number = 49, .height = 27_fx, .flags = {HangsFromCeiling, NoGravity}, .spawn_state = State::Moss2}},
    {Thing::WallTorch, {.editor_number = 50, .flags = {NoGravity}, .spawn_state = State::Walltorch1}},
    {Thing::HangingCorpse, {
        .editor_number = 51, .radius = 8_fx, .height = 104_fx, .flags = {Solid, HangsFromCeiling, NoGravity},
        .spawn_state = State::Hangingcorpse}},
    {Thing::BlueStatue, {
        .editor_number = 94, .radius = 16_fx, .height = 50_fx, .flags = {Solid}, .spawn_state = State::Keygizmo1}},
    {Thing::GreenStatue, {
        .editor_number = 95, .radius = 16_fx, .height = 50_fx, .flags = {Solid}, .spawn_state = State::Keygizmo1}},
    {Thing::YellowStatue, {
        .editor_number = 96, .radius = 16_fx, .height = 50_fx, .flags = {Solid}, .spawn_state = State::Keygizmo1}},
    {Thing::StatueOrb, {.radius = 16_fx, .flags = {Solid, NoGravity}, .spawn_state = State::KgzStart}},
    {Thing::Volcano, {
        .editor_number = 87, .radius = 12_fx, .height = 20_fx, .flags = {Solid}, .spawn_state = State::Volcano1}},
    {Thing::VolcanoBall, {
        .speed = per_tic(2), .radius = 8_fx, .height = 8_fx, .damage = 2,
        .flags = {Intangible, DropsOffLedges, Missile}, .game_flags = {LowGravity, NeverTeleports, Burns},
        .spawn_state = State::Volcanoball1, .death_state = State::Volcanoballx1, .death_sound = Sound::Volhit}},
    {Thing::VolcanoSpark, {
        .speed = per_tic(2), .radius = 8_fx, .height = 6_fx, .damage = 1,
        .flags = {Intangible, DropsOffLedges, Missile}, .game_flags = {LowGravity, NeverTeleports, Burns},
        .spawn_state = State::Volcanotball1, .death_state = State::Volcanotballx1}},
    {Thing::GlitterSource, {
        .editor_number = 74, .flags = {Invisible, Intangible, NoGravity}, .spawn_state = State::Teleglitgen1}},
    {Thing::ExitGlitterSource, {
        .editor_number = 52, .flags = {Invisible, Intangible, NoGravity}, .spawn_state = State::Teleglitgen2}},
    {Thing::Glitter, {.flags = {Intangible, NoGravity, Missile}, .spawn_state = State::Teleglitter1_1}},
    {Thing::ExitGlitter, {.flags = {Intangible, NoGravity, Missile}, .spawn_state = State::Teleglitter2_1}},
    {Thing::TeleportFog, {.flags = {Intangible, NoGravity}, .spawn_state = State::Tfog1}},
    {Thing::TeleportDestination, {.editor_number = 14, .flags = {Invisible, Intangible}}},
    {Thing::StaffPuff, {
        .flags = {Intangible, NoGravity}, .spawn_state = State::Staffpuff1, .attack_sound = Sound::Stfhit}},
    {Thing::PoweredStaffPuff, {
        .flags = {Intangible, NoGravity}, .spawn_state = State::Staffpuff2_1, .attack_sound = Sound::Stfpow}},
    {Thing::BeakPuff, {
        .flags = {Intangible, NoGravity}, .spawn_state = State::Staffpuff1, .attack_sound = Sound::Chicatk}},
    {Thing::Gauntlets, {.editor_number = 2005, .flags = {Pickup}, .spawn_state = State::Wgnt}},
    {Thing::GauntletPuff, {.flags = {Intangible, NoGravity, Fuzzy}, .spawn_state = State::Gauntletpuff1_1}},
    {Thing::PoweredGauntletPuff, {.flags = {Intangible, NoGravity, Fuzzy}, .spawn_state = State::Gauntletpuff2_1}},
    {Thing::DragonClaw, {.editor_number = 53, .flags = {Pickup}, .spawn_state = State::Blsr}},
    {Thing::ClawShot, {
        .speed = per_tic(184), .radius = 12_fx, .height = 8_fx, .damage = 2,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {NeverTeleports},
        .spawn_state = State::Blasterfx1_1, .death_state = State::Blasterfxi1_1, .death_sound = Sound::Blshit}},
    {Thing::ClawSmoke, {
        .flags = {Intangible, NoGravity, Fuzzy}, .game_flags = {NeverTeleports, CannotPush},
        .spawn_state = State::Blastersmoke1}},
    {Thing::Ripper, {
        .speed = per_tic(14), .radius = 8_fx, .height = 6_fx, .damage = 1,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {NeverTeleports, Rips},
        .spawn_state = State::Ripper1, .death_state = State::Ripperx1, .death_sound = Sound::Hrnhit}},
    {Thing::ClawPuff, {.flags = {Intangible, NoGravity}, .spawn_state = State::Blasterpuff1_1}},
    {Thing::ClawHit, {.flags = {Intangible, NoGravity}, .spawn_state = State::Blasterpuff2_1}},
    {Thing::Firemace, {.editor_number = 2002, .flags = {Pickup}, .spawn_state = State::Wmce}},
    {Thing::MaceBall, {
        .speed = per_tic(20), .radius = 8_fx, .height = 6_fx, .damage = 2,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile},
        .game_flags = {Bounces, PassesGhosts, NeverTeleports}, .spawn_state = State::Macefx1_1,
        .death_state = State::Macefxi1_1, .see_sound = Sound::Lobsht}},
    {Thing::HeavyMaceBall, {
        .speed = per_tic(10), .radius = 8_fx, .height = 6_fx, .damage = 6,
        .flags = {Intangible, DropsOffLedges, Missile},
        .game_flags = {LowGravity, Bounces, PassesGhosts, NeverTeleports}, .spawn_state = State::Macefx2_1,
        .death_state = State::Macefxi2_1}},
    {Thing::MaceBallFragment, {
        .speed = per_tic(7), .radius = 8_fx, .height = 6_fx, .damage = 4,
        .flags = {Intangible, DropsOffLedges, Missile},
        .game_flags = {LowGravity, Bounces, PassesGhosts, NeverTeleports}, .spawn_state = State::Macefx3_1,
        .death_state = State::Macefxi1_1}},
    {Thing::DeathBall, {
        .speed = per_tic(7), .radius = 8_fx, .height = 6_fx, .damage = 18,
        .flags = {Intangible, DropsOffLedges, Missile}, .game_flags = {LowGravity, Bounces, PassesGhosts, Stomps},
        .spawn_state = State::Macefx4_1, .death_state = State::Macefxi4_1}},
    {Thing::Hellstaff, {.editor_number = 2004, .flags = {Pickup}, .spawn_state = State::Wskl}},
    {Thing::HellstaffShot, {
        .speed = per_tic(22), .radius = 12_fx, .height = 8_fx, .damage = 3,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {BlownByWind, NeverTeleports},
        .spawn_state = State::Hrodfx1_1, .death_state = State::Hrodfxi1_1, .see_sound = Sound::Hrnsht,
        .death_sound = Sound::Hrnhit}},
    {Thing::StormShot, {
        .health = 140, .speed = per_tic(22), .radius = 12_fx, .height = 8_fx, .damage = 10,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {NeverTeleports},
        .spawn_state = State::Hrodfx2_1, .death_state = State::Hrodfxi2_1, .see_sound = Sound::Hrnsht,
        .death_sound = Sound::Ramphit}},
    {Thing::Rain1, {
        .speed = per_tic(12), .radius = 5_fx, .height = 12_fx, .damage = 5,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {NeverTeleports},
        .spawn_state = State::Rainplr1_1, .death_state = State::Rainplr1x1}},
    {Thing::Rain2, {
        .speed = per_tic(12), .radius = 5_fx, .height = 12_fx, .damage = 5,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {NeverTeleports},
        .spawn_state = State::Rainplr2_1, .death_state = State::Rainplr2x1}},
    {Thing::Rain3, {
        .speed = per_tic(12), .radius = 5_fx, .height = 12_fx, .damage = 5,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {NeverTeleports},
        .spawn_state = State::Rainplr3_1, .death_state = State::Rainplr3x1}},
    {Thing::Rain4, {
        .speed = per_tic(12), .radius = 5_fx, .height = 12_fx, .damage = 5,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {NeverTeleports},
        .spawn_state = State::Rainplr4_1, .death_state = State::Rainplr4x1}},
    {Thing::UnusedWandShot, {
        .speed = per_tic(22), .radius = 10_fx, .height = 6_fx, .damage = 2,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {NeverTeleports},
        .spawn_state = State::Gwandfx1_1, .death_state = State::Gwandfxi1_1, .death_sound = Sound::Gldhit}},
    {Thing::WandShot, {
        .speed = per_tic(18), .radius = 10_fx, .height = 6_fx, .damage = 1,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {NeverTeleports},
        .spawn_state = State::Gwandfx2_1, .death_state = State::Gwandfxi1_1}},
    {Thing::WandPuff, {.flags = {Intangible, NoGravity}, .spawn_state = State::Gwandpuff1_1}},
    {Thing::PoweredWandPuff, {.flags = {Intangible, NoGravity}, .spawn_state = State::Gwandfxi1_1}},
    {Thing::PhoenixRod, {.editor_number = 2003, .flags = {Pickup}, .spawn_state = State::Wphx}},
    {Thing::PhoenixShot, {
        .speed = per_tic(20), .radius = 11_fx, .height = 8_fx, .damage = 20,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {PassesGhosts, NeverTeleports},
        .spawn_state = State::Phoenixfx1_1, .death_state = State::Phoenixfxi1_1, .see_sound = Sound::Phosht,
        .death_sound = Sound::Phohit}},
    {Thing::UnusedPhoenixShot, {
        .radius = 2_fx, .height = 4_fx, .flags = {Intangible, NoGravity, DropsOffLedges, Missile},
        .game_flags = {NeverTeleports}, .spawn_state = State::Phoenixfxix1, .death_state = State::Phoenixfxix3}},
    {Thing::PhoenixPuff, {
        .flags = {Intangible, NoGravity, Fuzzy}, .game_flags = {NeverTeleports, CannotPush},
        .spawn_state = State::Phoenixpuff1}},
    {Thing::PhoenixFlame, {
        .speed = per_tic(10), .radius = 6_fx, .height = 8_fx, .damage = 2,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {NeverTeleports, Burns},
        .spawn_state = State::Phoenixfx2_1, .death_state = State::Phoenixfxi2_1}},
    {Thing::Crossbow, {.editor_number = 2001, .flags = {Pickup}, .spawn_state = State::Wbow}},
    {Thing::Bolt, {
        .speed = per_tic(30), .radius = 11_fx, .height = 8_fx, .damage = 10,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {NeverTeleports},
        .spawn_state = State::Crbowfx1, .death_state = State::Crbowfxi1_1, .see_sound = Sound::Bowsht,
        .death_sound = Sound::Hrnhit}},
    {Thing::PoweredBolt, {
        .speed = per_tic(32), .radius = 11_fx, .height = 8_fx, .damage = 6,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {NeverTeleports},
        .spawn_state = State::Crbowfx2, .death_state = State::Crbowfxi1_1, .see_sound = Sound::Bowsht,
        .death_sound = Sound::Hrnhit}},
    {Thing::SideBolt, {
        .speed = per_tic(20), .radius = 11_fx, .height = 8_fx, .damage = 2,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile},
        .game_flags = {BlownByWind, PassesGhosts, NeverTeleports}, .spawn_state = State::Crbowfx3,
        .death_state = State::Crbowfxi3_1, .death_sound = Sound::Hrnhit}},
    {Thing::BoltSpark, {.flags = {Intangible}, .game_flags = {LowGravity}, .spawn_state = State::Crbowfx4_1}},
    {Thing::Blood, {.flags = {Intangible}, .spawn_state = State::Blood1}},
    {Thing::BloodSplatter, {
        .radius = 2_fx, .height = 4_fx, .flags = {Intangible, DropsOffLedges, Missile},
        .game_flags = {NeverTeleports, CannotPush}, .spawn_state = State::Bloodsplatter1,
        .death_state = State::Bloodsplatterx}},
    {Thing::Player, {
        .health = 100, .reaction_time = 0, .pain_chance = 255, .radius = 16_fx, .height = 56_fx,
        .flags = {Solid, Shootable, DropsOffLedges, PicksUp, NotInDeathmatch},
        .game_flags = {BlownByWind, Wades, SlidesAlongWalls, PassesOverActors, Stomps}, .spawn_state = State::Play,
        .see_state = State::PlayRun1, .pain_state = State::PlayPain, .missile_state = State::PlayAtk1,
        .death_state = State::PlayDie1, .gib_state = State::PlayXdie1, .pain_sound = Sound::Plrpai,
        .death_sound = Sound::Plrdth}},
    {Thing::BloodySkull, {
        .radius = 4_fx, .height = 4_fx, .flags = {Intangible, DropsOffLedges}, .game_flags = {LowGravity, CannotPush},
        .spawn_state = State::Bloodyskull1}},
    {Thing::ChickenPlayer, {
        .health = 100, .reaction_time = 0, .pain_chance = 255, .radius = 16_fx, .height = 24_fx,
        .flags = {Solid, Shootable, DropsOffLedges, NotInDeathmatch},
        .game_flags = {LowGravity, BlownByWind, Wades, SlidesAlongWalls, PassesOverActors, Stomps},
        .spawn_state = State::Chicplay, .see_state = State::ChicplayRun1, .pain_state = State::ChicplayPain,
        .missile_state = State::ChicplayAtk1, .death_state = State::ChickenDie1, .pain_sound = Sound::Chicpai,
        .death_sound = Sound::Chicdth}},
    {Thing::Chicken, {
        .health = 10, .pain_chance = 200, .speed = 4, .radius = 9_fx, .height = 22_fx, .mass = 40,
        .flags = {Solid, Shootable, DropsOffLedges, CountsAsKill}, .game_flags = {BlownByWind, Wades, PassesOverActors},
        .spawn_state = State::ChickenLook1, .see_state = State::ChickenWalk1, .pain_state = State::ChickenPain1,
        .melee_state = State::ChickenAtk1, .death_state = State::ChickenDie1, .see_sound = Sound::Chicpai,
        .attack_sound = Sound::Chicatk, .pain_sound = Sound::Chicpai, .death_sound = Sound::Chicdth,
        .active_sound = Sound::Chicact}},
    {Thing::Feather, {
        .radius = 2_fx, .height = 4_fx, .flags = {Intangible, DropsOffLedges, Missile},
        .game_flags = {LowGravity, BlownByWind, NeverTeleports, CannotPush}, .spawn_state = State::Feather1,
        .death_state = State::Featherx}},
    {Thing::Golem, {
        .editor_number = 68, .health = 80, .pain_chance = 128, .speed = 12, .radius = 22_fx, .height = 62_fx,
        .mass = 75, .flags = {Solid, Shootable, CountsAsKill}, .game_flags = {Wades, PassesOverActors},
        .spawn_state = State::MummyLook1, .see_state = State::MummyWalk1, .pain_state = State::MummyPain1,
        .melee_state = State::MummyAtk1, .death_state = State::MummyDie1, .see_sound = Sound::Mumsit,
        .attack_sound = Sound::Mumat1, .pain_sound = Sound::Mumpai, .death_sound = Sound::Mumdth,
        .active_sound = Sound::Mumact}},
    {Thing::Nitrogolem, {
        .editor_number = 45, .health = 100, .pain_chance = 64, .speed = 12, .radius = 22_fx, .height = 62_fx,
        .mass = 75, .flags = {Solid, Shootable, CountsAsKill}, .game_flags = {Wades, PassesOverActors},
        .spawn_state = State::MummyLook1, .see_state = State::MummyWalk1, .pain_state = State::MummyPain1,
        .melee_state = State::MummyAtk1, .missile_state = State::MummylAtk1, .death_state = State::MummyDie1,
        .see_sound = Sound::Mumsit, .attack_sound = Sound::Mumat1, .pain_sound = Sound::Mumpai,
        .death_sound = Sound::Mumdth, .active_sound = Sound::Mumact}},
    {Thing::GolemGhost, {
        .editor_number = 69, .health = 80, .pain_chance = 128, .speed = 12, .radius = 22_fx, .height = 62_fx,
        .mass = 75, .flags = {Solid, Shootable, Fuzzy, CountsAsKill}, .game_flags = {Wades, PassesOverActors},
        .spawn_state = State::MummyLook1, .see_state = State::MummyWalk1, .pain_state = State::MummyPain1,
        .melee_state = State::MummyAtk1, .death_state = State::MummyDie1, .see_sound = Sound::Mumsit,
        .attack_sound = Sound::Mumat1, .pain_sound = Sound::Mumpai, .death_sound = Sound::Mumdth,
        .active_sound = Sound::Mumact}},
    {Thing::NitrogolemGhost, {
        .editor_number = 46, .health = 100, .pain_chance = 64, .speed = 12, .radius = 22_fx, .height = 62_fx,
        .mass = 75, .flags = {Solid, Shootable, Fuzzy, CountsAsKill}, .game_flags = {Wades, PassesOverActors},
        .spawn_state = State::MummyLook1, .see_state = State::MummyWalk1, .pain_state = State::MummyPain1,
        .melee_state = State::MummyAtk1, .missile_state = State::MummylAtk1, .death_state = State::MummyDie1,
        .see_sound = Sound::Mumsit, .attack_sound = Sound::Mumat1, .pain_sound = Sound::Mumpai,
        .death_sound = Sound::Mumdth, .active_sound = Sound::Mumact}},
    {Thing::GolemSoul, {.flags = {Intangible, NoGravity}, .spawn_state = State::MummySoul1}},
    {Thing::NitrogolemShot, {
        .speed = per_tic(9), .radius = 8_fx, .height = 14_fx, .damage = 4,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {NeverTeleports},
        .spawn_state = State::Mummyfx1_1, .death_state = State::Mummyfxi1_1}},
    {Thing::Weredragon, {
        .editor_number = 70, .health = 220, .pain_chance = 100, .speed = 14, .radius = 32_fx, .height = 74_fx,
        .mass = 200, .flags = {Solid, Shootable, CountsAsKill}, .game_flags = {Wades, PassesOverActors},
        .spawn_state = State::BeastLook1, .see_state = State::BeastWalk1, .pain_state = State::BeastPain1,
        .missile_state = State::BeastAtk1, .death_state = State::BeastDie1, .gib_state = State::BeastXdie1,
        .see_sound = Sound::Bstsit, .attack_sound = Sound::Bstatk, .pain_sound = Sound::Bstpai,
        .death_sound = Sound::Bstdth, .active_sound = Sound::Bstact}},
    {Thing::WeredragonShot, {
        .speed = per_tic(12), .radius = 9_fx, .height = 8_fx, .damage = 4,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {BlownByWind, NeverTeleports},
        .spawn_state = State::Beastball1, .death_state = State::Beastballx1}},
    {Thing::UnusedBurnBall, {
        .speed = per_tic(10), .radius = 6_fx, .height = 8_fx, .damage = 2, .flags = {Intangible, NoGravity, Missile},
        .game_flags = {NeverTeleports}, .spawn_state = State::Burnball1, .death_state = State::Beastballx1}},
    {Thing::UnusedBrightBurnBall, {
        .speed = per_tic(10), .radius = 6_fx, .height = 8_fx, .damage = 2, .flags = {Intangible, NoGravity, Missile},
        .game_flags = {NeverTeleports}, .spawn_state = State::Burnballfb1, .death_state = State::Beastballx1}},
    {Thing::WeredragonSmoke, {
        .speed = per_tic(10), .radius = 6_fx, .height = 8_fx, .damage = 2, .flags = {Intangible, NoGravity, Missile},
        .game_flags = {NeverTeleports}, .spawn_state = State::Puffy1, .death_state = State::Puffy1}},
    {Thing::Ophidian, {
        .editor_number = 92, .health = 280, .pain_chance = 48, .speed = 10, .radius = 22_fx, .height = 70_fx,
        .flags = {Solid, Shootable, CountsAsKill}, .game_flags = {Wades, PassesOverActors},
        .spawn_state = State::SnakeLook1, .see_state = State::SnakeWalk1, .pain_state = State::SnakePain1,
        .missile_state = State::SnakeAtk1, .death_state = State::SnakeDie1, .see_sound = Sound::Snksit,
        .attack_sound = Sound::Snkatk, .pain_sound = Sound::Snkpai, .death_sound = Sound::Snkdth,
        .active_sound = Sound::Snkact}},
    {Thing::OphidianShot, {
        .speed = per_tic(14), .radius = 12_fx, .height = 8_fx, .damage = 1,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {BlownByWind, NeverTeleports},
        .spawn_state = State::SnakeproA1, .death_state = State::SnakeproAx1}},
    {Thing::OphidianBigShot, {
        .speed = per_tic(14), .radius = 12_fx, .height = 8_fx, .damage = 3,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {NeverTeleports},
        .spawn_state = State::SnakeproB1, .death_state = State::SnakeproBx1}},
    {Thing::IronLich, {
        .editor_number = 6, .health = 700, .pain_chance = 32, .speed = 6, .radius = 40_fx, .height = 72_fx, .mass = 325,
        .flags = {Solid, Shootable, NoBlood, CountsAsKill}, .game_flags = {PassesOverActors},
        .spawn_state = State::HeadLook, .see_state = State::HeadFloat, .pain_state = State::HeadPain1,
        .missile_state = State::HeadAtk1, .death_state = State::HeadDie1, .see_sound = Sound::Hedsit,
        .attack_sound = Sound::Hedat1, .pain_sound = Sound::Hedpai, .death_sound = Sound::Heddth,
        .active_sound = Sound::Hedact}},
    {Thing::IceBall, {
        .speed = per_tic(13), .radius = 12_fx, .height = 6_fx, .damage = 1,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {PassesGhosts, NeverTeleports},
        .spawn_state = State::Headfx1_1, .death_state = State::Headfxi1_1}},
    {Thing::IceShard, {
        .speed = per_tic(8), .radius = 12_fx, .height = 6_fx, .damage = 3,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {NeverTeleports},
        .spawn_state = State::Headfx2_1, .death_state = State::Headfxi2_1}},
    {Thing::LichFire, {
        .speed = per_tic(10), .radius = 14_fx, .height = 12_fx, .damage = 5,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {BlownByWind, NeverTeleports},
        .spawn_state = State::Headfx3_1, .death_state = State::Headfxi3_1}},
    {Thing::Whirlwind, {
        .speed = per_tic(10), .radius = 16_fx, .height = 74_fx, .damage = 1,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile, Fuzzy}, .game_flags = {NeverTeleports},
        .spawn_state = State::Headfx4_1, .death_state = State::Headfxi4_1}},
    {Thing::Sabreclaw, {
        .editor_number = 90, .health = 150, .pain_chance = 32, .speed = 14, .height = 64_fx, .mass = 75,
        .flags = {Solid, Shootable, NoBlood, CountsAsKill}, .game_flags = {Wades, PassesOverActors},
        .spawn_state = State::ClinkLook1, .see_state = State::ClinkWalk1, .pain_state = State::ClinkPain1,
        .melee_state = State::ClinkAtk1, .death_state = State::ClinkDie1, .see_sound = Sound::Clksit,
        .attack_sound = Sound::Clkatk, .pain_sound = Sound::Clkpai, .death_sound = Sound::Clkdth,
        .active_sound = Sound::Clkact}},
    {Thing::Disciple, {
        .editor_number = 15, .health = 180, .pain_chance = 64, .speed = 12, .radius = 16_fx, .height = 68_fx,
        .flags = {Solid, Shootable, NoGravity, Floats, CountsAsKill}, .game_flags = {PassesOverActors},
        .spawn_state = State::WizardLook1, .see_state = State::WizardWalk1, .pain_state = State::WizardPain1,
        .missile_state = State::WizardAtk1, .death_state = State::WizardDie1, .see_sound = Sound::Wizsit,
        .attack_sound = Sound::Wizatk, .pain_sound = Sound::Wizpai, .death_sound = Sound::Wizdth,
        .active_sound = Sound::Wizact}},
    {Thing::DiscipleShot, {
        .speed = per_tic(18), .radius = 10_fx, .height = 6_fx, .damage = 3,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {NeverTeleports},
        .spawn_state = State::Wizfx1_1, .death_state = State::Wizfxi1_1}},
    {Thing::Gargoyle, {
        .editor_number = 66, .health = 40, .pain_chance = 200, .speed = 10, .radius = 16_fx, .height = 36_fx,
        .mass = 50, .flags = {Solid, Shootable, NoGravity, Floats, CountsAsKill},
        .game_flags = {SpawnsAfloat, PassesOverActors}, .spawn_state = State::ImpLook1, .see_state = State::ImpFly1,
        .pain_state = State::ImpPain1, .melee_state = State::ImpMeatk1, .missile_state = State::ImpMsatk1_1,
        .death_state = State::ImpDie1, .gib_state = State::ImpXdie1, .crash_state = State::ImpCrash1,
        .see_sound = Sound::Impsit, .attack_sound = Sound::Impat1, .pain_sound = Sound::Imppai,
        .death_sound = Sound::Impdth, .active_sound = Sound::Impact, .missile_habit = {.eager = true}}},
    {Thing::FireGargoyle, {
        .editor_number = 5, .health = 80, .pain_chance = 200, .speed = 10, .radius = 16_fx, .height = 36_fx, .mass = 50,
        .flags = {Solid, Shootable, NoGravity, Floats, CountsAsKill}, .game_flags = {SpawnsAfloat, PassesOverActors},
        .spawn_state = State::ImpLook1, .see_state = State::ImpFly1, .pain_state = State::ImpPain1,
        .missile_state = State::ImpMsatk2_1, .death_state = State::ImpDie1, .gib_state = State::ImpXdie1,
        .crash_state = State::ImpCrash1, .see_sound = Sound::Impsit, .attack_sound = Sound::Impat2,
        .pain_sound = Sound::Imppai, .death_sound = Sound::Impdth, .active_sound = Sound::Impact}},
    {Thing::GargoyleChunk1, {.flags = {Intangible}, .spawn_state = State::ImpChunka1}},
    {Thing::GargoyleChunk2, {.flags = {Intangible}, .spawn_state = State::ImpChunkb1}},
    {Thing::GargoyleShot, {
        .speed = per_tic(10), .radius = 8_fx, .height = 8_fx, .damage = 1,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {BlownByWind, NeverTeleports},
        .spawn_state = State::Impfx1, .death_state = State::Impfxi1}},
    {Thing::Warrior, {
        .editor_number = 64, .health = 200, .pain_chance = 100, .speed = 12, .radius = 24_fx, .height = 78_fx,
        .mass = 150, .flags = {Solid, Shootable, CountsAsKill}, .game_flags = {Wades, PassesOverActors},
        .spawn_state = State::KnightStnd1, .see_state = State::KnightWalk1, .pain_state = State::KnightPain1,
        .melee_state = State::KnightAtk1, .missile_state = State::KnightAtk1, .death_state = State::KnightDie1,
        .see_sound = Sound::Kgtsit, .attack_sound = Sound::Kgtatk, .pain_sound = Sound::Kgtpai,
        .death_sound = Sound::Kgtdth, .active_sound = Sound::Kgtact}},
    {Thing::WarriorGhost, {
        .editor_number = 65, .health = 200, .pain_chance = 100, .speed = 12, .radius = 24_fx, .height = 78_fx,
        .mass = 150, .flags = {Solid, Shootable, Fuzzy, CountsAsKill}, .game_flags = {Wades, PassesOverActors},
        .spawn_state = State::KnightStnd1, .see_state = State::KnightWalk1, .pain_state = State::KnightPain1,
        .melee_state = State::KnightAtk1, .missile_state = State::KnightAtk1, .death_state = State::KnightDie1,
        .see_sound = Sound::Kgtsit, .attack_sound = Sound::Kgtatk, .pain_sound = Sound::Kgtpai,
        .death_sound = Sound::Kgtdth, .active_sound = Sound::Kgtact}},
    {Thing::GreenAxe, {
        .speed = per_tic(9), .radius = 10_fx, .height = 8_fx, .damage = 2,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile},
        .game_flags = {BlownByWind, PassesGhosts, NeverTeleports}, .spawn_state = State::Spinaxe1,
        .death_state = State::Spinaxex1, .death_sound = Sound::Hrnhit}},
    {Thing::RedAxe, {
        .speed = per_tic(9), .radius = 10_fx, .height = 8_fx, .damage = 7,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {PassesGhosts, NeverTeleports},
        .spawn_state = State::Redaxe1, .death_state = State::Redaxex1, .death_sound = Sound::Hrnhit}},
    {Thing::Serpent, {
        .editor_number = 7, .health = 2000, .pain_chance = 56, .speed = 16, .radius = 28_fx, .height = 100_fx,
        .mass = 800, .flags = {Solid, Shootable, CountsAsKill}, .game_flags = {Wades, PassesOverActors, Boss},
        .spawn_state = State::Srcr1Look1, .see_state = State::Srcr1Walk1, .pain_state = State::Srcr1Pain1,
        .missile_state = State::Srcr1Atk1, .death_state = State::Srcr1Die1, .see_sound = Sound::Sbtsit,
        .attack_sound = Sound::Sbtatk, .pain_sound = Sound::Sbtpai, .death_sound = Sound::Sbtdth,
        .active_sound = Sound::Sbtact, .is_boss = true}},
    {Thing::SerpentShot, {
        .speed = per_tic(20), .radius = 10_fx, .height = 10_fx, .damage = 10,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {NeverTeleports, Burns},
        .spawn_state = State::Srcrfx1_1, .death_state = State::Srcrfxi1_1}},
    {Thing::Dsparil, {
        .health = 3500, .pain_chance = 32, .speed = 14, .radius = 16_fx, .height = 70_fx, .mass = 300,
        .flags = {Solid, Shootable, DropsOffLedges, CountsAsKill}, .game_flags = {Wades, PassesOverActors, Boss},
        .spawn_state = State::Sor2Look1, .see_state = State::Sor2Walk1, .pain_state = State::Sor2Pain1,
        .missile_state = State::Sor2Atk1, .death_state = State::Sor2Die1, .see_sound = Sound::Sorsit,
        .attack_sound = Sound::Soratk, .pain_sound = Sound::Sorpai, .active_sound = Sound::Soract, .is_boss = true}},
    {Thing::DsparilShot, {
        .speed = per_tic(20), .radius = 10_fx, .height = 6_fx, .damage = 1,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {NeverTeleports},
        .spawn_state = State::Sor2fx1_1, .death_state = State::Sor2fxi1_1}},
    {Thing::DsparilSpark, {
        .flags = {Intangible, NoGravity}, .game_flags = {NeverTeleports, CannotPush},
        .spawn_state = State::Sor2fxspark1}},
    {Thing::DiscipleSeed, {
        .speed = per_tic(6), .radius = 10_fx, .height = 6_fx, .damage = 10,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {NeverTeleports},
        .spawn_state = State::Sor2fx2_1, .death_state = State::Sor2fxi2_1}},
    {Thing::DsparilFade, {.flags = {Intangible}, .spawn_state = State::Sor2telefade1}},
    {Thing::Maulotaur, {
        .editor_number = 9, .health = 3000, .pain_chance = 25, .speed = 16, .radius = 28_fx, .height = 100_fx,
        .mass = 800, .damage = 7, .flags = {Solid, Shootable, DropsOffLedges, CountsAsKill},
        .game_flags = {Wades, PassesOverActors, Boss}, .spawn_state = State::MntrLook1, .see_state = State::MntrWalk1,
        .pain_state = State::MntrPain1, .melee_state = State::MntrAtk1_1, .missile_state = State::MntrAtk2_1,
        .death_state = State::MntrDie1, .see_sound = Sound::Minsit, .attack_sound = Sound::Minat1,
        .pain_sound = Sound::Minpai, .death_sound = Sound::Mindth, .active_sound = Sound::Minact, .is_boss = true}},
    {Thing::MaulotaurShot, {
        .speed = per_tic(20), .radius = 10_fx, .height = 6_fx, .damage = 3,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {NeverTeleports, Burns},
        .spawn_state = State::Mntrfx1_1, .death_state = State::Mntrfxi1_1}},
    {Thing::FloorFire, {
        .speed = per_tic(14), .radius = 5_fx, .height = 12_fx, .damage = 4,
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {NeverTeleports, Burns},
        .spawn_state = State::Mntrfx2_1, .death_state = State::Mntrfxi2_1, .death_sound = Sound::Phohit}},
    {Thing::FloorFlame, {
        .radius = 8_fx, .damage = 4, .flags = {Intangible, NoGravity, DropsOffLedges, Missile},
        .game_flags = {NeverTeleports, Burns}, .spawn_state = State::Mntrfx3_1, .death_state = State::Mntrfxi2_1,
        .death_sound = Sound::Phohit}},
    {Thing::GreenKey, {.editor_number = 73, .flags = {Pickup, NotInDeathmatch}, .spawn_state = State::Akyy1}},
    {Thing::BlueKey, {.editor_number = 79, .flags = {Pickup, NotInDeathmatch}, .spawn_state = State::Bkyy1}},
    {Thing::YellowKey, {.editor_number = 80, .flags = {Pickup, NotInDeathmatch}, .spawn_state = State::Ckyy1}},
    {Thing::WandCrystal, {.editor_number = 10, .health = 10, .flags = {Pickup}, .spawn_state = State::Amg1}},
    {Thing::CrystalGeode, {.editor_number = 12, .health = 50, .flags = {Pickup}, .spawn_state = State::Amg2_1}},
    {Thing::MaceSpheres, {.editor_number = 13, .health = 20, .flags = {Pickup}, .spawn_state = State::Amm1}},
    {Thing::PileOfSpheres, {.editor_number = 16, .health = 100, .flags = {Pickup}, .spawn_state = State::Amm2}},
    {Thing::Arrows, {.editor_number = 18, .health = 5, .flags = {Pickup}, .spawn_state = State::Amc1}},
    {Thing::Quiver, {.editor_number = 19, .health = 20, .flags = {Pickup}, .spawn_state = State::Amc2_1}},
    {Thing::LesserRunes, {.editor_number = 20, .health = 20, .flags = {Pickup}, .spawn_state = State::Ams1_1}},
    {Thing::GreaterRunes, {.editor_number = 21, .health = 100, .flags = {Pickup}, .spawn_state = State::Ams2_1}},
    {Thing::FlameOrb, {.editor_number = 22, .health = 1, .flags = {Pickup}, .spawn_state = State::Amp1_1}},
    {Thing::InfernoOrb, {.editor_number = 23, .health = 10, .flags = {Pickup}, .spawn_state = State::Amp2_1}},
    {Thing::ClawOrb, {.editor_number = 54, .health = 10, .flags = {Pickup}, .spawn_state = State::Amb1_1}},
    {Thing::EnergyOrb, {.editor_number = 55, .health = 25, .flags = {Pickup}, .spawn_state = State::Amb2_1}},
    {Thing::WindSound, {.editor_number = 42, .flags = {Invisible, Intangible}, .spawn_state = State::SndWind}},
    {Thing::WaterfallSound, {
        .editor_number = 41, .flags = {Invisible, Intangible}, .spawn_state = State::SndWaterfall}},
};
// clang-format on

static_assert(is_in_order(rows));

}  // namespace

IdVector<ThingTypeId, ThingInfo> original_things() { return things_from(rows); }

}  // namespace mesquite::games::sector::heretic
