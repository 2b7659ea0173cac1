#include <parlor/lab/sandbox.hpp>

#include <parlor/classroom/protocol.hpp>
#include <parlor/lab/worksheet.hpp>

namespace parlor::lab {

Findings Sandbox::perform(const Errand& errand) {
    if (errand.kind == ErrandKind::Throw) {
        return duel_.value().play(errand.move);
    }
    duel_.reset();
    const classroom::Assignment& assignment = *classroom::readAssignment(errand.assignment);
    const Examined program = examine(python_, {fileOf(assignment), errand.code}, assignment.brief);
    if (program.reception.status != classroom::Status::Marked) {
        return {problemOf(program)};
    }
    switch (errand.kind) {
    case ErrandKind::Run:
        return runAlone(program);
    case ErrandKind::Duel:
        return {.duel = duel_.emplace(python_, program).view()};
    default:
        return practices_.try_emplace(errand.assignment, assignment)
            .first->second.check(python_, program);
    }
}

Findings Sandbox::runAlone(const Examined& program) {
    python_.start(program.source, classroom::programSeed(Random::fromSystem().next()));
    const auto breach =
        breachIn(readResponse(python_.ask("run", "", longestWait(program.brief)).text));
    if (!breach || (breach->fault == classroom::Fault::Exited && breach->errors.empty())) {
        return {};
    }
    const bool unwritten = breach->errors.ends_with("NotImplementedError");
    return {problemOf(*breach,
                      breach->fault == classroom::Fault::Late ? "Look for a loop that never ends."
                      : unwritten                             ? "That part is not written yet."
                                  : "Start from the line that is marked.",
                      program.source.code)};
}

} // namespace parlor::lab
