#include "apps/cli/syntax/grammar.hpp"

#include <fmt/format.h>

#include "apps/cli/syntax/options.hpp"
#include "terrain/budget.hpp"

namespace mesquite::cli {
namespace {

constexpr int max_frame_rate = 240;

constexpr const char* general_help = R"(Examples:
  mesquite                                Choose among the games found
  mesquite castle.zip                     Play a mod, on the game that it needs
  mesquite -iwad doom2.wad -file x.wad -warp 7 -skill 4
  mesquite demo verify runs/              Give a verdict on every demo in a folder
  mesquite demo verify --help             A command's options and examples

Classic flags, for any command that runs a game:
  -iwad GAME  -file MOD...  -deh PATCH...  -warp [EPISODE] MAP  -skill N  -fast  -respawn  -nomonsters
  -deathmatch  -altdeath  -solo-net  -record NAME  -longtics  -playdemo DEMO  -timedemo DEMO  -demoextend
  -gameversion VERSION  -nosound  -nomusic  -window  -fullscreen  @FILE  -basedir GAME  -game MOD  +COMMAND

Exit status: 0 done, 1 the answer is no, 2 bad input or usage.)";

class Grammar {
 public:
  Grammar(CLI::App& app, Invocation& invocation) : app_(app), invocation_(invocation) {}

  void add_all() {
    app_.set_version_flag("--version", "mesquite " MESQUITE_VERSION, "Print the version");
    app_.set_help_flag("-h,--help", "Print this help");
    app_.require_subcommand(0, 1);
    add_playing();
    add_demos(*app_.add_subcommand("demo", "Verify, trace, render or bench demos"));
    add_maps(*app_.add_subcommand("map", "Run, picture or draw a map, or build its nodes"));
    add_files();
    add_code(*app_.add_subcommand("code", "Disassemble or decompile byte code"));
    add_terrain(*app_.add_subcommand("terrain", "Build a landscape with one vast texture, or fly over it"));
    app_.footer(general_help);
  }

 private:
  Options add(CLI::App& parent, const std::string& name, Command command, const std::string& summary,
              const Words& examples) {
    CLI::App& app = *parent.add_subcommand(name, summary);
    app.footer(fmt::format("Examples:\n  mesquite {}", fmt::join(examples, "\n  mesquite ")));
    app.callback([&to = invocation_, command] { to.command = command; });
    return {app, invocation_.arguments};
  }

  void add_playing() {
    Arguments& to = invocation_.arguments;
    Options options = add(app_, "play", play, "Play a game, a mod or a demo; the word may be left out",
                          {"play freedoom2 --map 7 --skill 4", "play castle.wad --watch",
                           "play doom2.wad --map 1 --record run.lmp", "play run.lmp"});
    options.game(Use::Play);
    options.text("--connect", "HOST:PORT", to.setup.server, "Join a server of any of the Quakes");
    options.text("--load", "FILE", to.play.load, "Go on from a saved game");
    options.flag("--watch", to.play.watch, "Reload the mods whenever they are saved, with the player in place");
    options.drawing("The window's size");
    options.number("--frames", to.play.frames, 1, no_limit, "Quit after showing this many");
    options.json();

    Options serving =
        add(app_, "serve", serve, "Run a server for any of the Quakes, which takes commands on standard input",
            {"serve --game quake --map e1m1 --bind 0.0.0.0", "serve --map start --coop --port 26001 +skill 2",
             "serve --game openarena --map oa_ctf2 --bots 6 +set g_gametype 4"});
    serving.game(Use::Run);
    serving.text("--bind", "ADDRESS", to.serve.hosting.address,
                 "Where to listen: 0.0.0.0 for everywhere; else this machine alone");
    serving.number("--port", to.serve.hosting.port, 0, 65535, "Else the game's usual one; 0 for any that is free");
    serving.number("--players", to.serve.hosting.player_slots, 1, no_limit, "How many may join; else 8");
    serving.number("--bots", to.serve.bots, 0, no_limit, "How many of Quake III's to add, at --skill 1 to 5; else 4");
    serving.number("--frames", to.serve.frames, 0, no_limit, "Run this many flat out, and stop");
    serving.json();

    add(app_, "games", list_games, "List the games found", {"games", "games --json"}).json();
    add(app_, "doctor", doctor, "Say what was detected, and where games were looked for", {"doctor"}).json();
  }

