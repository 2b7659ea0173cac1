/// @file
/// What the screens on which digits are typed have in common.
#pragma once

#include <parlor/desktop/fermi/keypad.hpp>
#include <parlor/desktop/page.hpp>

namespace parlor::desktop {

/// A page with a keypad, which gives way to other buttons once the game is over.
class KeypadPage : public Page {
protected:
    using Page::Page;

    /// Lays out the keypad above the aids, Delete and Guess, and the commands for afterwards.
    QLayout* makeControls();

    /// Shows the keys and the state of Notes, or else the buttons for afterwards.
    void drawControls(const std::vector<app::Tile>& keys, bool over);

    /// Passes on a digit from the keypad or from the keyboard.
    virtual void pressDigit(int digit, bool typed) = 0;

    /// Takes digits, Backspace and Enter.
    void keyPressEvent(QKeyEvent* event) override;

private:
    QBoxLayout* aids_ = row({}, gap / 2);
    QBoxLayout* afterwards_ = row({});
    std::vector<TileKey*> keys_{FermiRules::maxSymbols};
    QWidget* playing_ = nullptr;
    QWidget* finished_ = nullptr;
};

} // namespace parlor::desktop
