// Every kind of thing. What a row leaves out is as ThingInfo has it.
#include "games/sector/hexen/tables/tables.hpp"
#include "games/sector/hexen/things/damage.hpp"
#include "games/sector/table_rows.hpp"

namespace mesquite::games::sector::hexen {
namespace {

using enum ActorFlag;
using enum Trait;

// clang-format off
constexpr ThingRow<Thing> rows[] = {
    {Thing::MapSpot, {
        .editor_number = 9001, .flags = {Invisible, Intangible, NoGravity}, .spawn_state = State::MapSpot}},
    {Thing::MapSpotWithGravity, {
        .editor_number = 9013, .game_flags = {Hidden}, .spawn_state = State::MapSpot}},
    {Thing::Fireball, {
        .speed = per_tic(2), .radius = 8_fx, .height = 8_fx, .damage = 4, .flags = {Intangible, NoGravity,
        DropsOffLedges, Missile}, .game_flags = {NeverTeleports, Burns}, .spawn_state = State::Fireball1,
        .death_state = State::FireballX1, .death_sound = Sound::Fireball}},
    {Thing::Arrow, {
        .speed = per_tic(6), .radius = 8_fx, .height = 4_fx, .damage = 4, .flags = {Intangible, NoGravity,
        DropsOffLedges, Missile}, .game_flags = {NeverTeleports}, .spawn_state = State::Arrow1,
        .death_state = State::ArrowX1}},
    {Thing::Dart, {
        .speed = per_tic(6), .radius = 8_fx, .height = 4_fx, .damage = 2, .flags = {Intangible, NoGravity,
        DropsOffLedges, Missile}, .game_flags = {NeverTeleports}, .spawn_state = State::Dart1,
        .death_state = State::DartX1}},
    {Thing::PoisonDart, {
        .speed = per_tic(6), .radius = 8_fx, .height = 4_fx, .damage = 2, .flags = {Intangible, NoGravity,
        DropsOffLedges, Missile}, .game_flags = {NeverTeleports}, .spawn_state = State::PoisonDart1,
        .death_state = State::PoisonDartX1}},
    {Thing::RipperBall, {
        .speed = per_tic(6), .radius = 8_fx, .damage = 2, .flags = {Intangible, NoGravity, DropsOffLedges, Missile},
        .game_flags = {NeverTeleports, Rips}, .spawn_state = State::RipperBall1, .death_state = State::RipperBallX1}},
    {Thing::Blade, {
        .speed = per_tic(6), .radius = 6_fx, .height = 6_fx, .damage = 3, .flags = {Intangible, NoGravity,
        DropsOffLedges, Missile}, .game_flags = {NeverTeleports}, .spawn_state = State::Blade1,
        .death_state = State::BladeX1}},
    {Thing::IceShard, {
        .speed = per_tic(25), .radius = 13_fx, .height = 8_fx, .damage = 1, .flags = {Intangible, NoGravity,
        DropsOffLedges, Missile}, .game_flags = {NeverTeleports, Freezes}, .spawn_state = State::IceShard1,
        .death_state = State::FrostShardX1, .death_sound = Sound::MageShardsExplode}},
    {Thing::BriefSmallFlame, {
        .editor_number = 10500, .game_flags = {NeverTeleports}, .spawn_state = State::BriefSmallFlame1}},
    {Thing::BriefLargeFlame, {
        .editor_number = 10502, .game_flags = {NeverTeleports}, .spawn_state = State::BriefLargeFlame1}},
    {Thing::SmallFlame, {
        .editor_number = 10501, .game_flags = {NeverTeleports, Hidden}, .spawn_state = State::SmallFlame1}},
    {Thing::LargeFlame, {
        .editor_number = 10503, .game_flags = {NeverTeleports, Hidden}, .spawn_state = State::LargeFlame1}},
    {Thing::CrystalVial, {
        .editor_number = 81, .flags = {Pickup}, .game_flags = {Bobs}, .spawn_state = State::CrystalVial1}},
    {Thing::QuartzFlask, {
        .editor_number = 82, .flags = {Pickup}, .game_flags = {Bobs}, .spawn_state = State::QuartzFlask1}},
    {Thing::WingsOfWrath, {
        .editor_number = 83, .flags = {Pickup}, .game_flags = {Bobs}, .spawn_state = State::Wings1}},
    {Thing::IconOfTheDefender, {
        .editor_number = 84, .flags = {Pickup}, .game_flags = {Bobs}, .spawn_state = State::Icon1}},
    {Thing::DarkServant, {
        .editor_number = 86, .flags = {Pickup}, .game_flags = {Bobs}, .spawn_state = State::DarkServant}},
    {Thing::SummoningDoll, {
        .speed = per_tic(20), .flags = {Intangible, DropsOffLedges, Missile}, .game_flags = {NeverTeleports},
        .spawn_state = State::Doll1_1, .death_state = State::Doll2_1}},
    {Thing::RaisedSpike, {
        .editor_number = 10091, .height = 128_fx, .flags = {Solid}, .game_flags = {Wades, NeverTeleports},
        .spawn_state = State::SpikeUp1}},
    {Thing::LoweredSpike, {
        .editor_number = 10090, .height = 128_fx, .game_flags = {Wades, NeverTeleports, Hidden},
        .spawn_state = State::SpikeDown1}},
    {Thing::BanishmentDevice, {
        .editor_number = 10040, .flags = {Pickup}, .game_flags = {Bobs}, .spawn_state = State::BanishmentDevice1}},
    {Thing::BanishingRing1, {
        .speed = per_tic(20), .radius = 16_fx, .damage = 10001, .flags = {Intangible, NoGravity, DropsOffLedges,
        Missile}, .game_flags = {NeverTeleports}, .spawn_state = State::Ring1, .death_state = State::Ring9}},
    {Thing::BanishingRing2, {
        .speed = per_tic(16), .radius = 16_fx, .damage = 10001, .flags = {Intangible, NoGravity, DropsOffLedges,
        Missile}, .game_flags = {NeverTeleports}, .spawn_state = State::Ring2_1, .death_state = State::Ring9}},
    {Thing::BanishingRing3, {
        .speed = per_tic(16), .radius = 16_fx, .damage = 10001, .flags = {Intangible, NoGravity, DropsOffLedges,
        Missile}, .game_flags = {NeverTeleports}, .spawn_state = State::Ring3_1, .death_state = State::Ring9}},
    {Thing::BanishingRing4, {
        .speed = per_tic(16), .radius = 16_fx, .damage = 10001, .flags = {Intangible, NoGravity, DropsOffLedges,
        Missile}, .game_flags = {NeverTeleports}, .spawn_state = State::Ring4_1, .death_state = State::Ring9}},
    {Thing::BanishingRing5, {
        .speed = per_tic(16), .radius = 16_fx, .damage = 10001, .flags = {Intangible, NoGravity, DropsOffLedges,
        Missile}, .game_flags = {NeverTeleports}, .spawn_state = State::Ring5_1, .death_state = State::Ring9}},
    {Thing::Dirt1, {
        .flags = {Intangible, DropsOffLedges, Missile}, .game_flags = {NeverTeleports}, .spawn_state = State::Dirt1_1,
        .death_state = State::Dirt1D}},
    {Thing::Dirt2, {
        .flags = {Intangible, DropsOffLedges, Missile}, .game_flags = {NeverTeleports}, .spawn_state = State::Dirt2_1,
        .death_state = State::Dirt2D}},
    {Thing::Dirt3, {
        .flags = {Intangible, DropsOffLedges, Missile}, .game_flags = {NeverTeleports}, .spawn_state = State::Dirt3_1,
        .death_state = State::Dirt3D}},
    {Thing::Dirt4, {
        .flags = {Intangible, DropsOffLedges, Missile}, .game_flags = {LowGravity, NeverTeleports},
        .spawn_state = State::Dirt4_1, .death_state = State::Dirt4D}},
    {Thing::Dirt5, {
        .flags = {Intangible, DropsOffLedges, Missile}, .game_flags = {LowGravity, NeverTeleports},
        .spawn_state = State::Dirt5_1, .death_state = State::Dirt5D}},
    {Thing::Dirt6, {
        .flags = {Intangible, DropsOffLedges, Missile}, .game_flags = {LowGravity, NeverTeleports},
        .spawn_state = State::Dirt6_1, .death_state = State::Dirt6D}},
    {Thing::DirtClump, {
        .flags = {Intangible}, .game_flags = {NeverTeleports}, .spawn_state = State::DirtClump1}},
    {Thing::FallingRock1, {
        .flags = {Intangible, DropsOffLedges, Missile}, .game_flags = {NeverTeleports},
        .spawn_state = State::FallingRock1_1, .death_state = State::FallingRock1D}},
    {Thing::FallingRock2, {
        .flags = {Intangible, DropsOffLedges, Missile}, .game_flags = {NeverTeleports},
        .spawn_state = State::FallingRock2_1, .death_state = State::FallingRock2D}},
    {Thing::FallingRock3, {
        .flags = {Intangible, DropsOffLedges, Missile}, .game_flags = {NeverTeleports},
        .spawn_state = State::FallingRock3_1, .death_state = State::FallingRock3D}},
    {Thing::FogSpawner, {
        .editor_number = 10000, .flags = {Invisible, Intangible}, .game_flags = {Bobs, Hidden},
        .spawn_state = State::FogSpawner1}},
    {Thing::SmallFog, {
        .editor_number = 10001, .speed = per_tic(1), .flags = {Intangible, NoGravity, NoClip, Floats, Fuzzy},
        .game_flags = {NeverTeleports}, .spawn_state = State::SmallFog1, .death_state = State::SmallFog0}},
    {Thing::MediumFog, {
        .editor_number = 10002, .speed = per_tic(1), .flags = {Intangible, NoGravity, NoClip, Floats, Fuzzy},
        .game_flags = {NeverTeleports}, .spawn_state = State::MediumFog1, .death_state = State::MediumFog0}},
    {Thing::LargeFog, {
        .editor_number = 10003, .speed = per_tic(1), .flags = {Intangible, NoGravity, NoClip, Floats, Fuzzy},
        .game_flags = {NeverTeleports}, .spawn_state = State::LargeFog1, .death_state = State::LargeFog0}},
    {Thing::QuakeFocus, {
        .flags = {Invisible, Intangible}, .game_flags = {Hidden}, .spawn_state = State::QuakeActive1}},
    {Thing::GlassShard1, {
        .radius = 5_fx, .mass = 5, .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {Bounces,
        NeverTeleports}, .spawn_state = State::Glass1_1, .death_state = State::Glass1D}},
    {Thing::GlassShard2, {
        .radius = 5_fx, .mass = 5, .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {Bounces,
        NeverTeleports}, .spawn_state = State::Glass2_1, .death_state = State::Glass2D}},
    {Thing::GlassShard3, {
        .radius = 5_fx, .mass = 5, .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {Bounces,
        NeverTeleports}, .spawn_state = State::Glass3_1, .death_state = State::Glass3D}},
    {Thing::GlassShard4, {
        .radius = 5_fx, .mass = 5, .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {Bounces,
        NeverTeleports}, .spawn_state = State::Glass4_1, .death_state = State::Glass4D}},
    {Thing::GlassShard5, {
        .radius = 5_fx, .mass = 5, .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {Bounces,
        NeverTeleports}, .spawn_state = State::Glass5_1, .death_state = State::Glass5D}},
    {Thing::GlassShard6, {
        .radius = 5_fx, .mass = 5, .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {Bounces,
        NeverTeleports}, .spawn_state = State::Glass6_1, .death_state = State::Glass6D}},
    {Thing::GlassShard7, {
        .radius = 5_fx, .mass = 5, .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {Bounces,
        NeverTeleports}, .spawn_state = State::Glass7_1, .death_state = State::Glass7D}},
    {Thing::GlassShard8, {
        .radius = 5_fx, .mass = 5, .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {Bounces,
        NeverTeleports}, .spawn_state = State::Glass8_1, .death_state = State::Glass8D}},
    {Thing::GlassShard9, {
        .radius = 5_fx, .mass = 5, .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {Bounces,
        NeverTeleports}, .spawn_state = State::Glass9_1, .death_state = State::Glass9D}},
    {Thing::GlassShard10, {
        .radius = 5_fx, .mass = 5, .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {Bounces,
        NeverTeleports}, .spawn_state = State::Glass0_1, .death_state = State::Glass0D}},
    {Thing::Porkalator, {
        .editor_number = 30, .flags = {Pickup}, .game_flags = {Bobs}, .spawn_state = State::Porkalator1}},
    {Thing::PorkShot, {
        .speed = per_tic(18), .radius = 8_fx, .height = 8_fx, .damage = 1, .flags = {Intangible, NoGravity,
        DropsOffLedges, Missile}, .game_flags = {NeverTeleports}, .spawn_state = State::PorkShot1,
        .death_state = State::PorkShotX1}},
    {Thing::MysticUrn, {
        .editor_number = 32, .flags = {Pickup}, .game_flags = {Bobs}, .spawn_state = State::MysticUrn1}},
    {Thing::StatueWithoutSkull, {
        .editor_number = 9011, .radius = 10_fx, .height = 62_fx, .flags = {Solid},
        .spawn_state = State::StatueWithoutSkull}},
    {Thing::GemPedestal, {
        .editor_number = 9012, .radius = 10_fx, .height = 40_fx, .flags = {Solid}, .spawn_state = State::GemPedestal1}},
    {Thing::YoricksSkull, {
        .editor_number = 9002, .flags = {Pickup, NoGravity}, .spawn_state = State::PuzzleSkull}},
    {Thing::HeartOfDsparil, {
        .editor_number = 9003, .flags = {Pickup, NoGravity}, .spawn_state = State::PuzzleGemBig}},
    {Thing::RubyPlanet, {
        .editor_number = 9004, .flags = {Pickup, NoGravity}, .spawn_state = State::PuzzleGemRed}},
    {Thing::EmeraldPlanet1, {
        .editor_number = 9005, .flags = {Pickup, NoGravity}, .spawn_state = State::PuzzleGemGreen1}},
    {Thing::EmeraldPlanet2, {
        .editor_number = 9009, .flags = {Pickup, NoGravity}, .spawn_state = State::PuzzleGemGreen2}},
    {Thing::SapphirePlanet1, {
        .editor_number = 9006, .flags = {Pickup, NoGravity}, .spawn_state = State::PuzzleGemBlue1}},
    {Thing::SapphirePlanet2, {
        .editor_number = 9010, .flags = {Pickup, NoGravity}, .spawn_state = State::PuzzleGemBlue2}},
    {Thing::DaemonCodex, {
        .editor_number = 9007, .flags = {Pickup, NoGravity}, .spawn_state = State::PuzzleBook1}},
    {Thing::LiberOscura, {
        .editor_number = 9008, .flags = {Pickup, NoGravity}, .spawn_state = State::PuzzleBook2}},
    {Thing::FlameMask, {
        .editor_number = 9014, .flags = {Pickup, NoGravity}, .spawn_state = State::PuzzleSkull2}},
    {Thing::GlaiveSeal, {
        .editor_number = 9015, .flags = {Pickup, NoGravity}, .spawn_state = State::PuzzleFWeapon}},
    {Thing::HolyRelic, {
        .editor_number = 9016, .flags = {Pickup, NoGravity}, .spawn_state = State::PuzzleCWeapon}},
    {Thing::SigilOfTheMagus, {
        .editor_number = 9017, .flags = {Pickup, NoGravity}, .spawn_state = State::PuzzleMWeapon}},
    {Thing::ClockGear1, {
        .editor_number = 9018, .flags = {Pickup, NoGravity}, .spawn_state = State::PuzzleGear1}},
    {Thing::ClockGear2, {
        .editor_number = 9019, .flags = {Pickup, NoGravity}, .spawn_state = State::PuzzleGear2_1}},
    {Thing::ClockGear3, {
        .editor_number = 9020, .flags = {Pickup, NoGravity}, .spawn_state = State::PuzzleGear3_1}},
    {Thing::ClockGear4, {
        .editor_number = 9021, .flags = {Pickup, NoGravity}, .spawn_state = State::PuzzleGear4_1}},
    {Thing::Torch, {
        .editor_number = 33, .flags = {Pickup}, .game_flags = {Bobs}, .spawn_state = State::Torch1}},
    {Thing::FireBomb, {
        .flags = {NoGravity, faint}, .game_flags = {Burns}, .spawn_state = State::FireBomb1,
        .death_sound = Sound::FlechetteExplode}},
    {Thing::ChaosDevice, {
        .editor_number = 36, .flags = {Pickup}, .game_flags = {Bobs}, .spawn_state = State::ChaosDevice1}},
    {Thing::Flechette, {
        .editor_number = 8000, .flags = {Pickup}, .game_flags = {Bobs}, .spawn_state = State::Flechette1}},
    {Thing::PoisonBag, {
        .radius = 5_fx, .height = 5_fx, .flags = {Intangible, NoGravity}, .spawn_state = State::PoisonBag1}},
    {Thing::PoisonCloud, {
        .radius = {1}, .height = {1}, .mass = immovable, .flags = {Intangible, NoGravity, DropsOffLedges, NoClip,
        Fuzzy}, .game_flags = {NoThrust}, .spawn_state = State::PoisonCloud1, .death_sound = Sound::PoisonShroomDeath}},
    {Thing::Grenade, {
        .health = 48, .speed = per_tic(12), .radius = 8_fx, .height = 10_fx, .flags = {Intangible, DropsOffLedges,
        Missile}, .game_flags = {Bounces, Burns}, .spawn_state = State::Grenade1, .death_state = State::GrenadeX1,
        .see_sound = Sound::FlechetteBounce, .death_sound = Sound::FlechetteExplode}},
    {Thing::BootsOfSpeed, {
        .editor_number = 8002, .flags = {Pickup}, .game_flags = {Bobs}, .spawn_state = State::Boots1}},
    {Thing::KraterOfMight, {
        .editor_number = 8003, .flags = {Pickup}, .game_flags = {Bobs}, .spawn_state = State::Krater}},
    {Thing::DragonskinBracers, {
        .editor_number = 8041, .flags = {Pickup}, .game_flags = {Bobs}, .spawn_state = State::Bracers1}},
    {Thing::DiscOfRepulsion, {
        .editor_number = 10110, .flags = {Pickup}, .game_flags = {Bobs}, .spawn_state = State::Disc1}},
    {Thing::MysticAmbitIncant, {
        .editor_number = 10120, .flags = {Pickup}, .game_flags = {Bobs}, .spawn_state = State::Incant1}},
    {Thing::WaterDrop, {
        .radius = 2_fx, .height = 4_fx, .flags = {Intangible, DropsOffLedges, Missile}, .game_flags = {LowGravity,
        NeverTeleports, CannotPush}, .spawn_state = State::Splash1, .death_state = State::SplashX}},
    {Thing::WaterSplash, {
        .flags = {Intangible}, .spawn_state = State::SplashBase1}},
    {Thing::LavaSplash, {
        .flags = {Intangible}, .spawn_state = State::LavaSplash1}},
    {Thing::LavaSmoke, {
        .flags = {Intangible, NoGravity, Fuzzy}, .spawn_state = State::LavaSmoke1}},
    {Thing::SludgeChunk, {
        .radius = 2_fx, .height = 4_fx, .flags = {Intangible, DropsOffLedges, Missile}, .game_flags = {LowGravity,
        NeverTeleports, CannotPush}, .spawn_state = State::SludgeChunk1, .death_state = State::SludgeChunkX}},
    {Thing::SludgeSplash, {
        .flags = {Intangible}, .spawn_state = State::SludgeSplash1}},
    {Thing::WingedStatue, {
        .editor_number = 5, .radius = 10_fx, .height = 62_fx, .flags = {Solid}, .spawn_state = State::WingedStatue1}},
    {Thing::Rock1, {
        .editor_number = 6, .spawn_state = State::Rock1_1}},
    {Thing::Rock2, {
        .editor_number = 7, .spawn_state = State::Rock2_1}},
    {Thing::Rock3, {
        .editor_number = 9, .spawn_state = State::Rock3_1}},
    {Thing::Rock4, {
        .editor_number = 15, .flags = {Solid}, .spawn_state = State::Rock4_1}},
    {Thing::Chandelier, {
        .editor_number = 17, .height = 60_fx, .flags = {HangsFromCeiling, NoGravity},
        .spawn_state = State::Chandelier1}},
    {Thing::UnlitChandelier, {
        .editor_number = 8063, .height = 60_fx, .flags = {HangsFromCeiling, NoGravity},
        .spawn_state = State::ChandelierU}},
    {Thing::DeadTree, {
        .editor_number = 24, .radius = 10_fx, .height = 96_fx, .flags = {Solid}, .spawn_state = State::TreeDead1}},
    {Thing::Tree, {
        .editor_number = 25, .radius = 15_fx, .height = 128_fx, .flags = {Solid}, .spawn_state = State::Tree}},
    {Thing::BreakableTree, {
        .editor_number = 8062, .health = 70, .radius = 15_fx, .height = 180_fx, .mass = immovable, .flags = {Solid,
        Shootable, NoBlood}, .spawn_state = State::BreakableTree1, .death_state = State::BreakableTreeD1,
        .death_sound = Sound::TreeBreak}},
    {Thing::SwampTree1, {
        .editor_number = 26, .radius = 10_fx, .height = 150_fx, .flags = {Solid},
        .spawn_state = State::TreeSwamp182_1}},
    {Thing::SwampTree2, {
        .editor_number = 27, .radius = 10_fx, .height = 120_fx, .flags = {Solid},
        .spawn_state = State::TreeSwamp172_1}},
    {Thing::BurntStump, {
        .editor_number = 28, .radius = 12_fx, .height = 20_fx, .flags = {Solid}, .spawn_state = State::StumpBurned1}},
    {Thing::BareStump, {
        .editor_number = 29, .radius = 12_fx, .height = 20_fx, .flags = {Solid}, .spawn_state = State::StumpBare1}},
    {Thing::SwampStump1, {
        .editor_number = 37, .spawn_state = State::StumpSwamp1_1}},
    {Thing::SwampStump2, {
        .editor_number = 38, .spawn_state = State::StumpSwamp2_1}},
    {Thing::LargeMushroom1, {
        .editor_number = 39, .spawn_state = State::ShroomLarge1_1}},
    {Thing::LargeMushroom2, {
        .editor_number = 40, .spawn_state = State::ShroomLarge2_1}},
    {Thing::LargeMushroom3, {
        .editor_number = 41, .spawn_state = State::ShroomLarge3_1}},
    {Thing::SmallMushroom1, {
        .editor_number = 42, .spawn_state = State::ShroomSmall1_1}},
    {Thing::SmallMushroom2, {
        .editor_number = 44, .spawn_state = State::ShroomSmall2_1}},
    {Thing::SmallMushroom3, {
        .editor_number = 45, .spawn_state = State::ShroomSmall3_1}},
    {Thing::SmallMushroom4, {
        .editor_number = 46, .spawn_state = State::ShroomSmall4_1}},
    {Thing::SmallMushroom5, {
        .editor_number = 47, .spawn_state = State::ShroomSmall5_1}},
    {Thing::StalagmitePillar, {
        .editor_number = 48, .radius = 8_fx, .height = 138_fx, .flags = {Solid},
        .spawn_state = State::StalagmitePillar1}},
    {Thing::LargeStalagmite, {
        .editor_number = 49, .radius = 8_fx, .height = 48_fx, .flags = {Solid},
        .spawn_state = State::StalagmiteLarge1}},
    {Thing::MediumStalagmite, {
        .editor_number = 50, .radius = 6_fx, .height = 40_fx, .flags = {Solid},
        .spawn_state = State::StalagmiteMedium1}},
    {Thing::SmallStalagmite, {
        .editor_number = 51, .radius = 8_fx, .height = 36_fx, .flags = {Solid},
        .spawn_state = State::StalagmiteSmall1}},
    {Thing::LargeStalactite, {
        .editor_number = 52, .radius = 8_fx, .height = 66_fx, .flags = {Solid, HangsFromCeiling, NoGravity},
        .spawn_state = State::StalactiteLarge1}},
    {Thing::MediumStalactite, {
        .editor_number = 56, .radius = 6_fx, .height = 50_fx, .flags = {Solid, HangsFromCeiling, NoGravity},
        .spawn_state = State::StalactiteMedium1}},
    {Thing::SmallStalactite, {
        .editor_number = 57, .radius = 8_fx, .height = 40_fx, .flags = {Solid, HangsFromCeiling, NoGravity},
        .spawn_state = State::StalactiteSmall1}},
    {Thing::CeilingMoss1, {
        .editor_number = 58, .height = 20_fx, .flags = {HangsFromCeiling, NoGravity},
        .spawn_state = State::MossCeiling1_1}},
    {Thing::CeilingMoss2, {
        .editor_number = 59, .height = 24_fx, .flags = {HangsFromCeiling, NoGravity},
        .spawn_state = State::MossCeiling2_1}},
    {Thing::SwampVine, {
        .editor_number = 60, .radius = 8_fx, .height = 52_fx, .flags = {Solid}, .spawn_state = State::SwampVine1}},
    {Thing::ImpaledCorpse, {
        .editor_number = 61, .radius = 10_fx, .height = 92_fx, .flags = {Solid}, .spawn_state = State::CorpseKabob1}},
    {Thing::SleepingCorpse, {
        .editor_number = 62, .spawn_state = State::CorpseSleeping1}},
    {Thing::Tombstone1, {
        .editor_number = 63, .radius = 10_fx, .height = 46_fx, .flags = {Solid}, .spawn_state = State::TombstoneRip1}},
    {Thing::Tombstone2, {
        .editor_number = 64, .radius = 10_fx, .height = 46_fx, .flags = {Solid},
        .spawn_state = State::TombstoneShane1}},
    {Thing::Tombstone3, {
        .editor_number = 65, .radius = 10_fx, .height = 46_fx, .flags = {Solid},
        .spawn_state = State::TombstoneBigCross1}},
    {Thing::Tombstone4, {
        .editor_number = 66, .radius = 10_fx, .height = 52_fx, .flags = {Solid},
        .spawn_state = State::TombstoneBrianr1}},
    {Thing::Tombstone5, {
        .editor_number = 67, .radius = 10_fx, .height = 52_fx, .flags = {Solid},
        .spawn_state = State::TombstoneCrossCircle1}},
    {Thing::Tombstone6, {
        .editor_number = 68, .radius = 8_fx, .height = 46_fx, .flags = {Solid},
        .spawn_state = State::TombstoneSmallCross1}},
    {Thing::Tombstone7, {
        .editor_number = 69, .radius = 8_fx, .height = 46_fx, .flags = {Solid},
        .spawn_state = State::TombstoneBrianp1}},
    {Thing::HangingCorpse, {
        .editor_number = 71, .radius = 6_fx, .height = 75_fx, .flags = {Solid, HangsFromCeiling, NoGravity},
        .spawn_state = State::CorpseHanging1}},
    {Thing::TallGreenGargoyle, {
        .editor_number = 72, .radius = 14_fx, .height = 108_fx, .flags = {Solid},
        .spawn_state = State::GargoyleGreenTall1}},
    {Thing::TallBlueGargoyle, {
        .editor_number = 73, .radius = 14_fx, .height = 108_fx, .flags = {Solid},
        .spawn_state = State::GargoyleBlueTall1}},
    {Thing::ShortGreenGargoyle, {
        .editor_number = 74, .radius = 14_fx, .height = 62_fx, .flags = {Solid},
        .spawn_state = State::GargoyleGreenShort1}},
    {Thing::ShortBlueGargoyle, {
        .editor_number = 76, .radius = 14_fx, .height = 62_fx, .flags = {Solid},
        .spawn_state = State::GargoyleBlueShort1}},
    {Thing::TallStripedGargoyle, {
        .editor_number = 8044, .radius = 14_fx, .height = 108_fx, .flags = {Solid},
        .spawn_state = State::GargoyleStripeTall1}},
    {Thing::TallDarkRedGargoyle, {
        .editor_number = 8045, .radius = 14_fx, .height = 108_fx, .flags = {Solid},
        .spawn_state = State::GargoyleDarkRedTall1}},
    {Thing::TallRedGargoyle, {
        .editor_number = 8046, .radius = 14_fx, .height = 108_fx, .flags = {Solid},
        .spawn_state = State::GargoyleRedTall1}},
    {Thing::TallTanGargoyle, {
        .editor_number = 8047, .radius = 14_fx, .height = 108_fx, .flags = {Solid},
        .spawn_state = State::GargoyleTanTall1}},
    {Thing::TallRustyGargoyle, {
        .editor_number = 8048, .radius = 14_fx, .height = 108_fx, .flags = {Solid},
        .spawn_state = State::GargoyleRustTall1}},
    {Thing::ShortDarkRedGargoyle, {
        .editor_number = 8049, .radius = 14_fx, .height = 62_fx, .flags = {Solid},
        .spawn_state = State::GargoyleDarkRedShort1}},
    {Thing::ShortRedGargoyle, {
        .editor_number = 8050, .radius = 14_fx, .height = 62_fx, .flags = {Solid},
        .spawn_state = State::GargoyleRedShort1}},
    {Thing::ShortTanGargoyle, {
        .editor_number = 8051, .radius = 14_fx, .height = 62_fx, .flags = {Solid},
        .spawn_state = State::GargoyleTanShort1}},
    {Thing::ShortRustyGargoyle, {
        .editor_number = 8052, .radius = 14_fx, .height = 62_fx, .flags = {Solid},
        .spawn_state = State::GargoyleRustShort1}},
    {Thing::TatteredBanner, {
        .editor_number = 77, .radius = 8_fx, .height = 120_fx, .flags = {Solid},
        .spawn_state = State::BannerTattered1}},
    {Thing::LargeTree1, {
        .editor_number = 78, .radius = 15_fx, .height = 180_fx, .flags = {Solid}, .spawn_state = State::TreeLarge1,
        .death_state = State::TreeLarge1}},
    {Thing::LargeTree2, {
        .editor_number = 79, .radius = 15_fx, .height = 180_fx, .flags = {Solid}, .spawn_state = State::TreeLarge2,
        .death_state = State::TreeLarge2}},
    {Thing::GnarledTree1, {
        .editor_number = 80, .radius = 22_fx, .height = 100_fx, .flags = {Solid}, .spawn_state = State::TreeGnarled1}},
    {Thing::GnarledTree2, {
        .editor_number = 87, .radius = 22_fx, .height = 100_fx, .flags = {Solid}, .spawn_state = State::TreeGnarled2}},
    {Thing::Log, {
        .editor_number = 88, .height = 25_fx, .flags = {Solid}, .spawn_state = State::Log}},
    {Thing::LargeIcicle, {
        .editor_number = 89, .radius = 8_fx, .height = 66_fx, .flags = {Solid, HangsFromCeiling, NoGravity},
        .spawn_state = State::StalactiteIceLarge}},
    {Thing::MediumIcicle, {
        .editor_number = 90, .radius = 5_fx, .height = 50_fx, .flags = {Solid, HangsFromCeiling, NoGravity},
        .spawn_state = State::StalactiteIceMedium}},
    {Thing::SmallIcicle, {
        .editor_number = 91, .radius = 4_fx, .height = 32_fx, .flags = {Solid, HangsFromCeiling, NoGravity},
        .spawn_state = State::StalactiteIceSmall}},
    {Thing::TinyIcicle, {
        .editor_number = 92, .radius = 4_fx, .height = 8_fx, .flags = {Solid, HangsFromCeiling, NoGravity},
        .spawn_state = State::StalactiteIceTiny}},
    {Thing::LargeIceSpike, {
        .editor_number = 93, .radius = 8_fx, .height = 66_fx, .flags = {Solid},
        .spawn_state = State::StalagmiteIceLarge}},
    {Thing::MediumIceSpike, {
        .editor_number = 94, .radius = 5_fx, .height = 50_fx, .flags = {Solid},
        .spawn_state = State::StalagmiteIceMedium}},
    {Thing::SmallIceSpike, {
        .editor_number = 95, .radius = 4_fx, .height = 32_fx, .flags = {Solid},
        .spawn_state = State::StalagmiteIceSmall}},
    {Thing::TinyIceSpike, {
        .editor_number = 96, .radius = 4_fx, .height = 8_fx, .flags = {Solid},
        .spawn_state = State::StalagmiteIceTiny}},
    {Thing::BrownRock1, {
        .editor_number = 97, .radius = 17_fx, .height = 72_fx, .flags = {Solid}, .spawn_state = State::RockBrown1}},
    {Thing::BrownRock2, {
        .editor_number = 98, .radius = 15_fx, .height = 50_fx, .flags = {Solid}, .spawn_state = State::RockBrown2}},
    {Thing::BlackRock, {
        .editor_number = 99, .height = 40_fx, .flags = {Solid}, .spawn_state = State::RockBlack}},
    {Thing::Rubble1, {
        .editor_number = 100, .spawn_state = State::Rubble1}},
    {Thing::Rubble2, {
        .editor_number = 101, .spawn_state = State::Rubble2}},
    {Thing::Rubble3, {
        .editor_number = 102, .spawn_state = State::Rubble3}},
    {Thing::VasePillar, {
        .editor_number = 103, .radius = 12_fx, .height = 54_fx, .flags = {Solid}, .spawn_state = State::VasePillar}},
    {Thing::Pot1, {
        .editor_number = 104, .health = 15, .radius = 10_fx, .height = 32_fx, .flags = {Solid, Shootable,
        DropsOffLedges, NoBlood}, .game_flags = {Pushable, SlidesAlongWalls, PassesOverActors, Stomps},
        .spawn_state = State::Pot1, .death_state = State::PotExplode}},
    {Thing::Pot2, {
        .editor_number = 105, .health = 15, .radius = 10_fx, .height = 25_fx, .flags = {Solid, Shootable,
        DropsOffLedges, NoBlood}, .game_flags = {Pushable, SlidesAlongWalls, PassesOverActors, Stomps},
        .spawn_state = State::Pot2, .death_state = State::PotExplode}},
    {Thing::Pot3, {
        .editor_number = 106, .health = 15, .radius = 15_fx, .height = 25_fx, .flags = {Solid, Shootable,
        DropsOffLedges, NoBlood}, .game_flags = {Pushable, SlidesAlongWalls, PassesOverActors, Stomps},
        .spawn_state = State::Pot3, .death_state = State::PotExplode}},
    {Thing::Potsherd, {
        .radius = 5_fx, .height = 5_fx, .flags = {Missile}, .game_flags = {NeverTeleports},
        .spawn_state = State::Potsherd1, .death_state = State::PotsherdEx0}},
    {Thing::LynchedCorpse, {
        .editor_number = 108, .radius = 11_fx, .height = 95_fx, .flags = {Solid, HangsFromCeiling, NoGravity},
        .spawn_state = State::CorpseLynched1}},
    {Thing::HeartlessCorpse, {
        .editor_number = 109, .radius = 10_fx, .height = 100_fx, .flags = {Solid, HangsFromCeiling, NoGravity},
        .spawn_state = State::CorpseLynched2}},
    {Thing::SittingCorpse, {
        .editor_number = 110, .health = 30, .radius = 15_fx, .height = 35_fx, .flags = {Solid, Shootable, NoBlood},
        .spawn_state = State::CorpseSitting, .death_state = State::CorpseSittingX}},
    {Thing::CorpseBit, {
        .radius = 5_fx, .height = 5_fx, .flags = {Intangible}, .game_flags = {Stomps},
        .spawn_state = State::CorpseBit1}},
    {Thing::BloodDrip, {
        .radius = 1_fx, .height = 4_fx, .flags = {Missile}, .game_flags = {LowGravity},
        .spawn_state = State::CorpseBloodDrip, .death_state = State::CorpseBloodDripX1, .death_sound = Sound::Drip}},
    {Thing::BloodPool, {
        .editor_number = 111, .flags = {Intangible}, .spawn_state = State::BloodPool}},
    {Thing::Candles, {
        .editor_number = 119, .flags = {Intangible, NoGravity}, .spawn_state = State::Candle1}},
    {Thing::LeafSpawner, {
        .editor_number = 113, .flags = {Invisible, Intangible}, .game_flags = {Hidden},
        .spawn_state = State::LeafSpawner}},
    {Thing::Leaf1, {
        .radius = 2_fx, .height = 4_fx, .flags = {Intangible, Missile}, .game_flags = {LowGravity, NeverTeleports},
        .spawn_state = State::Leaf1_1, .death_state = State::LeafX1}},
    {Thing::Leaf2, {
        .radius = 2_fx, .height = 4_fx, .flags = {Intangible, Missile}, .game_flags = {LowGravity, NeverTeleports},
        .spawn_state = State::Leaf2_1, .death_state = State::LeafX1}},
    {Thing::TwinedTorch, {
        .editor_number = 116, .radius = 10_fx, .height = 64_fx, .flags = {Solid}, .spawn_state = State::TwinedTorch1}},
    {Thing::UnlitTwinedTorch, {
        .editor_number = 117, .radius = 10_fx, .height = 64_fx, .flags = {Solid},
        .spawn_state = State::TwinedTorchUnlit}},
    {Thing::Bridge, {
        .editor_number = 118, .radius = 32_fx, .height = 2_fx, .flags = {Solid, NoGravity}, .game_flags = {Hidden},
        .spawn_state = State::Bridge1}},
    {Thing::BridgeBall, {
        .flags = {Intangible, NoGravity}, .game_flags = {NeverTeleports}, .spawn_state = State::BridgeBall1}},
    {Thing::WallTorch, {
        .editor_number = 54, .flags = {Intangible, NoGravity}, .spawn_state = State::WallTorch1}},
    {Thing::UnlitWallTorch, {
        .editor_number = 55, .flags = {Intangible, NoGravity}, .spawn_state = State::WallTorchU}},
    {Thing::Barrel, {
        .editor_number = 8100, .radius = 15_fx, .height = 32_fx, .flags = {Solid}, .spawn_state = State::Barrel1}},
    {Thing::Shrub1, {
        .editor_number = 8101, .health = 20, .radius = 8_fx, .height = 24_fx, .mass = immovable, .flags = {Solid,
        Shootable, NoBlood}, .spawn_state = State::Shrub1, .melee_state = State::Shrub1X1,
        .death_state = State::Shrub1Die, .death_sound = Sound::TreeExplode}},
    {Thing::Shrub2, {
        .editor_number = 8102, .health = 10, .radius = 16_fx, .height = 40_fx, .mass = immovable, .flags = {Solid,
        Shootable, NoBlood}, .spawn_state = State::Shrub2, .melee_state = State::Shrub2X1,
        .death_state = State::Shrub2Die, .death_sound = Sound::TreeExplode}},
    {Thing::Bucket, {
        .editor_number = 8103, .radius = 8_fx, .height = 72_fx, .flags = {Solid, HangsFromCeiling, NoGravity},
        .spawn_state = State::Bucket1}},
    {Thing::PoisonMushroom, {
        .editor_number = 8104, .health = 30, .pain_chance = 255, .radius = 6_fx, .height = 20_fx, .mass = immovable,
        .flags = {Solid, Shootable, NoBlood}, .spawn_state = State::PoisonShroom1, .pain_state = State::PoisonShroomP1,
        .death_state = State::PoisonShroomX1, .pain_sound = Sound::PoisonShroomPain,
        .death_sound = Sound::PoisonShroomDeath}},
    {Thing::FireBull, {
        .editor_number = 8042, .height = 80_fx, .flags = {Solid}, .spawn_state = State::FireBull1}},
    {Thing::UnlitFireBull, {
        .editor_number = 8043, .height = 80_fx, .flags = {Solid}, .spawn_state = State::FireBullU}},
    {Thing::FireSkull, {
        .editor_number = 8060, .radius = 5_fx, .height = 10_fx, .flags = {Solid}, .spawn_state = State::FireThing1}},
    {Thing::BrassTorch, {
        .editor_number = 8061, .radius = 6_fx, .height = 35_fx, .flags = {Solid}, .spawn_state = State::BrassTorch1}},
    {Thing::SuitOfArmour, {
        .editor_number = 8064, .health = 60, .radius = 16_fx, .height = 72_fx, .mass = immovable, .flags = {Solid,
        Shootable, NoBlood}, .spawn_state = State::SuitOfArmour, .death_state = State::SuitOfArmourX1,
        .death_sound = Sound::SuitofArmorBreak}},
    {Thing::ArmourChunk, {
        .radius = 4_fx, .height = 8_fx, .spawn_state = State::ArmourChunk1}},
    {Thing::Bell, {
        .editor_number = 8065, .health = 5, .radius = 56_fx, .height = 120_fx, .mass = immovable, .flags = {Solid,
        Shootable, HangsFromCeiling, NoGravity, NoBlood}, .spawn_state = State::Bell, .death_state = State::BellX1,
        .death_sound = Sound::BellRing}},
    {Thing::BlueCandle, {
        .editor_number = 8066, .flags = {Intangible}, .spawn_state = State::BlueCandle1}},
    {Thing::IronMaiden, {
        .editor_number = 8067, .radius = 12_fx, .height = 60_fx, .flags = {Solid}, .spawn_state = State::IronMaiden}},
    {Thing::ChristmasTree, {
        .editor_number = 8068, .health = 20, .radius = 11_fx, .height = 130_fx, .mass = immovable, .flags = {Solid,
        Shootable, NoBlood}, .spawn_state = State::ChristmasTree, .melee_state = State::ChristmasTreeX1,
        .death_state = State::ChristmasTreeDie, .death_sound = Sound::TreeExplode}},
    {Thing::Cauldron, {
        .editor_number = 8069, .radius = 12_fx, .height = 26_fx, .flags = {Solid}, .spawn_state = State::Cauldron1}},
    {Thing::UnlitCauldron, {
        .editor_number = 8070, .radius = 12_fx, .height = 26_fx, .flags = {Solid}, .spawn_state = State::CauldronU}},
    {Thing::ShortChain, {
        .editor_number = 8071, .radius = 4_fx, .height = 32_fx, .flags = {Intangible, HangsFromCeiling, NoGravity},
        .spawn_state = State::ChainBit32}},
    {Thing::LongChain, {
        .editor_number = 8072, .radius = 4_fx, .height = 64_fx, .flags = {Intangible, HangsFromCeiling, NoGravity},
        .spawn_state = State::ChainBit64}},
    {Thing::HeartChain, {
        .editor_number = 8073, .radius = 4_fx, .height = 32_fx, .flags = {Intangible, HangsFromCeiling, NoGravity},
        .spawn_state = State::ChainEndHeart}},
    {Thing::HookChain1, {
        .editor_number = 8074, .radius = 4_fx, .height = 32_fx, .flags = {Intangible, HangsFromCeiling, NoGravity},
        .spawn_state = State::ChainEndHook1}},
    {Thing::HookChain2, {
        .editor_number = 8075, .radius = 4_fx, .height = 32_fx, .flags = {Intangible, HangsFromCeiling, NoGravity},
        .spawn_state = State::ChainEndHook2}},
    {Thing::SpikeChain, {
        .editor_number = 8076, .radius = 4_fx, .height = 32_fx, .flags = {Intangible, HangsFromCeiling, NoGravity},
        .spawn_state = State::ChainEndSpike}},
    {Thing::SkullChain, {
        .editor_number = 8077, .radius = 4_fx, .height = 32_fx, .flags = {Intangible, HangsFromCeiling, NoGravity},
        .spawn_state = State::ChainEndSkull}},
    {Thing::Tableware1, {
        .editor_number = 8500, .flags = {Intangible}, .spawn_state = State::Tableware1}},
    {Thing::Tableware2, {
        .editor_number = 8501, .flags = {Intangible}, .spawn_state = State::Tableware2}},
    {Thing::Tableware3, {
        .editor_number = 8502, .flags = {Intangible}, .spawn_state = State::Tableware3}},
    {Thing::Tableware4, {
        .editor_number = 8503, .flags = {Intangible}, .spawn_state = State::Tableware4}},
    {Thing::Tableware5, {
        .editor_number = 8504, .flags = {Intangible}, .spawn_state = State::Tableware5}},
    {Thing::Tableware6, {
        .editor_number = 8505, .flags = {Intangible}, .spawn_state = State::Tableware6}},
    {Thing::Tableware7, {
        .editor_number = 8506, .flags = {Intangible}, .spawn_state = State::Tableware7}},
    {Thing::Tableware8, {
        .editor_number = 8507, .flags = {Intangible}, .spawn_state = State::Tableware8}},
    {Thing::Tableware9, {
        .editor_number = 8508, .flags = {Intangible}, .spawn_state = State::Tableware9}},
    {Thing::Tableware10, {
        .editor_number = 8509, .flags = {Intangible}, .spawn_state = State::Tableware10}},
    {Thing::TeleportFog, {
        .flags = {Intangible, NoGravity}, .spawn_state = State::TeleportFog1}},
    {Thing::TeleportSmoke, {
        .editor_number = 140, .flags = {Intangible, NoGravity}, .spawn_state = State::TeleportSmoke1}},
    {Thing::TeleportDestination, {
        .editor_number = 14, .flags = {Invisible, Intangible}}},
    {Thing::PunchPuff, {
        .flags = {Intangible, NoGravity, Fuzzy}, .spawn_state = State::PunchPuff1,
        .see_sound = Sound::FighterPunchHitThing, .attack_sound = Sound::FighterPunchHitWall}},
    {Thing::Axe, {
        .editor_number = 8010, .flags = {Pickup}, .spawn_state = State::AxePickup}},
    {Thing::AxePuff, {
        .flags = {Intangible, NoGravity, Fuzzy}, .spawn_state = State::HammerPuff1,
        .see_sound = Sound::FighterAxeHitThing, .attack_sound = Sound::FighterHammerHitWall}},
    {Thing::GlowingAxePuff, {
        .flags = {Intangible, NoGravity}, .spawn_state = State::GlowingAxePuff1, .see_sound = Sound::FighterAxeHitThing,
        .attack_sound = Sound::FighterHammerHitWall}},
    {Thing::AxeBlood, {
        .radius = 2_fx, .height = 4_fx, .flags = {Intangible, NoGravity, DropsOffLedges}, .game_flags = {NeverTeleports,
        CannotPush}, .spawn_state = State::AxeBlood1, .death_state = State::AxeBlood6}},
    {Thing::Hammer, {
        .editor_number = 123, .flags = {Pickup}, .spawn_state = State::HammerPickup}},
    {Thing::ThrownHammer, {
        .speed = per_tic(25), .radius = 14_fx, .height = 20_fx, .damage = 10, .flags = {Intangible, NoGravity,
        DropsOffLedges, Missile}, .game_flags = {NeverTeleports, Burns, StrikesLines, CrossesAsMissile},
        .spawn_state = State::ThrownHammer1, .death_state = State::ThrownHammerX1,
        .death_sound = Sound::FighterHammerExplode}},
    {Thing::HammerPuff, {
        .flags = {Intangible, NoGravity, Fuzzy}, .spawn_state = State::HammerPuff1,
        .see_sound = Sound::FighterHammerHitThing, .attack_sound = Sound::FighterHammerHitWall}},
    {Thing::QuietusShot, {
        .speed = per_tic(30), .radius = 16_fx, .height = 8_fx, .damage = 8, .flags = {Intangible, NoGravity,
        DropsOffLedges, Missile}, .game_flags = {NeverTeleports, StrikesLines, CrossesAsMissile},
        .spawn_state = State::QuietusMissile1, .death_state = State::QuietusMissileX1,
        .death_sound = Sound::FighterSwordExplode}},
    {Thing::QuietusFlame, {
        .flags = {Intangible, NoGravity, Fuzzy}, .spawn_state = State::QuietusFlame1}},
    {Thing::SerpentStaff, {
        .editor_number = 10, .flags = {Pickup}, .spawn_state = State::SerpentStaff}},
    {Thing::SerpentStaffShot, {
        .speed = per_tic(22), .radius = 12_fx, .height = 10_fx, .damage = 5, .flags = {Intangible, NoGravity,
        DropsOffLedges, Missile}, .game_flags = {NeverTeleports, StrikesLines, CrossesAsMissile},
        .spawn_state = State::SerpentStaffMissile1, .death_state = State::SerpentStaffMissileX1,
        .death_sound = Sound::ClericCStaffExplode}},
    {Thing::SerpentStaffPuff, {
        .flags = {Intangible, NoGravity, Fuzzy}, .spawn_state = State::SerpentStaffPuff1,
        .see_sound = Sound::ClericCStaffHitThing}},
    {Thing::Firestorm, {
        .editor_number = 8009, .flags = {Pickup, NoGravity}, .spawn_state = State::Firestorm1}},
    {Thing::FirestormTrail, {
        .flags = {Intangible, NoGravity}, .spawn_state = State::FirestormFloor1}},
    {Thing::FlamePuff, {
        .radius = 1_fx, .height = 1_fx, .flags = {Intangible, NoGravity}, .spawn_state = State::FlamePuff1,
        .see_sound = Sound::ClericFlameExplode, .attack_sound = Sound::ClericFlameExplode}},
    {Thing::FlamePuff2, {
        .radius = 1_fx, .height = 1_fx, .flags = {Intangible, NoGravity}, .spawn_state = State::FlamePuff2_1,
        .see_sound = Sound::ClericFlameExplode, .attack_sound = Sound::ClericFlameExplode}},
    {Thing::CircleFlame, {
        .radius = 6_fx, .damage = 2, .flags = {Intangible, NoGravity, DropsOffLedges, Missile},
        .game_flags = {NeverTeleports, Burns}, .spawn_state = State::CircleFlame1, .death_state = State::CircleFlameX1,
        .death_sound = Sound::ClericFlameCircle}},
    {Thing::FirestormShot, {
        .speed = per_tic(200), .radius = 14_fx, .height = 8_fx, .damage = 8, .flags = {Intangible, NoGravity,
        DropsOffLedges, Missile}, .game_flags = {NeverTeleports, Burns, Hidden, StrikesLines, CrossesAsMissile},
        .spawn_state = State::FirestormMissile1, .death_state = State::FirestormMissileX}},
    {Thing::Spirit, {
        .health = 105, .speed = per_tic(12), .radius = 10_fx, .height = 6_fx, .damage = 3, .flags = {Intangible,
        NoGravity, DropsOffLedges, Missile, faint}, .game_flags = {NeverTeleports, Rips, StrikesLines, CrossesAsMissile,
        Seeks}, .spawn_state = State::Spirit1, .death_state = State::SpiritX1, .death_sound = Sound::SpiritDie}},
    {Thing::SpiritTail, {
        .radius = 1_fx, .height = 1_fx, .flags = {Intangible, NoGravity, DropsOffLedges, NoClip, faint},
        .game_flags = {NeverTeleports}, .spawn_state = State::SpiritTail1}},
    {Thing::SpiritPuff, {
        .flags = {Intangible, NoGravity, Fuzzy}, .spawn_state = State::SpiritPuff1}},
    {Thing::WraithvergeShot, {
        .speed = per_tic(30), .radius = 15_fx, .height = 8_fx, .damage = 4, .flags = {Intangible, NoGravity,
        DropsOffLedges, Missile}, .game_flags = {NeverTeleports}, .spawn_state = State::WraithvergeShot1,
        .death_state = State::WraithvergeShotX}},
    {Thing::WraithvergePuff, {
        .radius = 4_fx, .height = 8_fx, .flags = {Intangible, NoGravity, DropsOffLedges, faint},
        .game_flags = {NeverTeleports}, .spawn_state = State::WraithvergeShotP1}},
    {Thing::WandPuff, {
        .flags = {Intangible, NoGravity}, .game_flags = {NeverTeleports, CannotPush, NoThrust},
        .spawn_state = State::WandPuff1}},
    {Thing::WandSmoke, {
        .flags = {Intangible, NoGravity, Fuzzy}, .game_flags = {NeverTeleports, CannotPush, NoThrust},
        .spawn_state = State::WandSmoke1}},
    {Thing::WandShot, {
        .speed = per_tic(184), .radius = 12_fx, .height = 8_fx, .damage = 2, .flags = {Intangible, NoGravity,
        DropsOffLedges, Missile}, .game_flags = {NeverTeleports, Rips, CannotPush, NoThrust, StrikesLines,
        CrossesAsMissile}, .spawn_state = State::WandMissile1, .death_state = State::WandPuff1}},
    {Thing::ArcOfDeath, {
        .editor_number = 8040, .flags = {Pickup, NoGravity}, .spawn_state = State::ArcPickup1}},
    {Thing::CeilingLightning, {
        .health = 144, .speed = per_tic(25), .radius = 16_fx, .height = 40_fx, .damage = 8, .flags = {Intangible,
        NoGravity, DropsOffLedges, Missile}, .game_flags = {NeverTeleports, StrikesLines, CrossesAsMissile},
        .spawn_state = State::CeilingLightning1, .death_state = State::CeilingLightningX1}},
    {Thing::FloorLightning, {
        .health = 144, .speed = per_tic(25), .radius = 16_fx, .height = 40_fx, .damage = 8, .flags = {Intangible,
        NoGravity, DropsOffLedges, Missile}, .game_flags = {NeverTeleports, StrikesLines, CrossesAsMissile},
        .spawn_state = State::FloorLightning1, .death_state = State::FloorLightningX1}},
    {Thing::LightningZap, {
        .radius = 15_fx, .height = 35_fx, .damage = 2, .flags = {Intangible, NoGravity, DropsOffLedges, Missile},
        .spawn_state = State::LightningZap1, .death_state = State::LightningZapX8}},
    {Thing::WeavingScourgeShot, {
        .speed = per_tic(20), .radius = 16_fx, .height = 8_fx, .damage = 6, .flags = {Intangible, NoGravity,
        DropsOffLedges, Missile}, .game_flags = {NeverTeleports, Rips, Burns, StrikesLines, CrossesAsMissile},
        .spawn_state = State::WeavingScourgeShot1, .death_state = State::WeavingScourgeShotX1,
        .death_sound = Sound::MageStaffExplode}},
    {Thing::ScourgeShot, {
        .speed = per_tic(17), .height = 8_fx, .damage = 4, .flags = {Intangible, NoGravity, DropsOffLedges, Missile},
        .game_flags = {NeverTeleports, Burns, StrikesLines, CrossesAsMissile, Seeks},
        .spawn_state = State::ScourgeShot1, .death_state = State::ScourgeShotX1,
        .death_sound = Sound::MageStaffExplode}},
    {Thing::QuietusPiece1, {
        .editor_number = 12, .flags = {Pickup}, .game_flags = {Bobs}, .spawn_state = State::Quietus1}},
    {Thing::QuietusPiece2, {
        .editor_number = 13, .flags = {Pickup}, .game_flags = {Bobs}, .spawn_state = State::Quietus2}},
    {Thing::QuietusPiece3, {
        .editor_number = 16, .flags = {Pickup}, .game_flags = {Bobs}, .spawn_state = State::Quietus3}},
    {Thing::WraithvergePiece1, {
        .editor_number = 18, .flags = {Pickup}, .game_flags = {Bobs}, .spawn_state = State::Wraithverge1}},
    {Thing::WraithvergePiece2, {
        .editor_number = 19, .flags = {Pickup}, .game_flags = {Bobs}, .spawn_state = State::Wraithverge2}},
    {Thing::WraithvergePiece3, {
        .editor_number = 20, .flags = {Pickup}, .game_flags = {Bobs}, .spawn_state = State::Wraithverge3}},
    {Thing::BloodscourgePiece1, {
        .editor_number = 21, .flags = {Pickup}, .game_flags = {Bobs}, .spawn_state = State::Bloodscourge1}},
    {Thing::BloodscourgePiece2, {
        .editor_number = 22, .flags = {Pickup}, .game_flags = {Bobs}, .spawn_state = State::Bloodscourge2}},
    {Thing::BloodscourgePiece3, {
        .editor_number = 23, .flags = {Pickup}, .game_flags = {Bobs}, .spawn_state = State::Bloodscourge3}},
    {Thing::SnoutPuff, {
        .flags = {Intangible, NoGravity, Fuzzy}, .spawn_state = State::PunchPuff1}},
    {Thing::FrostShards, {
        .editor_number = 53, .flags = {Pickup}, .spawn_state = State::FrostPickup1}},
    {Thing::FrostShard, {
        .speed = per_tic(25), .radius = 13_fx, .height = 8_fx, .damage = 1, .flags = {Intangible, NoGravity,
        DropsOffLedges, Missile}, .game_flags = {NeverTeleports, StrikesLines, CrossesAsMissile, Freezes},
        .spawn_state = State::FrostShard1, .death_state = State::FrostShardX1,
        .death_sound = Sound::MageShardsExplode}},
    {Thing::Blood, {
        .mass = 5, .flags = {Intangible}, .spawn_state = State::Blood1}},
    {Thing::BloodSplatter, {
        .radius = 2_fx, .height = 4_fx, .mass = 5, .flags = {Intangible, DropsOffLedges, Missile},
        .game_flags = {NeverTeleports, CannotPush}, .spawn_state = State::BloodSplatter1,
        .death_state = State::BloodSplatterX}},
    {Thing::Gibs, {
        .flags = {Intangible, DropsOffLedges, Corpse}, .game_flags = {NeverTeleports}, .spawn_state = State::Gibs1}},
    {Thing::Fighter, {
        .health = 100, .reaction_time = 0, .pain_chance = 255, .radius = 16_fx, .height = 64_fx, .flags = {Solid,
        Shootable, DropsOffLedges, PicksUp, NotInDeathmatch}, .game_flags = {BlownByWind, Wades, SlidesAlongWalls,
        PassesOverActors, Stomps, PushesLines}, .spawn_state = State::Fighter, .see_state = State::FighterRun1,
        .pain_state = State::FighterPain, .missile_state = State::FighterAtk1, .death_state = State::FighterDie1,
        .gib_state = State::FighterXdie1, .pain_sound = Sound::PlayerFighterPain}},
    {Thing::BloodySkull, {
        .radius = 4_fx, .height = 4_fx, .flags = {Intangible, DropsOffLedges}, .game_flags = {LowGravity, CannotPush},
        .spawn_state = State::BloodySkull1}},
    {Thing::SpeedTrail, {
        .flags = {Intangible, NoGravity, faint}, .spawn_state = State::SpeedTrail1}},
    {Thing::IceChunk, {
        .radius = 3_fx, .height = 4_fx, .flags = {Intangible, DropsOffLedges}, .game_flags = {LowGravity, Wades,
        CannotPush}, .spawn_state = State::IceChunk1}},
    {Thing::Cleric, {
        .health = 100, .reaction_time = 0, .pain_chance = 255, .radius = 16_fx, .height = 64_fx, .flags = {Solid,
        Shootable, DropsOffLedges, PicksUp, NotInDeathmatch}, .game_flags = {BlownByWind, Wades, SlidesAlongWalls,
        PassesOverActors, Stomps, PushesLines}, .spawn_state = State::Cleric, .see_state = State::ClericRun1,
        .pain_state = State::ClericPain, .missile_state = State::ClericAtk1, .death_state = State::ClericDie1,
        .gib_state = State::ClericXdie1, .pain_sound = Sound::PlayerClericPain}},
    {Thing::Mage, {
        .health = 100, .reaction_time = 0, .pain_chance = 255, .radius = 16_fx, .height = 64_fx, .flags = {Solid,
        Shootable, DropsOffLedges, PicksUp, NotInDeathmatch}, .game_flags = {BlownByWind, Wades, SlidesAlongWalls,
        PassesOverActors, Stomps, PushesLines}, .spawn_state = State::Mage, .see_state = State::MageRun1,
        .pain_state = State::MagePain, .missile_state = State::MageAtk1, .death_state = State::MageDie1,
        .gib_state = State::MageXdie1, .pain_sound = Sound::PlayerMagePain}},
    {Thing::PigPlayer, {
        .health = 100, .reaction_time = 0, .pain_chance = 255, .radius = 16_fx, .height = 24_fx, .flags = {Solid,
        Shootable, DropsOffLedges, NotInDeathmatch}, .game_flags = {BlownByWind, Wades, SlidesAlongWalls,
        PassesOverActors, Stomps, PushesLines}, .spawn_state = State::PigPlayer, .see_state = State::PigPlayerRun1,
        .pain_state = State::PigPlayerPain, .missile_state = State::PigPlayerAtk1, .death_state = State::PigDie1,
        .pain_sound = Sound::PigPain, .death_sound = Sound::PigDeath}},
    {Thing::Pig, {
        .health = 25, .pain_chance = 128, .speed = 10, .radius = 12_fx, .height = 22_fx, .mass = 60, .flags = {Solid,
        Shootable, CountsAsKill}, .game_flags = {BlownByWind, Wades, PassesOverActors, Stomps, PushesLines},
        .spawn_state = State::PigLook1, .see_state = State::PigWalk1, .pain_state = State::PigPain,
        .melee_state = State::PigAtk1, .death_state = State::PigDie1, .see_sound = Sound::PigActive1,
        .pain_sound = Sound::PigPain, .death_sound = Sound::PigDeath, .active_sound = Sound::PigActive1}},
    {Thing::Centaur, {
        .editor_number = 107, .health = 200, .pain_chance = 135, .speed = 13, .height = 64_fx, .mass = 120,
        .flags = {Solid, Shootable, CountsAsKill}, .game_flags = {Wades, PassesOverActors, Stomps, PushesLines,
        CrossesAsMonster}, .spawn_state = State::CentaurLook1, .see_state = State::CentaurWalk1,
        .pain_state = State::CentaurPain1, .melee_state = State::CentaurAtk1, .death_state = State::CentaurDeath1,
        .gib_state = State::CentaurDeathX1, .see_sound = Sound::CentaurSight, .attack_sound = Sound::CentaurAttack,
        .pain_sound = Sound::CentaurPain, .death_sound = Sound::CentaurDeath, .active_sound = Sound::CentaurActive}},
    {Thing::Slaughtaur, {
        .editor_number = 115, .health = 250, .pain_chance = 96, .speed = 10, .height = 64_fx, .mass = 120,
        .flags = {Solid, Shootable, CountsAsKill}, .game_flags = {Wades, PassesOverActors, Stomps, PushesLines,
        CrossesAsMonster}, .spawn_state = State::CentaurLook1, .see_state = State::CentaurWalk1,
        .pain_state = State::CentaurPain1, .melee_state = State::CentaurAtk1, .missile_state = State::CentaurMissile1,
        .death_state = State::CentaurDeath1, .gib_state = State::CentaurDeathX1, .see_sound = Sound::CentaurSight,
        .attack_sound = Sound::CentaurAttack, .pain_sound = Sound::CentaurPain, .death_sound = Sound::CentaurDeath,
        .active_sound = Sound::CentaurActive}},
    {Thing::SlaughtaurShot, {
        .speed = per_tic(20), .damage = 4, .flags = {Intangible, NoGravity, DropsOffLedges, Missile},
        .game_flags = {NeverTeleports, StrikesLines, CrossesAsMissile}, .spawn_state = State::SlaughtaurShot1,
        .death_state = State::SlaughtaurShotX1, .death_sound = Sound::CentaurMissileExplode}},
    {Thing::CentaurShield, {
        .flags = {DropsOffLedges, Corpse}, .game_flags = {NeverTeleports}, .spawn_state = State::CentaurShield1,
        .death_state = State::CentaurShieldX1}},
    {Thing::CentaurSword, {
        .flags = {DropsOffLedges, Corpse}, .game_flags = {NeverTeleports}, .spawn_state = State::CentaurSword1,
        .death_state = State::CentaurSwordX1}},
    {Thing::GreenSerpent, {
        .editor_number = 31, .health = 250, .pain_chance = 50, .speed = 13, .radius = 32_fx, .height = 64_fx,
        .mass = 220, .flags = {Solid, Shootable, CountsAsKill}, .game_flags = {Wades, PassesOverActors, Stomps,
        CrossesAsMonster}, .spawn_state = State::GreenSerpentLook1, .see_state = State::GreenSerpentChase1,
        .pain_state = State::GreenSerpentPain1, .melee_state = State::GreenSerpentAtk1_1,
        .missile_state = State::GreenSerpentAtk2_1, .death_state = State::GreenSerpentDeath1,
        .gib_state = State::GreenSerpentXdeath1, .see_sound = Sound::DemonSight, .attack_sound = Sound::DemonAttack,
        .pain_sound = Sound::DemonPain, .death_sound = Sound::DemonDeath, .active_sound = Sound::DemonActive}},
    {Thing::GreenSerpentChunk1, {
        .radius = 5_fx, .height = 5_fx, .flags = {Intangible, DropsOffLedges, Missile, Corpse}, .game_flags = {Wades,
        NeverTeleports}, .spawn_state = State::GreenSerpentChunk1_1, .death_state = State::GreenSerpentChunk1_4}},
    {Thing::GreenSerpentChunk2, {
        .radius = 5_fx, .height = 5_fx, .flags = {Intangible, DropsOffLedges, Missile, Corpse}, .game_flags = {Wades,
        NeverTeleports}, .spawn_state = State::GreenSerpentChunk2_1, .death_state = State::GreenSerpentChunk2_4}},
    {Thing::GreenSerpentChunk3, {
        .radius = 5_fx, .height = 5_fx, .flags = {Intangible, DropsOffLedges, Missile, Corpse}, .game_flags = {Wades,
        NeverTeleports}, .spawn_state = State::GreenSerpentChunk3_1, .death_state = State::GreenSerpentChunk3_4}},
    {Thing::GreenSerpentChunk4, {
        .radius = 5_fx, .height = 5_fx, .flags = {Intangible, DropsOffLedges, Missile, Corpse}, .game_flags = {Wades,
        NeverTeleports}, .spawn_state = State::GreenSerpentChunk4_1, .death_state = State::GreenSerpentChunk4_4}},
    {Thing::GreenSerpentChunk5, {
        .radius = 5_fx, .height = 5_fx, .flags = {Intangible, DropsOffLedges, Missile, Corpse}, .game_flags = {Wades,
        NeverTeleports}, .spawn_state = State::GreenSerpentChunk5_1, .death_state = State::GreenSerpentChunk5_4}},
    {Thing::GreenSerpentShot, {
        .speed = per_tic(15), .radius = 10_fx, .height = 6_fx, .damage = 5, .flags = {Intangible, NoGravity,
        DropsOffLedges, Missile}, .game_flags = {NeverTeleports, Burns, StrikesLines, CrossesAsMissile},
        .spawn_state = State::GreenSerpentShotMove1, .death_state = State::GreenSerpentShotBoom1,
        .death_sound = Sound::DemonMissileExplode}},
    {Thing::BrownSerpent, {
        .editor_number = 8080, .health = 250, .pain_chance = 50, .speed = 13, .radius = 32_fx, .height = 64_fx,
        .mass = 220, .flags = {Solid, Shootable, CountsAsKill}, .game_flags = {Wades, PassesOverActors, Stomps,
        CrossesAsMonster}, .spawn_state = State::BrownSerpentLook1, .see_state = State::BrownSerpentChase1,
        .pain_state = State::BrownSerpentPain1, .melee_state = State::BrownSerpentAtk1_1,
        .missile_state = State::BrownSerpentAtk2_1, .death_state = State::BrownSerpentDeath1,
        .gib_state = State::BrownSerpentXdeath1, .see_sound = Sound::DemonSight, .attack_sound = Sound::DemonAttack,
        .pain_sound = Sound::DemonPain, .death_sound = Sound::DemonDeath, .active_sound = Sound::DemonActive}},
    {Thing::BrownSerpentChunk1, {
        .radius = 5_fx, .height = 5_fx, .flags = {Intangible, DropsOffLedges, Missile, Corpse}, .game_flags = {Wades,
        NeverTeleports}, .spawn_state = State::BrownSerpentChunk1_1, .death_state = State::BrownSerpentChunk1_4}},
    {Thing::BrownSerpentChunk2, {
        .radius = 5_fx, .height = 5_fx, .flags = {Intangible, DropsOffLedges, Missile, Corpse}, .game_flags = {Wades,
        NeverTeleports}, .spawn_state = State::BrownSerpentChunk2_1, .death_state = State::BrownSerpentChunk2_4}},
    {Thing::BrownSerpentChunk3, {
        .radius = 5_fx, .height = 5_fx, .flags = {Intangible, DropsOffLedges, Missile, Corpse}, .game_flags = {Wades,
        NeverTeleports}, .spawn_state = State::BrownSerpentChunk3_1, .death_state = State::BrownSerpentChunk3_4}},
    {Thing::BrownSerpentChunk4, {
        .radius = 5_fx, .height = 5_fx, .flags = {Intangible, DropsOffLedges, Missile, Corpse}, .game_flags = {Wades,
        NeverTeleports}, .spawn_state = State::BrownSerpentChunk4_1, .death_state = State::BrownSerpentChunk4_4}},
    {Thing::BrownSerpentChunk5, {
        .radius = 5_fx, .height = 5_fx, .flags = {Intangible, DropsOffLedges, Missile, Corpse}, .game_flags = {Wades,
        NeverTeleports}, .spawn_state = State::BrownSerpentChunk5_1, .death_state = State::BrownSerpentChunk5_4}},
    {Thing::BrownSerpentShot, {
        .speed = per_tic(15), .radius = 10_fx, .height = 6_fx, .damage = 5, .flags = {Intangible, NoGravity,
        DropsOffLedges, Missile}, .game_flags = {NeverTeleports, Burns, StrikesLines, CrossesAsMissile},
        .spawn_state = State::BrownSerpentShotMove1, .death_state = State::BrownSerpentShotBoom1,
        .death_sound = Sound::DemonMissileExplode}},
    {Thing::BuriedReiver, {
        .editor_number = 10011, .health = 150, .pain_chance = 25, .speed = 11, .height = 68_fx, .mass = 75,
        .damage = 10, .flags = {NoGravity, DropsOffLedges, Floats, CountsAsKill}, .game_flags = {Wades,
        PassesOverActors, Stomps, Hidden, PushesLines}, .spawn_state = State::ReiverLook1,
        .see_state = State::ReiverRaise1, .pain_state = State::ReiverPain1, .melee_state = State::ReiverAtk1_1,
        .missile_state = State::ReiverAtk2_1, .death_state = State::ReiverDeath1_1, .gib_state = State::ReiverDeath2_1,
        .see_sound = Sound::WraithSight, .attack_sound = Sound::WraithAttack, .pain_sound = Sound::WraithPain,
        .death_sound = Sound::WraithDeath, .active_sound = Sound::WraithActive}},
    {Thing::Reiver, {
        .editor_number = 34, .health = 150, .pain_chance = 25, .speed = 11, .height = 55_fx, .mass = 75, .damage = 10,
        .flags = {Solid, Shootable, NoGravity, DropsOffLedges, Floats, CountsAsKill}, .game_flags = {Wades,
        PassesOverActors, Stomps, PushesLines}, .spawn_state = State::ReiverInit1, .see_state = State::ReiverChase1,
        .pain_state = State::ReiverPain1, .melee_state = State::ReiverAtk1_1, .missile_state = State::ReiverAtk2_1,
        .death_state = State::ReiverDeath1_1, .gib_state = State::ReiverDeath2_1, .see_sound = Sound::WraithSight,
        .attack_sound = Sound::WraithAttack, .pain_sound = Sound::WraithPain, .death_sound = Sound::WraithDeath,
        .active_sound = Sound::WraithActive}},
    {Thing::ReiverShot, {
        .speed = per_tic(14), .radius = 10_fx, .height = 6_fx, .mass = 5, .damage = 5, .flags = {Intangible, NoGravity,
        DropsOffLedges, Missile}, .game_flags = {Wades, NeverTeleports, Burns, StrikesLines, CrossesAsMissile},
        .spawn_state = State::ReiverShotMove1, .death_state = State::ReiverShotBoom1,
        .death_sound = Sound::WraithMissileExplode}},
    {Thing::ReiverSizzle, {
        .radius = 2_fx, .height = 5_fx, .mass = 5, .flags = {Intangible, DropsOffLedges}, .game_flags = {Wades,
        NeverTeleports}, .spawn_state = State::ReiverShotSizzle1}},
    {Thing::ReiverSpark, {
        .radius = 2_fx, .height = 5_fx, .mass = 5, .flags = {Intangible, DropsOffLedges, Missile}, .game_flags = {Wades,
        NeverTeleports}, .spawn_state = State::ReiverShotDrop1, .death_state = State::ReiverShotDead1,
        .death_sound = Sound::Drip}},
    {Thing::ReiverScrap1, {
        .radius = 2_fx, .height = 5_fx, .mass = 5, .flags = {Intangible, DropsOffLedges, Missile},
        .game_flags = {NeverTeleports}, .spawn_state = State::ReiverShotAdrop1, .death_state = State::ReiverShotAdead1,
        .death_sound = Sound::Drip}},
    {Thing::ReiverScrap2, {
        .radius = 2_fx, .height = 5_fx, .mass = 5, .flags = {Intangible, DropsOffLedges, Missile},
        .game_flags = {NeverTeleports}, .spawn_state = State::ReiverShotBdrop1, .death_state = State::ReiverShotBdead1,
        .death_sound = Sound::Drip}},
    {Thing::Maulotaur, {
        .editor_number = 9, .health = 2500, .pain_chance = 25, .speed = 16, .radius = 28_fx, .height = 100_fx,
        .mass = 800, .damage = 7, .flags = {Solid, Shootable, Fuzzy, CountsAsKill}, .game_flags = {Wades,
        PassesOverActors, Stomps, PushesLines}, .spawn_state = State::MaulotaurSpawn1,
        .see_state = State::MaulotaurWalk1, .pain_state = State::MaulotaurPain1, .melee_state = State::MaulotaurAtk1_1,
        .missile_state = State::MaulotaurAtk2_1, .death_state = State::MaulotaurDie1, .see_sound = Sound::MaulatorSight,
        .attack_sound = Sound::MaulatorHamSwing, .pain_sound = Sound::MaulatorPain, .death_sound = Sound::MaulatorDeath,
        .active_sound = Sound::MaulatorActive}},
    {Thing::MaulotaurShot, {
        .speed = per_tic(20), .radius = 10_fx, .height = 6_fx, .damage = 3, .flags = {Intangible, NoGravity,
        DropsOffLedges, Missile}, .game_flags = {NeverTeleports, Burns}, .spawn_state = State::MaulotaurShot1,
        .death_state = State::MaulotaurShotX1}},
    {Thing::MaulotaurFloorFire, {
        .speed = per_tic(14), .radius = 5_fx, .height = 12_fx, .damage = 4, .flags = {Intangible, NoGravity,
        DropsOffLedges, Missile}, .game_flags = {NeverTeleports, Burns}, .spawn_state = State::FloorFire1,
        .death_state = State::FloorFireX1}},
    {Thing::MaulotaurFlame, {
        .radius = 8_fx, .damage = 4, .flags = {Intangible, NoGravity, DropsOffLedges, Missile},
        .game_flags = {NeverTeleports, Burns}, .spawn_state = State::MaulotaurFlame1,
        .death_state = State::FloorFireX1}},
    {Thing::SummoningSmoke, {
        .flags = {Intangible, NoGravity, Fuzzy}, .game_flags = {NeverTeleports},
        .spawn_state = State::SummoningSmoke1}},
    {Thing::PartingSmoke, {
        .flags = {Intangible, NoGravity, Fuzzy}, .game_flags = {NeverTeleports}, .spawn_state = State::PartingSmoke1}},
    {Thing::Stalker, {
        .editor_number = 121, .health = 90, .pain_chance = 96, .speed = 12, .radius = 32_fx, .height = 70_fx,
        .mass = immovable, .flags = {Solid, NoBlood, CountsAsKill}, .game_flags = {PassesOverActors, Hidden,
        CrossesAsMonster, KeepsToItsFlat, Unshootable}, .spawn_state = State::StalkerLook1,
        .see_state = State::StalkerSwim1, .pain_state = State::StalkerPain1, .melee_state = State::StalkerSurface1,
        .death_state = State::StalkerDie1, .gib_state = State::StalkerXdie1, .see_sound = Sound::SerpentSight,
        .attack_sound = Sound::SerpentAttack, .pain_sound = Sound::SerpentPain, .death_sound = Sound::SerpentDeath}},
    {Thing::StalkerLeader, {
        .editor_number = 120, .health = 90, .pain_chance = 96, .speed = 12, .radius = 32_fx, .height = 70_fx,
        .mass = 200, .flags = {Solid, NoBlood, CountsAsKill}, .game_flags = {PassesOverActors, Hidden, CrossesAsMonster,
        KeepsToItsFlat, Unshootable}, .spawn_state = State::StalkerLook1, .see_state = State::StalkerSwim1,
        .pain_state = State::StalkerPain1, .melee_state = State::StalkerSurface1, .death_state = State::StalkerDie1,
        .gib_state = State::StalkerXdie1, .see_sound = Sound::SerpentSight, .attack_sound = Sound::SerpentAttack,
        .pain_sound = Sound::SerpentPain, .death_sound = Sound::SerpentDeath}},
    {Thing::StalkerShot, {
        .speed = per_tic(15), .radius = 8_fx, .height = 10_fx, .damage = 4, .flags = {Intangible, NoGravity,
        DropsOffLedges, Missile}, .game_flags = {NeverTeleports}, .spawn_state = State::StalkerShot1,
        .death_state = State::StalkerShotX1, .death_sound = Sound::SerpentFXHit}},
    {Thing::StalkerHead, {
        .radius = 5_fx, .height = 10_fx, .flags = {Intangible}, .game_flags = {LowGravity},
        .spawn_state = State::StalkerHead1}},
    {Thing::StalkerGib1, {
        .radius = 3_fx, .height = 3_fx, .flags = {Intangible, NoGravity}, .spawn_state = State::StalkerGib1_1}},
    {Thing::StalkerGib2, {
        .radius = 3_fx, .height = 3_fx, .flags = {Intangible, NoGravity}, .spawn_state = State::StalkerGib2_1}},
    {Thing::StalkerGib3, {
        .radius = 3_fx, .height = 3_fx, .flags = {Intangible, NoGravity}, .spawn_state = State::StalkerGib3_1}},
    {Thing::Bishop, {
        .editor_number = 114, .health = 130, .pain_chance = 110, .speed = 10, .radius = 22_fx, .height = 65_fx,
        .flags = {Solid, Shootable, NoGravity, Floats, NoBlood, CountsAsKill}, .game_flags = {PassesOverActors, Stomps,
        PushesLines}, .spawn_state = State::BishopLook1, .see_state = State::BishopWalk1,
        .pain_state = State::BishopPain1, .missile_state = State::BishopAtk1, .death_state = State::BishopDeath1,
        .see_sound = Sound::BishopSight, .attack_sound = Sound::BishopAttack, .pain_sound = Sound::BishopPain,
        .death_sound = Sound::BishopDeath, .active_sound = Sound::BishopActive}},
    {Thing::BishopPuff, {
        .flags = {Intangible, NoGravity, Fuzzy}, .spawn_state = State::BishopPuff1}},
    {Thing::BishopBlur, {
        .flags = {Intangible, NoGravity, Fuzzy}, .spawn_state = State::BishopGhost1}},
    {Thing::BishopPainBlur, {
        .flags = {Intangible, NoGravity, Fuzzy}, .spawn_state = State::BishopPainGhost1}},
    {Thing::BishopShot, {
        .speed = per_tic(10), .radius = 10_fx, .height = 6_fx, .damage = 1, .flags = {Intangible, NoGravity,
        DropsOffLedges, Missile}, .game_flags = {NeverTeleports, Seeks}, .spawn_state = State::BishopShot1,
        .death_state = State::BishopShotX1, .death_sound = Sound::BishopMissileExplode}},
    {Thing::Wyvern, {
        .editor_number = 254, .health = 640, .pain_chance = 128, .speed = per_tic(10), .height = 65_fx,
        .mass = immovable, .flags = {Solid, Shootable, NoGravity, Floats, NoBlood, CountsAsKill},
        .game_flags = {PassesOverActors, Boss}, .spawn_state = State::WyvernLook1, .see_state = State::WyvernInit,
        .pain_state = State::WyvernPain1, .missile_state = State::WyvernAtk1, .death_state = State::WyvernDeath1,
        .see_sound = Sound::DragonSight, .attack_sound = Sound::DragonAttack, .pain_sound = Sound::DragonPain,
        .death_sound = Sound::DragonDeath, .active_sound = Sound::DragonActive}},
    {Thing::WyvernShot, {
        .speed = per_tic(24), .radius = 12_fx, .height = 10_fx, .damage = 6, .flags = {Intangible, NoGravity,
        DropsOffLedges, Missile}, .game_flags = {NeverTeleports, Burns}, .spawn_state = State::WyvernShot1,
        .death_state = State::WyvernShotX1, .death_sound = Sound::DragonFireballExplode}},
    {Thing::WyvernBlast, {
        .radius = 8_fx, .height = 8_fx, .flags = {Intangible}, .game_flags = {NeverTeleports, Burns, Hidden},
        .spawn_state = State::WyvernBlast1, .death_sound = Sound::DragonFireballExplode}},
    {Thing::MeshArmour, {
        .editor_number = 8005, .flags = {Pickup, NoGravity}, .spawn_state = State::Armour1}},
    {Thing::FalconShield, {
        .editor_number = 8006, .flags = {Pickup, NoGravity}, .spawn_state = State::Armour2}},
    {Thing::PlatinumHelmet, {
        .editor_number = 8007, .flags = {Pickup, NoGravity}, .spawn_state = State::Armour3}},
    {Thing::AmuletOfWarding, {
        .editor_number = 8008, .flags = {Pickup, NoGravity}, .spawn_state = State::Armour4}},
    {Thing::BlueMana, {
        .editor_number = 122, .health = 10, .radius = 8_fx, .height = 8_fx, .flags = {Pickup}, .game_flags = {Bobs},
        .spawn_state = State::BlueMana1}},
    {Thing::GreenMana, {
        .editor_number = 124, .health = 10, .radius = 8_fx, .height = 8_fx, .flags = {Pickup}, .game_flags = {Bobs},
        .spawn_state = State::GreenMana1}},
    {Thing::CombinedMana, {
        .editor_number = 8004, .health = 20, .radius = 8_fx, .height = 8_fx, .flags = {Pickup}, .game_flags = {Bobs},
        .spawn_state = State::CombinedMana1}},
    {Thing::SteelKey, {
        .editor_number = 8030, .radius = 8_fx, .height = 20_fx, .flags = {Pickup}, .spawn_state = State::Key1}},
    {Thing::CaveKey, {
        .editor_number = 8031, .radius = 8_fx, .height = 20_fx, .flags = {Pickup}, .spawn_state = State::Key2}},
    {Thing::AxeKey, {
        .editor_number = 8032, .radius = 8_fx, .height = 20_fx, .flags = {Pickup}, .spawn_state = State::Key3}},
    {Thing::FireKey, {
        .editor_number = 8033, .radius = 8_fx, .height = 20_fx, .flags = {Pickup}, .spawn_state = State::Key4}},
    {Thing::EmeraldKey, {
        .editor_number = 8034, .radius = 8_fx, .height = 20_fx, .flags = {Pickup}, .spawn_state = State::Key5}},
    {Thing::DungeonKey, {
        .editor_number = 8035, .radius = 8_fx, .height = 20_fx, .flags = {Pickup}, .spawn_state = State::Key6}},
    {Thing::SilverKey, {
        .editor_number = 8036, .radius = 8_fx, .height = 20_fx, .flags = {Pickup}, .spawn_state = State::Key7}},
    {Thing::RustedKey, {
        .editor_number = 8037, .radius = 8_fx, .height = 20_fx, .flags = {Pickup}, .spawn_state = State::Key8}},
    {Thing::HornKey, {
        .editor_number = 8038, .radius = 8_fx, .height = 20_fx, .flags = {Pickup}, .spawn_state = State::Key9}},
    {Thing::SwampKey, {
        .editor_number = 8039, .radius = 8_fx, .height = 20_fx, .flags = {Pickup}, .spawn_state = State::Keya}},
    {Thing::CastleKey, {
        .editor_number = 8200, .radius = 8_fx, .height = 20_fx, .flags = {Pickup}, .spawn_state = State::Keyb}},
    {Thing::WindSound, {
        .editor_number = 1410, .flags = {Invisible, Intangible}, .spawn_state = State::SoundWind1}},
    {Thing::WaterfallSound, {
        .editor_number = 41, .flags = {Invisible, Intangible}, .spawn_state = State::SoundWaterfall}},
    {Thing::Ettin, {
        .editor_number = 10030, .health = 175, .pain_chance = 60, .speed = 13, .radius = 25_fx, .height = 68_fx,
        .mass = 175, .damage = 3, .flags = {Solid, Shootable, CountsAsKill}, .game_flags = {Wades, Stomps, PushesLines,
        CrossesAsMonster}, .spawn_state = State::EttinLook1, .see_state = State::EttinChase1,
        .pain_state = State::EttinPain1, .melee_state = State::EttinAtk1_1, .death_state = State::EttinDeath1_1,
        .gib_state = State::EttinDeath2_1, .see_sound = Sound::EttinSight, .attack_sound = Sound::EttinAttack,
        .pain_sound = Sound::EttinPain, .death_sound = Sound::EttinDeath, .active_sound = Sound::EttinActive}},
    {Thing::EttinMace, {
        .radius = 5_fx, .height = 5_fx, .flags = {DropsOffLedges, Corpse}, .game_flags = {Wades, NeverTeleports},
        .spawn_state = State::EttinMace1, .death_state = State::EttinMace5}},
    {Thing::Afrit, {
        .editor_number = 10060, .health = 80, .pain_chance = 1, .speed = 13, .height = 68_fx, .mass = 75, .damage = 1,
        .flags = {Solid, Shootable, NoGravity, DropsOffLedges, Floats, CountsAsKill}, .game_flags = {Wades,
        PassesOverActors, Stomps, PushesLines, CrossesAsMonster, Invulnerable}, .spawn_state = State::AfritSpawn1,
        .see_state = State::AfritLook4, .pain_state = State::AfritPain1, .missile_state = State::AfritAttack1,
        .death_state = State::AfritDeath1, .gib_state = State::AfritXdeath1, .crash_state = State::AfritXdeath1,
        .see_sound = Sound::FireDemonSpawn, .pain_sound = Sound::FireDemonPain, .death_sound = Sound::FireDemonDeath,
        .active_sound = Sound::FireDemonActive}},
    {Thing::AfritSplotch1, {
        .radius = 3_fx, .flags = {DropsOffLedges, Corpse}, .game_flags = {Wades, NeverTeleports},
        .spawn_state = State::AfritCorpse1}},
    {Thing::AfritSplotch2, {
        .radius = 3_fx, .flags = {DropsOffLedges, Corpse}, .game_flags = {Wades, NeverTeleports},
        .spawn_state = State::AfritCorpse4}},
    {Thing::AfritRock1, {
        .radius = 3_fx, .height = 5_fx, .mass = 16, .flags = {Intangible, DropsOffLedges, Missile},
        .game_flags = {NeverTeleports}, .spawn_state = State::AfritRdrop1, .death_state = State::AfritRdead1_1,
        .gib_state = State::AfritRdead1_2}},
    {Thing::AfritRock2, {
        .radius = 3_fx, .height = 5_fx, .mass = 16, .flags = {Intangible, DropsOffLedges, Missile},
        .game_flags = {NeverTeleports}, .spawn_state = State::AfritRdrop2, .death_state = State::AfritRdead2_1,
        .gib_state = State::AfritRdead2_2}},
    {Thing::AfritRock3, {
        .radius = 3_fx, .height = 5_fx, .mass = 16, .flags = {Intangible, DropsOffLedges, Missile},
        .game_flags = {NeverTeleports}, .spawn_state = State::AfritRdrop3, .death_state = State::AfritRdead3_1,
        .gib_state = State::AfritRdead3_2}},
    {Thing::AfritRock4, {
        .radius = 3_fx, .height = 5_fx, .mass = 16, .flags = {Intangible, DropsOffLedges, Missile},
        .game_flags = {NeverTeleports}, .spawn_state = State::AfritRdrop4, .death_state = State::AfritRdead4_1,
        .gib_state = State::AfritRdead4_2}},
    {Thing::AfritRock5, {
        .radius = 3_fx, .height = 5_fx, .mass = 16, .flags = {Intangible, DropsOffLedges, Missile},
        .game_flags = {NeverTeleports}, .spawn_state = State::AfritRdrop5, .death_state = State::AfritRdead5_1,
        .gib_state = State::AfritRdead5_2}},
    {Thing::AfritShot, {
        .speed = per_tic(10), .radius = 10_fx, .height = 6_fx, .mass = 15, .damage = 1, .flags = {Intangible, NoGravity,
        DropsOffLedges, Missile}, .game_flags = {Wades, NeverTeleports, Burns, StrikesLines, CrossesAsMissile},
        .spawn_state = State::AfritShot1, .death_state = State::AfritShot2, .death_sound = Sound::FireDemonMissileHit}},
    {Thing::Wendigo, {
        .editor_number = 8020, .health = 120, .pain_chance = 144, .speed = 14, .radius = 22_fx, .height = 75_fx,
        .mass = 150, .flags = {Solid, Shootable, NoBlood, CountsAsKill}, .game_flags = {PassesOverActors, Stomps,
        PushesLines, CrossesAsMonster, Freezes}, .spawn_state = State::WendigoLook, .see_state = State::WendigoWalk1,
        .pain_state = State::WendigoPain1, .missile_state = State::WendigoAtk1, .death_state = State::WendigoDeath,
        .see_sound = Sound::IceGuySight, .attack_sound = Sound::IceGuyAttack, .active_sound = Sound::IceGuyActive}},
    {Thing::WendigoShot, {
        .speed = per_tic(14), .radius = 8_fx, .height = 10_fx, .damage = 1, .flags = {Intangible, NoGravity,
        DropsOffLedges, Missile}, .game_flags = {NeverTeleports, Freezes}, .spawn_state = State::WendigoShot1,
        .death_state = State::WendigoShotX1, .death_sound = Sound::IceGuyMissileExplode}},
    {Thing::WendigoPuff, {
        .radius = 1_fx, .height = 1_fx, .flags = {Intangible, NoGravity, DropsOffLedges, Fuzzy},
        .game_flags = {NeverTeleports}, .spawn_state = State::WendigoPuff1}},
    {Thing::WendigoShard, {
        .speed = per_tic(10), .radius = 4_fx, .height = 4_fx, .damage = 1, .flags = {Intangible, DropsOffLedges,
        Missile}, .game_flags = {LowGravity, NeverTeleports, Freezes}, .spawn_state = State::WendigoShard1}},
    {Thing::WendigoBit, {
        .radius = 1_fx, .height = 1_fx, .flags = {Intangible, DropsOffLedges}, .game_flags = {LowGravity,
        NeverTeleports}, .spawn_state = State::WendigoBit1}},
    {Thing::WendigoWisp1, {
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile, faint}, .game_flags = {NeverTeleports},
        .spawn_state = State::WendigoWisp1_1}},
    {Thing::WendigoWisp2, {
        .flags = {Intangible, NoGravity, DropsOffLedges, Missile, faint}, .game_flags = {NeverTeleports},
        .spawn_state = State::WendigoWisp2_1}},
    {Thing::Zedek, {
        .editor_number = 10100, .health = 800, .pain_chance = 50, .speed = 25, .radius = 16_fx, .height = 64_fx,
        .flags = {Solid, Shootable, CountsAsKill}, .game_flags = {Wades, PassesOverActors, Stomps, PushesLines,
        CrossesAsMonster}, .spawn_state = State::Zedek, .see_state = State::ZedekRun1, .pain_state = State::ZedekPain,
        .melee_state = State::ZedekAtk1, .missile_state = State::ZedekAtk1, .death_state = State::ZedekDie1,
        .gib_state = State::ZedekXdie1, .pain_sound = Sound::PlayerFighterPain,
        .death_sound = Sound::PlayerFighterCrazyDeath}},
    {Thing::Traductus, {
        .editor_number = 10101, .health = 800, .pain_chance = 50, .speed = 25, .radius = 16_fx, .height = 64_fx,
        .flags = {Solid, Shootable, CountsAsKill}, .game_flags = {Wades, PassesOverActors, Stomps, PushesLines,
        CrossesAsMonster}, .spawn_state = State::Traductus, .see_state = State::TraductusRun1,
        .pain_state = State::TraductusPain, .melee_state = State::TraductusAtk1, .missile_state = State::TraductusAtk1,
        .death_state = State::TraductusDie1, .gib_state = State::TraductusXdie1, .pain_sound = Sound::PlayerClericPain,
        .death_sound = Sound::PlayerClericCrazyDeath}},
    {Thing::Menelkir, {
        .editor_number = 10102, .health = 800, .pain_chance = 50, .speed = 25, .radius = 16_fx, .height = 64_fx,
        .flags = {Solid, Shootable, CountsAsKill}, .game_flags = {Wades, PassesOverActors, Stomps, PushesLines,
        CrossesAsMonster}, .spawn_state = State::Menelkir, .see_state = State::MenelkirRun1,
        .pain_state = State::MenelkirPain, .melee_state = State::MenelkirAtk1, .missile_state = State::MenelkirAtk1,
        .death_state = State::MenelkirDie1, .gib_state = State::MenelkirXdie1, .pain_sound = Sound::PlayerMagePain,
        .death_sound = Sound::PlayerMageCrazyDeath}},
    {Thing::Heresiarch, {
        .editor_number = 10080, .health = 5000, .pain_chance = 10, .speed = 16, .radius = 40_fx, .height = 110_fx,
        .mass = 500, .damage = 9, .flags = {Solid, Shootable, NoBlood, CountsAsKill}, .game_flags = {Wades,
        PassesOverActors, Boss, PushesLines, CrossesAsMonster}, .spawn_state = State::HeresiarchSpawn1,
        .see_state = State::HeresiarchWalk1, .pain_state = State::HeresiarchPain1,
        .missile_state = State::HeresiarchAtk2_1, .death_state = State::HeresiarchDie1,
        .see_sound = Sound::SorcererSight, .pain_sound = Sound::SorcererPain, .death_sound = Sound::SorcererDeathScream,
        .active_sound = Sound::SorcererActive}},
    {Thing::YellowCube, {
        .speed = per_tic(10), .radius = 5_fx, .height = 5_fx, .flags = {Intangible, NoGravity, Missile},
        .game_flags = {Bounces, NeverTeleports}, .spawn_state = State::YellowCube1, .pain_state = State::YellowCubeD1,
        .death_state = State::YellowCubeD5, .see_sound = Sound::SorcererBallBounce}},
    {Thing::BlueCube, {
        .speed = per_tic(10), .radius = 5_fx, .height = 5_fx, .flags = {Intangible, NoGravity, Missile},
        .game_flags = {Bounces, NeverTeleports}, .spawn_state = State::BlueCube1, .pain_state = State::BlueCubeD1,
        .death_state = State::BlueCubeD5, .see_sound = Sound::SorcererBallBounce}},
    {Thing::GreenCube, {
        .speed = per_tic(10), .radius = 5_fx, .height = 5_fx, .flags = {Intangible, NoGravity, Missile},
        .game_flags = {Bounces, NeverTeleports}, .spawn_state = State::GreenCube1, .pain_state = State::GreenCubeD1,
        .death_state = State::GreenCubeD5, .see_sound = Sound::SorcererBallBounce}},
    {Thing::HeresiarchSkull, {
        .speed = per_tic(7), .radius = 5_fx, .height = 5_fx, .flags = {Intangible, Missile}, .game_flags = {Bounces,
        NeverTeleports}, .spawn_state = State::HeresiarchSkull1, .death_state = State::HeresiarchSkullD1,
        .gib_state = State::HeresiarchSkullD1, .see_sound = Sound::SorcererBallBounce}},
    {Thing::HeresiarchShield, {
        .speed = per_tic(15), .radius = 5_fx, .height = 5_fx, .flags = {Intangible, NoGravity},
        .game_flags = {NeverTeleports}, .spawn_state = State::HeresiarchShieldSplit1,
        .death_state = State::ShieldTrail1}},
    {Thing::ShieldTrail, {
        .flags = {Intangible, NoGravity, faint}, .game_flags = {NeverTeleports}, .spawn_state = State::ShieldTrail1}},
    {Thing::BishopSeed, {
        .speed = per_tic(15), .radius = 22_fx, .height = 65_fx, .flags = {Intangible, Missile},
        .game_flags = {NeverTeleports}, .spawn_state = State::BishopSeed1, .death_state = State::BishopHatch1,
        .see_sound = Sound::SorcererBishopSpawn}},
    {Thing::BishopFlash, {
        .flags = {Intangible, NoGravity, faint}, .game_flags = {NeverTeleports}, .spawn_state = State::BishopFlash1}},
    {Thing::HeresiarchBolt, {
        .speed = per_tic(12), .radius = 10_fx, .height = 10_fx, .flags = {Intangible, NoGravity, Missile},
        .game_flags = {NeverTeleports}, .spawn_state = State::HeresiarchBolt1, .death_state = State::HeresiarchBoltD1,
        .death_sound = Sound::SorcererBallExplode}},
    {Thing::HeresiarchSpark, {
        .radius = 5_fx, .height = 5_fx, .flags = {Intangible, DropsOffLedges}, .game_flags = {LowGravity,
        NeverTeleports}, .spawn_state = State::HeresiarchSpark1}},
    {Thing::RepulsionFlash, {
        .flags = {Intangible, NoGravity, NoClip, faint}, .game_flags = {NeverTeleports},
        .spawn_state = State::RepulsionFlash1}},
    {Thing::WaterDrip, {
        .mass = 1, .flags = {Missile}, .game_flags = {LowGravity, NeverTeleports}, .spawn_state = State::WaterDrip1,
        .death_sound = Sound::Drip}},
    {Thing::Korax, {
        .editor_number = 10200, .health = 5000, .pain_chance = 20, .speed = 10, .radius = 65_fx, .height = 115_fx,
        .mass = 2000, .damage = 15, .flags = {Solid, Shootable, CountsAsKill}, .game_flags = {Wades, Boss, Stomps,
        PushesLines, CrossesAsMonster}, .spawn_state = State::KoraxLook1, .see_state = State::KoraxChase2,
        .pain_state = State::KoraxPain1, .missile_state = State::KoraxAttack1, .death_state = State::KoraxDeath1,
        .see_sound = Sound::KoraxSight, .attack_sound = Sound::KoraxAttack, .pain_sound = Sound::KoraxPain,
        .death_sound = Sound::KoraxDeath, .active_sound = Sound::KoraxActive}},
    {Thing::KoraxSpirit1, {
        .speed = per_tic(8), .flags = {Intangible, NoGravity, DropsOffLedges, NoClip, Missile, faint},
        .game_flags = {NeverTeleports}, .spawn_state = State::KoraxSpiritRoam1}},
    {Thing::KoraxSpirit2, {
        .speed = per_tic(8), .flags = {Intangible, NoGravity, DropsOffLedges, NoClip, Missile, faint},
        .game_flags = {NeverTeleports}, .spawn_state = State::KoraxSpiritRoam1}},
    {Thing::KoraxSpirit3, {
        .speed = per_tic(8), .flags = {Intangible, NoGravity, DropsOffLedges, NoClip, Missile, faint},
        .game_flags = {NeverTeleports}, .spawn_state = State::KoraxSpiritRoam1}},
    {Thing::KoraxSpirit4, {
        .speed = per_tic(8), .flags = {Intangible, NoGravity, DropsOffLedges, NoClip, Missile, faint},
        .game_flags = {NeverTeleports}, .spawn_state = State::KoraxSpiritRoam1}},
    {Thing::KoraxSpirit5, {
        .speed = per_tic(8), .flags = {Intangible, NoGravity, DropsOffLedges, NoClip, Missile, faint},
        .game_flags = {NeverTeleports}, .spawn_state = State::KoraxSpiritRoam1}},
    {Thing::KoraxSpirit6, {
        .speed = per_tic(8), .flags = {Intangible, NoGravity, DropsOffLedges, NoClip, Missile, faint},
        .game_flags = {NeverTeleports}, .spawn_state = State::KoraxSpiritRoam1}},
    {Thing::GhostGreenSerpent, {
        .health = 250, .pain_chance = 50, .speed = 13, .radius = 32_fx, .height = 64_fx, .mass = 220, .flags = {Solid,
        Shootable, faint, NoBlood, CountsAsKill}, .game_flags = {Blasted, Wades, PassesOverActors, PushesLines,
        CrossesAsMonster}, .spawn_state = State::GreenSerpentLook1, .see_state = State::GreenSerpentChase1,
        .pain_state = State::GreenSerpentPain1, .melee_state = State::GreenSerpentAtk1_1,
        .missile_state = State::GreenSerpentAtk2_1, .see_sound = Sound::DemonSight, .attack_sound = Sound::DemonAttack,
        .pain_sound = Sound::DemonPain, .death_sound = Sound::DemonDeath, .active_sound = Sound::DemonActive}},
    {Thing::GhostBrownSerpent, {
        .health = 250, .pain_chance = 50, .speed = 13, .radius = 32_fx, .height = 64_fx, .mass = 220, .flags = {Solid,
        Shootable, faint, NoBlood, CountsAsKill}, .game_flags = {Blasted, Wades, PassesOverActors, PushesLines,
        CrossesAsMonster}, .spawn_state = State::BrownSerpentLook1, .see_state = State::BrownSerpentChase1,
        .pain_state = State::BrownSerpentPain1, .melee_state = State::BrownSerpentAtk1_1,
        .missile_state = State::BrownSerpentAtk2_1, .see_sound = Sound::DemonSight, .attack_sound = Sound::DemonAttack,
        .pain_sound = Sound::DemonPain, .death_sound = Sound::DemonDeath, .active_sound = Sound::DemonActive}},
    {Thing::GhostEttin, {
        .health = 175, .pain_chance = 60, .speed = 13, .radius = 25_fx, .height = 68_fx, .mass = 175, .damage = 3,
        .flags = {Solid, Shootable, faint, NoBlood, CountsAsKill}, .game_flags = {Blasted, Wades, PassesOverActors,
        PushesLines, CrossesAsMonster}, .spawn_state = State::EttinLook1, .see_state = State::EttinChase1,
        .pain_state = State::EttinPain1, .melee_state = State::EttinAtk1_1, .see_sound = Sound::EttinSight,
        .attack_sound = Sound::EttinAttack, .pain_sound = Sound::EttinPain, .death_sound = Sound::EttinDeath,
        .active_sound = Sound::EttinActive}},
    {Thing::GhostCentaur, {
        .health = 200, .pain_chance = 135, .speed = 13, .height = 64_fx, .mass = 120, .flags = {Solid, Shootable, faint,
        NoBlood, CountsAsKill}, .game_flags = {Blasted, Wades, PassesOverActors, PushesLines, CrossesAsMonster},
        .spawn_state = State::CentaurLook1, .see_state = State::CentaurWalk1, .pain_state = State::CentaurPain1,
        .melee_state = State::CentaurAtk1, .see_sound = Sound::CentaurSight, .attack_sound = Sound::CentaurAttack,
        .pain_sound = Sound::CentaurPain, .death_sound = Sound::CentaurDeath, .active_sound = Sound::CentaurActive}},
    {Thing::KoraxBolt, {
        .radius = 15_fx, .height = 35_fx, .flags = {Intangible, NoGravity, DropsOffLedges, Missile},
        .game_flags = {NeverTeleports}, .spawn_state = State::KoraxBolt1}},
    {Thing::BatSpawner, {
        .editor_number = 10225, .flags = {Invisible, Intangible, NoGravity}, .game_flags = {Hidden},
        .spawn_state = State::BatSpawner1}},
    {Thing::Bat, {
        .speed = per_tic(5), .radius = 3_fx, .height = 3_fx, .flags = {Intangible, NoGravity, Missile},
        .game_flags = {NeverTeleports, PassesOverActors}, .spawn_state = State::Bat1, .death_state = State::BatDeath}},
};
// clang-format on
static_assert(is_in_order(rows));

}  // namespace

IdVector<ThingTypeId, ThingInfo> original_things() { return things_from(rows); }

}  // namespace mesquite::games::sector::hexen
