/// @file
/// The time limits, and starting a program again.
#include <parlor/arena/program.hpp>

#include <parlor/classroom/own_seats.hpp>
#include <parlor/classroom/protocol.hpp>
#include <parlor/core/text.hpp>

#include <algorithm>
#include <csignal>

namespace parlor::arena {

using classroom::Breach;
using classroom::Fault;

namespace {

/// A breach with its real cause, if the program asked for so much at once that it was refused
/// before the warden could see it.
Breach diagnosed(Breach breach) {
    const auto says = [&](std::string_view sign) {
        return breach.isDeparture() && breach.errors.find(sign) != std::string::npos;
    };
    if (std::ranges::any_of(split("MemoryError|std::bad_alloc|heap out of memory", '|'), says)) {
        breach.fault = Fault::OutOfMemory;
        breach.status = process::mostMemory;
    } else if (says("File too large") ||
               (breach.fault == Fault::Crashed && breach.status == SIGXFSZ)) {
        breach.fault = Fault::TooMuchDisk;
        breach.status = process::mostDisk;
    }
    return breach;
}

} // namespace

process::Launch seeded(process::Launch launch, const Terms& terms) {
    launch.variables.push_back("PARLOR_SEED=" + std::to_string(classroom::programSeed(terms.seed)));
    return launch;
}

void Program::begin(const std::string& line) {
    send(line);
    opening_ = fresh_ ? std::nullopt : std::optional(line);
}

void Program::send(const std::string& line) {
    if (!child_) {
        child_.emplace(launch_, errors_);
        fresh_ = true;
        times_.noteStart();
    }
    child_->write(line + '\n');
    opening_.reset();
    sent_ = Clock::now();
}

void Program::receive(const Judge& judge) {
    try {
        readAnswer(judge);
    } catch (Breach& breach) {
        // To leave without reading the first line of this game is to leave after the last one.
        const bool betweenGames = opening_ && breach.isDeparture() && child_->outOfTurn();
        breach.errors = child_->lastErrors();
        breach.first = fresh_;
        neverStarts_ = neverStarts_ || (fresh_ && breach.fault == Fault::Late);
        child_.reset();
        if (!betweenGames) {
            throw diagnosed(breach);
        }
        send(*opening_);
        receive(judge);
    }
}

void Program::discard(const Judge& judge) {
    if (endsSilent_) {
        child_.reset();
        return;
    }
    try {
        receive(judge);
    } catch (const Breach& breach) {
        endsSilent_ = breach.fault == Fault::Late || breach.fault == Fault::ClosedInput;
    }
}

void Program::readAnswer(const Judge& judge) {
    const auto allowed = fresh_ && !neverStarts_ ? terms_.firstAnswer() : terms_.timeout;
    const Clock::time_point asked = Clock::now();
    const std::string line = child_->readLine(sent_ + allowed);
    // Only a referee that was suspended can see an answer take longer than is allowed.
    times_.charge(std::min<Clock::duration>(Clock::now() - asked, allowed), fresh_);
    judge(line);
    if (child_->outOfTurn()) {
        throw Breach{Fault::Flooded, line};
    }
    if (!terms_.repeatable && !child_->surplus().empty()) {
        throw Breach{Fault::Flooded, std::string(split(child_->surplus(), '\n').front())};
    }
    fresh_ = false;
}

std::unique_ptr<classroom::Seat> seatOf(const Entry& entry, const Terms& terms, Sink errors) {
    return entry.builtIn != nullptr
               ? classroom::seatOf(*entry.builtIn)
               : std::make_unique<Program>(entry.launch, terms, std::move(errors));
}

std::unique_ptr<classroom::Bot> makeBot(const Entry& entry, const Terms& terms) {
    return entry.builtIn != nullptr ? classroom::makeBot(*entry.builtIn)
                                    : classroom::makeBot(seatOf(entry, terms));
}

} // namespace parlor::arena
