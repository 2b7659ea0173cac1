/// @file
/// `parlor fermi grade`.
#include <parlor/console/commands.hpp>

#include <parlor/arena/secrets.hpp>
#include <parlor/console/bots/flags.hpp>
#include <parlor/console/bots/grading.hpp>
#include <parlor/console/progress_line.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/fermi/tutor/audit.hpp>
#include <parlor/text/fermi.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace parlor::console {
namespace {

using Json = nlohmann::ordered_json;

/// A performance, summed up. An unsolved secret counts as arena::mostGuesses.
struct Tally {
    int total = 0;
    int worst = 0;
    int unsolved = 0;
    std::map<int, int> distribution; ///< Of the solved secrets, by guesses taken.
};

/// Counts the guesses at each secret.
Tally tallyOf(const FermiRules& rules, const arena::Performance& performance) {
    const std::vector<Code> secrets = rules.secrets();
    Tally tally;
    for (std::size_t index = 0; index < secrets.size(); ++index) {
        const std::vector<Code>& guesses = performance.guesses[index];
        const bool solved = !guesses.empty() && guesses.back() == secrets[index];
        const int taken = solved ? static_cast<int>(guesses.size()) : arena::mostGuesses;
        tally.total += taken;
        tally.worst = std::max(tally.worst, taken);
        ++(solved ? tally.distribution[taken] : tally.unsolved);
    }
    return tally;
}

/// What every bot of a run is measured by.
struct Yardstick {
    FermiRules rules;
    std::optional<int> optimum = {};

    /// Whether a total is one that no bot can reach by reasoning alone.
    [[nodiscard]] bool tooGood(const Tally& tally) const { return tally.total < optimum; }

