#include "apps/cli/command_line.hpp"

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <limits>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

#include "apps/cli/classic_flags.hpp"
#include "base/text.hpp"
#include "terrain/budget.hpp"

namespace mesquite::cli {
namespace {

using Words = std::vector<std::string>;

constexpr int max_threads = 256;
constexpr int max_frame_rate = 240;
constexpr int no_limit = std::numeric_limits<int>::max();
constexpr const char* hidden = "";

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

// In decimal alone: CLI11 would read 010 as eight.
std::optional<int> number_between(std::string_view text, int least, int most) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool is_good = error == std::errc() && end == text.data() + text.size() && number >= least && number <= most;
  return is_good ? std::optional(number) : std::nullopt;
}

scene::Viewport read_size(const std::string& text) {
  const std::size_t cross = text.find_first_of("xX");
  const auto width = number_between(text.substr(0, cross), 1, scene::max_viewport_side);
  const auto height = number_between(text.substr(cross + 1), 1, scene::max_viewport_side);
  if (cross == std::string::npos || !width || !height) {
    throw DataError("--size " + text,
                    fmt::format("it is not a width and height from 1 to {}", scene::max_viewport_side),
                    "Write it as 1920x1080.");
  }
  return {*width, *height};
}

template <std::size_t count>
std::array<double, count> read_numbers(const std::string& option, const std::string& text, std::string_view example,
                                       double least = -1e6, double most = 1e6) {
  std::array<double, count> numbers{};
  std::string_view rest = text;
  for (double& number : numbers) {
    const std::size_t comma = &number == &numbers.back() ? rest.size() : rest.find(',');
    const std::string_view word = trim(rest.substr(0, comma));
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (comma == std::string_view::npos || error != std::errc() || end != word.data() + word.size() ||
        !(number >= least && number <= most)) {
      throw DataError(fmt::format("{} {}", option, text),
                      fmt::format("it is not {} from {} to {}",
                                  count == 1 ? "a number" : fmt::format("{} numbers", count), least, most),
                      fmt::format("Write it as {}.", example));
    }
    rest.remove_prefix(std::min(comma + 1, rest.size()));
  }
  return numbers;
}

// What a command does with a game.
enum class Use : std::uint8_t { Play, Replay, Run, Draw };

// The options of one command.
class Options {
 public:
  Options(CLI::App& app, Arguments& arguments) : app_(app), arguments_(arguments) {}

  CLI::Option* flag(const std::string& name, bool& value, const std::string& help) {
    return app_.add_flag_callback(name, [&value] { value = true; }, help);
  }

  // `receive` is called for each use, in order.
  CLI::Option* each(const std::string& name, const std::string& kind, const std::string& help,
                    const std::function<void(const std::string&)>& receive) {
    const auto receive_all = [receive](const Words& values) {
      std::ranges::for_each(values, receive);
      return true;
    };
    return app_.add_option(name, receive_all, help)->type_name(kind)->take_all();
  }

  CLI::Option* text(const std::string& name, const std::string& kind, std::string& value, const std::string& help) {
    return each(name, kind, help, [name, &value](const std::string& word) {
      if (word.empty()) throw DataError(name, "what follows it is empty", "Give it a name.");
      value = word;
    });
  }

  CLI::Option* list(const std::string& name, const std::string& kind, Words& values, const std::string& help) {
    return each(name, kind, help, [&values](const std::string& word) { values.push_back(word); });
  }

  // The words that belong to no option.
  void rest(const std::string& name, Words& values, const std::string& help) {
    list(name, "", values, help)->expected(0, CLI::detail::expected_max_vector_size)->allow_extra_args();
  }

  CLI::Option* number(const std::string& name, auto& value, int least, int most, const std::string& help) {
    return each(name, "N", help, [name, least, most, &value](const std::string& word) {
      const std::optional<int> number = number_between(word, least, most);
      if (!number) {
        throw DataError(name + " " + word,
                        most == no_limit ? fmt::format("it is not a whole number from {} up", least)
                                         : fmt::format("it is not a whole number from {} to {}", least, most),
                        "Give one that is.");
      }
      const int checked = *number;
      value = checked;
    });
  }

