/// @file
/// How digits and clues are drawn. Each clue has a shape and a word as well as a colour.
#pragma once

#include <parlor/desktop/kit/painting.hpp>
#include <parlor/fermi/clue_words.hpp>

#include <optional>

namespace parlor::desktop {

/// @param clue A clue, if one is known.
/// @return The colour behind a digit with that clue.
QColor fillFor(std::optional<Clue> clue);

/// @param clue A clue, if one is known.
/// @return The colour of the digit.
QColor inkFor(std::optional<Clue> clue);

/// Draws a disc for Fermi, a diamond for Pico or a cross for Nano.
/// @param painter Where to draw.
/// @param area The square that it fills.
/// @param clue The clue.
/// @param colour The shape's colour.
void drawShape(QPainter& painter, const QRectF& area, Clue clue, const QColor& colour);

/// Draws a digit on a tile.
/// @param painter Where to draw.
/// @param area The tile.
/// @param digit Its digit; empty for a blank tile.
/// @param clue Its clue, if it has one.
/// @param word The clue's word.
void drawTile(QPainter& painter, const QRectF& area, const QString& digit,
              std::optional<Clue> clue = {}, const QString& word = {});

/// @param row A whole row.
/// @param length The number of tiles, which are centred in it.
/// @param place Which tile, from 0.
/// @return That tile's area.
QRectF tileArea(const QRectF& row, int length, int place);

} // namespace parlor::desktop
