/// @file
/// From a bot's games of Fermi to its total and its feedback.
#include <parlor/classroom/exams.hpp>

#include <parlor/classroom/next_step.hpp>
#include <parlor/classroom/own_seats.hpp>
#include <parlor/classroom/protocol.hpp>
#include <parlor/classroom/secrets.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/fermi/tutor/audit.hpp>
#include <parlor/text/fermi.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <span>

namespace parlor::classroom {
namespace {

/// A bot's games, summed up. An unsolved secret counts as mostGuesses.
struct Tally {
    int total = 0;
    int worst = 0;
    int unsolved = 0;
    std::map<int, int> distribution; ///< Of the solved secrets, by guesses taken.
};

/// Counts the guesses at each secret.
Tally tallyOf(const FermiRules& rules, const Searches& searches) {
    const std::vector<Code> secrets = rules.secrets();
    Tally tally;
    for (std::size_t index = 0; index < secrets.size(); ++index) {
        const std::vector<Code>& guesses = searches.guesses[index];
        const bool solved = !guesses.empty() && guesses.back() == secrets[index];
        const int taken = solved ? static_cast<int>(guesses.size()) : mostGuesses;
        tally.total += taken;
        tally.worst = std::max(tally.worst, taken);
        ++(solved ? tally.distribution[taken] : tally.unsolved);
    }
    return tally;
}

/// The fingerprint of a bot's games; 0 if it found no secret but by its first guess.
std::uint64_t playOf(const Searches& searches, const Tally& tally) {
    Fingerprint play;
    for (const std::vector<Code>& guesses : searches.guesses) {
        for (const Code& guess : guesses) {
            std::ranges::for_each(guess, [&play](int digit) { play.add(digit); });
        }
    }
    return tally.distribution.size() > 1 ? play.value : 0;
}

/// What led to a position, such as `123 PNN, 456 NNF`.
std::string positionOf(const fermi::tutor::CostlyGuess& costly) {
    std::vector<std::string> turns(costly.before.size());
    std::ranges::transform(costly.before, turns.begin(), [](const Turn& turn) {
        return toString(turn.guess) + ' ' + lettersOf(turn.answer);
    });
    return text::joined(turns, ", ");
}

/// Adds the table of a bot's costliest guesses to its result.
void addAudit(const text::Language& tr, const fermi::tutor::Audit& audit, Result& result) {
    constexpr std::size_t mostRows = 8;
    if (audit.guesses.empty()) {
        result.nextStep = audit.complete && result.forfeits.empty()
                              ? tr("Every guess was as good as any could be.")
                              : result.nextStep;
        return;
    }
    result.details = {
        {tr("After"), tr("Secrets left"), tr("Your guess"), tr("Best guess"), tr("Cost")}};
    for (const auto& each :
         std::span(audit.guesses).first(std::min(mostRows, audit.guesses.size()))) {
        result.details.push_back({each.before.empty() ? tr("The start") : positionOf(each),
                                  std::to_string(each.left), toString(each.guess),
                                  toString(each.best),
                                  fmt::format("{}", std::round(each.cost * 100) / 100)});
    }
    result.remark = text::joined(
        {tr("The cost is how many guesses that one choice added to your total."),
         audit.complete
             ? ""
             : tr("Only the earlier guesses were weighed, as the rest would take too long.")});
}

/// The exam.
class FermiExam final : public Exam {
public:
    /// Works out the best possible total, if that can be done in reasonable time.
    FermiExam(const Setting& setting, const FermiRules& rules) : setting_(setting), rules_(rules) {
        if (fermi::tutor::Auditor::suits(rules)) {
            optimum_ = auditor_.emplace(rules).optimum(20 * fermi::solver::laptopSecond);
        }
    }

    Marksheet blankSheet() override {
        const text::Language& tr = setting_.tr;
        Marksheet sheet;
        sheet.title = tr("Fermi marks");
        const Arguments named{{"rules", text::describeVariant(tr, fermi::nameOf(rules_))},
                              {"seed", setting_.seed},
                              {"optimum", optimum_.value_or(0)},
                              {"most", mostGuesses}};
        sheet.method = tr(counted("{rules}: all {count} secrets, shuffled by seed {seed}.",
                                  rules_.secretCount(), named));
        sheet.legend = text::joined(
            {optimum_ ? tr("The best possible total is {optimum}.", named)
                      : tr("This game is too large to prove its best possible total here."),
             tr("An unsolved secret counts as {most} guesses.", named)},
            "\n");
        sheet.chartLegend = text::joined(
            {tr("A shorter bar is better. Every secret is played, so there is no sampling error to "
                "draw."),
             optimum_ ? tr("The line marks the best possible, and the bars stop at twice that.")
                      : ""});
        sheet.headings = {tr("Total"), tr("Average"), tr("Worst"), tr("Unsolved")};
        sheet.keys = {"total", "worst", "unsolved", "forfeits", "optimum", "remembered"};
        sheet.plotsHeading = tr("Secrets found, by guesses taken");
        sheet.detailsHeading = tr("The guesses that cost most");
        sheet.reference = optimum_.value_or(0);
        sheet.longest = optimum_ ? 2 * sheet.reference : INFINITY;
        sheet.lowerIsBetter = true;
        sheet.json = nlohmann::ordered_json{{"rules", fermi::nameOf(rules_.set())},
                                            {"length", rules_.length()},
                                            {"symbols", rules_.symbols()},
                                            {"secrets", rules_.secretCount()},
                                            {"seed", std::to_string(setting_.seed)}}
                         .dump();
        nlohmann::ordered_json unmarked = jsonOf({}, {});
        for (const char* key : {"score", "total", "average", "worst", "unsolved"}) {
            unmarked[key] = nullptr;
        }
        unmarked["remembered"] = false;
        sheet.unmarkedJson = unmarked.dump();
        sheet.target = optimum_;
        if (rules_ == FermiRules()) {
            Sitting starter{{}, fermiStarter()};
            sheet.starter = sit(starter);
        }
        return sheet;
    }

