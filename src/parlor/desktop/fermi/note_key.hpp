/// @file
/// The digits of a lock, as buttons that mark them.
#pragma once

#include <parlor/app/locks/workbench.hpp>
#include <parlor/desktop/kit/painting.hpp>

namespace parlor::desktop {

/// A digit in a clue or in the grid, with its cross or circle.
class NoteKey : public DrawnButton {
public:
    /// Takes its least side, and what to do with its digit when it is pressed.
    NoteKey(int side, const std::function<void(int)>& press);

    /// Replaces the digit and its mark.
    void setView(const app::NoteView& view);

private:
    [[nodiscard]] QColor fill() const override;
    void draw(QPainter& painter, const QRectF& face) const override;

    app::NoteView view_;
};

/// A row of such keys, which reads from left to right in every language.
class NoteKeys : public QWidget {
public:
    /// Starts with none. Each is from `least` to `most` pixels wide.
    NoteKeys(int least, int most, std::function<void(int)> press);

    /// Shows one for each digit.
    void setViews(const std::vector<app::NoteView>& views);

private:
    int least_;
    int most_;
    std::function<void(int)> press_;
    std::vector<NoteKey*> keys_;
};

} // namespace parlor::desktop