  void add_demos(CLI::App& group) {
    Arguments& to = invocation_.arguments;
    const auto add_demo_command = [&](const std::string& name, Command command, const std::string& summary,
                                      const Words& examples) {
      Options options = add(group, name, command, summary, examples);
      options.rest("DEMO", to.demos,
                   command == verify_demos ? "Files, folders, zips, or builtin:DEMO1" : "A file, or builtin:DEMO1");
      options.game(Use::Replay);
      options.json();
      return options;
    };

    Options verify = add_demo_command(
        "verify", verify_demos, "Play demos without drawing, and say what each achieves",
        {"demo verify runs/ --game doom2 --json", "demo verify run.lmp --mod castle.wad --against run.tsv"});
    verify.text("--against", "TRACE", to.verify.against, "Name the first tic and column that differ from this trace");
    verify.threads();

    add_demo_command("trace", trace_demo, "Print the game's state after each tic, as TSV",
                     {"demo trace builtin:DEMO1 --game freedoom2 > demo1.tsv"});

    Options render = add_demo_command("render", render_demo, "Make a video of a demo, or a picture of one tic",
                                      {"demo render run.lmp -o run.mp4 --size 1920x1080 --fps 60",
                                       "demo render builtin:DEMO1 --game freedoom2 --tic 350 --classic -o frame.png"});
    render.output("A PNG with --tic; otherwise any video that ffmpeg writes");
    render.number("--tic", to.render.tic, 0, no_limit, "The one tic to picture, numbered as in the trace")
        ->excludes(render.number("--from", to.render.from, 0, no_limit, "The video's first tic"),
                   render.number("--to", to.render.to, 0, no_limit, "Its last"),
                   render.number("--fps", to.render.frame_rate, 1, max_frame_rate, "Frames a second; else one a tic"));
    render.steps();
    render.drawing("The picture's size; else 1280x720");

    Options bench = add_demo_command("bench", bench_demo, "Time a demo, played flat out",
                                     {"demo bench run.lmp --no-draw",
                                      "demo bench builtin:DEMO1 --game freedoom2 --size 1920x1080 --threads 1 --json"});
    bench.flag("--no-draw", to.bench.no_draw, "Time the simulation alone");
    bench.flag("--rgb", to.bench.rgb, "Draw 32-bit colour, not palette indices");
    bench.number("--tics", to.bench.tics, 0, no_limit, "Stop after this many");
    bench.drawing("The picture's size; else 1280x720");
    group.footer("Example:\n  mesquite demo verify run.lmp");
  }

  void add_maps(CLI::App& group) {
    Arguments& to = invocation_.arguments;
    Options run = add(group, "run", run_map, "Run a Quake map without drawing",
                      {"map run --game quake --map e1m1 --tics 4320 --json",
                       "map run --game quake --map e1m1 --input moves.tsv --trace"});
    run.game(Use::Run);
    run.each("--at", "X,Y,Z", "Where the player starts",
             [&to](const std::string& word) { to.run.at = read_numbers<3>("--at", word, "480,-352,88"); });
    run.number("--tics", to.run.tics, 0, no_limit, "How many to run; 0 stops before the player enters");
    run.text("--input", "FILE", to.run.input, "TSV, with a row of the player's input for each tic");
    run.flag("--trace", to.run.trace, "Print the player's state after each tic");
    run.json();

    Options shot = add(group, "shot", shoot_map, "Picture a Quake map from any point",
                       {"map shot --game quake --map e1m1 --at 480,-352,110 --angles 0,90 -o e1m1.png"});
    shot.game(Use::Run);
    shot.each("--at", "X,Y,Z", "The eye",
              [&to](const std::string& word) { to.shot.eye = read_numbers<3>("--at", word, "480,-352,110"); })
        ->required();
    shot.each("--angles", "PITCH,YAW", "In degrees; positive pitch looks down", [&to](const std::string& word) {
      const auto [pitch, yaw] = read_numbers<2>("--angles", word, "10,90");
      to.shot.pitch = pitch;
      to.shot.yaw = yaw;
    });
    shot.each("--fov", "DEGREES", "Across the picture; else 90", [&to](const std::string& word) {
      to.shot.field_of_view = read_numbers<1>("--fov", word, "90", 1, 179)[0];
    });
    shot.each("--time", "SECONDS", "On the level's clock",
              [&to](const std::string& word) { to.shot.seconds = read_numbers<1>("--time", word, "3.5", 0, 3600)[0]; });
    shot.flag("--world-only", to.shot.is_world_only, "Leave out every entity");
    shot.flag("--coloured-light", to.shot.has_coloured_light, "For Quake II in software; else its light is grey");
    shot.steps();
    shot.output("A PNG");
    shot.drawing("The picture's size; else 1280x720");
    shot.json();

    Options sweep = add(group, "sweep", sweep_map, "Move boxes through a Quake map, and print what each hits",
                        {"map sweep --game openarena --map oa_dm1 queries.tsv"});
    sweep.text("QUERIES", "", to.sweep.queries, "TSV: start_x to end_z, and if wanted min_x to max_z, and mask")
        ->required();
    sweep.game(Use::Run);
    sweep.json();

    Options draw = add(group, "draw", draw_map, "Draw a map from above, with its things and secrets",
                       {"map draw --game freedoom2 --map 1 --bsp -o map01.svg",
                        "map draw --game freedoom2 --demo builtin:DEMO1 -o route.png"});
    draw.game(Use::Draw);
    draw.output("An SVG or a PNG");
    draw.flag("--bsp", to.draw.bsp, "Add the partition");
    draw.flag("--no-things", to.draw.no_things, "Leave out monsters, items and starts");
    draw.size("The most that the picture may measure; else 1600x1600");
    draw.json();

    Options nodes = add(group, "nodes", build_nodes, "Give every map in a WAD new nodes, blockmap and reject table",
                        {"map nodes castle.wad -o built.wad"});
    nodes.text("WAD", "", to.nodes.input, "The maps to build")->required();
    nodes.output("The new WAD, which may replace the old");
    nodes.flag("--no-reject", to.nodes.no_reject, "Leave the reject table empty, which is quicker");
    nodes.threads();
    nodes.json();
    group.footer("Example:\n  mesquite map nodes castle.wad -o built.wad");
  }

