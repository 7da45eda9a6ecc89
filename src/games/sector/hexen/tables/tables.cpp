#include "games/sector/hexen/tables/tables.hpp"

#include "games/sector/hexen/things/things.hpp"
#include "games/sector/raven/raven_rules.hpp"

namespace mesquite::games::sector::hexen {
namespace {

struct SoundRow {
  std::string_view name;
  int priority = 0;
  int most_at_once = 0;
  bool pitch_varies = true;
};

// clang-format off
// Four for each class, and then the pig's snout.
constexpr WeaponInfo weapons[] = {
    {.raise_state = State::PunchUp, .lower_state = State::PunchDown, .ready_state = State::PunchReady,
     .attack_state = State::PunchAtk1_1, .hold_state = State::PunchAtk1_1},
    {.raise_state = State::AxeUp, .lower_state = State::AxeDown, .ready_state = State::AxeReady,
     .attack_state = State::AxeAtk1, .hold_state = State::AxeAtk1},
    {.raise_state = State::HammerUp, .lower_state = State::HammerDown, .ready_state = State::HammerReady,
     .attack_state = State::HammerAtk1, .hold_state = State::HammerAtk1},
    {.raise_state = State::QuietusUp, .lower_state = State::QuietusDown, .ready_state = State::QuietusReady,
     .attack_state = State::QuietusAtk1, .hold_state = State::QuietusAtk1},
    {.raise_state = State::MaceUp, .lower_state = State::MaceDown, .ready_state = State::MaceReady,
     .attack_state = State::MaceAtk1, .hold_state = State::MaceAtk1},
    {.raise_state = State::SerpentStaffUp, .lower_state = State::SerpentStaffDown,
     .ready_state = State::SerpentStaffReady, .attack_state = State::SerpentStaffAtk1,
     .hold_state = State::SerpentStaffAtk1},
    {.raise_state = State::FirestormUp, .lower_state = State::FirestormDown, .ready_state = State::FirestormReady1,
     .attack_state = State::FirestormAtk1, .hold_state = State::FirestormAtk1},
    {.raise_state = State::WraithvergeUp, .lower_state = State::WraithvergeDown, .ready_state = State::WraithvergeReady,
     .attack_state = State::WraithvergeAtk1, .hold_state = State::WraithvergeAtk1},
    {.raise_state = State::WandUp, .lower_state = State::WandDown, .ready_state = State::WandReady,
     .attack_state = State::WandAtk1, .hold_state = State::WandAtk1},
    {.raise_state = State::FrostUp, .lower_state = State::FrostDown, .ready_state = State::FrostReady,
     .attack_state = State::FrostAtk1_1, .hold_state = State::FrostAtk1_3},
    {.raise_state = State::ArcUp, .lower_state = State::ArcDown, .ready_state = State::ArcReady,
     .attack_state = State::ArcAtk1, .hold_state = State::ArcAtk1},
    {.raise_state = State::BloodscourgeUp, .lower_state = State::BloodscourgeDown,
     .ready_state = State::BloodscourgeReady, .attack_state = State::BloodscourgeAtk1,
     .hold_state = State::BloodscourgeAtk1},
    {.raise_state = State::SnoutUp, .lower_state = State::SnoutDown, .ready_state = State::SnoutReady,
     .attack_state = State::SnoutAtk1, .hold_state = State::SnoutAtk1},
};

constexpr Name8 sprites[] = {
    "MAN1", "ACLO", "TLGL", "FBL1", "XPL1", "ARRW", "DART", "RIPP", "CFCF", "BLAD", "SHRD", "FFSM", "FFLG", "PTN1",
    "PTN2", "SOAR", "INVU", "SUMN", "TSPK", "TELO", "TRNG", "ROCK", "FOGS", "FOGM", "FOGL", "SGSA", "SGSB", "PORK",
    "EGGM", "FHFX", "SPHL", "STWN", "GMPD", "ASKU", "ABGM", "AGMR", "AGMG", "AGG2", "AGMB", "AGB2", "ABK1", "ABK2",
    "ASK2", "AFWP", "ACWP", "AMWP", "AGER", "AGR2", "AGR3", "AGR4", "TRCH", "PSBG", "ATLP", "THRW", "SPED", "BMAN",
    "BRAC", "BLST", "HRAD", "SPSH", "LVAS", "SLDG", "STTW", "RCK1", "RCK2", "RCK3", "RCK4", "CDLR", "TRE1", "TRDT",
    "TRE2", "TRE3", "STM1", "STM2", "STM3", "STM4", "MSH1", "MSH2", "MSH3", "MSH4", "MSH5", "MSH6", "MSH7", "MSH8",
    "SGMP", "SGM1", "SGM2", "SGM3", "SLC1", "SLC2", "SLC3", "MSS1", "MSS2", "SWMV", "CPS1", "CPS2", "TMS1", "TMS2",
    "TMS3", "TMS4", "TMS5", "TMS6", "TMS7", "CPS3", "STT2", "STT3", "STT4", "STT5", "GAR1", "GAR2", "GAR3", "GAR4",
    "GAR5", "GAR6", "GAR7", "GAR8", "GAR9", "BNR1", "TRE4", "TRE5", "TRE6", "TRE7", "LOGG", "ICT1", "ICT2", "ICT3",
    "ICT4", "ICM1", "ICM2", "ICM3", "ICM4", "RKBL", "RKBS", "RKBK", "RBL1", "RBL2", "RBL3", "VASE", "POT1", "POT2",
    "POT3", "PBIT", "CPS4", "CPS5", "CPS6", "CPB1", "CPB2", "CPB3", "CPB4", "BDRP", "BDSH", "BDPL", "CNDL", "LEF1",
    "LEF3", "LEF2", "TWTR", "WLTR", "BARL", "SHB1", "SHB2", "BCKT", "SHRM", "FBUL", "FSKL", "BRTR", "SUIT", "BBLL",
    "CAND", "IRON", "XMAS", "CDRN", "CHNS", "TST1", "TST2", "TST3", "TST4", "TST5", "TST6", "TST7", "TST8", "TST9",
    "TST0", "TELE", "TSMK", "FPCH", "WFAX", "FAXE", "WFHM", "FHMR", "FSRD", "FSFX", "CMCE", "WCSS", "CSSF", "WCFM",
    "CFLM", "CFFX", "CHLY", "SPIR", "MWND", "WMLG", "MLNG", "MLFX", "MLF2", "MSTF", "MSP1", "MSP2", "WFR1", "WFR2",
    "WFR3", "WCH1", "WCH2", "WCH3", "WMS1", "WMS2", "WMS3", "WPIG", "WMCS", "CONE", "SHEX", "BLOD", "GIBS", "PLAY",
    "FDTH", "BSKL", "ICEC", "CLER", "MAGE", "PIGY", "CENT", "CTXD", "CTFX", "CTDP", "DEMN", "DEMA", "DEMB", "DEMC",
    "DEMD", "DEME", "DMFX", "DEM2", "DMBA", "DMBB", "DMBC", "DMBD", "DMBE", "D2FX", "WRTH", "WRT2", "WRBL", "MNTR",
    "FX12", "FX13", "MNSM", "SSPT", "SSDV", "SSXD", "SSFX", "BISH", "BPFX", "DRAG", "DRFX", "ARM1", "ARM2", "ARM3",
    "ARM4", "MAN2", "MAN3", "KEY1", "KEY2", "KEY3", "KEY4", "KEY5", "KEY6", "KEY7", "KEY8", "KEY9", "KEYA", "KEYB",
    "ETTN", "ETTB", "FDMN", "FDMB", "ICEY", "ICPR", "ICWS", "SORC", "SBMP", "SBS4", "SBMB", "SBS3", "SBMG", "SBS1",
    "SBS2", "SBFX", "RADE", "WATR", "KORX", "ABAT",
};

constexpr SoundRow sounds[] = {
    {}, {"PlayerFighterNormalDeath", 256, 2}, {"PlayerFighterCrazyDeath", 256, 2},
    {"PlayerFighterExtreme1Death", 256, 2}, {"PlayerFighterExtreme2Death", 256, 2},
    {"PlayerFighterExtreme3Death", 256, 2}, {"PlayerFighterBurnDeath", 256, 2}, {"PlayerClericNormalDeath", 256, 2},
    {"PlayerClericCrazyDeath", 256, 2}, {"PlayerClericExtreme1Death", 256, 2}, {"PlayerClericExtreme2Death", 256, 2},
    {"PlayerClericExtreme3Death", 256, 2}, {"PlayerClericBurnDeath", 256, 2}, {"PlayerMageNormalDeath", 256, 2, false},
    {"PlayerMageCrazyDeath", 256, 2, false}, {"PlayerMageExtreme1Death", 256, 2, false},
    {"PlayerMageExtreme2Death", 256, 2, false}, {"PlayerMageExtreme3Death", 256, 2, false},
    {"PlayerMageBurnDeath", 256, 2, false}, {"PlayerFighterPain", 256, 2}, {"PlayerClericPain", 256, 2},
    {"PlayerMagePain", 256, 2, false}, {"PlayerFighterGrunt", 256, 2}, {"PlayerClericGrunt", 256, 2},
    {"PlayerMageGrunt", 256, 2, false}, {"PlayerLand", 32, 2}, {"PlayerPoisonCough", 256, 2},
    {"PlayerFighterFallingScream", 256, 2}, {"PlayerClericFallingScream", 256, 2},
    {"PlayerMageFallingScream", 256, 2, false}, {"PlayerFallingSplat", 256, 2}, {"PlayerFighterFailedUse", 256, 1},
    {"PlayerClericFailedUse", 256, 1}, {"PlayerMageFailedUse", 256, 1, false}, {"PlatformStart", 36, 2},
    {"PlatformStartMetal", 36, 2}, {"PlatformStop", 40, 2}, {"StoneMove", 32, 2}, {"MetalMove", 32, 2},
    {"DoorOpen", 36, 2}, {"DoorLocked", 36, 2}, {"DoorOpenMetal", 36, 2}, {"DoorCloseMetal", 36, 2},
    {"DoorCloseLight", 36, 2}, {"DoorCloseHeavy", 36, 2}, {"DoorCreak", 36, 2}, {"PickupWeapon", 36, 2, false},
    {"PickupArtifact", 36, 2}, {"PickupKey", 36, 2}, {"PickupItem", 36, 2}, {"PickupPiece", 36, 2, false},
    {"WeaponBuild", 36, 2, false}, {"UseArtifact", 36, 2}, {"BlastRadius", 36, 2}, {"Teleport", 256, 2},
    {"ThunderCrash", 30, 2}, {"FighterPunchMiss", 80, 2}, {"FighterPunchHitThing", 80, 2},
    {"FighterPunchHitWall", 80, 2}, {"FighterGrunt", 80, 2}, {"FighterAxeHitThing", 80, 2},
    {"FighterHammerMiss", 80, 2}, {"FighterHammerHitThing", 80, 2}, {"FighterHammerHitWall", 80, 2},
    {"FighterHammerContinuous", 32, 2}, {"FighterHammerExplode", 80, 2}, {"FighterSwordFire", 80, 2},
    {"FighterSwordExplode", 80, 2}, {"ClericCStaffFire", 80, 2}, {"ClericCStaffExplode", 40, 2},
    {"ClericCStaffHitThing", 80, 2}, {"ClericFlameFire", 80, 2}, {"ClericFlameExplode", 80, 2},
    {"ClericFlameCircle", 80, 2}, {"MageWandFire", 80, 2}, {"MageLightningFire", 80, 2}, {"MageLightningZap", 32, 2},
    {"MageLightningContinuous", 32, 2}, {"MageLightningReady", 30, 2}, {"MageShardsFire", 80, 2},
    {"MageShardsExplode", 36, 2}, {"MageStaffFire", 80, 2}, {"MageStaffExplode", 40, 2}, {"Switch1", 32, 2},
    {"Switch2", 32, 2}, {"SerpentSight", 32, 2}, {"SerpentActive", 32, 2}, {"SerpentPain", 32, 2},
    {"SerpentAttack", 32, 2}, {"SerpentMeleeHit", 32, 2}, {"SerpentDeath", 40, 2}, {"SerpentBirth", 32, 2},
    {"SerpentFXContinuous", 32, 2}, {"SerpentFXHit", 32, 2}, {"PotteryExplode", 32, 2}, {"Drip", 32, 2},
    {"CentaurSight", 32, 2}, {"CentaurActive", 32, 2}, {"CentaurPain", 32, 2}, {"CentaurAttack", 32, 2},
    {"CentaurDeath", 40, 2}, {"CentaurLeaderAttack", 32, 2}, {"CentaurMissileExplode", 32, 2}, {"Wind", 1, 2},
    {"BishopSight", 32, 2}, {"BishopActive", 32, 2}, {"BishopPain", 32, 2}, {"BishopAttack", 32, 2},
    {"BishopDeath", 40, 2}, {"BishopMissileExplode", 32, 2}, {"BishopBlur", 32, 2}, {"DemonSight", 32, 2},
    {"DemonActive", 32, 2}, {"DemonPain", 32, 2}, {"DemonAttack", 32, 2}, {"DemonMissileFire", 32, 2},
    {"DemonMissileExplode", 32, 2}, {"DemonDeath", 40, 2}, {"WraithSight", 32, 2}, {"WraithActive", 32, 2},
    {"WraithPain", 32, 2}, {"WraithAttack", 32, 2}, {"WraithMissileFire", 32, 2}, {"WraithMissileExplode", 32, 2},
    {"WraithDeath", 40, 2}, {"PigActive1", 32, 2}, {"PigActive2", 32, 2}, {"PigPain", 32, 2}, {"PigAttack", 32, 2},
    {"PigDeath", 40, 2}, {"MaulatorSight", 32, 2}, {"MaulatorActive", 32, 2}, {"MaulatorPain", 32, 2},
    {"MaulatorHamSwing", 32, 2}, {"MaulatorHamHit", 32, 2}, {"MaulatorMissileHit", 32, 2}, {"MaulatorDeath", 40, 2},
    {"FreezeDeath", 40, 2}, {"FreezeShatter", 40, 2}, {"EttinSight", 32, 2}, {"EttinActive", 32, 2},
    {"EttinPain", 32, 2}, {"EttinAttack", 32, 2}, {"EttinDeath", 40, 2}, {"FireDemonSpawn", 32, 2},
    {"FireDemonActive", 32, 2}, {"FireDemonPain", 32, 2}, {"FireDemonAttack", 32, 2}, {"FireDemonMissileHit", 32, 2},
    {"FireDemonDeath", 40, 2}, {"IceGuySight", 32, 2}, {"IceGuyActive", 32, 2}, {"IceGuyAttack", 32, 2},
    {"IceGuyMissileExplode", 32, 2}, {"SorcererSight", 256, 2}, {"SorcererActive", 256, 2}, {"SorcererPain", 256, 2},
    {"SorcererSpellCast", 256, 2}, {"SorcererBallWoosh", 256, 4}, {"SorcererDeathScream", 256, 2},
    {"SorcererBishopSpawn", 80, 2}, {"SorcererBallPop", 80, 2}, {"SorcererBallBounce", 80, 3},
    {"SorcererBallExplode", 80, 3}, {"SorcererBigBallExplode", 80, 3}, {"SorcererHeadScream", 256, 2},
    {"DragonSight", 64, 2}, {"DragonActive", 64, 2}, {"DragonWingflap", 64, 2}, {"DragonAttack", 64, 2},
    {"DragonPain", 64, 2}, {"DragonDeath", 64, 2}, {"DragonFireballExplode", 32, 2}, {"KoraxSight", 256, 2},
    {"KoraxActive", 256, 2}, {"KoraxPain", 256, 2}, {"KoraxAttack", 256, 2}, {"KoraxCommand", 256, 2},
    {"KoraxDeath", 256, 2}, {"KoraxStep", 128, 2}, {"ThrustSpikeRaise", 32, 2}, {"ThrustSpikeLower", 32, 2},
    {"GlassShatter", 32, 2}, {"FlechetteBounce", 32, 2}, {"FlechetteExplode", 32, 2}, {"LavaMove", 36, 2},
    {"WaterMove", 36, 2}, {"IceStartMove", 36, 2}, {"EarthStartMove", 36, 2}, {"WaterSplash", 32, 2},
    {"LavaSizzle", 32, 2}, {"SludgeGloop", 32, 2}, {"HolySymbolFire", 64, 2}, {"SpiritActive", 32, 2},
    {"SpiritAttack", 32, 2}, {"SpiritDie", 32, 2}, {"ValveTurn", 36, 2}, {"RopePull", 36, 2}, {"FlyBuzz", 20, 2},
    {"Ignite", 32, 2}, {"PuzzleSuccess", 256, 2}, {"PuzzleFailFighter", 256, 2}, {"PuzzleFailCleric", 256, 2},
    {"PuzzleFailMage", 256, 2}, {"Earthquake", 32, 2}, {"BellRing", 32, 2, false}, {"TreeBreak", 32, 2},
    {"TreeExplode", 32, 2}, {"SuitofArmorBreak", 32, 2}, {"PoisonShroomPain", 20, 2}, {"PoisonShroomDeath", 32, 2},
    {"Ambient1", 1, 1}, {"Ambient2", 1, 1}, {"Ambient3", 1, 1}, {"Ambient4", 1, 1}, {"Ambient5", 1, 1},
    {"Ambient6", 1, 1}, {"Ambient7", 1, 1}, {"Ambient8", 1, 1}, {"Ambient9", 1, 1}, {"Ambient10", 1, 1},
    {"Ambient11", 1, 1}, {"Ambient12", 1, 1}, {"Ambient13", 1, 1}, {"Ambient14", 1, 1}, {"Ambient15", 1, 1},
    {"StartupTick", 32, 2}, {"SwitchOtherLevel", 32, 2}, {"Respawn", 32, 2}, {"KoraxVoiceGreetings", 512, 2},
    {"KoraxVoiceReady", 512, 2}, {"KoraxVoiceBlood", 512, 2}, {"KoraxVoiceGame", 512, 2}, {"KoraxVoiceBoard", 512, 2},
    {"KoraxVoiceWorship", 512, 2}, {"KoraxVoiceMaybe", 512, 2}, {"KoraxVoiceStrong", 512, 2},
    {"KoraxVoiceFace", 512, 2}, {"BatScream", 32, 2}, {"Chat", 512, 2}, {"MenuMove", 32, 2}, {"ClockTick", 32, 2},
    {"Fireball", 32, 2}, {"PuppyBeat", 30, 2}, {"MysticIncant", 32, 4},
};

using enum Thing;
constexpr Thing spawnable[] = {
    MapSpot, Centaur, Slaughtaur, GreenSerpent, Ettin, Afrit, Stalker, StalkerLeader, Reiver, BuriedReiver, Fireball,
    BlueMana, GreenMana, BootsOfSpeed, Porkalator, WingsOfWrath, DarkServant, BanishmentDevice, ChaosDevice, Bishop,
    Wendigo, Bridge, DragonskinBracers, CrystalVial, QuartzFlask, MysticUrn, KraterOfMight, Axe, Hammer, QuietusPiece1,
    QuietusPiece2, QuietusPiece3, SerpentStaff, WraithvergePiece1, WraithvergePiece2, WraithvergePiece3, FrostShards,
    BloodscourgePiece1, BloodscourgePiece2, BloodscourgePiece3, PorkShot, FallingRock1, FallingRock2, FallingRock3,
    Dirt1, Dirt2, Dirt3, Dirt4, Dirt5, Dirt6, Arrow, Dart, PoisonDart, RipperBall, GlassShard1, GlassShard2,
    GlassShard3, GlassShard4, GlassShard5, GlassShard6, GlassShard7, GlassShard8, GlassShard9, GlassShard10, Blade,
    IceShard, SmallFlame, LargeFlame, MeshArmour, FalconShield, PlatinumHelmet, AmuletOfWarding, Flechette, Torch,
    DiscOfRepulsion, CombinedMana, YoricksSkull, HeartOfDsparil, RubyPlanet, EmeraldPlanet1, EmeraldPlanet2,
    SapphirePlanet1, SapphirePlanet2, DaemonCodex, LiberOscura, SteelKey, CaveKey, AxeKey, FireKey, EmeraldKey,
    DungeonKey, SilverKey, RustedKey, HornKey, SwampKey, WaterDrip, BriefSmallFlame, SmallFlame, BriefLargeFlame,
    LargeFlame, GhostGreenSerpent, GhostBrownSerpent, GhostEttin, GhostCentaur, RaisedSpike, LoweredSpike, ReiverScrap1,
    ReiverScrap2, ReiverSizzle,
};
// clang-format on

constexpr Roles roles{
    .player = Thing::Fighter,
    .blood = Thing::Blood,
    .teleport_fog = Thing::TeleportFog,
    .teleport_destination = Thing::TeleportDestination,
    .player_standing = State::Fighter,
    .player_running = State::FighterRun1,
    .crushed_corpse = State::Gibs1,
    .teleport = Sound::Teleport,
};

}  // namespace

Tables original_tables() {
  Tables tables{.definitions = {.states = original_states(),
                                .things = original_things(),
                                .weapons = {std::begin(weapons), std::end(weapons)},
                                .sound_count = std::size(sounds),
                                .roles = roles},
                .sprite_names = {std::begin(sprites), std::end(sprites)}};
  tables.definitions.weapons.resize(static_cast<int>(Class::Count) * weapons_per_class,
                                    weapons[std::size(weapons) - 1]);
  Conventions& conventions = tables.definitions.conventions = raven::conventions;
  conventions.player_slots = max_players;
  conventions.eye_height = 48_fx;
  conventions.moves_weapons_by_axis = true;
  conventions.unclipped_charges_strike = true;
  for (const SoundRow& row : sounds) {
    tables.sounds.add({.priority = row.priority, .most_at_once = row.most_at_once});
    tables.sound_names.push_back(row.name);
  }
  return tables;
}

bool pitch_varies(SoundId sound) { return sounds[sound.index].pitch_varies; }

ThingTypeId thing_for_spawn_number(int number) {
  return number >= 0 && number < std::ssize(spawnable) ? spawnable[number] : ThingTypeId{};
}

}  // namespace mesquite::games::sector::hexen
