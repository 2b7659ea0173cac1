/// @file
/// RoShamBo's actions and dialogs, and the words for how its game stands.
#include <parlor/app/roshambo/roshambo_presenter.hpp>

#include <parlor/roshambo/verdict.hpp>
#include <parlor/text/opponents.hpp>
#include <parlor/text/tells.hpp>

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

} // namespace

RoShamBoPresenter::RoShamBoPresenter(Stage& shared, const RoShamBoSettings& settings)
    : Presenter(shared, msg("RoShamBo")), session_(settings, shared.archive),
      fixedBet_(settings.bet) {
    const auto restart = [this] { newGame(session_.settings()); };
    addCommand("tells", msg("Your &tells"), "Ctrl+T", [this] { showTells(); });
    addCommand("new", msg("&New game"), "Ctrl+N", restart);
    addCommand("options", msg("&Options…"), "Ctrl+,", [this] { askOptions(); });
    addCommand("again", msg("Play again"), {}, restart,
               [this] { return session_.winner().has_value(); });
}

RoShamBoView RoShamBoPresenter::view() const {
    const RoShamBo& game = session_.game();
    RoShamBoView view;
    view.opponent = tr("Opponent: {name}…",
                       {{"name", text::introduce(tr, session_.settings().opponent->name).name}});
    view.opponentDescription = tr("Choose an opponent and a finish line");
    view.user = {tr("You"), {}, false, false, tr("You have not moved yet")};
    view.computer = {tr("Computer"), {}, false, false, tr("The computer has not moved yet")};
    view.verdict = tr("Your move");
    view.reason = tr("Choose below, or press R, P or S.");
    if (!session_.recent().empty()) {
        showMatch(tr, session_.recent().back(), view);
    }
    if (const auto winner = session_.winner()) {
        view.over = true;
        view.verdict = winner == Outcome::UserWin ? tr("You take the game!")
                                                  : tr("The computer takes the game.");
    }
    view.revealed = revealed_;
    view.tallies = text::describeTallies(tr, game);
    const auto firstTo = session_.settings().firstTo;
    view.goal = firstTo ? tr("First to {wins}", {{"wins", *firstTo}}) : "";
    view.stake = game.isBetting() ? tr("Stake: {money}", {{"money", game.betAmount()}}) : "";
    view.balance = text::describeBalance(tr, game);
    view.recent = recentOf(tr, session_.recent());
    view.recent.earlier =
        static_cast<std::size_t>(session_.record().plays) - session_.recent().size();
    for (const Move move : allMoves) {
        const std::string key{std::string_view("RPS").at(static_cast<std::size_t>(move))};
        view.moves.push_back({move, std::string(nameOf(move)), text::moveTitle(tr, move), key,
                              tr("Key: {key}", {{"key", key}})});
    }
    return view;
}

void RoShamBoPresenter::enter() {
    stage.cues.focus = session_.winner() ? "again" : nameOf(Move::Rock);
    if (!std::exchange(betOffered_, true) && !fixedBet_) {
        offerBet();
    }
}

bool RoShamBoPresenter::resume(const Bookmark& from) {
    const bool resumed = session_.resume(from.game);
    betOffered_ = betOffered_ || resumed;
    if (session_.winner()) {
        revealed_ = text::describeThinking(tr, session_.reveal());
    }
    return resumed;
}

void RoShamBoPresenter::play(Move move) {
    if (session_.winner()) {
        return;
    }
    attempt([&] {
        const Match match = session_.play(move);
        revealed_ = session_.winner() ? text::describeThinking(tr, session_.reveal()) : "";
        const RoShamBoView now = view();
        stage.cues.animate = true;
        stage.announce(text::joined(
            {tr("The computer plays {move}.", {{"move", text::moveTitle(tr, match.computer)}}),
             now.verdict, now.reason, text::joined(now.tallies, ", ") + '.', now.balance,
             revealed_}));
        if (now.over) {
            enter();
        }
    });
}

void RoShamBoPresenter::newGame(RoShamBoSettings settings) {
    const bool untold = !session_.recent().empty() && !session_.winner() && session_.reveal();
    revealed_ = untold ? tr("Last game: {habit}",
                            {{"habit", text::describeThinking(tr, session_.reveal())}})
                       : "";
    settings.bet = fixedBet_;
    session_.newGame(settings);
    betOffered_ = false;
    clearNotice();
    stage.announce(text::joined({tr("New game."), view().balance, revealed_}));
    enter();
}

void RoShamBoPresenter::askOptions() {
    const auto next = std::make_shared<RoShamBoSettings>(session_.settings());
    std::vector<Option> options;
    std::vector<const roshambo::opponents::OpponentKind*> kinds;
    for (const auto& kind : roshambo::opponents::opponentKinds()) {
        const auto [name, summary] = text::introduce(tr, kind.name);
        options.push_back({name, summary});
        kinds.push_back(&kind);
    }
    Form form;
    form.addChoice("opponent", tr("Opponent"), options, next->opponent, kinds);
    form.addText(
        {"firstTo", tr("Wins that take the game"), textOf(next->firstTo), tr("No finish line")},
        next->firstTo, ifFilled(readFirstTo));
    const auto accepted = [this, next] { newGame(*next); };
    show({tr("RoShamBo options"), {}, form, tr("OK starts a new game."), accepted});
}

void RoShamBoPresenter::showTells() {
    Dialog dialog{tr("Your tells")};
    for (const std::string& sentence : text::describeTells(tr, session_.tells())) {
        dialog.lines.push_back({sentence, Look::Card});
    }
    dialog.note = tr("A pattern is shown only when chance is a poor explanation for it.");
    show(dialog);
}

std::string RoShamBoPresenter::help() const {
    return tr("Rock crushes scissors, paper covers rock, and scissors cut paper. Equal moves tie. "
              "The computer chooses without seeing your move.\n\n"
              "Press a button, or R, P or S. The strip shows your latest matches, with your move "
              "on top.\n\n"
              "A bet is play money: you gain the stake on each win and lose it on each loss. The "
              "Opponent button picks a rival and a finish line, and Your tells shows the patterns "
              "that a rival could use.");
}

void RoShamBoPresenter::offerBet() {
    Dialog dialog{.title = tr("Care for a bet?"), .accepted = [this] { askStake(); }};
    if (!revealed_.empty()) { // The dialog would cover it.
        dialog.lines.push_back({revealed_, Look::Hint});
    }
    dialog.lines.push_back({tr("Would you like to bet play money on every match?")});
    show(dialog);
}

void RoShamBoPresenter::askStake() {
    const auto next = std::make_shared<RoShamBoSettings>(session_.settings());
    Form form;
    form.addText({"stake", tr("Amount to bet on each match"), {}, tr("Such as 2.50")}, next->bet,
                 ifValid(readBet));
    const auto accepted = [this, next] {
        session_.newGame(*next);
        next->bet ? stage.announce(view().stake + ". " + view().balance)
                  : notify(tr("That amount was not valid; playing for fun."));
    };
    show({tr("Name your stake"), {}, form, {}, accepted});
}

} // namespace parlor::app
