/// @file
/// The coach's review of a finished game.
#pragma once

#include <parlor/fermi/solver/coach.hpp>

#include <QWidget>

namespace parlor::desktop {

/// Opens a dialog with a card for each guess.
/// @param parent A widget in the window that it covers.
/// @param reviews The review of each turn.
void showReview(QWidget* parent, const std::vector<fermi::solver::TurnReview>& reviews);

} // namespace parlor::desktop
