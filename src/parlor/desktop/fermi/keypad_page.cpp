#include <parlor/desktop/fermi/keypad_page.hpp>

#include <parlor/desktop/kit/input_guard.hpp>
#include <parlor/desktop/kit/keys.hpp>
#include <parlor/desktop/kit/reflow.hpp>

namespace parlor::desktop {

QLayout* KeypadPage::makeControls() {
    QBoxLayout* commands = aids_ = row({}, gap / 2);
    drawAids();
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

    QBoxLayout* afterwards = row({buttonFor("again", "primary")});
    for (const std::string& command : buttons().finished) {
        afterwards->addWidget(buttonFor(command));
    }

    finished_ = box(afterwards);
    return column({playing_, finished_});
}

void KeypadPage::drawAids() {
    for (int index = 0; const std::string& command : buttons().aids) {
        QLayoutItem* item = aids_->itemAt(index);
        if (item == nullptr || item->widget()->objectName() != toQt(command)) {
            if (item != nullptr) {
                // It may be the very button that has just been pressed.
                const std::unique_ptr<QLayoutItem> old(aids_->takeAt(index));
                old->widget()->hide();
                old->widget()->deleteLater();
            }
            aids_->insertWidget(index, buttonFor(command, "tool"));
            orderTabs();
        }
        ++index;
    }
}

void KeypadPage::drawControls(const std::vector<app::Tile>& keys, bool over) {
    drawAids();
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
