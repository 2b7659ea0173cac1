/// @file
/// The palettes, and filling them into the style sheet.
#include <parlor/desktop/kit/theme.hpp>

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QProxyStyle>

#include <algorithm>

/// Makes the art and the style sheet available; Qt requires that this be outside any namespace.
static void loadResources() { Q_INIT_RESOURCE(resources); }

namespace parlor::desktop {
namespace {

constexpr auto darkProperty = "parlorDark";

/// The style sheet, with each `$name` replaced by that colour of a palette.
QString styleSheetFor(const Colours& colours) {
    QFile file(":/style.qss");
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("The style sheet was not linked in.");
    }
    QString sheet = QString::fromUtf8(file.readAll());
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"$ground", colours.ground}, {"$surface", colours.surface},   {"$sunken", colours.sunken},
        {"$line", colours.line},     {"$edge", colours.edge},         {"$ink", colours.ink},
        {"$muted", colours.muted},   {"$accent", colours.accent},     {"$good", colours.good},
        {"$bad", colours.bad},       {"$onStrong", colours.onStrong}, {"$focus", colours.focus},
        {"$felt", colours.felt},     {"$ivory", colours.ivory},       {"$brass", colours.brass},
        {"$ebony", colours.ebony}};
    for (const auto& [name, colour] : names) {
        sheet.replace(QLatin1String(name), colour.name());
    }
    return sheet;
}

/// Fusion, but with no line under an access key where that would part joined Arabic letters.
class BaseStyle : public QProxyStyle {
public:
    /// Stands in front of Fusion.
    BaseStyle() : QProxyStyle("Fusion") {}

    /// Answers as Fusion does, except about those lines.
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* more) const override {
        return hint == SH_UnderlineShortcut && QApplication::isRightToLeft()
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, more);
    }
};

} // namespace

const Colours& coloursFor(bool dark) {
    static const Colours day{.ground = 0xF5EEE1,
                             .surface = 0xFFFCF5,
                             .sunken = 0xE9DFCC,
                             .line = 0xD8CBB3,
                             .edge = 0x8A7D6B,
                             .ink = 0x2B2135,
                             .muted = 0x5B5165,
                             .accent = 0x7A2848,
                             .good = 0x146354,
                             .bad = 0xA82A22,
                             .onStrong = 0xFFFFFF,
                             .focus = 0x1F5FBF,
                             .felt = 0x17493F};
    static const Colours night{.ground = 0x191420,
                               .surface = 0x272132,
                               .sunken = 0x110D17,
                               .line = 0x3E364C,
                               .edge = 0x857A94,
                               .ink = 0xF5EDE0,
                               .muted = 0xB9AFC4,
                               .accent = 0xEDB85A,
                               .good = 0x5CCFB0,
                               .bad = 0xFF9587,
                               .onStrong = 0x191420,
                               .focus = 0x8CC2FF,
                               .felt = 0x143B35};
    return dark ? night : day;
}

const Colours& colours() { return coloursFor(qApp->property(darkProperty).toBool()); }

void applyTheme(bool dark) {
    const QVariant applied = qApp->property(darkProperty);
    if (applied == dark) {
        return;
    }
    if (!applied.isValid()) {
        loadResources();
        QApplication::setStyle(new BaseStyle);
        QApplication::setFont(textFont(15));
        // A blinking cursor would keep an idle window awake.
        QApplication::setCursorFlashTime(0);
    }
    qApp->setProperty(darkProperty, dark);
    const Colours& now = colours();
    QPalette palette(now.ink, now.surface, now.surface, now.edge, now.line, now.ink, now.onStrong,
                     now.surface, now.ground);
    palette.setColor(QPalette::Highlight, now.accent);
    palette.setColor(QPalette::HighlightedText, now.onStrong);
    palette.setColor(QPalette::PlaceholderText, now.muted);
    QApplication::setPalette(palette);
    qApp->setStyleSheet(styleSheetFor(now));
}

QFont textFont(int pixels, QFont::Weight weight) {
    QFont font("Inter");
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(std::max(pixels, 1));
    font.setWeight(weight);
    return font;
}

QFont displayFont(int pixels) {
    QFont font("Roboto Slab");
    font.setStyleHint(QFont::Serif);
    font.setPixelSize(std::max(pixels, 1));
    font.setBold(true);
    return font;
}

} // namespace parlor::desktop
