#include <parlor/app/roshambo/roshambo_session.hpp>

#include <parlor/app/roshambo/ladder.hpp>
#include <parlor/app/roshambo/stored.hpp>
#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>

namespace parlor::app {

RoShamBoSession::RoShamBoSession(const RoShamBoSettings& settings, Archive& archive)
    : Session(records::GameKind::RoShamBo, archive), game_(settings.random()), seed_(settings.seed),
      invited_(settings.guest) {
    settings.rung ? openRung(*settings.rung) : newGame(settings);
}

void RoShamBoSession::openRung(int number) {
    const ChosenTrial chosen = chooseTrial(ladderTrials(), number, recorder.archive().standings());
    if (seed_ || chosen.unfinished == 0 || !resume(chosen.unfinished)) {
        RoShamBoSettings next;
        next.seed = seed_;
        next.rung = chosen.number;
        start(next, next.chanceAfter(game_.random()));
    }
}

void RoShamBoSession::newGame(const RoShamBoSettings& settings) {
    end();
    RoShamBoSettings next = settings;
    if (next.guest && !next.guest->make) {
        next.guest = invited_;
    }
    start(next, next.chanceAfter(game_.random()));
}

void RoShamBoSession::start(const RoShamBoSettings& settings, const Random& random) {
    settings_ = settings;
    if (settings.rung) {
        settings_.opponent = roshambo::opponents::rungOf(*settings.rung).opponent;
    }
    expected_.reset();
    endedEarly_.reset();
    game_ = RoShamBo(random);
    game_.setBetAmount(settings.bet.value_or(Money()));
    recent_.clear();
    recorder.begin(settings_.rival(), storeRoShamBo({settings, game_.random()}));
    opponent_ = settings.guest && settings.guest->make ? settings.guest->make(game_.random())
                                                       : settings_.opponent->make(game_.random());
    tells_ = {};
    recorder.game().series =
        settings.rung ? std::optional(records::TrialSeries::Ladder) : std::nullopt;
    recorder.game().assisted = settings.seed.has_value();
}

bool RoShamBoSession::resume(std::int64_t id) {
    RoShamBoSession spare(recorder.archive());
    spare.invited_ = invited_;
    spare.seed_ = seed_;
    return resumeIn(std::move(spare), id);
}

void RoShamBoSession::dealAgain(const records::GameRecord& game) {
    restart(game);
    if (!settings_.seed) {
        start(RoShamBoSettings(settings_), Random::fromSystem());
    }
}

void RoShamBoSession::restart(const records::GameRecord& game) {
    auto stored = restoreRoShamBo(game.settings);
    using roshambo::opponents::Guest;
    if (game.variant.starts_with(Guest::prefix) && !game.series) {
        const std::string name = game.variant.substr(Guest::prefix.size());
        stored.settings.guest = invited_ && invited_->name == name ? *invited_ : Guest{name};
    } else {
        stored.settings.opponent = roshambo::opponents::readOpponent(game.variant);
    }
    if (game.series && stored.settings.opponent->rung != 0) {
        stored.settings.rung = stored.settings.opponent->rung;
    }
    start(stored.settings, stored.random);
}

std::optional<Outcome> RoShamBoSession::earlyEnd() const {
    const auto climbed = rung();
    if (!climbed || winner()) {
        return std::nullopt;
    }
    if (climbed->earlyLead && lead() >= climbed->earlyLead) {
        return Outcome::UserWin;
    }
    return lead() + climbed->throws - record().plays < climbed->lead
               ? std::optional(Outcome::ComputerWin)
               : std::nullopt;
}

void RoShamBoSession::endEarly(Outcome wanted) {
    const records::MoveRecord move{wanted == Outcome::UserWin ? "claim" : "concede", {}};
    replay(move);
    recorder.save(move);
}

void RoShamBoSession::replay(const records::MoveRecord& move) {
    if (const bool claims = move.action == "claim";
        move.drawn.empty() && (claims || move.action == "concede")) {
        if (earlyEnd() != (claims ? Outcome::UserWin : Outcome::ComputerWin)) {
            throw InvalidArgumentException(claims
                                               ? msg("Your lead is not enough to claim this rung.")
                                               : msg("You can still clear this rung."));
        }
        endedEarly_ = earlyEnd();
        noteWinner();
        return;
    }
    const Match match{readMove(move.action), readMove(move.drawn)};
    // The computer chooses again so that its chance moves on. Only the default opponent chooses
    // alike in every release; for the others, the saved move is the truth. A bot is not asked.
    if ((!settings_.guest || winner()) && computerMove() != match.computer &&
        settings_.againstChance()) {
        throw std::invalid_argument("The saved throw does not fit the seed.");
    }
    score(match);
}

Match RoShamBoSession::play(Move move) {
    const Match match{move, computerMove()};
    score(match);
    recorder.save(
        records::MoveRecord{std::string(nameOf(match.user)), std::string(nameOf(match.computer))});
    return match;
}

Move RoShamBoSession::computerMove() {
    if (winner()) {
        throw InvalidArgumentException(msg("This game is over."));
    }
    if (const auto refusal = absence()) {
        throw InvalidArgumentException(*refusal);
    }
    return settings_.againstChance() ? game_.generateComputerPlay()
                                     : opponent_->choose(game_.random());
}

void RoShamBoSession::score(Match match) {
    game_.findWinner(match.user, match.computer);
    expected_ = opponent_->expectation();
    opponent_->observe(match);
    tells_.observe(match);
    recent_.push_back({match, expected_ ? std::optional(expected_->move) : std::nullopt});
    if (recent_.size() > recentMatches) {
        recent_.pop_front();
    }
    records::GameRecord& record = recorder.game();
    ++record.plays;
    record.wins = game_.userWins();
    record.losses = game_.computerWins();
    record.ties = game_.ties();
    record.net = game_.balance();
    noteWinner();
}

void RoShamBoSession::noteWinner() {
    if (winner()) {
        recorder.game().status =
            winner() == Outcome::UserWin ? records::GameStatus::Won : records::GameStatus::Lost;
    }
}

std::optional<roshambo::opponents::Rung> RoShamBoSession::rung() const {
    return settings_.rung ? std::optional(roshambo::opponents::rungOf(*settings_.rung))
                          : std::nullopt;
}

std::optional<Message> RoShamBoSession::absence() const {
    if (!settings_.guest || settings_.guest->make || winner()) {
        return {};
    }
    return msg(
        "This game is against the bot {name}, and a saved game never starts a program. To play "
        "on, run parlor or parlor-gui with roshambo --resume, and with {name}'s file or command as "
        "--opponent.",
        {{"name", printable(settings_.guest->name)}});
}

int RoShamBoSession::nextRung() const {
    const int number = settings_.rung.value_or(0);
    return number + (winner() == Outcome::UserWin && number < roshambo::opponents::topRung ? 1 : 0);
}

std::int64_t RoShamBoSession::failures() const {
    return recorder.archive()
        .standings()[{records::TrialSeries::Ladder, record().variant}]
        .failures;
}

std::optional<Outcome> RoShamBoSession::winner() const {
    if (const auto climbed = rung(); climbed && tells_.matches() == climbed->throws) {
        return lead() >= climbed->lead ? Outcome::UserWin : Outcome::ComputerWin;
    }
    if (game_.userWins() == settings_.firstTo) {
        return Outcome::UserWin;
    }
    if (game_.computerWins() == settings_.firstTo) {
        return Outcome::ComputerWin;
    }
    return endedEarly_;
}

} // namespace parlor::app
