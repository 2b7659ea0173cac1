/// @file
/// The dialog runs no event loop of its own, so nothing is drawn from within an action.
#include <parlor/desktop/kit/file_chooser.hpp>

#include <QFileDialog>

namespace parlor::desktop {

void chooseFile(QWidget* parent, const std::string& title,
                const std::optional<std::string>& suggestion,
                const std::function<void(const std::string&)>& use) {
    auto* chooser = new QFileDialog(parent, QString::fromStdString(title));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    if (suggestion) {
        chooser->setAcceptMode(QFileDialog::AcceptSave);
        chooser->selectFile(QString::fromStdString(*suggestion));
    } else {
        chooser->setFileMode(QFileDialog::ExistingFile);
    }
    QObject::connect(
        chooser, &QFileDialog::fileSelected, parent,
        [use](const QString& path) { use(path.toStdString()); }, Qt::QueuedConnection);
    chooser->open();
}

} // namespace parlor::desktop
