/// @file
/// A lock, and the options of its screen, as JSON. Its keys are a stored format: add to them, but
/// never change one.
#pragma once

#include <parlor/app/locks/settings.hpp>
#include <parlor/app/saving/stored.hpp>

namespace parlor::app {

struct Stage;

/// Writes a lock with its clues, so that it opens whatever becomes of the maker.
std::string storeLock(const fermi::locks::Lock& lock, const Stored<CommonSettings>& stored);

/// Reads back a lock, and the source that it was made from.
std::pair<fermi::locks::Lock, Stored<CommonSettings>> restoreLock(const std::string& json);

/// The grade of a stored lock; zero if it has none, or is damaged.
int gradeIn(const std::string& json);

/// Has the rules and the level that were chosen kept for the next start.
void remember(Stage& stage, const LockSettings& chosen);

/// The settings that some flags gave or, if those say nothing of the lock, what was kept.
LockSettings recall(const Stage& stage, const LockSettings& given);

} // namespace parlor::app
