#include <parlor/desktop/kit/painting.hpp>

#include <QSvgRenderer>

namespace parlor::desktop {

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

void drawArt(QPainter& painter, const QString& art, const QRectF& area) {
    QSvgRenderer picture(":/art/" + art + ".svg");
    picture.render(&painter, squareAt(area.center(), std::min(area.width(), area.height())));
}

void drawLine(QPainter& painter, const QRectF& area, const QString& text, const QFont& font,
              const QColor& colour, Qt::Alignment align) {
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(area, static_cast<int>(align) | Qt::TextDontClip,
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, area.width()));
}

QRectF squareAt(QPointF centre, double side) {
    return {centre.x() - side / 2, centre.y() - side / 2, side, side};
}

} // namespace parlor::desktop