  void add_files() {
    Arguments& to = invocation_.arguments;
    const auto add_reader = [&](const std::string& name, Command command, const std::string& summary,
                                const Words& examples, const std::string& entry_help) {
      Options options = add(app_, name, command, summary, examples);
      options.text("FILE", "", to.study.file, "A file or folder; a path may go on into an archive")->required();
      options.rest("ENTRY", to.study.entries, entry_help);
      options.text("--game", "DATA", to.game, "Whose palette and art a mod uses; else worked out");
      options.json();
      return options;
    };
    add_reader("inspect", inspect_file, "Say what a file, or an entry in it, is and holds",
               {"inspect freedoom2.wad MAP01", "inspect pak0.pak progs/player.mdl --json"}, "An entry's name");
    Options ls =
        add_reader("ls", list_entries, "List what is in a file", {"ls freedoom2.wad", "ls mod.zip --recursive --json"},
                   "Names or patterns, such as 'D_*'; else all");
    ls.flag("-r,--recursive", to.study.recursive, "Also what is in the entries");
    ls.flag("--tsv", to.study.tsv, "Separate the columns by tabs")->excludes("--json");
    Options extract = add_reader("extract", extract_entries, "Write entries out as PNG, WAV, MIDI, glTF and text",
                                 {"extract freedoom2.wad TITLEPIC 'DS*' -o art", "extract pak0.pak --raw -o pak0"},
                                 "Names or patterns, such as 'D_*'; else all");
    extract.output("The folder to write in")->type_name("DIR");
    extract.flag("--raw", to.study.raw, "The bytes as they are");
    extract.threads();

    Options check = add(app_, "check", check_files, "List what would break a mod",
                        {"check castle.wad", "check castle.wad castle.deh --game freedoom2 --json"});
    check.rest("FILE", to.files, "A game, or mods in load order");
    check.text("--game", "DATA", to.game, "The game that they are for; else worked out");
    check.text("--map", "MAP", to.setup.map, "That map alone");
    check.flag("--strict", to.study.strict, "Status 1 for warnings too");
    check.threads();
    check.json();

    Options diff = add(app_, "diff", compare_files, "List what differs between two archives, maps or programs",
                       {"diff old.wad new.wad", "diff old.wad new.wad MAP01", "diff id1/progs.dat mod/progs.dat"});
    diff.text("A", "", to.study.file, "The earlier file")->required();
    diff.text("B", "", to.study.other, "The later one")->required();
    diff.rest("ENTRY", to.study.entries, "Compare these entries of both in detail");
    diff.json();
  }

  void add_code(CLI::App& group) {
    Arguments& to = invocation_.arguments;
    const auto add_reader = [&](const std::string& name, Command command, const std::string& summary,
                                const Words& examples) {
      Options options = add(group, name, command, summary, examples);
      options.text("FILE", "", to.study.file, "The program, or an archive that holds it")->required();
      options.rest("ENTRY", to.study.entries, "Its name in the archive, or its map's");
      options.json();
      return options;
    };
    add_reader("disasm", disassemble_code, "Print ACS, QuakeC or QVM byte code as annotated assembly",
               {"code disasm hexen.wad MAP01", "code disasm progs.dat --function player_run",
                "code disasm pak0.pk3 vm/qagame.qvm"})
        .text("--function", "NAME", to.study.function, "That function or script alone");
    add_reader("decompile", decompile_code, "Turn progs.dat into QuakeC that compiles again",
               {"code decompile progs.dat -o source", "code decompile pak0.pak -o source"})
        .output("The folder to write in")
        ->type_name("DIR");
    group.footer("Example:\n  mesquite code disasm progs.dat");
  }

