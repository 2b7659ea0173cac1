#include <parlor/play/fermi_session.hpp>

namespace parlor {

FermiSession::FermiSession(FermiSettings settings)
    : settings_(std::move(settings)), random_(settings_.random()), puzzle_(deal()) {}

void FermiSession::newGame(const FermiSettings& settings) {
    settings_ = settings;
    settings_.secret.reset();
    puzzle_ = deal();
}

Puzzle FermiSession::deal() {
    const FermiRules& rules = settings_.rules;
    return {rules, settings_.secret ? *settings_.secret : rules.drawSecret(random_),
            settings_.maxGuesses};
}

} // namespace parlor
