/// @file
/// Plain POSIX and Linux calls: confinement lies below what a process library offers.
#include <parlor/process/process.hpp>

#include <parlor/core/message.hpp>
#include <parlor/process/scratch.hpp>
#include <parlor/process/usage.hpp>
#include <parlor/process/warden.hpp>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <system_error>
#include <utility>

namespace parlor::process {
namespace {

/// The failure to start a bot for a reason that is not the bot's doing.
Failure cannotStart(int error) {
    return Failure(msg("Cannot start a bot: {cause}.", {{"cause", std::strerror(error)}}));
}

/// Makes a pipe between two ends.
void join(PipeEnd& reader, PipeEnd& writer) {
    std::array<int, 2> ends{};
    checked(pipe2(ends.data(), O_CLOEXEC));
    reader.reset(ends[0]);
    writer.reset(ends[1]);
}

/// Adds what waits in a pipe to some text, as far as there is room, and closes the pipe at its end.
void gather(PipeEnd& pipe, std::string& text) {
    std::array<char, 65536> buffer;
    const ssize_t size = read(pipe.get(), buffer.data(), buffer.size());
    text.append(buffer.data(), std::min(static_cast<std::size_t>(std::max<ssize_t>(size, 0)),
                                        buffer.size() - text.size()));
    if (size == 0) {
        pipe.reset();
    }
}

} // namespace

void PipeEnd::reset(int descriptor) {
    if (const int old = std::exchange(descriptor_, descriptor); old >= 0) {
        close(old);
    }
}

Process::Process(const Launch& launch) {
    try {
        std::array<PipeEnd, 3> theirs;
        join(theirs[0], input);
        join(output, theirs[1]);
        join(errors, theirs[2]);
        home_ = launch.folder.empty() || launch.inPlace ? std::filesystem::path(launch.folder)
                                                        : makeTemporaryFolder();
        warden_.emplace([&](int news) {
            ward(launch, home_, {theirs[0].get(), theirs[1].get(), theirs[2].get()}, news);
        });
    } catch (const std::system_error& trouble) {
        throw cannotStart(trouble.code().value());
    }
    for (const PipeEnd* ours : {&input, &output, &errors}) {
        fcntl(ours->get(), F_SETFL, O_NONBLOCK);
    }
}

std::optional<Ending> Process::ending(std::chrono::milliseconds patience) {
    if (pollfd pipe{news(), POLLIN, 0};
        !ending_ && poll(&pipe, 1, static_cast<int>(patience.count())) > 0) {
        // A warden that says nothing was killed, and took the program with it.
        if (read(news(), &ending_.emplace(), sizeof(Ending)) != sizeof(Ending)) {
            ending_ = Ending{Ending::Cause::Signal, SIGKILL};
        }
    }
    if (ending_ && ending_->cause == Ending::Cause::Unstarted) {
        throw cannotStart(ending_->status);
    }
    return ending_;
}

bool Process::isBusy() const { return hasBusyDescendant(warden_->id()); }

std::string Process::withoutFolder(std::string text) const {
    const std::string folder = home_ / "";
    for (std::size_t at = 0; !home_.empty() && (at = text.find(folder, at)) != std::string::npos;) {
        text.erase(at, folder.size());
    }
    return text;
}

Outcome runToEnd(const Launch& launch, std::chrono::seconds allowed) {
    Process process(launch);
    process.input.reset();
    Outcome outcome;
    const auto deadline = std::chrono::steady_clock::now() + allowed;
    while (!outcome.ending && std::chrono::steady_clock::now() < deadline) {
        std::array<pollfd, 3> pipes{{{process.output.get(), POLLIN, 0},
                                     {process.errors.get(), POLLIN, 0},
                                     {process.news(), POLLIN, 0}}};
        poll(pipes.data(), pipes.size(), 100);
        // Asked before the reads, so that its last words are not missed.
        outcome.ending = process.ending({});
        gather(process.output, outcome.text);
        gather(process.errors, outcome.text);
    }
    outcome.text = process.withoutFolder(outcome.text);
    return outcome;
}

} // namespace parlor::process
