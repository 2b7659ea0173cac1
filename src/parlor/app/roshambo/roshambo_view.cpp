/// @file
/// The words for how a game of RoShamBo stands.
#include <parlor/app/roshambo/roshambo_view.hpp>

#include <parlor/app/links/link.hpp>
#include <parlor/app/saving/trials.hpp>
#include <parlor/roshambo/verdict.hpp>
#include <parlor/text/opponents.hpp>

namespace parlor::app {
namespace {

/// Fills in both throws, the verdict and the reason.
void showMatch(const text::Language& tr, Match match, RoShamBoView& view) {
    const Outcome outcome = outcomeOf(match);
    view.user = {view.user.side, std::string(nameOf(match.user)), outcome == Outcome::UserWin,
                 outcome == Outcome::ComputerWin,
                 tr("Your move: {move}", {{"move", text::moveTitle(tr, match.user)}})};
    view.computer = {
        view.computer.side, std::string(nameOf(match.computer)), view.user.lost, view.user.won,
        tr("The computer's move: {move}", {{"move", text::moveTitle(tr, match.computer)}})};
    view.verdict = tr(roshambo::verdict(outcome));
    view.reason = tr(roshambo::reason(match));
}

/// Fills in what a rung asks for, and how it ended.
void showRung(const text::Language& tr, const RoShamBoSession& session,
              const roshambo::opponents::Rung& rung, RoShamBoView& view) {
    const Arguments named{{"played", session.record().plays},
                          {"throws", rung.throws},
                          {"lead", session.lead()},
                          {"needed", rung.lead},
                          {"number", rung.number}};
    view.tallies = {tr("Throws: {played} of {throws}", named), tr("Lead: {lead}", named),
                    tr("Target: {needed}", named)};
    if (session.recent().empty()) {
        view.verdict = tr("Rung {number}", named);
        view.reason = text::describeRung(tr, rung);
    }
    const bool cleared = session.winner() == Outcome::UserWin;
    if (view.over) {
        view.verdict = cleared ? tr("Rung {number} cleared!", named) : tr("Not this time.");
        view.reason =
            tr(counted("Lead after {count} throws: {lead}", session.record().plays, named));
        view.stars = cleared ? rung.starsFor(session.record().plays) : 0;
        view.speech.clear();
    } else if (session.earlyEnd()) {
        view.reason = describeEarlyEnd(tr, session);
    }
    if (cleared && session.record().assisted) {
        view.reason = explainSeeded(tr);
    }
}

} // namespace

RecentView recentOf(const text::Language& tr, const std::deque<RecentMatch>& matches) {
    const std::array letters{msgIn("win", "W"), msgIn("loss", "L"), msgIn("tie", "T")};
    RecentView recent;
    std::vector<std::string> sentences;
    for (const RecentMatch& match : matches) {
        const Outcome outcome = outcomeOf(match);
        recent.matches.push_back({std::string(nameOf(match.user)),
                                  std::string(nameOf(match.computer)), outcome,
                                  tr(letters.at(static_cast<std::size_t>(outcome))),
                                  match.expected ? std::string(nameOf(*match.expected)) : ""});
        sentences.push_back(
            tr("{yours} against {theirs}.", {{"yours", text::moveTitle(tr, match.user)},
                                             {"theirs", text::moveTitle(tr, match.computer)}}));
        sentences.push_back(tr(roshambo::verdict(outcome)));
        if (match.expected) {
            recent.expectedName = tr("Bottom row: what it expected of you");
            sentences.push_back(
                tr("It expected {move}.", {{"move", text::moveName(tr, *match.expected)}}));
        }
    }
    recent.description = matches.empty() ? tr("No recent matches")
                                         : tr("Recent matches, oldest first: {matches}",
                                              {{"matches", text::joined(sentences)}});
    return recent;
}

RoShamBoView viewOf(const text::Language& tr, const RoShamBoSession& session) {
    const RoShamBo& game = session.game();
    RoShamBoView view;
    const roshambo::opponents::OpponentKind& opponent = *session.settings().opponent;
    const auto [name, summary] = text::introduce(tr, session.settings().rival());
    view.opponent = tr("Opponent: {name}…", {{"name", name}});
    if (opponent.rung != 0) {
        view.face = opponent.name;
        view.speech = summary;
    }
    if (const std::string thought = thoughtOf(tr, session);
        showsThoughts(session) && !thought.empty()) {
        view.speech = thought;
    }
    view.opponentDescription = tr("Choose an opponent and a finish line");
    view.user = {tr("You"), {}, false, false, tr("You have not moved yet")};
    view.computer = {tr("Computer"), {}, false, false, tr("The computer has not moved yet")};
    view.verdict = tr("Your move");
    view.reason = tr("Choose below, or press R, P or S.");
    if (!session.recent().empty()) {
        showMatch(tr, session.recent().back(), view);
    }
    if (const auto winner = session.winner()) {
        view.over = true;
        view.verdict = winner == Outcome::UserWin ? tr("You take the game!")
                                                  : tr("The computer takes the game.");
    }
    view.tallies = text::describeTallies(tr, game);
    const auto firstTo = session.settings().firstTo;
    view.goal = firstTo ? tr("First to {wins}", {{"wins", *firstTo}}) : "";
    view.stake = game.isBetting() ? tr("Stake: {money}", {{"money", game.betAmount()}}) : "";
    view.balance = text::describeBalance(tr, game);
    view.recent = recentOf(tr, session.recent());
    view.recent.earlier =
        static_cast<std::size_t>(session.record().plays) - session.recent().size();
    for (const Move move : allMoves) {
        const std::string key{std::string_view("RPS").at(static_cast<std::size_t>(move))};
        view.moves.push_back({move, std::string(nameOf(move)), text::moveTitle(tr, move), key,
                              tr("Key: {key}", {{"key", key}})});
    }
    if (const auto rung = session.rung()) {
        showRung(tr, session, *rung, view);
    }
    return view;
}

std::string describeEarlyEnd(const text::Language& tr, const RoShamBoSession& session) {
    if (!session.earlyEnd()) {
        return {};
    }
    return session.earlyEnd() == Outcome::UserWin ? tr("Claiming early earns more stars.")
                                                  : tr("The target is out of reach now.");
}

std::string shareRung(const text::Language& tr, const RoShamBoSession& session,
                      const std::string& address) {
    const roshambo::opponents::Rung rung = session.rung().value();
    const records::GameRecord& game = session.record();
    const std::string number = std::to_string(rung.number);
    const std::array stars{"★☆☆", "★★☆", "★★★"};
    return text::joined({tr("Parlor Ladder #{number}", {{"number", number}}),
                         text::introduce(tr, game.variant).name,
                         stars.at(static_cast<std::size_t>(rung.starsFor(game.plays) - 1)),
                         tr(counted("{count} throws", game.plays)),
                         game.assisted ? tr("assisted") : ""},
                        " · ") +
           '\n' + wayTo(game.kind, {{"ladder", number}}, address);
}

Revelation revelationOf(const text::Language& tr, const RoShamBoSession& session) {
    const auto rung = session.rung();
    const bool cleared = session.winner() == Outcome::UserWin;
    if (rung && !session.winner()) {
        return {};
    }
    if (rung && rung->number == roshambo::opponents::topRung) {
        return {
            cleared ? tr("How I thought") : tr("A clue"),
            text::joined({cleared ? tr("I weighed every pattern that I could find in your moves.")
                                  : text::clueTo(tr, rung->number, session.failures()),
                          tr("Against me, nobody does better than chance.")})};
    }
    if (rung && !cleared) {
        return {tr("A clue"), text::clueTo(tr, rung->number, session.failures())};
    }
    return session.reveal()
               ? Revelation{tr("How I thought"), text::describeThinking(tr, session.reveal())}
               : Revelation();
}

std::string thoughtOf(const text::Language& tr, const RoShamBoSession& session) {
    const bool blind = !session.expected() && !session.recent().empty() &&
                       session.settings().opponent->rung == roshambo::opponents::topRung;
    return blind ? tr("I had no read on you, and played at random.")
                 : text::describeExpectation(tr, session.expected());
}

} // namespace parlor::app
