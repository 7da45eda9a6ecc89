// The C++ library as the module mesquite._native. The package around it gives the interface that users see.
#include <cmath>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include <mesquite/batch.hpp>
#include <mesquite/files.hpp>
#include <mesquite/game.hpp>
#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

namespace mesquite::python {
namespace {

namespace py = pybind11;

template <class Value>
using Array = py::array_t<Value, py::array::c_style>;

// Names in files and paths may hold any bytes.
py::str text_of(const std::string& bytes) {
  return py::reinterpret_steal<py::str>(PyUnicode_DecodeUTF8(bytes.data(), std::ssize(bytes), "replace"));
}

py::list texts_of(const std::vector<std::string>& list) {
  py::list texts;
  for (const std::string& bytes : list) texts.append(text_of(bytes));
  return texts;
}

py::bytes bytes_of(const std::vector<std::uint8_t>& bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

std::span<const std::uint8_t> span_of(std::string_view bytes) {
  return {reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
}

std::vector<std::filesystem::path> paths_of(const std::vector<std::string>& names) {
  return {names.begin(), names.end()};
}

auto without_gil(auto&& work) {
  const py::gil_scoped_release released;
  return work();
}

// Warnings come from threads that must not enter Python, so they wait here.
class Warnings : public std::enable_shared_from_this<Warnings> {
 public:
  Warn receiver() {
    return [self = shared_from_this()](const std::string& warning) {
      constexpr std::size_t most_kept = 100;
      const std::scoped_lock lock(self->mutex_);
      if (self->waiting_.size() < most_kept) self->waiting_.push_back(warning);
    };
  }

  std::vector<std::string> take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(waiting_, {});
  }

 private:
  std::mutex mutex_;
  std::vector<std::string> waiting_;
};

// Python's threads may all call one object, and take turns.
template <class Object>
class Guarded {
 public:
  explicit Guarded(Object object) : object_(std::move(object)) {}

  auto use(auto&& work) {
    return without_gil([&] {
      const std::scoped_lock lock(mutex_);
      return work(object_);
    });
  }

 private:
  Object object_;
  std::mutex mutex_;
};

// The caller's own memory: never a converted copy. It is empty if there is no array of that name.
template <class Value>
std::span<Value> output(const py::dict& arrays, const char* name) {
  if (!arrays.contains(name)) return {};
  if (!Array<Value>::check_(arrays[name])) throw py::type_error(std::string(name) + " is the wrong kind of array.");
  auto array = py::reinterpret_borrow<Array<Value>>(arrays[name]);
  return {array.mutable_data(), static_cast<std::size_t>(array.size())};
}

using Size = std::pair<int, int>;

Canvas canvas_of(Size size, bool has_status_bar, const py::dict& arrays) {
  return {.width = size.first,
          .height = size.second,
          .has_status_bar = has_status_bar,
          .colour = output<std::uint8_t>(arrays, "colour"),
          .grey = output<std::uint8_t>(arrays, "grey"),
          .depth = output<float>(arrays, "depth"),
          .labels = output<std::uint16_t>(arrays, "labels"),
          .automap = output<std::uint8_t>(arrays, "automap")};
}

Report report_of(Size size, bool has_status_bar, const py::dict& arrays) {
  return {.canvas = canvas_of(size, has_status_bar, arrays),
          .variables = output<double>(arrays, "variables"),
          .rewards = output<double>(arrays, "rewards"),
          .terminated = output<bool>(arrays, "terminated"),
          .truncated = output<bool>(arrays, "truncated")};
}

// An action's fields, in order.
using ActionRow = std::array<float, 10>;

Action action_of(const ActionRow& row) {
  const auto whole = [](float value) {
    if (value != std::trunc(value) || std::abs(value) > 1e6F)
      throw std::invalid_argument("An action's weapon and item must be small whole numbers.");
    return static_cast<int>(value);
  };
  const auto [forward, right, turn, look, fire, use, jump, run, weapon, item] = row;
  return {forward, right, turn, look, fire > 0, use > 0, jump > 0, run > 0, whole(weapon), whole(item)};
}

std::vector<Action> actions_of(const Array<float>& rows) {
  ActionRow row{};
  if (rows.ndim() != 2 || rows.shape(1) != std::ssize(row)) throw py::value_error("Those are not rows of actions.");
  std::vector<Action> actions(rows.shape(0));
  for (py::ssize_t number = 0; number < rows.shape(0); ++number) {
    std::copy_n(rows.data(number), row.size(), row.begin());
    actions[number] = action_of(row);
  }
  return actions;
}

py::dict dict_of(const Verdict& verdict) {
  using namespace pybind11::literals;
  py::list levels;
  for (const LevelResult& level : verdict.levels) {
    levels.append(py::make_tuple(text_of(level.map), level.finished, level.tics, level.kills, level.total_kills,
                                 level.items, level.total_items, level.secrets, level.total_secrets));
  }
  return py::dict("error"_a = text_of(verdict.error), "tics"_a = verdict.tics, "origin"_a = verdict.origin,
                  "health"_a = verdict.health, "levels"_a = levels);
}

py::dict dict_of(const std::vector<Column>& columns) {
  py::dict row;
  for (const auto& [name, value] : columns) {
    const std::string* const text = std::get_if<std::string>(&value);
    row[name.c_str()] = text != nullptr ? py::object(text_of(*text)) : py::cast(value);
  }
  return row;
}

void bind_errors(py::module_& module) {
  py::exception<Error>(module, "Error").attr("__module__") = "mesquite";
  py::register_local_exception_translator(
      [](std::exception_ptr failure) {  // NOLINT(performance-unnecessary-value-param)
        try {
          if (failure) std::rethrow_exception(failure);
        } catch (const Error& error) {
          py::set_error(py::module_::import("mesquite._native").attr("Error"), text_of(error.what()));
        }
      });
  py::class_<Warnings, std::shared_ptr<Warnings>>(module, "Warnings")
      .def(py::init())
      .def("take", [](Warnings& warnings) { return texts_of(warnings.take()); });
}

void bind_values(py::module_& module) {
  py::class_<Content>(module, "Content")
      .def(py::init([](const std::string& game, const std::vector<std::string>& mods, Warnings& warnings) {
        return without_gil([&] { return Content(game, paths_of(mods), warnings.receiver()); });
      }))
      .def("id", [](const Content& content) { return text_of(content.id()); })
      .def("name", [](const Content& content) { return text_of(content.name()); })
      .def("label_names", [](const Content& content) { return texts_of(content.label_names()); });
  py::class_<Snapshot>(module, "Snapshot")
      .def(py::init([](const Content& content, const py::bytes& bytes) { return Snapshot(content, span_of(bytes)); }))
      .def("to_bytes", [](const Snapshot& snapshot) { return bytes_of(snapshot.bytes()); });

  using Options = std::map<std::string, std::string>;
  using Figures = std::map<std::string, double>;
  py::class_<Setup>(module, "Setup").def(py::init<std::string, std::optional<int>, Options, bool>());
  py::class_<Task>(module, "Task")
      .def(py::init<Setup, int, std::vector<std::string>, int, bool, Figures, Figures, int>());
}

void bind_game(py::module_& module) {
  using Self = Guarded<Game>;
  py::class_<Self>(module, "Game")
      .def(py::init([](const Content& content, const Setup& setup) {
        return without_gil([&] { return std::make_unique<Self>(Game(content, setup)); });
      }))
      .def("tic_seconds", [](Self& self) { return self.use([](Game& game) { return game.tic_seconds(); }); })
      .def("variable_names", [](Self& self) { return self.use([](Game& game) { return game.variable_names(); }); })
      .def("variables",
           [](Self& self) {
             return self.use([](Game& game) { return std::vector(game.variables().begin(), game.variables().end()); });
           })
      .def("trace", [](Self& self) { return dict_of(self.use([](Game& game) { return game.trace(); })); })
      .def("step", [](Self& self, const ActionRow& row,
                      int tics) { self.use([&](Game& game) { game.step(action_of(row), tics); }); })
      .def("draw",
           [](Self& self, Size size, bool has_status_bar, const py::dict& arrays) {
             self.use([canvas = canvas_of(size, has_status_bar, arrays)](Game& game) { game.draw(canvas); });
           })
      .def("snapshot", [](Self& self) { return self.use([](Game& game) { return game.snapshot(); }); })
      .def("restore", [](Self& self, const Snapshot& from) { self.use([&](Game& game) { game.restore(from); }); })
      .def("save_demo",
           [](Self& self, const std::string& path) { self.use([&](Game& game) { game.save_demo(path); }); });
}

void bind_batch(py::module_& module) {
  using Self = Guarded<Batch>;
  py::class_<Self>(module, "Batch")
      .def(py::init([](const Content& content, const Task& task, std::size_t size, std::size_t threads) {
        return without_gil([&] { return std::make_unique<Self>(Batch(content, task, size, threads)); });
      }))
      .def("tic_seconds", [](Self& self) { return self.use([](Batch& all) { return all.game(0).tic_seconds(); }); })
      .def("variable_names",
           [](Self& self) { return self.use([](Batch& all) { return all.game(0).variable_names(); }); })
      .def("seed", [](Self& self, std::size_t number,
                      std::uint64_t seed) { self.use([&](Batch& all) { all.seed(number, seed); }); })
      .def("reset",
           [](Self& self, const Array<bool>& chosen, Size size, bool has_status_bar, const py::dict& arrays) {
             const Report report = report_of(size, has_status_bar, arrays);
             self.use([&, mask = std::span(chosen.data(), chosen.size())](Batch& all) { all.reset(report, mask); });
           })
      .def("step",
           [](Self& self, const Array<float>& rows, Size size, bool has_status_bar, const py::dict& arrays) {
             const Report report = report_of(size, has_status_bar, arrays);
             self.use([&, actions = actions_of(rows)](Batch& all) { all.step(actions, report); });
           })
      .def("observe",
           [](Self& self, Size size, bool has_status_bar, const py::dict& arrays) {
             self.use([report = report_of(size, has_status_bar, arrays)](Batch& all) { all.observe(report); });
           })
      .def("has_ended",
           [](Self& self, std::size_t number) { return self.use([&](Batch& all) { return all.has_ended(number); }); })
      .def("snapshot",
           [](Self& self, std::size_t number) { return self.use([&](Batch& all) { return all.snapshot(number); }); })
      .def("restore", [](Self& self, std::size_t number,
                         const Snapshot& from) { self.use([&](Batch& all) { all.restore(number, from); }); })
      .def("save_demo", [](Self& self, std::size_t number, const std::string& path) {
        self.use([&](Batch& all) { all.game(number).save_demo(path); });
      });
}

void bind_files(py::module_& module) {
  using NamedBytes = std::vector<std::pair<std::string, std::string>>;
  module.def("find_demos", [](const std::string& path, Warnings& warnings) {
    py::list found;
    for (const DemoFile& demo : without_gil([&] { return find_demos(path, warnings.receiver()); }))
      found.append(py::make_tuple(py::bytes(demo.name), bytes_of(demo.bytes)));
    return found;
  });
  module.def("verify", [](const NamedBytes& named, const std::string& game, const std::vector<std::string>& mods,
                          Warnings& warnings) {
    std::vector<DemoFile> demos;
    for (const auto& [name, bytes] : named) demos.push_back({name, {bytes.begin(), bytes.end()}});
    py::list verdicts;
    for (const Verdict& verdict : without_gil([&] { return verify(demos, game, paths_of(mods), warnings.receiver()); }))
      verdicts.append(dict_of(verdict));
    return verdicts;
  });
  module.def("build_nodes", [](const py::bytes& wad) { return bytes_of(build_nodes(span_of(wad))); });
}

}  // namespace
}  // namespace mesquite::python

PYBIND11_MODULE(_native, module) {
  mesquite::python::bind_errors(module);
  mesquite::python::bind_values(module);
  mesquite::python::bind_game(module);
  mesquite::python::bind_batch(module);
  mesquite::python::bind_files(module);
}
