/// @file
/// How digits and clues are drawn. Each clue has a shape and a word as well as a colour.
#pragma once

#include <parlor/app/fermi/board.hpp>
#include <parlor/desktop/kit/painting.hpp>

#include <optional>

namespace parlor::desktop {

/// The colour behind a digit that has a clue, or has none yet.
QColor fillFor(std::optional<Clue> clue);

/// The colour of a digit, to be read against fillFor() of the same clue.
QColor inkFor(std::optional<Clue> clue);

/// Fills a square with a disc for Fermi, a diamond for Pico or a cross for Nano.
void drawShape(QPainter& painter, const QRectF& area, Clue clue, const QColor& colour);

/// Draws a tile's digit in the middle of an area, with any peg and any pencil mark.
void drawDigit(QPainter& painter, const QRectF& area, const app::Tile& tile, int pixels,
               const QColor& ink);

/// Draws a digit on a tile, with any clue and its word; an empty digit leaves the tile blank.
void drawTile(QPainter& painter, const QRectF& area, const app::Tile& tile);

/// The area of one tile, counted from 0, of `length` that are centred in a row.
QRectF tileArea(const QRectF& row, int length, int place);

} // namespace parlor::desktop
