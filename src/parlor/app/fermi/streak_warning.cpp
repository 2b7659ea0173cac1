#include <parlor/app/fermi/streak_warning.hpp>

#include <array>

namespace parlor::app {

std::optional<StreakWarning> streakWarning(const text::Language& tr, Archive& archive,
                                           const records::GameRecord& game, records::Step step) {
    records::Stakes stakes;
    archive.use(
        [&](records::Store& store) { stakes = stakesOf(store, game, step, archive.today()); });
    if (stakes.wins == 0 && stakes.days == 0) {
        return std::nullopt;
    }
    const std::array causes{msg("A guess here leaves another game of these rules unfinished."),
                            msg("With a nudge, a hint or an undo, this daily no longer counts."),
                            msg("Giving up counts as a loss.")};
    std::vector<Message> sentences{causes.at(static_cast<std::size_t>(step))};
    if (stakes.wins > 0) {
        sentences.push_back(plural("That ends your streak of {count} win.",
                                   "That ends your streak of {count} wins.", stakes.wins));
    }
    if (stakes.days > 0) {
        sentences.push_back(plural("Your daily streak of {count} day will end.",
                                   "Your daily streak of {count} days will end.", stakes.days));
    }
    return StreakWarning{tr(sentences), stakes.unfinished};
}

} // namespace parlor::app
