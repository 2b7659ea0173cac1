#include <parlor/desktop/fermi/keypad.hpp>

#include <parlor/desktop/kit/input_guard.hpp>
#include <parlor/desktop/kit/widgets.hpp>
#include <parlor/fermi/puzzle.hpp>

namespace parlor::desktop {

DigitKey::DigitKey(int digit) : DrawnButton(QString::number(digit), {36, 58}) {
    // Enter submits the guess, even when a click has left the focus here.
    setAutoDefault(false);
    allowRapidClicks(this);
}

void DigitKey::setClue(std::optional<Clue> clue, const QString& word) {
    clue_ = clue;
    setAccessibleDescription(word);
    update();
}

void DigitKey::draw(QPainter& painter, const QRectF& face) const {
    drawLine(painter, face.adjusted(0, 0, 0, clue_ ? -16 : 0), text(), displayFont(24),
             inkFor(clue_));
    if (clue_) {
        drawShape(painter, squareAt({face.center().x(), face.bottom() - 13}, 12), *clue_,
                  inkFor(clue_));
    }
}

ClueKey::ClueKey(int place) : DrawnButton({}, {60, 58}), place_(place) {
    setAutoDefault(false);
    allowRapidClicks(this);
    connect(this, &QPushButton::clicked, this,
            [this] { setClue(static_cast<Clue>((static_cast<int>(clue_) + 2) % 3)); });
}

void ClueKey::setClue(Clue clue) {
    clue_ = clue;
    setAccessibleName(tr("Clue %1 (%2)").arg(place_).arg(toQt(words_[clue])));
    update();
}

void ClueKey::draw(QPainter& painter, const QRectF& face) const {
    drawShape(painter, squareAt(face.center() - QPointF(0, 9), 18), clue_, inkFor(clue_));
    drawLine(painter, face.adjusted(1, face.height() / 2, -1, -2), toQt(words_[clue_]),
             textFont(face.width() < 72 ? 12 : 13, QFont::DemiBold), inkFor(clue_));
}

Keypad::Keypad() {
    setLayout(row({}, 2));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    int digit = 0;
    for (DigitKey*& key : keys_) {
        key = new DigitKey(digit);
        layout()->addWidget(key);
        connect(key, &QPushButton::clicked, this, [this, digit] { emit pressed(digit); });
        ++digit;
    }
}

void Keypad::setGame(const FermiRules& rules, const ClueWords& words,
                     const std::vector<Turn>& turns) {
    int digit = 0;
    for (DigitKey* key : keys_) {
        const auto clue = fermi::knownClue(rules, turns, digit);
        key->setClue(clue, clue ? toQt(words[*clue]) : tr("Nothing known"));
        key->setVisible(digit >= rules.lowestDigit() && digit <= rules.highestDigit());
        ++digit;
    }
}

} // namespace parlor::desktop
