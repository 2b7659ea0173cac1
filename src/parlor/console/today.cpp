/// @file
/// `parlor today`, and what follows a daily's result.
#include <parlor/console/dialogues.hpp>

#include <parlor/app/locks/daily.hpp>
#include <parlor/app/saving/today.hpp>
#include <parlor/core/text.hpp>
#include <parlor/fermi/notation.hpp>

#include <nlohmann/json.hpp>

namespace parlor::console {
namespace {

/// Shows the days of the week, with a sign for each star or else for a day that counts.
void showWeek(Console& console, const app::WeekView& week) {
    std::string line;
    for (const app::WeekDay& day : week.days) {
        const std::array signs{day.solved ? "✓" : "·", "★", "★★"};
        line += "  " + console.tinted(day.name, day.today ? Tone::Strong : Tone::Quiet) + ' ' +
                console.tinted(signs.at(static_cast<std::size_t>(day.stars)),
                               day.solved ? Tone::Good : Tone::Quiet);
    }
    console.say(line);
    console.say("  " + week.streak);
}

} // namespace

void showToday(Console& console, app::Archive& archive) {
    const text::Language& tr = console.tr;
    const records::Dailies dailies = archive.dailies();
    for (const app::DailyCard& card : app::todaysCards(tr, dailies, archive.today())) {
        console.say("  " + tr.labelled(console.tinted(card.name, Tone::Strong), card.state) +
                    " · " + card.flavour);
    }
    showWeek(console, app::weekOf(tr, dailies, archive.today()));
}

void showEnding(Console& console, app::Archive& archive, const records::GameRecord& game) {
    const records::Dailies dailies = archive.dailies();
    if (const auto ending = app::endingOf(console.tr, archive, dailies, game)) {
        if (!ending->milestone.empty()) {
            console.say(ending->milestone, Tone::Good);
        }
        showWeek(console, ending->week);
        const auto left = app::dailyLeft(console.tr, dailies, archive.today());
        console.say(
            "  " +
            (left ? console.tr("Still to play: {daily}", {{"daily", left->name}}) : ending->wait) +
            '\n');
    }
}

std::function<void()> dailyNamed(std::string_view typed, Console& console, app::Settings settings,
                                 app::Archive& archive) {
    settings.fermi.daily = settings.lock.daily = archive.today();
    settings.fermi.setRules(app::dailyRules(archive.today()));
    if (means(console.tr, typed, Word::Puzzle) || isWord(typed, "daily")) {
        return [&, settings] { playFermi(console, settings, archive); };
    }
    if (means(console.tr, typed, Word::Lock)) {
        return [&, settings] { playLocks(console, settings, archive); };
    }
    return {};
}

void playToday(Console& console, const app::Settings& settings, app::Archive& archive) {
    const text::Language& tr = console.tr;
    const auto choose = [&](std::string_view text) {
        auto play = dailyNamed(text, console, settings, archive);
        if (!play && !means(tr, text, Word::Quit)) {
            throw UnreadableText(msg("{text} is not on the menu.", {{"text", inQuotes(text)}}));
        }
        return play;
    };
    showToday(console, archive);
    do {
        if (!app::dailyLeft(tr, archive.dailies(), archive.today())) {
            console.say("  " + app::describeWait(tr, archive.minutesLeft()));
        }
        const auto play = console.ask('\n' + tr("Type puzzle, lock or quit: "), choose);
        if (!play) {
            return;
        }
        console.say();
        play();
    } while (app::dailyLeft(tr, archive.dailies(), archive.today()));
}

void showTodayAsJson(Console& console, const app::Settings& /*settings*/, app::Archive& archive) {
    constexpr std::array states{"new", "open", "solved", "failed", "solved"}; // Of each Progress.
    const Date today = archive.today();
    const records::Dailies dailies = archive.dailies();
    nlohmann::ordered_json json{{"date", today.toString()},
                                {"rules", fermi::nameOf(app::dailyRules(today).set())},
                                {"streak", dailies.days().streak.current}};
    for (const app::DailyCard& card : app::todaysCards({}, dailies, today)) {
        json[card.id] = states.at(static_cast<std::size_t>(card.progress));
    }
    console.say(json.dump(2));
}

} // namespace parlor::console
