/// @file
/// The places of a QWERTY keyboard.
#include <parlor/desktop/kit/keys.hpp>

#include <optional>
#include <string_view>

namespace parlor::desktop {
namespace {

/// What a key's place has in QWERTY, if that should stand for the character that it gives.
std::optional<QChar> standIn(const QKeyEvent& event, QChar given) {
    // X11 and Wayland number the keys alike, from 10 for the 1.
    constexpr std::string_view places = "1234567890    qwertyuiop    asdfghjkl     zxcvbnm,";
    const std::size_t place = event.nativeScanCode() - 10;
    if (place >= places.size() || places[place] == ' ' || !given.isPrint()) {
        return std::nullopt;
    }
    const QChar physical = QLatin1Char(places[place]);
    // With Shift or AltGr, a key of the top row is meant as the sign that it types.
    const bool plain = (event.modifiers() & (Qt::ShiftModifier | Qt::GroupSwitchModifier)) == 0;
    const bool foreign = physical.isDigit() ? plain && !given.isDigit() : given.unicode() > 0x7F;
    return foreign ? std::optional(physical) : std::nullopt;
}

} // namespace

QString latinText(const QKeyEvent& event) {
    if (event.text().isEmpty() || event.modifiers().testFlag(Qt::ControlModifier)) {
        return {};
    }
    const auto physical = standIn(event, event.text().front());
    return physical ? QString(*physical) : event.text();
}

std::optional<int> digitOf(const QKeyEvent& event) {
    const QString text = latinText(event);
    return !text.isEmpty() && text.front().isDigit() ? std::optional(text.front().digitValue())
                                                     : std::nullopt;
}

QKeySequence latinShortcut(const QKeyEvent& event) {
    const auto physical = standIn(event, QChar(static_cast<char16_t>(event.key())));
    return physical && event.modifiers() == Qt::ControlModifier
               ? QKeySequence(QString("Ctrl+") + *physical)
               : QKeySequence();
}

} // namespace parlor::desktop
