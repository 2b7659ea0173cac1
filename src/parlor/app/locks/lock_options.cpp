/// @file
/// The forms that set up a lock, a worksheet or a lock from elsewhere.
#include <parlor/app/locks/lock_presenter.hpp>

#include <parlor/app/locks/climb.hpp>
#include <parlor/app/locks/lock_solver.hpp>
#include <parlor/app/locks/stored.hpp>
#include <parlor/app/locks/worksheet.hpp>
#include <parlor/fermi/locks/grades.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/text/locks.hpp>

namespace parlor::app {
namespace {

using fermi::locks::Level;

/// What the forms for playing and for printing both ask.
struct LockOrder {
    LockSettings before;
    std::optional<Level> level; ///< None for the climb.
    RuleSet set = LockSettings::usualSet;
    std::optional<int> grade = {};
    int count = 0;

    /// The settings that the answers come to.
    [[nodiscard]] LockSettings settings() const {
        LockSettings chosen;
        chosen.seed = before.seed;
        if (!level) {
            chosen.climb = grade.value_or(0);
            return chosen;
        }
        chosen.choice = set == before.choice.set ? before.choice : RuleChoice{set};
        chosen.choice.named = true;
        chosen.level = chosen.choice.rules().positional() ? Level::Easy : level;
        return chosen;
    }
};

/// Asks for a grade, or else for a level and rules. Answering one takes the form to that side.
Form orderForm(const text::Language& tr, LockOrder& order, int ownGrade) {
    Form form;
    form.addChoice(
        "level", tr("Level"),
        {{tr("Climb"), tr("Ten grades, which follow how you do.")},
         {text::levelName(tr, Level::Easy), tr("One clue at a time.")},
         {text::levelName(tr, Level::Medium), tr("Two clues together.")},
         {text::levelName(tr, Level::Hard), tr("Three clues together.")}},
        order.level,
        std::array<std::optional<Level>, 4>{{{}, Level::Easy, Level::Medium, Level::Hard}});
    form.addChoice("rules", tr("Rules"),
                   {{tr("Fermi"), tr("These locks are always easy.")},
                    {tr("Bagels")},
                    {tr("Bulls and cows")},
                    {tr("Mastermind")}},
                   order.set, fermi::allRuleSets, 2);
    form.addText({"grade", tr("Grade"), {}, std::to_string(ownGrade)}, order.grade,
                 ifFilled(readGrade))
        .forDigits();
    form.changed = [](Form& filled, std::string_view id) {
        std::size_t& level = filled["level"].chosen;
        if (id == "rules" && level == 0) {
            level = 1;
        } else if (id == "grade") {
            level = 0;
        }
        if (level == 0) {
            filled["rules"].chosen = static_cast<std::size_t>(LockSettings::usualSet);
        } else {
            filled.write("grade", "");
        }
    };
    return form;
}

/// The answers that lead to some settings.
std::shared_ptr<LockOrder> orderFor(const LockSettings& settings) {
    return std::make_shared<LockOrder>(LockOrder{
        settings,
        settings.climbs() ? std::nullopt : std::optional(settings.level.value_or(Level::Easy)),
        settings.choice.set});
}

} // namespace

void LockPresenter::askOptions() {
    const auto order = orderFor(usual());
    show({tr("Lock options"),
          {},
          orderForm(tr, *order, climbIn(stage.archive).grades.back()),
          {},
          [this, order] {
              remember(stage, order->settings());
              start(order->settings());
          }});
}

void LockPresenter::askSheet() {
    const auto order = orderFor(usual());
    const int ownGrade = climbIn(stage.archive).grades.back();
    Form form = orderForm(tr, *order, ownGrade);
    // The locks are made while the player waits.
    form.addText({"count", tr("How many locks"), "6"}, order->count, [](std::string_view text) {
        return requireWithin(readInteger(text), 1, 60,
                             msg("It must be from {lowest} to {highest}, not {value}."));
    });
    form.forDigits().beside();
    const auto print = [this, order, ownGrade] {
        order->grade = order->grade.value_or(ownGrade);
        const std::string name = "parlor-locks.html";
        stage.cues.file = {name, worksheet(tr, dealLocks(order->settings(), order->count))};
        // A window asks where to put it, and speaks for itself.
        if (stage.inPage()) {
            show(
                {tr("Worksheet saved"),
                 {{tr(
                     "{file} is in your downloads. Open it to print the locks, with the answer key "
                     "on a page of its own.",
                     {{"file", name}})}}});
        }
    };
    show({tr("Worksheet"), {}, form, {}, [this, print] { attempt(print); }});
}

void LockPresenter::askClues() {
    struct Entry {
        std::string text;
        std::optional<RuleSet> set;
        fermi::locks::Lock lock;
        std::string remark;
    };
    const auto entry = std::make_shared<Entry>();
    Form form;
    form.addText({.id = "clues",
                  .caption = tr("Paste the whole lock, or type a clue on each line"),
                  .placeholder = "682 one correct and well placed\n614 PNN\n206 0 2",
                  .box = true},
                 entry->text, [](std::string_view text) { return std::string(text); });
    using enum RuleSet;
    form.addChoice("rules", tr("Rules"), {{tr("Automatic")}, {tr("Fermi")}, {tr("Mastermind")}},
                   entry->set, std::array<std::optional<RuleSet>, 3>{{{}, Fermi, Mastermind}}, 3);
    form.check = [this, entry](std::size_t& /*blamed*/) {
        const PastedLock pasted = readPasted(
            tr, entry->text, {.set = entry->set.value_or(Bagels), .named = entry->set.has_value()});
        const Solution solution = solveLock(pasted, 8);
        if (solution.count != 1) {
            throw InvalidArgumentException(verdictOf(solution));
        }
        entry->lock = {pasted.rules, solution.level, solution.secrets.front(), pasted.clues, true};
        entry->remark = pasted.needsRepeats ? tr(verdictOf(solution)) : "";
    };
    const auto accepted = [this, entry] {
        session_.enter(entry->lock);
        tidy();
        report();
        if (!entry->remark.empty()) {
            show({tr("Solve a lock"), {{entry->remark}}});
        }
    };
    show({tr("Solve a lock"),
          {},
          form,
          tr("You can then work at it here. Hint explains it line by line, and Give up shows the "
             "code."),
          accepted});
}

} // namespace parlor::app
