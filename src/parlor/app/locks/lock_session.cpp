/// @file
/// Dealing, saving and replaying locks.
#include <parlor/app/locks/lock_session.hpp>

#include <parlor/app/locks/climb.hpp>
#include <parlor/app/locks/daily.hpp>
#include <parlor/app/locks/stored.hpp>
#include <parlor/core/reader.hpp>
#include <parlor/fermi/locks/explain.hpp>
#include <parlor/fermi/locks/maker.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/fermi/solver/coach.hpp>
#include <parlor/text/locks.hpp>

#include <utility>

namespace parlor::app {
namespace {

using fermi::locks::Level;
using records::GameStatus;

constexpr int shortSeeds = 1'000'000'000;

} // namespace

void LockSession::start(const LockSettings& settings) {
    const FermiRules rules = settings.choice.rules();
    const auto& daily = settings.daily;
    if (daily) {
        const records::Dailies dailies = recorder.archive().dailies();
        const records::GameRecord* unfinished = dailies.unfinished(variantOf(rules), *daily);
        if (unfinished != nullptr && resume(unfinished->id)) {
            return;
        }
    }
    if (settings.continuesClimb()) {
        if (const std::int64_t id = climbIn(recorder.archive()).unfinished; id != 0 && resume(id)) {
            return;
        }
    }
    // The day's Fermi secret has the day's first draws, and must give nothing away.
    const Random chance(daily ? dailyRandom(*daily).next()
                              : settings.seed.value_or(Random::fromSystem().below(shortSeeds)));
    Random random = chance;
    const Level level =
        daily && !rules.positional() ? dailyLevel(*daily) : settings.level.value_or(Level::Easy);
    const int grade = settings.climb.value_or(0);
    const fermi::locks::Lock lock =
        settings.climbs() ? fermi::locks::makeLock(grade > 0 ? grade : ownGrade(), random)
                          : makeLock(fermi::locks::Space(rules), level, random);
    start(storeLock(lock, {settings, chance}), daily);
}

void LockSession::start(const std::string& stored, std::optional<Date> daily) {
    records::GameRecord game;
    game.settings = stored;
    game.daily = daily;
    restart(game);
    recorder.game().assisted |= recorder.archive().isPractice(record());
    setInView(true);
}

bool LockSession::lookBack(const LockSettings& settings) {
    if (!settings.daily) {
        return false;
    }
    const records::Dailies dailies = recorder.archive().dailies();
    const records::GameRecord* result =
        dailies.result(variantOf(settings.choice.rules()), *settings.daily);
    return result != nullptr && resume(result->id);
}

void LockSession::enter(const fermi::locks::Lock& lock) {
    start(storeLock(lock, {{}, Random::fromSystem()}), {});
}

LockSettings LockSession::next() const {
    LockSettings settings;
    if (lock_.grade > 0) {
        settings.climb = seedChosen_ ? std::optional(lock_.grade) : std::nullopt;
    } else if (!lock_.entered) {
        settings.choice = RuleChoice::of(lock_.rules);
        settings.level = lock_.level;
    }
    if (seedChosen_) {
        settings.seed = Random(seed_).below(shortSeeds);
    }
    return settings;
}

int LockSession::ownGrade() const {
    Archive& archive = recorder.archive();
    // Without a history, the climb lasts as long as this run does.
    return archive.saving() || !record().series
               ? climbIn(archive).grades.back()
               : gradeAfter(lock_.grade, lock_.grade, climbResultOf(record()));
}

bool LockSession::resume(std::int64_t id) {
    if (!resumeIn(LockSession(recorder.archive()), id)) {
        return false;
    }
    // A hint that was saved with no line gave a whole step of the way from the start.
    for (const fermi::locks::Step& step :
         wholeSteps_ > 0 ? explain(lock_) : std::vector<fermi::locks::Step>()) {
        for (const fermi::locks::Link& link : step.links) {
            notebook_.underlay(link.findings);
        }
        if (--wholeSteps_ == 0) {
            break;
        }
    }
    watch_ = record().seconds ? std::optional(Stopwatch(*record().seconds)) : std::nullopt;
    setInView(true);
    return true;
}

void LockSession::setInView(bool inView) {
    if (watch_) {
        inView ? watch_->run(recorder.archive().now()) : watch_->stop(recorder.archive().now());
    }
}

void LockSession::save(const std::optional<records::MoveRecord>& move) {
    setInView(true);
    if (watch_) {
        recorder.game().seconds = watch_->seconds();
    }
    recorder.save(move);
}

std::optional<std::size_t> LockSession::tryCode(const Code& code) {
    save(judge(code));
    for (std::size_t clue = 0; clue < lock_.clues.size(); ++clue) {
        if (lock_.rules.answer(code, lock_.clues[clue].guess) != lock_.clues[clue].answer) {
            return clue;
        }
    }
    return std::nullopt;
}

void LockSession::takeHint() {
    requirePlaying();
    const Hint next = hint_.next(lock_, notebook_.inked());
    const text::Thought line = next.standing(lock_, {}).back();
    const bool erases = line.kind == text::Thought::Kind::Erase;
    const std::string change =
        line.supposed ? "" : writing(erases ? line.premises : line.findings, erases);
    const records::MoveRecord move{"hint", std::to_string(next.given()) +
                                               (next.continues(hint_) ? ',' : ':') + change};
    replay(move);
    hint_ = next; // It has its lines already.
    save(move);
}

void LockSession::note(const std::string& change) {
    const records::MoveRecord move{std::string(records::markAction), change};
    replay(move);
    save(move);
}

void LockSession::giveUp() {
    requirePlaying();
    recorder.game().status = GameStatus::GaveUp;
    // Even without a move, a daily has then had its first try, and the climb a miss.
    if (record().id != 0 || !isOrdinary(record())) {
        save({});
    }
}

std::string LockSession::hintText(const text::Language& tr) const {
    return hint().empty() ? ""
                          : text::describeThought(tr, {lock_.rules, lock_.clues}, hint().back());
}

std::vector<std::string> LockSession::steps(const text::Language& tr) const {
    return text::numberedSteps(tr, {lock_.rules, lock_.clues}, explain(lock_));
}

std::string LockSession::outcome(const text::Language& tr) const {
    std::vector<std::string> sentences;
    if (record().status != GameStatus::Won) {
        sentences.push_back(tr("The code was {secret}.", {{"secret", toString(lock_.secret)}}));
    } else {
        sentences.push_back(record().plays == 1
                                ? tr("You had it at the first try.")
                                : tr(counted("You had it in {count} tries.", record().plays)));
        if (const auto seconds = record().seconds) {
            sentences.push_back(tr("It took {time}.", {{"time", text::clockTime(*seconds)}}));
        }
    }
    if (record().series) {
        const int grade = ownGrade();
        const Arguments named{{"grade", grade}};
        const int change = recorder.archive().saving()
                               ? climbIn(recorder.archive()).changes[record().settings]
                               : grade - lock_.grade;
        if (change == 0) {
            sentences.push_back(tr("You are at grade {grade}.", named));
        } else {
            sentences.push_back(change > 0 ? tr("Up to grade {grade}!", named)
                                           : tr("Down to grade {grade}.", named));
        }
    }
    return text::joined(sentences);
}

Query LockSession::flags() const {
    const Query rules = flagsFor(lock_.rules, LockSettings::usualSet);
    if (const auto& daily = record().daily) {
        return Query{{"daily", daily->toString()}} + rules;
    }
    const Query seed{{"seed", std::to_string(seed_)}};
    if (lock_.grade > 0) {
        return seed + Query{{"climb", std::to_string(lock_.grade)}};
    }
    return lock_.entered
               ? Query()
               : seed + rules + Query{{"level", fermi::locks::levelNames.at(indexOf(lock_.level))}};
}

std::string LockSession::share(const text::Language& tr, const std::string& address) const {
    const records::GameRecord& game = record();
    const bool opened = game.status == GameStatus::Won;
    const std::string time = game.seconds ? text::clockTime(*game.seconds) : "";
    const std::vector results{
        lock_.grade > 0 ? tr("Grade {grade}", {{"grade", lock_.grade}})
                        : text::levelName(tr, lock_.level),
        opened ? text::joined({"🔓", time}) : tr("not solved"),
        opened && game.plays > 1 ? tr(plural("{count} try", "{count} tries", game.plays)) : ""};
    return text::joined({headlineToShare(tr, tr("Lock"), game, results),
                         lock_.entered ? "" : wayTo(records::GameKind::Lock, flags(), address)},
                        "\n");
}

void LockSession::restart(const records::GameRecord& game) {
    const auto [lock, stored] = restoreLock(game.settings);
    lock_ = lock;
    seed_ = stored.random.seed();
    seedChosen_ = stored.settings.seed.has_value();
    notebook_ = Notebook(lock_.rules);
    hint_ = {};
    wholeSteps_ = 0;
    watch_.emplace();
    recorder.begin(variantOf(lock_.rules), game.settings);
    recorder.game().daily = game.daily;
    recorder.game().assisted = seedChosen_ || lock_.entered;
    if (lock_.grade > 0 && !seedChosen_) {
        recorder.game().series = records::TrialSeries::Climb;
    }
}

void LockSession::replay(const records::MoveRecord& move) {
    if (move.action == "hint") {
        requirePlaying();
        replayHint(move.drawn);
        recorder.game().assisted = true;
    } else if (move.action == records::markAction) {
        requirePlaying();
        notebook_.apply(move.drawn);
        if (!move.drawn.starts_with('=')) {
            hint_.interrupt();
        }
    } else if (judge(readCode(move.action)) != move) {
        throw std::invalid_argument("The saved try does not fit the lock.");
    }
}

// A hint is saved as the number of its line, `:` if it starts from the notes as they then are or
// `,` if it goes on from the last, and what it wrote. So the notes never depend on the reasoner.
void LockSession::replayHint(std::string_view saved) {
    if (saved.empty()) {
        ++wholeSteps_;
        return;
    }
    const std::size_t sign = saved.find_first_of(":,");
    const int line = readInteger(saved.substr(0, sign));
    if (sign == std::string_view::npos || line < 1) {
        throw std::invalid_argument("The saved hint has no line.");
    }
    hint_ = (saved[sign] == ':' ? Hint(notebook_.inked(), 0) : hint_)
                .at(static_cast<std::size_t>(line));
    if (sign + 1 < saved.size()) {
        notebook_.apply(saved.substr(sign + 1));
    }
}

void LockSession::vet(records::GameRecord& /*imported*/) const {
    if (fermi::solver::countSecrets(lock_.rules, lock_.clues) != 1) {
        throw InvalidArgumentException(msg("Its clues fit more than one code."));
    }
}

records::MoveRecord LockSession::judge(const Code& code) {
    requirePlaying();
    lock_.rules.checkSecret(code);
    const bool opens = code == lock_.secret;
    ++recorder.game().plays;
    recorder.game().status = opens ? GameStatus::Won : GameStatus::Open;
    return {toString(code), opens ? "open" : "shut"};
}

void LockSession::requirePlaying() const {
    if (over()) {
        throw InvalidArgumentException(msg("This game is over."));
    }
}

std::vector<fermi::locks::Lock> dealLocks(LockSettings settings, int count) {
    Archive nowhere(nullptr, {[] { return Date(); }, [] { return std::int64_t{0}; }}, {});
    LockSession session(nowhere);
    std::vector<fermi::locks::Lock> locks;
    while (std::ssize(locks) < count) {
        session.start(settings);
        locks.push_back(session.lock());
        const auto daily = settings.daily;
        const auto climb = settings.climb;
        settings = session.next();
        settings.climb = climb;
        settings.daily = daily ? std::optional(Date{daily->days + 1}) : std::nullopt;
    }
    return locks;
}

} // namespace parlor::app
