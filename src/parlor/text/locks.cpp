/// @file
/// The sentences of a lock and of its clues.
#include <parlor/text/locks.hpp>

#include <parlor/text/fermi.hpp>

#include <algorithm>
#include <array>

namespace parlor::text {

std::string describeClue(const Language& tr, const FermiRules& rules, const Answer& answer) {
    if (rules.positional()) {
        return describeAnswer(tr, rules, {}, answer);
    }
    const auto exact = std::ranges::count(answer, Clue::Fermi);
    const auto misplaced = std::ranges::count(answer, Clue::Pico);
    const std::array numbers{msgIn("digits of a clue", "no"),   msgIn("digits of a clue", "one"),
                             msgIn("digits of a clue", "two"),  msgIn("digits of a clue", "three"),
                             msgIn("digits of a clue", "four"), msgIn("digits of a clue", "five")};
    const Arguments counts{{"exact", tr(numbers.at(static_cast<std::size_t>(exact)))},
                           {"misplaced", tr(numbers.at(static_cast<std::size_t>(misplaced)))}};
    if (misplaced == 0) {
        return exact == 0 ? tr("nothing right") : tr("{exact} right and in place", counts);
    }
    return exact == 0 ? tr("{misplaced} right but misplaced", counts)
                      : tr("{exact} in place and {misplaced} misplaced", counts);
}

std::string levelName(const Language& tr, fermi::locks::Level level) {
    return tr(std::array{msgIn("lock", "Easy"), msgIn("lock", "Medium"), msgIn("lock", "Hard")}.at(
        indexOf(level)));
}

std::string lockTitle(const Language& tr, const fermi::locks::Lock& lock, const std::string& day) {
    const Arguments named{
        {"level", levelName(tr, lock.level)}, {"day", day}, {"grade", lock.grade}};
    if (lock.grade > 0) {
        return tr("{level} lock · Grade {grade}", named);
    }
    return day.empty() ? tr("{level} lock", named) : tr("{day} · {level} lock", named);
}

std::string clockTime(int seconds) {
    const auto twoDigits = [](int number) {
        return ':' + std::to_string(100 + number % 60).substr(1);
    };
    return (seconds < 3600 ? std::to_string(seconds / 60)
                           : std::to_string(seconds / 3600) + twoDigits(seconds / 60)) +
           twoDigits(seconds);
}

std::string describeMisfit(const Language& tr, const fermi::locks::Lock& lock, const Code& code,
                           std::size_t clue) {
    const Turn& turn = lock.clues.at(clue);
    return tr("{code} does not fit clue {number}: {guess} would have {answer}.",
              {{"code", toString(code)},
               {"number", clue + 1},
               {"guess", toString(turn.guess)},
               {"answer", describeClue(tr, lock.rules, lock.rules.answer(code, turn.guess))}});
}

std::string introduceLock(const Language& tr, const FermiRules& rules) {
    return aboutSecret(
        tr, rules,
        counted("One code of {length} different digits from {lowest} to {highest} fits every clue.",
                rules.length()),
        counted("One code of {length} digits from {lowest} to {highest}, which may repeat, fits "
                "every clue.",
                rules.length()));
}

std::string explainLocks(const Language& tr, const FermiRules& rules) {
    return joined({introduceLock(tr, rules),
                   rules.positional()
                       ? explainRules(tr, rules, {})
                       : tr("A clue says how many of its digits are in the code at the same place, "
                            "and how many are in it but misplaced. It does not say which."),
                   tr("No guessing is needed. An easy lock opens one clue at a time, a medium one "
                      "needs two clues together, and a hard one three.")},
                  "\n\n");
}

} // namespace parlor::text
