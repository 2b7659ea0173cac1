/// @file
/// Stock widgets in Parlor's style, and a short way to lay them out.
#pragma once

#include <parlor/app/kit/view.hpp>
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

/// Lays items out from left to right, `spacing` pixels apart and without margins.
QBoxLayout* row(std::initializer_list<Item> items, int spacing = gap);

/// Lays items out from top to bottom, `spacing` pixels apart and without margins.
QBoxLayout* column(std::initializer_list<Item> items, int spacing = gap);

/// Frames a layout; `look` is `card`, `felt`, or empty for an invisible box without margins.
QFrame* box(QLayout* layout, const char* look = "");

/// Holds a layout together in a widget that screen readers pass over.
QWidget* group(QLayout* layout);

/// An area, called `name` by screen readers, that scrolls up and down if its contents do not fit.
QScrollArea* scrolling(QWidget* contents, const QString& name);

/// A label whose text is never taken for markup, and wraps unless it is a `pill`. The look comes
/// from the style sheet, and is empty for body text.
QLabel* label(const QString& text, const char* look = "",
              Qt::Alignment align = Qt::AlignLeft | Qt::AlignVCenter);

/// A column of paragraphs, each in the style of its look.
QBoxLayout* paragraphs(const std::vector<app::Line>& lines, int spacing = gap);

/// Sets what screen readers say of a widget, without telling them again what has not changed.
void setSpoken(QWidget* widget, const std::string& name, const std::string& description = {});

/// Sets a label's text, which may hold negative amounts.
void setProse(QLabel* target, const QString& text);

/// Sets a label's text, and hides the label while it has none.
void showText(QLabel* target, const std::string& text);

/// A button that Enter presses as well as Space; `look` is `primary`, `quiet` or empty for plain.
QPushButton* button(const QString& text, const std::function<void()>& action,
                    const char* look = "");

/// Deletes everything in a layout, widgets and inner layouts included.
void clear(QLayout* layout);

/// Decodes UTF-8 into Qt's kind of string.
QString toQt(std::string_view text);

} // namespace parlor::desktop
