/// @file
/// Wording each link, and choosing its route.
#include <parlor/app/home/ways.hpp>

#include <parlor/app/fermi/retry_presenter.hpp>
#include <parlor/app/fermi/stored.hpp>
#include <parlor/app/locks/climb.hpp>
#include <parlor/app/saving/kind.hpp>
#include <parlor/app/saving/trials.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/text/fermi.hpp>

namespace parlor::app {

Ways waysToSeries(const text::Language& tr, Archive& archive) {
    Ways ways{{{"climb", "lock", tr("The climb"),
                tr("Locks: grade {grade}", {{"grade", climbIn(archive).grades.back()}}),
                tr("Locks that grow harder as you do better.")},
               {.screen = Screen::Lock, .bookmark = {.trial = 1}}}};
    const records::Standings standings = archive.standings();
    for (const Kind& kind : kinds()) {
        if (const Trials* trials = kind.trials) {
            const ListView list = trialsOf(tr, *trials, standings);
            Message score = trials->score;
            score.arguments = {{"done", list.done()}, {"all", trials->count}};
            const std::string& face =
                list.items.at(static_cast<std::size_t>(nextTrial(list) - 1)).art;
            ways.push_back({{nameOf(trials->screen), face.empty() ? "crown" : face,
                             tr(trials->title), tr(score), tr(trials->pitch)},
                            {trials->screen}});
        }
    }
    return ways;
}

Ways waysToResume(const text::Language& tr, Archive& archive) {
    Ways ways;
    for (const Kind& kind : kinds()) {
        const std::int64_t id = kind.within ? 0 : archive.latestOrdinary(kind.id);
        if (id == 0) {
            continue;
        }
        std::optional<FermiRules> rules;
        archive.read([&](records::Store& store) {
            store.read(
                [&] { rules = rulesIn(store.find(id).value_or(records::GameRecord()).settings); });
        });
        const std::string game = nameOf(kind.id);
        const std::string name = rules ? text::gameName(tr, *rules) : tr(kind.title);
        ways.push_back({{"continue-" + game, {}, tr("Continue {game}", {{"game", name}})},
                        {.screen = kind.screen, .resume = true, .ordinary = true}});
    }
    if (std::ranges::any_of(kinds(),
                            [&archive](const Kind& kind) { return archive.hasOpen(kind.id); })) {
        ways.push_back({{"unfinished", {}, tr("Unfinished")}, {Screen::Unfinished}});
    }
    if (anyRetryDue(archive)) {
        ways.push_back({{"retry", {}, tr("Try costly guesses again")}, routeToRetries()});
    }
    return ways;
}

Ways waysToGames(const text::Language& tr) {
    Ways ways;
    for (const RuleSet set :
         {RuleSet::Fermi, RuleSet::Mastermind, RuleSet::BullsAndCows, RuleSet::Bagels}) {
        const std::string id(fermi::nameOf(set));
        ways.push_back({{id, id, text::gameName(tr, set), {}, tr("Deduce the secret digits.")},
                        {.screen = Screen::Fermi, .classic = id}});
    }
    for (const Kind& kind : kinds()) {
        if (kind.daily == nullptr) {
            ways.push_back(
                {{nameOf(kind.id), nameOf(kind.id), tr(kind.title), {}, tr(kind.summary)},
                 {.screen = kind.screen, .ordinary = true, .classic = ""}});
        }
    }
    return ways;
}

Ways waysToTools(const text::Language& tr) {
    return {{{"assist", {}, tr("The computer guesses")}, {Screen::Assist}},
            {{"solve", {}, tr("Solve a lock")}, {.screen = Screen::Lock, .command = "solve"}},
            {{"sheet", {}, tr("Worksheet")}, {.screen = Screen::Lock, .command = "sheet"}},
            {{"odds", {}, tr("Odds")}, {Screen::Odds}},
            {{"rules", {}, tr("House rules")},
             {.screen = Screen::Casino, .classic = "", .command = "rules"}}};
}

} // namespace parlor::app
