#include "games/sector/doom/tables/texts_table.hpp"

namespace mesquite::games::sector::doom {
namespace {

// clang-format off
constexpr DefaultText rows[] = {
    // Messages, in our own words.
    {"QUITMSG", "Leave the game?", {46, 0xb35543ba}},
    {"QUITMSG1", "The monsters were just\ngetting to know you. Leave?", {49, 0x91d4153c}},
    {"QUITMSG2", "There is ammunition left.\nStop anyway?", {50, 0xfaddaebe}},
    {"QUITMSG3", "Your desktop has no shotgun.\nGo back to it?", {50, 0xc3eb4e63}},
    {"QUITMSG4", "Call it a day?", {56, 0xd1c79a3d}},
    {"QUITMSG5", "Somewhere a secret is still unfound.\nWalk away?", {54, 0xa66f2667}},
    {"QUITMSG6", "They will say that you ran.\nRun?", {55, 0xd2266595}},
    {"QUITMSG7", "Hang up your helmet?", {34, 0x03825746}},
    {"QUITMSG8", "Hell keeps late hours.\nTurn in early?", {49, 0x5370e555}},
    {"QUITMSG9", "The barrels will not burst themselves.\nQuit?", {72, 0x8c5bf0af}},
    {"QUITMSG10", "Had enough for now?", {51, 0x6181529e}},
    {"QUITMSG11", "The imps are already celebrating.\nLet them?", {53, 0x80f05366}},
    {"QUITMSG12", "One more map would not take long.\nStop here?", {57, 0xc7a551cb}},
    {"QUITMSG13", "Nobody else is coming to save Earth.\nStill leaving?", {59, 0x6e868261}},
    {"QUITMSG14", "Put the chainsaw down and go?", {58, 0x3bb83430}},
    {"LOADNET", "Network games cannot be loaded.\n\nPress a key.", {52, 0xe8b833bf}},
    {"QLOADNET", "Quickload is off in network games.\n\nPress a key.", {51, 0x28958141}},
    {"QSAVESPOT", "There is no quicksave to load.\n\nPress a key.", {54, 0xd48a6837}},
    {"SAVEDEAD", "Start a game before saving.\n\nPress a key.", {51, 0x8998ef59}},
    {"QSPROMPT", "Replace this saved game?\n\n'%s'\n\nPress Y or N.", {52, 0x899fc0aa}},
    {"QLPROMPT", "Go back to this saved game?\n\n'%s'\n\nPress Y or N.", {61, 0xf549a2a4}},
    {"NEWGAME", "Leave the network game first.\n\nPress a key.", {65, 0xaad74e0a}},
    {"NIGHTMARE", "Monsters are faster here, and\nthey do not stay dead. Go on?\n\nPress Y or N.", {71, 0x72b4e5f2}},
    {"SWSTRING", "The shareware game has one episode.\n\nThe others come with the full game.\n\nPress a key.", {91, 0xb59cb99d}},
    {"NETEND", "A network game ends when you quit.\n\nPress a key.", {38, 0x0fcace19}},
    {"ENDGAME", "Give up this game?\n\nPress Y or N.", {53, 0xd754a3a4}},
    {"GOTARMOR", "Green armor.", {20, 0x8501df8b}},
    {"GOTMEGA", "Blue armor!", {24, 0x655e6a08}},
    {"GOTHTHBONUS", "A health bonus.", {25, 0x8901de0a}},
    {"GOTARMBONUS", "An armor bonus.", {25, 0xef78c83d}},
    {"GOTSTIM", "A stimpack.", {21, 0x9796920c}},
    {"GOTMEDINEED", "A medikit, and none too soon!", {41, 0xf7e4eb4e}},
    {"GOTMEDIKIT", "A medikit.", {20, 0x1bf76519}},
    {"GOTSUPER", "A soulsphere!", {12, 0x25066a20}},
    {"GOTBLUECARD", "The blue keycard.", {25, 0xaa9f407c}},
    {"GOTYELWCARD", "The yellow keycard.", {27, 0xb60c3a66}},
    {"GOTREDCARD", "The red keycard.", {24, 0x6d5926ca}},
    {"GOTBLUESKUL", "The blue skull key.", {27, 0xd794334d}},
    {"GOTYELWSKUL", "The yellow skull key.", {29, 0x2aea594d}},
    {"GOTREDSKULL", "The red skull key.", {26, 0xf551e392}},
    {"GOTCLIP", "A clip.", {17, 0xa871a249}},
    {"GOTCLIPBOX", "A box of bullets.", {27, 0x82707698}},
    {"GOTROCKET", "A rocket.", {19, 0x94ac10b3}},
    {"GOTROCKBOX", "A box of rockets.", {27, 0x7e13eaf6}},
    {"GOTCELL", "An energy cell.", {25, 0xaefee16b}},
    {"GOTCELLBOX", "A pack of energy cells.", {30, 0x06df9e3b}},
    {"GOTSHELLS", "Shotgun shells.", {27, 0xa2332a97}},
    {"GOTSHELLBOX", "A box of shells.", {34, 0x3b433d7e}},
    {"GOTBACKPACK", "A backpack: room for more ammo!", {34, 0x66ca7aab}},
    {"GOTBFG9000", "The BFG9000 is yours!", {30, 0xf071b455}},
    {"GOTCHAINGUN", "The chaingun is yours!", {21, 0xf8db5ce0}},
    {"GOTCHAINSAW", "The chainsaw is yours!", {28, 0xff8908b2}},
    {"GOTLAUNCHER", "The rocket launcher is yours!", {28, 0xec1cb74d}},
    {"GOTPLASMA", "The plasma rifle is yours!", {23, 0x6d904d73}},
    {"GOTSHOTGUN", "The shotgun is yours!", {20, 0x7ec87575}},
    {"GOTSHOTGUN2", "The super shotgun is yours!", {26, 0x1086afed}},
    {"PD_BLUEO", "This works only with the blue key.", {43, 0xb8a918b9}},
    {"PD_REDO", "This works only with the red key.", {42, 0xe5caa39e}},
    {"PD_YELLOWO", "This works only with the yellow key.", {45, 0xab3fe0d2}},
    {"PD_BLUEK", "Locked: find the blue key.", {37, 0xecd8f263}},
    {"PD_REDK", "Locked: find the red key.", {36, 0xbf5337bd}},
    {"PD_YELLOWK", "Locked: find the yellow key.", {39, 0x1e84f858}},
    {"STSTR_NOMUS", "No such music", {20, 0x5887f923}},
    {"STSTR_DQDON", "God mode on", {22, 0x3ee321df}},
    {"STSTR_DQDOFF", "God mode off", {23, 0x9336ad44}},
    {"STSTR_KFAADDED", "Weapons, ammo and keys added", {21, 0xaae68aef}},
    {"STSTR_FAADDED", "Weapons and ammo added", {20, 0x101de0e0}},
    {"STSTR_BEHOLD", "Choose a power-up: V, S, I, R, A or L", {45, 0xb85c0858}},
    {"STSTR_CHOPPERS", "Chainsaw added", {21, 0x5260548f}},

    // Stories, in our own words. A line holds about 38 letters.
    {"E1TEXT",
     "The two barons are down, and Phobos is\nquiet. No shuttle comes.\n\nThe only way out of the anomaly was\n"
     "the gate, and the gate led into the\ndark. You wake under another sky, in a\n"
     "base that went missing with its whole\nmoon.\n\nThis is Deimos. Get up.",
     {440, 0x39f4f653}},
    {"E2TEXT",
     "The cyberdemon's hooves are all that\nis left of it. From the top of its\n"
     "tower you can see where the lost moon\nhas been all this time.\n\nThe red plain turning far below is\n"
     "Hell.\n\nYou check your straps and start the\nlong climb down.",
     {466, 0x6166362a}},
    {"E3TEXT",
     "The mind behind the invasion lies in a\nheap of legs and wiring. Hell has\n"
     "nothing bigger to send, and it lets\nyou go.\n\nYou step through to grass and clean\n"
     "air. Then you smell the smoke.\n\nYou were not the first to use this\ndoor.",
     {492, 0x9421918c}},
    {"E4TEXT",
     "Another spider, another wreck. The\nrearguard that was left to hold you is\n"
     "finished, and a small friend is\navenged.\n\nBut it held you long enough. The main\n"
     "army is already in Earth's cities.\n\nYou reload as you walk.",
     {503, 0xf6e8fd7d}},
    {"C1TEXT",
     "The starport is nearly yours, but the\nwalls have begun to change. Steel\n"
     "gives way to old stone that no one\nbuilt.\n\nWhatever keeps the last ships on the\n"
     "ground is at the middle of it.\n\nYou go in.",
     {405, 0x420da7f8}},
    {"C2TEXT",
     "The barrier drops and the ships climb\naway, with everyone who is left on\nboard. Everyone but you.\n\n"
     "You have earned a rest, and you get a\nminute of one before the radio speaks.\n"
     "From orbit they can see where the\nmonsters come through.\n\nYou know the streets. You grew up\nthere.",
     {617, 0xed0f73be}},
    {"C3TEXT",
     "The gate stands open in the ruins of\nthe city. You have walked all round\n"
     "it, and there is no switch on this\nside.\n\nThat leaves the other side.",
     {312, 0xec203b58}},
    {"C4TEXT",
     "The last rocket goes in, and the face\nin the wall comes apart. Its death\n"
     "shakes Hell to the foundations.\n\nNothing more will come through. Far\n"
     "above, the ships are turning round.\n\nThere is a planet to put back\n"
     "together, and it is a long walk home.",
     {494, 0x4cb2b626}},
    {"C5TEXT",
     "That was not the usual exit.\n\nBlue stone, square rooms, shouting\n"
     "guards: you have fallen into an older\nwar.",
     {164, 0xf539f829}},
    {"C6TEXT",
     "A secret inside a secret.\n\nFew get this far. Something large is\nwaiting to ask how you did.",
     {92, 0xd7179541}},
    {"P1TEXT",
     "The guardian is dead, but the\naccelerator that it stole is not here.\n"
     "Only its mountings are left, and drag\nmarks leading further in.\n\nYou follow them.",
     {433, 0xda2918b4}},
    {"P2TEXT",
     "The maze is silent, and its hunters\nwill raise no one again.\n\nAhead are the laboratories, and the\n"
     "prototype.",
     {193, 0x819090ce}},
    {"P3TEXT",
     "You have broken every machine that\nthey took, and still they come.\n"
     "Someone is holding the last gate open\nfrom below.\n\nYou go down to have a word.",
     {328, 0x4803548c}},
    {"P4TEXT",
     "The gatekeeper falls, and its gate\nfolds shut like a fist. Whatever was\n"
     "waiting in line behind it will wait\nfor ever.\n\nYou leave your weapons loaded, all the\n"
     "same, and go home.",
     {460, 0xe61f4b56}},
    {"P5TEXT",
     "You have found a den that is on no\nmap.\n\nListen. Those are hooves.",
     {159, 0x0565f2ef}},
    {"P6TEXT",
     "This is where they keep the rest of\nthe army.\n\nAll of it.",
     {106, 0x636aa548}},
    {"T1TEXT",
     "The laboratories are clear. You had\nfriends in them this morning.\n\n"
     "The ship that brought the horde still\nhangs over the moon, and the base's\n"
     "lower levels are full of its cargo.\n\nYou take the lift down.",
     {389, 0x04036997}},
    {"T2TEXT",
     "Beyond the stores, something heavy is\npacing up and down. It has heard the\n"
     "shooting, and it is not leaving.\n\nYou count your rockets twice.",
     {310, 0xcaf93316}},
    {"T3TEXT",
     "The base is behind you. The ground\nahead is warm, and was never part of\nthis moon.\n\n"
     "They have brought their own country\nwith them. You cross the border.",
     {309, 0x88942975}},
    {"T4TEXT",
     "The thing that spat out an army chokes\non its last mouthful. One by one, the\nfires go out.\n\n"
     "You sit down among the wreckage and\nstart on your report. Nobody is going\nto believe it.",
     {385, 0x7e42cfaa}},
    {"T5TEXT",
     "Sand, and a tomb older than the base.\n\nIts owner is still at home.",
     {173, 0x11a670e7}},
    {"T6TEXT",
     "Sun, sea and a quiet shore.\n\nIt seems that others have booked it\ntoo.",
     {353, 0x64399d97}},

    // Labels, the cast and backgrounds.
    {"MSGOFF", "Messages OFF"}, {"MSGON", "Messages ON"}, {"DETAILHI", "High detail"}, {"DETAILLO", "Low detail"},
    {"GAMMALVL0", "Gamma correction OFF"}, {"GAMMALVL1", "Gamma correction level 1"},
    {"GAMMALVL2", "Gamma correction level 2"}, {"GAMMALVL3", "Gamma correction level 3"},
    {"GAMMALVL4", "Gamma correction level 4"}, {"EMPTYSTRING", "empty slot"}, {"GGSAVED", "game saved."},
    {"GOTINVUL", "Invulnerability!"}, {"GOTBERSERK", "Berserk!"}, {"GOTINVIS", "Partial Invisibility"},
    {"GOTSUIT", "Radiation Shielding Suit"}, {"GOTMAP", "Computer Area Map"}, {"GOTVISOR", "Light Amplification Visor"},
    {"GOTMSPHERE", "MegaSphere!"}, {"AMSTR_FOLLOWON", "Follow Mode ON"}, {"AMSTR_FOLLOWOFF", "Follow Mode OFF"},
    {"AMSTR_GRIDON", "Grid ON"}, {"AMSTR_GRIDOFF", "Grid OFF"}, {"AMSTR_MARKEDSPOT", "Marked Spot"},
    {"AMSTR_MARKSCLEARED", "All Marks Cleared"}, {"STSTR_MUS", "Music Change"}, {"STSTR_NCON", "No Clipping Mode ON"},
    {"STSTR_NCOFF", "No Clipping Mode OFF"}, {"STSTR_BEHOLDX", "Power-up Toggled"}, {"STSTR_CLEV", "Changing Level..."},
    {"CC_ZOMBIE", "ZOMBIEMAN"}, {"CC_SHOTGUN", "SHOTGUN GUY"}, {"CC_HEAVY", "HEAVY WEAPON DUDE"}, {"CC_IMP", "IMP"},
    {"CC_DEMON", "DEMON"}, {"CC_LOST", "LOST SOUL"}, {"CC_CACO", "CACODEMON"}, {"CC_HELL", "HELL KNIGHT"},
    {"CC_BARON", "BARON OF HELL"}, {"CC_ARACH", "ARACHNOTRON"}, {"CC_PAIN", "PAIN ELEMENTAL"}, {"CC_REVEN", "REVENANT"},
    {"CC_MANCU", "MANCUBUS"}, {"CC_ARCH", "ARCH-VILE"}, {"CC_SPIDER", "THE SPIDER MASTERMIND"},
    {"CC_CYBER", "THE CYBERDEMON"}, {"CC_HERO", "OUR HERO"}, {"BGFLATE1", "FLOOR4_8"}, {"BGFLATE2", "SFLR6_1"},
    {"BGFLATE3", "MFLR8_4"}, {"BGFLATE4", "MFLR8_3"}, {"BGFLAT06", "SLIME16"}, {"BGFLAT11", "RROCK14"},
    {"BGFLAT20", "RROCK07"}, {"BGFLAT30", "RROCK17"}, {"BGFLAT15", "RROCK13"}, {"BGFLAT31", "RROCK19"},
    {"BGCASTCALL", "BOSSBACK"},

    {"CHEAT_IDMUS", "idmus"}, {"CHEAT_IDCHOPPERS", "idchoppers"}, {"CHEAT_IDDQD", "iddqd"}, {"CHEAT_IDKFA", "idkfa"},
    {"CHEAT_IDFA", "idfa"}, {"CHEAT_IDSPISPOPD", "idspispopd"}, {"CHEAT_IDCLIP", "idclip"},
    {"CHEAT_IDBEHOLDV", "idbeholdv"}, {"CHEAT_IDBEHOLDS", "idbeholds"}, {"CHEAT_IDBEHOLDI", "idbeholdi"},
    {"CHEAT_IDBEHOLDR", "idbeholdr"}, {"CHEAT_IDBEHOLDA", "idbeholda"}, {"CHEAT_IDBEHOLDL", "idbeholdl"},
    {"CHEAT_IDBEHOLD", "idbehold"}, {"CHEAT_IDCLEV", "idclev"}, {"CHEAT_IDMYPOS", "idmypos"}, {"CHEAT_IDDT", "iddt"},

    // Maps: Doom, Doom II, Plutonia and TNT.
    {"HUSTR_E1M1", "E1M1: Hangar"}, {"HUSTR_E1M2", "E1M2: Nuclear Plant"}, {"HUSTR_E1M3", "E1M3: Toxin Refinery"},
    {"HUSTR_E1M4", "E1M4: Command Control"}, {"HUSTR_E1M5", "E1M5: Phobos Lab"},
    {"HUSTR_E1M6", "E1M6: Central Processing"}, {"HUSTR_E1M7", "E1M7: Computer Station"},
    {"HUSTR_E1M8", "E1M8: Phobos Anomaly"}, {"HUSTR_E1M9", "E1M9: Military Base"},
    {"HUSTR_E2M1", "E2M1: Deimos Anomaly"}, {"HUSTR_E2M2", "E2M2: Containment Area"}, {"HUSTR_E2M3", "E2M3: Refinery"},
    {"HUSTR_E2M4", "E2M4: Deimos Lab"}, {"HUSTR_E2M5", "E2M5: Command Center"},
    {"HUSTR_E2M6", "E2M6: Halls of the Damned"}, {"HUSTR_E2M7", "E2M7: Spawning Vats"},
    {"HUSTR_E2M8", "E2M8: Tower of Babel"}, {"HUSTR_E2M9", "E2M9: Fortress of Mystery"},
    {"HUSTR_E3M1", "E3M1: Hell Keep"}, {"HUSTR_E3M2", "E3M2: Slough of Despair"}, {"HUSTR_E3M3", "E3M3: Pandemonium"},
    {"HUSTR_E3M4", "E3M4: House of Pain"}, {"HUSTR_E3M5", "E3M5: Unholy Cathedral"}, {"HUSTR_E3M6", "E3M6: Mt. Erebus"},
    {"HUSTR_E3M7", "E3M7: Limbo"}, {"HUSTR_E3M8", "E3M8: Dis"}, {"HUSTR_E3M9", "E3M9: Warrens"},
    {"HUSTR_E4M1", "E4M1: Hell Beneath"}, {"HUSTR_E4M2", "E4M2: Perfect Hatred"},
    {"HUSTR_E4M3", "E4M3: Sever The Wicked"}, {"HUSTR_E4M4", "E4M4: Unruly Evil"},
    {"HUSTR_E4M5", "E4M5: They Will Repent"}, {"HUSTR_E4M6", "E4M6: Against Thee Wickedly"},
    {"HUSTR_E4M7", "E4M7: And Hell Followed"}, {"HUSTR_E4M8", "E4M8: Unto The Cruel"}, {"HUSTR_E4M9", "E4M9: Fear"},

    {"HUSTR_1", "level 1: entryway"}, {"HUSTR_2", "level 2: underhalls"}, {"HUSTR_3", "level 3: the gantlet"},
    {"HUSTR_4", "level 4: the focus"}, {"HUSTR_5", "level 5: the waste tunnels"}, {"HUSTR_6", "level 6: the crusher"},
    {"HUSTR_7", "level 7: dead simple"}, {"HUSTR_8", "level 8: tricks and traps"}, {"HUSTR_9", "level 9: the pit"},
    {"HUSTR_10", "level 10: refueling base"}, {"HUSTR_11", "level 11: 'o' of destruction!"},
    {"HUSTR_12", "level 12: the factory"}, {"HUSTR_13", "level 13: downtown"},
    {"HUSTR_14", "level 14: the inmost dens"}, {"HUSTR_15", "level 15: industrial zone"},
    {"HUSTR_16", "level 16: suburbs"}, {"HUSTR_17", "level 17: tenements"}, {"HUSTR_18", "level 18: the courtyard"},
    {"HUSTR_19", "level 19: the citadel"}, {"HUSTR_20", "level 20: gotcha!"}, {"HUSTR_21", "level 21: nirvana"},
    {"HUSTR_22", "level 22: the catacombs"}, {"HUSTR_23", "level 23: barrels o' fun"},
    {"HUSTR_24", "level 24: the chasm"}, {"HUSTR_25", "level 25: bloodfalls"},
    {"HUSTR_26", "level 26: the abandoned mines"}, {"HUSTR_27", "level 27: monster condo"},
    {"HUSTR_28", "level 28: the spirit world"}, {"HUSTR_29", "level 29: the living end"},
    {"HUSTR_30", "level 30: icon of sin"}, {"HUSTR_31", "level 31: wolfenstein"}, {"HUSTR_32", "level 32: grosse"},

    {"PHUSTR_1", "level 1: congo"}, {"PHUSTR_2", "level 2: well of souls"}, {"PHUSTR_3", "level 3: aztec"},
    {"PHUSTR_4", "level 4: caged"}, {"PHUSTR_5", "level 5: ghost town"}, {"PHUSTR_6", "level 6: baron's lair"},
    {"PHUSTR_7", "level 7: caughtyard"}, {"PHUSTR_8", "level 8: realm"}, {"PHUSTR_9", "level 9: abattoire"},
    {"PHUSTR_10", "level 10: onslaught"}, {"PHUSTR_11", "level 11: hunted"}, {"PHUSTR_12", "level 12: speed"},
    {"PHUSTR_13", "level 13: the crypt"}, {"PHUSTR_14", "level 14: genesis"}, {"PHUSTR_15", "level 15: the twilight"},
    {"PHUSTR_16", "level 16: the omen"}, {"PHUSTR_17", "level 17: compound"}, {"PHUSTR_18", "level 18: neurosphere"},
    {"PHUSTR_19", "level 19: nme"}, {"PHUSTR_20", "level 20: the death domain"}, {"PHUSTR_21", "level 21: slayer"},
    {"PHUSTR_22", "level 22: impossible mission"}, {"PHUSTR_23", "level 23: tombstone"},
    {"PHUSTR_24", "level 24: the final frontier"}, {"PHUSTR_25", "level 25: the temple of darkness"},
    {"PHUSTR_26", "level 26: bunker"}, {"PHUSTR_27", "level 27: anti-christ"}, {"PHUSTR_28", "level 28: the sewers"},
    {"PHUSTR_29", "level 29: odyssey of noises"}, {"PHUSTR_30", "level 30: the gateway of hell"},
    {"PHUSTR_31", "level 31: cyberden"}, {"PHUSTR_32", "level 32: go 2 it"},

    {"THUSTR_1", "level 1: system control"}, {"THUSTR_2", "level 2: human bbq"}, {"THUSTR_3", "level 3: power control"},
    {"THUSTR_4", "level 4: wormhole"}, {"THUSTR_5", "level 5: hanger"}, {"THUSTR_6", "level 6: open season"},
    {"THUSTR_7", "level 7: prison"}, {"THUSTR_8", "level 8: metal"}, {"THUSTR_9", "level 9: stronghold"},
    {"THUSTR_10", "level 10: redemption"}, {"THUSTR_11", "level 11: storage facility"},
    {"THUSTR_12", "level 12: crater"}, {"THUSTR_13", "level 13: nukage processing"},
    {"THUSTR_14", "level 14: steel works"}, {"THUSTR_15", "level 15: dead zone"},
    {"THUSTR_16", "level 16: deepest reaches"}, {"THUSTR_17", "level 17: processing area"},
    {"THUSTR_18", "level 18: mill"}, {"THUSTR_19", "level 19: shipping/respawning"},
    {"THUSTR_20", "level 20: central processing"}, {"THUSTR_21", "level 21: administration center"},
    {"THUSTR_22", "level 22: habitat"}, {"THUSTR_23", "level 23: lunar mining project"},
    {"THUSTR_24", "level 24: quarry"}, {"THUSTR_25", "level 25: baron's den"}, {"THUSTR_26", "level 26: ballistyx"},
    {"THUSTR_27", "level 27: mount pain"}, {"THUSTR_28", "level 28: heck"}, {"THUSTR_29", "level 29: river styx"},
    {"THUSTR_30", "level 30: last call"}, {"THUSTR_31", "level 31: pharaoh"}, {"THUSTR_32", "level 32: caribbean"},
};
// clang-format on

}  // namespace

std::span<const DefaultText> default_texts() { return rows; }

}  // namespace mesquite::games::sector::doom
