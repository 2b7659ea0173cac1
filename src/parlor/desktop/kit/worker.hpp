/// @file
/// Slow work, kept off the thread that draws.
#pragma once

#include <QObject>
#include <QThreadPool>

#include <stop_token>

namespace parlor::desktop {

/// Runs one job at a time in the background. Only the latest job's result is delivered.
class Worker : public QObject {
public:
    /// Makes a worker, which has no thread until it has a job.
    Worker() { pool_.setMaxThreadCount(1); }

    /// Waits for the job that is running.
    ~Worker() override { cancel(); }

    /// @param work Gives a result. It runs on another thread, so it must own all that it uses.
    /// @param done Takes the result, on this thread.
    template <typename Work, typename Done> void start(const Work& work, const Done& done) {
        cancel();
        pool_.start([this, work, done, job = latest_.get_token()] {
            QMetaObject::invokeMethod(
                this,
                [done, job, result = run(work, job)] {
                    if (!job.stop_requested()) {
                        done(result);
                    }
                },
                Qt::QueuedConnection);
        });
    }

    /// Drops the result of any job started so far.
    void cancel() {
        latest_.request_stop();
        latest_ = {};
        pool_.clear();
    }

private:
    /// @param work A job, which may take the token that says when its result is no longer wanted.
    /// @param token That token.
    /// @return Its result.
    template <typename Work> static auto run(const Work& work, const std::stop_token& token) {
        if constexpr (std::invocable<Work, std::stop_token>) {
            return work(token);
        } else {
            return work();
        }
    }

    std::stop_source latest_;
    QThreadPool pool_;
};

} // namespace parlor::desktop
