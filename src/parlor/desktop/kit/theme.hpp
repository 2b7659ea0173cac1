/// @file
/// Parlor's look: two palettes, a type scale and a spacing unit.
#pragma once

#include <QColor>
#include <QFont>

/// The desktop program.
namespace parlor::desktop {

/// The unit of all spacing, in pixels.
inline constexpr int gap = 8;

/// Colours by their job. Each colour for text has a contrast of at least 4.5:1 on its grounds.
struct Colours {
    QColor ground;                    ///< Behind everything.
    QColor surface;                   ///< Cards and controls.
    QColor sunken;                    ///< Wells, and things ruled out.
    QColor line;                      ///< Decorative rules.
    QColor edge;                      ///< The borders of controls.
    QColor ink;                       ///< Text.
    QColor muted;                     ///< Secondary text.
    QColor accent;                    ///< The main action.
    QColor good;                      ///< Wins, and Fermi.
    QColor bad;                       ///< Losses and errors.
    QColor onStrong;                  ///< Text on accent, good or bad.
    QColor focus;                     ///< The keyboard's ring.
    QColor felt;                      ///< The table on which games are played.
    QColor ivory = QColor(0xFBF3E2);  ///< Text and pieces on felt.
    QColor brass = QColor(0xF0B23E);  ///< Trim, and Pico.
    QColor ebony = QColor(0x2B2135);  ///< Text on ivory or brass.
    QColor claret = QColor(0x8E2B4E); ///< Pieces that carry ivory text.
    QColor mint = QColor(0x5CCFB0);   ///< Fermi, on felt.
};

/// The dark palette or the light one, regardless of which is in use.
const Colours& coloursFor(bool dark);

/// The palette that applyTheme() last chose.
const Colours& colours();

/// Restyles the whole application in the dark palette or the light one.
void applyTheme(bool dark);

/// The face for running text.
QFont textFont(int pixels, QFont::Weight weight = QFont::Normal);

/// The face for headings and big numbers.
QFont displayFont(int pixels);

} // namespace parlor::desktop
