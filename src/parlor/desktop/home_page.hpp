/// @file
/// The screen that offers the three games.
#pragma once

#include <parlor/desktop/page.hpp>
#include <parlor/desktop/screen.hpp>

namespace parlor::desktop {

/// A card for each game.
class HomePage : public Page {
    Q_OBJECT

public:
    /// Lays out the cards.
    HomePage();

    [[nodiscard]] QString help() const override;
    void enter() override;

private:
    /// @param screen Where the card leads.
    /// @param art Its picture.
    /// @param name The game's name.
    /// @param line What the game is, in a line.
    /// @return The card.
    QWidget* card(Screen screen, const QString& art, const QString& name, const QString& line);

    QWidget* lastChosen_ = nullptr;
};

} // namespace parlor::desktop
