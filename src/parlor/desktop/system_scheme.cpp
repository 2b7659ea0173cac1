#include <parlor/desktop/system_scheme.hpp>

#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QGuiApplication>
#include <QPalette>

namespace parlor::desktop {

constexpr auto portal = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto portalSettings = "org.freedesktop.portal.Settings";
constexpr auto schemeGroup = "org.freedesktop.appearance";
constexpr auto schemeKey = "color-scheme";

SystemScheme::SystemScheme(QObject* parent)
    : QObject(parent),
      paletteIsDark_(QGuiApplication::palette().window().color().lightness() < 128) {}

void SystemScheme::watch() {
    // Without an address, Qt would try to start a message bus just to ask.
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS")) {
        emit changed(paletteIsDark_);
        return;
    }
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(portal, portalPath, portalSettings, "SettingChanged", this,
                SLOT(takeSetting(QString, QString, QDBusVariant)));
    QDBusMessage question =
        QDBusMessage::createMethodCall(portal, portalPath, portalSettings, "Read");
    question << QString(schemeGroup) << QString(schemeKey);
    auto* call = new QDBusPendingCallWatcher(bus.asyncCall(question), this);
    connect(call, &QDBusPendingCallWatcher::finished, this, [this, call] {
        const QDBusPendingReply<QDBusVariant> reply = *call;
        takeSetting(schemeGroup, schemeKey, reply.isError() ? QDBusVariant(0) : reply.value());
        call->deleteLater();
    });
}

void SystemScheme::takeSetting(const QString& group, const QString& key,
                               const QDBusVariant& value) {
    if (group != schemeGroup || key != schemeKey) {
        return;
    }
    // The answer to Read comes wrapped once more than the signal's does.
    QVariant scheme = value.variant();
    while (scheme.canConvert<QDBusVariant>()) {
        scheme = scheme.value<QDBusVariant>().variant();
    }
    constexpr int noPreference = 0;
    constexpr int preferDark = 1;
    emit changed(scheme.toInt() == noPreference ? paletteIsDark_ : scheme.toInt() == preferDark);
}

} // namespace parlor::desktop
