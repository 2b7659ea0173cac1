/// @file
/// Saving and replaying a player's time at the table.
#include <parlor/app/casino/casino_session.hpp>

#include <parlor/app/casino/challenges.hpp>
#include <parlor/app/casino/stored.hpp>
#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>
#include <parlor/text/typed.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace parlor::app {
namespace {

/// A spin as it is stored: the number and the wager, and then the winning numbers.
records::MoveRecord recordOf(const Spin& spin) {
    return {fmt::format("{} {}", spin.guess, spin.wager.toDecimal()),
            fmt::to_string(fmt::join(spin.numbers, " "))};
}

} // namespace

void CasinoSession::seat(std::unique_ptr<Player> player) {
    table_.seat(std::move(player));
    recorder.end();
    begin();
}

void CasinoSession::openChallenge(int number) {
    const ChosenTrial chosen =
        chooseTrial(challengeTrials(), number, recorder.archive().standings());
    if (launch_.seed || chosen.unfinished == 0 || !resume(chosen.unfinished)) {
        chance_ = launch_;
        startChallenge(chosen.number, chance_.chanceAfter(table_.random()));
    }
}

void CasinoSession::startChallenge(int number, const Random& random) {
    attempt_.emplace(number);
    table_ = Table(attempt_->plan().rules, random);
    table_.seat(attempt_->makePlayer("Player"));
    begin();
}

void CasinoSession::begin() {
    ledger_ = {};
    const HouseRules& rules = table_.rules();
    recorder.begin(
        attempt_
            ? std::string(attempt_->challenge().name)
            : fmt::format("{} of {} paying {}", rules.draws(), rules.pockets(), rules.payout()),
        attempt_ ? storeChance({chance_, table_.random()}) : storeCasino(table_, chance_));
    recorder.game().series =
        attempt_ ? std::optional(records::TrialSeries::Challenges) : std::nullopt;
    recorder.game().assisted = chance_.seed.has_value();
}

bool CasinoSession::resume(std::int64_t id) {
    CasinoSession spare(recorder.archive());
    spare.house_ = house_;
    spare.launch_ = launch_;
    spare.seedSpent_ = seedSpent_;
    if (!resumeIn(std::move(spare), id)) {
        return false;
    }
    house_ = attempt_ ? house_ : table_.rules();
    return true;
}

void CasinoSession::seatAgain(const records::GameRecord& game) {
    const auto [stored, chance] = restoreCasino(game.settings);
    attempt_.reset();
    chance_ = chance;
    house_ = stored.rules();
    table_ = Table(house_, chance_.chanceAfter(stored.random()));
    table_.seat(makePlayer(stored.player().type(), stored.player().name(), stored.bankroll()));
    begin();
}

std::optional<std::uint64_t> CasinoSession::seed() const {
    if (!chance_.seed) {
        return std::nullopt;
    }
    return (table_.hasPlayer() ? restoreChance(record().settings).random : table_.random()).seed();
}

Spin CasinoSession::spin(int guess, Money wager) {
    Spin spin = settle(guess, wager);
    recorder.save(recordOf(spin));
    return spin;
}

Money CasinoSession::checkWager(Money wager) const {
    if (attempt_) {
        attempt_->checkWager(wager);
    }
    return table_.checkWager(wager);
}

Money CasinoSession::readWager(const text::Language& tr, std::string_view text) const {
    const Money wager = app::readWager(tr, table_.player(), text);
    return attempt_ && means(tr, text, text::Word::Half) ? casino::odds::wholeWager(wager) : wager;
}

Spin CasinoSession::settle(int guess, Money wager) {
    Spin spin = table_.spin(guess, attempt_ ? checkWager(wager) : wager);
    ledger_.note(table_);
    records::GameRecord& game = recorder.game();
    ++game.plays;
    ++(spin.hit ? game.wins : game.losses);
    game.net = table_.net();
    game.status = table_.canPlay() ? records::GameStatus::Open : records::GameStatus::Ended;
    if (attempt_) {
        attempt_->note(spin);
    }
    if (attempt_ && attempt_->over()) {
        game.status = attempt_->won() ? records::GameStatus::Won : records::GameStatus::Lost;
        game.skill = attempt_->score();
    }
    return spin;
}

void CasinoSession::setRules(const HouseRules& rules) {
    if (!attempt_) {
        recorder.end();
    }
    if (seedSpent_ && table_.hasPlayer()) {
        chance_.seed.reset();
    }
    attempt_.reset();
    house_ = rules;
    table_ = Table(house_, chance_.chanceAfter(table_.random()));
}

void CasinoSession::restart(const records::GameRecord& game) {
    if (game.series) {
        const auto stored = restoreChance(game.settings);
        chance_ = stored.settings;
        startChallenge(casino::odds::readChallenge(game.variant), stored.random);
        return;
    }
    attempt_.reset();
    std::tie(table_, chance_) = restoreCasino(game.settings);
    begin();
}

void CasinoSession::replay(const records::MoveRecord& move) {
    const auto parts = split(move.action, ' ');
    if (recordOf(settle(readInteger(parts.front()), readMoney(parts.back()))) != move) {
        throw std::invalid_argument("The saved spin does not fit the table.");
    }
}

void CasinoSession::vet(records::GameRecord& imported) const { imported.skill = record().skill; }

Money readWager(const text::Language& tr, const Player& player, std::string_view text) {
    if (means(tr, text, text::Word::All) || isWord(text, "max")) {
        return player.wagerLimit();
    }
    return means(tr, text, text::Word::Half)
               ? std::min(Money::fromCents(player.money().cents() / 2), player.wagerLimit())
               : readMoney(text);
}

} // namespace parlor::app