    /// A total as guesses for each secret.
    [[nodiscard]] double average(int total) const {
        return static_cast<double>(total) / rules.secretCount();
    }
};

/// One bot's mark, but for its rank and its costliest guesses.
Mark markOf(const text::Language& tr, const Yardstick& by, const std::string& name,
            const Tally& tally, const classroom::Forfeits& forfeits) {
    const std::string average = fmt::format("{:.3f}", by.average(tally.total));
    Mark mark;
    mark.name = name;
    mark.value = {static_cast<double>(tally.total), 0};
    mark.figures = {std::to_string(tally.total), average, std::to_string(tally.worst),
                    std::to_string(tally.unsolved)};
    for (const int number : {tally.total, tally.worst, tally.unsolved, gamesIn(forfeits)}) {
        mark.numbers.push_back(number);
    }
    mark.numbers.push_back(by.optimum ? static_cast<double>(*by.optimum) : NAN);
    mark.numbers.push_back(by.tooGood(tally) ? 1 : 0);
    const Arguments named{
        {"total", tally.total}, {"average", average}, {"optimum", by.optimum.value_or(0)}};
    mark.verdict =
        by.optimum
            ? tr("Your bot's total is {total}, or {average} guesses for each secret. The best "
                 "possible is {optimum}.",
                 named)
            : tr("Your bot's total is {total}, or {average} guesses for each secret.", named);
    if (by.tooGood(tally)) {
        mark.warning = tr("A total of {total} is below the best possible, {optimum}, so the bot "
                          "remembered earlier secrets. It is ranked last.",
                          named);
    }
    for (const auto& [guesses, games] : tally.distribution) {
        mark.plots.push_back({tr(plural("{count} guess", "{count} guesses", guesses)),
                              {static_cast<double>(games), 0},
                              std::to_string(games)});
    }
    if (tally.unsolved > 0) {
        mark.plots.push_back({tr("Unsolved"),
                              {static_cast<double>(tally.unsolved), 0},
                              std::to_string(tally.unsolved),
                              true});
    }
    mark.forfeits = accountsOf(tr, name, forfeits, by.rules);
    return mark;
}

/// Adds the table of a bot's costliest guesses to its mark.
void addAudit(const text::Language& tr, const fermi::tutor::Audit& audit, Mark& mark) {
    constexpr std::size_t mostRows = 8;
    if (audit.guesses.empty()) {
        mark.remark = audit.complete && mark.forfeits.empty()
                          ? tr("Every guess was as good as any could be.")
                          : "";
        return;
    }
    mark.details = {
        {tr("After"), tr("Secrets left"), tr("Your guess"), tr("Best guess"), tr("Cost")}};
    for (const auto& each :
         std::span(audit.guesses).first(std::min(mostRows, audit.guesses.size()))) {
        std::vector<std::string> turns(each.before.size());
        std::ranges::transform(each.before, turns.begin(), [](const Turn& turn) {
            return toString(turn.guess) + ' ' + arena::lettersOf(turn.answer);
        });
        mark.details.push_back({turns.empty() ? tr("The start") : text::joined(turns, ", "),
                                std::to_string(each.left), toString(each.guess),
                                toString(each.best),
                                fmt::format("{}", std::round(each.cost * 100) / 100)});
    }
    mark.remark = text::joined(
        {tr("The cost is how many guesses that one choice added to your total."),
         audit.complete
             ? ""
             : tr("Only the earlier guesses were weighed, as the rest would take too long.")});
}

/// The sheet's own words, with no marks yet.
Marksheet blankSheet(const text::Language& tr, const Yardstick& by, std::uint64_t seed) {
    Marksheet sheet;
    sheet.title = tr("Fermi marks");
    const Arguments named{{"rules", text::describeVariant(tr, fermi::nameOf(by.rules))},
                          {"seed", seed},
                          {"optimum", by.optimum.value_or(0)},
                          {"most", arena::mostGuesses}};
    sheet.method = tr(counted("{rules}: all {count} secrets, shuffled by seed {seed}.",
                              by.rules.secretCount(), named));
    sheet.legend = text::joined(
        {by.optimum ? tr("The best possible total is {optimum}.", named)
                    : tr("This game is too large to prove its best possible total here."),
         tr("An unsolved secret counts as {most} guesses.", named)},
        "\n");
    sheet.chartLegend = text::joined(
        {tr("A shorter bar is better. Every secret is played, so there is no sampling error to "
            "draw."),
         by.optimum ? tr("The line marks the best possible, and the bars stop at twice that.")
                    : ""});
    sheet.headings = {tr("Total"), tr("Average"), tr("Worst"), tr("Unsolved")};
    sheet.keys = {"total", "worst", "unsolved", "forfeits", "optimum", "remembered"};
    sheet.plotsHeading = tr("Secrets found, by guesses taken");
    sheet.detailsHeading = tr("The guesses that cost most");
    sheet.reference = by.optimum.value_or(0);
    sheet.longest = by.optimum ? 2 * sheet.reference : INFINITY;
    return sheet;
}

/// One bot's result under the keys that scripts rely on.
Json asJson(const Yardstick& by, const Mark& mark, const Tally& tally,
            const classroom::Forfeits& forfeits) {
    return {{"name", mark.name},
            {"rank", mark.rank},
            {"total", tally.total},
            {"average", by.average(tally.total)},
            {"worst", tally.worst},
            {"unsolved", tally.unsolved},
            {"optimum", by.optimum ? Json(*by.optimum) : Json()},
            {"remembered", by.tooGood(tally)},
            {"forfeits", toJson(records::GameKind::Fermi, forfeits)}};
}

/// Marks the bots, and shows the result.
void grade(Console& console, Grading& grading, const app::FermiSettings& settings) {
    const text::Language& tr = console.tr;
    Yardstick by{settings.choice.rules()};
    const auto performances = sitAll(tr, grading, settings, [&](arena::Sitting& sitting) {
        return playSecrets(by.rules, grading.marking, sitting);
    });
    ProgressLine line;
    line.show(tr("Working out the best play"));
    std::optional<fermi::tutor::Auditor> auditor;
    if (fermi::tutor::Auditor::suits(by.rules)) {
        by.optimum = auditor.emplace(by.rules).optimum(20 * fermi::solver::laptopSecond);
    }
    std::vector<Tally> tallies;
    std::vector<double> merits;
    merits.reserve(performances.size());
    for (const arena::Performance& performance : performances) {
        const Tally& tally = tallies.emplace_back(tallyOf(by.rules, performance));
        merits.push_back(by.tooGood(tally) ? -HUGE_VAL : -tally.total);
    }
    Marksheet sheet = blankSheet(tr, by, grading.marking.seed);
    Json json{{"rules", fermi::nameOf(by.rules.set())},
              {"length", by.rules.length()},
              {"symbols", by.rules.symbols()},
              {"secrets", by.rules.secretCount()},
              {"seed", std::to_string(grading.marking.seed)}};
    for (const auto [index, place] : rank(merits)) {
        const arena::Performance& performance = performances[index];
        Mark& mark = sheet.marks.emplace_back(
            markOf(tr, by, grading.marking.bots[index].name, tallies[index], performance.forfeits));
        mark.rank = place;
        if (grading.report && by.optimum && !by.tooGood(tallies[index])) {
            addAudit(tr, auditor->audit(performance.guesses, 2 * fermi::solver::laptopSecond),
                     mark);
        }
        json["bots"][index] = asJson(by, mark, tallies[index], performance.forfeits);
    }
    line.show("");
    publish(console, grading, performances, std::move(sheet), std::move(json));
}

} // namespace

cli::Command gradeCommand(Console& console, app::FermiSettings& settings) {
    const auto grading = std::make_shared<Grading>();
    return {"grade", msg("Mark bots, each by its guesses at every secret"),
            app::Flags{botsFlag(msg("One or more: a file, a folder or exec:COMMAND"),
                                grading->entries, false)} +
                ruleFlags(settings.choice) + gradingFlags(*grading, settings, fermiPace),
            [&console, &settings, grading] { grade(console, *grading, settings); }};
}

} // namespace parlor::console
