// Names for the rows of Heretic's tables. The order is the original's, since demos and traces go by number.
#pragma once

#include <cstdint>

#include "games/sector/definitions.hpp"

namespace mesquite::games::sector::heretic {

inline constexpr int player_count = 4;
inline constexpr int weapon_count = 9;
inline constexpr int ammo_count = 6;
inline constexpr int artifact_count = 11;

// clang-format off
enum class Weapon : std::uint8_t {
  Staff, Wand, Crossbow, DragonClaw, Hellstaff, PhoenixRod, Firemace, Gauntlets, Beak,
};
WeaponId id_named_by(Weapon);

enum class Ammo : std::uint8_t {
  Crystals, Arrows, ClawOrbs, Runes, FlameOrbs, Spheres,
};
AmmoId id_named_by(Ammo);

enum class Key : std::uint8_t {
  Yellow, Green, Blue,
};
KeyId id_named_by(Key);

enum class Power : std::uint8_t {
  Invulnerability, Invisibility, Map, Torch, Tome, Flight,
};
PowerId id_named_by(Power);

enum class Artifact : std::uint8_t {
  None, Ring, Shadowsphere, QuartzFlask, MysticUrn, Tome, Torch, TimeBomb, Ovum, Wings, ChaosDevice,
};

enum class Thing : std::uint16_t {
  CrystalVial, SilverShield, EnchantedShield, BagOfHolding, MapScroll, Shadowsphere, QuartzFlask, Wings, Ring, Tome,
  Ovum, OvumShot, MysticUrn, Torch, TimeBomb, LitBomb, ChaosDevice, Pod, PodGoo, PodGenerator, Splash, SplashBase,
  LavaSplash, LavaSmoke, SludgeChunk, SludgeSplash, HangingSkull70, HangingSkull60, HangingSkull45, HangingSkull35,
  Chandelier, SerpentTorch, SmallPillar, SmallStalagmite, LargeStalagmite, SmallStalactite, LargeStalactite, Brazier,
  Barrel, BrownPillar, Moss1, Moss2, WallTorch, HangingCorpse, BlueStatue, GreenStatue, YellowStatue, StatueOrb,
  Volcano, VolcanoBall, VolcanoSpark, GlitterSource, ExitGlitterSource, Glitter, ExitGlitter, TeleportFog,
  TeleportDestination, StaffPuff, PoweredStaffPuff, BeakPuff, Gauntlets, GauntletPuff, PoweredGauntletPuff, DragonClaw,
  ClawShot, ClawSmoke, Ripper, ClawPuff, ClawHit, Firemace, MaceBall, HeavyMaceBall, MaceBallFragment, DeathBall,
  Hellstaff, HellstaffShot, StormShot, Rain1, Rain2, Rain3, Rain4, UnusedWandShot, WandShot, WandPuff, PoweredWandPuff,
  PhoenixRod, PhoenixShot, UnusedPhoenixShot, PhoenixPuff, PhoenixFlame, Crossbow, Bolt, PoweredBolt, SideBolt,
  BoltSpark, Blood, BloodSplatter, Player, BloodySkull, ChickenPlayer, Chicken, Feather, Golem, Nitrogolem, GolemGhost,
  NitrogolemGhost, GolemSoul, NitrogolemShot, Weredragon, WeredragonShot, UnusedBurnBall, UnusedBrightBurnBall,
  WeredragonSmoke, Ophidian, OphidianShot, OphidianBigShot, IronLich, IceBall, IceShard, LichFire, Whirlwind, Sabreclaw,
  Disciple, DiscipleShot, Gargoyle, FireGargoyle, GargoyleChunk1, GargoyleChunk2, GargoyleShot, Warrior, WarriorGhost,
  GreenAxe, RedAxe, Serpent, SerpentShot, Dsparil, DsparilShot, DsparilSpark, DiscipleSeed, DsparilFade, Maulotaur,
  MaulotaurShot, FloorFire, FloorFlame, GreenKey, BlueKey, YellowKey, WandCrystal, CrystalGeode, MaceSpheres,
  PileOfSpheres, Arrows, Quiver, LesserRunes, GreaterRunes, FlameOrb, InfernoOrb, ClawOrb, EnergyOrb, WindSound,
  WaterfallSound,
};
ThingTypeId id_named_by(Thing);

enum class Sound : std::uint16_t {
  None, Gldhit, Gntful, Gnthit, Gntpow, Gntact, Gntuse, Phosht, Phohit, Phopow, Lobsht, Lobhit, Lobpow, Hrnsht, Hrnhit,
  Hrnpow, Ramphit, Ramrain, Bowsht, Stfhit, Stfpow, Stfcrk, Impsit, Impat1, Impat2, Impdth, Impact, Imppai, Mumsit,
  Mumat1, Mumat2, Mumdth, Mumact, Mumpai, Mumhed, Bstsit, Bstatk, Bstdth, Bstact, Bstpai, Clksit, Clkatk, Clkdth,
  Clkact, Clkpai, Snksit, Snkatk, Snkdth, Snkact, Snkpai, Kgtsit, Kgtatk, Kgtat2, Kgtdth, Kgtact, Kgtpai, Wizsit,
  Wizatk, Wizdth, Wizact, Wizpai, Minsit, Minat1, Minat2, Minat3, Mindth, Minact, Minpai, Hedsit, Hedat1, Hedat2,
  Hedat3, Heddth, Hedact, Hedpai, Sorzap, Sorrise, Sorsit, Soratk, Soract, Sorpai, Sordsph, Sordexp, Sordbon, Sbtsit,
  Sbtatk, Sbtdth, Sbtact, Sbtpai, Plroof, Plrpai, Plrdth, Gibdth, Plrwdth, Plrcdth, Itemup, Wpnup, Telept, Doropn,
  Dorcls, Dormov, Artiup, Switch, Pstart, Pstop, Stnmov, Chicpai, Chicatk, Chicdth, Chicact, Chicpk1, Chicpk2, Chicpk3,
  Keyup, Ripslop, Newpod, Podexp, Bounce, Volsht, Volhit, Burn, Splash, Gloop, Respawn, Blssht, Blshit, Chat, Artiuse,
  Gfrag, Waterfl, Wind, Amb1, Amb2, Amb3, Amb4, Amb5, Amb6, Amb7, Amb8, Amb9, Amb10, Amb11,
};
SoundId id_named_by(Sound);

enum class Sprite : std::uint16_t {
  Impx, Aclo, Ptn1, Shld, Shd2, Bagh, Spmp, Invs, Ptn2, Soar, Invu, Pwbk, Eggc, Eggm, Fx01, Sphl, Trch, Fbmb, Xpl1,
  Atlp, Ppod, Amg1, Spsh, Lvas, Sldg, Skh1, Skh2, Skh3, Skh4, Chdl, Srtc, Smpl, Stgs, Stgl, Stcs, Stcl, Kfr1, Barl,
  Brpl, Mos1, Mos2, Wtrh, Hcor, Kgz1, Kgzb, Kgzg, Kgzy, Vlco, Vfbl, Vtfb, Sffi, Tglt, Tele, Stff, Puf3, Puf4, Beak,
  Wgnt, Gaun, Puf1, Wbls, Blsr, Fx18, Fx17, Wmce, Mace, Fx02, Wskl, Hrod, Fx00, Fx20, Fx21, Fx22, Fx23, Gwnd, Puf2,
  Wphx, Phnx, Fx04, Fx08, Fx09, Wbow, Crbw, Fx03, Blod, Play, Fdth, Bskl, Chkn, Mumm, Fx15, Beas, Frb1, Snke, Snfx,
  Head, Fx05, Fx06, Fx07, Clnk, Wzrd, Fx11, Fx10, Knig, Spax, Raxe, Srcr, Fx14, Sor2, Sdth, Fx16, Mntr, Fx12, Fx13,
  Akyy, Bkyy, Ckyy, Amg2, Amm1, Amm2, Amc1, Amc2, Ams1, Ams2, Amp1, Amp2, Amb1, Amb2,
};
SpriteId id_named_by(Sprite);

enum class State : std::uint16_t {
  Null, Freetargmobj, ItemPtn1_1, ItemPtn1_2, ItemPtn1_3, ItemShld1, ItemShd2_1, ItemBagh1, ItemSpmp1, Hidespecial1,
  Hidespecial2, Hidespecial3, Hidespecial4, Hidespecial5, Hidespecial6, Hidespecial7, Hidespecial8, Hidespecial9,
  Hidespecial10, Hidespecial11, Dormantarti1, Dormantarti2, Dormantarti3, Dormantarti4, Dormantarti5, Dormantarti6,
  Dormantarti7, Dormantarti8, Dormantarti9, Dormantarti10, Dormantarti11, Dormantarti12, Dormantarti13, Dormantarti14,
  Dormantarti15, Dormantarti16, Dormantarti17, Dormantarti18, Dormantarti19, Dormantarti20, Dormantarti21, Deadarti1,
  Deadarti2, Deadarti3, Deadarti4, Deadarti5, Deadarti6, Deadarti7, Deadarti8, Deadarti9, Deadarti10, ArtiInvs1,
  ArtiPtn2_1, ArtiPtn2_2, ArtiPtn2_3, ArtiSoar1, ArtiSoar2, ArtiSoar3, ArtiSoar4, ArtiInvu1, ArtiInvu2, ArtiInvu3,
  ArtiInvu4, ArtiPwbk1, ArtiEggc1, ArtiEggc2, ArtiEggc3, ArtiEggc4, Eggfx1, Eggfx2, Eggfx3, Eggfx4, Eggfx5, Eggfxi1_1,
  Eggfxi1_2, Eggfxi1_3, Eggfxi1_4, ArtiSphl1, ArtiTrch1, ArtiTrch2, ArtiTrch3, ArtiFbmb1, Firebomb1, Firebomb2,
  Firebomb3, Firebomb4, Firebomb5, Firebomb6, Firebomb7, Firebomb8, Firebomb9, Firebomb10, Firebomb11, ArtiAtlp1,
  ArtiAtlp2, ArtiAtlp3, ArtiAtlp4, PodWait1, PodPain1, PodDie1, PodDie2, PodDie3, PodDie4, PodGrow1, PodGrow2, PodGrow3,
  PodGrow4, PodGrow5, PodGrow6, PodGrow7, PodGrow8, Podgoo1, Podgoo2, Podgoox, Podgenerator, Splash1, Splash2, Splash3,
  Splash4, Splashx, Splashbase1, Splashbase2, Splashbase3, Splashbase4, Splashbase5, Splashbase6, Splashbase7,
  Lavasplash1, Lavasplash2, Lavasplash3, Lavasplash4, Lavasplash5, Lavasplash6, Lavasmoke1, Lavasmoke2, Lavasmoke3,
  Lavasmoke4, Lavasmoke5, Sludgechunk1, Sludgechunk2, Sludgechunk3, Sludgechunk4, Sludgechunkx, Sludgesplash1,
  Sludgesplash2, Sludgesplash3, Sludgesplash4, Skullhang70_1, Skullhang60_1, Skullhang45_1, Skullhang35_1, Chandelier1,
  Chandelier2, Chandelier3, Serptorch1, Serptorch2, Serptorch3, Smallpillar, Stalagmitesmall, Stalagmitelarge,
  Stalactitesmall, Stalactitelarge, Firebrazier1, Firebrazier2, Firebrazier3, Firebrazier4, Firebrazier5, Firebrazier6,
  Firebrazier7, Firebrazier8, Barrel, Brpillar, Moss1, Moss2, Walltorch1, Walltorch2, Walltorch3, Hangingcorpse,
  Keygizmo1, Keygizmo2, Keygizmo3, KgzStart, KgzBluefloat1, KgzGreenfloat1, KgzYellowfloat1, Volcano1, Volcano2,
  Volcano3, Volcano4, Volcano5, Volcano6, Volcano7, Volcano8, Volcano9, Volcanoball1, Volcanoball2, Volcanoballx1,
  Volcanoballx2, Volcanoballx3, Volcanoballx4, Volcanoballx5, Volcanoballx6, Volcanotball1, Volcanotball2,
  Volcanotballx1, Volcanotballx2, Volcanotballx3, Volcanotballx4, Volcanotballx5, Volcanotballx6, Volcanotballx7,
  Teleglitgen1, Teleglitgen2, Teleglitter1_1, Teleglitter1_2, Teleglitter1_3, Teleglitter1_4, Teleglitter1_5,
  Teleglitter2_1, Teleglitter2_2, Teleglitter2_3, Teleglitter2_4, Teleglitter2_5, Tfog1, Tfog2, Tfog3, Tfog4, Tfog5,
  Tfog6, Tfog7, Tfog8, Tfog9, Tfog10, Tfog11, Tfog12, Tfog13, Lightdone, Staffready, Staffdown, Staffup, Staffready2_1,
  Staffready2_2, Staffready2_3, Staffdown2, Staffup2, Staffatk1_1, Staffatk1_2, Staffatk1_3, Staffatk2_1, Staffatk2_2,
  Staffatk2_3, Staffpuff1, Staffpuff2, Staffpuff3, Staffpuff4, Staffpuff2_1, Staffpuff2_2, Staffpuff2_3, Staffpuff2_4,
  Staffpuff2_5, Staffpuff2_6, Beakready, Beakdown, Beakup, Beakatk1_1, Beakatk2_1, Wgnt, Gauntletready, Gauntletdown,
  Gauntletup, Gauntletready2_1, Gauntletready2_2, Gauntletready2_3, Gauntletdown2, Gauntletup2, Gauntletatk1_1,
  Gauntletatk1_2, Gauntletatk1_3, Gauntletatk1_4, Gauntletatk1_5, Gauntletatk1_6, Gauntletatk1_7, Gauntletatk2_1,
  Gauntletatk2_2, Gauntletatk2_3, Gauntletatk2_4, Gauntletatk2_5, Gauntletatk2_6, Gauntletatk2_7, Gauntletpuff1_1,
  Gauntletpuff1_2, Gauntletpuff1_3, Gauntletpuff1_4, Gauntletpuff2_1, Gauntletpuff2_2, Gauntletpuff2_3, Gauntletpuff2_4,
  Blsr, Blasterready, Blasterdown, Blasterup, Blasteratk1_1, Blasteratk1_2, Blasteratk1_3, Blasteratk1_4, Blasteratk1_5,
  Blasteratk1_6, Blasteratk2_1, Blasteratk2_2, Blasteratk2_3, Blasteratk2_4, Blasteratk2_5, Blasteratk2_6, Blasterfx1_1,
  Blasterfxi1_1, Blasterfxi1_2, Blasterfxi1_3, Blasterfxi1_4, Blasterfxi1_5, Blasterfxi1_6, Blasterfxi1_7,
  Blastersmoke1, Blastersmoke2, Blastersmoke3, Blastersmoke4, Blastersmoke5, Ripper1, Ripper2, Ripperx1, Ripperx2,
  Ripperx3, Ripperx4, Ripperx5, Blasterpuff1_1, Blasterpuff1_2, Blasterpuff1_3, Blasterpuff1_4, Blasterpuff1_5,
  Blasterpuff2_1, Blasterpuff2_2, Blasterpuff2_3, Blasterpuff2_4, Blasterpuff2_5, Blasterpuff2_6, Blasterpuff2_7, Wmce,
  Maceready, Macedown, Maceup, Maceatk1_1, Maceatk1_2, Maceatk1_3, Maceatk1_4, Maceatk1_5, Maceatk1_6, Maceatk1_7,
  Maceatk1_8, Maceatk1_9, Maceatk1_10, Maceatk2_1, Maceatk2_2, Maceatk2_3, Maceatk2_4, Macefx1_1, Macefx1_2, Macefxi1_1,
  Macefxi1_2, Macefxi1_3, Macefxi1_4, Macefxi1_5, Macefx2_1, Macefx2_2, Macefxi2_1, Macefx3_1, Macefx3_2, Macefx4_1,
  Macefxi4_1, Wskl, Hornrodready, Hornroddown, Hornrodup, Hornrodatk1_1, Hornrodatk1_2, Hornrodatk1_3, Hornrodatk2_1,
  Hornrodatk2_2, Hornrodatk2_3, Hornrodatk2_4, Hornrodatk2_5, Hornrodatk2_6, Hornrodatk2_7, Hornrodatk2_8,
  Hornrodatk2_9, Hrodfx1_1, Hrodfx1_2, Hrodfxi1_1, Hrodfxi1_2, Hrodfxi1_3, Hrodfxi1_4, Hrodfxi1_5, Hrodfxi1_6,
  Hrodfx2_1, Hrodfx2_2, Hrodfx2_3, Hrodfx2_4, Hrodfxi2_1, Hrodfxi2_2, Hrodfxi2_3, Hrodfxi2_4, Hrodfxi2_5, Hrodfxi2_6,
  Hrodfxi2_7, Hrodfxi2_8, Rainplr1_1, Rainplr2_1, Rainplr3_1, Rainplr4_1, Rainplr1x1, Rainplr1x2, Rainplr1x3,
  Rainplr1x4, Rainplr1x5, Rainplr2x1, Rainplr2x2, Rainplr2x3, Rainplr2x4, Rainplr2x5, Rainplr3x1, Rainplr3x2,
  Rainplr3x3, Rainplr3x4, Rainplr3x5, Rainplr4x1, Rainplr4x2, Rainplr4x3, Rainplr4x4, Rainplr4x5, Rainairxplr1_1,
  Rainairxplr2_1, Rainairxplr3_1, Rainairxplr4_1, Rainairxplr1_2, Rainairxplr2_2, Rainairxplr3_2, Rainairxplr4_2,
  Rainairxplr1_3, Rainairxplr2_3, Rainairxplr3_3, Rainairxplr4_3, Goldwandready, Goldwanddown, Goldwandup,
  Goldwandatk1_1, Goldwandatk1_2, Goldwandatk1_3, Goldwandatk1_4, Goldwandatk2_1, Goldwandatk2_2, Goldwandatk2_3,
  Goldwandatk2_4, Gwandfx1_1, Gwandfx1_2, Gwandfxi1_1, Gwandfxi1_2, Gwandfxi1_3, Gwandfxi1_4, Gwandfx2_1, Gwandfx2_2,
  Gwandpuff1_1, Gwandpuff1_2, Gwandpuff1_3, Gwandpuff1_4, Gwandpuff1_5, Wphx, Phoenixready, Phoenixdown, Phoenixup,
  Phoenixatk1_1, Phoenixatk1_2, Phoenixatk1_3, Phoenixatk1_4, Phoenixatk1_5, Phoenixatk2_1, Phoenixatk2_2,
  Phoenixatk2_3, Phoenixatk2_4, Phoenixfx1_1, Phoenixfxi1_1, Phoenixfxi1_2, Phoenixfxi1_3, Phoenixfxi1_4, Phoenixfxi1_5,
  Phoenixfxi1_6, Phoenixfxi1_7, Phoenixfxi1_8, Phoenixfxix1, Phoenixfxix2, Phoenixfxix3, Phoenixpuff1, Phoenixpuff2,
  Phoenixpuff3, Phoenixpuff4, Phoenixpuff5, Phoenixfx2_1, Phoenixfx2_2, Phoenixfx2_3, Phoenixfx2_4, Phoenixfx2_5,
  Phoenixfx2_6, Phoenixfx2_7, Phoenixfx2_8, Phoenixfx2_9, Phoenixfx2_10, Phoenixfxi2_1, Phoenixfxi2_2, Phoenixfxi2_3,
  Phoenixfxi2_4, Phoenixfxi2_5, Wbow, Crbow1, Crbow2, Crbow3, Crbow4, Crbow5, Crbow6, Crbow7, Crbow8, Crbow9, Crbow10,
  Crbow11, Crbow12, Crbow13, Crbow14, Crbow15, Crbow16, Crbow17, Crbow18, Crbowdown, Crbowup, Crbowatk1_1, Crbowatk1_2,
  Crbowatk1_3, Crbowatk1_4, Crbowatk1_5, Crbowatk1_6, Crbowatk1_7, Crbowatk1_8, Crbowatk2_1, Crbowatk2_2, Crbowatk2_3,
  Crbowatk2_4, Crbowatk2_5, Crbowatk2_6, Crbowatk2_7, Crbowatk2_8, Crbowfx1, Crbowfxi1_1, Crbowfxi1_2, Crbowfxi1_3,
  Crbowfx2, Crbowfx3, Crbowfxi3_1, Crbowfxi3_2, Crbowfxi3_3, Crbowfx4_1, Crbowfx4_2, Blood1, Blood2, Blood3,
  Bloodsplatter1, Bloodsplatter2, Bloodsplatter3, Bloodsplatterx, Play, PlayRun1, PlayRun2, PlayRun3, PlayRun4,
  PlayAtk1, PlayAtk2, PlayPain, PlayPain2, PlayDie1, PlayDie2, PlayDie3, PlayDie4, PlayDie5, PlayDie6, PlayDie7,
  PlayDie8, PlayDie9, PlayXdie1, PlayXdie2, PlayXdie3, PlayXdie4, PlayXdie5, PlayXdie6, PlayXdie7, PlayXdie8, PlayXdie9,
  PlayFdth1, PlayFdth2, PlayFdth3, PlayFdth4, PlayFdth5, PlayFdth6, PlayFdth7, PlayFdth8, PlayFdth9, PlayFdth10,
  PlayFdth11, PlayFdth12, PlayFdth13, PlayFdth14, PlayFdth15, PlayFdth16, PlayFdth17, PlayFdth18, PlayFdth19,
  PlayFdth20, Bloodyskull1, Bloodyskull2, Bloodyskull3, Bloodyskull4, Bloodyskull5, Bloodyskullx1, Bloodyskullx2,
  Chicplay, ChicplayRun1, ChicplayRun2, ChicplayRun3, ChicplayRun4, ChicplayAtk1, ChicplayPain, ChicplayPain2,
  ChickenLook1, ChickenLook2, ChickenWalk1, ChickenWalk2, ChickenPain1, ChickenPain2, ChickenAtk1, ChickenAtk2,
  ChickenDie1, ChickenDie2, ChickenDie3, ChickenDie4, ChickenDie5, ChickenDie6, ChickenDie7, ChickenDie8, Feather1,
  Feather2, Feather3, Feather4, Feather5, Feather6, Feather7, Feather8, Featherx, MummyLook1, MummyLook2, MummyWalk1,
  MummyWalk2, MummyWalk3, MummyWalk4, MummyAtk1, MummyAtk2, MummyAtk3, MummylAtk1, MummylAtk2, MummylAtk3, MummylAtk4,
  MummylAtk5, MummylAtk6, MummyPain1, MummyPain2, MummyDie1, MummyDie2, MummyDie3, MummyDie4, MummyDie5, MummyDie6,
  MummyDie7, MummyDie8, MummySoul1, MummySoul2, MummySoul3, MummySoul4, MummySoul5, MummySoul6, MummySoul7, Mummyfx1_1,
  Mummyfx1_2, Mummyfx1_3, Mummyfx1_4, Mummyfxi1_1, Mummyfxi1_2, Mummyfxi1_3, Mummyfxi1_4, BeastLook1, BeastLook2,
  BeastWalk1, BeastWalk2, BeastWalk3, BeastWalk4, BeastWalk5, BeastWalk6, BeastAtk1, BeastAtk2, BeastPain1, BeastPain2,
  BeastDie1, BeastDie2, BeastDie3, BeastDie4, BeastDie5, BeastDie6, BeastDie7, BeastDie8, BeastDie9, BeastXdie1,
  BeastXdie2, BeastXdie3, BeastXdie4, BeastXdie5, BeastXdie6, BeastXdie7, BeastXdie8, Beastball1, Beastball2,
  Beastball3, Beastball4, Beastball5, Beastball6, Beastballx1, Beastballx2, Beastballx3, Beastballx4, Beastballx5,
  Burnball1, Burnball2, Burnball3, Burnball4, Burnball5, Burnball6, Burnball7, Burnball8, Burnballfb1, Burnballfb2,
  Burnballfb3, Burnballfb4, Burnballfb5, Burnballfb6, Burnballfb7, Burnballfb8, Puffy1, Puffy2, Puffy3, Puffy4, Puffy5,
  SnakeLook1, SnakeLook2, SnakeWalk1, SnakeWalk2, SnakeWalk3, SnakeWalk4, SnakeAtk1, SnakeAtk2, SnakeAtk3, SnakeAtk4,
  SnakeAtk5, SnakeAtk6, SnakeAtk7, SnakeAtk8, SnakeAtk9, SnakePain1, SnakePain2, SnakeDie1, SnakeDie2, SnakeDie3,
  SnakeDie4, SnakeDie5, SnakeDie6, SnakeDie7, SnakeDie8, SnakeDie9, SnakeDie10, SnakeproA1, SnakeproA2, SnakeproA3,
  SnakeproA4, SnakeproAx1, SnakeproAx2, SnakeproAx3, SnakeproAx4, SnakeproAx5, SnakeproB1, SnakeproB2, SnakeproBx1,
  SnakeproBx2, SnakeproBx3, SnakeproBx4, HeadLook, HeadFloat, HeadAtk1, HeadAtk2, HeadPain1, HeadPain2, HeadDie1,
  HeadDie2, HeadDie3, HeadDie4, HeadDie5, HeadDie6, HeadDie7, Headfx1_1, Headfx1_2, Headfx1_3, Headfxi1_1, Headfxi1_2,
  Headfxi1_3, Headfxi1_4, Headfx2_1, Headfx2_2, Headfx2_3, Headfxi2_1, Headfxi2_2, Headfxi2_3, Headfxi2_4, Headfx3_1,
  Headfx3_2, Headfx3_3, Headfx3_4, Headfx3_5, Headfx3_6, Headfxi3_1, Headfxi3_2, Headfxi3_3, Headfxi3_4, Headfx4_1,
  Headfx4_2, Headfx4_3, Headfx4_4, Headfx4_5, Headfx4_6, Headfx4_7, Headfxi4_1, Headfxi4_2, Headfxi4_3, Headfxi4_4,
  ClinkLook1, ClinkLook2, ClinkWalk1, ClinkWalk2, ClinkWalk3, ClinkWalk4, ClinkAtk1, ClinkAtk2, ClinkAtk3, ClinkPain1,
  ClinkPain2, ClinkDie1, ClinkDie2, ClinkDie3, ClinkDie4, ClinkDie5, ClinkDie6, ClinkDie7, WizardLook1, WizardLook2,
  WizardWalk1, WizardWalk2, WizardWalk3, WizardWalk4, WizardWalk5, WizardWalk6, WizardWalk7, WizardWalk8, WizardAtk1,
  WizardAtk2, WizardAtk3, WizardAtk4, WizardAtk5, WizardAtk6, WizardAtk7, WizardAtk8, WizardAtk9, WizardPain1,
  WizardPain2, WizardDie1, WizardDie2, WizardDie3, WizardDie4, WizardDie5, WizardDie6, WizardDie7, WizardDie8, Wizfx1_1,
  Wizfx1_2, Wizfxi1_1, Wizfxi1_2, Wizfxi1_3, Wizfxi1_4, Wizfxi1_5, ImpLook1, ImpLook2, ImpLook3, ImpLook4, ImpFly1,
  ImpFly2, ImpFly3, ImpFly4, ImpFly5, ImpFly6, ImpFly7, ImpFly8, ImpMeatk1, ImpMeatk2, ImpMeatk3, ImpMsatk1_1,
  ImpMsatk1_2, ImpMsatk1_3, ImpMsatk1_4, ImpMsatk1_5, ImpMsatk1_6, ImpMsatk2_1, ImpMsatk2_2, ImpMsatk2_3, ImpPain1,
  ImpPain2, ImpDie1, ImpDie2, ImpXdie1, ImpXdie2, ImpXdie3, ImpXdie4, ImpXdie5, ImpCrash1, ImpCrash2, ImpCrash3,
  ImpCrash4, ImpXcrash1, ImpXcrash2, ImpXcrash3, ImpChunka1, ImpChunka2, ImpChunka3, ImpChunkb1, ImpChunkb2, ImpChunkb3,
  Impfx1, Impfx2, Impfx3, Impfxi1, Impfxi2, Impfxi3, Impfxi4, KnightStnd1, KnightStnd2, KnightWalk1, KnightWalk2,
  KnightWalk3, KnightWalk4, KnightAtk1, KnightAtk2, KnightAtk3, KnightAtk4, KnightAtk5, KnightAtk6, KnightPain1,
  KnightPain2, KnightDie1, KnightDie2, KnightDie3, KnightDie4, KnightDie5, KnightDie6, KnightDie7, Spinaxe1, Spinaxe2,
  Spinaxe3, Spinaxex1, Spinaxex2, Spinaxex3, Redaxe1, Redaxe2, Redaxex1, Redaxex2, Redaxex3, Srcr1Look1, Srcr1Look2,
  Srcr1Walk1, Srcr1Walk2, Srcr1Walk3, Srcr1Walk4, Srcr1Pain1, Srcr1Atk1, Srcr1Atk2, Srcr1Atk3, Srcr1Atk4, Srcr1Atk5,
  Srcr1Atk6, Srcr1Atk7, Srcr1Die1, Srcr1Die2, Srcr1Die3, Srcr1Die4, Srcr1Die5, Srcr1Die6, Srcr1Die7, Srcr1Die8,
  Srcr1Die9, Srcr1Die10, Srcr1Die11, Srcr1Die12, Srcr1Die13, Srcr1Die14, Srcr1Die15, Srcr1Die16, Srcr1Die17, Srcrfx1_1,
  Srcrfx1_2, Srcrfx1_3, Srcrfxi1_1, Srcrfxi1_2, Srcrfxi1_3, Srcrfxi1_4, Srcrfxi1_5, Sor2Rise1, Sor2Rise2, Sor2Rise3,
  Sor2Rise4, Sor2Rise5, Sor2Rise6, Sor2Rise7, Sor2Look1, Sor2Look2, Sor2Walk1, Sor2Walk2, Sor2Walk3, Sor2Walk4,
  Sor2Pain1, Sor2Pain2, Sor2Atk1, Sor2Atk2, Sor2Atk3, Sor2Tele1, Sor2Tele2, Sor2Tele3, Sor2Tele4, Sor2Tele5, Sor2Tele6,
  Sor2Die1, Sor2Die2, Sor2Die3, Sor2Die4, Sor2Die5, Sor2Die6, Sor2Die7, Sor2Die8, Sor2Die9, Sor2Die10, Sor2Die11,
  Sor2Die12, Sor2Die13, Sor2Die14, Sor2Die15, Sor2fx1_1, Sor2fx1_2, Sor2fx1_3, Sor2fxi1_1, Sor2fxi1_2, Sor2fxi1_3,
  Sor2fxi1_4, Sor2fxi1_5, Sor2fxi1_6, Sor2fxspark1, Sor2fxspark2, Sor2fxspark3, Sor2fx2_1, Sor2fx2_2, Sor2fx2_3,
  Sor2fxi2_1, Sor2fxi2_2, Sor2fxi2_3, Sor2fxi2_4, Sor2fxi2_5, Sor2telefade1, Sor2telefade2, Sor2telefade3,
  Sor2telefade4, Sor2telefade5, Sor2telefade6, MntrLook1, MntrLook2, MntrWalk1, MntrWalk2, MntrWalk3, MntrWalk4,
  MntrAtk1_1, MntrAtk1_2, MntrAtk1_3, MntrAtk2_1, MntrAtk2_2, MntrAtk2_3, MntrAtk3_1, MntrAtk3_2, MntrAtk3_3,
  MntrAtk3_4, MntrAtk4_1, MntrPain1, MntrPain2, MntrDie1, MntrDie2, MntrDie3, MntrDie4, MntrDie5, MntrDie6, MntrDie7,
  MntrDie8, MntrDie9, MntrDie10, MntrDie11, MntrDie12, MntrDie13, MntrDie14, MntrDie15, Mntrfx1_1, Mntrfx1_2,
  Mntrfxi1_1, Mntrfxi1_2, Mntrfxi1_3, Mntrfxi1_4, Mntrfxi1_5, Mntrfxi1_6, Mntrfx2_1, Mntrfxi2_1, Mntrfxi2_2, Mntrfxi2_3,
  Mntrfxi2_4, Mntrfxi2_5, Mntrfx3_1, Mntrfx3_2, Mntrfx3_3, Mntrfx3_4, Mntrfx3_5, Mntrfx3_6, Mntrfx3_7, Mntrfx3_8,
  Mntrfx3_9, Akyy1, Akyy2, Akyy3, Akyy4, Akyy5, Akyy6, Akyy7, Akyy8, Akyy9, Akyy10, Bkyy1, Bkyy2, Bkyy3, Bkyy4, Bkyy5,
  Bkyy6, Bkyy7, Bkyy8, Bkyy9, Bkyy10, Ckyy1, Ckyy2, Ckyy3, Ckyy4, Ckyy5, Ckyy6, Ckyy7, Ckyy8, Ckyy9, Amg1, Amg2_1,
  Amg2_2, Amg2_3, Amm1, Amm2, Amc1, Amc2_1, Amc2_2, Amc2_3, Ams1_1, Ams1_2, Ams2_1, Ams2_2, Amp1_1, Amp1_2, Amp1_3,
  Amp2_1, Amp2_2, Amp2_3, Amb1_1, Amb1_2, Amb1_3, Amb2_1, Amb2_2, Amb2_3, SndWind, SndWaterfall,
};
StateId id_named_by(State);

// clang-format on

}  // namespace mesquite::games::sector::heretic
