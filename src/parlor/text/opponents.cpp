/// @file
/// An opponent speaks of its own thinking, so no sentence depends on the gender of its name.
#include <parlor/text/opponents.hpp>

#include <parlor/core/text.hpp>

#include <cmath>

namespace parlor::text {
namespace {

using namespace roshambo::opponents;

/// Tells of a fixed pattern.
std::string describe(const Language& tr, const Habit& habit) {
    std::vector<std::string> names;
    names.reserve(habit.moves.size());
    for (const Move move : habit.moves) {
        names.push_back(moveName(tr, move));
    }
    const Arguments moves{{"moves", tr.listed(names)},
                          {"first", names[0]},
                          {"second", names[1]},
                          {"third", names[2]}};
    const std::array byKind{msg("My habit was to repeat {moves}.", moves),
                            msg("My habit was to play {first} after your rock, {second} after your "
                                "paper, {third} after your scissors.",
                                moves),
                            msg("My habit was to play {first} after you won, {second} after you "
                                "lost, {third} after a tie.",
                                moves)};
    return tr(byKind.at(static_cast<std::size_t>(habit.kind)));
}

/// Names the favourite.
std::string describe(const Language& tr, const Favourite& way) {
    return tr("I had a favourite: {move}.", {{"move", moveName(tr, way.move)}});
}

/// Tells which move was followed, and how.
std::string describe(const Language& tr, const Copying& way) {
    if (way.lag == 1) {
        return way.outdoes ? tr("I played what beats your last move.")
                           : tr("I copied your last move.");
    }
    return way.outdoes ? tr("I played what beats your move of two throws before.")
                       : tr("I copied your move of two throws before.");
}

/// Tells what followed each result.
std::string describe(const Language& tr, const StayOrShift& way) {
    const std::array afterTie{msg("After a tie I kept it too."),
                              msg("After a tie I switched to what beats it."),
                              msg("After a tie I switched to what it beats.")};
    return tr({msg("When I won, I kept my move."),
               way.afterLoss == 1 ? msg("When I lost, I took the move that had beaten me.")
                                  : msg("When I lost, I switched to what would have won."),
               afterTie.at(way.afterTie)});
}

/// Tells how far back it counted.
std::string describe(const Language& tr, const Counting& way) {
    return tr(counted("I counted your last {count} moves, and played what beats the commonest. In "
                      "a tie, I went by the latest.",
                      static_cast<std::int64_t>(way.memory)));
}

/// Tells the three expectations in their order, and what moved it on.
std::string describe(const Language& tr, const SecondGuessing& way) {
    return tr({way.fromOwn
                   ? msg("I expected you to copy my last move; or, thinking deeper, to play "
                         "what it beats; or, deeper still, what beats it.")
                   : msg("I expected you to repeat your move; or, thinking deeper, to play "
                         "what it beats; or, deeper still, what beats it."),
               way.afterTies ? msg("Each loss or tie took me on to the next of those, in a circle.")
                             : msg("Each loss took me on to the next of those, in a circle."),
               msg("After the same move three times, I expected it again.")});
}

/// Tells the plans in their order.
std::string describe(const Language& tr, const Fickle& way) {
    const std::array plans{msg("One was to stick to {move}.", {{"move", moveName(tr, way.move)}}),
                           way.shift == 1 ? msg("One was to go round rock, paper, scissors.")
                                          : msg("One was to go round scissors, paper, rock."),
                           msg("One was to play what beats your last move.")};
    const auto plan = [&](std::size_t index) {
        return plans.at(static_cast<std::size_t>(way.plans.at(index)));
    };
    return tr({counted("I had three plans, and took up the next after every {count} losses.",
                       static_cast<std::int64_t>(way.patience)),
               plan(0), plan(1), plan(2)});
}

} // namespace

Introduction introduce(const Language& tr, std::string_view opponent) {
    const std::vector<std::pair<Message, Message>> known{
        {msgIn("opponent", "random"),
         msg("Plays at random. Nobody can beat it, or lose to it, for long.")},
        {msgIn("opponent", "habit"),
         msg("Has a hidden pattern. Find it; it is revealed at the end.")},
        {msgIn("opponent", "watcher"),
         msg("Watches for the habits that most people have, and punishes them.")},
        {msgIn("opponent", "champion"),
         msg("Learns any pattern that it can find. Only chance holds it to a draw.")},
        {msgIn("opponent", "mule"), msg("Knows what it likes.")},
        {msgIn("opponent", "hamster"), msg("Runs and runs, and gets nowhere new.")},
        {msgIn("opponent", "parrot"), msg("Has no ideas of its own.")},
        {msgIn("opponent", "hound"), msg("Takes every result to heart.")},
        {msgIn("opponent", "owl"), msg("Misses nothing, but forgets.")},
        {msgIn("opponent", "fox"), msg("Thinks that it knows what you think.")},
        {msgIn("opponent", "chameleon"), msg("Hates to be found out.")}};
    for (const auto& [name, summary] : known) {
        if (name.id == opponent) {
            return {tr(name), tr(summary)};
        }
    }
    if (constexpr auto prefix = roshambo::opponents::Guest::prefix; opponent.starts_with(prefix)) {
        return {tr("{name} (a bot)", {{"name", printable(opponent.substr(prefix.size()))}}),
                tr("A program of your own choosing.")};
    }
    return {printable(opponent), {}};
}

std::string describeThinking(const Language& tr,
                             const std::optional<roshambo::opponents::Thinking>& thinking) {
    if (!thinking) {
        return {};
    }
    return joined({std::visit([&tr](const auto& way) { return describe(tr, way); }, *thinking),
                   tr("One throw in {throws} was random.", {{"throws", strayOneIn(*thinking)}})});
}

std::string describeExpectation(const Language& tr,
                                const std::optional<roshambo::opponents::Expectation>& expected) {
    return expected ? tr("I expected {move}, and was {percent}% sure.",
                         {{"move", moveName(tr, expected->move)},
                          {"percent", std::lround(100 * expected->sureness)}})
                    : "";
}

std::string describeRung(const Language& tr, const Rung& rung) {
    return tr(rung.earlyLead
                  ? counted("Pull {early} ahead, or finish {count} throws {lead} ahead.",
                            rung.throws, {{"lead", rung.lead}, {"early", *rung.earlyLead}})
                  : counted("Be level or ahead after {count} throws.", rung.throws));
}

std::string explainLadder(const Language& tr) {
    return joined(
               {tr("Each of the first seven rivals thinks in one way, and its details change with "
                   "every game. The strip of recent throws is where to look."),
                describeRung(tr, rungOf(1)), tr("Luck alone does that 3 times in 100."),
                tr("Three stars take 24 throws or fewer, and two take 32.")}) +
           "\n\n" +
           tr("A failure earns a clue, and a success tells you how the rival thought. The last "
              "rung "
              "is the champion, whom you need only hold level.");
}

std::string clueTo(const Language& tr, int rung, std::int64_t failures) {
    const std::vector<std::array<Message, 2>> clues{
        {msg("Count how often I play each move."),
         msg("I have a favourite. Find it, and keep playing what beats it.")},
        {msg("Ignore your own moves, and read mine from left to right."),
         msg("I repeat the same three or four moves. Look that far back to see my next.")},
        {msg("Compare my moves with those that you played just before."),
         msg("I look one or two throws back at your move, and play it or what beats it.")},
        {msg("Watch what I do after I win, after I lose and after a tie."),
         msg("When I win, I keep my move. When I lose I switch, always the same way round.")},
        {msg("What I expect depends on several of your moves, and on none of mine."),
         msg("I expect the move that you have played most of late. Play what that move beats.")},
        {msg("Compare what I expected with the throw before, and see what changes when I lose."),
         msg("I expect a fixed step from your last move or from mine. Beat me, and the step "
             "changes, through all three in turn.")},
        {msg("What works against me stops working. Count how long it lasts."),
         msg("I stick to a move, go round all three, or beat your last. A few losses bring the "
             "next "
             "plan, in a fixed order.")},
        {msg("I learn any plan that you have, so have none."),
         msg("Let a die choose your moves. That stays level or ahead about half of the time.")}};
    return tr(clues.at(static_cast<std::size_t>(rung - 1)).at(failures > 1 ? 1 : 0));
}

} // namespace parlor::text
