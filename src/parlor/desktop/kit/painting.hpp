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
    /// Takes the smallest size at which the drawing is legible.
    explicit Figure(QSize least);

    /// Sets what a screen reader says in the drawing's place, and repaints it.
    void describe(const std::string& text);

protected:
    /// Paints the whole widget, with a painter that has smoothing on.
    virtual void draw(QPainter& painter) const = 0;

private:
    /// Repaints the whole drawing through draw().
    void paintEvent(QPaintEvent* event) final;
};

/// A button with a drawn face. Its text is its name for screen readers.
class DrawnButton : public QPushButton {
public:
    /// Takes the button's name, and the smallest size at which its face is legible.
    DrawnButton(const QString& name, QSize least);

    /// The least size, since the text is not what is shown.
    [[nodiscard]] QSize sizeHint() const override { return minimumSize(); }

protected:
    /// The colour behind the face.
    [[nodiscard]] virtual QColor fill() const;

    /// Paints the face, which is the area within the border, with a painter that has smoothing on.
    virtual void draw(QPainter& painter, const QRectF& face) const = 0;

private:
    /// Draws the border, the focus ring and the face.
    void paintEvent(QPaintEvent* event) final;
};

/// One of the SVG pictures, as a widget.
class Picture : public Figure {
public:
    /// Takes a file name without its ending, what the picture shows, and its width and height.
    /// Raise the maximum size to let it grow.
    Picture(QString art, const QString& description, int side);

    /// Shows another picture, or hides if its name is empty.
    void setArt(const std::string& art, const std::string& description) {
        art_ = toQt(art);
        describe(description);
        setHidden(art.empty());
    }

private:
    void draw(QPainter& painter) const override;

    QString art_;
};

/// Centred text for use on felt. Unlike a label's, it wraps even within one long word.
class Paragraph : public Figure {
public:
    /// Starts with no text.
    explicit Paragraph(const QFont& face);

    /// Sets the text, both to show and for screen readers.
    void setWords(const std::string& words);

    /// The height that the text needs when wrapped to a width, in pixels.
    [[nodiscard]] int heightForWidth(int width) const override;

private:
    void draw(QPainter& painter) const override;

    /// The font, made smaller if the text would not fit on one line of this width.
    [[nodiscard]] QFont faceFor(int width) const;

    QFont face_;
};

/// Mirrors all that is drawn from now on if a widget reads from right to left. The functions below
/// still draw pictures and words the right way round, in the mirrored place.
void followReading(QPainter& painter, const QWidget& widget);

/// Draws one of the SVG pictures, named without its file ending, as large as fits.
void drawArt(QPainter& painter, const QString& art, const QRectF& area);

/// Draws plain text that wraps, in smaller type if it needs that to fit.
void drawParagraph(QPainter& painter, const QRectF& area, const QString& text, QFont font,
                   const QColor& colour, Qt::Alignment upright = Qt::AlignTop);

/// Draws one line of plain text, in smaller type if it needs that. What is too long even so is
/// shortened, and logged for translators under `parlor.cut`.
void drawLine(QPainter& painter, const QRectF& area, const QString& text, QFont font,
              const QColor& colour, Qt::Alignment align = Qt::AlignCenter);

/// The square of a given width and height around a point.
QRectF squareAt(QPointF centre, double side);

} // namespace parlor::desktop
