#include <parlor/desktop/fermi/note_key.hpp>

#include <parlor/desktop/fermi/tiles.hpp>
#include <parlor/desktop/kit/input_guard.hpp>

namespace parlor::desktop {

NoteKey::NoteKey(int side, const std::function<void(int)>& press) : DrawnButton({}, {side, side}) {
    setAutoDefault(false);
    allowRapidClicks(this);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(this, &QPushButton::clicked, this, [this, press] { press(toQt(view_.digit).toInt()); });
}

void NoteKey::setView(const app::NoteView& view) {
    view_ = view;
    setSpoken(this, view.description);
    setEnabled(!view.clue);
    update();
}

QColor NoteKey::fill() const {
    if (view_.lit || view_.clue) {
        return fillFor(view_.lit ? Clue::Pico : view_.clue);
    }
    return view_.mark == Clue::Nano ? colours().sunken : DrawnButton::fill();
}

void NoteKey::draw(QPainter& painter, const QRectF& face) const {
    const double side = std::min(face.width(), face.height());
    QFont type = displayFont(qRound(side * 0.58));
    type.setStrikeOut(view_.clue == Clue::Nano);
    type.setUnderline(view_.clue == Clue::Fermi);
    const QColor plain = view_.mark == Clue::Nano ? colours().muted : inkFor(view_.clue);
    drawLine(painter, face, toQt(view_.digit), type, view_.lit ? colours().ebony : plain);

    const QColor ink = view_.pencil ? colours().bad : colours().focus;
    QPen pen(view_.lit ? colours().ebony : ink, view_.faint ? 1 : 2.2,
             view_.pencil ? Qt::DotLine : Qt::SolidLine);
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    const QRectF ring = squareAt(face.center(), side * 0.82);
    if (view_.mark == Clue::Nano) {
        const QRectF stroke = squareAt(face.center(), side * 0.6);
        painter.drawLine(stroke.bottomLeft(), stroke.topRight());
    } else if (view_.mark) {
        pen.setWidthF(view_.mark == Clue::Fermi ? 3.5 : pen.widthF());
        painter.setPen(pen);
        painter.drawEllipse(ring);
    }
    if (view_.barred) {
        drawShape(painter, squareAt(face.topRight() + QPointF(-7, 7), 7), Clue::Nano, pen.color());
    }
}

NoteKeys::NoteKeys(int least, int most, std::function<void(int)> press)
    : least_(least), most_(most), press_(std::move(press)) {
    setLayout(row({}, 1));
    setLayoutDirection(Qt::LeftToRight);
}

void NoteKeys::setViews(const std::vector<app::NoteView>& views) {
    for (; keys_.size() > views.size(); keys_.pop_back()) {
        delete keys_.back();
    }
    for (std::size_t index = 0; index < views.size(); ++index) {
        if (index == keys_.size()) {
            layout()->addWidget(keys_.emplace_back(new NoteKey(least_, press_)));
            keys_.back()->setMaximumSize(most_, most_);
        }
        keys_[index]->setView(views[index]);
    }
    setMaximumWidth((most_ + 1) * static_cast<int>(views.size()));
}

} // namespace parlor::desktop
