/// @file
/// The words for how a game of RoShamBo stands.
#include <parlor/app/roshambo/roshambo_view.hpp>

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

/// The strip of matches, and the same in words.
RecentView recentOf(const text::Language& tr, const std::deque<Match>& matches) {
    const std::array letters{msgIn("win", "W"), msgIn("loss", "L"), msgIn("tie", "T")};
    RecentView recent;
    std::vector<std::string> sentences;
    for (const Match match : matches) {
        const Outcome outcome = outcomeOf(match);
        recent.matches.push_back({std::string(nameOf(match.user)),
                                  std::string(nameOf(match.computer)), outcome,
                                  tr(letters.at(static_cast<std::size_t>(outcome)))});
        sentences.push_back(
            tr("{yours} against {theirs}.", {{"yours", text::moveTitle(tr, match.user)},
                                             {"theirs", text::moveTitle(tr, match.computer)}}));
        sentences.push_back(tr(roshambo::verdict(outcome)));
    }
    recent.description = matches.empty() ? tr("No recent matches")
                                         : tr("Recent matches, oldest first: {matches}",
                                              {{"matches", text::joined(sentences)}});
    return recent;
}

/// Fills in what a rung asks for, and how it ended.
void showRung(const text::Language& tr, const RoShamBoSession& session,
              const roshambo::opponents::Rung& rung, RoShamBoView& view) {
    const int lead = session.game().userWins() - session.game().computerWins();
    const Arguments named{{"played", session.record().plays},
                          {"throws", rung.throws},
                          {"lead", lead},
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
        view.again = session.nextRung() != rung.number ? tr("Next rung") : tr("Try again");
    }
    if (cleared && session.record().assisted) {
        view.reason = explainSeeded(tr);
    }
}

} // namespace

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
    view.again = tr("Play again");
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
