/// @file
/// Making sure that no bot is left running.
#pragma once

namespace parlor::arena {

/// While it lives, no process that is started can outlive it, not even one that has left its
/// process group, and not even if this process is interrupted.
class Reaper {
public:
    /// Adopts orphans, and catches the signals that end a program.
    Reaper();

    /// Kills every process started since, and puts the signals back.
    ~Reaper();

    /// Clears away the adopted processes that have ended, which would otherwise stay as zombies.
    static void collect();
};

} // namespace parlor::arena
