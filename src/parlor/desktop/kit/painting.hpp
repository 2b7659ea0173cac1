/// @file
/// Bases and helpers for the widgets that draw themselves.
#pragma once

#include <parlor/desktop/kit/widgets.hpp>

#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace parlor::desktop {

/// A drawing. Screen readers see it as a label that reads its accessible name.
class Figure : public QLabel {
public:
    /// @param least The smallest size at which the drawing is legible.
    explicit Figure(QSize least);

    /// Gives the drawing's meaning in words, and repaints it.
    /// @param text What a screen reader says in its place.
    void describe(const std::string& text);

protected:
    /// @param painter Draws on the widget, with smoothing on.
    virtual void draw(QPainter& painter) const = 0;

private:
    /// Calls draw().
    /// @param event Unused: the whole drawing is repainted.
    void paintEvent(QPaintEvent* event) final;
};

/// A button with a drawn face. Its text is its name for screen readers.
class DrawnButton : public QPushButton {
public:
    /// @param name What the button is called.
    /// @param least The smallest size at which its face is legible.
    DrawnButton(const QString& name, QSize least);

    /// @return The least size, since the text is not what is shown.
    [[nodiscard]] QSize sizeHint() const override { return minimumSize(); }

protected:
    /// @return The colour behind the face.
    [[nodiscard]] virtual QColor fill() const;

    /// @param painter Draws on the button, with smoothing on.
    /// @param face The area within the border.
    virtual void draw(QPainter& painter, const QRectF& face) const = 0;

private:
    /// Draws the border, the focus ring and the face.
    /// @param event Unused: the whole button is repainted.
    void paintEvent(QPaintEvent* event) final;
};

/// One of the SVG pictures, as a widget.
class Picture : public Figure {
public:
    /// @param art The picture's file name, without its ending.
    /// @param description What it shows.
    /// @param side Its width and height; raise the maximum size to let it grow.
    Picture(QString art, const QString& description, int side);

private:
    void draw(QPainter& painter) const override;

    QString art_;
};

/// Centred text for use on felt. Unlike a label's, it wraps even within one long word.
class Paragraph : public Figure {
public:
    /// @param face The font.
    explicit Paragraph(const QFont& face);

    /// @param words The text to show.
    void setWords(const std::string& words);

    /// @param width A width.
    /// @return The height that the text needs at it.
    [[nodiscard]] int heightForWidth(int width) const override;

private:
    void draw(QPainter& painter) const override;

    /// @param width A width.
    /// @return The font, made smaller if the text would not fit on one line.
    [[nodiscard]] QFont faceFor(int width) const;

    QFont face_;
};

/// Draws one of the SVG pictures, as large as fits.
/// @param painter Where to draw.
/// @param art The picture's file name, without its ending.
/// @param area The room for it.
void drawArt(QPainter& painter, const QString& art, const QRectF& area);

/// Draws one line of plain text, shortened if it does not fit.
/// @param painter Where to draw.
/// @param area The room for it.
/// @param text The text.
/// @param font Its face and size.
/// @param colour Its colour.
/// @param align Where in the area it goes.
void drawLine(QPainter& painter, const QRectF& area, const QString& text, const QFont& font,
              const QColor& colour, Qt::Alignment align = Qt::AlignCenter);

/// @param centre The middle of the square.
/// @param side Its width and height.
/// @return The square.
QRectF squareAt(QPointF centre, double side);

} // namespace parlor::desktop
