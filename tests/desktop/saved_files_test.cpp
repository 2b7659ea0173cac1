#include "window_fixture.hpp"

#include <QCoreApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QTest>

#include <sys/resource.h>

#include <csignal>

namespace parlor::test {

TEST_F(Window, ReplacesAFileOnlyWithAWholeOneAndSaysWhenItCannot) {
    const auto file = shell.home() / "odds.csv";
    const auto saveWithin = [&](rlim_t bytes) {
        click("Save as CSV");
        auto* chooser = window->findChild<QFileDialog*>();
        ASSERT_NE(chooser, nullptr);
        chooser->setOption(QFileDialog::DontConfirmOverwrite);
        chooser->findChild<QLineEdit*>("fileNameEdit")->setText(QString::fromStdString(file));
        static_cast<QDialog*>(chooser)->accept();
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{std::min(bytes, usual.rlim_cur), usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
        setrlimit(RLIMIT_FSIZE, &usual);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    };
    writeFile(file, "old");
    open(Screen::Odds);
    ASSERT_TRUE(QTest::qWaitFor([this] { return button("Save as CSV")->isEnabled(); }, 60'000));
    saveWithin(10);
    waitFor("odds.csv: File too large");
    EXPECT_EQ(readFile(file), "old");
    click("Close");
    saveWithin(RLIM_INFINITY);
    waitFor("Saved as " + file.string());
    EXPECT_EQ(readFile(file), shell.run("parlor casino odds --csv /dev/fd/3 3>&1 >/dev/null").out);
}

} // namespace parlor::test