  void add_terrain_building(CLI::App& group) {
    terrain::Recipe& to = invocation_.arguments.terrain.recipe;
    Options build = add(group, "build", build_terrain, "Make a terrain file, or resume making it",
                        {"terrain build --image aerial.tif --heights dem.tif -o alps.terrain",
                         "terrain build --generate 128000 -o vast.terrain"});
    const auto real = [&](const std::string& name, const std::string& kind, std::optional<double>& value, double least,
                          double most, const std::string& help) {
      return build.each(name, kind, help, [name, least, most, &value](const std::string& word) {
        value = read_numbers<1>(name, word, "2.5", least, most)[0];
      });
    };
    build.output("The terrain file");
    CLI::Option* const image = build.each("--image", "FILE", "Colours: PNG, JPEG or TIFF",
                                          [&to](const std::string& word) { to.image = word; });
    CLI::Option* const heights = build.each("--heights", "FILE", "Heights: any of those, or .r16",
                                            [&to](const std::string& word) { to.heights = word; });
    build.number("--generate", to.generated_side, 1, terrain::max_side, "Make up a landscape, this many texels a side")
        ->excludes(image, heights);
    build.number("--seed", to.seed, 0, no_limit, "Another number gives another landscape");
    real("--cell-size", "METRES", to.cell_metres, 0.005, 1e6, "From one height to the next; else the file's, or 10");
    real("--height-scale", "METRES", to.height_scale, -1e6, 1e6, "For each unit of a sample; else the file's");
    real("--no-data", "VALUE", to.no_data, -3.4e38, 3.4e38, "The sample that stands for no height");
    build.number("--raw-width", to.raw_width, 1, terrain::max_side, "Samples in a row of a .r16 that is not square");
    build.each("--sun", "BEARING,HEIGHT", "In degrees from north, and above the horizon",
               [&to](const std::string& word) {
                 const auto [bearing, elevation] = read_numbers<2>("--sun", word, "295,32", -360, 360);
                 if (elevation < 1 || elevation > 90)
                   throw DataError("--sun " + word, "its height is not from 1 to 90", "Write it as 295,32.");
                 to.sun_bearing = bearing;
                 to.sun_elevation = elevation;
               });
    build.flag("--no-shading", to.is_image_shaded, "For an image that has its shadows already");
    build.number("--quality", to.quality, 1, 100, "Of the colours, as for JPEG; else 88");
    build.threads();
    build.json();
  }

  void add_terrain(CLI::App& group) {
    using terrain::Budget;
    add_terrain_building(group);
    Arguments& to = invocation_.arguments;
    const auto add_flight = [&](Options& options, const std::string& frames_help) {
      options.number("--window", to.terrain.window, Budget::least_window, Budget::greatest_window,
                     "The most texels across each level's window");
      options.number("--memory", to.terrain.memory, Budget::least_mebibytes, Budget::most_mebibytes,
                     "MiB for all the windows; else 160");
      options.number("--frames", to.terrain.frames, 1, no_limit, frames_help);
      options.drawing("The picture's size; else 1280x720");
      options.json();
    };
    Options fly =
        add(group, "fly", fly_terrain, "Fly or walk over a terrain", {"terrain fly", "terrain fly alps.terrain"});
    fly.text("FILE", "", to.terrain.file, "Without one, a small world is made up");
    fly.flag("--fullscreen", to.terrain.fullscreen, "Fill the screen");
    add_flight(fly, "Quit after showing this many");

    Options bench = add(group, "bench", bench_terrain, "Time a fixed flight, without a window",
                        {"terrain bench alps.terrain --frames 600 --json -o last.png"});
    bench.text("FILE", "", to.terrain.file, "The terrain")->required();
    bench.text("-o,--output", "FILE", to.output, "A PNG of the last frame, with all its pages");
    bench.flag("--levels", to.terrain.tints_levels, "Tint the levels");
    bench.flag("--paced", to.terrain.is_paced, "At 60 frames a second, not flat out");
    add_flight(bench, "How many; else from edge to edge");
    group.footer("Example:\n  mesquite terrain fly");
  }

  CLI::App& app_;
  Invocation& invocation_;
};

}  // namespace

std::unique_ptr<CLI::App> make_grammar(Invocation& invocation) {
  auto app = std::make_unique<CLI::App>("Plays id Software's games from their own data files.", "mesquite");
  Grammar(*app, invocation).add_all();
  return app;
}

}  // namespace mesquite::cli
