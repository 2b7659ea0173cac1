/// @file
/// RoShamBo's actions and dialogs.
#include <parlor/app/roshambo/roshambo_presenter.hpp>

#include <parlor/app/roshambo/stored.hpp>
#include <parlor/text/opponents.hpp>
#include <parlor/text/tells.hpp>

namespace parlor::app {

RoShamBoPresenter::RoShamBoPresenter(Stage& shared, const RoShamBoSettings& settings)
    : GamePresenter(shared, msg("RoShamBo"), settings), session_(settings, shared.archive),
      fixedBet_(settings.bet), asksForBet_(!settings.bet && !settings.named) {
    if (!seedRunsOn) {
        session_.spendSeed();
    }
    addCommand("tells", msg("Your &tells"), "Ctrl+T", [this] { showTells(); });
    addCommand("new", msg("&New game"), "Ctrl+N", [this] { restart(); });
    addCommand("options", msg("&Options…"), "Ctrl+,", [this] { askOptions(); });
    addCommand("ladder", msg("&Ladder"), "Ctrl+L", [this] { open(Screen::Ladder); });
    const auto over = [this] { return session_.winner().has_value(); };
    const auto addEnd = [this](const char* id, const Message& name, const char* keys,
                               Outcome outcome) {
        addCommand(
            id, name, keys, [this, outcome] { endEarly(outcome); },
            [this, outcome] { return session_.earlyEnd() == outcome; });
    };
    addEnd("claim", msg("&Claim the rung"), "Ctrl+K", Outcome::UserWin);
    addEnd("concede", msg("&Get a clue, and try again"), "Ctrl+G", Outcome::ComputerWin);
    addCommand("share", msg("&Share"), "Ctrl+C", [this] { share(); }, [this] { return cleared(); });
    addCommand("again", msg("Play again"), {}, [this] { restart(); }, over);
    addCommand("retry", msg("Try again"), {}, [this] { climbTo(trial()); }, over);
    addCommand("next", msg("Next rung"), {}, [this] { climbTo(session_.nextRung()); }, over);
}

Buttons RoShamBoPresenter::buttons() const {
    Buttons placed{{"ladder", "tells", "new"}, {}, {session_.rung() ? "retry" : "again"}};
    if (const auto end = session_.earlyEnd()) {
        placed.aids = {end == Outcome::UserWin ? "claim" : "concede"};
    }
    if (cleared()) {
        placed.finished = session_.nextRung() == trial()
                              ? std::vector<std::string>{"retry", "share"}
                              : std::vector<std::string>{"retry", "share", "next"};
    }
    return placed;
}

void RoShamBoPresenter::openClassic(std::string_view /*variant*/) {
    if (session_.rung()) {
        session_.leaveLadder(fixedBet_);
        revealed_ = {};
        asksForBet_ = !fixedBet_;
        betOffered_ = false;
    }
}

RoShamBoView RoShamBoPresenter::view() const {
    RoShamBoView view = viewOf(tr, session_);
    view.revealed = revealed_;
    return view;
}

void RoShamBoPresenter::enter() {
    // One key too many must not leave a result, so no button has the focus then.
    stage.cues.focus = session_.winner() ? "screen" : nameOf(Move::Rock);
    if (std::exchange(betOffered_, true)) {
        return;
    }
    if (asksForBet_ && !session_.rung()) {
        offerBet();
    } else if (!revealed_.text.empty()) {
        show({revealed_.heading, {{revealed_.text, Look::Card}}});
        revealed_ = {};
    }
}

bool RoShamBoPresenter::openTrial(int number) {
    if (number > roshambo::opponents::topRung) {
        return false;
    }
    session_.openRung(number);
    return true;
}

void RoShamBoPresenter::showResumed() {
    revealed_ = session_.winner() ? revelationOf(tr, session_) : Revelation();
    betOffered_ = true;
    if (const auto refusal = session_.absence()) {
        notify(tr(*refusal));
    }
}

Bookmark RoShamBoPresenter::bookmark() const {
    // Until the bet has been settled there is no game, and a reload asks again.
    return session_.record().id == 0 && frame().dialog ? Bookmark{.trial = trial()}
                                                       : GamePresenter::bookmark();
}

Query RoShamBoPresenter::address() const {
    const RoShamBoSettings& settings = session_.settings();
    Query flags;
    if (settings.rung) {
        flags.emplace_back("ladder", std::to_string(*settings.rung));
    } else if (!settings.guest && !settings.againstChance()) {
        flags.emplace_back("opponent", settings.rival());
    }
    if (settings.seed) {
        const Random atStart = restoreChance(session_.record().settings).random;
        flags.emplace_back("seed", std::to_string(atStart.seed()));
    }
    if (settings.bet) {
        flags.emplace_back("bet", settings.bet->toDecimal());
    }
    if (settings.firstTo) {
        flags.emplace_back("first-to", std::to_string(*settings.firstTo));
    }
    return flags;
}

void RoShamBoPresenter::play(Move move) {
    if (session_.winner()) {
        return;
    }
    attempt([&] {
        const Match match = session_.play(move);
        revealed_ = session_.winner() ? revelationOf(tr, session_) : Revelation();
        const RoShamBoView now = view();
        stage.cues.animate = true;
        stage.announce(text::joined(
            {tr("The computer plays {move}.", {{"move", text::moveTitle(tr, match.computer)}}),
             now.verdict, now.reason, tr.listed(now.tallies) + '.', now.balance,
             session_.expected() ? now.speech : "", revealed_.text}));
        if (now.over) {
            enter();
        }
    });
}

void RoShamBoPresenter::newGame(RoShamBoSettings settings) {
    const bool untold = !session_.recent().empty() && !session_.winner();
    revealed_ = {tr("How I thought last game"), untold ? revelationOf(tr, session_).text : ""};
    settings.bet = settings.rung ? std::nullopt : fixedBet_;
    if (!seedRunsOn) {
        settings.seed.reset();
    }
    session_.newGame(settings);
    betOffered_ = false;
    clearNotice();
    stage.announce(text::joined({tr("New game."), view().balance, revealed_.text}));
    enter();
}

void RoShamBoPresenter::restart() {
    const auto afresh = [this] { newGame(session_.settings()); };
    if (session_.rung()) {
        attemptToEnd({}, {tr("Start this rung again?"), tr("Your throws so far will be lost.")},
                     afresh);
    } else {
        afresh();
    }
}

void RoShamBoPresenter::climbTo(int rung) {
    clearNotice();
    resume({.trial = rung});
    stage.announce(text::joined({view().verdict + '.', view().opponent, view().reason}));
    enter();
}

void RoShamBoPresenter::endEarly(Outcome outcome) {
    attempt([&] {
        session_.endEarly(outcome);
        revealed_ = revelationOf(tr, session_);
        stage.announce(text::joined({view().verdict, revealed_.text}));
        enter();
    });
}

void RoShamBoPresenter::askOptions() {
    const auto next = std::make_shared<RoShamBoSettings>(session_.settings());
    next->rung.reset();
    std::vector<Option> options;
    std::vector<const roshambo::opponents::OpponentKind*> kinds;
    for (const auto& kind : roshambo::opponents::opponentKinds()) {
        const auto [name, summary] = text::introduce(tr, kind.name);
        options.push_back({name, summary});
        kinds.push_back(&kind);
    }
    // The bot that the user named is the last choice, and has no kind.
    if (const auto& bot = session_.invited()) {
        const auto [name, summary] = text::introduce(tr, bot->id());
        options.push_back({name, summary});
        kinds.push_back(nullptr);
        next->opponent = next->guest ? nullptr : next->opponent;
    }
    Form form;
    form.addChoice("opponent", tr("Opponent"), options, next->opponent, kinds, 3);
    form.addText(
            {"firstTo", tr("Wins that take the game"), textOf(next->firstTo), tr("No finish line")},
            next->firstTo, ifFilled(readFirstTo))
        .forDigits();
    const auto accepted = [this, next] {
        RoShamBoSettings chosen = *next;
        chosen.guest = chosen.opponent == nullptr ? session_.invited() : std::nullopt;
        chosen.opponent = chosen.guest ? RoShamBoSettings().opponent : chosen.opponent;
        asksForBet_ = !fixedBet_;
        newGame(chosen);
    };
    show({tr("RoShamBo options"), {}, form, tr("OK starts a new game."), accepted});
}

void RoShamBoPresenter::showTells() {
    Dialog dialog{tr("Your tells")};
    for (const std::string& sentence : text::describeTells(tr, session_.tells())) {
        dialog.lines.push_back({sentence, Look::Card});
    }
    dialog.note = tr("You see only patterns that are too strong to be luck.");
    show(dialog);
}

std::string RoShamBoPresenter::help() const {
    if (session_.rung()) {
        return text::explainLadder(tr);
    }
    return tr("Rock crushes scissors, paper covers rock, and scissors cut paper. Equal moves tie. "
              "The computer chooses without seeing your move.\n\n"
              "Press a button, or R, P or S. The strip shows your latest matches, with your move "
              "on top.\n\n"
              "A bet is play money: you gain the stake on each win and lose it on each loss. The "
              "Opponent button picks a rival and a finish line, and Your tells shows the patterns "
              "that a rival could use. New game tells you what a rival was hiding.");
}

void RoShamBoPresenter::offerBet() {
    Dialog dialog{.title = tr("Care for a bet?"), .accepted = [this] { askStake(); }};
    if (!revealed_.text.empty()) {
        dialog.lines = {{revealed_.heading, Look::Heading}, {revealed_.text, Look::Card}};
        revealed_ = {};
    }
    dialog.lines.push_back({tr("Would you like to bet play money on every match?")});
    show(dialog);
}

void RoShamBoPresenter::askStake() {
    const auto next = std::make_shared<RoShamBoSettings>(session_.settings());
    Form form;
    form.addText({"stake", tr("Amount to bet on each match"), {}, tr("Such as 2.50")}, next->bet,
                 ifValid(readBet))
        .forAmount();
    const auto accepted = [this, next] {
        session_.newGame(*next);
        next->bet ? stage.announce(view().stake + ". " + view().balance)
                  : notify(tr("That amount was not valid; playing for fun."));
    };
    show({tr("Name your stake"), {}, form, {}, accepted});
}

} // namespace parlor::app
