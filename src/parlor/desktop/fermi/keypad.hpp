/// @file
/// The buttons with which a guess is entered.
#pragma once

#include <parlor/desktop/fermi/tiles.hpp>

namespace parlor::desktop {

/// A digit's button, which shows the best clue that the digit has earned.
class DigitKey : public DrawnButton {
public:
    /// @param digit Its digit, 0 to 9.
    explicit DigitKey(int digit);

    /// @param clue What is known of the digit.
    /// @param word That clue's word.
    void setClue(std::optional<Clue> clue, const QString& word);

private:
    [[nodiscard]] QColor fill() const override {
        return clue_ ? fillFor(clue_) : DrawnButton::fill();
    }
    void draw(QPainter& painter, const QRectF& face) const override;

    std::optional<Clue> clue_;
};

/// The button for one clue of an answer. Each press turns it to the next clue.
class ClueKey : public DrawnButton {
    Q_OBJECT

public:
    /// @param place Its position, from 1.
    explicit ClueKey(int place);

    /// @param words The words for the clues.
    void setWords(const ClueWords& words) { words_ = words; }

    /// @param clue The clue to show.
    void setClue(Clue clue);

    /// @return The clue shown.
    [[nodiscard]] Clue clue() const { return clue_; }

private:
    [[nodiscard]] QColor fill() const override { return fillFor(clue_); }
    void draw(QPainter& painter, const QRectF& face) const override;

    int place_;
    ClueWords words_;
    Clue clue_ = Clue::Nano;
};

/// A row of keys, one for each digit in use.
class Keypad : public QWidget {
    Q_OBJECT

public:
    /// Makes the keys.
    Keypad();

    /// @param rules The rules in force.
    /// @param words The words for the clues.
    /// @param turns The turns so far.
    void setGame(const FermiRules& rules, const ClueWords& words, const std::vector<Turn>& turns);

signals:
    /// A key was pressed.
    /// @param digit Its digit.
    void pressed(int digit);

private:
    std::array<DigitKey*, FermiRules::maxSymbols> keys_{};
};

} // namespace parlor::desktop
