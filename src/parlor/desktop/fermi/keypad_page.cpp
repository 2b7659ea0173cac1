#include <parlor/desktop/fermi/keypad_page.hpp>

#include <parlor/desktop/kit/input_guard.hpp>
#include <parlor/desktop/kit/keys.hpp>
#include <parlor/desktop/kit/reflow.hpp>

namespace parlor::desktop {

QLayout* KeypadPage::makeControls() {
    QBoxLayout* commands = row({aids_}, gap / 2);
    commands->setStretch(0, 2);
    QPushButton* erase = buttonFor("delete");
    erase->setAutoDefault(false);
    allowRapidClicks(erase);
    commands->addWidget(erase);
    commands->addWidget(buttonFor("guess", "primary"));
    QWidget* keypad =
        TileKey::makePad(keys_, [this](int digit) { act([&] { pressDigit(digit, false); }); });
    watchWidth(this, twoColumns + 4 * gap,
               [this, keypad](bool wide) { TileKey::arrange(keypad, keys_, wide); });
    QBoxLayout* both = column({keypad, commands});
    both->setStretch(0, 1);
    both->addStretch(0);
    playing_ = box(both);

    finished_ = box(afterwards_);
    return column({playing_, finished_});
}

void KeypadPage::drawControls(const std::vector<app::Tile>& keys, bool over) {
    place(aids_, buttons().aids, "tool");
    place(afterwards_, buttons().finished, "", true);
    TileKey::showAll(keys_, keys);
    playing_->setVisible(!over);
    finished_->setVisible(over);
}

void KeypadPage::keyPressEvent(QKeyEvent* event) {
    if (const auto digit = digitOf(*event)) {
        act([&] { pressDigit(*digit, true); });
    } else if (event->key() == Qt::Key_Backspace || event->key() == Qt::Key_Delete) {
        run("delete");
    } else if (isEnter(event->key())) {
        run("guess");
    } else {
        event->ignore();
    }
}

} // namespace parlor::desktop
