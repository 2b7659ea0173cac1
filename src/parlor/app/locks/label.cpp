#include <parlor/app/locks/label.hpp>

#include <parlor/app/locks/stored.hpp>
#include <parlor/text/fermi.hpp>
#include <parlor/text/locks.hpp>

namespace parlor::app {

Label labelLock(const text::Language& tr, const records::GameRecord& game) {
    return {text::lockTitle(tr, restoreLock(game.settings).first,
                            game.daily ? game.daily->toString() : ""),
            text::describeVariant(tr, game.variant)};
}

} // namespace parlor::app
