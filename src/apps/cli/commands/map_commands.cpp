// `map run` and `map shot`.

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/filming/camera.hpp"
#include "apps/cli/output/json_row.hpp"
#include "host/input_table.hpp"
#include "host/trace.hpp"

namespace mesquite::cli {
namespace {

void print_row(const host::Columns& columns, const Arguments& arguments, Console& console) {
  JsonRow json;
  if (arguments.json) columns(json);
  console.print(arguments.json ? json.text() : host::trace_row(columns));
}

}  // namespace

Status run_map(const Arguments& arguments, Console& console) {
  const Arguments::Run& run = arguments.run;
  const std::unique_ptr<game::Probe> probe = load_game_with_servers(arguments, console)->open_probe(arguments.setup);
  std::vector<std::vector<double>> inputs;
  if (!run.input.empty())
    inputs = host::read_input_table(read_file(run.input, host::max_input_table_size), probe->input_columns());
  if (run.at) probe->start_at(*run.at);

  const host::Columns state = [&](game::Inspector& inspector) { probe->inspect(inspector); };
  const host::Columns counts = [&](game::Inspector& inspector) { probe->count(inspector); };
  if (run.trace && !arguments.json) console.print(host::trace_header(state));
  for (std::size_t tic = 0; tic < run.tics.value_or(inputs.size()); ++tic) {
    probe->step(tic < inputs.size() ? inputs[tic] : std::span<const double>());
    if (run.trace) print_row(state, arguments, console);
  }
  if (!run.trace && !arguments.json) console.print(host::trace_header(counts));
  if (!run.trace || arguments.json) print_row(counts, arguments, console);
  return Status::Done;
}

Status shoot_map(const Arguments& arguments, Console& console) {
  const std::shared_ptr<const game::Content> content = load_game_with_servers(arguments, console);
  refuse_to_replace(arguments.output, content->identity().files);
  const std::unique_ptr<game::Probe> probe = content->open_probe(arguments.setup);
  Camera camera(arguments, arguments.classic ? render::PixelFormat::Indexed8 : render::PixelFormat::Xrgb32);
  scene::Frame frame;
  game::Shot shot = arguments.shot;
  if (arguments.renderer == render::Backend::OpenGl) shot.has_coloured_light = true;
  probe->describe(shot, camera.frame_viewport(), frame);
  camera.shoot(frame);
  write_file_atomically(arguments.output, camera.encode_png());
  if (arguments.json) console.print(JsonLine().add("output", arguments.output).text());
  return Status::Done;
}

}  // namespace mesquite::cli
