/// @file
/// Whether the desktop is light or dark, which Qt 6.4 does not report.
#pragma once

#include <QDBusVariant>
#include <QObject>

namespace parlor::desktop {

/// Follows the desktop portal's colour scheme, or else the palette that the platform gave Qt.
class SystemScheme : public QObject {
    Q_OBJECT

public:
    /// Notes the platform's palette, so it must be made before a theme is applied.
    explicit SystemScheme(QObject* parent);

    /// Starts asking the desktop, without waiting for its answer.
    void watch();

signals:
    /// The desktop's scheme has become known, or has changed.
    void changed(bool dark);

private slots:
    /// Takes any setting that the portal reports, `group` being its namespace.
    void takeSetting(const QString& group, const QString& key, const QDBusVariant& value);

private:
    bool paletteIsDark_;
};

} // namespace parlor::desktop
