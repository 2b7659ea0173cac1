/// @file
/// Drawing faces, pictures and words that fit, in either direction.
#include <parlor/desktop/kit/painting.hpp>

#include <QLoggingCategory>
#include <QSvgRenderer>

namespace parlor::desktop {
namespace {

constexpr int smallestType = 10;

/// Turns an area back if the painter is mirrored, and says whether it was.
bool unmirror(QPainter& painter, const QRectF& area) {
    // A picture that is only tilted keeps a positive determinant.
    const bool mirrored = painter.transform().determinant() < 0;
    if (mirrored) {
        painter.translate(area.left() + area.right(), 0);
        painter.scale(-1, 1);
    }
    return mirrored;
}

/// Makes a font smaller until some text fits, and says whether it then does.
bool shrinkUntil(QFont& font, const QString& text,
                 const std::function<bool(const QFontMetricsF&)>& fits) {
    for (; !fits(QFontMetricsF(font)); font.setPixelSize(font.pixelSize() - 1)) {
        if (font.pixelSize() <= smallestType) {
            QMessageLogger().debug(QLoggingCategory("parlor.cut", QtInfoMsg)) << text;
            return false;
        }
    }
    return true;
}

/// Draws text in its own direction. Left and right in the flags are mirrored if the painter is.
void drawWords(QPainter& painter, const QRectF& area, const QString& text, const QFont& font,
               const QColor& colour, int flags) {
    painter.save();
    constexpr int sides = Qt::AlignLeft | Qt::AlignRight;
    if (unmirror(painter, area) && (flags & sides) != 0) {
        flags ^= sides;
    }
    painter.setFont(font);
    painter.setPen(colour);
    painter.setLayoutDirection(text.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    painter.drawText(area, flags | Qt::AlignAbsolute | Qt::TextDontClip, text);
    painter.restore();
}

} // namespace

Figure::Figure(QSize least) {
    setMinimumSize(least);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Figure::describe(const std::string& text) {
    setSpoken(this, text);
    update();
}

void Figure::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    draw(painter);
}

DrawnButton::DrawnButton(const QString& name, QSize least) : QPushButton(name) {
    setMinimumSize(least);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setAutoDefault(true);
}

QColor DrawnButton::fill() const {
    if (isDown()) {
        return colours().sunken;
    }
    return underMouse() ? colours().ground : colours().surface;
}

void DrawnButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF face = QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5);
    QPen border(colours().edge, 1, isEnabled() ? Qt::SolidLine : Qt::DashLine);
    if (hasFocus()) {
        border = QPen(colours().focus, 3);
    }
    painter.setPen(border);
    painter.setBrush(fill());
    painter.drawRoundedRect(face, 12, 12);
    draw(painter, face.translated(0, isDown() ? 1 : 0));
}

Picture::Picture(QString art, const QString& description, int side)
    : Figure({side, side}), art_(std::move(art)) {
    setFixedSize(side, side);
    setAccessibleName(description);
}

void Picture::draw(QPainter& painter) const { drawArt(painter, art_, rect()); }

constexpr int paragraphFlags = Qt::AlignHCenter | Qt::TextWrapAnywhere;

Paragraph::Paragraph(const QFont& face) : Figure({1, 1}), face_(face) {
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void Paragraph::setWords(const std::string& words) {
    describe(words);
    updateGeometry();
}

int Paragraph::heightForWidth(int width) const {
    return QFontMetrics(faceFor(width))
        .boundingRect(0, 0, width, 0, paragraphFlags, accessibleName())
        .height();
}

void Paragraph::draw(QPainter& painter) const {
    painter.setFont(faceFor(width()));
    painter.setPen(colours().ivory);
    painter.drawText(rect(), paragraphFlags, accessibleName());
}

QFont Paragraph::faceFor(int width) const {
    return QFontMetrics(face_).horizontalAdvance(accessibleName()) <= width
               ? face_
               : textFont(13, QFont::DemiBold);
}

void followReading(QPainter& painter, const QWidget& widget) {
    if (widget.isRightToLeft()) {
        painter.translate(widget.width(), 0);
        painter.scale(-1, 1);
    }
}

void drawArt(QPainter& painter, const QString& art, const QRectF& area) {
    QSvgRenderer picture(":/art/" + art + ".svg");
    painter.save();
    unmirror(painter, area);
    picture.render(&painter, squareAt(area.center(), std::min(area.width(), area.height())));
    painter.restore();
}

void drawParagraph(QPainter& painter, const QRectF& area, const QString& text, QFont font,
                   const QColor& colour, Qt::Alignment upright) {
    shrinkUntil(font, text, [&](const QFontMetricsF& metrics) {
        return metrics.boundingRect(area, Qt::TextWordWrap, text).height() <= area.height();
    });
    drawWords(painter, area, text, font, colour,
              static_cast<int>(Qt::AlignLeft | upright) | Qt::TextWordWrap);
}

void drawLine(QPainter& painter, const QRectF& area, const QString& text, QFont font,
              const QColor& colour, Qt::Alignment align) {
    const bool fits = shrinkUntil(font, text, [&](const QFontMetricsF& metrics) {
        return metrics.horizontalAdvance(text) <= area.width();
    });
    drawWords(painter, area,
              fits ? text : QFontMetricsF(font).elidedText(text, Qt::ElideRight, area.width()),
              font, colour, static_cast<int>(align));
}

QRectF squareAt(QPointF centre, double side) {
    return {centre.x() - side / 2, centre.y() - side / 2, side, side};
}

} // namespace parlor::desktop
