/// @file
/// The forms that set up a lock, a worksheet or a lock from elsewhere.
#include <parlor/app/locks/lock_presenter.hpp>

#include <parlor/app/locks/lock_solver.hpp>
#include <parlor/app/locks/stored.hpp>
#include <parlor/app/locks/worksheet.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/text/fermi.hpp>
#include <parlor/text/locks.hpp>

namespace parlor::app {

using fermi::locks::Level;

void LockPresenter::askOptions() {
    enum class Use : std::uint8_t { Play, Print, Solve };
    const auto next = std::make_shared<std::pair<LockSettings, Use>>(usual(), Use::Play);
    LockSettings& settings = next->first;
    const RuleSet before = settings.choice.set;
    Form form;
    form.addChoice("level", tr("Level"),
                   {{text::levelName(tr, Level::Easy), tr("One clue at a time.")},
                    {text::levelName(tr, Level::Medium), tr("Two clues together.")},
                    {text::levelName(tr, Level::Hard), tr("Three clues together.")}},
                   settings.level, std::array{Level::Easy, Level::Medium, Level::Hard}, 3);
    form.addChoice("rules", tr("Rules"),
                   {{tr("Fermi"), tr("These locks are always easy.")},
                    {tr("Bagels")},
                    {tr("Bulls and cows")},
                    {tr("Mastermind")}},
                   settings.choice.set, fermi::allRuleSets, 2);
    form.addChoice("use", tr("Use"),
                   {{tr("Play here")},
                    {tr("Worksheet"), tr("Locks and their answers, in a file to print.")},
                    {tr("Solve"), tr("Enter the clues of a lock from elsewhere.")}},
                   next->second, std::array{Use::Play, Use::Print, Use::Solve}, 3);
    const auto accepted = [this, next, before] {
        LockSettings& chosen = next->first;
        chosen.choice = chosen.choice.set == before ? chosen.choice
                                                    : RuleChoice{chosen.choice.set, {}, {}, true};
        chosen.level = chosen.choice.rules().positional() ? Level::Easy : chosen.level;
        if (next->second == Use::Print) {
            askSheet(chosen);
        } else if (next->second == Use::Solve) {
            askClues(chosen.choice.rules());
        } else {
            remember(stage, chosen);
            start(chosen);
        }
    };
    show({tr("Lock options"), {}, form, {}, accepted});
}

void LockPresenter::askSheet(const LockSettings& settings) {
    const auto count = std::make_shared<int>();
    Form form;
    // The locks are made while the player waits.
    form.addText({"count", tr("How many locks"), "6"}, *count, [](std::string_view text) {
        return requireWithin(readInteger(text), 1, 60,
                             msg("It must be from {lowest} to {highest}, not {value}."));
    });
    show({tr("Worksheet"), {}, form, {}, [this, settings, count] {
              attempt([&] {
                  stage.cues.file = {"parlor-locks.html",
                                     worksheet(tr, dealLocks(settings, *count))};
              });
          }});
}

void LockPresenter::askClues(const FermiRules& rules) {
    constexpr std::size_t fields = 8;
    const auto typed = std::make_shared<std::array<std::optional<Turn>, fields>>();
    const auto lock = std::make_shared<fermi::locks::Lock>(
        fermi::locks::Lock{rules, fermi::locks::Level::Easy, {}, {}, true});
    const auto readClue = ifFilled([this, rules](std::string_view text) {
        return readLockClue(tr, rules, text::wordsFor(tr, rules, {}), text);
    });
    Form form;
    for (std::size_t index = 0; index < fields; ++index) {
        const std::string example =
            index == 0 ? fermi::exampleGuess(rules) + " F" +
                             std::string(static_cast<std::size_t>(rules.length() - 1), 'N')
                       : "";
        form.addText({"clue" + std::to_string(index + 1),
                      tr("Clue {number}", {{"number", index + 1}}),
                      {},
                      example},
                     typed->at(index), readClue);
        if (index % 2 == 1) {
            form.beside();
        }
    }
    form.check = [typed, lock](std::size_t& blamed) {
        lock->clues.clear();
        std::vector<std::size_t> fieldOf;
        for (std::size_t field = 0; field < fields; ++field) {
            if (const auto& clue = typed->at(field)) {
                lock->clues.push_back(*clue);
                fieldOf.push_back(field);
            }
        }
        if (lock->clues.empty()) {
            throw InvalidArgumentException(msg("Give at least one clue."));
        }
        Solution solution = solveLock(lock->rules, lock->clues, 8);
        if (solution.count != 1) {
            // A field left empty would otherwise shift the numbers.
            for (std::size_t& suspect : solution.suspects) {
                suspect = fieldOf[suspect];
            }
            blamed = solution.suspects.empty() ? 0 : solution.suspects.front();
            throw InvalidArgumentException(verdictOf(solution));
        }
        lock->secret = solution.secrets.front();
        lock->level = solution.level;
    };
    const auto accepted = [this, lock] {
        session_.enter(*lock);
        tidy();
        report();
    };
    show({tr("Solve a lock"),
          {{tr("Give each guess and its answer: F for a digit in place, P for one misplaced, N for "
               "the rest. Hint then explains it step by step."),
            Look::Note}},
          form,
          {},
          accepted});
}

} // namespace parlor::app
