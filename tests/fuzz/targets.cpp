#include "targets.hpp"

#include "support/shell.hpp"

#include <parlor/app/casino/casino_session.hpp>
#include <parlor/app/fermi/fermi_session.hpp>
#include <parlor/app/home/statistics.hpp>
#include <parlor/app/locks/notebook.hpp>
#include <parlor/app/locks/pasted.hpp>
#include <parlor/app/roshambo/roshambo_session.hpp>
#include <parlor/app/saving/import.hpp>
#include <parlor/classroom/advice.hpp>
#include <parlor/classroom/protocol.hpp>
#include <parlor/cli/clock.hpp>
#include <parlor/cli/languages.hpp>
#include <parlor/console/dialogues.hpp>
#include <parlor/core/text.hpp>
#include <parlor/fermi/answers.hpp>
#include <parlor/fermi/invitation.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/records/export.hpp>
#include <parlor/sqlite/store.hpp>
#include <parlor/text/fermi.hpp>
#include <parlor/text/language.hpp>
#include <parlor/text/language_code.hpp>
#include <parlor/web/host.hpp>

#include <sstream>

namespace parlor::test {
namespace {

using namespace console;

template <typename Action> void mayRefuse(const Action& action) {
    try {
        action();
    } catch (const InvalidArgumentException& refusal) {
        requirePrintable(refusal.what());
    }
}

void values(const std::string& text) {
    mayRefuse([&] { require(readMoney(readMoney(text).toString()) == readMoney(text)); });
    mayRefuse(
        [&] { require(readInteger(std::to_string(readInteger(text))) == readInteger(text)); });
    mayRefuse([&] { require(readDate(text).toString() == plainForm(text)); });
    mayRefuse([&] { require(readName(readName(text)) == readName(text)); });
    mayRefuse([&] { readSeed(text); });
    mayRefuse([&] { require(casino::odds::readSpins(text).value_or(0) >= 0); });
    mayRefuse([&] { require(casino::odds::readPreset(text).highest() >= 36); });
    mayRefuse([&] { require(readMonth(text) == readMonth(text).firstOfMonth()); });
    mayRefuse([&] { FermiRules().checkGuess(readCode(text)); });
    mayRefuse([&] { require(fermi::readAnswer({}, readClueWords(text), "FPN").size() == 3); });
}

/// The first line is an answer, and the last may be the words in use.
void answer(const std::string& text) {
    const auto lines = split(text, '\n');
    for (const RuleSet set : fermi::allRuleSets) {
        mayRefuse([&] {
            const FermiRules rules(set);
            const Answer read = fermi::readAnswer(
                rules, lines.size() > 1 ? readClueWords(lines.back()) : ClueWords(), lines.front());
            require(std::ssize(read) == rules.length() &&
                    (rules.positional() || std::ranges::is_sorted(read)));
        });
        mayRefuse([&] {
            const FermiRules rules(set);
            rules.checkGuess(fermi::readTurn(rules, {}, lines.front()).guess);
        });
    }
}

/// The text is a lock from elsewhere. What is read must survive being written out and read again.
void pasted(const std::string& text) {
    for (const app::RuleChoice& choice :
         {app::RuleChoice{RuleSet::Bagels}, app::RuleChoice::of({})}) {
        mayRefuse([&] {
            const app::PastedLock lock = app::readPasted({}, text, choice);
            std::string plain;
            for (const Turn& clue : lock.clues) {
                plain += toString(clue.guess) + ' ' + fermi::lettersOf(clue.answer) + '\n';
            }
            const auto again = app::readPasted({}, plain, app::RuleChoice::of(lock.rules)).clues;
            require(
                std::ranges::equal(lock.clues, again, [](const Turn& first, const Turn& second) {
                    return first.guess == second.guess && first.answer == second.answer;
                }));
        });
    }
}

/// Each line is a change to a lock's notes, as it is saved.
void notebook(const std::string& text) {
    app::Notebook notes(FermiRules{RuleSet::Bagels});
    for (const std::string_view change : split(text, '\n')) {
        const std::string before = app::writing(notes.notes());
        try {
            notes.apply(change);
        } catch (const std::invalid_argument&) {
            require(app::writing(notes.notes()) == before);
        }
        require(notes.notes().size() <= 40);
    }
}

/// The text is a language's code, and words typed in two scripts.
void typed(const std::string& text) {
    require(text::codesFor(text, {"en", "es", "zh_CN"}).size() <= 1);
    static const std::array languages{cli::findLanguage({"ar"}), cli::findLanguage({"zh_CN"})};
    for (const text::Language& tr : languages) {
        static_cast<void>(
            eachInEnglish(tr, text, {text::Word::Mark, text::Word::Out, text::Word::And}));
        require(tr.labelled(text, "1").size() > text.size());
        const FermiRules rules(RuleSet::BullsAndCows);
        mayRefuse([&] {
            require(text::readAnswer(tr, rules, text::wordsFor(tr, rules, {}), text).size() == 4);
        });
    }
}

void challenge(const std::string& text) {
    mayRefuse([&] {
        const fermi::Invitation read = fermi::readInvitation(text);
        require(fermi::readInvitation(codeOf(read)) == read);
    });
    mayRefuse([&] { require(fermi::readInvitationLimit(text).value_or(1) >= 1); });
}

template <auto Dialogue> void talk(const std::string& text) {
    app::Settings settings;
    settings.fermi.seed = settings.roshambo.seed = settings.casino.seed = 1;
    // The input's length varies the set-up. Small games keep the coach quick.
    settings.fermi.rules = {fermi::allRuleSets.at(text.size() % 4), 3, 4};
    settings.roshambo.opponent =
        &roshambo::opponents::opponentKinds()[text.size() %
                                              roshambo::opponents::opponentKinds().size()];
    settings.roshambo.bet = RoShamBo::maxBet;
    settings.casino.showOdds = text.size() % 2 == 0;
    settings.casino.payout = 100;
    settings.casino.draws = 3;
    std::istringstream in(text);
    std::ostringstream out;
    Console console(in, out);
    app::Archive archive(nullptr, cli::systemClock(), {});
    console.untilInputEnds([&] { Dialogue(console, settings, archive); })();
    requirePrintable(out.str());
}

void catalogue(const std::string& bytes) {
    mayRefuse([&] { static_cast<void>(text::PluralRule(bytes).formFor(bytes.size())); });
    mayRefuse([&] {
        const text::Language tr(bytes);
        const std::string spins = tr(plural("{count} spin", "{count} spins", std::ssize(bytes)));
        require(decodeUtf8(spins).find(invalidByte) == std::u32string::npos);
    });
}

void protocol(const std::string& text) {
    requirePrintable(classroom::lastWords(text));
    classroom::BotServer server(
        roshambo::opponents::opponentKinds()[text.size() %
                                             roshambo::opponents::opponentKinds().size()]);
    for (const std::string_view line : split(text, '\n')) {
        classroom::readLetter(line);
        try {
            FermiRules().checkGuess(classroom::requireGuess({}, std::string(line)));
        } catch (const classroom::Breach& breach) {
            requirePrintable(describe(breach).english());
            requirePrintable(classroom::adviceOn({}, breach, {}, FermiRules()));
        }
        mayRefuse([&] { server.answer(line); });
    }
}

/// The lines are the variant, the settings, the count of plays, and each move as `action|drawn`.
void stored(const std::string& text) {
    static const Shell shell;
    static const auto history = std::make_shared<sqlite::Store>(shell.home() / "history.db");
    const auto open = [] { return app::Archive(history, cli::systemClock(), [](const auto&) {}); };
    const auto lines = split(trim(text), '\n');
    if (lines.size() < 4) {
        return;
    }
    history->clear();
    for (const records::GameKind kind :
         {records::GameKind::Fermi, records::GameKind::RoShamBo, records::GameKind::Casino}) {
        records::GameRecord game{
            .kind = kind, .variant = std::string(lines[0]), .settings = std::string(lines[1])};
        game.plays = game.wins = game.losses =
            std::strtoll(std::string(lines[2]).c_str(), nullptr, 10);
        for (const std::string_view line : std::span(lines).subspan(3)) {
            save(*history, game,
                 records::MoveRecord{std::string(split(line, '|').front()),
                                     std::string(split(line, '|').back())},
                 0, {});
        }
    }
    const auto resumeAndPlay = [&open](auto make, auto play) {
        app::Archive archive = open();
        if (auto session = make(archive); session.resume()) {
            play(session);
        }
    };
    resumeAndPlay([](app::Archive& archive) { return app::FermiSession({}, archive); },
                  [](auto& session) { session.guess(session.puzzle().secret()); });
    resumeAndPlay([](app::Archive& archive) { return app::RoShamBoSession({}, archive); },
                  [](auto& session) { session.play(Move::Rock); });
    resumeAndPlay([](app::Archive& archive) { return app::CasinoSession({}, archive); },
                  [](auto& session) { session.spin(0, {}); });
    open().use([](records::Store& store) {
        std::ostringstream out;
        app::reportStatistics({}, store, {});
        exportGames(store, out);
    });
}

/// A file that is taken must export, and that export must add nothing to it.
void import(const std::string& file) {
    mayRefuse([&] {
        records::MemoryStore store;
        merge(store, app::readExport(file, {}));
        std::ostringstream out;
        exportGames(store, out);
        app::reportStatistics({}, store, {});
        try {
            const records::Merged again = merge(store, app::readExport(out.str(), {}));
            require(again.added == 0 && again.updated == 0);
        } catch (const InvalidArgumentException&) {
            require(false);
        }
    });
}

/// The lines are the path, the bookmark, and each of the query's values as `name=value`.
void link(const std::string& text) {
    const auto lines = split(text, '\n');
    web::Link link{
        std::string(lines[0]), {{"no-save", ""}}, std::string(lines[lines.size() > 1 ? 1 : 0])};
    for (std::size_t line = 2; line < lines.size(); ++line) {
        link.values.emplace_back(split(lines[line], '=').front(), split(lines[line], '=').back());
    }
    web::Host host("page", {});
    host.fail(web::Trouble::Blocked, std::nullopt);
    host.follow(link);
    const web::Scene scene = host.look();
    if (const auto& bad = scene.badLink) {
        requirePrintable(bad->cause);
    }
}

} // namespace

void require(bool holds) {
    if (!holds) {
        throw std::logic_error("a fuzz target's promise was broken");
    }
}

void requirePrintable(const std::string& text) {
    for (const std::string_view line : split(text, '\n')) {
        require(printable(line) == line);
    }
}

const std::map<std::string, void (*)(const std::string&)>& fuzzTargets() {
    static const std::map<std::string, void (*)(const std::string&)> targets{
        {"values", values},
        {"answer", answer},
        {"pasted", pasted},
        {"notebook", notebook},
        {"typed", typed},
        {"challenge", challenge},
        {"fermi", talk<playFermi>},
        {"roshambo", talk<playRoShamBo>},
        {"casino", talk<playCasino>},
        {"assist", talk<playAssist>},
        {"protocol", protocol},
        {"archive", fuzzArchive},
        {"source", fuzzSource},
        {"gradebook", fuzzGradebook},
        {"workbook", fuzzWorkbook},
        {"response", fuzzResponse},
        {"catalogue", catalogue},
        {"import", import},
        {"link", link},
        {"stored", stored}};
    return targets;
}

} // namespace parlor::test
