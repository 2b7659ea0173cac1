/// @file
/// Wording what a guess or giving up would cost.
#include <parlor/app/fermi/warning.hpp>

namespace parlor::app {
namespace {

/// What a deed would do to the wins in a row.
Stakes stakesIn(Archive& archive, const records::GameRecord& game, Deed deed) {
    Stakes stakes;
    archive.use(
        [&](records::Store& store) { stakes = stakesOf(store, game, deed, archive.today()); });
    return stakes;
}

/// Says that a run of wins would end.
Message describeRun(std::int64_t wins) {
    return plural("That ends your run of {count} win.", "That ends your run of {count} wins.",
                  wins);
}

} // namespace

std::optional<Warning> warnOfGuess(const text::Language& tr, Archive& archive,
                                   const records::GameRecord& game) {
    const auto [wins, unfinished] = stakesIn(archive, game, Deed::Guess);
    if (wins == 0) {
        return std::nullopt;
    }
    return Warning{tr("Leave the other game?"),
                   tr(std::vector{msg("You have not finished another game with these rules. A "
                                      "guess here leaves it behind."),
                                  describeRun(wins)}),
                   unfinished};
}

std::optional<Warning> warnOfGivingUp(const text::Language& tr, Archive& archive,
                                      const records::GameRecord& game, bool invitation) {
    std::vector<Message> sentences;
    if (const auto wins = stakesIn(archive, game, Deed::GiveUp).wins; wins > 0) {
        sentences.push_back(msg("Giving up counts as a loss."));
        sentences.push_back(describeRun(wins));
    }
    return warnOfGivingUp(tr, game.daily ? isOnlyTry(archive, game) : invitation && !game.assisted,
                          sentences);
}

} // namespace parlor::app
