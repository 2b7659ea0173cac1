#include <parlor/app/settings.hpp>

namespace parlor::app {

void settle(Settings& settings) {
    for (const Kind& kind : kinds()) {
        GameSettings& game = kind.settings(settings);
        if (settings.noSave && game.resume) {
            throw InvalidArgumentException(
                msg("--resume needs the saved games, which --no-save rules out."));
        }
        game.settle();
        game.resume = game.resume && !game.namesOneGame();
    }
}

Flags flagsOf(records::GameKind kind, Settings& settings, const Clock& clock) {
    GameSettings& game = entryFor(kind).settings(settings);
    return Flags{valueFlag("--seed", "N", msg("Repeat the same game: 0 to 2^64-1"), game.seed,
                           readSeed),
                 switchFlag("--resume",
                            msg("Go on with the latest unfinished game, as it was set up"),
                            game.resume),
                 noSaveFlag(settings)} +
           game.flags(clock);
}

Flag noSaveFlag(Settings& settings) {
    return switchFlag("--no-save", msg("Save nothing, and touch no file"), settings.noSave);
}

} // namespace parlor::app
