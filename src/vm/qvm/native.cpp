#include "vm/qvm/native.hpp"

#include <algorithm>
#include <cstdarg>
#include <tuple>

#include "base/error.hpp"
#include "vm/private_library.hpp"
#include "vm/qvm/scoped_value.hpp"

namespace mesquite::vm::qvm {
namespace {

// A library's calls back carry no context, so this says whom it is calling.
thread_local SystemCalls* current_engine = nullptr;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

// Nothing says how many arguments were passed, so the last words are whatever lies on the caller's stack.
[[gnu::no_sanitize_address]] Word system_call(Word number, ...) {
  Call call;
  call.number = static_cast<int>(number);
  std::va_list arguments;
  va_start(arguments, number);
  for (std::size_t i = 0; i < max_call_arguments; ++i) call.words[i] = va_arg(arguments, Word);
  va_end(arguments);
  return current_engine != nullptr ? current_engine->answer(call) : 0;
}

class NativeModule final : public Module {
 public:
  explicit NativeModule(const File& file)
      : library_(file, "Get the library that was built for this system, or the mod's byte code.") {
    main_ = library_.find<Main>("vmMain");
    auto* const connect = library_.find<void(Word(*)(Word, ...))>("dllEntry");
    if (main_ == nullptr || connect == nullptr)
      throw DataError(file.name, "it lacks vmMain or dllEntry", "Use a library that is a Quake III module.");
    connect(system_call);
  }

  Word call(SystemCalls& engine, int entry, std::span<const std::int32_t> arguments) override {
    if (nesting_ == max_nesting) throw GameFault("the module is entered from its own system calls too many times");
    std::array<int, 1 + max_entry_arguments> words{entry};
    std::copy_n(arguments.begin(), std::min(arguments.size(), max_entry_arguments), words.begin() + 1);
    const ScopedValue caller(current_engine, &engine);
    const ScopedValue nesting(nesting_, nesting_ + 1);
    return std::apply(main_, words);
  }

  Memory memory() override { return {}; }

 private:
  using Main = Word(int, int, int, int, int, int, int, int, int, int, int, int, int);

  PrivateLibrary library_;
  Main* main_ = nullptr;
  int nesting_ = 0;
};

}  // namespace

std::unique_ptr<Module> load_native(const File& library) { return std::make_unique<NativeModule>(library); }

}  // namespace mesquite::vm::qvm

#ifdef __SANITIZE_ADDRESS__
// OpenArena's own client game copies a string onto itself. Mesquite never calls this function.
extern "C" const char* __asan_default_suppressions() { return "interceptor_name:strncpy"; }
#endif
