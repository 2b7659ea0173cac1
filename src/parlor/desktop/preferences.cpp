#include <parlor/desktop/preferences.hpp>

#include <parlor/sqlite/files.hpp>

#include <QSettings>

#include <array>

namespace parlor::desktop {

constexpr std::array appearanceNames{"system", "light", "dark"};

Preferences Preferences::load() {
    const QSettings file("parlor", "parlor-gui");
    Preferences preferences;
    for (std::size_t index = 0; index < appearanceNames.size(); ++index) {
        if (file.value("appearance").toString() == appearanceNames.at(index)) {
            preferences.appearance = static_cast<Appearance>(index);
        }
    }
    preferences.systemWasDark = file.value("systemWasDark", false).toBool();
    preferences.animations = file.value("animations", true).toBool();
    preferences.geometry = file.value("geometry").toByteArray();
    preferences.language = file.value("language").toString();
    preferences.options = file.value("options").toString();
    return preferences;
}

void Preferences::save() const {
    QSettings file("parlor", "parlor-gui");
    // Qt would let everyone read the folder.
    if (sqlite::makePrivateFolder(
            std::filesystem::path(file.fileName().toStdString()).parent_path())) {
        return;
    }
    file.setValue("appearance", appearanceNames.at(static_cast<std::size_t>(appearance)));
    file.setValue("systemWasDark", systemWasDark);
    file.setValue("animations", animations);
    file.setValue("geometry", geometry);
    file.setValue("language", language);
    file.setValue("options", options);
}

} // namespace parlor::desktop
