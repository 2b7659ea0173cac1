/// @file
/// Saving and replaying a player's time at the table.
#include <parlor/app/casino/casino_session.hpp>

#include <parlor/app/stored_settings.hpp>
#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>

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
    recorder_.end();
    begin();
}

void CasinoSession::begin() {
    ledger_ = {};
    const HouseRules& rules = table_.rules();
    recorder_.begin(
        records::GameKind::Casino,
        fmt::format("{} of {} paying {}", rules.draws(), rules.pockets(), rules.payout()),
        storeCasino(table_, chance_));
    recorder_.game().assisted = chance_.seed.has_value();
}

bool CasinoSession::resume(std::int64_t id) {
    CasinoSession saved({}, recorder_.archive());
    const auto start = [&saved](const records::GameRecord& game) { saved.restart(game); };
    if (!saved.recorder_.resume(
            {.kind = records::GameKind::Casino, .id = id}, start,
            [&saved](const records::MoveRecord& move) { saved.replay(move); })) {
        return false;
    }
    *this = std::move(saved);
    return true;
}

Spin CasinoSession::spin(int guess, Money wager) {
    Spin spin = settle(guess, wager);
    recorder_.save(recordOf(spin));
    return spin;
}

Spin CasinoSession::settle(int guess, Money wager) {
    Spin spin = table_.spin(guess, wager);
    ledger_.note(table_);
    records::GameRecord& game = recorder_.game();
    ++game.plays;
    ++(spin.hit ? game.wins : game.losses);
    game.net = table_.net();
    game.status = table_.canPlay() ? records::GameStatus::Open : records::GameStatus::Ended;
    return spin;
}

void CasinoSession::setRules(const HouseRules& rules) {
    recorder_.end();
    table_ = Table(rules, chance_.chanceAfter(table_.random()));
}

void CasinoSession::restart(const records::GameRecord& game) {
    std::tie(table_, chance_) = restoreCasino(game.settings);
    begin();
}

void CasinoSession::replay(const records::MoveRecord& move) {
    const auto parts = split(move.action, ' ');
    if (recordOf(settle(readInteger(parts.front()), readMoney(parts.back()))) != move) {
        throw std::invalid_argument("The saved spin does not fit the table.");
    }
}

Money readWager(const Player& player, std::string_view text) {
    if (isWord(text, "all") || isWord(text, "max")) {
        return player.wagerLimit();
    }
    return isWord(text, "half")
               ? std::min(Money::fromCents(player.money().cents() / 2), player.wagerLimit())
               : readMoney(text);
}

} // namespace parlor::app
