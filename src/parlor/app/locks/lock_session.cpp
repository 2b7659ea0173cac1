/// @file
/// Dealing, saving and replaying locks.
#include <parlor/app/locks/lock_session.hpp>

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
    // The day's Fermi secret has the day's first draws, and must give nothing away.
    const Random chance(daily ? dailyRandom(*daily).next()
                              : settings.seed.value_or(Random::fromSystem().below(shortSeeds)));
    Random random = chance;
    const Level level =
        daily && !rules.positional() ? dailyLevel(*daily) : settings.level.value_or(Level::Easy);
    const fermi::locks::Lock lock = makeLock(fermi::locks::Space(rules), level, random);
    start(storeLock(lock, {settings, chance}), daily);
}

void LockSession::start(const std::string& stored, std::optional<Date> daily) {
    records::GameRecord game;
    game.settings = stored;
    game.daily = daily;
    restart(game);
    recorder.game().assisted |= recorder.archive().isPractice(record());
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
    settings.choice = RuleChoice::of(lock_.rules);
    settings.level = lock_.level;
    if (seedChosen_) {
        settings.seed = Random(seed_).below(shortSeeds);
    }
    return settings;
}

bool LockSession::resume(std::int64_t id) { return resumeIn(LockSession(recorder.archive()), id); }

std::optional<std::size_t> LockSession::tryCode(const Code& code) {
    recorder.save(judge(code));
    for (std::size_t clue = 0; clue < lock_.clues.size(); ++clue) {
        if (lock_.rules.answer(code, lock_.clues[clue].guess) != lock_.clues[clue].answer) {
            return clue;
        }
    }
    return std::nullopt;
}

void LockSession::takeStep() {
    requirePlaying();
    if (stepsTaken_ >= steps().size()) {
        throw InvalidArgumentException(
            msg("There are no more steps: the last one gives the code."));
    }
    replay({"hint", {}});
    recorder.save(records::MoveRecord{"hint", {}});
}

void LockSession::mark(int digit) {
    const records::MoveRecord move{std::string(records::markAction), std::to_string(digit)};
    replay(move);
    recorder.save(move);
}

void LockSession::giveUp() {
    requirePlaying();
    recorder.game().status = GameStatus::GaveUp;
    // Even without a move, a daily whose secret has been shown has had its first try.
    if (record().id != 0 || record().daily) {
        recorder.save({});
    }
}

const std::vector<fermi::locks::Step>& LockSession::steps() const {
    if (steps_.empty()) {
        steps_ = explain(lock_);
    }
    return steps_;
}

Query LockSession::flags() const {
    const Query rules = flagsFor(lock_.rules, LockSettings::usualSet);
    if (const auto& daily = record().daily) {
        return Query{{"daily", daily->toString()}} + rules;
    }
    return lock_.entered ? Query()
                         : Query{{"seed", std::to_string(seed_)}} + rules +
                               Query{{"level", fermi::locks::levelNames.at(indexOf(lock_.level))}};
}

std::string LockSession::share(const text::Language& tr, const std::string& address) const {
    const auto& daily = record().daily;
    const Arguments named{{"level", text::levelName(tr, lock_.level)},
                          {"date", daily.value_or(Date()).toString()}};
    const Arguments game{{"game", daily ? tr("Parlor lock {date} ({level})", named)
                                        : tr("Parlor lock ({level})", named)}};
    const std::string result =
        record().status == GameStatus::Won
            ? tr(plural("{game}: opened in {count} try", "{game}: opened in {count} tries",
                        record().plays, game))
            : tr("{game}: not opened", game);
    const std::string way = tr("Try the same lock: {command}",
                               {{"command", wayTo(records::GameKind::Lock, flags(), address)}});
    return text::joined({text::joined({result, record().assisted ? tr("(assisted)") : ""}),
                         lock_.entered ? "" : way},
                        "\n");
}

void LockSession::restart(const records::GameRecord& game) {
    const auto [lock, stored] = restoreLock(game.settings);
    lock_ = lock;
    seed_ = stored.random.seed();
    seedChosen_ = stored.settings.seed.has_value();
    steps_.clear();
    stepsTaken_ = 0;
    marks_ = {};
    recorder.begin(variantOf(lock_.rules), game.settings);
    recorder.game().daily = game.daily;
    recorder.game().assisted = seedChosen_ || lock_.entered;
}

void LockSession::replay(const records::MoveRecord& move) {
    if (move.action == "hint") {
        requirePlaying();
        ++stepsTaken_;
        recorder.game().assisted = true;
    } else if (move.action == records::markAction) {
        requirePlaying();
        marks_.turn(lock_.rules.checkDigit(readInteger(move.drawn)));
    } else if (judge(readCode(move.action)) != move) {
        throw std::invalid_argument("The saved try does not fit the lock.");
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
    Archive nowhere(nullptr, {[] { return Date(); }, {}}, {});
    LockSession session(nowhere);
    std::vector<fermi::locks::Lock> locks;
    while (std::ssize(locks) < count) {
        session.start(settings);
        locks.push_back(session.lock());
        const auto daily = settings.daily;
        settings = session.next();
        settings.daily = daily ? std::optional(Date{daily->days + 1}) : std::nullopt;
    }
    return locks;
}

} // namespace parlor::app
