/// @file
/// Dealing, saving and replaying games of Fermi.
#include <parlor/app/fermi/fermi_session.hpp>

#include <parlor/app/fermi/daily.hpp>
#include <parlor/app/fermi/invitations.hpp>
#include <parlor/app/fermi/stored.hpp>
#include <parlor/core/errors.hpp>
#include <parlor/fermi/answers.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/fermi/tutor/nudge.hpp>
#include <parlor/text/fermi.hpp>
#include <parlor/text/review.hpp>

namespace parlor::app {
namespace {

/// A guess and its answer as they are stored: `279` and `FPN`.
records::MoveRecord recordOf(const Turn& turn) {
    return {toString(turn.guess), fermi::lettersOf(turn.answer)};
}

} // namespace

FermiSession::FermiSession(FermiSettings settings, Archive& archive)
    : Session(records::GameKind::Fermi, archive), settings_(std::move(settings)),
      random_(settings_.random()), puzzle_(deal()) {
    if (settings_.daily) {
        resumeDaily(settings_.rules, *settings_.daily);
    } else if (settings_.invitation) {
        acceptInvitation(fermi::Invitation(*settings_.invitation), settings_.maxGuesses);
    }
}

void FermiSession::newGame(const FermiSettings& settings, std::optional<Date> daily) {
    if (daily && resumeDaily(settings.rules, *daily)) {
        return;
    }
    settings_ = settings;
    settings_.secret.reset();
    settings_.invitation.reset();
    settings_.daily = daily;
    puzzle_ = deal();
}

bool FermiSession::lookBack(const FermiRules& rules, Date day) {
    const records::Dailies dailies = recorder.archive().dailies();
    const records::GameRecord* result = dailies.result(fermi::nameOf(rules), day);
    return result != nullptr && resume(result->id);
}

void FermiSession::acceptInvitation(const fermi::Invitation& invitation,
                                    std::optional<int> maxGuesses) {
    FermiSettings settings = settings_;
    settings.rules = invitation.rules;
    settings.maxGuesses = maxGuesses;
    // Played as an invitation, a daily would not count for the streak.
    for (const int ahead : {0, 1}) {
        if (const Date day{recorder.archive().today().days + ahead};
            invitation == dailyInvitation(invitation.rules, day)) {
            newGame(settings, day);
            return;
        }
    }
    const EarlierTries tries = findTries(recorder.archive(), invitation);
    if (tries.unfinished != 0 && resume(tries.unfinished)) {
        return;
    }
    settings_ = settings;
    settings_.invitation = invitation;
    settings_.secret.reset();
    settings_.daily.reset();
    puzzle_ = deal();
    recorder.game().assisted = tries.any;
}

bool FermiSession::resumeDaily(const FermiRules& rules, Date day) {
    const records::Dailies dailies = recorder.archive().dailies();
    const records::GameRecord* unfinished = dailies.unfinished(fermi::nameOf(rules), day);
    return unfinished != nullptr && resume(unfinished->id);
}

bool FermiSession::resume(std::int64_t id) {
    FermiSession spare(recorder.archive());
    spare.reached_ = reached_;
    if (!resumeIn(std::move(spare), id)) {
        return false;
    }
    if (record().status == records::GameStatus::GaveUp) {
        puzzle_.giveUp();
    }
    reached_.insert(random_.seed());
    return true;
}

void FermiSession::checkFirstTry() {
    records::GameRecord& game = recorder.game();
    if (game.id != 0 || game.assisted || (!game.daily && !settings_.invitation)) {
        return;
    }
    const EarlierTries tries = findTries(recorder.archive(), invitationOf(game));
    if (!game.daily && tries.unfinished != 0) {
        throw records::GameTaken(tries.unfinished);
    }
    // Saving looks at the other tries at a daily.
    game.assisted = game.daily ? tries.seenElsewhere : tries.any;
}

Turn FermiSession::guess(const Code& code) {
    checkFirstTry();
    Turn turn = judge(code);
    recorder.save(recordOf(turn));
    return turn;
}

Turn FermiSession::judge(const Code& code) {
    Turn turn = puzzle_.guess(code);
    nudge_.reset();
    hinted_ = false;
    // What a guess goes against may need saying again.
    std::erase_if(told_, [&code](const auto& fact) { return !holdsOf(fact, code); });
    records::GameRecord& game = recorder.game();
    ++game.plays;
    if (puzzle_.over()) {
        game.status = isWin(turn.answer) ? records::GameStatus::Won : records::GameStatus::Lost;
    }
    return turn;
}

void FermiSession::undo() { takeHelp("undo"); }

HintJob FermiSession::askHint() {
    takeHelp("hint");
    return {puzzle_.rules(), puzzle_.turns(), puzzle_.guessesLeft()};
}

std::optional<fermi::locks::Step> FermiSession::findNudge() const {
    fermi::locks::Facts noticed = marks_.facts(puzzle_.rules());
    noticed.insert(noticed.end(), told_.begin(), told_.end());
    return fermi::tutor::nudgeFor(puzzle_.rules(), puzzle_.turns(), noticed);
}

text::Evidence FermiSession::evidence(const text::Language& tr) const {
    return {puzzle_.rules(), puzzle_.turns(), text::wordsFor(tr, puzzle_.rules(), settings_.words)};
}

bool FermiSession::nudgeGoesOn() const {
    return nudge_ && nudgeLine_ + 1 < text::thoughtsOf(evidence({}), *nudge_).size();
}

bool FermiSession::advanceNudge() {
    if (nudgeGoesOn()) {
        ++nudgeLine_;
    } else {
        nudge_ = findNudge();
        nudgeLine_ = 0;
    }
    // A deduction counts as told only once its last line has been.
    if (nudge_ && !nudgeGoesOn()) {
        const fermi::locks::Facts& found = nudge_->links.front().findings;
        told_.insert(told_.end(), found.begin(), found.end());
    }
    return nudge_.has_value();
}

std::string FermiSession::takeNudge(const text::Language& tr) {
    if (!advanceNudge()) {
        return puzzle_.turns().empty() ? tr("Nothing can be deduced until you have made a guess.")
                                       : tr("There is nothing more to work out yet. Make a guess.");
    }
    takeHelp("nudge");
    return standingNudge(tr);
}

std::string FermiSession::standingNudge(const text::Language& tr) const {
    return nudge_ && !puzzle_.over() ? text::describeNudge(tr, evidence(tr), *nudge_, nudgeLine_)
                                     : "";
}

std::vector<std::size_t> FermiSession::nudgedTurns() const {
    if (!nudge_ || puzzle_.over()) {
        return {};
    }
    const std::vector<std::size_t> own =
        text::thoughtsOf(evidence({}), *nudge_).at(nudgeLine_).clues;
    return own.empty() ? nudge_->uses : own;
}

std::optional<HintJob> FermiSession::standingHint() const {
    if (!hinted_ || puzzle_.over()) {
        return std::nullopt;
    }
    return HintJob{puzzle_.rules(), puzzle_.turns(), puzzle_.guessesLeft()};
}

void FermiSession::mark(const Marks& marks) {
    checkFirstTry();
    const records::MoveRecord move{std::string(records::markAction),
                                   storeMarks(puzzle_.rules(), marks)};
    replay(move);
    recorder.save(move);
}

void FermiSession::giveUp() {
    checkFirstTry();
    puzzle_.giveUp();
    records::GameRecord& game = recorder.game();
    game.status = records::GameStatus::GaveUp;
    // Even without a guess, a daily or an invitation whose secret is shown has had its first try.
    if (game.id != 0 || game.daily || settings_.invitation) {
        recorder.save({});
    }
}

void FermiSession::keep(const Review& review) {
    Archive& archive = recorder.archive();
    if (record().id == 0) {
        return;
    }
    // Otherwise one good guess and giving up would chart as perfect play.
    if (!record().skill && record().status != records::GameStatus::GaveUp) {
        archive.use([&](records::Store& store) { saveSkill(store, record().id, review.skill); });
    }
    records::Slips slips;
    for (std::size_t index = 0; index < review.turns.size(); ++index) {
        if (!text::isNearlyBest(review.turns[index])) {
            slips.push_back({.guess = static_cast<int>(index) + 1, .day = archive.today()});
        }
    }
    // Looking back at an old game must not make its guesses recent.
    constexpr std::int64_t day = 86'400'000;
    if (!slips.empty() && !record().slips && archive.now() - record().played < day) {
        archive.use([&](records::Store& store) { saveSlips(store, record().id, slips); });
    }
}

std::string FermiSession::share(const text::Language& tr, const std::string& address) const {
    return shareText(tr, puzzle_, record(), address);
}

fermi::Puzzle FermiSession::deal() {
    const auto& daily = settings_.daily;
    const FermiRules& rules = settings_.rules;
    marks_ = {};
    told_.clear();
    nudge_.reset();
    hinted_ = false;
    random_ = settings_.chanceAfter(random_);
    Code secret = settings_.secret.value_or(Code());
    if (settings_.invitation) {
        secret = settings_.invitation->secret;
    } else if (!settings_.secret) {
        secret = daily ? dailySecret(rules, *daily) : drawSecret();
    }
    recorder.begin(fermi::nameOf(rules), storeFermi({settings_, random_}, secret));
    recorder.game().daily = daily;
    recorder.game().assisted =
        daily ? recorder.archive().isPractice(record()) : settings_.secret || settings_.seed;
    return {rules, secret, settings_.maxGuesses};
}

Code FermiSession::drawSecret() {
    // Resuming takes a chosen seed back to where it has been, so what it has dealt is passed over.
    Code secret;
    do {
        secret = settings_.rules.drawSecret(random_);
    } while (settings_.seed && !reached_.insert(random_.seed()).second);
    return secret;
}

void FermiSession::restart(const records::GameRecord& game) {
    const auto [stored, secret] = restoreFermi(game.settings);
    settings_ = stored.settings;
    settings_.daily = game.daily;
    random_ = stored.random;
    marks_ = {};
    told_.clear();
    nudge_.reset();
    hinted_ = false;
    puzzle_ = fermi::Puzzle(settings_.rules, secret, settings_.maxGuesses);
    recorder.begin(fermi::nameOf(settings_.rules), game.settings);
    recorder.game().daily = game.daily;
    recorder.game().assisted =
        !game.daily && !settings_.invitation && (settings_.secret || settings_.seed);
}

void FermiSession::replay(const records::MoveRecord& move) {
    if (move.action == "undo") {
        puzzle_.undo();
    }
    if (move.action == records::markAction && !puzzle_.over()) {
        marks_ = restoreMarks(puzzle_.rules(), move.drawn);
    } else if (move.action == "undo" || move.action == "hint" || move.action == "nudge") {
        recorder.game().assisted = true;
        if (move.action != "nudge") {
            nudge_.reset();
        }
        hinted_ = move.action == "hint";
    } else if (recordOf(judge(readCode(move.action))) != move) {
        throw std::invalid_argument("The saved answer does not fit the secret.");
    }
}

void FermiSession::replayToShow(const records::MoveRecord& move) {
    replay(move);
    if (move.action == "nudge") {
        advanceNudge();
    }
}

void FermiSession::vet(records::GameRecord& imported) const {
    if (imported.daily && puzzle_.secret() != dailySecret(puzzle_.rules(), *imported.daily)) {
        throw InvalidArgumentException(msg("Its secret is not that day's."));
    }
}

void FermiSession::takeHelp(const std::string& action) {
    checkFirstTry();
    const records::MoveRecord move{action, {}};
    replay(move);
    recorder.save(move);
}

} // namespace parlor::app