  void json() { flag("--json", arguments_.json, "One JSON object per line"); }
  void threads() { number("--threads", arguments_.threads, 0, max_threads, "How many to use; 0 chooses"); }
  CLI::Option* output(const std::string& help) {
    return text("-o,--output", "FILE", arguments_.output, help)->required();
  }

  CLI::Option* size(const std::string& help) {
    return each("--size", "WxH", help, [&to = arguments_.size](const std::string& word) { to = read_size(word); });
  }

  void steps() {
    number("--steps", arguments_.render.steps_percent, 0, 100, "Show the frame being made, this many percent through");
  }

  void drawing(const std::string& size_help) {
    CLI::Option* const sized = size(size_help);
    if (app_.get_parent()->get_name() != "terrain") {
      CLI::Option* const classic = flag("--classic", arguments_.classic, "The original 320x200 screen");
      if (app_.get_name() != "play") classic->excludes(sized);
    }
    threads();
    each("--renderer", "NAME", "What draws Quake and terrain: software or gl",
         [&to = arguments_.renderer](const std::string& name) {
           if (name != "software" && name != "gl")
             throw DataError("--renderer " + name, "there is no such renderer", "Use software or gl.");
           to = name == "gl" ? render::Backend::OpenGl : render::Backend::Software;
         });
  }

  // Launchers pass the same flags whatever the job, so those that only play can use are taken everywhere, unlisted.
  void game(Use use) {
    const bool is_live = use == Use::Play;
    const std::string live_group = is_live ? "Options" : hidden;
    const std::string map_group = use != Use::Replay ? "Options" : hidden;
    text("--game", "DATA", arguments_.game, "A file, folder, zip, or id from `mesquite games`; else worked out");
    if (is_live) {
      // As one option, so that they load in the order typed.
      rest("FILE,--mod", arguments_.files, "A game, mods, patches or a demo: files, folders or zips");
    } else {
      list("--mod", "FILE", arguments_.files,
           "A WAD, pak, pk3, patch, zip or folder to load on top; repeat it for more");
    }
    text("--map", "MAP", arguments_.setup.map, "Start there: E1M7, MAP07, 7 or start")->group(map_group);
    number("--skill", arguments_.setup.skill, 0, no_limit,
           "As the game numbers it: 1 to 5 in Doom, 0 to 3 in Quake and Quake II")
        ->group(map_group);
    each("--command", "TEXT", "For the game's console, as +COMMAND is",
         [&to = arguments_.setup.orders](const std::string& line) { to += line + '\n'; })
        ->group(map_group);
    text("--record", "FILE", arguments_.play.record, "Record a demo")->group(live_group);
    if (use == Use::Draw) {
      list("--demo", "DEMO", arguments_.demos, "Lay its route over the map; repeat it for more");
    } else {
      list("--demo", "DEMO", arguments_.demos, "Watch a demo: a file, or builtin:DEMO1")->group(live_group);
    }
    each("--timedemo", "DEMO", "Show a demo flat out, and print the frame rate", [&to = arguments_](const auto& word) {
      to.demos.push_back(word);
      to.play.time_demo = true;
    })->group(live_group);
    flag("--no-sound", arguments_.play.no_sound, "Silence")->group(live_group);
    flag("--no-music", arguments_.play.no_music, "Sound effects alone")->group(live_group);
    std::optional<bool>& fullscreen = arguments_.play.fullscreen;
    app_.add_flag_callback("--fullscreen", [&fullscreen] { fullscreen = true; }, "Fill the screen")->group(live_group);
    app_.add_flag_callback("--window", [&fullscreen] { fullscreen = false; }, "Use a window")->group(live_group);
    for (const RuleSwitch& rule : rule_switches)
      add_rule(rule)->group(use != Use::Replay || rule.alters_replays ? "Rules" : hidden);
  }

 private:
  CLI::Option* add_rule(const RuleSwitch& rule) {
    const std::string name(rule.name);
    const auto set = [name, &options = arguments_.setup.options](const std::string& value) {
      options[name] = to_lower(value);
    };
    return rule.value.empty() ? app_.add_flag_callback(
                                    "--" + name, [set] { set(""); }, std::string(rule.help))
                              : each("--" + name, std::string(rule.value), std::string(rule.help), set);
  }

