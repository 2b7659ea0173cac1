/// @file
/// Work that no signal may come in the middle of.
#pragma once

#include <csignal>

namespace parlor::process {

/// Keeps signals from this thread while it lives.
class SignalsHeld {
public:
    /// Holds all that can be held.
    SignalsHeld() {
        sigset_t all;
        sigfillset(&all);
        pthread_sigmask(SIG_BLOCK, &all, &before_);
    }
    /// Lets in any that came meanwhile.
    ~SignalsHeld() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

private:
    sigset_t before_{};
};

} // namespace parlor::process
