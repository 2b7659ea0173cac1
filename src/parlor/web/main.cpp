/// @file
/// The entrances of the games' two WebAssembly modules, which `page/worker/core.ts` calls.
///
/// Outline:
/// 1. The Worker writes each text argument into room that parlorArgument() makes.
/// 2. It calls an entrance, which takes those arguments and may answer with JSON.
/// 3. The core makes a Host, and plays. The engines have only parlorWork(), and do jobs.
#include <parlor/web/arguments.hpp>
#include <parlor/web/json.hpp>
#include <parlor/web/protocol.hpp>

#ifdef __EMSCRIPTEN__
/// JavaScript's reading of a numeral, from `imports.js`.
extern "C" double parlorNumber(const char* numeral);

/// The linker puts this in place of strtod, which would add 6 kB. Only JSON's numerals come here.
extern "C" double __wrap_strtod(const char* numeral, char** /*end*/) {
    return parlorNumber(numeral);
}
#endif

namespace {

using namespace parlor;
using web::answer;
using web::take;

/// What lasts from one call to the next.
struct Module {
    text::Language tr;
    std::optional<web::Host> host;
};

/// The only Module.
Module& state() {
    static Module only;
    return only;
}

} // namespace

extern "C" {

/// Takes the Catalogue of a language other than English, before anything is said.
void parlorSpeak() { state().tr = text::Language(web::read<text::Catalogue>(take())); }

/// Makes the Host, from the page's address and the date.
void parlorStart() {
    const std::string address = take();
    state().host.emplace(address, readDate(take()), state().tr);
}

/// Answers with the Needs of an action that are not yet met, from its name and its arguments.
const char* parlorLacks() {
    const std::string action = take();
    return answer(web::write(state().host.value().lacks(action, take())));
}

/// Passes on what was Fetched.
void parlorLearn() { state().host.value().learn(web::read<web::Fetched>(take())); }

/// Makes an action, from a Moment, its name and its arguments, and answers with its Changes.
const char* parlorAct() {
    const auto moment = web::read<web::Moment>(take());
    const std::string action = take();
    return answer(web::write(state().host.value().act(moment, action, take())));
}

/// Passes on a Trouble, and whatever could still be Fetched.
void parlorFail() {
    const auto trouble = web::read<web::Trouble>(take());
    state().host.value().fail(trouble, web::read<std::optional<web::Fetched>>(take()));
}

/// Passes on the bytes of a file.
void parlorAttach() { state().host.value().attach(take()); }

/// Answers with the Scene.
const char* parlorLook() { return answer(web::write(state().host.value().look())); }

/// Does a job, and answers with its result.
const char* parlorWork() { return answer(web::work(take(), state().tr)); }
}
