/// @file
/// Stock widgets in Parlor's style, and a short way to lay them out.
#pragma once

#include <parlor/app/view.hpp>
#include <parlor/desktop/kit/theme.hpp>

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

#include <functional>
#include <string_view>
#include <variant>

namespace parlor::desktop {

/// Empty space that grows.
struct Stretch {};

/// One thing in a row or a column.
using Item = std::variant<QWidget*, QLayout*, Stretch>;

/// @param items The contents, from left to right.
/// @param spacing The space between them.
/// @return The layout, without margins.
QBoxLayout* row(std::initializer_list<Item> items, int spacing = gap);

/// @param items The contents, from top to bottom.
/// @param spacing The space between them.
/// @return The layout, without margins.
QBoxLayout* column(std::initializer_list<Item> items, int spacing = gap);

/// @param layout The contents.
/// @param look `card` or `felt`; empty for an invisible box without margins.
/// @return A widget that holds them.
QFrame* box(QLayout* layout, const char* look = "");

/// @param contents What to show.
/// @param name What screen readers call the area.
/// @return An area that scrolls up and down when the contents do not fit.
QScrollArea* scrolling(QWidget* contents, const QString& name);

/// @param text The text, which is never taken for markup.
/// @param look A look from the style sheet; empty for body text.
/// @param align Where the text goes.
/// @return A label that wraps, unless it is a `pill`.
QLabel* label(const QString& text, const char* look = "",
              Qt::Alignment align = Qt::AlignLeft | Qt::AlignVCenter);

/// A column of paragraphs, each in the style of its look.
QBoxLayout* paragraphs(const std::vector<app::Line>& lines, int spacing = gap);

/// Sets what screen readers say of a widget, without telling them again what has not changed.
void setSpoken(QWidget* widget, const std::string& name, const std::string& description = {});

/// Sets a label's text, and hides the label while it has none.
/// @param target The label.
/// @param text The text.
void showText(QLabel* target, const std::string& text);

/// @param text The button's name.
/// @param action What it does.
/// @param look `primary` or `quiet`; empty for an ordinary button.
/// @return A button that Enter presses as well as Space.
QPushButton* button(const QString& text, const std::function<void()>& action,
                    const char* look = "");

/// Deletes everything in a layout.
/// @param layout The layout to empty.
void clear(QLayout* layout);

/// @param text UTF-8.
/// @return The same text.
QString toQt(std::string_view text);

} // namespace parlor::desktop
