/// @file
/// The screen that offers the three games.
#pragma once

#include <parlor/app/archive.hpp>
#include <parlor/desktop/page.hpp>
#include <parlor/desktop/screen.hpp>

namespace parlor::desktop {

/// A card for each game.
class HomePage : public Page {
    Q_OBJECT

public:
    /// Lays out the cards.
    /// @param archive Where games are saved.
    explicit HomePage(app::Archive& archive);

    [[nodiscard]] QString help() const override;
    void enter() override;

signals:
    /// The user wants to go on with a saved game.
    /// @param screen That game's screen.
    void resumeRequested(parlor::desktop::Screen screen);

private:
    /// @param screen Where the card leads.
    /// @param art Its picture.
    /// @param name The game's name.
    /// @param line What the game is, in a line.
    /// @return The card.
    QLayout* card(Screen screen, const QString& art, const QString& name, const QString& line);

    app::Archive& archive_;
    std::vector<std::pair<records::GameKind, QPushButton*>> continues_;
    QWidget* lastChosen_ = nullptr;
};

} // namespace parlor::desktop
