/// @file
/// What the student can do at the bench.
#include <parlor/lab/bench.hpp>

#include <parlor/core/text.hpp>

namespace parlor::lab {
namespace {

/// Why a file cannot be opened; empty if it can.
std::string faultOfFile(const std::string& name, std::int64_t size, const std::string& text) {
    const std::string_view ending = split(name, '.').back();
    if (!equalIgnoringCase(ending, "py") && !equalIgnoringCase(ending, "txt")) {
        return "The lab opens only Python files, whose names end in .py.";
    }
    if (size > std::int64_t{Bench::mostCodeBytes}) {
        return fmt::format("It is larger than {} kB.", Bench::mostCodeBytes / 1000);
    }
    if (text.find('\0') != std::string::npos || text.find("\uFFFD") != std::string::npos) {
        return "It is not UTF-8 text, which Python needs. Save it again as UTF-8.";
    }
    return trim(text).empty() ? "It is empty." : "";
}

/// Text whose lines end as the editor's do, whichever system saved it.
std::string withPlainLineEnds(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        plain.append(text.substr(at).starts_with("\r\n") ? 0 : 1,
                     text[at] == '\r' ? '\n' : text[at]);
    }
    return plain;
}

} // namespace

Bench::Bench(Shelf& shelf, const classroom::Assignment& chosen)
    : assignment(chosen), sheet_(worksheetOf(chosen)), workbook_(shelf, chosen, sheet_.skeleton) {}

void Bench::enter() {
    workbook_.catchUp();
    effects_.code = workbook_.code();
}

void Bench::press(const std::string& id) {
    refusal_.clear();
    const std::map<std::string_view, std::function<void()>> actions{
        {"task", [this] { pane_ = Pane::Task; }},
        {"results", [this] { pane_ = Pane::Results; }},
        {"hints", [this] { pane_ = Pane::Hints; }},
        {"tries", [this] { pane_ = Pane::Tries; }},
        {"check", [this] { send(ErrandKind::Check); }},
        {"run", [this] { send(ErrandKind::Run); }},
        {"play", [this] { send(ErrandKind::Duel); }},
        {"again", [this] { send(ErrandKind::Duel); }},
        {"stop",
         [this] {
             leave();
             effects_.announcement = notice_ = "Stopped.";
             effects_.focus = "check";
         }},
        {"back",
         [this] {
             leave();
             effects_.focus = "play";
         }},
        {"hint",
         [this] {
             workbook_.takeHint();
             pane_ = Pane::Hints;
             effects_.focus = "last-hint";
         }},
        {"fault", [this] { effects_.line = problem_ ? problem_->line : 0; }},
        {"open", [this] { effects_.chooseFile = true; }},
        {"download", [this] { effects_.download = {fileOf(assignment), workbook_.code()}; }},
        {"reset", [this] { load(sheet_.skeleton, "Back at the start."); }}};
    actions.at(id)();
}

void Bench::edit(const std::string& code) {
    notice_.clear();
    refusal_.clear();
    workbook_.type(code);
}

void Bench::openFile(const std::string& name, std::int64_t size,
                     const std::optional<std::string>& text) {
    const std::string fault = text ? faultOfFile(name, size, *text) : "It could not be read.";
    refusal_ = fault.empty() ? "" : inQuotes(name) + " was not opened. " + fault;
    if (text && fault.empty()) {
        load(withPlainLineEnds(*text), "Opened " + inQuotes(name) + '.');
    }
}

void Bench::restore(int number) {
    const auto& tries = workbook_.tries();
    const auto found = std::ranges::find(tries, number, &Try::number);
    if (found != tries.end()) {
        load(std::string(found->code), fmt::format("Back at try {}.", number));
    }
}

void Bench::load(const std::string& code, const std::string& news) {
    const bool displaces = workbook_.begun() && code != workbook_.code();
    workbook_.replace(code);
    effects_.code = code;
    effects_.undoable = true;
    effects_.announcement = notice_ = news + (displaces ? " What you had is under Tries." : "");
}

void Bench::showRival(int index) {
    if (replay_) {
        replay_->showRival(index);
    }
}

void Bench::showThrow(int number) {
    if (replay_) {
        replay_->showThrow(number);
    }
}

void Bench::play(Move move) {
    if (duel_) {
        errands_.push_back({ErrandKind::Throw, {}, {}, move});
    }
}

void Bench::wake() {
    if (workbook_.catchUp()) {
        effects_.code = workbook_.code();
        notice_ = "Changed in another tab.";
    }
}

void Bench::print(const std::string& text) {
    if (printed_.size() <= mostPrinted) {
        printed_ += text.substr(0, mostPrinted + 1 - printed_.size());
    }
}

void Bench::send(ErrandKind kind) {
    if (workbook_.code().size() > mostCodeBytes) {
        refusal_ = fmt::format("The lab runs no more than {} kB of code.", mostCodeBytes / 1000);
    } else if (errands_.empty() || errands_[0].kind != kind ||
               errands_[0].code != workbook_.code()) {
        errands_ = {{kind, std::string(assignment.name), workbook_.code()}};
        ++errandNumber_;
        printed_.clear();
        notice_.clear();
    }
}

void Bench::leave() {
    errands_.clear();
    ++errandNumber_;
    duel_.reset();
}

void Bench::finish(Findings findings) {
    const Errand done = errands_.at(0);
    errands_.pop_front();
    ++errandNumber_;
    if (findings.checked) {
        showCheck(std::move(findings), done.code);
    } else if (findings.problem) {
        showProblem(*findings.problem,
                    done.kind == ErrandKind::Throw ? workbook_.code() : done.code);
    } else if (findings.duel) {
        effects_.focus = duel_ ? "" : "rock";
        duel_ = findings.duel;
        effects_.animate = true;
        effects_.announcement =
            text::joined({duel_->computer.description + '.', duel_->verdict, duel_->reason});
    } else {
        problem_ = results_ ? problem_ : std::nullopt;
        effects_.announcement = notice_ = "It ran to its end.";
    }
}

void Bench::abandon(const Problem& reason) {
    if (!errands_.empty() || duel_) {
        showProblem(reason, workbook_.code());
    }
}

void Bench::showProblem(const Problem& problem, const std::string& code) {
    leave();
    ++edition_;
    judged_ = code;
    problem_ = problem;
    results_.reset();
    change_.reset();
    replay_.reset();
    pane_ = Pane::Results;
    effects_.announcement = text::joined({problem.heading, problem.advice});
}

void Bench::showCheck(Findings findings, const std::string& code) {
    Checked& checked = findings.checked.value();
    ++edition_;
    judged_ = code;
    problem_ = findings.problem;
    results_ = checked.results;
    change_.reset();
    replay_.reset();
    if (!problem_ || assignment.grades.empty()) {
        workbook_.record({0, code, checked.points, checked.score, checked.games});
        change_ = lastChangeOf(assignment, workbook_);
    }
    if (!checked.recordings.empty()) {
        replay_.emplace(std::move(checked.recordings));
    }
    pane_ = Pane::Results;
    const app::Figure& score = results_->score.figures.at(0);
    effects_.announcement =
        text::joined({problem_ ? problem_->heading : "", score.caption + ": " + score.value + '.',
                      results_->score.verdict + '.'});
}

} // namespace parlor::lab
