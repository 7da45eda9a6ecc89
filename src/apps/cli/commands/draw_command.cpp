// `map draw`.
#include <fmt/core.h>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/loading.hpp"
#include "apps/cli/output/json_line.hpp"
#include "base/text.hpp"
#include "study/maps/plan.hpp"

namespace mesquite::cli {
namespace {

constexpr int usual_plan_size = 1600;

// Where the watched player was after each step, for each time that it came to a map.
struct Visit {
  std::string map;
  std::vector<std::array<double, 3>> places;
};

struct Journey {
  std::string demo;
  std::vector<Visit> visits;
};

Journey follow(const game::Content& content, const File& file, const Arguments& arguments, Console& console) {
  const game::Demo demo = read_demo(content, file, arguments);
  for (const std::string& note : notes_on(content, demo, arguments)) console.warnings()(file.name + ": " + note);
  Journey journey{.demo = file.name};
  for (host::Replay replay(content, demo, file.name);; replay.advance()) {
    const game::Progress progress = replay.game().progress(demo.watched);
    // A client that has not been told where it is yet believes itself at the origin.
    if (!progress.levels.empty() && !progress.levels.back().finished && progress.origin != std::array<double, 3>{}) {
      const std::string& map = progress.levels.back().map;
      if (journey.visits.empty() || journey.visits.back().map != map) journey.visits.push_back({map});
      journey.visits.back().places.push_back(progress.origin);
    }
    if (replay.at_end()) return journey;
  }
}

void add_route(study::Plan& plan, const Journey& journey, Console& console) {
  study::Plan::Route route{.name = std::filesystem::path(journey.demo).filename()};
  for (const Visit& visit : journey.visits) {
    if (!equal_ignoring_case(visit.map, plan.name)) continue;
    for (const auto& place : visit.places) route.spots.push_back(plan.spot_of(place));
  }
  if (route.spots.empty()) return console.warnings()(fmt::format("{}: it never comes to {}", journey.demo, plan.name));
  plan.routes.push_back(std::move(route));
}

struct Subject {
  std::shared_ptr<const game::Content> content;
  std::vector<File> demos;
};

Subject open_with_demos(const Arguments& arguments, Console& console) {
  catalog::Request request = make_request(arguments, console);
  for (const std::string& word : arguments.demos) {
    if (!resolve_builtin_demo(word))
      std::ranges::copy(catalog::gather_demos(word, console.warnings()), std::back_inserter(request.demos));
  }
  const catalog::Opened opened = catalog::open(request, console.warnings());
  Subject subject{opened.content, arguments.demos.empty() ? opened.demos : request.demos};
  for (const std::string& word : arguments.demos) {
    if (const auto builtin = resolve_builtin_demo(word))
      subject.demos.push_back(opened.content->builtin_demo(*builtin));
  }
  return subject;
}

JsonLine summary_of(const study::Plan& plan, const study::Drawing& drawing, const std::string& output) {
  JsonLine counts;
  for (int number = 0; number <= static_cast<int>(study::Symbol::Secret); ++number) {
    const auto symbol = static_cast<study::Symbol>(number);
    counts.add(name_of(symbol), plan.count(symbol));
  }
  JsonLine summary;
  summary.add("output", output).add("map", plan.name).add("width", drawing.width).add("height", drawing.height);
  return summary.add("counts", counts).add("routes", plan.routes.size());
}

}  // namespace

Status draw_map(const Arguments& arguments, Console& console) {
  const std::string ending = to_lower(std::filesystem::path(arguments.output).extension().native());
  if (ending != ".svg" && ending != ".png")
    throw DataError(arguments.output, "its name does not say what kind of picture to make", "End it in .svg or .png.");
  const auto [content, demos] = open_with_demos(arguments, console);
  refuse_to_replace(arguments.output, content->identity().files);
  refuse_to_replace(arguments.output, demos);

  std::vector<Journey> journeys;
  journeys.reserve(demos.size());
  for (const File& demo : demos) journeys.push_back(follow(*content, demo, arguments, console));
  study::PlanOptions options{.map = arguments.setup.map,
                             .skill = arguments.setup.skill,
                             .has_partition = arguments.draw.bsp,
                             .has_things = !arguments.draw.no_things};
  if (options.map.empty() && !journeys.empty() && !journeys.front().visits.empty())
    options.map = journeys.front().visits.front().map;

  study::Plan plan = survey(*content, options);
  for (const Journey& journey : journeys) add_route(plan, journey, console);
  const study::Drawing drawing = draw(plan, arguments.size ? arguments.size->width : usual_plan_size,
                                      arguments.size ? arguments.size->height : usual_plan_size);
  if (ending == ".svg") {
    write_file_atomically(arguments.output, bytes_of(write_svg(drawing)));
  } else {
    write_file_atomically(arguments.output, write_png(drawing));
  }
  if (arguments.json) console.print(summary_of(plan, drawing, arguments.output).text());
  return Status::Done;
}

}  // namespace mesquite::cli