  CLI::App& app_;
  Arguments& arguments_;
};

class Grammar {
 public:
  Grammar() : app_("Plays id Software's games from their own data files.", "mesquite") {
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

  std::optional<Invocation> read(Words words, Console& console) {
    words = with_command_first(std::move(words));
    for (std::string& word : words) {
      // CLI11 would take a folder called "[mods]" for a list.
      if (word.starts_with('[') && word.ends_with(']')) word.insert(0, "./");
    }
    std::ranges::reverse(words);
    try {
      app_.parse(words);
    } catch (const CLI::CallForHelp&) {
      console.print(trim(app_.help()));
      return std::nullopt;
    } catch (const CLI::CallForVersion& version) {
      console.print(version.what());
      return std::nullopt;
    } catch (const CLI::ParseError& error) {
      refuse(error.what());
    }
    if (invocation_.command == nullptr) refuse("it needs one of its commands: " + commands_of(chosen()));
    return invocation_;
  }

 private:
  Options add(CLI::App& parent, const std::string& name, Command command, const std::string& summary,
              const Words& examples) {
    CLI::App& app = *parent.add_subcommand(name, summary);
    app.footer(fmt::format("Examples:\n  mesquite {}", fmt::join(examples, "\n  mesquite ")));
    app.callback([this, command] { invocation_.command = command; });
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

  static std::vector<const CLI::App*> children(const CLI::App& app) { return app.get_subcommands({}); }

  static bool has_command(const CLI::App& app, const std::string& word) {
    return std::ranges::count(children(app), word, &CLI::App::get_name) != 0;
  }

  static std::string commands_of(const CLI::App& app) {
    Words names;
    for (const CLI::App* child : children(app)) names.push_back(child->get_name());
    return fmt::format("{}", fmt::join(names, ", "));
  }

  // `play` may be left out, and options may come before a command.
  Words with_command_first(Words words) const {
    const auto has = [&](std::string_view word) { return std::ranges::count(words, word) != 0; };
    if (has("--version")) return {"--version"};
    if (words == Words{"-h"} || words == Words{"--help"}) return words;
    if (!words.empty() && words.front() == "help") {
      words.erase(words.begin());
      words.emplace_back("--help");
      return with_command_first(words);
    }

    const auto first = std::ranges::find_if(words, [](const std::string& word) { return word != "--json"; });
    if (first != words.end() && has_command(app_, *first) && (first == words.begin() || !is_group(*first))) {
      std::rotate(words.begin(), first, first + 1);
      return words;
    }
    const auto pair = std::ranges::adjacent_find(words, [&](const std::string& group, const std::string& command) {
      return is_group(group) && has_command(*app_.get_subcommand(group), command);
    });
    if (pair != words.end()) {
      std::rotate(words.begin(), pair, pair + 2);
    } else if (has("--timedemo") && has("--no-draw")) {
      words.insert(words.begin(), {"demo", "bench"});
    } else {
      if (!words.empty()) refuse_half_a_command(words.front());
      words.insert(words.begin(), "play");
    }
    return words;
  }

  bool is_group(const std::string& word) const {
    return has_command(app_, word) && !children(*app_.get_subcommand(word)).empty();
  }

  void refuse_half_a_command(const std::string& word) const {
    for (const CLI::App* group : children(app_)) {
      if (std::error_code error; has_command(*group, word) && !std::filesystem::exists(word, error))
        throw DataError(word, "there is no such command",
                        fmt::format("Try `mesquite {} {}`.", group->get_name(), word));
    }
  }

  const CLI::App& chosen() const {
    const CLI::App* app = &app_;
    while (!app->get_subcommands().empty()) app = app->get_subcommands().front();
    return *app;
  }

  [[noreturn]] void refuse(const std::string& cause) const {
    std::string name = chosen().get_name();
    if (const CLI::App* group = chosen().get_parent(); group != nullptr && group != &app_)
      name = group->get_name() + " " + name;
    throw DataError(name, cause, fmt::format("See `mesquite {} --help`.", name));
  }

  CLI::App app_;
  Invocation invocation_;
};

}  // namespace

std::optional<Invocation> read_command_line(const Words& words, Console& console) {
  return Grammar().read(translate_classic_flags(words), console);
}

}  // namespace mesquite::cli
