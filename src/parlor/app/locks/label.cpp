#include <parlor/app/locks/label.hpp>

#include <parlor/app/locks/stored.hpp>
#include <parlor/text/fermi.hpp>
#include <parlor/text/locks.hpp>

namespace parlor::app {

Label labelLock(const text::Language& tr, const records::GameRecord& game) {
    const Arguments named{{"level", text::levelName(tr, restoreLock(game.settings).first.level)},
                          {"date", game.daily.value_or(Date()).toString()}};
    return {game.daily ? tr("{level} lock of {date}", named) : tr("{level} lock", named),
            text::describeVariant(tr, game.variant)};
}

} // namespace parlor::app
