/// @file
/// The entrances of the lab's WebAssembly module, which `page/lab/module.ts` calls.
///
/// Outline:
/// 1. The page makes one instance, for the Lab, and lends it the browser's storage.
/// 2. The sandbox makes another, for the Sandbox, and lends it Python.
/// 3. What is lent is reached through `imports.js`. An answer in text comes back as an argument.
#include <parlor/lab/sandbox.hpp>
#include <parlor/web/arguments.hpp>
#include <parlor/web/lab/protocol.hpp>

/// @cond
extern "C" {
bool parlorGet(const char* key);
bool parlorPut(const char* key, const char* text, std::size_t size);
void parlorStartPython(const char* file, const char* code, std::size_t size, std::uint32_t seed);
double parlorAskPython(const char* way, const char* line, int patience);
void parlorReport(double share);
}
/// @endcond

namespace {

using namespace parlor;

/// The browser's local storage.
class BrowserShelf final : public lab::Shelf {
public:
    std::optional<std::string> get(const std::string& key) override {
        return parlorGet(key.c_str()) ? std::optional(web::take()) : std::nullopt;
    }

    bool put(const std::string& key, const std::string& text) override {
        return parlorPut(key.c_str(), text.data(), text.size());
    }
};

/// The Python of the sandbox.
class Pyodide final : public lab::Interpreter {
public:
    void start(const lab::Source& source, std::uint32_t seed) override {
        parlorStartPython(source.file.c_str(), source.code.data(), source.code.size(), seed);
    }

    Timed ask(const std::string& way, const std::string& line,
              std::chrono::milliseconds patience) override {
        const std::chrono::duration<double, std::milli> took(
            parlorAskPython(way.c_str(), line.c_str(), static_cast<int>(patience.count())));
        return {web::take(), std::chrono::round<std::chrono::nanoseconds>(took)};
    }

    void report(double share) override { parlorReport(share); }
};

} // namespace

extern "C" {

/// Makes an action, from its name and its arguments, and answers with the LabScene.
const char* parlorLabAct() {
    static BrowserShelf shelf;
    static lab::Lab whole(shelf);
    const std::string action = web::take();
    const web::Json values = web::Json::parse(web::take());
    lab::forEachLabAction([&]<typename Method>(const char* name, Method method) {
        if constexpr (std::is_same_v<typename web::Signature<Method>::Owner, lab::Lab>) {
            if (action == name) {
                web::call(method, whole, values);
            }
        } else if (action == name && whole.bench() != nullptr) {
            web::call(method, *whole.bench(), values);
        }
    });
    return web::answer(web::write(whole.look()));
}

/// Does an Errand, and answers with its Findings.
const char* parlorLabRun() {
    static Pyodide python;
    static lab::Sandbox sandbox(python);
    return web::answer(web::write(sandbox.perform(web::read<lab::Errand>(web::take()))));
}
}