    Result sit(Sitting& sitting) override {
        const text::Language& tr = setting_.tr;
        const Searches searches = playSecrets(rules_, setting_.seed, sitting);
        const Tally tally = tallyOf(rules_, searches);
        const std::string average = fmt::format("{:.3f}", averageOf(tally));
        Result result;
        result.score = {static_cast<double>(tally.total), 0};
        result.figures = {std::to_string(tally.total), average, std::to_string(tally.worst),
                          std::to_string(tally.unsolved)};
        for (const int number :
             {tally.total, tally.worst, tally.unsolved, gamesIn(searches.forfeits)}) {
            result.numbers.push_back(number);
        }
        result.numbers.insert(
            result.numbers.end(),
            {optimum_ ? static_cast<double>(*optimum_) : NAN, tooGood(tally) ? 1.0 : 0.0});
        result.json = jsonOf(tally, searches.forfeits).dump();
        result.play = playOf(searches, tally);
        if (setting_.forComparing && searches.varied) {
            // Scaled so that their mean is the total.
            for (std::vector<int>& games = result.games.emplace_back();
                 const std::vector<Code>& guesses : searches.guesses) {
                games.push_back(static_cast<int>(guesses.size()) * rules_.secretCount());
            }
        }
        const Arguments named{
            {"total", tally.total}, {"average", average}, {"optimum", optimum_.value_or(0)}};
        result.verdict = text::joined(
            {optimum_
                 ? tr("Your bot's total is {total}, or {average} guesses for each secret. The best "
                      "possible is {optimum}.",
                      named)
                 : tr("Your bot's total is {total}, or {average} guesses for each secret.", named),
             searches.varied ? tr("It does not always make the same guess in the same position, so "
                                  "luck plays a part.")
                             : ""});
        result.ranksLast = tooGood(tally);
        result.warning =
            tooGood(tally)
                ? tr("A total of {total} is far below the best possible, "
                     "{optimum}, so the bot knew the order of the secrets. "
                     "It is ranked last, with no points. Mark it again with another seed.",
                     named)
                : "";
        for (const auto& [guesses, games] : tally.distribution) {
            result.plots.push_back({tr(plural("{count} guess", "{count} guesses", guesses)),
                                    {static_cast<double>(games), 0},
                                    std::to_string(games)});
        }
        if (tally.unsolved > 0) {
            result.plots.push_back({tr("Unsolved"),
                                    {static_cast<double>(tally.unsolved), 0},
                                    std::to_string(tally.unsolved),
                                    true});
        }
        result.forfeits = accountsOf(tr, sitting.name, sitting.dialect, searches.forfeits, rules_);
        result.nextStep = tr(nextStepAfter(rules_, searches));
        if ((setting_.forPages || setting_.forLab) && optimum_ && !tooGood(tally) &&
            tally.unsolved == 0) {
            const auto audit = auditor_->audit(searches.guesses, 2 * fermi::solver::laptopSecond);
            if (setting_.forLab) {
                result.costly = audit.guesses;
            } else {
                addAudit(tr, audit, result);
            }
        }
        return result;
    }

private:
    /// A total as guesses for each secret.
    [[nodiscard]] double averageOf(const Tally& tally) const {
        return static_cast<double>(tally.total) / rules_.secretCount();
    }

    /// Whether a total is beyond both reasoning and luck. Luck moves each game by about one guess,
    /// and so the total by about the square root of their number.
    [[nodiscard]] bool tooGood(const Tally& tally) const {
        return optimum_ && tally.total < *optimum_ - 4 * std::sqrt(rules_.secretCount());
    }

    /// A result under the keys that scripts rely on.
    [[nodiscard]] nlohmann::ordered_json jsonOf(const Tally& tally,
                                                const Forfeits& forfeits) const {
        return {{"score", tally.total},
                {"total", tally.total},
                {"average", averageOf(tally)},
                {"worst", tally.worst},
                {"unsolved", tally.unsolved},
                {"optimum", optimum_ ? nlohmann::ordered_json(*optimum_) : nullptr},
                {"remembered", tooGood(tally)},
                {"forfeits", toJson(records::GameKind::Fermi, forfeits)}};
    }

    Setting setting_;
    FermiRules rules_;
    std::optional<fermi::tutor::Auditor> auditor_;
    std::optional<int> optimum_;
};

} // namespace

std::unique_ptr<Exam> fermiExam(const Setting& setting, const FermiRules& rules) {
    return std::make_unique<FermiExam>(setting, rules);
}

} // namespace parlor::classroom
