/// @file
/// Keeping to the marker's rules, with a function call in place of a process.
#include <parlor/lab/python_seat.hpp>

#include <parlor/classroom/protocol.hpp>
#include <parlor/core/text.hpp>
#include <parlor/lab/problem.hpp>

namespace parlor::lab {

using classroom::Breach;
using classroom::Fault;
using classroom::Status;

std::chrono::milliseconds longestWait(const classroom::Brief& brief) {
    // Python is running already, so only a Fermi bot, which thinks hardest about its first guess,
    // has a use for the allowance for starting.
    const classroom::Terms terms;
    const bool thinks =
        brief.game == records::GameKind::Fermi && brief.form == classroom::Brief::Form::Bot;
    return slowness * (thinks ? terms.firstAnswer() : terms.timeout);
}

Examined examine(Interpreter& python, const Source& source, const classroom::Brief& brief) {
    python.start(source, 0);
    const Response found = readResponse(python.ask("examine", "", longestWait(brief)).text);
    Examined program{source, brief, {.dialect = classroom::Dialect::PythonFunction}, found.answer};
    if (found.kind != Response::Kind::Said) {
        program.reception.status = Status::DoesNotCompile;
        program.reception.detail = found.traceback;
    } else if (brief.form == classroom::Brief::Form::Class) {
        program.reception.dialect = classroom::Dialect::Python;
        program.way = "class " + brief.className;
        if (std::ranges::count(split(python.ask("classes", "", longestWait(brief)).text, ' '),
                               brief.className) == 0) {
            program.reception = {Status::NoClass, brief.className};
        }
    } else if (found.answer.empty() || found.answer.starts_with("def ") ||
               found.answer == "script") {
        program.reception.status = Status::NoEntrance;
    } else {
        program.way = "function " + found.answer;
    }
    return program;
}

std::optional<Breach> breachIn(const Response& response) {
    if (response.kind == Response::Kind::Said) {
        return {};
    }
    if (response.kind == Response::Kind::Late) {
        return Breach{.fault = Fault::Late, .errors = response.traceback, .busy = true};
    }
    if (split(response.traceback, '\n').back().starts_with("MemoryError")) {
        return Breach{Fault::OutOfMemory, {}, mostMemory, response.traceback};
    }
    return Breach{Fault::Exited, {}, response.answer == "0" ? 0 : 1, response.traceback};
}

PythonSeat::PythonSeat(Interpreter& python, Examined program, std::uint64_t seed, Mishaps& mishaps,
                       int games)
    : python_(python), program_(std::move(program)), mishaps_(mishaps),
      terms_{.pace = paceOf(program_.brief), .seed = seed}, games_(games) {}

void PythonSeat::begin(const std::string& line) {
    if (games_ > 0) {
        python_.report(std::min(1.0, static_cast<double>(begun_++) / games_));
    }
    send(line);
}

void PythonSeat::receive(const Judge& judge) {
    if (!std::exchange(running_, true)) {
        python_.start(program_.source, classroom::programSeed(terms_.seed));
        times_.noteStart();
        fresh_ = true;
    }
    try {
        exchange(judge);
        fresh_ = false;
    } catch (Breach& breach) {
        breach.first = fresh_;
        hung_ = hung_ || breach.fault == Fault::Late;
        neverStarts_ = neverStarts_ || (fresh_ && breach.fault == Fault::Late);
        running_ = false;
        mishaps_.breach = mishaps_.breach.value_or(breach);
        throw;
    }
}

void PythonSeat::exchange(const Judge& judge) {
    const auto patience = fresh_ && !neverStarts_ ? longestWait(program_.brief)
                                                  : (hung_ ? 1 : slowness) * terms_.timeout;
    const auto [text, took] = python_.ask(program_.way, line_, patience);
    const Response response = readResponse(text);
    if (const auto breach = breachIn(response)) {
        throw Breach(*breach);
    }
    // A bare `except` can swallow the interruption.
    if (took > patience) {
        throw Breach{.fault = Fault::Late, .busy = true};
    }
    times_.charge(took / slowness, fresh_);
    if (!response.traceback.empty()) {
        mishaps_.thrown[lineIn(response.traceback)] = response.traceback;
    }
    judge(response.answer);
}

} // namespace parlor::lab
