/// @file
/// Making them, and the helper that removes one.
#include <parlor/process/scratch.hpp>

#include <parlor/core/message.hpp>

#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

namespace parlor::process {
namespace {

namespace fs = std::filesystem;

/// Waits to be dismissed, and then removes a folder.
void sweepUp(const fs::path& folder) {
    // With a session and a name of its own, it is spared when Parlor is killed by group or by name.
    setsid();
    prctl(PR_SET_NAME, "janitor");
    closefrom(0);
    sigset_t dismissal;
    sigemptyset(&dismissal);
    sigaddset(&dismissal, SIGTERM);
    TEMP_FAILURE_RETRY(sigwaitinfo(&dismissal, nullptr));
    removeFolder(folder);
}

} // namespace

std::filesystem::path makeTemporaryFolder() {
    const char* chosen = std::getenv("TMPDIR");
    const fs::path parent = chosen == nullptr || *chosen == 0 ? "/tmp" : chosen;
    std::string name = parent / "parlor-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw Failure(msg("Cannot write {file}: {cause}.",
                          {{"file", parent.string()}, {"cause", std::strerror(errno)}}));
    }
    return fs::canonical(name);
}

void removeFolder(const std::filesystem::path& folder) {
    std::error_code ignored;
    std::error_code trouble;
    for (fs::recursive_directory_iterator each(folder, trouble), end; each != end;
         each.increment(trouble)) {
        if (fs::is_directory(each->symlink_status(ignored))) {
            fs::permissions(*each, fs::perms::owner_all, ignored);
        }
    }
    fs::remove_all(folder, ignored);
}

Scratch::Scratch() : janitor_([this](int /*news*/) { sweepUp(folder_); }) {}

} // namespace parlor::process
