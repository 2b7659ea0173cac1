/// @file
/// Fermi's other mode, in which the computer guesses.
#pragma once

#include <parlor/app/fermi/assist_session.hpp>
#include <parlor/app/settings.hpp>
#include <parlor/desktop/fermi/board.hpp>
#include <parlor/desktop/fermi/keypad.hpp>
#include <parlor/desktop/kit/forms.hpp>
#include <parlor/desktop/kit/worker.hpp>
#include <parlor/desktop/page.hpp>

namespace parlor::desktop {

/// Offers the best guess, takes its clues, and helps to find a mistaken one.
class AssistPage : public Page {
    Q_OBJECT

public:
    /// @param settings The rules and the words.
    explicit AssistPage(const app::FermiSettings& settings);

    [[nodiscard]] QString help() const override;
    void enter() override;

private:
    /// Takes F, P and N for the clues, and Enter.
    /// @param event The key.
    void keyPressEvent(QKeyEvent* event) override;

    /// @param settings The rules and the words of the next game.
    void newGame(const app::FermiSettings& settings);

    /// Enters the guess and the clues as they stand.
    void submit();

    /// Shows the turns, and then the secret, the contradiction or the next guess.
    void refresh();

    /// Sets the controls up to give one turn.
    /// @param index Which turn, from 0.
    /// @param turn Its guess and its clues to start from.
    void edit(std::size_t index, const Turn& turn);

    /// Shows and announces how things stand.
    /// @param status The headline.
    /// @param detail The rest.
    void say(const QString& status, const QString& detail);

    app::FermiSettings settings_;
    app::AssistSession session_;
    std::size_t editing_ = 0;
    QLabel* status_ = label({}, "heading");
    QLabel* detail_ = label({}, "note");
    Board* board_ = new Board;
    Field* guess_ = new Field(tr("Guess"));
    std::array<ClueKey*, FermiRules::maxLength> clues_{};
    QGridLayout* corrections_ = new QGridLayout;
    QWidget* editor_ = nullptr;
    QPushButton* submit_ = nullptr;
    QAction* undo_ = nullptr;
    Worker worker_;
};

} // namespace parlor::desktop
