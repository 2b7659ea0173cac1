#include <parlor/desktop/kit/keys.hpp>

#include <string_view>

namespace parlor::desktop {

QString latinText(const QKeyEvent& event) {
    // X11 and Wayland number the keys alike, from 10 for the 1.
    constexpr std::string_view places = "1234567890    qwertyuiop    asdfghjkl     zxcvbnm";
    const std::size_t place = event.nativeScanCode() - 10;
    QString text = event.text();
    if (place >= places.size() || places[place] == ' ' || text.isEmpty() ||
        !text.front().isPrint()) {
        return text;
    }
    const QChar typed = text.front();
    const QChar physical = QLatin1Char(places[place]);
    // With Shift or AltGr, a key of the top row is meant as the sign that it types.
    const bool plain = (event.modifiers() & (Qt::ShiftModifier | Qt::GroupSwitchModifier)) == 0;
    const bool foreign = physical.isDigit() ? plain && !typed.isDigit() : typed.unicode() > 0x7F;
    return foreign ? QString(physical) : text;
}

} // namespace parlor::desktop
