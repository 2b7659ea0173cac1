/// @file
/// One table of all that is said of each status.
#include <parlor/classroom/reception.hpp>

namespace parlor::classroom {
namespace {

/// All that is said of one status.
struct Wording {
    std::string_view name;
    Message label;
    Message what;
    std::optional<Message> advice = {};
};

/// The wording of a reception's status.
Wording wordingOf(const Reception& reception) {
    const Message again =
        msg("Make a new zip of the folder that holds your code, and hand that in.");
    const Message source =
        msg("Hand in your source code: a .py, .java, .cpp or .js file, or a zip that holds one.");
    const Message less = msg("Hand in only your source code, and the data that it needs.");
    const Message nothing = msg("Nothing to run");
    const Message refused = msg("Refused");
    switch (reception.status) {
    case Status::Marked:
        break;
    case Status::NothingToRun:
        return {"nothing-to-run", nothing, msg("There is no program here that can be run."),
                source};
    case Status::NoEntrance:
        return {"no-main", nothing, msg("The code has no place to start, so nothing runs."),
                reception.dialect == Dialect::PythonFunction
                    ? msg("Define choose(mine, theirs) for RoShamBo, or choose(guesses, answers) "
                          "for Fermi. It needs that very name and both parameters, and must not be "
                          "inside a class.")
                    : msg("Give it a main part that reads each line of its input and answers it, "
                          "as the starter does.")};
    case Status::NoClass:
        return {"no-class", nothing,
                msg("There is no class called {name} here.", {{"name", reception.detail}}),
                msg("Give your class exactly that name, in a Java, Python or C++ file.")};
    case Status::Notebook:
        return {"notebook", msg("A notebook"),
                msg("This is a notebook, which cannot be run as a bot."),
                msg("Copy its code into a .py file, and hand that in.")};
    case Status::DoesNotCompile:
        return {"does-not-compile", msg("Does not compile"), msg("The code does not compile."),
                msg("Fix the first error, since any others often follow from it.")};
    case Status::TooBigToCompile:
        return {"too-big-to-compile", msg("Does not compile"),
                msg("The compiler went over its limit on time, memory or file size."), less};
    case Status::NoInterpreter:
        return {"no-interpreter", nothing,
                msg("It needs {program}, which is not installed.", {{"program", reception.detail}}),
                source};
    case Status::WindowsLineEnds:
        return {"windows-line-ends", nothing,
                msg("The script cannot be run, because it has Windows line ends."),
                msg("Have your editor save it with LF line ends.")};
    case Status::TooLarge:
        return {"too-large", refused,
                msg("It was refused, because it comes to more than {size} MB or {files} files.",
                    {{"size", mostMegabytes}, {"files", mostFiles}}),
                less};
    case Status::UnsafeArchive:
        return {"unsafe-archive", refused,
                msg("The zip was refused, because it would unpack outside its own folder."), again};
    case Status::Unreadable:
        return {"unreadable", msg("Unreadable"),
                msg("It cannot be read. If it is a zip, it is damaged or has a password."), again};
    case Status::Interrupted:
        return {
            "interrupted", msg("Interrupted"),
            msg("It was not marked, because its referee was killed or ran out of memory or disk.")};
    }
    return {"marked", {}, {}};
}

} // namespace

std::string_view nameOf(Status status) { return wordingOf({status}).name; }

std::string labelOf(const text::Language& tr, Status status) {
    return tr(wordingOf({status}).label);
}

std::string explainChoice(const text::Language& tr, const Reception& reception) {
    return reception.chosen.empty()
               ? ""
               : tr("There was more than one program, and {file} was the one that ran.",
                    {{"file", reception.chosen}});
}

Account accountOf(const text::Language& tr, const Reception& reception) {
    const Wording wording = wordingOf(reception);
    const bool quoted = reception.status != Status::NoClass &&
                        reception.status != Status::NoInterpreter &&
                        reception.status != Status::WindowsLineEnds;
    return {tr(wording.what),
            {},
            quoted ? reception.detail : "",
            wording.advice ? tr(*wording.advice) : ""};
}

} // namespace parlor::classroom
