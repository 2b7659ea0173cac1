/// @file
/// Every pattern is written out, since few languages could build them from English's pieces.
#include <parlor/text/tells.hpp>

namespace parlor::text {

using namespace roshambo::opponents;

namespace {

/// What the user does, or rarely does, without the counts.
const Message& patternOf(const Tell& tell) {
    // Three rows for each Situation, one for each choice.
    static const std::array<std::array<Message, 2>, 3 * situationCount> patterns{{
        {msg("You play rock"), msg("You rarely play rock")},
        {msg("You play paper"), msg("You rarely play paper")},
        {msg("You play scissors"), msg("You rarely play scissors")},
        {msg("After winning you repeat your move"),
         msg("After winning you rarely repeat your move")},
        {msg("After winning you switch to what would have beaten you"),
         msg("After winning you rarely switch to what would have beaten you")},
        {msg("After winning you switch to the move that you just beat"),
         msg("After winning you rarely switch to the move that you just beat")},
        {msg("After losing you repeat your move"), msg("After losing you rarely repeat your move")},
        {msg("After losing you switch to the move that beat you"),
         msg("After losing you rarely switch to the move that beat you")},
        {msg("After losing you switch to what would have won"),
         msg("After losing you rarely switch to what would have won")},
        {msg("After a tie you repeat your move"), msg("After a tie you rarely repeat your move")},
        {msg("After a tie you switch to what beats your last move"),
         msg("After a tie you rarely switch to what beats your last move")},
        {msg("After a tie you switch to what your last move beats"),
         msg("After a tie you rarely switch to what your last move beats")},
        {msg("After rock you play rock"), msg("After rock you rarely play rock")},
        {msg("After rock you play paper"), msg("After rock you rarely play paper")},
        {msg("After rock you play scissors"), msg("After rock you rarely play scissors")},
        {msg("After paper you play rock"), msg("After paper you rarely play rock")},
        {msg("After paper you play paper"), msg("After paper you rarely play paper")},
        {msg("After paper you play scissors"), msg("After paper you rarely play scissors")},
        {msg("After scissors you play rock"), msg("After scissors you rarely play rock")},
        {msg("After scissors you play paper"), msg("After scissors you rarely play paper")},
        {msg("After scissors you play scissors"), msg("After scissors you rarely play scissors")},
        {msg("You repeat your move"), msg("You rarely repeat your move")},
        {msg("You switch to what beats your last move"),
         msg("You rarely switch to what beats your last move")},
        {msg("You switch to what your last move beats"),
         msg("You rarely switch to what your last move beats")},
        {msg("You copy the computer's last move"), msg("You rarely copy the computer's last move")},
        {msg("You play what beats the computer's last move"),
         msg("You rarely play what beats the computer's last move")},
        {msg("You play what loses to the computer's last move"),
         msg("You rarely play what loses to the computer's last move")},
        {msg("After the same move twice you repeat your move"),
         msg("After the same move twice you rarely repeat your move")},
        {msg("After the same move twice you switch to what beats your last move"),
         msg("After the same move twice you rarely switch to what beats your last move")},
        {msg("After the same move twice you switch to what your last move beats"),
         msg("After the same move twice you rarely switch to what your last move beats")},
        {msg("After two different moves you repeat the second"),
         msg("After two different moves you rarely repeat the second")},
        {msg("After two different moves you play the third"),
         msg("After two different moves you rarely play the third")},
        {msg("After two different moves you go back to the first"),
         msg("After two different moves you rarely go back to the first")},
    }};
    return patterns.at(3 * static_cast<std::size_t>(tell.situation) + tell.choice)
        .at(tell.rare() ? 1 : 0);
}

} // namespace

std::vector<std::string> describeTells(const Language& tr, const Tells& tells) {
    const std::vector<Tell> found = tells.find();
    if (found.empty()) {
        return {tr(plural("No pattern stands out from chance after {count} match.",
                          "No pattern stands out from chance after {count} matches.",
                          tells.matches()))};
    }
    std::vector<std::string> sentences;
    sentences.reserve(found.size());
    for (const Tell& tell : found) {
        sentences.push_back(tr(counted("{pattern}: {made} of {count} times.", tell.occasions,
                                       {{"pattern", tr(patternOf(tell))}, {"made", tell.count}})));
    }
    return sentences;
}

} // namespace parlor::text
