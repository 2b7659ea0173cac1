/// @file
/// What a lock's screen shows.
#include <parlor/app/locks/lock_presenter.hpp>

#include <parlor/app/saving/dailies.hpp>
#include <parlor/text/locks.hpp>

#include <map>

namespace parlor::app {
namespace {

/// What the screen may show of a lock's secret.
struct Known {
    std::vector<Code> places; ///< The digits still possible in each place; empty before any step.
    Code present;
};

/// The whole secret once a lock is over, and until then what some of its steps have found.
Known knownAfter(const LockSession& session, std::size_t steps) {
    Known known;
    if (session.over()) {
        known.present = session.lock().secret;
        std::ranges::transform(known.present, std::back_inserter(known.places),
                               [](int each) { return Code{each}; });
    } else if (steps > 0) {
        known = {session.steps()[steps - 1].places, session.steps()[steps - 1].present};
    }
    return known;
}

/// Takes the colour of "in the code" from the copies of a digit that the secret has no match for.
///
/// Mastermind credits each digit of the secret once: first to a copy in its place, and then from
/// left to right. So with one 3 in the secret, only one 3 of a clue is lit. A further copy is grey
/// if it is known to earn nothing, and otherwise plain.
void creditOnce(const Known& known, const Code& guess, std::vector<Tile>& tiles) {
    std::map<int, std::ptrdiff_t> claims;
    for (std::size_t place = 0; place < guess.size(); ++place) {
        claims[guess[place]] += tiles[place].clue == Clue::Fermi ? 1 : 0;
    }
    for (std::size_t place = 0; place < guess.size(); ++place) {
        const int digit = guess[place];
        const auto allows = [digit](const Code& digits) {
            return std::ranges::count(digits, digit) > 0;
        };
        const auto sureCopies =
            std::max<std::ptrdiff_t>(std::ranges::count(known.places, Code{digit}), 1);
        if (tiles[place].clue == Clue::Pico && ++claims[digit] > sureCopies) {
            const bool spare = claims[digit] > std::ranges::count_if(known.places, allows) &&
                               !allows(known.places[place]);
            tiles[place].clue = spare ? std::optional(Clue::Nano) : std::nullopt;
        }
    }
}

} // namespace

LockView LockPresenter::view() const {
    const fermi::locks::Lock& lock = session_.lock();
    LockView view;
    view.tabs = modeTabs(tr, Screen::Lock);
    view.cluesName = tr("Clues");
    view.stepsName = tr("Steps");
    view.over = session_.over();
    const Code& code = view.over ? lock.secret : draft_;
    view.code = {
        lock.rules.length(), toString(code), session_.record().status == records::GameStatus::Won,
        code.empty() ? tr("Code: empty") : tr("Code: {digits}", {{"digits", spaced(code)}})};
    std::tie(view.status, view.detail) = status();

    std::vector<std::size_t> inUse;
    for (std::size_t index = 0; index < stepsShown(); ++index) {
        const fermi::locks::Step& step = session_.steps()[index];
        view.steps.push_back(
            text::numberStep(tr, index, text::describeStep(tr, lock.rules, lock.clues, step)));
        inUse = step.uses;
    }
    inUse = misfit_ ? std::vector{*misfit_} : inUse;
    for (std::size_t index = 0; index < lock.clues.size(); ++index) {
        const auto& [guess, answer] = lock.clues[index];
        ClueView& clue =
            view.clues.emplace_back(ClueView{index + 1,
                                             {},
                                             text::describeClue(tr, lock.rules, answer),
                                             {},
                                             !view.over && std::ranges::count(inUse, index) > 0});
        clue.description =
            tr("Clue {number}: {digits}, {answer}",
               {{"number", clue.number}, {"digits", spaced(guess)}, {"answer", clue.text}});
        for (std::size_t place = 0; place < guess.size(); ++place) {
            clue.tiles.push_back(tileOf(guess[place], place));
        }
        if (lock.rules.secretsRepeat()) {
            creditOnce(knownAfter(session_, stepsShown()), guess, clue.tiles);
        }
    }
    for (int digit = lock.rules.lowestDigit(); digit <= lock.rules.highestDigit(); ++digit) {
        view.keys.push_back(tileOf(digit, {}));
    }
    return view;
}

std::size_t LockPresenter::stepsShown() const {
    const bool all = explained_ || session_.record().status == records::GameStatus::GaveUp;
    return all || session_.stepsTaken() > 0
               ? std::min(all ? SIZE_MAX : session_.stepsTaken(), session_.steps().size())
               : 0;
}

Tile LockPresenter::tileOf(int digit, std::optional<std::size_t> place) const {
    const auto [places, present] = knownAfter(session_, stepsShown());
    const auto allows = [digit](const Code& digits) {
        return std::ranges::count(digits, digit) > 0;
    };
    std::optional<Clue> clue;
    if (!places.empty() && std::ranges::none_of(places, allows)) {
        clue = Clue::Nano;
    } else if (allows(present)) {
        const bool placed =
            place ? places[*place] == Code{digit} : std::ranges::count(places, Code{digit}) > 0;
        clue = placed ? Clue::Fermi : Clue::Pico;
    }
    if (const auto mark = session_.marks().on(digit); mark && !clue) {
        return {
            .digit = std::to_string(digit), .description = describeMark(tr, mark), .mark = mark};
    }
    const std::array meanings{msg("Placed"), msg("In the code"), msg("Out")};
    return {std::to_string(digit),
            clue,
            {},
            clue ? tr(meanings.at(static_cast<std::size_t>(*clue))) : tr("Nothing known")};
}

std::pair<std::string, std::string> LockPresenter::status() const {
    const records::GameRecord& record = session_.record();
    if (record.status == records::GameStatus::Won) {
        return {record.assisted ? tr("It opens! (assisted)") : tr("It opens!"),
                record.plays == 1 ? tr("You had it at the first try.")
                                  : tr(counted("You had it in {count} tries.", record.plays))};
    }
    if (session_.over()) {
        return {tr("You gave up"),
                tr("The code was {secret}.", {{"secret", spaced(session_.lock().secret)}})};
    }
    const Arguments named{{"level", text::levelName(tr, session_.lock().level)},
                          {"date", record.daily.value_or(Date()).toString()}};
    return {record.daily ? tr("{level} lock of {date}", named) : tr("{level} lock", named),
            noting_ ? tr("Notes are on: a digit's key marks it as out, and then as in.")
                    : text::joined({text::introduceLock(tr, session_.lock().rules),
                                    describeTiming(tr, record.daily, stage.archive.today())})};
}

} // namespace parlor::app
